// Where a body or a ray that goes along `path` first meets a body. Both casts read the path's
// direction and length and leave them as they were, overwrite `probe`, and answer in `impact`.

import type { Body } from "./body.ts";
import { CORNER_STRIDE } from "./hull.ts";
import { clip, penetrate } from "./hull-probes.ts";
import { aimProbe, paddingOf, somePiece, turnNormalToWorld, type Visitor } from "./pieces.ts";
import { impact, path, probe } from "./scratch.ts";
import { NEAR, ROUNDING, TOUCH } from "./tolerances.ts";

/** A direction that leans towards a surface by less than this, in radians, runs along it. */
const PARALLEL = 9e-10;

/**
 * Whether `a` runs into `b`; sliding along it does not count. If they overlap at the start, that is
 * a hit at once.
 */
export function castBody(a: Body, b: Body): boolean {
  path.padding = paddingOf(a, b);
  return findFirstImpact(a, b, castBodyAtPiece);
}

/** Whether a ray from the point `origin` meets `b`. Grazing counts, or rays would slip into seams. */
export function castRay(origin: Body, b: Body): boolean {
  giveRaySkin(origin, b);
  return findFirstImpact(origin, b, castRayAtPiece);
}

/** As `castRay`, for a `b` whose parts are not read: its only hull is `hulls[start..end)`. */
export function castRayAtHull(
  origin: Body,
  b: Body,
  hulls: Float64Array,
  start: number,
  end: number,
): boolean {
  const { length } = path;
  giveRaySkin(origin, b);
  path.start = 0;
  impact.enter = Infinity;
  aimProbe(origin, b);
  if (clip(hulls, end, start)) keepRayHit(b);
  path.length = length;
  return impact.enter < Infinity;
}

function giveRaySkin(origin: Body, b: Body): void {
  path.padding = 0;
  probe.skin = -TOUCH - (Math.abs(origin.x - b.x) + Math.abs(origin.y - b.y)) * ROUNDING;
}

function findFirstImpact(a: Body, b: Body, visit: Visitor): boolean {
  const { length } = path;
  path.start = 0;
  impact.enter = Infinity;
  somePiece(a, b, visit);
  path.length = length;
  return impact.enter < Infinity;
}

function castBodyAtPiece(hull: Float64Array, end: number, b: Body): boolean {
  // What grazes by less than the skin goes by, and is then still no more than touching.
  probe.skin = probe.touch / 2;
  if (!clip(hull, end) || probe.exit <= 0 || probe.enter >= path.length) return false;
  const startsInside = probe.enter < 0;
  if (startsInside) {
    probe.depth = 0;
    const isDeep = penetrate(hull, end) && probe.depth > NEAR + path.padding;
    const approach = -(probe.dx * probe.normalX + probe.dy * probe.normalY);
    // Inside by no more than a hair, it is on the surface, and free to go along it or away.
    if (!isDeep && approach < PARALLEL) return false;
    probe.gap = isDeep ? 0 : -probe.depth;
    probe.enter = -probe.depth;
  }
  keepIfFirst(b);
  return false;
}

function castRayAtPiece(hull: Float64Array, end: number, b: Body): boolean {
  // A circle's four corners are all its center, so one is enough.
  const isCircle = b.isRound && b.radius > NEAR;
  if (clip(hull, isCircle ? CORNER_STRIDE : end)) keepRayHit(b);
  return false;
}

/** Takes the answer of `clip`, if it lies on the path. */
function keepRayHit(b: Body): void {
  if (probe.exit <= NEAR || probe.distance > path.length) return;
  const startsInside = probe.distance < -NEAR;
  if (startsInside) {
    probe.normalX = -probe.dx;
    probe.normalY = -probe.dy;
  }
  // A glancing ray enters the skin long before the surface. Searches end just past the nearest hit,
  // so which came first would otherwise depend on which was tried first.
  probe.enter = Math.max(probe.enter, probe.distance - NEAR / 2);
  keepIfFirst(b);
}

/** Copies the answer in `probe` to `impact` if it comes sooner, and ends the path just past it. */
function keepIfFirst(b: Body): void {
  if (!(probe.enter < impact.enter)) return;
  turnNormalToWorld(b);
  impact.normalX = probe.normalX;
  impact.normalY = probe.normalY;
  impact.distance = Math.max(probe.distance, 0);
  impact.gap = probe.gap;
  impact.enter = probe.enter;
  impact.exit = probe.exit;
  path.length = Math.min(path.length, impact.distance + NEAR);
}
