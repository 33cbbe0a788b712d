import type { IdsByMaterial, Layer, Level, LevelView, Markup, MaterialChoice } from "abut/levels";
import { choicesOf, guessArea, hasDepth } from "../../levels/internal.ts";
import type { Area } from "../world/areas.ts";
import { layerNamesOf, spelledOut, thingNamesOn } from "./layer-names.ts";

export type Choices = Readonly<Record<string, MaterialChoice>>;

/** Where a user knows better than the guess. It holds for a whole file, and is stored as JSON. */
export interface Corrections {
  readonly view?: LevelView;
  /** Whether the walker may go where no floor is drawn. */
  readonly leavesFloor?: true;
  readonly layers: Choices;
  /** By layer, and then by the id of a value, a tile or an object. */
  readonly values: Readonly<Record<string, Choices>>;
}

export const NO_CORRECTIONS: Corrections = { layers: {}, values: {} };

export function hasAny({ view, leavesFloor, layers, values }: Corrections): boolean {
  return Boolean(view ?? leavesFloor) || Object.keys({ ...layers, ...values }).length > 0;
}

/** The views in which a level can be played. */
export function viewsOf(level: Level): LevelView[] {
  return hasDepth(level) ? ["isometric", "topDown"] : ["side", "topDown"];
}

function changed<Value>(record: Iterable<[string, Value]>, key: string, value: Value | undefined) {
  const entries = new Map(record);
  if (value === undefined) entries.delete(key);
  else entries.set(key, value);
  return Object.fromEntries(entries);
}

/** A choice for a whole layer replaces those for its values. Without one, it is guessed again. */
export function withLayer(
  corrections: Corrections,
  level: Level,
  layer: string,
  choice: MaterialChoice | undefined,
): Corrections {
  // A choice for its group or its namesakes must go on holding for the others.
  const names = new Set(layerNamesOf(level).values());
  const here = new Set(
    level.layers.flatMap((each) => [each, ...(each.groups ?? [])]).map(({ name }) => name),
  );
  const elsewhere = Object.entries(corrections.layers).filter(
    ([key]) => !names.has(key) && !here.has(key),
  );
  return {
    ...corrections,
    layers: changed([...elsewhere, ...spelledOut(level, corrections.layers)], layer, choice),
    values: changed(Object.entries(corrections.values), layer, undefined),
  };
}

export function withValue(
  corrections: Corrections,
  layer: string,
  id: string,
  choice: MaterialChoice | undefined,
): Corrections {
  const all = new Map(Object.entries(corrections.values));
  const choices = changed(Object.entries(all.get(layer) ?? {}), id, choice);
  const values = changed(all, layer, Object.keys(choices).length > 0 ? choices : undefined);
  return { ...corrections, values };
}

/** What `markup` says of each thing on a layer, with `choices` over that. */
function idsOn(level: Level, layer: Layer, markup: Markup, choices: Choices): IdsByMaterial {
  const { choiceFor } = choicesOf(level, markup)(layer);
  const ids: Partial<Record<MaterialChoice, (number | string)[]>> = {};
  for (const [thing, key] of thingNamesOn(level, layer)) {
    const choice = Object.hasOwn(choices, key) ? choices[key] : choiceFor(thing);
    if (!choice) continue;
    ids[choice] ??= [];
    ids[choice].push(key === String(thing.id) ? thing.id : key);
  }
  return ids;
}

function withValues(level: Level, markup: Markup, values: Map<string, Choices>): Markup {
  const layers = spelledOut(level, markup.layers);
  const byId = spelledOut(level, markup.byId ?? {});
  for (const [layer, name] of layerNamesOf(level)) {
    const choices = values.get(name);
    if (!choices) continue;
    // A layer's own entry would outweigh those for its values.
    layers.delete(name);
    byId.set(name, idsOn(level, layer, markup, choices));
  }
  return { ...markup, layers: Object.fromEntries(layers), byId: Object.fromEntries(byId) };
}

/** The guess at an area, put right. */
export function correctedMarkup(area: Area, corrections: Corrections): Markup {
  const { level } = area;
  const chosenView =
    corrections.view === "isometric" && !hasDepth(level) ? undefined : corrections.view;
  const layers = Object.fromEntries(spelledOut(level, corrections.layers));
  const floors = corrections.leavesFloor ? [] : undefined;
  const markup = guessArea(area, { view: chosenView, layers, floors });
  const values = spelledOut(level, corrections.values);
  return values.size > 0 ? withValues(level, markup, values) : markup;
}
