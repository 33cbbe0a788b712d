import type { Point, Rectangle } from "../../core/geometry.ts";
import type { Level } from "../model/level.ts";

/** A level of a world map. Its own positions are measured from `worldPosition`. */
export interface WorldLevel extends Level {
  /** Where its origin lies in its world. */
  worldPosition: Point;
  /** The floor of its world that it is on: always 0 in a Tiled world. */
  worldDepth: number;
}

/** A level's bounds in its world. */
export function worldBoundsOf({ bounds, worldPosition }: WorldLevel): Rectangle {
  return { ...bounds, x: bounds.x + worldPosition.x, y: bounds.y + worldPosition.y };
}
