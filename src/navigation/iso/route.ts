import type { Point3 } from "../../iso/index.ts";
import { PriorityQueue } from "../search/priority-queue.ts";
import { type Gait, LEVEL } from "./gait.ts";
import type { Lattice } from "./lattice.ts";

/**
 * Ways along the lattice zigzag, so they are longer than the straight line by about this much. An
 * estimate that leaves it out searches many times as widely.
 */
const GREED = 1.2;

interface Stop extends Point3 {
  readonly index: number;
  length: number;
  parent: Stop | undefined;
  isDone: boolean;
}

/** A* over the lattice. If it does not arrive, the stops lead to the nearest that was reached. */
export function searchStops(
  lattice: Lattice,
  gait: Gait,
  start: Point3,
  goal: Point3,
): { stops: Point3[]; hasArrived: boolean } {
  const all: Stop[] = [];
  /** By x and then y, a stop for each level there. */
  const byPlace = new Map<number, Map<number, Stop[]>>();
  const queue = new PriorityQueue();

  const stopAt = (x: number, y: number, z: number): Stop | undefined =>
    byPlace
      .get(x)
      ?.get(y)
      ?.find((known) => Math.abs(known.z - z) <= LEVEL);

  const reach = (x: number, y: number, z: number, parent: Stop | undefined): void => {
    let stop = stopAt(x, y, z);
    if (!stop) {
      stop = { x, y, z, index: all.length, length: Infinity, parent, isDone: false };
      all.push(stop);
      const column = byPlace.get(x) ?? new Map<number, Stop[]>();
      byPlace.set(x, column.set(y, [...(column.get(y) ?? []), stop]));
    }
    const length = parent ? parent.length + distanceBetween(parent, stop) : 0;
    if (stop.isDone || length >= stop.length) return;
    stop.length = length;
    stop.parent = parent;
    queue.push(stop.index, length + GREED * distanceBetween(stop, goal));
  };

  reach(start.x, start.y, start.z, undefined);
  let [nearest] = all;
  while (queue.size > 0 && distanceBetween(nearest, goal) > LEVEL) {
    const stop = all[queue.pop()];
    if (stop.isDone) continue;
    stop.isDone = true;
    if (distanceBetween(stop, goal) < distanceBetween(nearest, goal)) nearest = stop;
    lattice.forNeighbours(stop, (x, y) => {
      // Where there is room to stand on this level, the walk would end on it, and gain nothing.
      const known = stopAt(x, y, stop.z);
      if (known && (known.isDone || known.length <= stop.length + distanceBetween(stop, known)))
        return;
      const z = gait.walk(stop, { x, y });
      if (z !== undefined) reach(x, y, z, stop);
    });
  }
  const stops: Point3[] = [];
  for (let stop: Stop | undefined = nearest; stop; stop = stop.parent) stops.push(stop);
  return { stops: stops.reverse(), hasArrived: distanceBetween(nearest, goal) <= LEVEL };
}

/** Two or more new points: the stops that no straight walk can skip, and the landing of each drop. */
export function straighten(gait: Gait, stops: Point3[]): Point3[] {
  const corners = skipStops(gait, skipStops(gait, stops, 1), -1);
  const path = [{ x: stops[0].x, y: stops[0].y, z: stops[0].z }];
  for (let index = 1; index < corners.length; index++) {
    const { x, y, z } = corners[index];
    gait.walk(corners[index - 1], { x, y }, path);
    const last = path[path.length - 1];
    if (last.x !== x || last.y !== y) path.push({ x, y, z });
  }
  return path.length > 1 ? path : [path[0], { ...path[0] }];
}

/** Leaves out each stop whose neighbours are a straight walk apart, going forward or backward. */
function skipStops(gait: Gait, stops: Point3[], direction: 1 | -1): Point3[] {
  const ordered = direction > 0 ? stops : [...stops].reverse();
  const kept = [ordered[0]];
  for (let index = 1; index < ordered.length; index++) {
    const pair = [kept[kept.length - 1], ordered[index + 1]];
    const [from, to] = direction > 0 ? pair : pair.reverse();
    const z = from && to && gait.walk(from, to);
    if (z === undefined || Math.abs(z - to.z) > LEVEL) kept.push(ordered[index]);
  }
  return direction > 0 ? kept : kept.reverse();
}

function distanceBetween(a: Point3, b: Point3): number {
  const [dx, dy, dz] = [b.x - a.x, b.y - a.y, b.z - a.z];
  return Math.sqrt(dx * dx + dy * dy + dz * dz);
}
