import type { Point } from "../../core/geometry.ts";
import type { Path } from "../geometry/scratch.ts";
import { NEAR } from "../geometry/tolerances.ts";
import {
  CENTER_X,
  CENTER_Y,
  HALF_HEIGHT,
  HALF_WIDTH,
  RADIUS,
  RECORD_STRIDE,
  X,
  Y,
} from "./records.ts";

/** Is told of the colliders that a ray may hit, perhaps more than once. It may shorten the path. */
export interface RayVisitor {
  visit(slot: number): void;
}

/** Whether a ray comes near a collider's rounded bounds. */
export function isNearRay(
  records: Float64Array,
  slot: number,
  origin: Point,
  { dx, dy, length }: Path,
): boolean {
  const at = slot * RECORD_STRIDE;
  const x = records[at + X] + records[at + CENTER_X] - origin.x;
  const y = records[at + Y] + records[at + CENTER_Y] - origin.y;
  const radius = records[at + RADIUS] + NEAR;
  const innerHalfWidth = records[at + HALF_WIDTH] - records[at + RADIUS];
  const innerHalfHeight = records[at + HALF_HEIGHT] - records[at + RADIUS];
  const ahead = x * dx + y * dy;
  const aside = Math.abs(x * dy - y * dx);
  const halfAlong = innerHalfWidth * Math.abs(dx) + innerHalfHeight * Math.abs(dy) + radius;
  const halfAcross = innerHalfWidth * Math.abs(dy) + innerHalfHeight * Math.abs(dx) + radius;
  // As numbers, the three tests cost one branch between them.
  return (
    (+(aside <= halfAcross) & +(ahead + halfAlong >= 0) & +(ahead - halfAlong <= length)) !== 0
  );
}
