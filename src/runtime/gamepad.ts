// Both lists are in the order of the W3C's standard gamepad layout.
const BUTTONS = "A B X Y L1 R1 L2 R2 Select Start L3 R3 Up Down Left Right Home"
  .split(" ")
  .map((button) => `Gamepad${button}`);
const AXES = ["GamepadLeftStick", "GamepadRightStick"].flatMap((stick) => [
  [`${stick}Left`, `${stick}Right`],
  [`${stick}Up`, `${stick}Down`],
]);

/** Makers agree on the first two axes. Later ones are as often triggers, throttles or hats. */
const AGREED_AXES = 2;
/** How far from its middle a worn stick may rest. */
const NEARLY_CENTRED = 0.3;
/** A pedal or trigger passes through the middle; a stick stays there for this many polls. */
const CENTRED_POLLS = 20;

export const GAMEPAD_CONTROLS: readonly string[] = [...BUTTONS, ...AXES.flat()];

/** Stretches what lies beyond the dead zone over 0 to 1, so that there is no jump at its edge. */
export function beyondDeadZone(amount: number, deadZone: number): number {
  return amount > deadZone ? Math.min((amount - deadZone) / (1 - deadZone), 1) : 0;
}

/** The state of one gamepad, or of all of them together, as of the last `poll`. */
export class Gamepads {
  readonly #values = new Map<string, number>();
  /** For each axis of a gamepad of unknown layout, the polls for which it has been centred. */
  readonly #centred = new Map<string, number>();
  readonly #index: number | undefined;
  readonly #deadZone: number;

  constructor(index: number | undefined, deadZone: number) {
    this.#index = index;
    this.#deadZone = deadZone;
  }

  value(control: string): number {
    return this.#values.get(control) ?? 0;
  }

  poll(): void {
    this.clear();
    for (const gamepad of connected()) {
      if (!gamepad || (this.#index !== undefined && gamepad.index !== this.#index)) continue;
      for (let at = 0; at < BUTTONS.length; at++) {
        this.#raise(BUTTONS[at], gamepad.buttons[at]?.value ?? 0);
      }
      for (let at = 0; at < AXES.length; at++) {
        const tilt = gamepad.axes[at] ?? 0;
        if (this.#isStick(gamepad, at)) this.#raise(AXES[at][tilt < 0 ? 0 : 1], Math.abs(tilt));
      }
    }
  }

  clear(): void {
    if (this.#values.size > 0) this.#values.clear();
  }

  /**
   * Where the browser does not know the layout, an axis may rest at one end, which would hold a
   * direction for good. So it counts if it is first seen in the middle, or once it has rested there.
   */
  #isStick({ mapping = "standard", index, id, axes }: Gamepad, axis: number): boolean {
    if (mapping === "standard") return true;
    if (axis >= AGREED_AXES) return false;
    const key = `${index} ${axis} ${id}`;
    const polls = this.#centred.get(key);
    if (polls === CENTRED_POLLS) return true;
    const isCentred = Math.abs(axes[axis] ?? 0) <= NEARLY_CENTRED;
    if (!isCentred) this.#centred.set(key, 0);
    else this.#centred.set(key, polls === undefined ? CENTRED_POLLS : polls + 1);
    return false;
  }

  #raise(control: string, amount: number): void {
    const value = beyondDeadZone(amount, this.#deadZone);
    if (value > this.value(control)) this.#values.set(control, value);
  }
}

function connected(): readonly (Gamepad | null)[] {
  try {
    return globalThis.navigator?.getGamepads?.() ?? [];
  } catch {
    // A frame whose permissions policy forbids gamepads throws. Its game still has keys and touch.
    return [];
  }
}
