// Inside, speeds and remainders are whole numbers of 1/256 px. Angles are 256ths of a turn,
// anticlockwise, from -128 to 127: 0 is a floor and 64 a wall on the right.
import { finite, refuse } from "../core/checks.ts";

export const PIXEL = 256;
export const FASTEST = 4096;
/** No position is farther from the origin, so that sums of positions stay small integers. */
export const FARTHEST: number = 1 << 28;
export const RADIANS_PER_UNIT: number = Math.PI / 128;

// Directions are quarter turns anticlockwise, so a ground mode is the direction of its "down",
// the next direction is its "forward", and `^ 2` reverses one.
export const DOWN = 0;
export const RIGHT = 1;
export const UP = 2;
export const LEFT = 3;
export const STEP_X: readonly number[] = [0, 1, 0, -1];
export const STEP_Y: readonly number[] = [1, 0, -1, 0];

/** A side of a hull, on screen. */
export type Side = "down" | "right" | "up" | "left";
export const SIDES: readonly Side[] = ["down", "right", "up", "left"];

// biome-ignore format: a quarter turn, sixteen to the row
const SINES = [
  0, 6, 13, 19, 25, 31, 38, 44, 50, 56, 62, 68, 74, 80, 86, 92,
  98, 104, 109, 115, 121, 126, 132, 137, 142, 147, 152, 157, 162, 167, 172, 177,
  181, 185, 190, 194, 198, 202, 206, 209, 213, 216, 220, 223, 226, 229, 231, 234,
  237, 239, 241, 243, 245, 247, 248, 250, 251, 252, 253, 254, 255, 255, 256, 256,
  256,
];

/** 256 times the sine. */
export function sine(angle: number): number {
  const size = SINES[angle & 64 ? 64 - (angle & 63) : angle & 63];
  return angle & 128 ? 0 - size : size;
}

export function cosine(angle: number): number {
  return sine(angle + 64);
}

/** The same angle, from -128 to 127. */
export function wrap(angle: number): number {
  return (angle << 24) >> 24;
}

export function toRadians(angle: number): number {
  return (0 - angle) * RADIANS_PER_UNIT;
}

/** `value` times `factor` 256ths, truncated toward zero so that left and right behave alike. */
export function scale(value: number, factor: number): number {
  return ((value * factor) / 256) | 0;
}

/** The whole pixels in a distance, truncated toward zero. */
export function wholePixels(distance: number): number {
  return (distance + ((distance >> 31) & 255)) >> 8;
}

/** For whole numbers only: one fraction would make the engine compile it for doubles. */
export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

export function limitSpeed(speed: number): number {
  return clamp(speed, -FASTEST * PIXEL, FASTEST * PIXEL);
}

/** Moves `value` toward `target` by at most `rate`. */
export function approach(value: number, target: number, rate: number): number {
  return clamp(target, value - rate, value + rate);
}

/** Rounds halves away from zero, and never gives -0. */
export function round(value: number): number {
  return (value + (value < 0 ? -0.5 : 0.5)) | 0;
}

export function within(name: string, value: number, least: number, most: number): number {
  return typeof value === "number" && value >= least && value <= most
    ? value
    : refuse(name, `a number from ${least} to ${most}`, value);
}

/** Checks a coordinate and rounds it to a whole pixel. */
export function toPixel(name: string, value: number): number {
  return Math.round(within(name, value, -FARTHEST, FARTHEST)) | 0;
}

/** Checks a speed in pixels a tick, and converts it. */
export function toSpeed(name: string, value: number): number {
  return toUnits(Math.abs(finite(name, value)) <= FASTEST ? value : Math.sign(value) * FASTEST);
}

/** An axis of input, from -256 to 256. */
export function toAxis(value: number): number {
  return value === 0 ? 0 : toUnits(Math.abs(value) <= 1 ? value : Math.sign(value));
}

function toUnits(pixels: number): number {
  const units = pixels * 256;
  return (units | 0) === units ? units | 0 : round(units);
}
