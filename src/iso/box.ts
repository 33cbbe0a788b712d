import { refuse } from "../core/checks.ts";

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

/** Up to here, sums of snapped coordinates are exact in a double. */
const FARTHEST = 1e12;

/** Rounds to 1/256 pixel, so that boxes meant to touch do, whatever rounding their sums had. */
export function snap(value: number): number {
  return Math.round(value * 256) / 256;
}

export function coordinate(name: string, value: number): number {
  return Number.isFinite(value) && Math.abs(value) <= FARTHEST
    ? value
    : refuse(name, "a finite number from -1e12 to 1e12", value);
}

export function extent(name: string, value: number): number {
  return Number.isFinite(value) && value >= 0 && value <= FARTHEST
    ? value
    : refuse(name, "a finite number from 0 to 1e12", value);
}

/** A checked copy of a box. */
export function checkedBox(box: Box): Box {
  return {
    x: coordinate("x", box.x),
    y: coordinate("y", box.y),
    z: coordinate("z", box.z),
    width: extent("width", box.width),
    depth: extent("depth", box.depth),
    height: extent("height", box.height),
  };
}

/** Whether two boxes share more than a face, an edge or a corner. */
export function boxesOverlap(a: Box, b: Box): boolean {
  return (
    spansOverlap(a.x, a.width, b.x, b.width) &&
    spansOverlap(a.y, a.depth, b.y, b.depth) &&
    spansOverlap(a.z, a.height, b.z, b.height)
  );
}

function spansOverlap(start: number, size: number, otherStart: number, otherSize: number): boolean {
  return snap(start) < snap(otherStart + otherSize) && snap(otherStart) < snap(start + size);
}
