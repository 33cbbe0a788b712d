// The way out of a union of convex pieces. The shortest way out of one piece may lead into the
// next, as at the seam between two tiles, so likely directions are each followed until `a` is
// clear of all, and the shortest is kept.
import type { Body } from "./body.ts";
import { clip, penetrate, probe } from "./hull.ts";
import { paddingOf, path, somePiece, turnNormal } from "./pieces.ts";
import { TOUCH } from "./tolerances.ts";

/** The nearest faces of the first few pieces met, as normal x, normal y and depth. */
const walls = new Float64Array(6 * 3);
let wallsEnd = 0;

/** The shortest way out that was found, padding included. Its length is 0 if none is needed. */
export interface WayOut {
  dx: number;
  dy: number;
  length: number;
  /** The depth of the deepest piece; no way out of them all is shorter. */
  least: number;
}

export const best: WayOut = { dx: 0.5, dy: 0.5, length: 0.5, least: 0.5 };
let obstacle: Body;

/** Whether `a` overlaps any of the obstacles. If so, `probe` gets the way out of them all. */
export function findWayOut(a: Body, obstacles: readonly Body[]): boolean {
  path.start = path.length = path.padding = wallsEnd = best.least = best.length = 0;
  for (obstacle of obstacles) path.padding ||= paddingOf(a, obstacle);
  for (obstacle of obstacles) somePiece(a, obstacle, noteWall);
  if (wallsEnd === 0) return false;

  best.length = Infinity;
  for (let one = 0; one < wallsEnd; one += 3) {
    path.dx = walls[one];
    path.dy = walls[one + 1];
    follow(a, obstacles);
    // Towards the corner where two walls meet.
    for (let other = 0; other < one; other += 3) {
      const sign = walls[one] * walls[other + 1] - walls[one + 1] * walls[other];
      path.dx = sign * (walls[one + 2] * walls[other + 1] - walls[other + 2] * walls[one + 1]);
      path.dy = sign * (walls[other + 2] * walls[one] - walls[one + 2] * walls[other]);
      follow(a, obstacles);
    }
  }
  // Along the axes and the diagonals.
  for (let index = 0; index < 9; index++) {
    path.dx = (index % 3) - 1;
    path.dy = Math.floor(index / 3) - 1;
    follow(a, obstacles);
  }
  probe.normalX = best.dx;
  probe.normalY = best.dy;
  probe.depth = best.length - path.padding;
  // In a corner, the padding alone takes a few times its own size to get out of.
  return probe.depth > 8 * path.padding;
}

/** Walks along the path's direction from piece to piece, unless that gets longer than the best. */
function follow(a: Body, obstacles: readonly Body[]): void {
  const length = Math.sqrt(path.dx * path.dx + path.dy * path.dy);
  if (length === 0 || best.length <= best.least + TOUCH) return;
  path.dx /= length;
  path.dy /= length;
  path.start = 0;
  for (let index = 0, clear = 0; clear++ < obstacles.length; index++) {
    obstacle = obstacles[index % obstacles.length];
    if (!somePiece(a, obstacle, stepThrough)) continue;
    if (!(path.start < best.length - TOUCH)) return;
    clear = 0;
  }
  best.dx = path.dx;
  best.dy = path.dy;
  best.length = path.start;
}

function stepThrough(hull: Float64Array, end: number): boolean {
  noteWall(hull, end);
  if (probe.depth <= TOUCH) return false;
  probe.skin = 0;
  // The other terms keep the walk going where the first is lost in rounding.
  path.start += Math.max(clip(hull, end) ? probe.exit : 0, probe.depth, path.start * 1e-15);
  return true;
}

/** Keeps a piece's wall, in place of a shallower one that is parallel. */
function noteWall(hull: Float64Array, end: number): boolean {
  probe.depth = 0;
  if (!penetrate(hull, end)) return false;
  turnNormal(obstacle);
  const { normalX, normalY } = probe;
  const depth = probe.depth + path.start * (path.dx * normalX + path.dy * normalY);
  let at = 0;
  while (at < wallsEnd && walls[at] * normalX + walls[at + 1] * normalY < 1 - TOUCH) at += 3;
  if (path.start === 0 && depth > best.least) {
    // The deepest always gets a place.
    best.least = depth;
    at %= walls.length;
  } else if (at === walls.length || (at < wallsEnd && walls[at + 2] >= depth)) {
    return false;
  }
  if (at === wallsEnd) wallsEnd += 3;
  walls[at] = normalX;
  walls[at + 1] = normalY;
  walls[at + 2] = depth;
  return false;
}
