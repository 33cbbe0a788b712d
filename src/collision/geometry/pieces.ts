// Every question about two shapes becomes one about a point and a hull: `a` meets `b` where its
// origin is in the Minkowski difference `b - a`. For shapes of several parts, that difference is
// a union of convex pieces, one for each pair of parts. All of it happens in the frame of `b`.
import type { Body } from "./body.ts";
import { HullBuffer, probe } from "./hull.ts";
import { Node, type Parts } from "./parts.ts";
import { Rotation } from "./rotation.ts";

const { X, Y, HALF_WIDTH, HALF_HEIGHT, LINK, SIZE } = Node;

/** The way that `a` goes, in the world's frame. Pieces that are off it are not visited. */
class Path {
  /** A unit direction. */
  dx = 0.5;
  dy = 0.5;
  /** How far along it `a` starts, and how much farther it goes. Both are finite. */
  start = 0.5;
  length = 0.5;
  /** By how much `a` is grown. */
  padding = 0.5;

  stay(): void {
    this.start = this.length = this.padding = 0;
  }
}

export const path: Path = new Path();

/** The padding that keeps a shape without area out of seams, in pixels. */
export const THIN_PADDING: number = 1 / (1 << 24);

/** Looks at one piece through `probe`, and returns true to end the search. */
export type Visitor = (hull: Float64Array, end: number) => boolean;

const turn = new Rotation();
const ofA = new HullBuffer();
const ofB = new HullBuffer();
const difference = new HullBuffer();
/** The box around the current node of `a`, measured from its origin. */
const moving = new Float64Array(SIZE);
const boxDifference = new Float64Array(SIZE);

/** Visits the pieces of `b - a` that lie on `path`, until the visitor returns true. */
export function somePiece(a: Body, b: Body, visit: Visitor): boolean {
  const { cos, sin } = b;
  const x = a.x - b.x + path.dx * path.start;
  const y = a.y - b.y + path.dy * path.start;
  probe.x = x * cos + y * sin;
  probe.y = y * cos - x * sin;
  probe.dx = path.dx * cos + path.dy * sin;
  probe.dy = path.dy * cos - path.dx * sin;
  probe.radius = a.radius + b.radius + path.padding;
  turn.cos = a.isRound ? 1 : a.cos * cos + a.sin * sin;
  turn.sin = a.isRound ? 0 : a.sin * cos - a.cos * sin;
  if (a.parts.isConvex && b.parts.isConvex) return visitPiece(a, 0, b.parts, 0, visit);

  const { nodes } = a.parts;
  for (let at = 0; at < nodes.length && b.parts.nodes.length > 0; at += SIZE) {
    setMoving(nodes, at);
    const link = nodes[at + LINK] | 0;
    if (link < 0) {
      if (somePartOf(b.parts, a, at, visit)) return true;
    } else if (!reaches(b.parts.nodes, 0)) {
      at = link - SIZE;
    }
  }
  return false;
}

/** Turns the normal that a visitor found from the frame of `b` into the world's. */
export function turnNormal(b: Body): void {
  const { normalX, normalY } = probe;
  probe.normalX = normalX * b.cos - normalY * b.sin;
  probe.normalY = normalX * b.sin + normalY * b.cos;
}

function somePartOf(b: Parts, a: Body, atA: number, visit: Visitor): boolean {
  const { nodes } = b;
  for (let at = 0; at < nodes.length; at += SIZE) {
    const link = nodes[at + LINK] | 0;
    if (reaches(nodes, at)) {
      if (link < 0 && visitPiece(a, atA, b, at, visit)) return true;
    } else if (link >= 0) {
      at = link - SIZE;
    }
  }
  return false;
}

function setMoving(nodes: Float64Array, at: number): void {
  const { cos, sin } = turn;
  const halfWidth = nodes[at + HALF_WIDTH];
  const halfHeight = nodes[at + HALF_HEIGHT];
  moving[X] = nodes[at + X] * cos - nodes[at + Y] * sin;
  moving[Y] = nodes[at + X] * sin + nodes[at + Y] * cos;
  moving[HALF_WIDTH] = halfWidth * Math.abs(cos) + halfHeight * Math.abs(sin);
  moving[HALF_HEIGHT] = halfWidth * Math.abs(sin) + halfHeight * Math.abs(cos);
}

/** Whether the moving box, swept along the path, comes near a node of `b`. */
function reaches(nodes: Float64Array, at: number): boolean {
  const { dx, dy } = probe;
  const x = nodes[at + X] - moving[X] - probe.x;
  const y = nodes[at + Y] - moving[Y] - probe.y;
  const width = nodes[at + HALF_WIDTH] + moving[HALF_WIDTH] + probe.radius + 1e-6;
  const height = nodes[at + HALF_HEIGHT] + moving[HALF_HEIGHT] + probe.radius + 1e-6;
  return (
    y - height <= (dy > 0 ? dy * path.length : 0) &&
    y + height >= (dy < 0 ? dy * path.length : 0) &&
    x - width <= (dx > 0 ? dx * path.length : 0) &&
    x + width >= (dx < 0 ? dx * path.length : 0) &&
    Math.abs(x * dy - y * dx) <= width * Math.abs(dy) + height * Math.abs(dx)
  );
}

function visitPiece(a: Body, atA: number, b: Parts, atB: number, visit: Visitor): boolean {
  let hullB = hullOf(b, atB);
  if (hullB && a.isRound) return visit(hullB, hullB.length);

  let hullA = hullOf(a.parts, atA);
  if (!hullA && !hullB && turn.sin === 0) {
    setMoving(a.parts.nodes, atA);
    boxDifference[X] = b.nodes[atB + X] - moving[X];
    boxDifference[Y] = b.nodes[atB + Y] - moving[Y];
    boxDifference[HALF_WIDTH] = b.nodes[atB + HALF_WIDTH] + moving[HALF_WIDTH];
    boxDifference[HALF_HEIGHT] = b.nodes[atB + HALF_HEIGHT] + moving[HALF_HEIGHT];
    difference.setBox(boxDifference, 0);
    return visit(difference.corners, difference.end);
  }

  if (!hullA) ofA.setBox(a.parts.nodes, atA);
  if (!hullB) ofB.setBox(b.nodes, atB);
  const endA = hullA ? hullA.length : ofA.end;
  const endB = hullB ? hullB.length : ofB.end;
  hullA ??= ofA.corners;
  hullB ??= ofB.corners;
  if (turn.sin !== 0 || turn.cos < 0) {
    ofA.setTurned(hullA, endA, turn);
    hullA = ofA.corners;
  }
  difference.setDifference(hullB, endB, hullA, endA);
  return visit(difference.corners, difference.end);
}

/** The hull of a leaf, unless the leaf is a box. */
function hullOf(parts: Parts, at: number): Float64Array | undefined {
  if (parts.isConvex) return parts.hull;
  return parts.hulls.length > 0 ? parts.hulls[~parts.nodes[at + LINK]] : undefined;
}
