import { element } from "./element.ts";

export interface Switch {
  readonly label: string;
  /** The letter or digit that also flips it. */
  readonly key: string;
  readonly onChange?: (on: boolean) => void;
}

export interface Button {
  readonly label: string;
  /** The letter or digit that also presses it. */
  readonly key: string;
  readonly onPress: () => void;
}

/** What lies over the canvas: the way back, figures, switches, messages and key hints. */
export class Hud {
  readonly element: HTMLElement;
  readonly #heading: HTMLElement;
  readonly #stats = element("div", "stats");
  readonly #switches = element("div", "switches");
  readonly #message = element("div", "message");

  constructor(title: string, hints: readonly (readonly [keys: string, meaning: string])[]) {
    const back = element("a", "back", "‹");
    back.href = "../";
    back.title = back.ariaLabel = "All examples";
    this.#heading = element("div", "heading", back, element("h1", "", title));
    const keys = hints.map(([names, meaning]) =>
      element("span", "", ...names.split(" ").map((name) => element("kbd", "", name)), meaning),
    );
    this.#message.role = "status";
    this.element = element(
      "div",
      "hud",
      element("header", "", this.#heading, this.#stats, this.#switches),
      this.#message,
      element("footer", "hints", ...keys),
    );
  }

  /** Adds a figure and returns its setter, which is cheap to call often. `undefined` hides it. */
  addStat(label: string): (value: string | number | undefined) => void {
    const shown = element("b", "");
    shown.dataset.stat = label;
    const stat = this.#addRow(label, shown);
    return (value) => {
      const text = String(value ?? "");
      if (stat.hidden !== (value === undefined)) stat.hidden = value === undefined;
      if (shown.textContent !== text) shown.textContent = text;
    };
  }

  /** Adds a bar and returns the function that fills it, from 0 to 1. */
  addMeter(label: string): (fraction: number) => void {
    const meter = element("progress", "");
    meter.dataset.stat = meter.ariaLabel = label;
    meter.value = 0;
    this.#addRow(label, meter);
    return (fraction) => {
      const value = Math.round(fraction * 100) / 100;
      if (meter.value !== value) meter.value = value;
    };
  }

  /** Adds a switch that starts off. Read `checked` on the result, or give an `onChange`. */
  addSwitch({ label, key, onChange }: Switch): HTMLInputElement {
    const box = element("input", "");
    box.type = "checkbox";
    box.role = "switch";
    box.ariaLabel = label;
    box.addEventListener("change", () => onChange?.(box.checked));
    const row = element("label", "switch", box, label, element("kbd", "", key.toUpperCase()));
    clickOnKey(box, key);
    this.#switches.append(row);
    return box;
  }

  /** Adds a button among the switches. */
  addButton({ label, key, onPress }: Button): void {
    const button = element("button", "switch", label, element("kbd", "", key.toUpperCase()));
    button.ariaLabel = label;
    button.addEventListener("click", onPress);
    clickOnKey(button, key);
    this.#switches.append(button);
  }

  /** Adds the button that pauses, for those who have no keys. */
  addPause(onPress: () => void): void {
    const button = element("button", "pause");
    button.title = button.ariaLabel = "Pause";
    button.addEventListener("click", onPress);
    giveKeysBack(button);
    this.#heading.append(button);
  }

  /** Shows a line of text for a few seconds. */
  say(text: string): void {
    this.#message.replaceChildren(element("span", "", text));
  }

  #addRow(label: string, value: HTMLElement): HTMLElement {
    const row = element("div", "stat", element("span", "", label), value);
    this.#stats.append(row);
    return row;
  }
}

/** After a click, Space should be the game's again. Someone who came by Tab keeps the focus. */
function giveKeysBack(control: HTMLElement): void {
  control.addEventListener("click", () => control.matches(":focus-visible") || control.blur());
}

function clickOnKey(control: HTMLElement, key: string): void {
  giveKeysBack(control);
  addEventListener("keydown", (event) => {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key.toLowerCase() === key.toLowerCase()) control.click();
  });
}
