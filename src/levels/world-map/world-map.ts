import { checkObject, finite, refuse } from "../../core/checks.ts";
import type { Rectangle } from "../../core/geometry.ts";
import { holds } from "../editing/areas.ts";
import { objectsOf } from "../markup/objects.ts";
import type { Level, LevelObject, PropertyValue } from "../model/level.ts";
import { mergeLevels } from "./merge-levels.ts";
import { mergeWarnings } from "./merge-warnings.ts";
import { type WorldLevel, worldBoundsOf } from "./world-level.ts";

/** Which of a world map's levels to merge. */
export interface MergeOptions {
  /** Their `worldDepth`. The default is 0, or the first level's if none is at 0. */
  depth?: number;
  /** Their `world`, in an LDtk project that has several. The default is the first. */
  world?: string;
}

/** The levels of an LDtk project or a Tiled world, and how they lie. */
export interface WorldMap {
  /** The path or URL that it was read from. */
  readonly file: string;
  /** In the file's order, of all its worlds and depths. They share their images. */
  readonly levels: readonly WorldLevel[];
  /** Those of all its levels, each once. */
  readonly warnings: readonly string[];
  /** The first level that holds a point of the world. `depth` and `world` are as for `merge`. */
  levelAt(x: number, y: number, depth?: number, world?: string): WorldLevel | undefined;
  /** The rectangle that one of `levels` fills, in the world's coordinates. */
  boundsOf(level: Level): Rectangle;
  /** The levels that touch or overlap one of `levels`, at a corner or one depth away too. */
  neighbours(level: Level): WorldLevel[];
  /** The object that an LDtk entity reference or `iid` names, and the level that holds it. */
  find(
    reference: PropertyValue | undefined,
  ): { object: LevelObject; level: WorldLevel } | undefined;
  /** A new level that holds all those of one depth, in the world's coordinates. */
  merge(options?: MergeOptions): Level;
}

/** Levels at one depth are neighbours if they touch, and those a depth apart if they overlap. */
function areNeighbours(one: WorldLevel, other: WorldLevel): boolean {
  const [a, b] = [worldBoundsOf(one), worldBoundsOf(other)];
  const gap = Math.max(
    a.x - b.x - b.width,
    b.x - a.x - a.width,
    a.y - b.y - b.height,
    b.y - a.y - a.height,
  );
  const depths = Math.abs(one.worldDepth - other.worldDepth);
  return one.world === other.world && (depths === 0 ? gap <= 0 : depths === 1 && gap < 0);
}

function indexObjects(levels: WorldLevel[]): Map<unknown, ReturnType<WorldMap["find"]>> {
  const found = levels.flatMap((level) => objectsOf(level).map((object) => ({ object, level })));
  const named = found.filter(({ object }) => typeof object.id === "string");
  return new Map(named.reverse().map((entry) => [entry.object.id, entry]));
}

/** `levels` is not empty. */
export function createWorldMap(file: string, levels: WorldLevel[]): WorldMap {
  const firstWorld = levels[0].world;
  const usualDepth = (world: string | undefined): number | undefined => {
    const atZero = levels.some((level) => level.world === world && level.worldDepth === 0);
    return atZero ? 0 : levels.find((level) => level.world === world)?.worldDepth;
  };
  const checkOwn = (level: Level): WorldLevel =>
    levels.find((one) => one === level) ?? refuse("level", "one of this map's levels", level);
  let objects: ReturnType<typeof indexObjects> | undefined;

  return {
    file,
    levels,
    warnings: mergeWarnings(levels),

    levelAt(x, y, depth, world = firstWorld) {
      finite("x", x);
      finite("y", y);
      const wanted = depth ?? usualDepth(world);
      return levels.find(
        (level) =>
          level.worldDepth === wanted &&
          level.world === world &&
          holds(level.bounds, x - level.worldPosition.x, y - level.worldPosition.y),
      );
    },

    boundsOf(level) {
      return worldBoundsOf(checkOwn(level));
    },

    neighbours(level) {
      const own = checkOwn(level);
      // LDtk lists none in linear layouts, nor did it at first.
      const listed = new Set<unknown>(own.neighbours?.map(({ iid }) => iid));
      const isNeighbour = (other: WorldLevel): boolean =>
        listed.size > 0 ? listed.has(other.iid) : areNeighbours(own, other);
      return levels.filter((other) => other !== own && isNeighbour(other));
    },

    find(reference) {
      objects ??= indexObjects(levels);
      const isRecord = typeof reference === "object" && !Array.isArray(reference);
      return objects.get(isRecord ? reference?.entityIid : reference);
    },

    merge(options = {}) {
      const { world = firstWorld, depth = usualDepth(world) } = checkObject("options", options);
      const inWorld = levels.filter((level) => level.world === world);
      if (inWorld.length === 0) {
        const names = [...new Set(levels.flatMap((level) => level.world ?? []))];
        refuse("world", names.length > 0 ? `one of ${names.join(", ")}` : "left out", world);
      }
      const chosen = inWorld.filter((level) => level.worldDepth === depth);
      if (chosen.length === 0) {
        const depths = [...new Set(inWorld.map((level) => level.worldDepth))];
        refuse("depth", `one of ${depths.join(", ")}`, depth);
      }
      return mergeLevels(file, chosen);
    },
  };
}
