// A path goes round an arc on a polygon that touches it from outside, and bends at that polygon's
// corners. The polygon touches wherever the arc faces a narrow gap or meets another rim. So it
// closes no gap that the body fits, and from every free point near the arc a bend is in sight.

import { CORNER_STRIDE } from "../../collision/internal.ts";
import type { Point } from "../../core/geometry.ts";
import type { Floor } from "./floor.ts";
import { BULGE, Clearance, halfway, type Obstacle } from "./obstacle.ts";
import { areaAround, holds, Spot } from "./plane.ts";
import { type Circle, crossingsOf, rimOf } from "./rim.ts";

/** A corner of the polygon round an arc. */
export interface Bend extends Point {
  /** The normals of the two sides that meet here, in clockwise order. */
  readonly first: Point;
  readonly last: Point;
  /** The arc's centre. */
  readonly pivot: Point;
}

/** Round a large circle, bends stand off by this share of its radius, if the body's allows less. */
const LEAST_STAND_OFF = 0.006;
/** The cosine of the sharpest bend, which is just over an eighth of a turn. */
const SHARPEST = Math.SQRT1_2 - 1e-4;
/** Normals that differ by less than this many radians are the same. */
const SAME_ANGLE = 1e-11;

/** The bends of an obstacle that are not hidden in others. */
export function bendsOf(obstacle: Obstacle, floor: Floor): Bend[] {
  const { hull, radius } = obstacle;
  const standOff = Math.max(floor.bodyRadius * (BULGE - 1), radius * LEAST_STAND_OFF);
  const bends: Bend[] = [];
  const spot = new Spot();

  const addBends = (pivot: Point, first: Point, last: Point): void => {
    const middle = halfway(first, last);
    const cosine = first.x * last.x + first.y * last.y;
    const distance = radius / (first.x * middle.x + first.y * middle.y);
    if (cosine < SHARPEST || distance > radius + standOff) {
      addBends(pivot, first, middle);
      addBends(pivot, middle, last);
      return;
    }
    // Between two touches, an arc is either all free or all hidden.
    spot.x = pivot.x + middle.x * radius;
    spot.y = pivot.y + middle.y * radius;
    if (!floor.isFree(spot)) return;
    spot.x = pivot.x + ((first.x + last.x) / (1 + cosine)) * radius;
    spot.y = pivot.y + ((first.y + last.y) / (1 + cosine)) * radius;
    if (floor.isFree(spot)) bends.push({ x: spot.x, y: spot.y, first, last, pivot });
  };

  for (let at = 0; at < hull.length; at += CORNER_STRIDE) {
    const pivot = obstacle.cornerAt(at);
    const [first, last] = obstacle.arcAt(at);
    const touches = touchesOf({ x: pivot.x, y: pivot.y, radius }, obstacle, floor)
      .filter((normal) => isClockwise(first, normal) && isClockwise(normal, last))
      .sort((a, b) => cross(b, a) || a.x - b.x || a.y - b.y);
    let from = first;
    for (const to of [...touches, last]) {
      if (!isClockwise(from, to)) continue;
      addBends(pivot, from, to);
      from = to;
    }
  }
  return bends;
}

/** The normals at which the polygon round a circle must touch it. */
function touchesOf(circle: Circle, owner: Obstacle, floor: Floor): Point[] {
  const { x, y, radius } = circle;
  const normals: Point[] = [];
  const spot = new Spot();
  const clearance = new Clearance();
  for (const other of floor.near(areaAround(circle, radius * BULGE))) {
    if (other === owner) continue;
    other.measure(spot.copy({ x, y }), clearance);
    const gap = clearance.distance - radius;
    if (gap < -floor.tolerance) {
      const rim = { circles: [circle], sides: [] };
      for (const point of crossingsOf(rim, rimOf(other), floor.tolerance)) {
        if (floor.isFree(spot.copy(point))) normals.push(unit(point.x - x, point.y - y));
      }
    } else if (gap < (radius + other.radius) * (BULGE - 1)) {
      const normal = { x: -clearance.normalX, y: -clearance.normalY };
      // Beyond the bounds, whether the other is found at all would depend on the cells' size.
      const reach = radius + Math.max(gap - other.radius * (BULGE - 1), 0);
      spot.x = x + normal.x * reach;
      spot.y = y + normal.y * reach;
      if (holds(floor.cells.area, spot)) normals.push(normal);
    }
  }
  return normals;
}

function unit(x: number, y: number): Point {
  const length = Math.sqrt(x * x + y * y);
  return { x: x / length, y: y / length };
}

function cross(a: Point, b: Point): number {
  return a.x * b.y - a.y * b.x;
}

function isClockwise(from: Point, to: Point): boolean {
  return cross(from, to) > SAME_ANGLE;
}
