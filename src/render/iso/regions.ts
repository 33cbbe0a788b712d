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
  return { x, y, width, height: Math.ceil((area.y + area.height) * scale) + margin - y };
}

export function intersection(a: Rectangle, b: Rectangle): Rectangle | undefined {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

/**
 * What to repaint so as to cover the changes within an area: fewer regions, which may overlap, or
 * the whole area once that is cheaper.
 */
export function plan(changes: readonly Rectangle[], area: Rectangle, scale: number): Rectangle[] {
  const fringe = FRINGE * scale;
  const costOf = (width: number, height: number) => (width + fringe) * (height + fringe);
  const inside: Rectangle[] = [];
  for (const change of changes) {
    const part = intersection(change, area);
    if (part) inside.push(part);
  }
  inside.sort((a, b) => a.x - b.x);

  const regions: Rectangle[] = [];
  const limit = costOf(area.width, area.height);
  let cost = 0;
  // The regions before this one end too far to the left to be worth joining.
  let firstOpen = 0;
  for (const next of inside) {
    const ownCost = costOf(next.width, next.height);
    let joined = false;
    for (let at = regions.length - 1; at >= firstOpen && !joined; at--) {
      const region = regions[at];
      if (at === firstOpen && region.x + region.width + fringe < next.x) firstOpen++;
      const y = Math.min(region.y, next.y);
      const width = Math.max(region.width, next.x + next.width - region.x);
      const height = Math.max(region.y + region.height, next.y + next.height) - y;
      const extra = costOf(width, height) - costOf(region.width, region.height);
      joined = extra < ownCost;
      if (!joined) continue;
      regions[at] = { x: region.x, y, width, height };
      cost += extra;
    }
    if (!joined) {
      regions.push(next);
      cost += ownCost;
    }
    if (cost > limit) return [area];
  }
  return regions;
}
