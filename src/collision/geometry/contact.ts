import type { Body } from "./body.ts";
import { penetrate, probe } from "./hull.ts";
import { path, somePiece, turnNormal } from "./pieces.ts";
import { findWayOut } from "./way-out.ts";

/** How two shapes overlap. Moving the first by `-normal * depth` parts them. */
export interface Contact {
  /** The normal has length 1, and points from the first shape to the second. */
  normalX: number;
  /** See `normalX`. */
  normalY: number;
  /** In pixels, above 0. */
  depth: number;
}

const alone: Body[] = [];

export function bodiesOverlap(a: Body, b: Body): boolean {
  path.start = path.length = path.padding = 0;
  if (b.isRound ? somePiece(b, a, penetrate) : somePiece(a, b, penetrate)) return true;
  // It may yet lie in a seam.
  return (a.isThin || b.isThin) && !(a.parts.isConvex && b.parts.isConvex) && findContact(a, b);
}

/** Whether the bodies overlap. If so, `probe` has the way that `a` must go, and how far. */
export function findContact(a: Body, b: Body): boolean {
  if (!(a.parts.isConvex && b.parts.isConvex)) {
    alone[0] = b;
    return findWayOut(a, alone);
  }
  const overlap = bodiesOverlap(a, b);
  if (b.isRound) {
    probe.normalX *= -1;
    probe.normalY *= -1;
  }
  turnNormal(b.isRound ? a : b);
  return overlap;
}

/** The contact that `probe` holds, as the caller's own object. */
export function copyContact(): Contact {
  return { normalX: 0 - probe.normalX, normalY: 0 - probe.normalY, depth: probe.depth };
}
