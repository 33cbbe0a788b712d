// The line of sight through a point of the screen is (ground.x + z, ground.y + z, z), where `ground`
// is its point at z = 0. So a place on it is named by its z, and the viewer looks from high to low.
// The solids here are turned ones.

import type { Point } from "../../core/geometry.ts";
import { type Box, type Point3, snap } from "./box.ts";
import { isWedge, risesAlongX, type Solid, uphillOf } from "./solid.ts";

/** Moves a line off an edge to its right, as a pixel's centre on an edge belongs to that side. */
const NUDGE = 2 ** -24;

/**
 * Positive if a wedge's slope is seen, and 0 if it is seen edge on. It is negative for a slope that
 * rises toward the viewer more steeply than a line of sight does.
 */
export function facingOf(wedge: Solid): number {
  const { run, rise } = snappedSlope(wedge);
  return run - uphillOf(wedge) * rise;
}

/** Where a line of sight meets the plane of a wedge's slope. Infinite or NaN if that is edge on. */
export function slopeCrossing(wedge: Solid, ground: Point): number {
  const { start, run, rise } = snappedSlope(wedge);
  const uphill = uphillOf(wedge);
  const foot = uphill > 0 ? start : start + run;
  const reach = uphill * ((risesAlongX(wedge) ? ground.x : ground.y) - foot);
  return (snap(wedge.z) * run + rise * reach) / (run - uphill * rise);
}

/** Whether a line of sight passes through a solid. */
export function passesThrough(solid: Solid, ground: Point): boolean {
  if (!passesThroughBox(solid, ground)) return false;
  if (!isWedge(solid)) return true;
  // Some of the line's way through the box must be under the slope.
  const nudged = { x: ground.x + NUDGE, y: ground.y - NUDGE };
  const crossing = slopeCrossing(solid, nudged);
  if (facingOf(solid) >= 0) {
    const exit = exitsOf(solid, nudged);
    return crossing >= Math.max(exit.x, exit.y, exit.z);
  }
  const entry = entriesOf(solid, nudged);
  return crossing <= Math.min(entry.x, entry.y, entry.z);
}

/** By axis, where a line of sight comes between that pair of a box's faces. */
export function entriesOf({ x, y, z, width, depth, height }: Box, ground: Point): Point3 {
  return exitsOf({ x: x + width, y: y + depth, z: z + height }, ground);
}

/** By axis, where a line of sight passes the planes through a corner: for a box, where it leaves. */
function exitsOf({ x, y, z }: Point3, ground: Point): Point3 {
  return { x: snap(x) - ground.x, y: snap(y) - ground.y, z: snap(z) };
}

/** The slab test: the line must come between each pair of faces before it leaves any other pair. */
function passesThroughBox(box: Box, ground: Point): boolean {
  const entry = entriesOf(box, ground);
  const exit = exitsOf(box, ground);
  // Each comparison is one side of the outline. A point on a side counts as the point just to its
  // right does, as a pixel's centre would, so the three sides on the left are the inclusive ones.
  const isPastLeftSides = exit.x <= entry.z && exit.x <= entry.y && exit.z <= entry.y;
  const isShortOfRightSides = exit.y < entry.z && exit.y < entry.x && exit.z < entry.x;
  return isPastLeftSides && isShortOfRightSides;
}

/** A slope as it is drawn: where it starts on its axis, how long it is there, and how high. */
export function snappedSlope(wedge: Solid): { start: number; run: number; rise: number } {
  const { x, y, z, width, depth, height } = wedge;
  const start = snap(risesAlongX(wedge) ? x : y);
  const end = snap(risesAlongX(wedge) ? x + width : y + depth);
  return { start, run: end - start, rise: snap(z + height) - snap(z) };
}
