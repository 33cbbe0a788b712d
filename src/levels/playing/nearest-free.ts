import type { Point } from "../../core/geometry.ts";
import { holds } from "../editing/areas.ts";
import type { Level } from "../model/level.ts";

/** Each circle is this much wider than the last, or else a pixel, so a near place is found exactly. */
const GROWTH = 1.04;
const DIRECTIONS = 64;
/** In turns, clockwise from up. Walls are mostly upright, so the four straight ways come first. */
const TURNS = [
  0,
  0.25,
  0.75,
  0.5,
  ...Array.from({ length: DIRECTIONS }, (_, at) => at / DIRECTIONS),
];

/** The nearest place for feet that is free and, unless it is `wanted` itself, on the map. */
export function nearestFree(
  level: Level,
  wanted: Point,
  isFree: (feet: Point) => boolean,
): Point | undefined {
  if (isFree(wanted)) return wanted;
  const { bounds, rooms = [bounds] } = level;
  const isOnMap = ({ x, y }: Point) => rooms.some((room) => holds(room, x, y - 1));
  const reach = Math.hypot(wanted.x - bounds.x, wanted.y - bounds.y) + bounds.width + bounds.height;
  for (let radius = 1; radius < reach; radius = Math.max(radius + 1, Math.floor(radius * GROWTH))) {
    for (const turn of TURNS) {
      const angle = turn * 2 * Math.PI;
      const x = wanted.x + Math.round(radius * Math.sin(angle));
      const y = wanted.y - Math.round(radius * Math.cos(angle));
      if (isOnMap({ x, y }) && isFree({ x, y })) return { x, y };
    }
  }
  return undefined;
}
