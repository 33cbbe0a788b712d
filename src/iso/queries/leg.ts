import type { Box } from "../model/box.ts";
import { type IsoSlope, risesAlongX, type Solid } from "../model/solid.ts";

/** A point or a size that can be indexed by axis. */
export type Vector = [x: number, y: number, z: number];
export const X = 0;
export const Y = 1;
export const Z = 2;
/** In order of precedence: at a corner, landing comes before bumping. */
export const AXES: readonly number[] = [Z, X, Y];

/** A straight stretch of a move, by where the mover's least corner starts and ends. */
export interface Leg {
  readonly from: Readonly<Vector>;
  readonly to: Readonly<Vector>;
  readonly size: Readonly<Vector>;
  /** The mover's own. */
  readonly slope: IsoSlope | undefined;
}

/** How a leg meets one object. */
export interface Contact<Obstacle> {
  readonly object: Obstacle;
  /** The fraction of the leg that is made by then. */
  readonly time: number;
  /** The axis on which the mover can go no further. */
  readonly axis: number;
  /** Whether they meet only along an edge or at a corner. */
  isGlancing: boolean;
  /** Where the mover then is on that axis. */
  readonly stop: number;
  /** If they meet on the slope of either: the direction out of the object. */
  readonly slopeNormal?: Vector;
}

export function cornerOf({ x, y, z }: Box): Vector {
  return [x, y, z];
}

export function sizeOf({ width, depth, height }: Box): Vector {
  return [width, depth, height];
}

/** The axis along which a wedge rises. */
export function axisOf(wedge: Solid): number {
  return risesAlongX(wedge) ? X : Y;
}

/** Where the mover's least corner is after a fraction of a leg. */
export function pointAlong({ from, to }: Leg, time: number): Vector {
  const along = (axis: number) => from[axis] + (to[axis] - from[axis]) * time;
  return [along(X), along(Y), along(Z)];
}

/** The mover of a leg, with its least corner at a point. */
export function moverAt({ size, slope }: Leg, [x, y, z]: Readonly<Vector>): Solid {
  return { x, y, z, width: size[X], depth: size[Y], height: size[Z], slope };
}

/** The box that holds the mover all along a leg. */
export function boundsOf({ from, to, size }: Leg): Box {
  const least = (axis: number) => Math.min(from[axis], to[axis]);
  const extent = (axis: number) => size[axis] + Math.abs(to[axis] - from[axis]);
  return {
    x: least(X),
    y: least(Y),
    z: least(Z),
    width: extent(X),
    depth: extent(Y),
    height: extent(Z),
  };
}
