import { oneOf, refuse, whole } from "../core/checks.ts";
import type { Point } from "../core/geometry.ts";
import { type Bindings, checkControls, type DefaultAction, defaultBindings } from "./bindings.ts";
import { beyondDeadZone, Gamepads } from "./gamepad.ts";
import { belongsToElement, isShortcut } from "./keyboard.ts";
import { holdsArm, type PadActions, type PadOptions, TouchArea } from "./touch.ts";

/** What an {@link Input} listens to. */
export interface InputOptions<Action extends string> {
  /** The actions and their controls. Default {@link defaultBindings}. */
  readonly bindings?: Bindings<Action>;
  /** Where keys are heard; an element hears them only while it has the focus. Default `window`. */
  readonly target?: EventTarget;
  /** The index of the only gamepad to read, for one player of several. Default all of them. */
  readonly gamepad?: number;
  /** How much of the travel of a stick, trigger or pad is ignored, from 0 to under 1. Default 0.3. */
  readonly deadZone?: number;
}

interface ActionState {
  controls: readonly string[];
  /** What keys and fingers say at this moment. */
  live: number;
  /** The strongest press that began since the last update, though it may have ended. */
  tapped: number;
  value: number;
  pressed: boolean;
  released: boolean;
}

/** How strongly one finger on an element asks for an action. */
type FingerReader<Action> = (action: Action, finger: Point) => number;

/** Named actions from keyboard, gamepad and touch. They change only in `update`, once a tick. */
export class Input<Action extends string = DefaultAction> {
  readonly #actions = new Map<Action, ActionState>();
  readonly #keys = new Set<string>();
  readonly #areas = new Map<TouchArea, FingerReader<Action>>();
  readonly #gamepads: Gamepads;
  readonly #deadZone: number;
  readonly #listening = new AbortController();

