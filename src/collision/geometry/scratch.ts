// The arguments and results that the geometry's functions share. V8 allocates for each fraction
// that is passed to or returned from a call that it does not inline, so they travel in these fields
// instead. Each function says which it reads and which it overwrites.
//
// All worlds share them, and nothing in them outlasts a call of the public API. A game's filter or
// listener may ask questions of its own, so copy what you still need before calling one.

import { Body, UNSET } from "./body.ts";

/** For whoever needs two bodies for a moment. `bodyA` is the one that moves or asks. */
export const bodyA: Body = /* @__PURE__ */ new Body();
export const bodyB: Body = /* @__PURE__ */ new Body();

/** The way that body `a` goes, in the world's frame. */
export interface Path {
  /** A unit direction. */
  dx: number;
  dy: number;
  /** How far along it `a` starts, and how much farther it goes. Both are finite. */
  start: number;
  length: number;
  /** By how much `a` is grown. */
  padding: number;
}

export const path: Path = { dx: UNSET, dy: UNSET, start: UNSET, length: UNSET, padding: UNSET };

/** A question for one hull, in that hull's frame, and the answer. */
export interface Probe {
  /** Question: a point, and the unit direction of a line through it. */
  x: number;
  y: number;
  dx: number;
  dy: number;
  /** Question: by how much the hull is grown, with round corners. */
  radius: number;
  /** Question: by how much `clip` shrinks it again, so that grazing is not hitting. */
  skin: number;
  /** Question: the depth up to which the point counts as touching. */
  touch: number;

  /** Answer: points out of the hull. */
  normalX: number;
  normalY: number;
  /** Answer of `penetrate`: how far the point must go along the normal to be out. */
  depth: number;
  /** Answer of `clip`: how far the surface is along the line, and how far against the normal. */
  distance: number;
  gap: number;
  /** Answer of `clip`: where the line enters and leaves the hull that is shrunk by the skin. */
  enter: number;
  exit: number;
}

export const probe: Probe = {
  x: UNSET,
  y: UNSET,
  dx: UNSET,
  dy: UNSET,
  radius: UNSET,
  skin: UNSET,
  touch: UNSET,
  normalX: UNSET,
  normalY: UNSET,
  depth: UNSET,
  distance: UNSET,
  gap: UNSET,
  enter: UNSET,
  exit: UNSET,
};

/** What a cast found, in the world's frame. */
export interface Impact {
  /** Points out of what was hit. */
  normalX: number;
  normalY: number;
  distance: number;
  /** How far the start is from the surface that was hit, along the normal. */
  gap: number;
  /** Where it has sunk in by a hair. Of two hits at one distance, this tells a face from a seam. */
  enter: number;
  /** Where it leaves the piece that it hit. */
  exit: number;
}

export const impact: Impact = {
  normalX: UNSET,
  normalY: UNSET,
  distance: UNSET,
  gap: UNSET,
  enter: UNSET,
  exit: UNSET,
};

/** A straight way by which a body gets clear. */
export interface WayOut {
  /** A unit direction. */
  dx: number;
  dy: number;
  /** 0 if the body is clear. */
  length: number;
}

/** The shortest way out that `findWayOut` found, with the path's padding included. */
interface FoundWayOut extends WayOut {
  /** The depth of the deepest piece; no way out of them all is shorter. */
  deepest: number;
}

export const wayOut: FoundWayOut = { dx: UNSET, dy: UNSET, length: UNSET, deepest: UNSET };

/** Makes `bodyA` a point, and returns it. */
export function pointAt(x: number, y: number): Body {
  bodyA.x = x;
  bodyA.y = y;
  bodyA.becomePoint();
  return bodyA;
}

/** Overwrites `path` with one that goes nowhere, for questions about where `a` is now. */
export function standStill(): void {
  path.dx = 0;
  path.dy = 0;
  path.start = 0;
  path.length = 0;
  path.padding = 0;
}

/** Gives `path` the direction and length of a vector. Returns false if it has none. */
export function aimPath(dx: number, dy: number): boolean {
  // Scaled first, so that the squares neither overflow nor vanish.
  const scale = Math.max(Math.abs(dx), Math.abs(dy));
  if (scale === 0) return false;
  const x = dx / scale;
  const y = dy / scale;
  const length = Math.sqrt(x * x + y * y);
  path.dx = x / length;
  path.dy = y / length;
  path.length = length * scale;
  return true;
}
