import {
  box,
  capsule,
  circle,
  type Placement,
  pixels,
  polygon,
  segment,
} from "../../../collision/index.ts";
import type { Point } from "../../../core/geometry.ts";
import type { LevelObject } from "../../model/level.ts";
import { localOutlineOf, placing } from "../../model/outline.ts";
import type { Patch } from "../../pixels/masks.ts";

/** Outlines with more corners become pixels, since splitting a polygon takes quadratic time. */
const MOST_CORNERS = 1100;

export function placementsOfPatch({ x, y, width, height, mask }: Patch): Placement[] {
  if (width === 0 || height === 0) return [];
  if (mask) return [{ shape: pixels(mask), x, y }];
  return [{ shape: box(width, height), x: x + width / 2, y: y + height / 2 }];
}

/**
 * The exact shapes of some objects, after `flip`, which must keep lengths. It is `undefined` if one
 * is an outline that only pixels can stand for, such as one that crosses itself.
 */
export function placementsOfObjects(
  objects: readonly LevelObject[],
  flip: (point: Point) => Point = (point) => point,
): Placement[] | undefined {
  try {
    return objects.flatMap((object) => placementsOf(object, flip));
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

function placementsOf(object: LevelObject, flip: (point: Point) => Point): Placement[] {
  const { shape, width, height, points } = object;
  if (shape === "point" || shape === "text" || !(points || width > 0 || height > 0)) return [];
  const turn = placing(object);
  const place = (point: Point): Point => flip(turn(point));
  const origin = place({ x: 0, y: 0 });

  if (points || (shape === "ellipse" && width !== height)) {
    const corners = localOutlineOf(object)
      .map(place)
      .map(({ x, y }) => ({ x: x - origin.x, y: y - origin.y }));
    if (shape === "polyline" || corners.length < 3) {
      return corners.slice(1).map((to, at) => ({ shape: segment(corners[at], to), ...origin }));
    }
    if (corners.length > MOST_CORNERS) throw new RangeError("too many corners");
    return [{ shape: polygon(corners), ...origin }];
  }

  const center = place({ x: width / 2, y: height / 2 });
  if (shape === "ellipse") return [{ shape: circle(width / 2), ...center }];
  const make = shape === "capsule" ? capsule : box;
  const along = place({ x: 1, y: 0 });
  if (along.y === origin.y) return [{ shape: make(width, height), ...center }];
  if (along.x === origin.x) return [{ shape: make(height, width), ...center }];
  // Rounded so that engines agree.
  const angle = Math.round(Math.atan2(along.y - origin.y, along.x - origin.x) * 2 ** 32) / 2 ** 32;
  return [{ shape: make(width, height), ...center, angle }];
}
