// A direction is a number of quarter turns anticlockwise from down. A way is 1 or -1: forward or
// back along the ground, which on a floor is right or left.

export const DOWN = 0;
export const RIGHT = 1;
export const UP = 2;
export const LEFT = 3;
export const NO_DIRECTION = -1;

/** One pixel in each direction. */
export const UNIT_X: readonly number[] = [0, 1, 0, -1];
export const UNIT_Y: readonly number[] = [1, 0, -1, 0];

/** A side of a hull, on screen. */
export type Side = "down" | "right" | "up" | "left";
export const SIDES: readonly Side[] = ["down", "right", "up", "left"];

export function opposite(direction: number): number {
  return direction ^ 2;
}

export function isSideways(direction: number): boolean {
  return (direction & 1) === 1;
}

/** Whether coordinates grow in a direction. */
export function isIncreasing(direction: number): boolean {
  return direction < UP;
}

/** The direction of a way along ground that lies in the direction `down`. */
export function alongGround(down: number, way: number): number {
  return (down + way) & 3;
}

export function leftOrRight(way: number): number {
  return way > 0 ? RIGHT : LEFT;
}
