import { finite, nonNegative } from "../../core/checks.ts";
import type { Rectangle } from "../../core/geometry.ts";

/** How {@link Camera.follow} keeps to its target. One number stands for both axes. */
export interface CameraFollowOptions {
  /** The size of a box in which the target's middle moves freely, in pixels. Default 0. */
  readonly deadZone?: number | { readonly width?: number; readonly height?: number };
  /**
   * How far ahead of the target to look, the way it last went, in pixels. It is shortened where
   * the view is too small for it. Default 0.
   */
  readonly lookAhead?: number | { readonly x?: number; readonly y?: number };
  /** About how many ticks the camera takes to cover two thirds of its way. Default 0, at once. */
  readonly smoothing?: number | { readonly x?: number; readonly y?: number };
  /** What the view stays inside, even if the target leaves it. Default no limit. */
  readonly within?: Rectangle;
  /** The ticks that the view takes to slide over when `within` changes. Default 0, at once. */
  readonly glideTicks?: number;
}

/** A stretch of one axis, in pixels. */
export interface Span {
  readonly start: number;
  readonly length: number;
}

/** The options for one axis, checked. */
export interface AxisOptions {
  readonly deadZone: number;
  readonly lookAhead: number;
  readonly smoothing: number;
  readonly glideTicks: number;
  readonly within: Span | undefined;
}

export function optionsAlong(axis: "x" | "y", options: CameraFollowOptions): AxisOptions {
  const size = axis === "x" ? "width" : "height";
  const { within } = options;
  return {
    deadZone: partOf("deadZone", options.deadZone, size),
    lookAhead: partOf("lookAhead", options.lookAhead, axis),
    smoothing: partOf("smoothing", options.smoothing, axis),
    glideTicks: nonNegative("glideTicks", options.glideTicks ?? 0),
    within: within && {
      start: finite(`within.${axis}`, within[axis]),
      length: nonNegative(`within.${size}`, within[size]),
    },
  };
}

function partOf<Key extends string>(
  name: string,
  option: number | Partial<Record<Key, number>> | undefined,
  key: Key,
): number {
  return typeof option === "object" && option
    ? nonNegative(`${name}.${key}`, option[key] ?? 0)
    : nonNegative(name, option ?? 0);
}
