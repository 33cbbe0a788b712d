// Both lists are in the order of the W3C's standard gamepad layout.
const BUTTONS = "A B X Y L1 R1 L2 R2 Select Start L3 R3 Up Down Left Right Home"
  .split(" ")
  .map((button) => `Gamepad${button}`);
const AXES = ["GamepadLeftStick", "GamepadRightStick"].flatMap((stick) => [
  [`${stick}Left`, `${stick}Right`],
  [`${stick}Up`, `${stick}Down`],
]);

export const GAMEPAD_CONTROLS: readonly string[] = [...BUTTONS, ...AXES.flat()];

/** Stretches what lies beyond the dead zone over 0 to 1, so that there is no jump at its edge. */
export function beyondDeadZone(amount: number, deadZone: number): number {
  return amount > deadZone ? Math.min((amount - deadZone) / (1 - deadZone), 1) : 0;
}

/** The state of one gamepad, or of all of them together, as of the last `poll`. */
export class Gamepads {
  readonly #values = new Map<string, number>();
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
        this.#raise(AXES[at][tilt < 0 ? 0 : 1], Math.abs(tilt));
      }
    }
  }

  clear(): void {
    if (this.#values.size > 0) this.#values.clear();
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
