import { finite, nonNegative, refuse } from "../../core/checks.ts";

/** A point of the world, in pixels. Larger x, y and z are nearer the viewer; z is up. */
export interface Point3 {
  x: number;
  y: number;
  z: number;
}

/** An axis-aligned box: its least corner and its size, in pixels. A size of 0 makes it flat. */
export interface Box extends Point3 {
  /** Size along x, which runs down and to the right on screen. */
  width: number;
  /** Size along y, which runs down and to the left on screen. */
  depth: number;
  /** Size along z, which runs up the screen. */
  height: number;
}

/** Corners are rounded to this many steps a pixel. A power of two, so that their sums are exact. */
export const STEPS_PER_PIXEL = 256;
/** Up to here, sums of snapped coordinates are exact in a double. */
const FARTHEST = 1e12;

/** Rounds to a step, so that boxes meant to touch do, whatever rounding their sums had. */
export function snap(value: number): number {
  return Math.round(value * STEPS_PER_PIXEL) / STEPS_PER_PIXEL;
}

/** Checks a position or a distance, and returns it. */
export function coordinate(name: string, value: number): number {
  return Math.abs(finite(name, value)) > FARTHEST ? refuse(name, "within 1e12 of 0", value) : value;
}

/** Checks a size, and returns it. */
export function extent(name: string, value: number): number {
  return coordinate(name, nonNegative(name, value));
}

/** A checked copy of a box. */
export function checkedBox({ x, y, z, width, depth, height }: Readonly<Box>): Box {
  return {
    x: coordinate("x", x),
    y: coordinate("y", y),
    z: coordinate("z", z),
    width: extent("width", width),
    depth: extent("depth", depth),
    height: extent("height", height),
  };
}

/** A checked copy of a box, with some changes. */
export function boxWith(changes: Partial<Box>, box: Readonly<Box>): Box {
  const { x = box.x, y = box.y, z = box.z } = changes;
  const { width = box.width, depth = box.depth, height = box.height } = changes;
  return checkedBox({ x, y, z, width, depth, height });
}

export function sameBox(a: Box, b: Box): boolean {
  const sameCorner = a.x === b.x && a.y === b.y && a.z === b.z;
  return sameCorner && a.width === b.width && a.depth === b.depth && a.height === b.height;
}

/** Whether two boxes share more than a face, an edge or a corner. */
export function boxesIntersect(a: Box, b: Box): boolean {
  return footprintsOverlap(a, b) && spansOverlap(a.z, a.height, b.z, b.height);
}

/** Whether two boxes overlap as seen from above. */
export function footprintsOverlap(a: Box, b: Box): boolean {
  return spansOverlap(a.x, a.width, b.x, b.width) && spansOverlap(a.y, a.depth, b.y, b.depth);
}

function spansOverlap(start: number, size: number, otherStart: number, otherSize: number): boolean {
  return snap(start) < snap(otherStart + otherSize) && snap(otherStart) < snap(start + size);
}
