import type * as layout from "../search/layout.ts";
import type { Parts } from "./parts.ts";
import type { Shape } from "./shape.ts";

const ANGLE: typeof layout.ANGLE = 0;
const CENTER_X: typeof layout.CENTER_X = 2;
const CORNER: typeof layout.CORNER = 4;
const COS: typeof layout.COS = 1;
const HALF_WIDTH: typeof layout.HALF_WIDTH = 4;
const OFFSET_X: typeof layout.OFFSET_X = 3;
const OFFSET_Y: typeof layout.OFFSET_Y = 4;
const REACH_X: typeof layout.REACH_X = 2;
const REACH_Y: typeof layout.REACH_Y = 3;
const SIN: typeof layout.SIN = 2;
const X: typeof layout.X = 0;
const Y: typeof layout.Y = 1;

const QUARTER_TURN = Math.PI / 2;

/**
 * A shape in a place, as the geometry reads it: parts, grown by a radius. A circle is a grown
 * point and a capsule a grown segment, so both are boxes here. Bodies are refilled, not made anew.
 */
export class Body {
  /** The shape's origin, with the offset added. */
  x = 0.5;
  y = 0.5;
  cos = 0.5;
  sin = 0.5;
  radius = 0.5;
  /** Whether it is a point or a circle, which needs no Minkowski difference. */
  isRound = false;
  /** Whether it has no area, and so fits into the seam between two flush parts. */
  isThin = false;
  /** Its own parts, for when it is a box. */
  readonly box: Parts = {
    hull: undefined,
    isConvex: true,
    isThin: false,
    nodes: Float64Array.of(0, 0, 0, 0, -1),
    hulls: [],
  };
  parts: Parts = this.box;

  /** Takes a shape. `cos` and `sin` must be set already. */
  setShape(shape: Shape): void {
    const { nodes } = this.box;
    this.radius = 0;
    if (shape.kind === "circle") {
      nodes[REACH_X] = nodes[REACH_Y] = this.radius = shape.radius;
    } else if (shape.kind === "box" || shape.kind === "capsule") {
      nodes[REACH_X] = shape.width / 2;
      nodes[REACH_Y] = shape.height / 2;
      if (shape.kind === "capsule") this.radius = Math.min(nodes[REACH_X], nodes[REACH_Y]);
    } else {
      this.parts = shape.parts;
      this.isThin = shape.parts.isThin;
      this.isRound = false;
      return;
    }
    this.setBox();
  }

  /** Becomes its box, whose half sizes still include the radius. */
  setBox(): void {
    const { nodes } = this.box;
    this.parts = this.box;
    this.isThin = nodes[REACH_X] * nodes[REACH_Y] === 0;
    nodes[REACH_X] -= this.radius;
    nodes[REACH_Y] -= this.radius;
    this.isRound = nodes[REACH_X] + nodes[REACH_Y] === 0;
    if (this.isRound) {
      this.cos = 1;
      this.sin = 0;
    }
  }

  /** Writes its bounds into the record at `at`, as if the record's position were its origin. */
  measure(records: Float64Array, at: number): void {
    const { nodes, hulls } = this.parts;
    for (let axis = 0; axis < 2; axis++) {
      const byX = axis ? this.sin : this.cos;
      const byY = axis ? this.cos : -this.sin;
      // The root of an empty mask is NaN.
      let center = nodes[X] * byX + nodes[Y] * byY || 0;
      let half = nodes[REACH_X] * Math.abs(byX) + nodes[REACH_Y] * Math.abs(byY) || 0;
      if (hulls.length > 0 && this.sin !== 0) {
        let least = Infinity;
        let most = -Infinity;
        for (const hull of hulls) {
          for (let corner = 0; corner < hull.length; corner += CORNER) {
            least = Math.min(least, hull[corner + X] * byX + hull[corner + Y] * byY);
            most = Math.max(most, hull[corner + X] * byX + hull[corner + Y] * byY);
          }
        }
        center = (least + most) / 2;
        half = (most - least) / 2;
      }
      records[at + CENTER_X + axis] = center;
      records[at + HALF_WIDTH + axis] = half + this.radius;
    }
  }
}

/** Bodies for whoever needs two for a moment, and calls no listener or filter meanwhile. */
export const first: Body = new Body();
export const second: Body = new Body();

/**
 * Works out a pose's cosine and sine. `Math.sin` differs between engines in its last bit, so this
 * sums Taylor series with the operations that all round alike. Multiples of `Math.PI / 2` give
 * exactly 0 and 1, which keeps turned tiles flush.
 */
export function resolvePose(poses: Float64Array, at: number): void {
  const angle = poses[at + ANGLE];
  const turn = Math.abs(angle) < 1e3 ? angle : angle % (4 * QUARTER_TURN);
  const quarters = Math.round(turn / QUARTER_TURN);
  const rest = turn - quarters * QUARTER_TURN;
  let cos = 1;
  let sin = 1;
  for (let power = 16; power > 0 && rest !== 0; power -= 2) {
    cos = 1 - cos * ((rest * rest) / (power * (power - 1)));
    sin = 1 - sin * ((rest * rest) / (power * (power + 1)));
  }
  sin *= rest;
  const sign = 1 - (quarters & 2);
  poses[at + COS] = sign * (quarters & 1 ? -sin : cos);
  poses[at + SIN] = sign * (quarters & 1 ? cos : sin);
}

/** Turns a body by a resolved pose, and moves it by the pose's offset. */
export function applyPose(body: Body, poses: Float64Array, at: number): void {
  body.cos = poses[at + COS];
  body.sin = poses[at + SIN];
  body.x += poses[at + OFFSET_X] * body.cos - poses[at + OFFSET_Y] * body.sin;
  body.y += poses[at + OFFSET_X] * body.sin + poses[at + OFFSET_Y] * body.cos;
}
