// The geometry's work on hulls, operation for operation, so that every result has the same bits.
// A change to one of the functions of the same names in `geometry/` must be made here too.

import { CORNER_STRIDE, CORNER_X, NORMAL_X, NORMAL_Y } from "../../geometry/hull.ts";
import { TOUCH } from "../../geometry/tolerances.ts";
import { DOUBLE, VECTOR } from "./memory.ts";
import { swapped, turned, xOf, yOf } from "./vectors.ts";

// A corner in bytes: a vector for its place, and one for its normal.
const PLACE: u32 = CORNER_X * DOUBLE;
const NORMAL: u32 = NORMAL_X * DOUBLE;
export const CORNER: u32 = CORNER_STRIDE * DOUBLE;
export const BOX_HULL: u32 = 4 * CORNER;

/** The answer of `penetrate`. */
@unmanaged
class Probe {
  normal: v128;
  depth: f64;
}

export const probe = changetype<Probe>(memory.data(offsetof<Probe>(), VECTOR));

/** Writes the hull of a box around the origin, from its top right corner on. */
export function writeBoxHull(into: usize, halfSizes: v128): void {
  writeCorner(into, f64x2.mul(halfSizes, f64x2(1, -1)), f64x2(1, 0));
  writeCorner(into + CORNER, halfSizes, f64x2(0, 1));
  writeCorner(into + 2 * CORNER, f64x2.mul(halfSizes, f64x2(-1, 1)), f64x2(-1, 0));
  writeCorner(into + 3 * CORNER, f64x2.neg(halfSizes), f64x2(0, -1));
}

export function turnHull(into: usize, hull: usize, bytes: u32, cos: f64, sin: f64): void {
  for (let at: u32 = 0; at < bytes; at += VECTOR) {
    v128.store(into + at, turned(v128.load(hull + at), cos, sin));
  }
}

/** Writes the Minkowski difference `b - a`, by merging the edges in the order of their directions. */
export function writeDifference(into: usize, b: usize, bytesB: u32, a: usize, bytesA: u32): void {
  const end = into + bytesA + bytesB;
  let cornerA = a;
  let cornerB = b;
  for (let lastLead: f64 = 0; cornerB < b + bytesB; cornerB += CORNER) {
    const lead = leadOf(cornerA, cornerB);
    if (lastLead < 0 && lead >= 0) break;
    lastLead = lead;
  }
  let restOfA = bytesA;
  for (let at = into; at < end; at += CORNER) {
    cornerA = select(a, cornerA, cornerA === a + bytesA);
    cornerB = select(b, cornerB, cornerB === b + bytesB);
    const place = f64x2.sub(v128.load(cornerB, PLACE), v128.load(cornerA, PLACE));
    const isOnlyALeft = at + restOfA === end;
    if (restOfA > 0 && (leadOf(cornerA, cornerB) >= 0 || isOnlyALeft)) {
      writeCorner(at, place, f64x2.neg(v128.load(cornerA, NORMAL)));
      cornerA += CORNER;
      restOfA -= CORNER;
    } else {
      writeCorner(at, place, v128.load(cornerB, NORMAL));
      cornerB += CORNER;
    }
  }
}

/** Whether a point is inside a grown hull. If so, `probe` has the shortest way out. */
export function penetrate(hull: usize, bytes: u32, point: v128, radius: f64, touch: f64): bool {
  const end = hull + bytes;
  let distance: f64 = -Infinity;
  for (let at = hull; at < end; at += CORNER) {
    const normal = v128.load(at, NORMAL);
    const from = f64x2.sub(point, v128.load(at, PLACE));
    const gap = dot(from, normal);
    if (gap >= radius) return false;
    if (gap > TOUCH) {
      // Outside the hull, the nearest of the edges that face the point counts.
      const next = at + CORNER === end ? hull : at + CORNER;
      const pastStart = cross(normal, from);
      const pastEnd = cross(normal, f64x2.sub(point, v128.load(next, PLACE)));
      const overhang = pastStart < 0 ? pastStart : max(pastEnd, 0);
      const length = sqrt(gap * gap + overhang * overhang);
      if (distance > TOUCH && length >= distance) continue;
      distance = length;
      probe.normal = f64x2.div(turned(normal, gap, overhang), f64x2.splat(length));
    } else if (gap > distance) {
      // Inside it, the nearest edge's line counts.
      distance = gap;
      probe.normal = normal;
    }
  }
  probe.depth = radius - distance;
  return probe.depth > touch;
}

function writeCorner(at: usize, place: v128, normal: v128): void {
  v128.store(at, place, PLACE);
  v128.store(at, normal, NORMAL);
}

/** 0 or more where the edge of `a` comes no later than that of `b`. */
function leadOf(cornerA: usize, cornerB: usize): f64 {
  return (
    load<f64>(cornerA, NORMAL_Y * DOUBLE) * load<f64>(cornerB, NORMAL_X * DOUBLE) -
    load<f64>(cornerA, NORMAL_X * DOUBLE) * load<f64>(cornerB, NORMAL_Y * DOUBLE)
  );
}

function dot(a: v128, b: v128): f64 {
  const products = f64x2.mul(a, b);
  return xOf(products) + yOf(products);
}

function cross(a: v128, b: v128): f64 {
  const products = f64x2.mul(a, swapped(b));
  return xOf(products) - yOf(products);
}
