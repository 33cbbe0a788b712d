// Decides which layers of a world's levels become one, and in what order those lie.
import type { Layer } from "../model/level.ts";
import type { WorldLevel } from "./world-level.ts";

/** A level's layer. */
export interface Part<Kind extends Layer = Layer> {
  layer: Kind;
  level: WorldLevel;
  /** The merged level's index for each of this level's tiles. */
  tileIndexes: number[];
}

interface Group {
  key: string;
  parts: Part[];
}

/** Whether a layer slides or repeats, and so would show in other levels than its own. */
export function strays({ parallax, parallaxScale = 1, repeat }: Layer): boolean {
  return (
    parallax.x !== 1 || parallax.y !== 1 || parallaxScale !== 1 || repeat.x > 0 || repeat.y > 0
  );
}

/** Equal for layers that are drawn and collide alike. Tiles and objects can keep their own opacity. */
function keyOf({ layer, level }: Part): string {
  const { kind, name, properties, groups, visible, tint, offset } = layer;
  const grid = layer.kind === "tiles" && [
    layer.values,
    layer.cellSide ?? [level.tileWidth, level.tileHeight],
  ];
  const owner = (kind === "image" || strays(layer)) && level.name;
  return JSON.stringify([
    kind,
    name,
    layer.class,
    properties,
    groups,
    visible,
    tint,
    offset,
    grid,
    owner,
  ]);
}

/** Adds a level's layers to the groups so far, keeping the order of both. */
function withLevel(groups: Group[], parts: Part[]): Group[] {
  const placesByKey = new Map<string, number[]>();
  for (const [place, { key }] of groups.entries()) {
    const places = placesByKey.get(key) ?? [];
    places.push(place);
    placesByKey.set(key, places);
  }
  const result: Group[] = [];
  let unmatched: Group[] = [];
  let next = 0;
  for (const part of parts) {
    const key = keyOf(part);
    const place = placesByKey.get(key)?.find((candidate) => candidate >= next);
    if (place === undefined) {
      unmatched.push({ key, parts: [part] });
      continue;
    }
    groups[place].parts.push(part);
    for (const group of [...groups.slice(next, place), ...unmatched, groups[place]])
      result.push(group);
    [unmatched, next] = [[], place + 1];
  }
  return [...result, ...groups.slice(next), ...unmatched];
}

/** The parts of each merged layer, back to front, given those of each level. */
export function matchLayers(levels: Part[][]): Part[][] {
  return levels.reduce(withLevel, []).map(({ parts }) => parts);
}
