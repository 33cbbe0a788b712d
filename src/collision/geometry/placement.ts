import { checkObject, finite, refuse } from "../../core/checks.ts";
import type { Point } from "../../core/geometry.ts";
import type { Body } from "./body.ts";
import { bodiesOverlap, type Contact, copyContact, findContact } from "./contact.ts";
import { ANGLE, applyPose, OFFSET_X, OFFSET_Y, POSE_STRIDE, resolveAngle } from "./pose.ts";
import { bodyA, bodyB } from "./scratch.ts";
import { checkShape, type Shape } from "./shape.ts";

/** A shape in a place. Every `Collider` is one. */
export interface Placement {
  /** What is placed. */
  readonly shape: Shape;
  /** In pixels. */
  readonly x: number;
  /** In pixels; y points down. */
  readonly y: number;
  /** Radians clockwise, about (`x`, `y`). Default 0, which is the only angle for pixels. */
  readonly angle?: number;
  /** Moves the shape away from (`x`, `y`), in pixels, and turns with `angle`. Default none. */
  readonly offset?: Readonly<Point>;
}

/** Holds a placement's pose for the length of one `place`. */
const pose = /* @__PURE__ */ new Float64Array(POSE_STRIDE);

/** Whether two placed shapes overlap. Touching is not overlapping. */
export function overlaps(a: Placement, b: Placement): boolean {
  return bodiesOverlap(place(bodyA, a), place(bodyB, b));
}

/**
 * How two placed shapes overlap, or `undefined` if they do not. The normal points from `a` to `b`.
 * For convex shapes, moving `a` by `-normal * depth` is the shortest way apart; for concave ones
 * and pixels it parts them, and is no longer than the way along any axis or diagonal.
 */
export function collide(a: Placement, b: Placement): Contact | undefined {
  return findContact(place(bodyA, a), place(bodyB, b)) ? copyContact() : undefined;
}

export function checkPlacement(placement: Placement): void {
  checkObject("placement", placement);
  const { shape, x, y, angle = 0, offset } = placement;
  checkShape(shape);
  finite("x", x);
  finite("y", y);
  checkAngle(shape, angle);
  if (offset) {
    checkObject("offset", offset);
    finite("offset.x", offset.x);
    finite("offset.y", offset.y);
  }
}

export function checkAngle(shape: Shape, angle: number): void {
  if (finite("angle", angle) !== 0 && shape.kind === "pixels") {
    refuse("angle", "0, as pixels do not rotate", angle);
  }
}

/** Writes a checked placement's angle and offset. */
export function writePose(poses: Float64Array, at: number, { angle, offset }: Placement): void {
  // Adding 0 turns -0 into 0, as a snapshot does.
  poses[at + ANGLE] = (angle ?? 0) + 0;
  poses[at + OFFSET_X] = (offset?.x ?? 0) + 0;
  poses[at + OFFSET_Y] = (offset?.y ?? 0) + 0;
  resolveAngle(poses, at);
}

/** Checks a placement, and fills `body` from it. */
export function place(body: Body, placement: Placement): Body {
  checkPlacement(placement);
  writePose(pose, 0, placement);
  body.x = placement.x;
  body.y = placement.y;
  applyPose(body, pose, 0);
  body.setShape(placement.shape);
  return body;
}
