import { checkObject, checkOptional, finite, refuse } from "../core/checks.ts";
import type { Point, Rectangle } from "../core/geometry.ts";
import type { Painter } from "./painter.ts";

/** How `drawDarkness` draws. */
export interface DarknessStyle {
  /** `0xRRGGBB`. Default black. */
  color?: number;
  /** From 0 to 1. Default 1. */
  opacity?: number;
}

/**
 * Covers all of an area, such as the camera's view, but for what lies within an outline, such as
 * one from `visibility`. The outline may be concave. A pixel of the game is lit if its centre is.
 */
export function drawDarkness(
  painter: Pick<Painter, "fillRectangle">,
  area: Readonly<Rectangle>,
  lit: readonly Readonly<Point>[],
  style: DarknessStyle = {},
): void {
  const { color = 0x000000, opacity } = checkOptional(style);
  const { x, y, width, height } = checkObject("area", area);
  if (!Array.isArray(lit)) refuse("lit", "an array of points", lit);
  const [left, top] = [Math.floor(finite("area.x", x)), Math.floor(finite("area.y", y))];
  const right = Math.ceil(x + finite("area.width", width));
  const bottom = Math.ceil(y + finite("area.height", height));

  crossingsByRow(lit, top, bottom).forEach((crossings, index) => {
    // Dark and lit stretches take turns, from one crossing to the next.
    const ends = [left, ...crossings.sort((a, b) => a - b), right];
    for (let at = 0; at < ends.length; at += 2) {
      const [from, to] = [Math.max(ends[at], left), Math.min(ends[at + 1], right)];
      if (from < to) painter.fillRectangle(from, top + index, to - from, 1, color, opacity);
    }
  });
}

/** The first row or column of pixels whose centres are not before a coordinate. */
const firstPixelFrom = (coordinate: number): number => Math.ceil(coordinate - 0.5);

/** For each row of pixels, the columns at which the outline crosses it. */
function crossingsByRow(outline: readonly Point[], top: number, bottom: number): number[][] {
  const rows = Array.from({ length: bottom - top }, (): number[] => []);
  outline.forEach((point, index) => {
    finite("a point's x", point?.x);
    finite("a point's y", point.y);
    const previous = outline.at(index - 1) ?? point;
    const [upper, lower] = point.y < previous.y ? [point, previous] : [previous, point];
    const slant = (lower.x - upper.x) / (lower.y - upper.y);
    const end = Math.min(firstPixelFrom(lower.y), bottom);
    for (let row = Math.max(firstPixelFrom(upper.y), top); row < end; row++) {
      rows[row - top].push(firstPixelFrom(upper.x + (row + 0.5 - upper.y) * slant));
    }
  });
  return rows;
}
