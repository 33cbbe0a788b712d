// Finding a level's objects by what they are for.
import type { Point } from "../core/geometry.ts";
import type { Level, LevelObject, PropertyValue } from "./level.ts";
import { extentOf, outlineOf } from "./materials/outline.ts";
import { startScore } from "./materials/words.ts";

export function objectsOf(level: Pick<Level, "layers">): LevelObject[] {
  return level.layers.flatMap((layer) => (layer.kind === "objects" ? layer.objects : []));
}

/** The object that best names the player's start; of equals, the first. */
export function findStartObject(level: Pick<Level, "layers">): LevelObject | undefined {
  let best: LevelObject | undefined;
  let bestScore = 0;
  for (const object of objectsOf(level)) {
    const score = object.shape === "text" ? 0 : startScore(object);
    if (score > bestScore) [best, bestScore] = [object, score];
  }
  return best;
}

/** An object's point, or the middle of its bottom edge. */
export function feetOf(object: LevelObject): Point {
  const { x, y, width, height } = extentOf(outlineOf(object));
  return { x: x + width / 2, y: y + height };
}

/** Returns a look-up of the line that an object's `path` property names, by id or by name. */
export function pathFinder(level: Level): (object: LevelObject) => LevelObject | undefined {
  const lines = new Map<PropertyValue, LevelObject>();
  for (const line of objectsOf(level).filter(({ points }) => points)) {
    if (line.name && !lines.has(line.name)) lines.set(line.name, line);
    lines.set(line.id, line);
  }
  return (object) => lines.get(object.properties.path);
}
