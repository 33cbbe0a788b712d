import type { Point } from "abut";
import type { Level } from "abut/levels";
import { holds } from "../../levels/internal.ts";

/** Each circle is this much wider than the last, or else a pixel, so a near place is found exactly. */
const GROWTH = 1.04;
/** A multiple of four, so that straight up, down, left and right are always tried. */
const DIRECTIONS = 64;

/** The nearest place for feet that is free and, unless it is `wanted` itself, on the map. */
export function nearestFree(
  { bounds, rooms = [bounds] }: Level,
  wanted: Point,
  isFree: (feet: Point) => boolean,
): Point | undefined {
  if (isFree(wanted)) return wanted;
  const isOnMap = ({ x, y }: Point) => rooms.some((room) => holds(room, x, y - 1));
  const reach = Math.hypot(wanted.x - bounds.x, wanted.y - bounds.y) + bounds.width + bounds.height;
  for (let radius = 1; radius < reach; radius = Math.max(radius + 1, Math.floor(radius * GROWTH))) {
    for (let step = 0; step < DIRECTIONS; step++) {
      // From straight up, to either side in turn.
      const angle = (Math.ceil(step / 2) * (step % 2 ? 1 : -1) * 2 * Math.PI) / DIRECTIONS;
      const x = wanted.x + Math.round(radius * Math.sin(angle));
      const y = wanted.y - Math.round(radius * Math.cos(angle));
      if (isOnMap({ x, y }) && isFree({ x, y })) return { x, y };
    }
  }
  return undefined;
}
