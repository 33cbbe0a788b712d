import type { Point, Rectangle } from "../../core/geometry.ts";

export function grown({ x, y, width, height }: Rectangle, margin: number): Rectangle {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** Top and left edges are inside, the others not. */
export function holds(area: Rectangle, x: number, y: number): boolean {
  return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

/** What two rectangles share, if that has any area. */
export function overlapOf(a: Rectangle, b: Rectangle): Rectangle | undefined {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

/** Something that is measured from a tile's corner, in the level. */
export function placedAt<Area extends Rectangle>(area: Area, corner: Point): Area {
  return { ...area, x: Math.round(corner.x) + area.x, y: Math.round(corner.y) + area.y };
}
