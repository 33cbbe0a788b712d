import type { Point } from "../../../core/geometry.ts";
import type { PlatformWorld } from "../../../platformer/index.ts";
import type { Level } from "../../model/level.ts";
import type { Size } from "../../reading/images.ts";

/** Squares of places that are tried around a blocked start. They reach about 48 hulls from it. */
const RINGS = 96;

/**
 * The corner of a hull that is seen from above: with its feet on `start`, or else on the middle of
 * the map, or as near to that as there is room.
 */
export function findFreePlace<Data>(
  { bounds }: Level,
  world: PlatformWorld<Data>,
  { width, height }: Size,
  start: Point = { x: bounds.x + bounds.width / 2, y: bounds.y + bounds.height / 2 },
): Point {
  const wanted = { x: Math.round(start.x - width / 2), y: Math.round(start.y) - height };
  const isFree = ({ x, y }: Point): boolean => !world.overlapsSolid(x, y, width, height);
  if (isFree(wanted)) return wanted;
  // The terrain's sides are solid, but its top and bottom are open.
  const isOnMap = ({ y }: Point): boolean =>
    y >= bounds.y && y + height <= bounds.y + bounds.height;
  // The first rings are a pixel apart, so that a start that only touches a wall hardly moves.
  for (let ring = 1, radius = 1; ring <= RINGS; radius += Math.ceil((ring++ * width) / RINGS)) {
    for (let step = 0; step <= ring; step++) {
      const along = Math.round((radius * step) / ring);
      const offsets = [-along, along].flatMap((side) => [
        [side, -radius],
        [side, radius],
        [-radius, side],
        [radius, side],
      ]);
      const places = offsets.map(([x, y]) => ({ x: wanted.x + x, y: wanted.y + y }));
      const found = places.find((place) => isOnMap(place) && isFree(place));
      if (found) return found;
    }
  }
  return wanted;
}
