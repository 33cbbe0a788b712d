import {
  type MovementOptions,
  type Preset,
  presets,
  type ResolvedMovementOptions,
} from "abut/platformer";
import GUI, { type Controller } from "lil-gui";
import { byId, copyOnClick, notify } from "../page.ts";
import { asCode } from "./options-code.ts";
import { type Field, FOLDERS, type Switch } from "./tuning-fields.ts";

/** A character whose movement can be changed in play. */
export interface Tunable {
  /** The options that suit the level. */
  readonly fitted: MovementOptions;
  /** Replaces all the options, and gives them with the defaults filled in. */
  tune(options: MovementOptions): ResolvedMovementOptions;
}

const FITTED = "fitted to the level";
/** A slider reaches at least this many times its first value. */
const HEADROOM = 3;

/** The live panel of movement options. Changes last for as long as the file is open. */
export class Tuning {
  readonly #onChange: () => void;
  #gui?: GUI;
  #preset = FITTED;
  #changes: Record<string, unknown> = {};

  /** `onChange` hears of what is changed in the panel. */
  constructor(onChange: () => void) {
    this.#onChange = onChange;
    copyOnClick("copy", "code");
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
    try {
      apply(this.#changes);
    } catch (error) {
      notify(`The tuning does not suit this level: ${(error as Error).message}`);
      apply({});
    }

    this.#gui?.destroy();
    const gui = new GUI({ container: byId("tuning"), title: "Options" });
    gui.$title.hidden = true;
    this.#gui = gui;
    const restartFrom = (name: string) => {
      this.#preset = name;
      this.#changes = {};
      this.attach(character);
      this.#onChange();
    };
    gui.add(values, "preset", [FITTED, ...Object.keys(presets)]).onChange(restartFrom);
    gui.add({ reset: () => restartFrom(this.#preset) }, "reset").name("Undo changes");
    const change = (name: string, value: unknown) => {
      try {
        apply({ ...this.#changes, [name]: value });
      } catch (error) {
        notify((error as Error).message);
        apply(this.#changes);
      }
      for (const refresh of refreshers) refresh();
      for (const controller of gui.controllersRecursive()) controller.updateDisplay();
      this.#onChange();
    };
    const refreshers: (() => void)[] = [];
    for (const [title, fields] of Object.entries(FOLDERS)) {
      const folder = gui.addFolder(title).open(title !== "Hull and ground");
      for (const [name, field] of Object.entries(fields)) {
        const onChange = (value: unknown) => change(name, value);
        if ("parts" in field) refreshers.push(addSwitch(folder, values, name, field, onChange));
        else addField(folder, values, name, field).onChange(onChange);
      }
    }
  }
}

function addField(
  folder: GUI,
  values: Record<string, unknown>,
  name: string,
  field: Exclude<Field, Switch>,
): Controller {
  if (Array.isArray(field)) return folder.add(values, name, field);
  const { least = 0, step } = field;
  const most = Math.max(field.most, Number(values[name]) * HEADROOM);
  const slider = folder.add(values, name, least, most, step).decimals(step < 1 ? 3 : 0);
  // A slider cuts a typed value to its range, so the range grows first.
  const widen = ({ target }: Event) => {
    const typed = Number.parseFloat((target as HTMLInputElement).value);
    if (Number.isFinite(typed)) slider.min(Math.min(least, typed)).max(Math.max(most, typed));
  };
  slider.domElement.addEventListener("input", widen, { capture: true });
  return slider;
}

/** Returns the function that brings the checkbox and its sliders up to date with `values`. */
function addSwitch(
  folder: GUI,
  values: Record<string, unknown>,
  name: string,
  { parts }: Switch,
  onChange: (value: unknown) => void,
): () => void {
  const shown: Record<string, unknown> = { isOn: false };
  for (const part of Object.keys(parts)) shown[part] = 0;
  const read = () => Object.assign(shown, values[name], { isOn: Boolean(values[name]) });
  read();
  folder.add(shown, "isOn").name(name).onChange(onChange);
  const sliders = Object.entries(parts).map(([part, slider]) =>
    addField(folder, shown, part, slider)
      .name(`${name}.${part}`)
      .onChange((value: number) => onChange({ ...(values[name] as object), [part]: value })),
  );
  const refresh = () => {
    read();
    for (const slider of sliders) slider.show(Boolean(shown.isOn));
  };
  refresh();
  return refresh;
}
