import { finite, nonNegative, refuse } from "../../core/checks.ts";
import type { Point } from "../../core/geometry.ts";
import { Mask } from "../../core/mask.ts";
import { type Parts, partsOfMask, partsOfOutlines, partsOfPolygon } from "./parts.ts";

/** A circle around the position. */
export interface CircleShape {
  readonly kind: "circle";
  /** In pixels. */
  readonly radius: number;
}

/** A rectangle centred on the position. */
export interface BoxShape {
  readonly kind: "box";
  /** In pixels. */
  readonly width: number;
  /** In pixels. */
  readonly height: number;
}

/** A rectangle centred on the position, with half circles for its short ends. */
export interface CapsuleShape {
  readonly kind: "capsule";
  /** The outer width, in pixels. */
  readonly width: number;
  /** The outer height, in pixels. */
  readonly height: number;
}

/** A filled outline, convex or concave. */
export interface PolygonShape {
  readonly kind: "polygon";
  /** The corners as they were given, relative to the position. */
  readonly points: readonly Readonly<Point>[];
  /** @internal */
  readonly parts: Parts;
}

/** A line with no thickness, solid from both sides. */
export interface SegmentShape {
  readonly kind: "segment";
  /** The two ends, relative to the position. */
  readonly points: readonly Readonly<Point>[];
  /** @internal */
  readonly parts: Parts;
}

/** The set pixels of a mask, each a whole square. The mask's top-left corner is at the position. */
export interface PixelsShape {
  readonly kind: "pixels";
  /** The mask that was given. */
  readonly mask: Mask;
  /** @internal */
  readonly parts: Parts;
}

/** An immutable shape, which any number of colliders can share. `kind` tells which it is. */
export type Shape =
  CircleShape | BoxShape | CapsuleShape | PolygonShape | SegmentShape | PixelsShape;

/** A circle around the position. A radius of 0 makes a point. */
export function circle(radius: number): CircleShape {
  return checkAndFreeze({ kind: "circle", radius });
}

/** A rectangle centred on the position. Either size may be 0. */
export function box(width: number, height: number): BoxShape {
  return checkAndFreeze({ kind: "box", width, height });
}

/** A capsule centred on the position. The sizes are the outer ones; the short ends are round. */
export function capsule(width: number, height: number): CapsuleShape {
  return checkAndFreeze({ kind: "capsule", width, height });
}

/**
 * A polygon of three or more points relative to the position, in either winding. It may be concave
 * and may repeat points. An outline that crosses itself throws a `RangeError`.
 */
export function polygon(points: readonly Point[]): PolygonShape {
  if (!Array.isArray(points)) refuse("points", "an array", points);
  if (points.length < 3) refuse("points", "3 or more points", points.length);
  const copies = Object.freeze(
    Array.from(points, (point, index) => copyPoint(`points[${index}]`, point)),
  );
  return checkAndFreeze({
    kind: "polygon",
    points: copies,
    parts: partsOfPolygon(copies),
  });
}

/** A line between two points relative to the position. */
export function segment(from: Point, to: Point): SegmentShape {
  const points = [copyPoint("from", from), copyPoint("to", to)];
  return checkAndFreeze({
    kind: "segment",
    points: Object.freeze(points),
    parts: partsOfOutlines([points]),
  });
}

/**
 * The set pixels of a mask, with its top-left corner at the position. It cannot be turned. Making
 * one reads every pixel, so keep and share it.
 */
export function pixels(mask: Mask): PixelsShape {
  if (!(mask instanceof Mask)) refuse("mask", "a Mask", mask);
  return checkAndFreeze({ kind: "pixels", mask, parts: partsOfMask(mask) });
}

export function checkShape(shape: Shape): void {
  if (shape?.kind === "circle") {
    nonNegative("radius", shape.radius);
  } else if (shape?.kind === "box" || shape?.kind === "capsule") {
    nonNegative("width", shape.width);
    nonNegative("height", shape.height);
  } else if (!shape?.parts?.nodes.length) {
    refuse("shape", "a Shape", shape);
  }
}

function checkAndFreeze<Made extends Shape>(shape: Made): Made {
  checkShape(shape);
  return Object.freeze(shape);
}

function copyPoint(name: string, point: Point): Point {
  return Object.freeze({ x: finite(`${name}.x`, point?.x), y: finite(`${name}.y`, point?.y) });
}
