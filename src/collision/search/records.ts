// What the searches know of a collider: a record and a word of flags, at the collider's slot.

import type { Body } from "../geometry/body.ts";
import { CORNER_STRIDE, CORNER_X, CORNER_Y } from "../geometry/hull.ts";
import { NODE_HALF_HEIGHT, NODE_HALF_WIDTH, NODE_X, NODE_Y } from "../geometry/parts.ts";

// A record is eight doubles, one cache line. Each y follows its x, so an axis can be added.
export const X = 0;
export const Y = 1;
/** The center of the bounds, measured from the position. */
export const CENTER_X = 2;
export const CENTER_Y = 3;
export const HALF_WIDTH = 4;
export const HALF_HEIGHT = 5;
/** How round the corners of the bounds are. */
export const RADIUS = 6;
export const RECORD_STRIDE = 8;
// The last double is two 32-bit words, and these three count in words.
export const CATEGORY = 14;
export const COLLIDES_WITH = 15;
export const WORD_STRIDE = 16;

// The flags. The first three are written to snapshots as they are.
export const ACTIVE = 1;
export const STATIC = 2;
export const TRIGGER = 4;
/** Its rounded bounds are its very shape: a circle, or a box or capsule that is not turned. */
export const UPRIGHT = 8;
/** It has changed since its group's grid last saw it. */
export const STALE = 16;
/** It is in that group's list, from which it is dropped only when the list is next read. */
export const LISTED_AS_MOVER = 32;
export const LISTED_AS_STATIC = 64;

/** Colliders' data in typed arrays, a slot each. */
export interface Columns {
  readonly records: Float64Array;
  /** The same memory as `records`. */
  readonly words: Int32Array;
  readonly flags: Int32Array;
}

/** Writes the center and half sizes of a body's bounds, measured from its origin, to a record. */
export function writeBounds(body: Body, records: Float64Array, at: number): void {
  const { nodes, hulls } = body.parts;
  for (let axis = 0; axis < 2; axis++) {
    // The world's axis, in the body's frame.
    const axisX = axis === 0 ? body.cos : body.sin;
    const axisY = axis === 0 ? -body.sin : body.cos;
    // The root of an empty mask is NaN, which becomes 0.
    let center = nodes[NODE_X] * axisX + nodes[NODE_Y] * axisY || 0;
    let half =
      nodes[NODE_HALF_WIDTH] * Math.abs(axisX) + nodes[NODE_HALF_HEIGHT] * Math.abs(axisY) || 0;
    const isRootLoose = hulls.length > 0 && body.sin !== 0;
    if (isRootLoose) {
      let least = Infinity;
      let most = -Infinity;
      for (const hull of hulls) {
        for (let corner = 0; corner < hull.length; corner += CORNER_STRIDE) {
          const along = hull[corner + CORNER_X] * axisX + hull[corner + CORNER_Y] * axisY;
          least = Math.min(least, along);
          most = Math.max(most, along);
        }
      }
      center = (least + most) / 2;
      half = (most - least) / 2;
    }
    records[at + CENTER_X + axis] = center;
    records[at + HALF_WIDTH + axis] = half + body.radius;
  }
}
