// A region is a rectangle of whole device pixels, counted from the screen's origin and not from
// the canvas's corner, so that it stays the same as the camera moves.
import type { Rectangle } from "../../core/geometry.ts";

/**
 * A repaint costs about what painting a region this much wider and taller would, in screen pixels,
 * because every sprite that reaches into it is drawn.
 */
const FRINGE = 24;

/** The region that holds a rectangle of the screen, with a margin in device pixels. */
export function toRegion(area: Rectangle, scale: number, margin: number): Rectangle {
  const x = Math.floor(area.x * scale) - margin;
  const y = Math.floor(area.y * scale) - margin;
  const width = Math.ceil((area.x + area.width) * scale) + margin - x;
  const height = Math.ceil((area.y + area.height) * scale) + margin - y;
  return { x, y, width, height };
}

export function intersection(a: Rectangle, b: Rectangle): Rectangle | undefined {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

export function overlaps(a: Rectangle, b: Rectangle): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/**
 * What to repaint so as to cover the changes within an area: fewer regions, which may overlap, or
 * the whole area once that is cheaper. From left to right, each change joins the latest region
 * that it is cheaper to paint with than without, or else starts a new one.
 */
export function planRepaint(
  changes: readonly Rectangle[],
  area: Rectangle,
  scale: number,
): Rectangle[] {
  const fringe = FRINGE * scale;
  const costOf = ({ width, height }: Rectangle) => (width + fringe) * (height + fringe);
  const inside: Rectangle[] = [];
  for (const change of changes) {
    const part = intersection(change, area);
    if (part) inside.push(part);
  }
  inside.sort((a, b) => a.x - b.x);

  const regions: Rectangle[] = [];
  // The regions before this one end too far to the left to be worth joining.
  let firstInReach = 0;
  /** Takes a change into the plan, and returns what that adds to its cost. */
  const cover = (change: Rectangle): number => {
    const costAlone = costOf(change);
    for (let index = regions.length - 1; index >= firstInReach; index--) {
      const region = regions[index];
      if (index === firstInReach && region.x + region.width + fringe < change.x) firstInReach++;
      const joined = union(region, change);
      const costJoined = costOf(joined) - costOf(region);
      if (costJoined >= costAlone) continue;
      regions[index] = joined;
      return costJoined;
    }
    regions.push(change);
    return costAlone;
  };

  let cost = 0;
  for (const change of inside) {
    cost += cover(change);
    if (cost > costOf(area)) return [area];
  }
  return regions;
}

function union(a: Rectangle, b: Rectangle): Rectangle {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  const width = Math.max(a.x + a.width, b.x + b.width) - x;
  const height = Math.max(a.y + a.height, b.y + b.height) - y;
  return { x, y, width, height };
}
