// What a caller can say of a level, over its own mark-up.
import { checkObject, oneOf, refuse } from "../../core/checks.ts";
import type { Point } from "../../core/geometry.ts";
import type { Material } from "../../platformer/index.ts";
import type { Layer, Level, LevelObject, Tile } from "../model/level.ts";
import { quote } from "../model/level-error.ts";
import { idKeysOf, type Keys, layerKeysOf } from "./keys.ts";

/** What something is made of. `"none"` is decoration. */
export type MaterialChoice = Material | "none";

/** Every choice, in the order in which they are offered. */
export const MATERIAL_CHOICES: MaterialChoice[] = [
  "solid",
  "none",
  "oneWay",
  "oneWayLeft",
  "oneWayDown",
  "oneWayRight",
  "ice",
  "water",
  "ladder",
  "hurt",
];

/** Where a game is seen from. */
export type LevelView = "side" | "topDown" | "isometric";

export const VIEWS: LevelView[] = ["side", "topDown", "isometric"];

/** For each material, the `id` of the tiles or objects that are made of it. */
export type IdsByMaterial = Partial<Record<MaterialChoice, readonly (number | string)[]>>;

/** Overrides what a level's own mark-up says is solid. */
export interface MaterialOptions {
  /**
   * A material for everything on a layer, by the layer's or its group's exact name. Where names
   * repeat, `Walls#2` is the second layer called `Walls`.
   */
  layers?: Readonly<Record<string, MaterialChoice>>;
  /**
   * Materials for some of a layer's tiles or objects, such as `{ Map: { solid: [3, 4] } }`. It
   * counts on the layers that `layers` leaves out, and repeated ids are numbered in the same way.
   */
  byId?: Readonly<Record<string, IdsByMaterial>>;
  /** Asked first, for each object and each kind of tile on a layer; `undefined` passes. */
  material?: (thing: Tile | LevelObject, layer: Layer) => MaterialChoice | undefined;
  /**
   * The shape of a tile without collision shapes: its whole cell or its opaque pixels. The default
   * is the cell on a collision layer and the pixels elsewhere.
   */
  tileShape?: "cell" | "pixels";
  /** Other layers on which that default is the cell. */
  wholeCells?: readonly string[];
  /** From above, a ground layer that fills the map is a floor, and a start needs no ground. */
  view?: LevelView;
  /** Where `playerOptions` puts the player's feet. The default is the level's start. */
  start?: Point;
}

/** What the options say of one layer. */
export interface LayerChoices {
  choiceFor(thing: Tile | LevelObject): MaterialChoice | undefined;
  wholeCells: boolean;
}

/** Throws for a misspelt material or view, even on a layer that this level lacks. */
export function checkChoices({ layers, byId, view }: MaterialOptions): void {
  if (view) oneOf("view", view, VIEWS);
  for (const [layer, choice] of Object.entries(checkObject("layers", layers ?? {}))) {
    if (choice) oneOf(`the material of ${quote(layer)} in layers`, choice, MATERIAL_CHOICES);
  }
  for (const [layer, ids] of Object.entries(checkObject("byId", byId ?? {}))) {
    const place = `${quote(layer)} in byId`;
    for (const [choice, list] of Object.entries(checkObject(place, ids))) {
      oneOf(`a material of ${place}`, choice, MATERIAL_CHOICES);
      if (!Array.isArray(list)) refuse(`${choice} of ${place}`, "a list of ids", list);
    }
  }
}

function lookUp<Value>(record: Readonly<Record<string, Value>>, keys: string[]): Value | undefined {
  const key = keys.find((key) => Object.hasOwn(record, key));
  return key === undefined ? undefined : record[key];
}

function chooserById(
  ids: IdsByMaterial,
  keys: Map<Tile | LevelObject, Keys>,
): LayerChoices["choiceFor"] {
  const choices = new Map<string | undefined, MaterialChoice>();
  for (const [choice, list] of Object.entries(ids)) {
    for (const id of list) choices.set(String(id), choice as MaterialChoice);
  }
  return (thing) => choices.get(keys.get(thing)?.own) ?? choices.get(String(thing.id));
}

const NO_CHOICES: LayerChoices = { choiceFor: () => undefined, wholeCells: false };

/** Returns a look-up of what the options that name layers say of each. */
export function choicesOf(level: Level, options: MaterialOptions): (layer: Layer) => LayerChoices {
  const [layers, byId] = [options.layers ?? {}, options.byId ?? {}];
  const filled = new Set(options.wholeCells);
  // Most callers name no layer, which spares making the layers' keys.
  if (filled.size === 0 && Object.keys({ ...layers, ...byId }).length === 0) {
    return () => NO_CHOICES;
  }
  const layerKeys = layerKeysOf(level);
  const names = new Set(level.layers.map(({ name }) => name));
  let tileKeys: Map<Tile, Keys> | undefined;
  return (layer) => {
    const found = layerKeys.get(layer);
    // A numbered name says more than the shared one, unless another layer is really called so.
    const keys = found
      ? [...(names.has(found.own) ? [] : [found.own]), found.shared, found.own]
      : [];
    const chosen = lookUp(layers, [...keys, ...(layer.groups ?? []).map(({ name }) => name)]);
    const ids = chosen ? undefined : lookUp(byId, keys);
    const choices = { choiceFor: () => chosen, wholeCells: keys.some((key) => filled.has(key)) };
    if (!ids) return choices;
    tileKeys ??= idKeysOf(level.tiles);
    const idKeys = layer.kind === "objects" ? idKeysOf(layer.objects) : tileKeys;
    return { ...choices, choiceFor: chooserById(ids, idKeys) };
  };
}
