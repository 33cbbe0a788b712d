import { CORNER } from "../search/layout.ts";
import type { Body } from "./body.ts";
import { clip, penetrate, probe } from "./hull.ts";
import { paddingOf, path, somePiece, turnNormal } from "./pieces.ts";
import { NEAR, TOUCH } from "./tolerances.ts";

/** What a cast found. */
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
  normalX: 0.5,
  normalY: 0.5,
  distance: 0.5,
  gap: 0.5,
  enter: 0.5,
  exit: 0.5,
};

let target: Body;

/** Gives `path` the direction and length of a vector. Returns false if it has none. */
export function aim(dx: number, dy: number): boolean {
  // Scaled first, so that the squares neither overflow nor vanish.
  const scale = Math.max(Math.abs(dx), Math.abs(dy));
  if (scale === 0) return false;
  const length = Math.sqrt((dx / scale) * (dx / scale) + (dy / scale) * (dy / scale));
  path.dx = dx / scale / length;
  path.dy = dy / scale / length;
  path.length = length * scale;
  return true;
}

/**
 * Whether `a` runs into `b` on `path`; sliding along it does not count. If they overlap at the
 * start, that is a hit at once.
 */
export function castBody(a: Body, b: Body): boolean {
  path.padding = paddingOf(a, b);
  probe.skin = TOUCH / 2 + (Math.abs(a.x) + Math.abs(a.y)) * 4e-16;
  return search(a, b, sweepPiece);
}

/** Whether a ray on `path` meets `b`. Grazing counts, or rays would slip through seams. */
export function castRay(origin: Body, b: Body): boolean {
  path.padding = 0;
  probe.skin = -TOUCH - (Math.abs(origin.x - b.x) + Math.abs(origin.y - b.y)) * 4e-16;
  return search(origin, b, shootPiece);
}

function search(a: Body, b: Body, visit: typeof sweepPiece): boolean {
  const { length } = path;
  target = b;
  path.start = 0;
  impact.enter = Infinity;
  somePiece(a, b, visit);
  path.length = length;
  return impact.enter < Infinity;
}

function sweepPiece(hull: Float64Array, end: number): boolean {
  if (!clip(hull, end) || probe.exit <= 0 || probe.enter >= path.length) return false;
  if (probe.enter < 0) {
    probe.depth = 0;
    const isDeep = penetrate(hull, end) && probe.depth > NEAR;
    const approach = -(probe.dx * probe.normalX + probe.dy * probe.normalY);
    if (approach < TOUCH && !isDeep) return false;
    probe.gap = isDeep ? 0 : -probe.depth;
    probe.enter = -probe.depth;
  }
  return keepNearest();
}

function shootPiece(hull: Float64Array, end: number): boolean {
  // One corner is all that a circle needs.
  const isCircle = target.isRound && target.radius > NEAR;
  if (!clip(hull, isCircle ? CORNER : end) || probe.exit <= NEAR || probe.distance > path.length)
    return false;
  if (probe.distance < -NEAR) {
    probe.normalX = -probe.dx;
    probe.normalY = -probe.dy;
  }
  return keepNearest();
}

function keepNearest(): boolean {
  if (probe.enter < impact.enter) {
    turnNormal(target);
    impact.normalX = probe.normalX;
    impact.normalY = probe.normalY;
    impact.distance = Math.max(probe.distance, 0);
    impact.gap = probe.gap;
    impact.enter = probe.enter;
    impact.exit = probe.exit;
    path.length = Math.min(path.length, impact.distance + NEAR);
  }
  return false;
}
