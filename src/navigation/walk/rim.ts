// Points on obstacles' rims. A rim is taken as its sides and the whole circles of its arcs, so some
// of the points lie inside, and callers keep those that are free.

import { CORNER_STRIDE } from "../../collision/internal.ts";
import type { Point } from "../../core/geometry.ts";
import type { Obstacle } from "./obstacle.ts";
import { distanceBetween } from "./plane.ts";

export interface Circle extends Point {
  readonly radius: number;
}

/** From its start, it runs a quarter turn clockwise of its normal. */
interface Side extends Point {
  readonly normal: Point;
  readonly length: number;
}

export interface Rim {
  readonly circles: readonly Circle[];
  readonly sides: readonly Side[];
}

export function rimOf(obstacle: Obstacle): Rim {
  const { hull, radius } = obstacle;
  const circles: Circle[] = [];
  const sides: Side[] = [];
  for (let at = 0; at < hull.length; at += CORNER_STRIDE) {
    const { x, y } = obstacle.cornerAt(at);
    const length = distanceBetween({ x, y }, obstacle.cornerAt((at + CORNER_STRIDE) % hull.length));
    const [, normal] = obstacle.arcAt(at);
    if (length > 0 || at === 0) circles.push({ x, y, radius });
    sides.push({ x: x + normal.x * radius, y: y + normal.y * radius, normal, length });
  }
  return { circles, sides };
}

/** The point of each side and circle that is nearest to a target. */
export function projectionsOn({ circles, sides }: Rim, target: Point): Point[] {
  const points = sides.map((side) =>
    pointAlong(side, Math.min(Math.max(distanceAlong(side, target), 0), side.length)),
  );
  for (const circle of circles) {
    const { x, y, radius } = circle;
    const share = radius / distanceBetween(circle, target);
    if (share === Infinity) continue;
    points.push({ x: x + (target.x - x) * share, y: y + (target.y - y) * share });
  }
  return points;
}

/** Where two rims cross. Coming within `tolerance` of only touching is no crossing. */
export function crossingsOf(a: Rim, b: Rim, tolerance: number): Point[] {
  const points: Point[] = [];
  for (const circle of a.circles) {
    for (const other of b.circles) crossCircles(circle, other, tolerance, points);
    for (const side of b.sides) crossCircleAndSide(circle, side, tolerance, points);
  }
  for (const side of a.sides) {
    for (const circle of b.circles) crossCircleAndSide(circle, side, tolerance, points);
    for (const other of b.sides) crossSides(side, other, tolerance, points);
  }
  return points;
}

function crossCircles(a: Circle, b: Circle, tolerance: number, points: Point[]): void {
  const apart = distanceBetween(a, b);
  if (apart >= a.radius + b.radius - tolerance) return;
  if (apart <= Math.abs(a.radius - b.radius) + tolerance) return;
  const [unitX, unitY] = [(b.x - a.x) / apart, (b.y - a.y) / apart];
  const along = (apart + ((a.radius - b.radius) * (a.radius + b.radius)) / apart) / 2;
  const half = Math.sqrt(Math.max((a.radius - along) * (a.radius + along), 0));
  for (const aside of [-half, half]) {
    points.push({ x: a.x + unitX * along - unitY * aside, y: a.y + unitY * along + unitX * aside });
  }
}

function crossCircleAndSide(circle: Circle, side: Side, tolerance: number, points: Point[]): void {
  const height = heightOver(side, circle);
  const middle = distanceAlong(side, circle);
  // Where two parts share a corner, one's side takes over from the other's arc without crossing it.
  if (Math.abs(height + circle.radius) <= tolerance && isOn(side, middle, tolerance)) {
    points.push(pointAlong(side, middle));
  }
  if (Math.abs(height) >= circle.radius - tolerance) return;
  const half = Math.sqrt((circle.radius - height) * (circle.radius + height));
  for (const along of [middle - half, middle + half]) {
    if (isOn(side, along, tolerance)) points.push(pointAlong(side, along));
  }
}

function crossSides(a: Side, b: Side, tolerance: number, points: Point[]): void {
  const along = heightOver(b, a) / (a.normal.y * b.normal.x - a.normal.x * b.normal.y);
  if (!isOn(a, along, tolerance)) return;
  const point = pointAlong(a, along);
  if (isOn(b, distanceAlong(b, point), tolerance)) points.push(point);
}

function isOn(side: Side, along: number, tolerance: number): boolean {
  return along >= -tolerance && along <= side.length + tolerance;
}

function heightOver({ x, y, normal }: Side, point: Point): number {
  return (point.x - x) * normal.x + (point.y - y) * normal.y;
}

function distanceAlong({ x, y, normal }: Side, point: Point): number {
  return (point.y - y) * normal.x - (point.x - x) * normal.y;
}

function pointAlong({ x, y, normal }: Side, along: number): Point {
  return { x: x - normal.y * along, y: y + normal.x * along };
}
