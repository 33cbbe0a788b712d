import type { Rectangle } from "../../core/geometry.ts";

/** Whether a box has a pixel in an area. */
export function meets(
  area: Readonly<Rectangle>,
  x: number,
  y: number,
  width: number,
  height: number,
): boolean {
  return (
    x < area.x + area.width && x + width > area.x && y < area.y + area.height && y + height > area.y
  );
}

export function overlap(area: Readonly<Rectangle>, box: Readonly<Rectangle>): boolean {
  return meets(area, box.x, box.y, box.width, box.height);
}

/** The whole pixels between two boxes, or 0. */
export function gapBetween(first: Readonly<Rectangle>, second: Readonly<Rectangle>): number {
  const across = Math.max(first.x - second.x - second.width, second.x - first.x - first.width, 0);
  const down = Math.max(first.y - second.y - second.height, second.y - first.y - first.height, 0);
  // Square roots are correctly rounded in every engine.
  return Math.floor(Math.sqrt(across * across + down * down));
}

export function isSameBox(first: Readonly<Rectangle>, second: Readonly<Rectangle>): boolean {
  const { x, y, width, height } = first;
  return x === second.x && y === second.y && width === second.width && height === second.height;
}

/** The least box that holds two. */
export function union(first: Readonly<Rectangle>, second: Readonly<Rectangle>): Rectangle {
  const x = Math.min(first.x, second.x);
  const y = Math.min(first.y, second.y);
  const right = Math.max(first.x + first.width, second.x + second.width);
  const bottom = Math.max(first.y + first.height, second.y + second.height);
  return { x, y, width: right - x, height: bottom - y };
}
