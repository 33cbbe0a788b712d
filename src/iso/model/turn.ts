// A turn of the view is made by turning the world about its z axis, clockwise on screen, before it
// is projected. All that draws or orders works on turned solids, and all that collides on the
// world's own.

import type { Point } from "../../core/geometry.ts";
import { snap } from "./box.ts";
import { SLOPES, type Solid } from "./solid.ts";

/** The quarter turns in a whole one. */
export const TURNS = 4;

/** Any whole number of quarter turns, as 0, 1, 2 or 3. */
export function wrapTurn(turn: number): number {
  return ((turn % TURNS) + TURNS) % TURNS;
}

/** A point of the ground after some quarter turns, from 0 to 3. */
export function turnPoint(x: number, y: number, turn: number): Point {
  // Subtracting from 0 never gives −0.
  if (turn === 0) return { x, y };
  if (turn === 1) return { x: 0 - y, y: x };
  return turn === 2 ? { x: 0 - x, y: 0 - y } : { x: y, y: 0 - x };
}

/** The reverse of `turnPoint`. */
export function turnPointBack(x: number, y: number, turn: number): Point {
  return turnPoint(x, y, wrapTurn(-turn));
}

/** Corners are snapped before they turn, so that what touches in one view touches in all. */
export function turnSolid(solid: Solid, turn: number): Solid {
  if (turn === 0) return solid;
  const { x, y, z, width, depth, height, slope } = solid;
  const corner = turnPoint(snap(x), snap(y), turn);
  const opposite = turnPoint(snap(x + width), snap(y + depth), turn);
  return {
    x: Math.min(corner.x, opposite.x),
    y: Math.min(corner.y, opposite.y),
    z,
    width: Math.abs(opposite.x - corner.x),
    depth: Math.abs(opposite.y - corner.y),
    height,
    slope: slope && SLOPES[(SLOPES.indexOf(slope) + turn) % TURNS],
  };
}
