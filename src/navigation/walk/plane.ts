// Points and upright areas.

import { UNSET } from "../../collision/internal.ts";
import { checkObject, finite, nonNegative } from "../../core/checks.ts";
import type { Point, Rectangle } from "../../core/geometry.ts";

/** A point for hot code, which refills it: fractions passed as arguments would be boxed. */
export class Spot implements Point {
  x: number = UNSET;
  y: number = UNSET;

  copy(point: Readonly<Point>): this {
    this.x = point.x;
    this.y = point.y;
    return this;
  }
}

export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function checkPoint(name: string, point: Readonly<Point>): void {
  if (Number.isFinite(point?.x) && Number.isFinite(point.y)) return;
  finite(`${name}.x`, checkObject(name, point).x);
  finite(`${name}.y`, point.y);
}

export function checkedArea(name: string, rectangle: Readonly<Rectangle>): Area {
  checkPoint(name, rectangle);
  const { x, y, width, height } = rectangle;
  const right = x + nonNegative(`${name}.width`, width);
  return { left: x, top: y, right, bottom: y + nonNegative(`${name}.height`, height) };
}

export function distanceBetween(a: Readonly<Point>, b: Readonly<Point>): number {
  return Math.sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
}

export function areaAround({ x, y }: Readonly<Point>, reach: number): Area {
  return { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach };
}

export function grown({ left, top, right, bottom }: Area, margin: number): Area {
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

export function holds(area: Area, point: Readonly<Point>): boolean {
  const { x, y } = point;
  return x >= area.left && x <= area.right && y >= area.top && y <= area.bottom;
}

/** Touching counts. */
export function areasMeet(a: Area, b: Area): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

/** What is left of an area without another, in up to four pieces. */
export function without(area: Area, hole: Area): Area[] {
  if (!areasMeet(area, hole)) return [area];
  const top = Math.max(area.top, hole.top);
  const bottom = Math.min(area.bottom, hole.bottom);
  const pieces: Area[] = [];
  if (area.top < top) pieces.push({ ...area, bottom: top });
  if (area.bottom > bottom) pieces.push({ ...area, top: bottom });
  if (area.left < hole.left) pieces.push({ left: area.left, top, right: hole.left, bottom });
  if (area.right > hole.right) pieces.push({ left: hole.right, top, right: area.right, bottom });
  return pieces;
}
