// The way out of a union of convex pieces. The shortest way out of one piece may lead into the
// next, as at the seam between two tiles, so likely directions are each followed until `a` is
// clear of all, and the shortest is kept.
import type { Body } from "./body.ts";
import { clip, penetrate, probe, TOUCH } from "./hull.ts";
import { path, somePiece, THIN_PADDING, turnNormal } from "./pieces.ts";

// A wall is the nearest face of a piece: [normalX, normalY, depth].
const WALL = 3;
const walls = new Float64Array(8 * WALL);
let wallsEnd = 0;

const COMPASS = new Float64Array([0, -1, -1, 0, 1, 0, 0, 1, -1, -1, 1, -1, -1, 1, 1, 1]);

const best = { dx: 0.5, dy: 0.5, distance: 0.5, least: 0.5 };
let obstacle: Body;

/** Whether `a` overlaps any of the obstacles. If so, `probe` gets the way out of them all. */
export function findWayOut(a: Body, obstacles: readonly Body[]): boolean {
  path.stay();
  for (let index = 0; index < obstacles.length; index++) {
    if (a.isThin || obstacles[index].isThin) path.padding = THIN_PADDING;
  }
  wallsEnd = best.least = 0;
  for (let index = 0; index < obstacles.length; index++) {
    obstacle = obstacles[index];
    somePiece(a, obstacle, noteWall);
  }
  if (wallsEnd === 0) return false;

  best.distance = Infinity;
  for (let first = 0; first < wallsEnd; first += WALL) {
    path.dx = walls[first];
    path.dy = walls[first + 1];
    follow(a, obstacles);
    // Towards the corner where two walls meet.
    for (let second = 0; second < first; second += WALL) {
      const sign = Math.sign(walls[first] * walls[second + 1] - walls[first + 1] * walls[second]);
      path.dx =
        sign * (walls[first + 2] * walls[second + 1] - walls[second + 2] * walls[first + 1]);
      path.dy = sign * (walls[second + 2] * walls[first] - walls[first + 2] * walls[second]);
      follow(a, obstacles);
    }
  }
  for (let at = 0; at < COMPASS.length; at += 2) {
    path.dx = COMPASS[at];
    path.dy = COMPASS[at + 1];
    follow(a, obstacles);
  }
  probe.normalX = best.dx;
  probe.normalY = best.dy;
  probe.depth = best.distance - path.padding;
  // In a corner, the padding alone takes a few times its own size to get out of.
  return probe.depth > 8 * path.padding;
}

/** Walks along the path's direction from piece to piece, unless that gets longer than the best. */
function follow(a: Body, obstacles: readonly Body[]): void {
  const length = Math.sqrt(path.dx * path.dx + path.dy * path.dy);
  // No way out of all the pieces is shorter than the way out of the deepest.
  if (length === 0 || best.distance <= best.least + TOUCH) return;
  path.dx /= length;
  path.dy /= length;
  path.start = 0;
  for (let index = 0, clear = 0; clear < obstacles.length; ) {
    obstacle = obstacles[index];
    if (somePiece(a, obstacle, stepThrough)) {
      if (!(path.start < best.distance - TOUCH)) return;
      clear = 0;
    } else {
      clear++;
      index = (index + 1) % obstacles.length;
    }
  }
  best.dx = path.dx;
  best.dy = path.dy;
  best.distance = path.start;
}

function stepThrough(hull: Float64Array, end: number): boolean {
  if (!penetrate(hull, end)) return false;
  const { depth } = probe;
  if (wallsEnd < walls.length) addWall();
  probe.skin = 0;
  const through = clip(hull, end) ? probe.exit : 0;
  // The last term keeps the walk going where the others are lost in rounding.
  path.start += Math.max(through, depth, path.start * 1e-15);
  return true;
}

function noteWall(hull: Float64Array, end: number): boolean {
  if (penetrate(hull, end)) {
    best.least = Math.max(best.least, probe.depth);
    addWall();
  }
  return false;
}

/** Keeps the probe's wall, in place of a shallower one if it is parallel or there is no room. */
function addWall(): void {
  turnNormal(obstacle);
  const { normalX, normalY } = probe;
  const depth = probe.depth + path.start * (path.dx * normalX + path.dy * normalY);
  let place = wallsEnd < walls.length ? wallsEnd : 0;
  for (let at = 0; at < wallsEnd; at += WALL) {
    if (walls[at] * normalX + walls[at + 1] * normalY > 1 - 1e-9) {
      place = at;
      break;
    }
    if (place < wallsEnd && walls[at + 2] < walls[place + 2]) place = at;
  }
  if (place === wallsEnd) wallsEnd += WALL;
  else if (walls[place + 2] >= depth) return;
  walls[place] = normalX;
  walls[place + 1] = normalY;
  walls[place + 2] = depth;
}
