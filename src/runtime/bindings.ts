import { refuse } from "../core/checks.ts";
import { GAMEPAD_CONTROLS } from "./gamepad.ts";

/**
 * The controls of each action. A control is a `KeyboardEvent.code`, such as `"KeyW"`, or a part of
 * a gamepad: `Gamepad` and then `A`, `B`, `X`, `Y`, `L1`, `R1`, `L2`, `R2`, `L3`, `R3`, `Select`,
 * `Start`, `Home`, a direction (`Up`, `Down`, `Left`, `Right`), or `LeftStick` or `RightStick` and
 * a direction.
 */
export type Bindings<Action extends string> = Readonly<Record<Action, readonly string[]>>;

/** The actions of {@link defaultBindings}. */
export type DefaultAction = "left" | "right" | "up" | "down" | "jump" | "action";

/** Arrows, WASD, the direction pad and the left stick; Space, Z or A to jump; X to act. */
export const defaultBindings: Bindings<DefaultAction> = {
  left: ["ArrowLeft", "KeyA", "GamepadLeft", "GamepadLeftStickLeft"],
  right: ["ArrowRight", "KeyD", "GamepadRight", "GamepadLeftStickRight"],
  up: ["ArrowUp", "KeyW", "GamepadUp", "GamepadLeftStickUp"],
  down: ["ArrowDown", "KeyS", "GamepadDown", "GamepadLeftStickDown"],
  jump: ["Space", "KeyZ", "GamepadA"],
  action: ["KeyX", "GamepadX"],
};

/** Every code is a capitalised word, so this catches a `KeyboardEvent.key` such as "w" or " ". */
const KEY_CODE = /^[A-Z][A-Za-z0-9]+$/;

/** Returns a checked copy. */
export function checkControls(action: string, controls: readonly string[]): readonly string[] {
  if (!Array.isArray(controls)) refuse(`The controls of "${action}"`, "an array", controls);
  for (const control of controls) {
    const name = `A control of "${action}"`;
    if (typeof control !== "string" || !KEY_CODE.test(control)) {
      refuse(
        name,
        'a KeyboardEvent.code, such as "KeyW" or "Space", or a gamepad control',
        control,
      );
    }
    if (control.startsWith("Gamepad") && !GAMEPAD_CONTROLS.includes(control)) {
      refuse(name, `a key or one of ${GAMEPAD_CONTROLS.join(", ")}`, control);
    }
  }
  return Object.freeze([...controls]);
}
