// A mover that starts well inside a solid gets an allowance: against that solid, it is swept as if
// it had taken the way out. So it can go out or along, but never deeper, and against all else it is
// swept where it really is. Everything here overwrites the geometry's scratch, and may call the
// filter.

import type { Point, Rectangle } from "../../core/geometry.ts";
import { aimPath, type WayOut } from "../geometry/scratch.ts";
import { NEAR } from "../geometry/tolerances.ts";
import { findWayOut } from "../geometry/way-out.ts";
import type { Collider } from "../store/collider.ts";
import { bodiesOf, type Mover } from "./mover.ts";
import { findImpacts } from "./nearby.ts";
import { copyWayOut, type Overlap } from "./overlaps.ts";

/** How far, in pixels, a solid is followed from tile to tile. It bounds the cost of a long move. */
const FARTHEST_JOIN = 128;
/** The way out of a square corner is √2 times its depth. A longer one leads through something. */
const LONGEST_OPEN_WAY_OUT = 1.5;

/** For each collider that has any, the ways out after each of which the mover must be clear of it. */
export type Allowances<Data> = ReadonlyMap<Collider<Data>, readonly WayOut[]>;

/** Colliders that act as one, such as the tiles of a floor, so that their seams catch nothing. */
interface Solid<Data> {
  readonly members: readonly Collider<Data>[];
  /** Those of the mover with its members. */
  readonly overlaps: readonly Overlap<Data>[];
  /** The way out of all its members. */
  readonly wayOut: WayOut;
  /** Whether the mover is held between members, as in a corridor that is too narrow. */
  readonly pinches: boolean;
}

/** The allowances for a move by (dx, dy) from inside `overlaps`, and the place that the sweep starts at. */
export function planAllowances<Data>(
  mover: Mover<Data>,
  overlaps: readonly Overlap<Data>[],
  dx: number,
  dy: number,
): { start: Point; allowances: Allowances<Data> } {
  const { x, y } = mover.collider;
  const solids = findSolids(mover, overlaps, Math.abs(dx) + Math.abs(dy));
  const allowances = new Map<Collider<Data>, WayOut[]>();
  const start = { x, y };
  for (const solid of solids) {
    if (solid.pinches) {
      // The shared way out alone would let it into either side, and each one's own down a seam.
      for (const { collider, wayOut } of solid.overlaps)
        allowances.set(collider, [wayOut, solid.wayOut]);
      continue;
    }
    const rise = solids.length === 1 ? findRise(mover, solid, dx, dy) : 0;
    start.x += solid.wayOut.dx * rise;
    start.y += solid.wayOut.dy * rise;
    const rest = { ...solid.wayOut, length: solid.wayOut.length - rise };
    if (rest.length > 0) for (const member of solid.members) allowances.set(member, [rest]);
  }
  return { start, allowances };
}

/**
 * How much of the way out the move itself covers. That part is made first, or the mover with its
 * allowance would meet a ceiling of the same solid too soon.
 */
function findRise<Data>(mover: Mover<Data>, solid: Solid<Data>, dx: number, dy: number): number {
  const { wayOut, members } = solid;
  const { x, y } = mover.collider;
  const rise = Math.min(dx * wayOut.dx + dy * wayOut.dy, wayOut.length);
  if (rise <= 0 || !aimPath(wayOut.dx * rise, wayOut.dy * rise)) return 0;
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
  const view = Math.min(reach, FARTHEST_JOIN) + LONGEST_OPEN_WAY_OUT * longestWayOutOf(overlaps);
  const unclaimed = new Map(mover.neighboursAt(x, y, view).map((other) => [other, other.bounds]));
  const solids: Solid<Data>[] = [];
  for (const { collider } of overlaps) {
    if (!unclaimed.has(collider)) continue;
    const members = claimJoined(mover, collider, unclaimed);
    const obstacles = bodiesOf(members);
    findWayOut(mover.bodyAt(x, y), obstacles);
    const wayOut = copyWayOut();
    const own = overlaps.filter((overlap) => members.includes(overlap.collider));
    const pinches = wayOut.length > LONGEST_OPEN_WAY_OUT * longestWayOutOf(own);
    solids.push({ members, overlaps: own, wayOut, pinches });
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

function longestWayOutOf<Data>(overlaps: readonly Overlap<Data>[]): number {
  return overlaps.reduce((longest, { wayOut }) => Math.max(longest, wayOut.length), 0);
}
