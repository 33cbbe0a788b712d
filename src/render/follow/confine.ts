import type { Span } from "./options.ts";

/** Keeps the middle of a view inside a span, or centres it on a span that is shorter. */
export function confine(middle: number, viewLength: number, within: Span | undefined): number {
  if (!within) return middle;
  return keepNear(middle, within.start + within.length / 2, (within.length - viewLength) / 2);
}

/** The nearest to `value` that is no further than `distance` from `center`. */
export function keepNear(value: number, center: number, distance: number): number {
  return distance > 0 ? Math.min(Math.max(value, center - distance), center + distance) : center;
}
