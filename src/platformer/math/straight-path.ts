// A straight path is travelled a pixel at a time, along whichever axis keeps nearest to the line.

import { DOWN, leftOrRight, UP } from "./directions.ts";

/** Whether the next pixel is along x, given the pixels done and due on each axis. It is on ties. */
export function xIsNext(doneX: number, totalX: number, doneY: number, totalY: number): boolean {
  if (doneX >= totalX || doneY >= totalY) return doneX < totalX;
  // Compares the shares of the path at which the middles of the two next pixels are reached.
  return (2 * doneX + 1) * totalY <= (2 * doneY + 1) * totalX;
}

/** The direction of the next pixel of a path of `dx`, `dy`. */
export function nextDirection(doneX: number, dx: number, doneY: number, dy: number): number {
  if (xIsNext(doneX, Math.abs(dx), doneY, Math.abs(dy))) return leftOrRight(dx);
  return dy > 0 ? DOWN : UP;
}
