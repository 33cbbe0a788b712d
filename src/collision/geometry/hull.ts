// A hull is a convex outline, clockwise on screen, packed as corners. Points and segments are flat
// boxes, with edges of no length, so that every hull is closed in by the lines of its edges.

import type { Point } from "../../core/geometry.ts";
import type * as layout from "../search/layout.ts";
import type * as tolerances from "./tolerances.ts";

const X: typeof layout.X = 0;
const Y: typeof layout.Y = 1;
const NORMAL_X: typeof layout.NORMAL_X = 2;
const NORMAL_Y: typeof layout.NORMAL_Y = 3;
const CORNER: typeof layout.CORNER = 4;
const REACH_X: typeof layout.REACH_X = 2;
const REACH_Y: typeof layout.REACH_Y = 3;
const TOUCH: typeof tolerances.TOUCH = 9e-10;

/**
 * A question for a hull, and the answer. Doubles are passed in fields here and elsewhere, because
 * V8 boxes the arguments and results of every call that it does not inline.
 */
interface Probe {
  /** Points out of the hull. */
  normalX: number;
  normalY: number;
  depth: number;
  /** Where the line enters the hull, and how far the point is from there along the normal. */
  distance: number;
  gap: number;
  /** Where it enters and leaves the shrunken hull. */
  enter: number;
  exit: number;
  x: number;
  y: number;
  /** A unit direction, for `clip`. */
  dx: number;
  dy: number;
  /** By how much the hull is grown, with round corners. */
  radius: number;
  /** By how much `clip` shrinks it again, so that grazing is not hitting. */
  skin: number;
}

// Fractions make V8 keep these fields as doubles from the start.
export const probe: Probe = {
  normalX: 0.5,
  normalY: 0.5,
  depth: 0.5,
  distance: 0.5,
  gap: 0.5,
  enter: 0.5,
  exit: 0.5,
  x: 0.5,
  y: 0.5,
  dx: 0.5,
  dy: 0.5,
  radius: 0.5,
  skin: 0.5,
};

/** Packs corners that are convex, clockwise and distinct, or the two ends of a segment. */
export function packHull(points: readonly Point[]): Float64Array {
  const flat = points.length < 3;
  const packed = points.flatMap(({ x, y }, index) => {
    const next = points[(index + 1) % points.length];
    const length = Math.sqrt((next.x - x) * (next.x - x) + (next.y - y) * (next.y - y));
    const alongX = length ? (next.x - x) / length : 1 - 2 * index;
    const alongY = length ? (next.y - y) / length : 0;
    const edge = [x, y, alongY, -alongX];
    return flat ? [...edge, next.x, next.y, alongX, alongY] : edge;
  });
  return new Float64Array(packed);
}

/** Writes the hull of the box that `nodes` holds at `at`. */
export function writeBox(into: Float64Array, nodes: Float64Array, at: number): Float64Array {
  for (let corner = 0, x = 1, y = 0; corner < 4 * CORNER; corner += CORNER) {
    into[corner + X] = nodes[at + X] + (x + y) * nodes[at + REACH_X];
    into[corner + Y] = nodes[at + Y] + (y - x) * nodes[at + REACH_Y];
    into[corner + NORMAL_X] = x;
    into[corner + NORMAL_Y] = y;
    y = x;
    x = (0 - into[corner + NORMAL_Y]) | 0;
  }
  return into;
}

/**
 * Writes the Minkowski difference `b - a`: the places of `a`'s origin at which it meets `b`. Its
 * edges are those of both, merged by direction.
 */
export function writeDifference(
  into: Float64Array,
  b: Float64Array,
  a: Float64Array,
  endA: number,
): void {
  const endB = b.length;
  // Start `b` at its first edge that is not before the first edge of the negated `a`.
  let atA = 0;
  let atB = 0;
  for (let before = 0; atB < endB; atB += CORNER) {
    const turn = a[atA + NORMAL_Y] * b[atB + NORMAL_X] - a[atA + NORMAL_X] * b[atB + NORMAL_Y];
    if (before < 0 && turn >= 0) break;
    before = turn;
  }
  for (let at = 0, restA = endA; at < endA + endB; at += CORNER) {
    if (atA === endA) atA = 0;
    if (atB === endB) atB = 0;
    into[at + X] = b[atB + X] - a[atA + X];
    into[at + Y] = b[atB + Y] - a[atA + Y];
    const turn = a[atA + NORMAL_Y] * b[atB + NORMAL_X] - a[atA + NORMAL_X] * b[atB + NORMAL_Y];
    if (restA > 0 && (turn >= 0 || at + restA === endA + endB)) {
      into[at + NORMAL_X] = -a[atA + NORMAL_X];
      into[at + NORMAL_Y] = -a[atA + NORMAL_Y];
      atA += CORNER;
      restA -= CORNER;
    } else {
      into[at + NORMAL_X] = b[atB + NORMAL_X];
      into[at + NORMAL_Y] = b[atB + NORMAL_Y];
      atB += CORNER;
    }
  }
}

