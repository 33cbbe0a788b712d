import {
  box,
  capsule,
  circle,
  type Placement,
  polygon,
  segment,
} from "../../../collision/index.ts";
import type { Point } from "../../../core/geometry.ts";
import type { LevelObject } from "../../model/level.ts";
import { localOutlineOf, placing } from "../../model/outline.ts";

/** Outlines with more corners become pixels, since splitting a polygon takes quadratic time. */
const MOST_CORNERS = 1100;

/** What a corner of a polygon, and one of a line, takes in memory, in colliders. */
const POLYGON_CORNER = 2;
const LINE_CORNER = 4;

/** How many colliders an object's exact shape counts as, against the limit. */
export function weightOf(object: LevelObject): number {
  const { shape, points, width, height } = object;
  if (shape === "ellipse" && width !== height) return localOutlineOf(object).length;
  if (!points) return 1;
  if (shape === "polyline") return points.length * LINE_CORNER;
  return points.length > MOST_CORNERS ? 1 : points.length * POLYGON_CORNER;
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
