// How far a mover must step aside to get past a corner. It overwrites the geometry's scratch, and
// may call the filter.

import type { Point } from "../../core/geometry.ts";
import type { Body } from "../geometry/body.ts";
import { CORNER_STRIDE, CORNER_X, CORNER_Y } from "../geometry/hull.ts";
import { clip } from "../geometry/hull-probes.ts";
import { paddingOf, somePiece } from "../geometry/pieces.ts";
import { aimPath, bodyB, path, probe } from "../geometry/scratch.ts";
import { TOUCH } from "../geometry/tolerances.ts";
import type { Collider } from "../store/collider.ts";
import type { Mover } from "./mover.ts";
import { findImpacts } from "./nearby.ts";
import type { Hit } from "./query-options.ts";

/** A move that leans to one side by more than this slope is not drawn back to the other. */
const STEEPEST_LEAN = 0.5;
/** Even a point must have this much room beyond the corner, in pixels. */
const LEAST_ROOM = 1;

/**
 * The shortest step aside, of at most `most` pixels and across the main axis of the move (dx, dy),
 * after which half the mover would be free to pass the corner that it hit.
 */
export function findCornerNudge<Data>(
  mover: Mover<Data>,
  hit: Hit<Data>,
  dx: number,
  dy: number,
  most: number,
): Point | undefined {
  const aheadX = Math.abs(dx) > Math.abs(dy) ? Math.sign(dx) : 0;
  const aheadY = Math.abs(dy) > Math.abs(dx) ? Math.sign(dy) : 0;
  if (aheadX * hit.normalX + aheadY * hit.normalY >= 0) return undefined;
  const { width, height } = mover.collider.bounds;
  const room = Math.max((aheadX === 0 ? height : width) / 2, LEAST_ROOM);
  const ahead = { x: aheadX * room, y: aheadY * room };
  const lean = (dy * aheadX - dx * aheadY) / (dx * aheadX + dy * aheadY);

  let best: Point | undefined;
  let shortest = most + TOUCH;
  // A side is 1 for a quarter turn clockwise from ahead. That of the lean goes first, and wins a tie.
  for (const side of lean < 0 ? [-1, 1] : [1, -1]) {
    if (lean * side < -STEEPEST_LEAN) continue;
    const across = { x: -aheadY * side, y: aheadX * side };
    const length = findLengthToClear(mover, hit, ahead, across, shortest);
    const nudge = { x: across.x * length, y: across.y * length };
    if (length === 0 || length >= shortest || findBlocker(mover, hit, nudge)) continue;
    best = nudge;
    shortest = length;
  }
  return best;
}

/** How far `across` from `start` the way `ahead` is first free, or else `most` or more. */
function findLengthToClear<Data>(
  mover: Mover<Data>,
  start: Point,
  ahead: Point,
  across: Point,
  most: number,
): number {
  let length = 0;
  while (length < most) {
    const place = { x: start.x + across.x * length, y: start.y + across.y * length };
    const blocker = findBlocker(mover, place, ahead);
    if (!blocker) break;
    const obstacle = blocker.store.load(blocker.slot, bodyB);
    aimPath(ahead.x, ahead.y);
    const overhang = measureOverhang(mover.bodyAt(place.x, place.y), obstacle, across);
    if (length + overhang === length) return most;
    length += overhang;
  }
  return length;
}

function findBlocker<Data>(
  mover: Mover<Data>,
  { x, y }: Point,
  way: Point,
): Collider<Data> | undefined {
  aimPath(way.x, way.y);
  const impacts = findImpacts(mover, mover.bodyAt(x, y));
  return impacts.find(({ collider }) => mover.isBlockedBy(collider))?.collider;
}

/** How far the pieces that lie on `path` reach past it, in the unit direction `across`. */
function measureOverhang(body: Body, obstacle: Body, across: Point): number {
  const acrossX = across.x * obstacle.cos + across.y * obstacle.sin;
  const acrossY = across.y * obstacle.cos - across.x * obstacle.sin;
  let overhang = 0;
  path.start = 0;
  path.padding = paddingOf(body, obstacle);
  somePiece(body, obstacle, (hull, end) => {
    probe.skin = probe.touch / 2;
    if (!clip(hull, end) || probe.exit <= 0 || probe.enter >= path.length) return false;
    for (let at = 0; at < end; at += CORNER_STRIDE) {
      const x = hull[at + CORNER_X] - probe.x;
      const y = hull[at + CORNER_Y] - probe.y;
      overhang = Math.max(overhang, x * acrossX + y * acrossY + probe.radius);
    }
    return false;
  });
  return overhang;
}
