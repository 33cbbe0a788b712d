const MODIFIERS = [
  ["ctrlKey", "ControlLeft", "ControlRight"],
  ["altKey", "AltLeft", "AltRight"],
  ["metaKey", "MetaLeft", "MetaRight"],
] as const;
const CLICKED_INPUTS = ["button", "checkbox", "color", "file", "image", "reset", "submit"];

/** Whether a key is one that presses a focused button. */
export function clicksButton({ code }: KeyboardEvent): boolean {
  return code === "Enter" || code === "NumpadEnter" || code === "Space";
}

/** Whether a key is meant for the focused element: any in a field, Space and Enter on a button. */
export function belongsToElement(event: KeyboardEvent): boolean {
  // The path reaches into shadow roots, where `target` stops at the host.
  const element = event.composedPath()[0] as Partial<HTMLInputElement> | undefined;
  const clicks = clicksButton(event);
  switch (element?.tagName) {
    case "TEXTAREA":
    case "SELECT":
      return true;
    case "INPUT":
      return clicks || !CLICKED_INPUTS.includes(element.type ?? "text");
    case "BUTTON":
    case "SUMMARY":
      return clicks;
    case "A":
      return clicks && event.code !== "Space";
    default:
      return element?.isContentEditable === true;
  }
}

/** Whether a key is part of a browser's shortcut: it has a modifier that the game does not use. */
export function isShortcut(event: KeyboardEvent, isBound: (code: string) => boolean): boolean {
  return MODIFIERS.some(([flag, left, right]) => event[flag] && !isBound(left) && !isBound(right));
}
