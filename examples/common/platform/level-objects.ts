import type { Point, Rectangle } from "abut";
import type { Level } from "abut/levels";

/** Where the player's feet start. */
export function startOf(level: Level): Point {
  if (!level.start) throw new Error(`${level.file} needs an object named "start".`);
  return level.start;
}

export function middleOf({ x, y, width, height }: Rectangle): Point {
  return { x: x + width / 2, y: y + height / 2 };
}
