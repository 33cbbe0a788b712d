// From the world to the screen and back. `ratio` is a floor tile's width on screen over its height.
// A line of sight runs along (1, 1, 1): all of its points are drawn at one place. Points and solids
// must have been turned with the view already.

import type { Point } from "../../core/geometry.ts";
import { type Box, type Point3, snap } from "./box.ts";
import { isWedge, type Solid } from "./solid.ts";

/** A rectangle of the screen, by its sides. */
export interface Edges {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The corners of a solid: four of its top, and the foot below each. A wedge's lowest two are feet. */
export type Corners<Corner> = Readonly<Record<Side | `${Side}Foot`, Corner>>;
type Side = "far" | "right" | "near" | "left";

export function toScreenX(x: number, y: number, ratio: number): number {
  return ((x - y) * ratio) / 2;
}

export function toScreenY(x: number, y: number, z: number): number {
  return (x + y) / 2 - z;
}

/** Where the line of sight through a point of the screen reaches the height `z`. */
export function toWorld(screenX: number, screenY: number, z: number, ratio: number): Point3 {
  const across = screenX / ratio;
  const down = screenY + z;
  return { x: down + across, y: down - across, z };
}

/** The rectangle that a box spans, measured from where its corner (x, y, z) is drawn. */
export function edgesAboutCorner({ width, depth, height }: Box, ratio: number): Edges {
  return {
    left: toScreenX(0, depth, ratio),
    top: toScreenY(0, 0, height),
    right: toScreenX(width, 0, ratio),
    bottom: toScreenY(width, depth, 0),
  };
}

/** Where the corners of a solid are drawn. */
export function cornersOf(solid: Solid, ratio: number): Corners<Point> {
  return mapCorners(solid, (x, y, z) => ({ x: toScreenX(x, y, ratio), y: toScreenY(x, y, z) }));
}

export function cornersInSpace(solid: Solid): Corners<Point3> {
  return mapCorners(solid, (x, y, z) => ({ x, y, z }));
}

function mapCorners<Corner>(
  solid: Solid,
  corner: (x: number, y: number, z: number) => Corner,
): Corners<Corner> {
  const { x, y, z, width, depth, height } = solid;
  const [minX, minY, minZ] = [snap(x), snap(y), snap(z)];
  const [maxX, maxY, maxZ] = [snap(x + width), snap(y + depth), snap(z + height)];
  const slope = isWedge(solid) ? solid.slope : undefined;
  return {
    far: corner(minX, minY, slope === "+x" || slope === "+y" ? minZ : maxZ),
    right: corner(maxX, minY, slope === "-x" || slope === "+y" ? minZ : maxZ),
    near: corner(maxX, maxY, slope === "-x" || slope === "-y" ? minZ : maxZ),
    left: corner(minX, maxY, slope === "+x" || slope === "-y" ? minZ : maxZ),
    farFoot: corner(minX, minY, minZ),
    rightFoot: corner(maxX, minY, minZ),
    nearFoot: corner(maxX, maxY, minZ),
    leftFoot: corner(minX, maxY, minZ),
  };
}
