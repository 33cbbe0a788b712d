import { createBoxParts, NODE_HALF_HEIGHT, NODE_HALF_WIDTH, type Parts } from "./parts.ts";
import type { Shape } from "./shape.ts";

/**
 * The first value of a field that holds fractions. V8 then keeps the field as a double from the
 * start, and never has to recompile the code that uses it.
 */
export const UNSET = 0.5;

/**
 * A shape in a place, as the geometry reads it: convex parts, grown by a radius. A circle is a
 * grown point and a capsule a grown segment, so both are boxes here. Bodies are refilled, not made
 * anew.
 */
export class Body {
  /** The shape's origin, with the offset added. */
  x: number = UNSET;
  y: number = UNSET;
  cos: number = UNSET;
  sin: number = UNSET;
  radius: number = UNSET;
  /** The outer half sizes from which `becomeBox` works. */
  halfWidth: number = UNSET;
  halfHeight: number = UNSET;
  /** Whether it is a point or a circle, which needs no Minkowski difference. */
  isRound = false;
  /** Whether it has no area, and so fits into the seam between two flush parts. */
  isThin = false;
  /** What `parts` is while the body is a box. */
  readonly box: Parts = createBoxParts();
  parts: Parts = this.box;

  /** Takes a shape. `cos` and `sin` must be set already. */
  setShape(shape: Shape): void {
    if (shape.kind === "circle") {
      this.radius = shape.radius;
      this.halfWidth = shape.radius;
      this.halfHeight = shape.radius;
      this.becomeBox();
    } else if (shape.kind === "box" || shape.kind === "capsule") {
      this.halfWidth = shape.width / 2;
      this.halfHeight = shape.height / 2;
      this.radius = shape.kind === "capsule" ? Math.min(this.halfWidth, this.halfHeight) : 0;
      this.becomeBox();
    } else {
      this.radius = 0;
      this.parts = shape.parts;
      this.isThin = shape.parts.isThin;
      this.isRound = false;
    }
  }

  /** Becomes a box of `halfWidth` and `halfHeight`, with its corners rounded by `radius`. */
  becomeBox(): void {
    const { box, halfWidth, halfHeight, radius } = this;
    box.nodes[NODE_HALF_WIDTH] = halfWidth - radius;
    box.nodes[NODE_HALF_HEIGHT] = halfHeight - radius;
    this.parts = box;
    this.isThin = halfWidth * halfHeight === 0;
    this.isRound = halfWidth === radius && halfHeight === radius;
    if (this.isRound) {
      this.cos = 1;
      this.sin = 0;
    }
  }

  becomePoint(): void {
    this.radius = 0;
    this.halfWidth = 0;
    this.halfHeight = 0;
    this.becomeBox();
  }
}
