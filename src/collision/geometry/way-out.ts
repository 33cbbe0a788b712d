// The way out of a union of convex pieces. The shortest way out of one piece may lead into the
// next, as at the seam between two tiles, so likely directions are each followed until `a` is
// clear of all, and the shortest is kept.

import { type Body, UNSET } from "./body.ts";
import { clip, penetrate } from "./hull-probes.ts";
import { leapThroughPieces, skipThroughPieces } from "./long-walk.ts";
import { NODE_X, NODE_Y } from "./parts.ts";
import { paddingOf, somePiece, turnNormalToWorld } from "./pieces.ts";
import { path, probe, standStill, wayOut } from "./scratch.ts";
import { TOUCH } from "./tolerances.ts";

// A face is the nearest side of a piece: its outward normal, and how deep behind it `a` starts.
const FACE_X = 0;
const FACE_Y = 1;
const FACE_DEPTH = 2;
const FACE_STRIDE = 3;
/** Every two faces give a direction to follow, so their number is kept small. */
const MOST_FACES = 6;
/** Unit normals whose dot product is at least this are the same. */
const SAME_DIRECTION = 1 - 9e-10;
/** In a corner, the padding alone takes up to about this many times its size to get out of. */
const PADDINGS_IN_A_CORNER = 8;
/** A share of the distance walked that still changes it when added. */
const LEAST_PROGRESS = 1e-15;

/** Most walks are over in fewer steps than this. */
const STEPS_BEFORE_LEAPS = 16;
/** A skip sweeps every part in its way, which was measured to pay after about this many steps. */
const STEPS_BEFORE_A_SKIP = 48;
/** Two polygons of more parts than this are detailed: a step among them costs as much as a skip. */
const MANY_PARTS = 64;
const STEPS_BEFORE_A_SKIP_IF_DETAILED = 2;
/** While no way out is known, a skip looks this many times as far as the walk has come. */
const LOOK_AHEAD = 16;

/** Two large polygons can overlap in millions of pieces, so the deepest is looked for among these. */
const MOST_PIECES_AT_START = 256;

/** How one `findWayOut` is getting on. */
const walk = { piecesAtStart: 0, lastStart: UNSET };
/** The faces of the first few pieces that one `findWayOut` meets. */
const faces = { items: /* @__PURE__ */ new Float64Array(MOST_FACES * FACE_STRIDE), end: 0 };

/**
 * Whether `a` overlaps any of the obstacles. If so, the normal and depth in `probe` are the way out
 * of them all. Overwrites `path`, and `wayOut` in either case.
 */
export function findWayOut(a: Body, obstacles: readonly Body[]): boolean {
  standStill();
  faces.end = 0;
  walk.piecesAtStart = 0;
  wayOut.deepest = 0;
  wayOut.length = 0;
  for (const obstacle of obstacles) path.padding = Math.max(path.padding, paddingOf(a, obstacle));
  for (const obstacle of obstacles) {
    const areBothLarge = a.parts.rim !== undefined && obstacle.parts.rim !== undefined;
    somePiece(a, obstacle, areBothLarge ? noteFirstFaces : noteEveryFace);
  }
  if (faces.end === 0) return false;

  wayOut.length = Infinity;
  for (const obstacle of obstacles) {
    if (!areBothDetailed(a, obstacle)) continue;
    // Their first faces say little, and a fair way out cuts every later walk short.
    aimAwayFrom(obstacle, a);
    followPath(a, obstacles);
  }
  // Following one face may find more, which then get their turn.
  for (let face = 0; face < faces.end; face += FACE_STRIDE) {
    path.dx = faces.items[face + FACE_X];
    path.dy = faces.items[face + FACE_Y];
    followPath(a, obstacles);
    for (let other = 0; other < face; other += FACE_STRIDE) {
      aimAtCorner(face, other);
      followPath(a, obstacles);
    }
  }
  // The axes and the diagonals.
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) {
      path.dx = dx;
      path.dy = dy;
      followPath(a, obstacles);
    }
  }
  probe.normalX = wayOut.dx;
  probe.normalY = wayOut.dy;
  probe.depth = wayOut.length - path.padding;
  return probe.depth > PADDINGS_IN_A_CORNER * path.padding;
}

function areBothDetailed(a: Body, b: Body): boolean {
  return a.parts.hulls.length > MANY_PARTS && b.parts.hulls.length > MANY_PARTS;
}

/** Points `path` from the middle of one body to that of another. */
function aimAwayFrom(from: Body, to: Body): void {
  const { nodes: fromNodes } = from.parts;
  const { nodes: toNodes } = to.parts;
  path.dx = to.x + toNodes[NODE_X] * to.cos - toNodes[NODE_Y] * to.sin;
  path.dy = to.y + toNodes[NODE_X] * to.sin + toNodes[NODE_Y] * to.cos;
  path.dx -= from.x + fromNodes[NODE_X] * from.cos - fromNodes[NODE_Y] * from.sin;
  path.dy -= from.y + fromNodes[NODE_X] * from.sin + fromNodes[NODE_Y] * from.cos;
}

