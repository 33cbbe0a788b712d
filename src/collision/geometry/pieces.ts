// Every question about two shapes becomes one about a point and a hull: `a` meets `b` where its
// origin is in the Minkowski difference `b - a`. For shapes of several parts, that difference is
// a union of convex pieces, one for each pair of parts. All of it happens in the frame of `b`.

import { type Body, UNSET } from "./body.ts";
import { writeDifference } from "./hull.ts";
import {
  BOX_HULL_LENGTH,
  NODE_HALF_HEIGHT,
  NODE_HALF_WIDTH,
  NODE_LINK,
  NODE_STRIDE,
  NODE_X,
  NODE_Y,
  type Parts,
  writeBoxHull,
} from "./parts.ts";
import { path, probe } from "./scratch.ts";
import { NEAR, ROUNDING, THIN, TOUCH } from "./tolerances.ts";

/** Looks at the piece `hull[0..end)` through `probe`, and returns true to end the search. */
export type Visitor = (hull: Float64Array, end: number, b: Body) => boolean;

/** A padding must outlast the skin that a cast takes off it, wherever the bodies are. */
const TOUCHES_IN_A_PADDING = 4;

// Working memory for the length of one `somePiece`.
/** How `a` is turned in the frame of `b`. */
const turn = { cos: UNSET, sin: UNSET };
/** The upright box, in the frame of `b`, around the node of `a` that is being looked at. */
const nodeOfA = { x: UNSET, y: UNSET, halfWidth: UNSET, halfHeight: UNSET };
const boxHullA = /* @__PURE__ */ new Float64Array(BOX_HULL_LENGTH);
const boxHullB = /* @__PURE__ */ new Float64Array(BOX_HULL_LENGTH);
/** Both grow to the largest piece so far. */
const buffers = {
  turnedA: /* @__PURE__ */ new Float64Array(0),
  difference: /* @__PURE__ */ new Float64Array(0),
};

/** The hull of a circle, before it is grown. */
const POINT_HULL = /* @__PURE__ */ writeBoxHull(
  /* @__PURE__ */ new Float64Array(BOX_HULL_LENGTH),
  /* @__PURE__ */ new Float64Array(NODE_STRIDE),
  0,
);

/** The padding that keeps either body, if it has no area, out of the seams of the other. */
export function paddingOf(a: Body, b: Body): number {
  const needsPadding = a.isThin || (b.isThin && !a.parts.isConvex);
  return needsPadding ? Math.max(THIN, TOUCHES_IN_A_PADDING * touchOf(a, b)) : 0;
}

/** The depth up to which two bodies count as touching. `cull` reckons it the same way. */
function touchOf(a: Body, b: Body): number {
  return TOUCH + (Math.abs(a.x) + Math.abs(a.y) + (Math.abs(b.x) + Math.abs(b.y))) * ROUNDING;
}

/**
 * Visits the pieces of `b - a` that lie on `path`, until the visitor returns true. Overwrites the
 * question in `probe`, but for its skin. A visitor may shorten the path.
 */
export function somePiece(a: Body, b: Body, visit: Visitor): boolean {
  const { cos, sin, parts } = b;
  aimProbe(a, b);
  probe.touch = touchOf(a, b);
  if (a.isRound && parts.isConvex) {
    // Less a point, a hull is itself.
    const hull = b.isRound ? POINT_HULL : onlyHullOf(parts, boxHullB);
    return visit(hull, hull.length, b);
  }
  turn.cos = a.cos * cos + a.sin * sin;
  turn.sin = a.sin * cos - a.cos * sin;
  if (a.parts.isConvex && parts.isConvex) {
    return visitPiece(onlyHullOf(a.parts, boxHullA), onlyHullOf(parts, boxHullB), b, visit);
  }
  return somePartOfA(a.parts, b, visit);
}

/** Puts the line of `path` into `probe`, in the frame of `b`, with the radius of the pieces. */
export function aimProbe(a: Body, b: Body): void {
  const { cos, sin } = b;
  const x = a.x - b.x + path.dx * path.start;
  const y = a.y - b.y + path.dy * path.start;
  probe.x = x * cos + y * sin;
  probe.y = y * cos - x * sin;
  probe.dx = path.dx * cos + path.dy * sin;
  probe.dy = path.dy * cos - path.dx * sin;
  probe.radius = a.radius + b.radius + path.padding;
}

