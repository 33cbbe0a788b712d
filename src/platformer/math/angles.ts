// Angles are 256ths of a turn, anticlockwise, from -128 to 127: 0 is a floor, 64 a wall on the
// right. Sines come from a table, because engines round `Math.sin` differently.

import { DOWN, LEFT, RIGHT, UP } from "./directions.ts";
import { round } from "./units.ts";

export const EIGHTH_TURN = 32;
export const QUARTER_TURN = 64;
export const HALF_TURN = 128;

// biome-ignore format: a quarter turn, sixteen to the row
const SINES = [
  0, 6, 13, 19, 25, 31, 38, 44, 50, 56, 62, 68, 74, 80, 86, 92,
  98, 104, 109, 115, 121, 126, 132, 137, 142, 147, 152, 157, 162, 167, 172, 177,
  181, 185, 190, 194, 198, 202, 206, 209, 213, 216, 220, 223, 226, 229, 231, 234,
  237, 239, 241, 243, 245, 247, 248, 250, 251, 252, 253, 254, 255, 255, 256, 256,
  256,
];

/** The sine, as a share of `FULL`. */
export function sine(angle: number): number {
  const inQuarter = angle & (QUARTER_TURN - 1);
  const size = SINES[angle & QUARTER_TURN ? QUARTER_TURN - inQuarter : inQuarter];
  return angle & HALF_TURN ? 0 - size : size;
}

export function cosine(angle: number): number {
  return sine(angle + QUARTER_TURN);
}

/** The same angle, from -128 to 127: its low byte, with a sign. */
export function wrapAngle(angle: number): number {
  return (angle << 24) >> 24;
}

/** The angle of flat ground that lies in the direction `down`. */
export function levelAngle(down: number): number {
  return wrapAngle(down * QUARTER_TURN);
}

/** The direction in which flat ground at an angle lies. */
export function downOf(angle: number): number {
  return (angle / QUARTER_TURN) & 3;
}

/** The direction in which ground of an angle lies. Floors and ceilings take the diagonals. */
export function downFor(angle: number): number {
  if (Math.abs(angle) <= EIGHTH_TURN) return DOWN;
  if (Math.abs(angle) >= HALF_TURN - EIGHTH_TURN) return UP;
  return angle > 0 ? RIGHT : LEFT;
}

export function toRadians(angle: number): number {
  return angle * (Math.PI / HALF_TURN);
}

export function fromRadians(radians: number): number {
  return round(radians / (Math.PI / HALF_TURN));
}

/** An angle as the API gives it. */
export function toClockwiseRadians(angle: number): number {
  return toRadians(0 - angle);
}
