// Seen from above, walkers slide along walls, and each notch or stair of the art would stop them.
import type { Point, Rectangle } from "../../core/geometry.ts";
import type { Mask } from "../../core/mask.ts";
import type { Patch } from "./masks.ts";

/** Art that stops within this part of a cell from its tile's edge is taken to reach it. */
const MARGIN = 1 / 8;
/** A corner that is cut less deeply than this part of each side is only rounded. A circle's is 0.15. */
const ROUNDING = 1 / 5;
/** A hollow that holds a square of this part of a cell is one that a walker may enter. */
const NOOK = 3 / 8;
/** Points along a cell's side at which hollows are looked for. */
const PROBES = 16;

/** A patch, and where it is not all of its rectangle but convex, its corners. */
export interface Smoothed extends Patch {
  points?: Point[];
}

/**
 * A shape to slide along, for a picture's opaque pixels: a box if they nearly fill one, or else a
 * convex outline. Only art with a real hollow, such as an arch or the corner of a thin wall, keeps
 * its pixels. `frame` is the tile's own box, and `cell` the size of the level's cells.
 */
export function smooth(patch: Patch, cell: number, frame?: Rectangle): Smoothed {
  const { mask } = patch;
  if (patch.width === 0 || patch.height === 0) return patch;
  const box = frame ? reachingEdges(patch, frame, cell) : patch;
  const plain = { x: box.x, y: box.y, width: box.width, height: box.height };
  if (!mask || Math.min(mask.width, mask.height) < 3) return plain;
  const hull = hullOf(mask);
  if (hull.length < 3 || hasNook(mask, hull, cell)) return patch;

  const [right, bottom] = [mask.width - 1, mask.height - 1];
  const insets = [ROUNDING, 1 - ROUNDING];
  const isBox = insets.every((x) => insets.every((y) => holds(hull, x * right, y * bottom)));
  if (isBox) return plain;
  // Stretching the pixels' centres to the box makes the slopes of neighbouring tiles one line.
  const points = hull.map(({ x, y }) => ({
    x: (x * box.width) / right,
    y: (y * box.height) / bottom,
  }));
  return { ...plain, points };
}

function reachingEdges(box: Rectangle, frame: Rectangle, cell: number): Rectangle {
  const margin = Math.min(cell, frame.width, frame.height) * MARGIN;
  const snap = (edge: number, to: number): number => (Math.abs(edge - to) <= margin ? to : edge);
  const x = snap(box.x, frame.x);
  const y = snap(box.y, frame.y);
  const width = snap(box.x + box.width, frame.x + frame.width) - x;
  return { x, y, width, height: snap(box.y + box.height, frame.y + frame.height) - y };
}

/** Positive if a point lies on the clockwise side of the line from `a` to `b`. */
function sideOf(a: Point, b: Point, x: number, y: number): number {
  return (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
}

/** The convex hull of the set pixels' columns and rows, clockwise, by Andrew's monotone chain. */
function hullOf(mask: Mask): Point[] {
  const ends: Point[] = [];
  for (let y = 0; y < mask.height; y++) {
    let [left, right] = [0, mask.width - 1];
    while (left <= right && !mask.get(left, y)) left++;
    while (left < right && !mask.get(right, y)) right--;
    if (left <= right) ends.push({ x: left, y }, { x: right, y });
  }
  return [ends, ends.toReversed()].flatMap((points) => {
    const chain: Point[] = [];
    for (const point of points) {
      while (chain.length > 1) {
        if (sideOf(chain[chain.length - 2], chain[chain.length - 1], point.x, point.y) > 0) break;
        chain.pop();
      }
      chain.push(point);
    }
    return chain.slice(0, -1);
  });
}

function holds(hull: Point[], x: number, y: number): boolean {
  return hull.every((from, at) => sideOf(from, hull[(at + 1) % hull.length], x, y) >= 0);
}

function hasNook(mask: Mask, hull: Point[], cell: number): boolean {
  const step = Math.ceil(cell / PROBES);
  const reach = Math.max(1, Math.floor((cell * NOOK - 1) / 2));
  const isClearAround = (x: number, y: number): boolean => {
    for (let down = -reach; down <= reach; down += step) {
      for (let across = -reach; across <= reach; across += step) {
        if (mask.get(x + across, y + down)) return false;
      }
    }
    return true;
  };
  for (let y = 0; y < mask.height; y += step) {
    for (let x = 0; x < mask.width; x += step) {
      if (!mask.get(x, y) && holds(hull, x, y) && isClearAround(x, y)) return true;
    }
  }
  return false;
}
