// Positions are whole pixels. Speeds and remainders are whole numbers of subpixels, so that every
// engine computes them alike. Throughout the package `0 - value` is written for `-value` where the
// value may be 0, because -0 is not a small integer: it would slow the code and show in the API.

import { finite, refuse } from "../../core/checks.ts";

const SUBPIXEL_BITS = 8;
/** Subpixels in a pixel. */
export const PIXEL = 256;
/** The whole of a share, such as a grip, an axis of input or a sine. Shares are in 256ths. */
export const FULL = 256;
/** The greatest speed in pixels a tick, which bounds the work in one tick. */
export const FASTEST = 4096;
/** No position is farther from the origin, so that sums of positions stay small integers. */
export const FARTHEST = 0x1000_0000;

/** A share of a value, truncated toward zero so that left and right behave alike. */
export function scale(value: number, share: number): number {
  return ((value * share) / FULL) | 0;
}

/** The whole pixels in a distance, truncated toward zero. */
export function wholePixels(subpixels: number): number {
  // A shift rounds down, so a negative distance is first raised by just under a pixel.
  return (subpixels + ((subpixels >> 31) & (PIXEL - 1))) >> SUBPIXEL_BITS;
}

/** `Math.min(value, 0)` for a whole number, without a branch that would go either way at random. */
export function negativePart(value: number): number {
  return value & (value >> 31);
}

/** The same for `Math.max(value, 0)`. */
export function positivePart(value: number): number {
  return value & ~(value >> 31);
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

/** Checks a speed in pixels a tick, and converts it to subpixels. */
export function toSpeed(name: string, value: number): number {
  return to256ths(Math.abs(finite(name, value)) <= FASTEST ? value : Math.sign(value) * FASTEST);
}

/** An axis of input, from -`FULL` to `FULL`. */
export function toAxis(value: number): number {
  return to256ths(Math.abs(value) <= 1 ? value : Math.sign(value));
}

function to256ths(value: number): number {
  const exact = value * 256;
  // Most values are whole already, and passing a double to `round` could allocate.
  return (exact | 0) === exact ? exact | 0 : round(exact);
}
