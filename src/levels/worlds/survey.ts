import { type Decide, decideMaterials, type MaterialOptions } from "../markup/rules.ts";
import type { Level } from "../model/level.ts";
import { Masks } from "../pixels/masks.ts";

/** A level, with what its parts are made of and which pixels they cover. */
export interface Survey {
  level: Level;
  decide: Decide;
  masks: Masks;
}

export function surveyOf(level: Level, options: MaterialOptions, fromAbove = false): Survey {
  return { level, decide: decideMaterials(level, options, fromAbove), masks: new Masks(level) };
}

/** What a bridge made each world from, so that a `TileEditor` reads the level in the same way. */
export const worldSources: WeakMap<object, { layers: WeakSet<object>; options: MaterialOptions }> =
  new WeakMap();

export function noteSource(world: object, level: Level, options: MaterialOptions): void {
  worldSources.set(world, { layers: new WeakSet(level.layers), options });
}
