// The blockers that a mover is inside. Everything here overwrites the geometry's scratch, and may
// call the filter.

import type { Point } from "../../core/geometry.ts";
import { bodyB, wayOut } from "../geometry/scratch.ts";
import { NEAR } from "../geometry/tolerances.ts";
import { findWayOut } from "../geometry/way-out.ts";
import type { Collider } from "../store/collider.ts";
import { bodiesOf, type Mover } from "./mover.ts";

/** Enough to leave a corner in whose sides a mover is as deep as `NEAR`, and too little to see. */
const LONGEST_NUDGE = 4 * NEAR;

/** A way out: a unit direction and a length. */
export interface Lift {
  readonly dx: number;
  readonly dy: number;
  readonly length: number;
}

export interface Overlap<Data> {
  readonly collider: Collider<Data>;
  /** In the deepest of its parts. Up to `NEAR`, an overlap is a leftover of rounding. */
  readonly depth: number;
  /** The way out of this collider alone. */
  readonly lift: Lift;
}

export function copyWayOut(): Lift {
  return { dx: wayOut.dx, dy: wayOut.dy, length: wayOut.length };
}

export function findOverlaps<Data>(mover: Mover<Data>, { x, y }: Point): Overlap<Data>[] {
  const overlaps: Overlap<Data>[] = [];
  if (mover.collider.trigger) return overlaps;
  for (const collider of mover.neighboursAt(x, y)) {
    if (collider.trigger) continue;
    findWayOut(mover.bodyAt(x, y), [collider.store.load(collider.slot, bodyB)]);
    if (wayOut.length > 0) overlaps.push({ collider, depth: wayOut.deepest, lift: copyWayOut() });
  }
  if (overlaps.length === 0) return overlaps;
  return overlaps.filter(({ collider }) => mover.isBlockedBy(collider));
}

/** A place within a hair of `place` that is clear of all blockers but the `ignored`, if there is one. */
export function nudgeClear<Data>(
  mover: Mover<Data>,
  { x, y }: Point,
  ignored: { has(collider: Collider<Data>): boolean },
): Point | undefined {
  const blockers = mover.blockersAt(x, y, LONGEST_NUDGE).filter((other) => !ignored.has(other));
  const obstacles = bodiesOf(blockers);
  findWayOut(mover.bodyAt(x, y), obstacles);
  const { dx, dy, length } = wayOut;
  if (length === 0) return { x, y };
  return length <= LONGEST_NUDGE ? { x: x + dx * length, y: y + dy * length } : undefined;
}
