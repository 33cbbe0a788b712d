import type { Point } from "../../core/geometry.ts";
import type { IsoObject } from "../../iso/index.ts";
import { cornersOf } from "../../iso/internal.ts";

// How brightly each face of a plain box is lit.
export const TOP_LIGHT = 0.875;
export const LEFT_LIGHT = 0.6875;
export const RIGHT_LIGHT = 0.5;

// Which side of a vertical line to keep, as the sign of the distance from it.
const KEEP_RIGHT = 1;
const KEEP_LEFT = -1;

/** A convex polygon of the screen, and its `0xRRGGBB`. */
export interface Face {
  readonly points: Point[];
  readonly color: number;
}

/** The three faces of a plain box that are seen, each in its shade of the object's tint. */
export function facesOf(object: IsoObject, ratio: number): Face[] {
  const { far, right, near, left, rightFoot, nearFoot, leftFoot } = cornersOf(object, ratio);
  return [
    { points: [far, right, near, left], color: shade(object.tint, TOP_LIGHT) },
    { points: [left, near, nearFoot, leftFoot], color: shade(object.tint, LEFT_LIGHT) },
    { points: [near, right, rightFoot, nearFoot], color: shade(object.tint, RIGHT_LIGHT) },
  ];
}

/** The faces of a plain box, cut to a strip, for engines that draw polygons. */
export function boxFaces(
  object: IsoObject,
  ratio: number,
  cropLeft: number,
  cropRight: number,
): Face[] {
  const crop = (points: Point[]) => clip(clip(points, cropLeft, KEEP_RIGHT), cropRight, KEEP_LEFT);
  return facesOf(object, ratio)
    .map(({ points, color }) => ({ points: crop(points), color }))
    .filter(({ points }) => points.length > 2);
}

/** A colour with each of its channels multiplied by `light`. */
export function shade(color: number, light: number): number {
  const channel = (shift: number) => Math.round(((color >> shift) & 0xff) * light) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** The part of a convex polygon on one side of a vertical line, by Sutherland and Hodgman. */
function clip(points: Point[], x: number, side: number): Point[] {
  return points.flatMap((point, index) => {
    const next = points[(index + 1) % points.length];
    const kept = (point.x - x) * side >= 0 ? [point] : [];
    const edgeCrossesLine = (point.x - x) * (next.x - x) < 0;
    if (edgeCrossesLine) {
      kept.push({ x, y: point.y + ((next.y - point.y) * (x - point.x)) / (next.x - point.x) });
    }
    return kept;
  });
}