/** Points `path` at where the lines of two faces cross, by Cramer's rule. Its length is left as is. */
function aimAtCorner(one: number, other: number): void {
  const { items } = faces;
  const oneX = items[one + FACE_X];
  const oneY = items[one + FACE_Y];
  const oneDepth = items[one + FACE_DEPTH];
  const otherX = items[other + FACE_X];
  const otherY = items[other + FACE_Y];
  const otherDepth = items[other + FACE_DEPTH];
  // Multiplying gives the same direction as dividing would, and none for parallel faces.
  const determinant = oneX * otherY - oneY * otherX;
  path.dx = determinant * (oneDepth * otherY - otherDepth * oneY);
  path.dy = determinant * (otherDepth * oneX - oneDepth * otherX);
}

/**
 * Walks from piece to piece in the direction of `path`, which may have any length. If `a` gets clear
 * sooner than by `wayOut`, this becomes `wayOut`.
 */
function followPath(a: Body, obstacles: readonly Body[]): void {
  const length = Math.sqrt(path.dx * path.dx + path.dy * path.dy);
  const isUnbeatable = wayOut.length <= wayOut.deepest + TOUCH;
  if (length === 0 || isUnbeatable) return;
  path.dx /= length;
  path.dy /= length;
  path.start = 0;
  let clearInARow = 0;
  let steps = 0;
  for (let index = 0; clearInARow < obstacles.length; index++) {
    walk.lastStart = path.start;
    const obstacle = obstacles[index % obstacles.length];
    if (somePiece(a, obstacle, stepThroughPiece)) {
      steps++;
      if (areBothDetailed(a, obstacle)) {
        if (steps % STEPS_BEFORE_A_SKIP_IF_DETAILED === 0) skipAhead(a, obstacles);
      } else {
        if (steps === STEPS_BEFORE_LEAPS) leapThroughPieces(a, obstacle);
        if (steps % STEPS_BEFORE_A_SKIP === 0) skipAhead(a, obstacles);
      }
      if (!(path.start < wayOut.length - TOUCH)) return;
      clearInARow = 0;
    } else {
      clearInARow++;
    }
  }
  wayOut.dx = path.dx;
  wayOut.dy = path.dy;
  wayOut.length = path.start;
}

/** Takes the last step again as a skip, and keeps whichever of the two goes farther. */
function skipAhead(a: Body, obstacles: readonly Body[]): void {
  const stepped = path.start;
  path.start = walk.lastStart;
  path.length = Math.min(wayOut.length - path.start, stepped * LOOK_AHEAD);
  skipThroughPieces(a, obstacles);
  path.start = Math.max(path.start, stepped);
  path.length = 0;
}

function noteEveryFace(hull: Float64Array, end: number, obstacle: Body): boolean {
  noteFace(hull, end, obstacle);
  return false;
}

/** Notes the faces of the pieces that `a` starts inside, until there have been very many. */
function noteFirstFaces(hull: Float64Array, end: number, obstacle: Body): boolean {
  noteFace(hull, end, obstacle);
  if (probe.depth > probe.touch) walk.piecesAtStart++;
  return walk.piecesAtStart >= MOST_PIECES_AT_START;
}

/** If the path starts inside the piece, moves its start to the far side and ends the search. */
function stepThroughPiece(hull: Float64Array, end: number, obstacle: Body): boolean {
  noteFace(hull, end, obstacle);
  if (probe.depth <= probe.touch) return false;
  probe.skin = 0;
  const exit = clip(hull, end) ? probe.exit : 0;
  // The other two keep the walk going where the exit is lost in rounding.
  path.start += Math.max(exit, probe.depth, path.start * LEAST_PROGRESS);
  return true;
}

/**
 * If the path starts inside the piece, keeps its nearest face, in place of a shallower one that is
 * parallel. Leaves the depth in `probe`.
 */
function noteFace(hull: Float64Array, end: number, obstacle: Body): void {
  probe.depth = 0;
  if (!penetrate(hull, end)) return;
  turnNormalToWorld(obstacle);
  const { items } = faces;
  const { normalX, normalY } = probe;
  const depth = probe.depth + path.start * (path.dx * normalX + path.dy * normalY);
  let at = 0;
  for (; at < faces.end; at += FACE_STRIDE) {
    if (items[at + FACE_X] * normalX + items[at + FACE_Y] * normalY >= SAME_DIRECTION) break;
  }
  const hasNoRoom = at === items.length;
  const isDeepest = path.start === 0 && depth > wayOut.deepest;
  if (isDeepest) {
    wayOut.deepest = depth;
    if (hasNoRoom) at = 0;
  } else if (hasNoRoom || (at < faces.end && items[at + FACE_DEPTH] >= depth)) {
    return;
  }
  if (at === faces.end) faces.end += FACE_STRIDE;
  items[at + FACE_X] = normalX;
  items[at + FACE_Y] = normalY;
  items[at + FACE_DEPTH] = depth;
}
