// Every question about two shapes becomes one about a point and a hull: `a` meets `b` where its
// origin is in the Minkowski difference `b - a`. For shapes of several parts, that difference is
// a union of convex pieces, one for each pair of parts. All of it happens in the frame of `b`.
import { CORNER, LINK, NODE, REACH_X, REACH_Y, X, Y } from "../search/layout.ts";
import type { Body } from "./body.ts";
import { probe, writeBox, writeDifference } from "./hull.ts";
import type { Parts } from "./parts.ts";
import { NEAR, THIN } from "./tolerances.ts";

/** The way that `a` goes, in the world's frame. Pieces that are off it are not visited. */
interface Path {
  /** A unit direction. */
  dx: number;
  dy: number;
  /** How far along it `a` starts, and how much farther it goes. Both are finite. */
  start: number;
  length: number;
  /** By how much `a` is grown. */
  padding: number;
}

export const path: Path = { dx: 0.5, dy: 0.5, start: 0.5, length: 0.5, padding: 0.5 };

/** Looks at one piece through `probe`, and returns true to end the search. */
export type Visitor = (hull: Float64Array, end: number) => boolean;

/** How `a` is turned in the frame of `b`. */
const turn = { cos: 0.5, sin: 0.5 };
/** The box around the current node of `a`. */
const moving = new Float64Array(NODE);
const boxA = new Float64Array(4 * CORNER);
const boxB = new Float64Array(4 * CORNER);
/** The hull of a circle, before it is grown. */
const point = /* @__PURE__ */ writeBox(new Float64Array(4 * CORNER), moving, 0);
let turned = boxA;
let difference = boxA;

/** The padding that keeps either body, if it has no area, out of the seams of the other. */
export function paddingOf(a: Body, b: Body): number {
  return a.isThin || (b.isThin && !a.parts.isConvex) ? THIN : 0;
}

/** Visits the pieces of `b - a` that lie on `path`, until the visitor returns true. */
export function somePiece(a: Body, b: Body, visit: Visitor): boolean {
  const { cos, sin, parts } = b;
  const x = a.x - b.x + path.dx * path.start;
  const y = a.y - b.y + path.dy * path.start;
  probe.x = x * cos + y * sin;
  probe.y = y * cos - x * sin;
  probe.dx = path.dx * cos + path.dy * sin;
  probe.dy = path.dy * cos - path.dx * sin;
  probe.radius = a.radius + b.radius + path.padding;
  if (a.isRound && parts.isConvex) {
    const hull = b.isRound ? point : (parts.hull ?? writeBox(boxB, parts.nodes, 0));
    return visit(hull, hull.length);
  }
  turn.cos = a.cos * cos + a.sin * sin;
  turn.sin = a.sin * cos - a.cos * sin;
  if (a.parts.isConvex && parts.isConvex) {
    return visitDifference(
      a.parts.hull ?? writeBox(boxA, a.parts.nodes, 0),
      parts.hull ?? writeBox(boxB, parts.nodes, 0),
      visit,
    );
  }

  const { nodes, hulls } = a.parts;
  for (let at = 0; at < nodes.length; at += NODE) {
    const { cos, sin } = turn;
    moving[X] = nodes[at + X] * cos - nodes[at + Y] * sin;
    moving[Y] = nodes[at + X] * sin + nodes[at + Y] * cos;
    moving[REACH_X] = nodes[at + REACH_X] * Math.abs(cos) + nodes[at + REACH_Y] * Math.abs(sin);
    moving[REACH_Y] = nodes[at + REACH_X] * Math.abs(sin) + nodes[at + REACH_Y] * Math.abs(cos);
    const link = nodes[at + LINK] | 0;
    if (!reaches(parts.nodes, 0)) {
      if (link > 0) at = link - NODE;
    } else if (
      link < 0 &&
      somePart(hulls.length > 0 ? hulls[~link] : writeBox(boxA, nodes, at), parts, visit)
    ) {
      return true;
    }
  }
  return false;
}

/** Turns the normal that a visitor found from the frame of `b` into the world's. */
export function turnNormal({ cos, sin }: Body): void {
  const { normalX, normalY } = probe;
  // Adding 0 turns -0 into 0.
  probe.normalX = normalX * cos - normalY * sin + 0;
  probe.normalY = normalX * sin + normalY * cos + 0;
}

function somePart(hullA: Float64Array, { nodes, hulls }: Parts, visit: Visitor): boolean {
  for (let at = 0; at < nodes.length; at += NODE) {
    const link = nodes[at + LINK] | 0;
    if (!reaches(nodes, at)) {
      if (link > 0) at = link - NODE;
    } else if (
      link < 0 &&
      visitDifference(hullA, hulls.length > 0 ? hulls[~link] : writeBox(boxB, nodes, at), visit)
    ) {
      return true;
    }
  }
  return false;
}

/** Whether the moving box, swept along the path, comes near a node of `b`. */
function reaches(nodes: Float64Array, at: number): boolean {
  const { dx, dy } = probe;
  const x = nodes[at + X] - moving[X] - probe.x;
  const y = nodes[at + Y] - moving[Y] - probe.y;
  const width = nodes[at + REACH_X] + moving[REACH_X] + probe.radius + NEAR;
  const height = nodes[at + REACH_Y] + moving[REACH_Y] + probe.radius + NEAR;
  return (
    y - height <= Math.max(dy * path.length, 0) &&
    y + height >= Math.min(dy * path.length, 0) &&
    x - width <= Math.max(dx * path.length, 0) &&
    x + width >= Math.min(dx * path.length, 0) &&
    Math.abs(x * dy - y * dx) <= width * Math.abs(dy) + height * Math.abs(dx)
  );
}

function visitDifference(a: Float64Array, b: Float64Array, visit: Visitor): boolean {
  const { cos, sin } = turn;
  const end = a.length + b.length;
  if (end > difference.length) {
    turned = new Float64Array(end);
    difference = new Float64Array(end);
  }
  const isTurned = cos !== 1 || sin !== 0;
  for (let at = 0; isTurned && at < a.length; at += 2) {
    turned[at + X] = a[at + X] * cos - a[at + Y] * sin;
    turned[at + Y] = a[at + X] * sin + a[at + Y] * cos;
  }
  writeDifference(difference, b, isTurned ? turned : a, a.length);
  return visit(difference, end);
}