/** Turns the normal in `probe` from the frame of a body into the world's. */
export function turnNormalToWorld({ cos, sin }: Body): void {
  const { normalX, normalY } = probe;
  // Adding 0 turns -0 into 0.
  probe.normalX = normalX * cos - normalY * sin + 0;
  probe.normalY = normalX * sin + normalY * cos + 0;
}

function onlyHullOf(parts: Parts, boxHull: Float64Array): Float64Array {
  return parts.hull ?? writeBoxHull(boxHull, parts.nodes, 0);
}

/** Walks the tree of `a`, and for each of its parts that comes near `b`, the tree of `b`. */
function somePartOfA({ nodes, hulls }: Parts, b: Body, visit: Visitor): boolean {
  const { cos, sin } = turn;
  for (let at = 0; at < nodes.length; ) {
    const halfWidth = nodes[at + NODE_HALF_WIDTH];
    const halfHeight = nodes[at + NODE_HALF_HEIGHT];
    nodeOfA.x = nodes[at + NODE_X] * cos - nodes[at + NODE_Y] * sin;
    nodeOfA.y = nodes[at + NODE_X] * sin + nodes[at + NODE_Y] * cos;
    nodeOfA.halfWidth = halfWidth * Math.abs(cos) + halfHeight * Math.abs(sin);
    nodeOfA.halfHeight = halfWidth * Math.abs(sin) + halfHeight * Math.abs(cos);
    const link = nodes[at + NODE_LINK] | 0;
    const isLeaf = link < 0;
    const isNear = comesNear(b.parts.nodes, 0);
    if (isNear && isLeaf) {
      const hull = hulls.length > 0 ? hulls[~link] : writeBoxHull(boxHullA, nodes, at);
      if (somePartOfB(hull, b, visit)) return true;
    }
    at = isNear || isLeaf ? at + NODE_STRIDE : link;
  }
  return false;
}

function somePartOfB(hullA: Float64Array, b: Body, visit: Visitor): boolean {
  const { nodes, hulls } = b.parts;
  for (let at = 0; at < nodes.length; ) {
    const link = nodes[at + NODE_LINK] | 0;
    const isLeaf = link < 0;
    const isNear = comesNear(nodes, at);
    if (isNear && isLeaf) {
      const hullB = hulls.length > 0 ? hulls[~link] : writeBoxHull(boxHullB, nodes, at);
      if (visitPiece(hullA, hullB, b, visit)) return true;
    }
    at = isNear || isLeaf ? at + NODE_STRIDE : link;
  }
  return false;
}

/** Whether `nodeOfA`, swept along the path, comes near a node of `b`. */
function comesNear(nodes: Float64Array, at: number): boolean {
  const { dx, dy, radius } = probe;
  const x = nodes[at + NODE_X] - nodeOfA.x - probe.x;
  const y = nodes[at + NODE_Y] - nodeOfA.y - probe.y;
  const halfWidth = nodes[at + NODE_HALF_WIDTH] + nodeOfA.halfWidth + radius + NEAR;
  const halfHeight = nodes[at + NODE_HALF_HEIGHT] + nodeOfA.halfHeight + radius + NEAR;
  // The axes that can part a segment from a box: y, x, and the one across the segment.
  return (
    y - halfHeight <= Math.max(dy * path.length, 0) &&
    y + halfHeight >= Math.min(dy * path.length, 0) &&
    x - halfWidth <= Math.max(dx * path.length, 0) &&
    x + halfWidth >= Math.min(dx * path.length, 0) &&
    Math.abs(x * dy - y * dx) <= halfWidth * Math.abs(dy) + halfHeight * Math.abs(dx)
  );
}

function visitPiece(hullA: Float64Array, hullB: Float64Array, b: Body, visit: Visitor): boolean {
  const end = hullA.length + hullB.length;
  if (end > buffers.difference.length) {
    buffers.turnedA = new Float64Array(end);
    buffers.difference = new Float64Array(end);
  }
  const { difference } = buffers;
  const isTurned = turn.cos !== 1 || turn.sin !== 0;
  writeDifference(difference, hullB, isTurned ? turnHull(hullA) : hullA, hullA.length);
  return visit(difference, end, b);
}

/** A hull is pairs of an x and a y, whether places or normals, and all turn alike. */
function turnHull(hull: Float64Array): Float64Array {
  const { cos, sin } = turn;
  const { turnedA } = buffers;
  for (let at = 0; at < hull.length; at += 2) {
    const x = hull[at];
    const y = hull[at + 1];
    turnedA[at] = x * cos - y * sin;
    turnedA[at + 1] = x * sin + y * cos;
  }
  return turnedA;
}
