import type { Point, Rectangle } from "../../core/geometry.ts";
import type { LevelObject } from "./level.ts";

/** Sine and cosine rounded so that quarter turns are exact and engines agree on the rest. */
export function turnOf(angle: number): { sin: number; cos: number } {
  const rounded = (value: number): number => Math.round(value * 2 ** 32) / 2 ** 32;
  return { sin: rounded(Math.sin(angle)), cos: rounded(Math.cos(angle)) };
}

/** Maps points that are measured from an object's corner to the level. */
export function placing({ x, y, angle }: Point & { angle: number }): (point: Point) => Point {
  const { sin, cos } = turnOf(angle);
  return (point) => ({
    x: x + point.x * cos - point.y * sin,
    y: y + point.x * sin + point.y * cos,
  });
}

/** The corners of an object's shape, unturned and measured from its own corner. */
export function localOutlineOf({ shape, points, width, height }: LevelObject): Point[] {
  if (points) return points;
  if (shape === "point") return [{ x: 0, y: 0 }];
  if (shape === "ellipse") return roundedBox(width, height, width / 2, height / 2);
  const radius = shape === "capsule" ? Math.min(width, height) / 2 : 0;
  return roundedBox(width, height, radius, radius);
}

/** The corners of an object's shape in the level. Curves are followed to a small part of a pixel. */
export function outlineOf(object: LevelObject): Point[] {
  return localOutlineOf(object).map(placing(object));
}

function roundedBox(width: number, height: number, radiusX: number, radiusY: number): Point[] {
  const steps = Math.min(256, Math.ceil(4 * Math.sqrt(Math.max(radiusX, radiusY))));
  const points: Point[] = [];
  for (let corner = 0; corner < 4; corner++) {
    const x = corner === 0 || corner === 3 ? radiusX : width - radiusX;
    const y = corner < 2 ? radiusY : height - radiusY;
    for (let step = 0; step <= steps; step++) {
      const { sin, cos } = turnOf(((corner + step / (steps || 1)) * Math.PI) / 2);
      points.push({ x: x - radiusX * cos, y: y - radiusY * sin });
    }
  }
  return points;
}

/** The smallest rectangle around some points; an empty one at the origin around none. */
export function extentOf(points: Point[]): Rectangle {
  let { x: left, y: top } = points[0] ?? { x: 0, y: 0 };
  let right = left;
  let bottom = top;
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}
