// Finding a level's objects by what they are for.
import { refuse } from "../../core/checks.ts";
import type { Point } from "../../core/geometry.ts";
import type { Level, LevelObject } from "../model/level.ts";
import { failAt } from "../model/level-error.ts";
import { extentOf, outlineOf } from "../model/outline.ts";
import { mechanismOf, startScore } from "./words.ts";

/** Pairs of an elevator without a named path and a polyline that might start on it. */
const MOST_PAIRS = 2 ** 26;

/** A level's objects, back to front: all of them, or those of a class in any letter case. */
export function objectsOf(level: Pick<Level, "layers">, className?: string): LevelObject[] {
  if (!Array.isArray(level?.layers)) refuse("level", "a loaded Level", level);
  const objects: LevelObject[] = [];
  for (const layer of level.layers) {
    // `flatMap` is ten times slower, and a load asks for all objects several times.
    if (layer.kind === "objects") for (const object of layer.objects) objects.push(object);
  }
  if (className === undefined) return objects;
  if (typeof className !== "string") refuse("className", "a string", className);
  const wanted = className.toLowerCase();
  return objects.filter((object) => object.class.toLowerCase() === wanted);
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

/**
 * Returns a look-up of the line along which an object moves: the one that its `path` property
 * names, by id or by name. Failing that, an elevator takes a polyline that starts on it, or itself.
 */
export function pathFinder(level: Level): (object: LevelObject) => LevelObject | undefined {
  const lines = objectsOf(level).filter(({ points }) => points?.length);
  const byId = new Map(lines.toReversed().map((line) => [String(line.id), line]));
  const byName = new Map(lines.toReversed().map((line) => [line.name, line]));
  const loose = lines
    .filter((line) => line.shape === "polyline" && !mechanismOf(line))
    .map((line) => ({ line, start: outlineOf(line)[0] }));
  let pairs = 0;

  return (object) => {
    const { path } = object.properties;
    if (path && typeof path === "string") return byName.get(path) ?? byId.get(path);
    if (path) return typeof path === "number" ? byId.get(String(path)) : undefined;
    if (mechanismOf(object) !== "elevator" || object.route) return undefined;
    if (object.shape === "polyline") return object.points?.length ? object : undefined;
    pairs += loose.length;
    if (pairs > MOST_PAIRS) {
      failAt(level.file)(
        "too many elevators must look for their polylines; give each a path property",
      );
    }
    const { x, y, width, height } = extentOf(outlineOf(object));
    const startsOnIt = ({ start }: { start: Point }): boolean =>
      start.x >= x && start.x <= x + width && start.y >= y && start.y <= y + height;
    return loose.find(startsOnIt)?.line;
  };
}

/** The places that a field of LDtk points gives for an entity's centre: `path`, or else the first. */
export function waypointsOf({ properties }: LevelObject): Point[] {
  const isPoint = (value: unknown): value is Point =>
    typeof (value as Point | null)?.x === "number" && typeof (value as Point).y === "number";
  const lists = [properties.path, ...Object.values(properties)].map((value) =>
    (Array.isArray(value) ? value : [value]).flatMap((item) => (isPoint(item) ? [item] : [])),
  );
  return lists.find((list) => list.length > 0) ?? [];
}
