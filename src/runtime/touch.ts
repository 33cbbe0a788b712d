import type { Point } from "../core/geometry.ts";
import { clicksButton } from "./keyboard.ts";

/** The action for each direction of an on-screen pad. A direction may be left out. */
export interface PadActions<Action extends string> {
  /** Held while a finger is left of the centre. */
  readonly left?: Action;
  /** Held while a finger is right of the centre. */
  readonly right?: Action;
  /** Held while a finger is above the centre. */
  readonly up?: Action;
  /** Held while a finger is below the centre. */
  readonly down?: Action;
}

/** How an on-screen pad reads a finger. */
export interface PadOptions {
  /**
   * Makes it a cross of keys and not a stick: each direction is either off or fully on. Its arms
   * are `deadZone` of the pad thick, and between two of them both are on. Default false.
   */
  readonly cross?: boolean;
}

/** Far along an arm a thumb wanders, so the arm widens: to this share of the way along it. */
const ARM_SPREAD = 0.5;

/** Whether a finger holds an arm of a cross, by how far it is along that arm and across it. */
export function holdsArm(along: number, across: number, deadZone: number): boolean {
  return along > Math.max(deadZone, Math.abs(across) * ARM_SPREAD);
}

/**
 * Follows the fingers that came down on an element, also once they have slid off it. Enter or Space,
 * while the element has the focus, is a finger on its centre.
 */
export class TouchArea {
  /** By pointer id, or by the code of a key. The element spans -1 to 1 on both axes. */
  readonly fingers: Map<number | string, Point> = new Map();
  readonly #element: HTMLElement;
  readonly #onChange: () => void;
  readonly #listening = new AbortController();
  readonly #touchAction: string;

  constructor(element: HTMLElement, onChange: () => void) {
    this.#element = element;
    this.#onChange = onChange;
    // Otherwise the browser takes a moving finger for a scroll, and cancels it.
    this.#touchAction = element.style.touchAction;
    element.style.touchAction = "none";

    const options = { signal: this.#listening.signal };
    element.addEventListener("pointerdown", this.#onDown, options);
    element.addEventListener("keydown", this.#onKeyDown, options);
    element.addEventListener("contextmenu", (event) => event.preventDefault(), options);
    // The document still hears a finger lift after the element was hidden or removed under it.
    const everywhere = { ...options, capture: true };
    element.ownerDocument.addEventListener("pointermove", this.#onMove, everywhere);
    element.ownerDocument.addEventListener("pointerup", this.#onUp, everywhere);
    element.ownerDocument.addEventListener("pointercancel", this.#onUp, everywhere);
    element.ownerDocument.addEventListener("keyup", this.#onKeyUp, everywhere);
  }

  release(): void {
    this.fingers.clear();
    this.#changed();
  }

  destroy(): void {
    this.#listening.abort();
    this.#element.style.touchAction = this.#touchAction;
    this.release();
  }

  readonly #onDown = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    // Keeps the focus, and so the keys, where they are.
    event.preventDefault();
    this.#place(event);
  };

  readonly #onMove = (event: PointerEvent): void => {
    if (this.fingers.has(event.pointerId)) this.#place(event);
  };

  readonly #onUp = (event: PointerEvent): void => {
    if (this.fingers.delete(event.pointerId)) this.#changed();
  };

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    if (event.target !== this.#element || !clicksButton(event)) return;
    this.fingers.set(event.code, { x: 0, y: 0 });
    this.#changed();
  };

  readonly #onKeyUp = (event: KeyboardEvent): void => {
    if (this.fingers.delete(event.code)) this.#changed();
  };

  #place({ pointerId, clientX, clientY }: PointerEvent): void {
    const { x, y, width, height } = this.#element.getBoundingClientRect();
    this.fingers.set(pointerId, {
      x: width > 0 ? ((clientX - x) / width) * 2 - 1 : 0,
      y: height > 0 ? ((clientY - y) / height) * 2 - 1 : 0,
    });
    this.#changed();
  }

  #changed(): void {
    this.#element.toggleAttribute("data-held", this.fingers.size > 0);
    this.#onChange();
  }
}
