import type { Point } from "../../core/geometry.ts";
import type { IsoObject } from "../../iso/index.ts";
import { cornersOf, facingOf, isWedge, runOf, type Solid } from "../../iso/internal.ts";

// How brightly each face of a plain box is lit.
export const TOP_LIGHT = 0.875;
export const LEFT_LIGHT = 0.6875;
export const RIGHT_LIGHT = 0.5;
/** That of the sides that are turned away, which shows only on a slope that leans toward them. */
const BACK_LIGHT = 1;

// Which side of a vertical line to keep, as the sign of the distance from it.
const KEEP_RIGHT = 1;
const KEEP_LEFT = -1;

/** A convex polygon of the screen, and its `0xRRGGBB`. */
export interface Face {
  readonly points: Point[];
  readonly color: number;
}

/** The faces of a plain box or ramp that are seen, each in its shade of the object's tint. */
export function facesOf({ turned, tint }: IsoObject, ratio: number): Face[] {
  const { far, right, near, left, rightFoot, nearFoot, leftFoot } = cornersOf(turned, ratio);
  const top = [far, right, near, left];
  const sides = [
    { points: [left, near, nearFoot, leftFoot], color: shade(tint, LEFT_LIGHT) },
    { points: [near, right, rightFoot, nearFoot], color: shade(tint, RIGHT_LIGHT) },
  ];
  if (!isWedge(turned)) return [{ points: top, color: shade(tint, TOP_LIGHT) }, ...sides];

  // A wedge's lowest corners are its feet, which makes a side a triangle, or a mere line.
  const faces = sides
    .map(({ points, color }) => ({ points: withoutRepeats(points), color }))
    .filter(({ points }) => points.length > 2);
  if (facingOf(turned) > 0) faces.unshift({ points: top, color: shade(tint, lightOf(turned)) });
  return faces;
}

/**
 * A slope is darker than a top if it leans toward the viewer, and lighter if it leans away. It is
 * never as dark as a side, or the edge between the two would be lost.
 */
function lightOf(wedge: Solid): number {
  const { slope, height } = wedge;
  const steepness = height / (height + runOf(wedge));
  const sideLight = slope === "-x" || slope === "-y" ? LEFT_LIGHT : BACK_LIGHT;
  return TOP_LIGHT + (sideLight - TOP_LIGHT) * steepness;
}

function withoutRepeats(points: Point[]): Point[] {
  return points.filter(({ x, y }, index) => {
    const next = points[(index + 1) % points.length];
    return x !== next.x || y !== next.y;
  });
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
