// When and how a box that moves in a straight line meets another.

import { type Box, boxesIntersect, snap } from "../model/box.ts";
import type { IsoObject } from "../model/iso-object.ts";

/** A point or a size that can be indexed by axis. */
export type Vector = [x: number, y: number, z: number];
export const X = 0;
export const Y = 1;
export const Z = 2;
/** In order of precedence: at a corner, landing comes before bumping. */
export const AXES: readonly number[] = [Z, X, Y];

/** A straight stretch of a move, by where the mover's least corner starts and ends. */
export interface Leg {
  readonly from: Readonly<Vector>;
  readonly to: Readonly<Vector>;
  readonly size: Readonly<Vector>;
}

/** How a leg meets one object. */
export interface Contact<Data> {
  readonly object: IsoObject<Data>;
  /** The fraction of the leg that is made by then. */
  readonly time: number;
  readonly axis: number;
  /** Whether they meet only along an edge or at a corner. */
  isGlancing: boolean;
  /** Where the mover then is on that axis. */
  readonly stop: number;
}

function boxAt([x, y, z]: Readonly<Vector>, [width, depth, height]: Readonly<Vector>): Box {
  return { x, y, z, width, depth, height };
}

/** The box that holds the mover all along a leg. */
export function boundsOf({ from, to, size }: Leg): Box {
  const least = (axis: number) => Math.min(from[axis], to[axis]);
  const extent = (axis: number) => size[axis] + Math.abs(to[axis] - from[axis]);
  return boxAt([least(X), least(Y), least(Z)], [extent(X), extent(Y), extent(Z)]);
}

/**
 * The slab test: two boxes meet when they have come to overlap on the last axis, unless they have
 * parted on another by then. As everywhere in the scene, faces are compared after snapping. Boxes
 * that intersect from the start have no contact, which leaves the mover free to get out.
 */
export function contactWith<Data>(object: IsoObject<Data>, leg: Leg): Contact<Data> | undefined {
  const corner = [object.x, object.y, object.z];
  const sides = [object.width, object.depth, object.height];
  let latest: Contact<Data> | undefined;
  let partingTime = Infinity;
  for (const axis of AXES) {
    const start = leg.from[axis];
    const end = leg.to[axis];
    const size = leg.size[axis];
    const low = snap(corner[axis]);
    const high = snap(corner[axis] + sides[axis]);
    const staysClear =
      snap(Math.max(start, end) + size) <= low || snap(Math.min(start, end)) >= high;
    if (staysClear) return undefined;
    const distance = end - start;
    if (distance === 0) continue;

    // The mover's positions on this axis when the two first touch, and when they part.
    const isForward = distance > 0;
    const touching = isForward ? low - size : high;
    const parting = isForward ? high : low - size;
    partingTime = Math.min(partingTime, (parting - start) / distance);
    const gap = isForward ? low - snap(start + size) : snap(start) - high;
    if (gap < 0) continue;

    const time = gap > 0 ? (touching - start) / distance : 0;
    if (!latest || time > latest.time) {
      const stop = gap > 0 ? stopAgainst(corner[axis], sides[axis], size, isForward) : start;
      latest = { object, time, axis, isGlancing: false, stop };
    } else if (time === latest.time) {
      latest.isGlancing = true;
    }
  }
  return latest && latest.time < partingTime ? latest : undefined;
}

/** The fraction of a leg after which the mover first intersects an object, if it ever does. */
export function timeOfEntering<Data>(object: IsoObject<Data>, leg: Leg): number | undefined {
  return boxesIntersect(boxAt(leg.from, leg.size), object) ? 0 : contactWith(object, leg)?.time;
}

/**
 * Where a mover stops on one axis. The face as the game gave it reads better than the snapped one,
 * so that is used, unless rounding would then put the mover's own face on another step.
 */
function stopAgainst(corner: number, side: number, moverSize: number, isForward: boolean): number {
  if (!isForward) return corner + side;
  const asGiven = corner - moverSize;
  return snap(asGiven + moverSize) === snap(corner) ? asGiven : snap(corner) - moverSize;
}
