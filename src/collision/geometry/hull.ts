// A hull is a convex outline, clockwise on screen, packed as corners. Points and segments are flat
// boxes, with edges of no length, so that every hull is closed in by the lines of its edges.

import type { Point } from "../../core/geometry.ts";

// A corner is its place, and the outward unit normal of the edge that starts there.
export const CORNER_X = 0;
export const CORNER_Y = 1;
export const NORMAL_X = 2;
export const NORMAL_Y = 3;
export const CORNER_STRIDE = 4;

/** Packs corners that are convex, clockwise and distinct, or the two ends of a segment. */
export function packHull(points: readonly Point[]): Float64Array {
  const isSegment = points.length === 2;
  const packed = points.flatMap(({ x, y }, index) => {
    const next = points[(index + 1) % points.length];
    const length = Math.sqrt((next.x - x) * (next.x - x) + (next.y - y) * (next.y - y));
    // A segment of no length is taken to run to the right and back.
    const fallbackX = index === 0 ? 1 : -1;
    const alongX = length > 0 ? (next.x - x) / length : fallbackX;
    const alongY = length > 0 ? (next.y - y) / length : 0;
    const edge = [x, y, alongY, -alongX];
    const cap = [next.x, next.y, alongX, alongY];
    return isSegment ? [...edge, ...cap] : edge;
  });
  return new Float64Array(packed);
}

/**
 * Writes the Minkowski difference `b - a`: the places of `a`'s origin at which it meets `b`. Its
 * edges are those of `b` and of the negated `a`, merged in the order of their directions.
 */
export function writeDifference(
  into: Float64Array,
  b: Float64Array,
  a: Float64Array,
  endA: number,
): void {
  const endB = b.length;
  const end = endA + endB;
  let atA = 0;
  let atB = 0;
  // `lead` is 0 or more where the edge of `a` comes no later than that of `b`. Start `b` at the
  // first edge for which that turns true.
  for (let lastLead = 0; atB < endB; atB += CORNER_STRIDE) {
    const lead = a[atA + NORMAL_Y] * b[atB + NORMAL_X] - a[atA + NORMAL_X] * b[atB + NORMAL_Y];
    if (lastLead < 0 && lead >= 0) break;
    lastLead = lead;
  }
  let restOfA = endA;
  for (let at = 0; at < end; at += CORNER_STRIDE) {
    if (atA === endA) atA = 0;
    if (atB === endB) atB = 0;
    into[at + CORNER_X] = b[atB + CORNER_X] - a[atA + CORNER_X];
    into[at + CORNER_Y] = b[atB + CORNER_Y] - a[atA + CORNER_Y];
    const lead = a[atA + NORMAL_Y] * b[atB + NORMAL_X] - a[atA + NORMAL_X] * b[atB + NORMAL_Y];
    const isOnlyALeft = at + restOfA === end;
    if (restOfA > 0 && (lead >= 0 || isOnlyALeft)) {
      into[at + NORMAL_X] = -a[atA + NORMAL_X];
      into[at + NORMAL_Y] = -a[atA + NORMAL_Y];
      atA += CORNER_STRIDE;
      restOfA -= CORNER_STRIDE;
    } else {
      into[at + NORMAL_X] = b[atB + NORMAL_X];
      into[at + NORMAL_Y] = b[atB + NORMAL_Y];
      atB += CORNER_STRIDE;
    }
  }
}
