// From the world to the screen and back. `ratio` is a floor tile's width on screen over its height.
// A line of sight runs along (1, 1, 1): all of its points are drawn at one place.

import type { Point } from "../../core/geometry.ts";
import { type Box, type Point3, snap } from "./box.ts";

/** A rectangle of the screen, by its sides. */
export interface Edges {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The seven corners of a box that are seen: four of its top, and the feet below three of those. */
export interface Corners {
  readonly far: Point;
  readonly right: Point;
  readonly near: Point;
  readonly left: Point;
  readonly rightFoot: Point;
  readonly nearFoot: Point;
  readonly leftFoot: Point;
}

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

export function cornersOf({ x, y, z, width, depth, height }: Box, ratio: number): Corners {
  const corner = (alongX: number, alongY: number, up: number): Point => ({
    x: toScreenX(snap(x + alongX), snap(y + alongY), ratio),
    y: toScreenY(snap(x + alongX), snap(y + alongY), snap(z + up)),
  });
  return {
    far: corner(0, 0, height),
    right: corner(width, 0, height),
    near: corner(width, depth, height),
    left: corner(0, depth, height),
    rightFoot: corner(width, 0, 0),
    nearFoot: corner(width, depth, 0),
    leftFoot: corner(0, depth, 0),
  };
}
