// Whether and how two convex colliders overlap: what `Store.load`, `geometry/contact.ts` and
// `somePiece` do for them, to the bit but for the signs of zeros, which reach no result.

import { COS, OFFSET_X, POSE_STRIDE, SIN } from "../../geometry/pose.ts";
import { TOUCH } from "../../geometry/tolerances.ts";
import { CONTACT_DEPTH, CONTACT_NORMAL_X } from "../../step/findings.ts";
import { IS_UPRIGHT, LONGEST_HULL } from "../../store/hull-arena.ts";
import {
  centerOf,
  halfSizesOf,
  hullPlaceOf,
  hulls,
  poses,
  positionOf,
  radiusOf,
  recordOf,
} from "./columns.ts";
import { touchAt } from "./cull.ts";
import { BOX_HULL, penetrate, probe, turnHull, writeBoxHull, writeDifference } from "./hulls.ts";
import { DOUBLE, VECTOR } from "./memory.ts";
import { turned, xOf } from "./vectors.ts";

/** A hull in a place, grown by a radius. */
@unmanaged
class Body {
  origin: v128;
  cos: f64;
  sin: f64;
  radius: f64;
  hull: usize;
  hullBytes: u32;
  /** Whether it is a point or a circle, which needs no Minkowski difference. */
  isRound: bool;
}

const bodyA = changetype<Body>(memory.data(offsetof<Body>(), VECTOR));
const bodyB = changetype<Body>(memory.data(offsetof<Body>(), VECTOR));
const boxHullA = memory.data(BOX_HULL, VECTOR);
const boxHullB = memory.data(BOX_HULL, VECTOR);
const turnedHull = memory.data(LONGEST_HULL * DOUBLE, VECTOR);
const difference = memory.data(2 * LONGEST_HULL * DOUBLE, VECTOR);

export function convexOverlap(slotA: u32, slotB: u32): bool {
  loadBody(bodyA, slotA, boxHullA);
  loadBody(bodyB, slotB, boxHullB);
  // A round body is quickest as the point that probes the other.
  const areSwapped = bodyB.isRound;
  return probeBody(select(bodyB, bodyA, areSwapped), select(bodyA, bodyB, areSwapped));
}

export function writeConvexContact(into: usize, slotA: u32, slotB: u32): void {
  // Should this test differ from the cull's by a rounding, the pair gets this answer.
  probe.normal = f64x2(-1, 0);
  probe.depth = 0;
  convexOverlap(slotA, slotB);
  const wayOut = bodyB.isRound
    ? turned(f64x2.neg(probe.normal), bodyA.cos, bodyA.sin)
    : turned(probe.normal, bodyB.cos, bodyB.sin);
  // Subtracting from 0 never gives -0, as negating would.
  v128.store(into, f64x2.sub(f64x2.splat(0), wayOut), CONTACT_NORMAL_X * DOUBLE);
  store<f64>(into, max(probe.depth, TOUCH), CONTACT_DEPTH * DOUBLE);
}

function loadBody(body: Body, slot: u32, boxHull: usize): void {
  const record = recordOf(slot);
  const place = hullPlaceOf(slot);
  body.radius = radiusOf(record);
  body.cos = 1;
  body.sin = 0;
  if (place === IS_UPRIGHT) {
    const radii = f64x2.splat(body.radius);
    writeBoxHull(boxHull, f64x2.sub(halfSizesOf(record), radii));
    body.origin = centerOf(record);
    body.hull = boxHull;
    body.hullBytes = BOX_HULL;
    body.isRound = i64x2.all_true(f64x2.eq(halfSizesOf(record), radii));
    return;
  }
  body.origin = positionOf(record);
  body.hull = hulls + (place + 1) * DOUBLE;
  body.hullBytes = u32(load<f64>(hulls + place * DOUBLE)) * DOUBLE;
  body.isRound = false;
  if (poses === 0) return;
  const pose = poses + slot * (POSE_STRIDE * DOUBLE);
  body.cos = load<f64>(pose, COS * DOUBLE);
  body.sin = load<f64>(pose, SIN * DOUBLE);
  const offset = turned(v128.load(pose, OFFSET_X * DOUBLE), body.cos, body.sin);
  body.origin = f64x2.add(body.origin, offset);
}

/** Whether the origin of `a` is in the difference `b - a`. It works in the frame of `b`. */
function probeBody(a: Body, b: Body): bool {
  let hull = b.hull;
  let bytes = b.hullBytes;
  if (!a.isRound) {
    const cos = a.cos * b.cos + a.sin * b.sin;
    const sin = a.sin * b.cos - a.cos * b.sin;
    const isTurned = cos !== 1 || sin !== 0;
    if (isTurned) turnHull(turnedHull, a.hull, a.hullBytes, cos, sin);
    writeDifference(difference, hull, bytes, isTurned ? turnedHull : a.hull, a.hullBytes);
    hull = difference;
    bytes += a.hullBytes;
  }
  const point = turned(f64x2.sub(a.origin, b.origin), b.cos, -b.sin);
  return penetrate(hull, bytes, point, a.radius + b.radius, xOf(touchAt(a.origin, b.origin)));
}
