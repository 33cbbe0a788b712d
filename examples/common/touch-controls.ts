import type { DefaultAction, Input } from "abut/runtime";
import { element } from "./element.ts";

/** A cross, and a button for each label. The style sheet shows them on touch screens only. */
export function touchControls<Extra extends string>(
  input: Input<DefaultAction | Extra>,
  buttons: Partial<Record<DefaultAction | Extra, string>>,
): HTMLElement {
  const pad = element("div", "pad");
  input.attachPad(pad, { left: "left", right: "right", up: "up", down: "down" }, { cross: true });
  const controls = element("div", "touch", pad);
  for (const [action, label] of Object.entries<string | undefined>(buttons)) {
    const button = element("div", "touch-button", label ?? "");
    input.attachButton(button, action as DefaultAction | Extra);
    controls.append(button);
  }
  return controls;
}
