// A solid is a box, or a wedge: the part of a box that lies under a slope from one of its bottom
// edges to the opposite top edge. A wedge keeps the whole of its box's underside. So two solids
// intersect just when their boxes do, and neither's box is above the other's slope.

import { oneOf } from "../../core/checks.ts";
import { type Box, boxesIntersect, footprintsOverlap, STEPS_PER_PIXEL, snap } from "./box.ts";

/** The direction in which a ramp rises. */
export type IsoSlope = "+x" | "-x" | "+y" | "-y";

/** Each is a quarter turn on from the one before. */
export const SLOPES: readonly IsoSlope[] = ["+x", "+y", "-x", "-y"];

export interface Solid extends Box {
  readonly slope?: IsoSlope | undefined;
}

export function checkedSlope(slope: IsoSlope | undefined): IsoSlope | undefined {
  if (slope !== undefined) oneOf("slope", slope, SLOPES);
  return slope;
}

/** With no height or no length to rise along, there is no slope, and the solid is its flat box. */
export function isWedge(solid: Solid): boolean {
  return solid.slope !== undefined && Math.min(runOf(solid), solid.height) * STEPS_PER_PIXEL >= 1;
}

export function risesAlongX({ slope }: Solid): boolean {
  return slope === "+x" || slope === "-x";
}

/** 1 if a wedge rises as its coordinate grows, and −1 if it falls. */
export function uphillOf({ slope }: Solid): number {
  return slope === "+x" || slope === "+y" ? 1 : -1;
}

/** The length along the ground over which a wedge rises. */
export function runOf(wedge: Solid): number {
  return risesAlongX(wedge) ? wedge.width : wedge.depth;
}

/** How far the uphill side of a box is past the foot of a wedge, along the ground. */
export function reachOn(wedge: Solid, box: Box): number {
  if (wedge.slope === "+x") return box.x + box.width - wedge.x;
  if (wedge.slope === "+y") return box.y + box.depth - wedge.y;
  return wedge.slope === "-x" ? wedge.x + wedge.width - box.x : wedge.y + wedge.depth - box.y;
}

/** The z at which a box would rest on the plane of a slope, which goes on past the wedge's ends. */
export function slopeUnder(wedge: Solid, box: Box): number {
  return wedge.z + (wedge.height * reachOn(wedge, box)) / runOf(wedge);
}

/** The z at which a box would rest on a solid. */
export function topUnder(solid: Solid, box: Box): number {
  const top = solid.z + solid.height;
  return isWedge(solid) ? Math.min(Math.max(slopeUnder(solid, box), solid.z), top) : top;
}

/** How far a box is above the plane of a slope. */
export function clearanceOver(wedge: Solid, box: Box): number {
  return box.z - slopeUnder(wedge, box);
}

/** A slope does not lie on steps, so what is within a step of it, up and along, touches it. */
export function toleranceOf(wedge: Solid): number {
  return (1 + wedge.height / runOf(wedge)) / STEPS_PER_PIXEL;
}

/** Whether a solid is a wedge, and a box is on or above the plane of its slope. */
export function isAboveSlope(box: Box, solid: Solid): boolean {
  return isWedge(solid) && clearanceOver(solid, box) >= -toleranceOf(solid);
}

/** Whether two solids share more than a face, an edge or a corner. */
export function solidsIntersect(a: Solid, b: Solid): boolean {
  return boxesIntersect(a, b) && !isAboveSlope(a, b) && !isAboveSlope(b, a);
}

export function touchesSlopePlane(box: Box, wedge: Solid): boolean {
  return Math.abs(clearanceOver(wedge, box)) <= toleranceOf(wedge);
}

/** The plane goes on past the high end, where it holds nothing up. */
export function restsOnSlope(box: Box, solid: Solid): boolean {
  if (!isWedge(solid) || snap(box.z) > snap(solid.z + solid.height)) return false;
  return footprintsOverlap(box, solid) && touchesSlopePlane(box, solid);
}

/** Whether the underside of a box touches the top or the slope of a solid. */
export function restsOn(box: Box, solid: Solid): boolean {
  const isLevel = snap(box.z) === snap(topUnder(solid, box));
  return (isLevel && footprintsOverlap(box, solid)) || restsOnSlope(box, solid);
}
