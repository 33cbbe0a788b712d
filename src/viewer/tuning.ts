import {
  type MovementOptions,
  type Preset,
  presets,
  type ResolvedMovementOptions,
} from "abut/platformer";
import GUI from "lil-gui";
import { asCode } from "./options-code.ts";
import { byId, notify } from "./page.ts";

/** A character whose movement can be changed in play. */
export interface Tunable {
  /** The options that suit the level. */
  readonly fitted: MovementOptions;
  /** Replaces all the options, and gives them with the defaults filled in. */
  tune(options: MovementOptions): ResolvedMovementOptions;
}

/** A slider's step and the least that its top end may be, or else a list of choices. */
type Field = { step: number; least?: number; most: number } | string[];

const speed = (most: number): Field => ({ step: 1 / 256, most });
const count = (most: number, least = 0): Field => ({ step: 1, least, most });

const FOLDERS: Record<string, Partial<Record<keyof MovementOptions, Field>>> = {
  Running: {
    topSpeed: speed(8),
    acceleration: speed(1),
    braking: speed(1),
    friction: speed(1),
    airAcceleration: speed(1),
    airFriction: speed(1),
  },
  Jumping: {
    gravity: speed(1),
    jumpSpeed: speed(10),
    releaseSpeed: speed(10),
    jumpBoost: speed(4),
    maxFall: speed(16),
    coyoteTicks: count(20),
    bufferTicks: count(20),
    cornerNudge: count(12),
  },
  "Hull and ground": {
    mode: ["upright", "360"],
    width: count(32, 1),
    height: count(32, 1),
    crouchHeight: count(32),
    stepUp: count(16),
    snapDown: count(16),
    landing: ["any", "both"],
    dropThrough: ["down", "downJump", "never"],
    climbSpeed: speed(4),
  },
};

const FITTED = "fitted to the level";

/** The live panel of movement options. Changes outlast a reload of the level. */
export class Tuning {
  #gui?: GUI;
  #preset = FITTED;
  #changes: Record<string, unknown> = {};

  constructor() {
    byId("copy").addEventListener("click", () => void copyCode());
  }

  reset(): void {
    this.#preset = FITTED;
    this.#changes = {};
  }

  attach(character: Tunable): void {
    const { fitted } = character;
    const preset: Preset | undefined = presets[this.#preset as keyof typeof presets];
    const base = preset ? { width: fitted.width, height: fitted.height, ...preset } : fitted;
    const values: Record<string, unknown> = { preset: this.#preset };
    const apply = (changes: Record<string, unknown>) => {
      const options = { ...base, ...changes };
      Object.assign(values, character.tune(options));
      this.#changes = changes;
      byId("code").textContent = asCode(options);
    };
    apply(this.#changes);

    this.#gui?.destroy();
    const gui = new GUI({ container: byId("tuning"), title: "Options" });
    this.#gui = gui;
    const restartFrom = (name: string) => {
      this.#preset = name;
      this.#changes = {};
      this.attach(character);
    };
    gui.add(values, "preset", [FITTED, ...Object.keys(presets)]).onChange(restartFrom);
    gui.add({ reset: () => restartFrom(this.#preset) }, "reset").name("Undo changes");
    for (const [title, fields] of Object.entries(FOLDERS)) {
      const folder = gui.addFolder(title).open(title !== "Hull and ground");
      for (const [name, field] of Object.entries(fields)) {
        const controller = Array.isArray(field)
          ? folder.add(values, name, field)
          : folder
              .add(values, name, field.least ?? 0, Math.max(field.most, Number(values[name]) * 3))
              .step(field.step)
              .decimals(field.step < 1 ? 3 : 0);
        controller.onChange((value: unknown) => {
          try {
            apply({ ...this.#changes, [name]: value });
          } catch (error) {
            notify((error as Error).message);
            apply(this.#changes);
          }
          for (const other of gui.controllersRecursive()) other.updateDisplay();
        });
      }
    }
  }
}

async function copyCode(): Promise<void> {
  try {
    await navigator.clipboard.writeText(byId("code").textContent ?? "");
    notify("Copied");
  } catch {
    getSelection()?.selectAllChildren(byId("code"));
    notify("The code is selected: press Ctrl+C to copy it");
  }
}
