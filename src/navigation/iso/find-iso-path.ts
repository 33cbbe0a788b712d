import {
  checkFlag,
  checkObject,
  checkOptional,
  finite,
  nonNegative,
  refuse,
} from "../../core/checks.ts";
import type { IsoObject, IsoScene, Point3 } from "../../iso/index.ts";
import { snap } from "../../iso/internal.ts";
import { Blocker, joined } from "./blockers.ts";
import { Gait, LEVEL } from "./gait.ts";
import { CLEARANCE, Lattice } from "./lattice.ts";
import { searchStops, straighten } from "./route.ts";

/** What `findIsoPath` takes. */
export interface IsoPathOptions<Data = unknown> {
  /** The highest edge that it climbs, in pixels. Give `move` the same. Default 0. */
  readonly stepHeight?: number;
  /** The farthest that it lets itself fall, in pixels, or `Infinity`. Default `stepHeight`. */
  readonly dropHeight?: number;
  /** If the goal cannot be reached, go to a place as near to it as can be. Default false. */
  readonly nearest?: boolean;
  /** Only objects for which this answers true block it or bear it. Default all but triggers. */
  readonly filter?: (other: IsoObject<Data>) => boolean;
}

/**
 * A way for an object to walk to a goal: round what is in its way, up steps and ramps, down drops
 * and under what is high enough. The points are for its least corner, both ends included. Returns
 * `undefined` if there is no way. The scene is not changed.
 */
export function findIsoPath<Data>(
  scene: IsoScene<Data>,
  walker: IsoObject<Data>,
  goal: Readonly<Point3>,
  options: IsoPathOptions<Data> = {},
): Point3[] | undefined {
  if (typeof scene?.objects !== "function") refuse("scene", "an IsoScene", scene);
  if (!walker || scene.get(walker.id) !== walker) {
    refuse("walker", "an object of this scene", walker?.id ?? walker);
  }
  checkObject("goal", goal);
  for (const axis of ["x", "y", "z"] as const) finite(`goal.${axis}`, goal[axis]);
  const { stepHeight = 0, dropHeight = stepHeight, nearest, filter } = checkOptional(options);
  nonNegative("stepHeight", stepHeight);
  if (dropHeight !== Infinity) nonNegative("dropHeight", dropHeight);
  checkFlag("nearest", nearest);
  if (filter && typeof filter !== "function") refuse("filter", "a function", filter);

  const from = { x: walker.x, y: walker.y, z: walker.z };
  const start = snapped(from);
  const end = snapped(goal);
  const blockers = joined(blockersFor(scene, walker, filter));
  start.z = groundUnder(blockers, start, start.z) ?? start.z;
  if (groundUnder(blockers, start, start.z) === undefined) {
    blockers.push(floorAround(blockers, [start, end], walker));
  }
  end.z = groundUnder(blockers, end, end.z + stepHeight) ?? end.z;

  const abilities = { height: snap(walker.height), stepHeight, dropHeight };
  const lattice = new Lattice(blockers, [start, end], abilities);
  const gait = new Gait(lattice, abilities);
  const { stops, hasArrived } = searchStops(lattice, gait, start, end);
  if (!hasArrived && !nearest) return undefined;
  const path = straighten(gait, stops);
  if (hasArrived) Object.assign(path[path.length - 1], { x: goal.x, y: goal.y });
  const isFalling = from.z > start.z + 2 * LEVEL;
  return [from, ...path.slice(isFalling ? 0 : 1)];
}

function snapped({ x, y, z }: Point3): Point3 {
  return { x: snap(x), y: snap(y), z: snap(z) };
}

/** As in `move`, what the walker is already inside does not count. */
function blockersFor<Data>(
  scene: IsoScene<Data>,
  walker: IsoObject<Data>,
  filter: IsoPathOptions<Data>["filter"],
): Blocker[] {
  const ignored = new Set([walker, ...scene.overlapping(walker)]);
  return [...scene.objects()]
    .filter((other) => !other.trigger && !ignored.has(other) && (!filter || filter(other)))
    .map((other) => new Blocker(other, walker));
}

/** The highest rest at a place that is no higher than `most`. A ramp counts from its foot. */
function groundUnder(blockers: Blocker[], { x, y }: Point3, most: number): number | undefined {
  const rests = blockers
    .filter((one) => one.covers(x, y) && (one.isRamp ? one.bottom : one.top) <= most + LEVEL)
    .map((one) => one.topAt(x, y));
  return rests.length > 0 ? Math.max(...rests) : undefined;
}

/** A scene with nothing under the walker has no gravity, and is walked at the walker's level. */
function floorAround(blockers: Blocker[], ends: Point3[], walker: IsoObject<unknown>): Blocker {
  const xs = [...ends.map(({ x }) => x), ...blockers.flatMap(({ left, right }) => [left, right])];
  const ys = [...ends.map(({ y }) => y), ...blockers.flatMap(({ back, front }) => [back, front])];
  const [[x, width], [y, depth]] = [xs, ys].map((places) => {
    const least = places.reduce((a, b) => Math.min(a, b)) - 2 * CLEARANCE;
    return [least, places.reduce((a, b) => Math.max(a, b)) + 2 * CLEARANCE - least];
  });
  return new Blocker({ x, y, z: ends[0].z, width, depth, height: 0 }, walker);
}
