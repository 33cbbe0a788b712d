import type { Body } from "./body.ts";
import { clip, penetrate, probe, TOUCH } from "./hull.ts";
import { path, somePiece, THIN_PADDING, turnNormal } from "./pieces.ts";

/** A straight move, and what `castBody` or `castRay` found on it. */
export class Cast {
  /** A unit direction. */
  dx: number = Number.NaN;
  dy: number = Number.NaN;
  length: number = Number.NaN;
  /** Whether a body may leave what it overlaps at the start. Otherwise that is hit at once. */
  mayLeave = false;

  distance: number = Number.NaN;
  /** Points out of what was hit. */
  normalX: number = Number.NaN;
  normalY: number = Number.NaN;
  /** How far the start is from the surface that was hit, along the normal. */
  gap: number = Number.NaN;
  /** Where it has sunk in by a hair. Of two hits at one distance, this tells a face from a seam. */
  rank: number = Number.NaN;
  /** Where it leaves the piece that it hit. */
  exit: number = Number.NaN;

  /** Takes the direction and length of a vector. Returns false if it has none. */
  aim(dx: number, dy: number): boolean {
    // Scaled first, so that the squares neither overflow nor vanish.
    const scale = Math.max(Math.abs(dx), Math.abs(dy));
    const x = dx / scale;
    const y = dy / scale;
    const length = Math.sqrt(x * x + y * y);
    this.dx = x / length;
    this.dy = y / length;
    this.length = length * scale;
    return scale > 0;
  }
}

/** Farther than anything is, but safe to multiply by 0. */
export const FAR = 1e300;
/** Starting this near a surface, in pixels, is starting on it. */
const NEAR = 1e-6;

let cast = new Cast();
let target: Body;
let found = false;

/** Whether `a` runs into `b`. Sliding along it is not running into it. */
export function castBody(a: Body, b: Body, along: Cast): boolean {
  path.padding = a.isThin ? THIN_PADDING : 0;
  probe.skin = TOUCH / 2 + (Math.abs(a.x) + Math.abs(a.y)) * 4e-16;
  return search(a, b, along, sweepPiece);
}

/** Whether a ray from `origin` meets `b`. Grazing counts, or rays would slip through seams. */
export function castRay(origin: Body, b: Body, along: Cast): boolean {
  path.padding = 0;
  probe.skin = -TOUCH - (Math.abs(origin.x - b.x) + Math.abs(origin.y - b.y)) * 1e-15;
  return search(origin, b, along, shootPiece);
}

function search(a: Body, b: Body, along: Cast, visit: typeof sweepPiece): boolean {
  cast = along;
  target = b;
  found = false;
  path.dx = along.dx;
  path.dy = along.dy;
  path.start = 0;
  path.length = Math.min(along.length, FAR);
  somePiece(a, b, visit);
  return found;
}

function sweepPiece(hull: Float64Array, end: number): boolean {
  if (!clip(hull, end) || probe.exit <= 0 || probe.enter >= path.length) return false;
  if (probe.enter < 0) {
    const isDeep = penetrate(hull, end) && probe.depth > NEAR;
    const approach = -(probe.dx * probe.normalX + probe.dy * probe.normalY);
    if (approach < 1e-9 && (cast.mayLeave || !isDeep)) return false;
    probe.gap = isDeep ? 0 : -probe.depth;
    probe.enter = isDeep ? -probe.depth : 0;
  }
  if (found && probe.enter >= cast.rank) return false;
  cast.distance = Math.max(probe.distance, 0);
  cast.rank = probe.enter;
  cast.gap = probe.gap;
  cast.exit = probe.exit;
  if (probe.enter > 0) path.length = probe.enter;
  return keepHit();
}

function shootPiece(hull: Float64Array, end: number): boolean {
  if (!clip(hull, end) || probe.exit <= NEAR) return false;
  const distance = Math.min(probe.distance, probe.exit);
  if (distance > path.length) return false;
  if (distance < -NEAR) {
    probe.normalX = -probe.dx;
    probe.normalY = -probe.dy;
  }
  cast.distance = path.length = Math.max(distance, 0);
  return keepHit();
}

function keepHit(): boolean {
  turnNormal(target);
  // Adding 0 turns -0 into 0.
  cast.normalX = probe.normalX + 0;
  cast.normalY = probe.normalY + 0;
  found = true;
  return false;
}
