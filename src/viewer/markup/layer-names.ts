import type { Layer, Level, LevelObject, Tile } from "abut/levels";
import { idKeysOf, type Keys, layerKeysOf } from "../../levels/internal.ts";

/** The plain name where it is the only one, and else the numbered one. */
function shortest<Item>(keys: Map<Item, Keys>): Map<Item, string> {
  const counts = new Map<string, number>();
  for (const { shared } of keys.values()) counts.set(shared, (counts.get(shared) ?? 0) + 1);
  return new Map(
    [...keys].map(([item, { shared, own }]) => [item, counts.get(shared) === 1 ? shared : own]),
  );
}

/** For each layer that can be given a material, the key that means it alone. */
export function layerNamesOf(level: Level): Map<Layer, string> {
  return shortest(layerKeysOf(level));
}

/** The kinds of tile or the objects on a layer, each with the key that means it alone. */
export function thingNamesOn(level: Level, layer: Layer): Map<Tile | LevelObject, string> {
  if (layer.kind === "image") return new Map();
  if (layer.kind === "objects") return shortest(idKeysOf(layer.objects));
  const used = [...new Set(layer.tile)].map((index) => level.tiles[index]);
  const keys = idKeysOf(level.tiles);
  used.sort((a, b) => a.id - b.id);
  return shortest(new Map(used.map((tile) => [tile, keys.get(tile) as Keys])));
}

/** A record by layers' or groups' names, with one entry for each layer that it speaks of. */
export function spelledOut<Value>(
  level: Level,
  record: Readonly<Record<string, Value>>,
): Map<string, Value> {
  const keys = layerKeysOf(level);
  const entries = new Map<string, Value>();
  for (const [layer, name] of layerNamesOf(level)) {
    const { shared, own } = keys.get(layer) as Keys;
    const groups = (layer.groups ?? []).map((group) => group.name);
    const key = [own, shared, ...groups].find((each) => Object.hasOwn(record, each));
    if (key !== undefined) entries.set(name, record[key]);
  }
  return entries;
}