  /** Starts listening. Where there is no `window` and no `target`, no key is ever down. */
  constructor(options: InputOptions<Action> = {}) {
    const { bindings = defaultBindings, target = globalThis.window, gamepad } = options;
    const { deadZone = 0.3 } = options;
    if (!(deadZone >= 0 && deadZone < 1)) refuse("deadZone", "from 0 to under 1", deadZone);
    if (gamepad !== undefined) whole("gamepad", gamepad, 0, 255);
    this.#deadZone = deadZone;
    this.#gamepads = new Gamepads(gamepad, deadZone);
    for (const [action, controls] of Object.entries<readonly string[]>(bindings)) {
      this.#actions.set(action as Action, {
        controls: checkControls(action, controls),
        live: 0,
        tapped: 0,
        value: 0,
        pressed: false,
        released: false,
      });
    }

    const { signal } = this.#listening;
    target?.addEventListener("keydown", this.#onKeyDown as EventListener, { signal });
    // A key is let go wherever the focus has gone meanwhile, and even if the page stops the event.
    for (const source of new Set([target, globalThis.window])) {
      source?.addEventListener("keyup", this.#onKeyUp as EventListener, { signal, capture: true });
    }
    target?.addEventListener("blur", this.#releaseKeys, { signal });
    globalThis.window?.addEventListener("blur", this.#releaseAll, { signal });
  }

  /** A copy of the present bindings, which can be saved as JSON and given to the constructor. */
  get bindings(): Bindings<Action> {
    const entries = [...this.#actions].map(([action, { controls }]) => [action, controls]);
    return Object.fromEntries(entries);
  }

  /** Replaces the controls of an action. */
  rebind(action: Action, controls: readonly string[]): void {
    this.#state(action).controls = checkControls(action, controls);
    this.#refresh();
  }

  /** Takes in what has happened since the last call. Call it at the start of every tick. */
  update(): void {
    if (!this.#listening.signal.aborted) this.#gamepads.poll();
    for (const state of this.#actions.values()) {
      let value = Math.max(state.live, state.tapped);
      for (const control of state.controls) value = Math.max(value, this.#gamepads.value(control));
      state.pressed = state.tapped > 0 || (value > 0 && state.value === 0);
      state.released = value === 0 && state.value > 0;
      state.value = value;
      state.tapped = 0;
    }
  }

  /** Whether the action is down in this tick. A tap between two ticks is down for one. */
  held(action: Action): boolean {
    return this.#state(action).value > 0;
  }

  /** Whether the action went down in this tick. */
  pressed(action: Action): boolean {
    return this.#state(action).pressed;
  }

  /** Whether the action was down in the previous tick and is up in this one. */
  released(action: Action): boolean {
    return this.#state(action).released;
  }

  /** How far the action is down, from 0 to 1. Sticks, triggers and pads give values between. */
  value(action: Action): number {
    return this.#state(action).value;
  }

  /** One action's value less the other's, from -1 to 1: `axis("left", "right")`. */
  axis(negative: Action, positive: Action): number {
    return this.value(positive) - this.value(negative);
  }

  /**
   * Makes an element an on-screen button, which has the attribute `data-held` while it is touched.
   * When it has the focus, Enter and Space hold it too. Returns the function that undoes this.
   */
  attachButton(element: HTMLElement, action: Action): () => void {
    this.#state(action);
    return this.#attach(element, (asked) => (asked === action ? 1 : 0));
  }

  /**
   * Makes an element an on-screen stick or cross: a finger's distance from its centre gives the values, and
   * can slide from one direction to another. Otherwise it is like `attachButton`.
   */
  attachPad(
    element: HTMLElement,
    actions: PadActions<Action>,
    options: PadOptions = {},
  ): () => void {
    const { left, right, up, down } = actions;
    for (const action of [left, right, up, down]) if (action !== undefined) this.#state(action);
    return this.#attach(element, (action, { x, y }) => {
      const alongX = action === left ? -x : action === right ? x : 0;
      const alongY = action === up ? -y : action === down ? y : 0;
      const deadZone = this.#deadZone;
      return options.cross
        ? Number(holdsArm(alongX, y, deadZone) || holdsArm(alongY, x, deadZone))
        : beyondDeadZone(Math.max(alongX, alongY), deadZone);
    });
  }

  /** Removes every listener, button and pad. From the next `update` on, nothing is held. */
  destroy(): void {
    this.#listening.abort();
    for (const area of this.#areas.keys()) area.destroy();
    this.#areas.clear();
    this.#gamepads.clear();
    this.#releaseKeys();
    for (const state of this.#actions.values()) state.tapped = 0;
  }

  #state(action: Action): ActionState {
    const state = this.#actions.get(action);
    if (!state) oneOf("action", action, [...this.#actions.keys()]);
    return state as ActionState;
  }

  #attach(element: HTMLElement, read: FingerReader<Action>): () => void {
    if (this.#listening.signal.aborted) throw new Error("This Input has been destroyed.");
    if (typeof element?.addEventListener !== "function") {
      throw new TypeError(`element must be an HTML element; got ${String(element)}.`);
    }
    const area = new TouchArea(element, () => this.#refresh());
    this.#areas.set(area, read);
    return () => {
      if (this.#areas.delete(area)) area.destroy();
    };
  }

  /** Works out each action's live value after an event, and notes those that have just begun. */
  #refresh(): void {
    for (const [action, state] of this.#actions) {
      let live = state.controls.some((control) => this.#keys.has(control)) ? 1 : 0;
      for (const [area, read] of this.#areas) {
        for (const finger of area.fingers.values()) live = Math.max(live, read(action, finger));
      }
      if (state.live === 0 || state.tapped > 0) state.tapped = Math.max(state.tapped, live);
      state.live = live;
    }
  }

  readonly #isBound = (code: string): boolean =>
    [...this.#actions.values()].some(({ controls }) => controls.includes(code));

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    if (!this.#isBound(event.code)) return;
    if (belongsToElement(event) || isShortcut(event, this.#isBound)) return;
    // Arrows and Space would scroll the page.
    event.preventDefault();
    this.#keys.add(event.code);
    this.#refresh();
  };

  readonly #onKeyUp = (event: KeyboardEvent): void => {
    // macOS reports no release of other keys while Command is down.
    if (event.key === "Meta") this.#releaseKeys();
    else if (this.#keys.delete(event.code)) this.#refresh();
  };

  readonly #releaseKeys = (): void => {
    this.#keys.clear();
    this.#refresh();
  };

  readonly #releaseAll = (): void => {
    for (const area of this.#areas.keys()) area.release();
    this.#releaseKeys();
  };
}
