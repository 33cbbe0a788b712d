// `--view` and `--material`, with which every command corrects the guess.
import { type Command, InvalidArgumentError } from "commander";
import {
  guessMarkup,
  type Level,
  LevelError,
  type LevelView,
  type Markup,
  type MaterialChoice,
} from "../levels/index.ts";
import { layerKeysOf, MATERIAL_CHOICES, quote } from "../levels/internal.ts";

export interface MarkupOptions {
  view?: LevelView;
  /** By the name of a layer or a group. */
  material?: Record<string, MaterialChoice>;
}

/** A `--material` names a layer that the level lacks. */
export class NoSuchLayer extends LevelError {}

const VIEWS: LevelView[] = ["side", "topDown"];
const MOST_LISTED = 50;

/** `top-down` is how a flag is written, and `topDown` how code is. Either will do. */
function find<Choice extends string>(choices: Choice[], text: string): Choice | undefined {
  const wanted = text.replace(/[-_]/g, "").toLowerCase();
  return choices.find((choice) => choice.toLowerCase() === wanted);
}

function parseView(text: string): LevelView {
  const view = find(VIEWS, text);
  if (!view) throw new InvalidArgumentError("The views are side and top-down.");
  return view;
}

function parseMaterial(
  text: string,
  earlier: MarkupOptions["material"],
): MarkupOptions["material"] {
  // A layer's name may have an equals sign in it, and a material's has none.
  const cut = text.lastIndexOf("=");
  const material = find(MATERIAL_CHOICES, text.slice(cut + 1));
  if (cut >= 0 && material) return { ...earlier, [text.slice(0, cut)]: material };
  const fault =
    cut < 0
      ? "Give a layer and a material, such as Walls=solid."
      : `There is no material ${quote(text.slice(cut + 1))}.`;
  throw new InvalidArgumentError(`${fault} The materials are ${MATERIAL_CHOICES.join(", ")}.`);
}

export function withMarkupOptions(command: Command): Command {
  return command
    .option("--view <side|top-down>", "where the game is seen from (default: guessed)", parseView)
    .option(
      "--material <layer=material>",
      "what a layer is made of, such as Walls=solid or Clouds=none; may be repeated",
      parseMaterial,
    );
}

/** Throws unless each layer that the options name is one of the level's. */
export function checkLayers(level: Level, { material = {} }: MarkupOptions): void {
  const keys = [...layerKeysOf(level).values()];
  const groups = level.layers.flatMap(({ groups = [] }) => groups.map(({ name }) => name));
  const names = new Set([...keys.map(({ shared }) => shared), ...groups]);
  const missing = Object.keys(material).find(
    (name) => !names.has(name) && !keys.some(({ own }) => own === name),
  );
  if (missing === undefined) return;
  const listed = [...names].slice(0, MOST_LISTED).map(quote).join(", ") || "none";
  const more = names.size > MOST_LISTED ? ` and ${names.size - MOST_LISTED} more` : "";
  const reason = `--material names ${quote(missing)}, but the layers are ${listed}${more}`;
  throw new NoSuchLayer(level.file, reason);
}

export function markupFor(level: Level, { view, material }: MarkupOptions): Markup {
  return guessMarkup(level, { view, layers: material });
}
