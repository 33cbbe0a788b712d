import type { Checker } from "./check/checker.ts";
import type { Errands } from "./errands.ts";
import { byId, isPressed, setPressed, togglePanel } from "./page.ts";
import type { Session } from "./session.ts";
import type { Viewer } from "./viewer.ts";

/** These only change how an errand is watched. Any other key ends it. */
const WATCHING_KEYS = ["p", "n", "c", "m", "+", "=", "-", "shift", "control", "alt", "meta"];

/** Connects the buttons, keys and touch controls of the page. */
export function connectToolbar(
  viewer: Viewer,
  session: Session,
  checker: Checker,
  errands: Errands,
): void {
  const { loop, controls, cameraControl } = viewer;
  const setPaused = (paused: boolean) => {
    loop.paused = paused;
    setPressed("pause", paused);
  };

  const buttons: Record<string, [key: string, action: () => void]> = {
    restart: ["Backspace", () => viewer.restart()],
    pause: ["p", () => setPaused(!loop.paused)],
    step: [
      "n",
      () => {
        setPaused(true);
        loop.step();
      },
    ],
    overlay: [
      "c",
      () => {
        setPressed("overlay", !isPressed("overlay"));
        byId("legend").hidden = !isPressed("overlay");
      },
    ],
    fit: ["m", () => viewer.toggleMap()],
    check: ["k", () => checker.toggle()],
    tune: ["t", () => togglePanel("tune")],
    details: ["i", () => togglePanel("details")],
    help: ["h", () => togglePanel("help")],
  };
  const keys = new Map<string, () => void>([
    ["+", () => cameraControl.zoomBy(2)],
    ["=", () => cameraControl.zoomBy(2)],
    ["-", () => cameraControl.zoomBy(0.5)],
    ["[", () => cycle(-1)],
    ["]", () => cycle(1)],
    ["v", () => session.switchView()],
    ["pageup", () => session.changeDepth(1)],
    ["pagedown", () => session.changeDepth(-1)],
    ["escape", () => togglePanel()],
  ]);
  for (const [id, [key, action]] of Object.entries(buttons)) {
    const button = byId(id);
    button.title = `Key: ${key.length > 1 ? key : key.toUpperCase()}`;
    button.addEventListener("click", action);
    keys.set(key.toLowerCase(), () => button.hidden || action());
  }
  addEventListener("keydown", (event) => {
    if (!event.repeat && !WATCHING_KEYS.includes(event.key.toLowerCase())) errands.end();
    const action = keys.get(event.key.toLowerCase());
    const typing = event.target instanceof Element && event.target.matches("[type=text], select");
    if (!action || typing || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!event.repeat || event.key === "n") action();
  });

  // A control that kept the focus after the mouse had used it would take Space and the arrows.
  const releaseFocus = () => (document.activeElement as HTMLElement | null)?.blur();
  addEventListener("click", ({ detail, target }) => {
    if (detail > 0 && (target as Element).closest("button, summary, [type=checkbox]"))
      releaseFocus();
  });
  addEventListener("change", ({ target }) => target instanceof HTMLSelectElement && releaseFocus());

  byId("end-check").addEventListener("click", () => checker.toggle());

  controls.attachPad(
    byId("pad"),
    { left: "left", right: "right", up: "up", down: "down" },
    { cross: true },
  );
  controls.attachButton(byId("jump"), "jump");
  controls.attachButton(byId("dash"), "action");
  controls.attachButton(byId("rewind"), "rewind");
}

/** Goes to a neighbouring level of the file or, in a file of one level, to a neighbouring file. */
function cycle(step: number): void {
  const lists = ["levels", "files"].map((id) => byId<HTMLSelectElement>(id));
  const list = lists.find(({ hidden }) => !hidden);
  if (!list) return;
  list.selectedIndex = (list.selectedIndex + step + list.length) % list.length;
  list.dispatchEvent(new Event("change"));
}
