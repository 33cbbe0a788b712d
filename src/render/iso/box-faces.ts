import type { Point } from "../../core/geometry.ts";
import type { IsoObject } from "../../iso/index.ts";
import { facesOf } from "./plain-boxes.ts";

/** The three faces of a plain box, cut to a strip, for engines that draw polygons. */
export function boxFaces(
  object: IsoObject,
  ratio: number,
  cropLeft: number,
  cropRight: number,
): { points: Point[]; color: number }[] {
  return facesOf(object, ratio)
    .map(({ points, color }) => ({ points: cut(cut(points, cropLeft, 1), cropRight, -1), color }))
    .filter(({ points }) => points.length > 2);
}

/** The part of a convex polygon to the right (`side` 1) or left (−1) of a vertical line. */
function cut(points: Point[], x: number, side: number): Point[] {
  return points.flatMap((point, at) => {
    const next = points[(at + 1) % points.length];
    const kept = (point.x - x) * side >= 0 ? [point] : [];
    if ((point.x - x) * (next.x - x) < 0) {
      kept.push({ x, y: point.y + ((next.y - point.y) * (x - point.x)) / (next.x - point.x) });
    }
    return kept;
  });
}