/** Whether the probe's point is inside the grown hull. If so, finds the shortest way out. */
export function penetrate(hull: Float64Array, end: number): boolean {
  const { x, y, radius } = probe;
  let distance = -Infinity;
  for (let at = 0; at < end; at += CORNER) {
    const normalX = hull[at + NORMAL_X];
    const normalY = hull[at + NORMAL_Y];
    const gap = (x - hull[at + X]) * normalX + (y - hull[at + Y]) * normalY;
    if (gap >= radius) return false;
    // Inside the hull the nearest line counts; outside, the nearest edge that faces the point.
    if (gap > TOUCH) {
      const next = at + CORNER === end ? 0 : at + CORNER;
      const fromStart = (y - hull[at + Y]) * normalX - (x - hull[at + X]) * normalY;
      const fromEnd = (y - hull[next + Y]) * normalX - (x - hull[next + X]) * normalY;
      const beyond = fromStart < 0 ? fromStart : Math.max(fromEnd, 0);
      const length = Math.sqrt(gap * gap + beyond * beyond);
      if (distance > TOUCH && length >= distance) continue;
      distance = length;
      probe.normalX = (gap * normalX - beyond * normalY) / length;
      probe.normalY = (gap * normalY + beyond * normalX) / length;
    } else if (gap > distance) {
      distance = gap;
      probe.normalX = normalX;
      probe.normalY = normalY;
    }
  }
  probe.depth = radius - distance;
  return probe.depth > TOUCH;
}

/** Whether the probe's endless line crosses the hull. If so, finds where, and the entry's normal. */
export function clip(hull: Float64Array, end: number): boolean {
  const { x, y, dx, dy, radius, skin } = probe;
  // A sharp hull is where the line is behind every edge. A grown one is the union of a circle at
  // each corner and each edge moved outwards.
  const isSharp = radius <= 2 * Math.abs(skin);
  let enter = isSharp ? -Infinity : Infinity;
  let exit = -enter;
  for (let at = 0; at < end; at += CORNER) {
    const normalX = hull[at + NORMAL_X];
    const normalY = hull[at + NORMAL_Y];
    const toX = hull[at + X] - x;
    const toY = hull[at + Y] - y;
    const approach = -(dx * normalX + dy * normalY);
    const gap = -(toX * normalX + toY * normalY) - radius;
    // An uneven skin breaks the tie when a diagonal move meets the corner of a seam exactly, so
    // that the face which both tiles share is always met first.
    const sunk = gap + (isSharp ? skin * (1 + 0.13 * normalX + 0.29 * normalY) : skin);
    const distance = sunk / approach;
    if (isSharp) {
      if (approach < 0 && distance < exit) exit = distance;
      if (approach === 0 && sunk > 0) return false;
      if (approach <= 0 || distance <= enter) continue;
    } else {
      const reach = radius - skin;
      const aside = toX * dy - toY * dx;
      // The circles lie a little deeper than the edges, so that an edge wins a tie between them.
      const round = reach - Math.abs(skin) / 2;
      if (Math.abs(aside) <= round) {
        const ahead = toX * dx + toY * dy;
        const chord = Math.sqrt(round * round - aside * aside);
        if (ahead + chord > exit) exit = ahead + chord;
        if (ahead - chord < enter) {
          enter = ahead - chord;
          const back = Math.sqrt(Math.max(radius * radius - aside * aside, 0));
          probe.normalX = (-back * dx - aside * dy) / radius;
          probe.normalY = (-back * dy + aside * dx) / radius;
          probe.distance = ahead - back;
          probe.gap = (probe.distance * back) / radius;
        }
      }
      const next = at + CORNER === end ? 0 : at + CORNER;
      const shift = reach * (normalX * dy - normalY * dx);
      const asideNext = (hull[next + X] - x) * dy - (hull[next + Y] - y) * dx;
      if ((aside + shift) * (asideNext + shift) > 0) continue;
      if (approach < 0 && distance > exit) exit = distance;
      if (approach <= 0 || distance > enter) continue;
    }
    enter = distance;
    probe.normalX = normalX;
    probe.normalY = normalY;
    probe.distance = gap / approach;
    probe.gap = gap;
  }
  probe.enter = enter;
  probe.exit = exit;
  return enter <= exit;
}
