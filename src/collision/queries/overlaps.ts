// The blockers that a mover is inside. Everything here overwrites the geometry's scratch, and may
// call the filter.

import type { Point } from "../../core/geometry.ts";
import { bodyB, type WayOut, wayOut } from "../geometry/scratch.ts";
import { NEAR } from "../geometry/tolerances.ts";
import { findWayOut } from "../geometry/way-out.ts";
import type { Collider } from "../store/collider.ts";
import { bodiesOf, type Mover } from "./mover.ts";

/** Enough to leave a corner in whose sides a mover is as deep as `NEAR`, and too little to see. */
const LONGEST_CORRECTION = 4 * NEAR;

export interface Overlap<Data> {
  readonly collider: Collider<Data>;
  /** In the deepest of its parts. Up to `NEAR`, an overlap is a leftover of rounding. */
  readonly depth: number;
  /** The way out of this collider alone. */
  readonly wayOut: WayOut;
}

export function copyWayOut(): WayOut {
  return { dx: wayOut.dx, dy: wayOut.dy, length: wayOut.length };
}

export function findOverlaps<Data>(mover: Mover<Data>, { x, y }: Point): Overlap<Data>[] {
  const overlaps: Overlap<Data>[] = [];
  if (mover.collider.trigger) return overlaps;
  for (const collider of mover.neighboursAt(x, y)) {
    if (collider.trigger) continue;
    findWayOut(mover.bodyAt(x, y), [collider.store.load(collider.slot, bodyB)]);
    if (wayOut.length > 0) overlaps.push({ collider, depth: wayOut.deepest, wayOut: copyWayOut() });
  }
  if (overlaps.length === 0) return overlaps;
  return overlaps.filter(({ collider }) => mover.isBlockedBy(collider));
}

/** A place within a hair of `place` that is clear of all blockers but the `ignored`, if there is one. */
export function findClearPlace<Data>(
  mover: Mover<Data>,
  { x, y }: Point,
  ignored: { has(collider: Collider<Data>): boolean },
): Point | undefined {
  const blockers = mover
    .blockersAt(x, y, LONGEST_CORRECTION)
    .filter((other) => !ignored.has(other));
  const obstacles = bodiesOf(blockers);
  findWayOut(mover.bodyAt(x, y), obstacles);
  const { dx, dy, length } = wayOut;
  if (length === 0) return { x, y };
  return length <= LONGEST_CORRECTION ? { x: x + dx * length, y: y + dy * length } : undefined;
}
