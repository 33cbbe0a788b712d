import type { Shape } from "../shape.ts";
import { Node, Parts } from "./parts.ts";

const { HALF_WIDTH, HALF_HEIGHT } = Node;

/**
 * A shape in a place, as the geometry reads it: parts, grown by a radius. A circle is a grown
 * point and a capsule a grown segment, so both are boxes here. Bodies are refilled, not made anew.
 */
export class Body {
  /** The shape's origin, with the offset added. */
  x: number = Number.NaN;
  y: number = Number.NaN;
  cos: number = Number.NaN;
  sin: number = Number.NaN;
  radius: number = Number.NaN;
  /** Half the size of a box, before it is grown. */
  halfWidth: number = Number.NaN;
  halfHeight: number = Number.NaN;
  isBox = true;
  readonly #box = new Parts([[0, 0, 0, 0, 0]]);
  parts: Parts = this.#box;

  /** Takes a shape. `cos` and `sin` must be set already. */
  setShape(shape: Shape): void {
    if (shape.kind === "circle") {
      this.radius = shape.radius;
      this.halfWidth = this.halfHeight = this.sin = 0;
      this.cos = 1;
      this.setBox();
    } else if (shape.kind === "box" || shape.kind === "capsule") {
      this.radius = shape.kind === "box" ? 0 : Math.min(shape.width, shape.height) / 2;
      this.halfWidth = shape.width / 2 - this.radius;
      this.halfHeight = shape.height / 2 - this.radius;
      this.setBox();
    } else {
      this.radius = 0;
      this.isBox = false;
      this.parts = shape.parts;
    }
  }

  /** Becomes the box of `halfWidth` and `halfHeight`. */
  setBox(): void {
    this.isBox = true;
    this.parts = this.#box;
    this.parts.nodes[HALF_WIDTH] = this.halfWidth;
    this.parts.nodes[HALF_HEIGHT] = this.halfHeight;
  }

  /** Whether it is a point or a circle, which needs no Minkowski difference. */
  get isRound(): boolean {
    return this.isBox && this.halfWidth + this.halfHeight === 0;
  }

  /** Whether it has no area, and so fits into the seam between two flush parts. */
  get isThin(): boolean {
    if (!this.isBox) return this.parts.isThin;
    return this.radius === 0 && this.halfWidth * this.halfHeight === 0;
  }

  /** Writes its bounds at `at`: the center, measured from the origin, and the half sizes. */
  measure(shape: Shape, into: Float64Array, at: number): void {
    const { cos, sin, halfWidth, halfHeight, radius } = this;
    if (this.isBox) {
      into[at] = into[at + 1] = 0;
      into[at + 2] = halfWidth * Math.abs(cos) + halfHeight * Math.abs(sin) + radius;
      into[at + 3] = halfWidth * Math.abs(sin) + halfHeight * Math.abs(cos) + radius;
      return;
    }
    if (shape.kind === "pixels") {
      into[at] = into[at + 2] = shape.mask.width / 2;
      into[at + 1] = into[at + 3] = shape.mask.height / 2;
      return;
    }
    let left = Infinity;
    let top = Infinity;
    let right = -Infinity;
    let bottom = -Infinity;
    const { hulls } = this.parts;
    for (let index = 0; index < hulls.length; index++) {
      const hull = hulls[index];
      for (let corner = 0; corner < hull.length; corner += 4) {
        const x = hull[corner] * cos - hull[corner + 1] * sin;
        const y = hull[corner] * sin + hull[corner + 1] * cos;
        left = Math.min(left, x);
        top = Math.min(top, y);
        right = Math.max(right, x);
        bottom = Math.max(bottom, y);
      }
    }
    into[at] = (left + right) / 2;
    into[at + 1] = (top + bottom) / 2;
    into[at + 2] = (right - left) / 2;
    into[at + 3] = (bottom - top) / 2;
  }
}
