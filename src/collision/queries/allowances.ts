// A mover that starts well inside a solid is swept against that solid as if it had been lifted out
// of it. So it can go out or along, but never deeper, and against all else it is swept where it
// really is. Everything here overwrites the geometry's scratch, and may call the filter.

import type { Point, Rectangle } from "../../core/geometry.ts";
import { aimPath } from "../geometry/scratch.ts";
import { NEAR } from "../geometry/tolerances.ts";
import { findWayOut } from "../geometry/way-out.ts";
import type { Collider } from "../store/collider.ts";
import { bodiesOf, type Mover } from "./mover.ts";
import { findImpacts } from "./nearby.ts";
import { copyWayOut, type Lift, type Overlap } from "./overlaps.ts";

/** How far, in pixels, a solid is followed from tile to tile. It bounds the cost of a long move. */
const FARTHEST_JOIN = 128;
/** The way out of a square corner is √2 times its depth. A longer one leads through something. */
const LONGEST_OPEN_WAY_OUT = 1.5;

/** For each collider that has any, the lifts at each of which the mover must stay clear of it. */
export type Lifts<Data> = ReadonlyMap<Collider<Data>, readonly Lift[]>;

/** Colliders that act as one, such as the tiles of a floor, so that their seams catch nothing. */
interface Solid<Data> {
  readonly members: readonly Collider<Data>[];
  /** Those of the mover with its members. */
  readonly overlaps: readonly Overlap<Data>[];
  /** The way out of all its members. */
  readonly lift: Lift;
  /** Whether the mover is held between members, as in a corridor that is too narrow. */
  readonly pinches: boolean;
}

/** The lifts for a move by (dx, dy) from inside `overlaps`, and the place that the sweep starts at. */
export function planLifts<Data>(
  mover: Mover<Data>,
  overlaps: readonly Overlap<Data>[],
  dx: number,
  dy: number,
): { start: Point; lifts: Lifts<Data> } {
  const { x, y } = mover.collider;
  const solids = findSolids(mover, overlaps, Math.abs(dx) + Math.abs(dy));
  const lifts = new Map<Collider<Data>, Lift[]>();
  const start = { x, y };
  for (const solid of solids) {
    if (solid.pinches) {
      // The shared lift alone would let it into either side, and each one's own down a seam.
      for (const { collider, lift } of solid.overlaps) lifts.set(collider, [lift, solid.lift]);
      continue;
    }
    const rise = solids.length === 1 ? findRise(mover, solid, dx, dy) : 0;
    start.x += solid.lift.dx * rise;
    start.y += solid.lift.dy * rise;
    const rest = { ...solid.lift, length: solid.lift.length - rise };
    if (rest.length > 0) for (const member of solid.members) lifts.set(member, [rest]);
  }
  return { start, lifts };
}

/**
 * How much of the lift the move itself undoes. That part is made first, or the lifted mover would
 * meet a ceiling of the same solid too soon.
 */
function findRise<Data>(mover: Mover<Data>, solid: Solid<Data>, dx: number, dy: number): number {
  const { lift, members } = solid;
  const { x, y } = mover.collider;
  const rise = Math.min(dx * lift.dx + dy * lift.dy, lift.length);
  if (rise <= 0 || !aimPath(lift.dx * rise, lift.dy * rise)) return 0;
  const isBlocked = findImpacts(mover, mover.bodyAt(x, y)).some(
    ({ collider }) => !members.includes(collider) && mover.isBlockedBy(collider),
  );
  return isBlocked ? 0 : rise;
}

function findSolids<Data>(
  mover: Mover<Data>,
  overlaps: readonly Overlap<Data>[],
  reach: number,
): Solid<Data>[] {
  const { x, y } = mover.collider;
  const view = Math.min(reach, FARTHEST_JOIN) + LONGEST_OPEN_WAY_OUT * longestLiftOf(overlaps);
  const unclaimed = new Map(mover.neighboursAt(x, y, view).map((other) => [other, other.bounds]));
  const solids: Solid<Data>[] = [];
  for (const { collider } of overlaps) {
    if (!unclaimed.has(collider)) continue;
    const members = claimJoined(mover, collider, unclaimed);
    const obstacles = bodiesOf(members);
    findWayOut(mover.bodyAt(x, y), obstacles);
    const lift = copyWayOut();
    const own = overlaps.filter((overlap) => members.includes(overlap.collider));
    const pinches = lift.length > LONGEST_OPEN_WAY_OUT * longestLiftOf(own);
    solids.push({ members, overlaps: own, lift, pinches });
  }
  return solids;
}

/** Takes from `unclaimed` a collider, and every blocker that is joined to it or to one of those. */
function claimJoined<Data>(
  mover: Mover<Data>,
  first: Collider<Data>,
  unclaimed: Map<Collider<Data>, Rectangle>,
): Collider<Data>[] {
  const members = [first];
  unclaimed.delete(first);
  for (const member of members) {
    if (!hasFlatSides(member)) continue;
    const { bounds } = member;
    for (const [other, otherBounds] of unclaimed) {
      if (!areTouching(bounds, otherBounds) || !hasFlatSides(other)) continue;
      if (!(member.static && other.static) && !areInLine(bounds, otherBounds)) continue;
      unclaimed.delete(other);
      if (mover.isBlockedBy(other)) members.push(other);
    }
  }
  return members;
}

function hasFlatSides<Data>({ shape }: Collider<Data>): boolean {
  return shape.kind !== "circle";
}

function areTouching(a: Rectangle, b: Rectangle): boolean {
  return (
    a.x <= b.x + b.width + NEAR &&
    b.x <= a.x + a.width + NEAR &&
    a.y <= b.y + b.height + NEAR &&
    b.y <= a.y + a.height + NEAR
  );
}

/** Whether they are of one row or one column, as the tiles of a moving platform are. */
function areInLine(a: Rectangle, b: Rectangle): boolean {
  const isRow = Math.abs(a.y - b.y) + Math.abs(a.height - b.height) <= NEAR;
  const isColumn = Math.abs(a.x - b.x) + Math.abs(a.width - b.width) <= NEAR;
  return isRow || isColumn;
}

function longestLiftOf<Data>(overlaps: readonly Overlap<Data>[]): number {
  return overlaps.reduce((longest, { lift }) => Math.max(longest, lift.length), 0);
}
