import {
  CORNER_STRIDE,
  CORNER_X,
  CORNER_Y,
  NORMAL_X,
  NORMAL_Y,
  UNSET,
} from "../../collision/internal.ts";
import type { Point } from "../../core/geometry.ts";
import { type Area, grown, type Spot } from "./plane.ts";

/** Paths go round an arc on a polygon, whose corners are within this many radii of its centre. */
export const BULGE = 1.1;
/** The share of the radius that an inner outline has, so that it leaves the tightest gap open. */
const INNER_SHARE = 0.99;

/** How far a point is outside an obstacle, which is negative inside, and the way out. */
export class Clearance {
  distance: number = UNSET;
  normalX: number = UNSET;
  normalY: number = UNSET;
}

/** A straight way between two free points. Its direction has length 1. */
export class Ray {
  x: number = UNSET;
  y: number = UNSET;
  directionX: number = UNSET;
  directionY: number = UNSET;
  length: number = UNSET;
  /** How deep it may cut into an obstacle. Neither end is as deep as that. */
  graze: number = UNSET;
}

/**
 * Where the body's centre cannot be because of one convex part of a collider: the part's hull,
 * grown by its own radius and the body's. Its rim is straight sides and arcs.
 */
export class Obstacle {
  readonly hull: Float64Array;
  readonly radius: number;
  /** The box around the hull alone. */
  readonly core: Area;
  /** The box around it and its bends. */
  readonly reach: Area;
  /** The x and y of each corner of a polygon just inside the rim, which casts its shadows. */
  readonly inner: number[] = [];
  /** Its bends' places in the graph. */
  bends: number[] = [];
  /** The last search that met it, so that one which meets it in many cells tests it once. */
  visit = 0;

  constructor(hull: Float64Array, ownRadius: number, bodyRadius: number) {
    this.hull = hull;
    this.radius = ownRadius + bodyRadius;
    const innerRadius = ownRadius + bodyRadius * INNER_SHARE;
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (let at = 0; at < hull.length; at += CORNER_STRIDE) {
      const { x, y } = this.cornerAt(at);
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
      const [first, last] = this.arcAt(at);
      const normals = ownRadius > 0 ? [first, halfway(first, last), last] : [first, last];
      for (const normal of normals) {
        this.inner.push(x + normal.x * innerRadius, y + normal.y * innerRadius);
      }
    }
    this.core = { left, top, right, bottom };
    this.reach = grown(this.core, this.radius * BULGE);
  }

  cornerAt(at: number): Point {
    return { x: this.hull[at + CORNER_X], y: this.hull[at + CORNER_Y] };
  }

  /** The normals between which the arc round a corner runs, clockwise. */
  arcAt(at: number): [Point, Point] {
    const { hull } = this;
    const before = (at || hull.length) - CORNER_STRIDE;
    return [
      { x: hull[before + NORMAL_X], y: hull[before + NORMAL_Y] },
      { x: hull[at + NORMAL_X], y: hull[at + NORMAL_Y] },
    ];
  }

  measure(point: Spot, out: Clearance): void {
    const { hull } = this;
    let deepest = -Infinity;
    for (let at = 0; at < hull.length; at += CORNER_STRIDE) {
      const normalX = hull[at + NORMAL_X];
      const normalY = hull[at + NORMAL_Y];
      const offsetX = point.x - hull[at + CORNER_X];
      const offsetY = point.y - hull[at + CORNER_Y];
      const height = offsetX * normalX + offsetY * normalY;
      const along = offsetY * normalX - offsetX * normalY;
      if (along < 0) {
        // Before this side's start and past the end of the last, the corner is nearest.
        const before = (at || hull.length) - CORNER_STRIDE;
        if (offsetY * hull[before + NORMAL_X] - offsetX * hull[before + NORMAL_Y] > 0) {
          const distance = Math.sqrt(offsetX * offsetX + offsetY * offsetY);
          out.distance = distance - this.radius;
          out.normalX = offsetX / distance;
          out.normalY = offsetY / distance;
          return;
        }
      }
      if (height > deepest) {
        deepest = height;
        out.normalX = normalX;
        out.normalY = normalY;
      }
    }
    out.distance = deepest - this.radius;
  }

  /**
   * As both ends of a ray are outside, it holds either all of its line's chord or none. So it is
   * enough to find one point of the chord.
   */
  blocks(ray: Ray): boolean {
    const { hull } = this;
    const { x, y, directionX, directionY } = ray;
    const last = hull.length - CORNER_STRIDE;
    let lastX = hull[last + CORNER_X] - x;
    let lastY = hull[last + CORNER_Y] - y;
    let lastAside = lastY * directionX - lastX * directionY;
    let leastAside = this.radius - ray.graze;
    let along = -1;
    for (let at = 0; at < hull.length; at += CORNER_STRIDE) {
      const cornerX = hull[at + CORNER_X] - x;
      const cornerY = hull[at + CORNER_Y] - y;
      const aside = cornerY * directionX - cornerX * directionY;
      if (aside * lastAside < 0) {
        const share = lastAside / (lastAside - aside);
        along =
          (lastX + (cornerX - lastX) * share) * directionX +
          (lastY + (cornerY - lastY) * share) * directionY;
        break;
      }
      if (Math.abs(aside) < leastAside) {
        leastAside = Math.abs(aside);
        along = cornerX * directionX + cornerY * directionY;
      }
      lastX = cornerX;
      lastY = cornerY;
      lastAside = aside;
    }
    return along > 0 && along < ray.length;
  }
}

/** The unit vector in the middle of the clockwise arc, of up to half a turn, between two others. */
export function halfway(first: Point, last: Point): Point {
  // The sum vanishes at half a turn and the turned difference at none, but never both.
  const x = first.x + last.x + (last.y - first.y);
  const y = first.y + last.y - (last.x - first.x);
  const length = Math.sqrt(x * x + y * y);
  return { x: x / length, y: y / length };
}
