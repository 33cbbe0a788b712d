// Whether and how two bodies overlap. Both questions overwrite `path`, `probe` and `wayOut`.

import type { Body } from "./body.ts";
import { penetrate } from "./hull-probes.ts";
import { somePiece, turnNormalToWorld } from "./pieces.ts";
import { probe, standStill } from "./scratch.ts";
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

/** The list of one that `findWayOut` is given, kept so that a step allocates nothing. */
const onlyObstacle: Body[] = [];

export function bodiesOverlap(a: Body, b: Body): boolean {
  standStill();
  // A round body is quickest as the point that probes the other.
  if (b.isRound ? somePiece(b, a, penetrate) : somePiece(a, b, penetrate)) return true;
  const mayLieInSeam = (a.isThin || b.isThin) && !areConvex(a, b);
  return mayLieInSeam && findContact(a, b);
}

/** Whether the bodies overlap. If so, the normal and depth in `probe` are the way out for `a`. */
export function findContact(a: Body, b: Body): boolean {
  // A step asks about pairs that its own test found. Should the two differ by a rounding, it gets
  // this answer, and not what an earlier question left.
  probe.normalX = -1;
  probe.normalY = 0;
  probe.depth = 0;
  if (!areConvex(a, b)) {
    onlyObstacle[0] = b;
    return findWayOut(a, onlyObstacle);
  }
  const overlap = bodiesOverlap(a, b);
  if (b.isRound) {
    // They swapped parts, so what was found is the way out for `b`, in the frame of `a`.
    probe.normalX *= -1;
    probe.normalY *= -1;
    turnNormalToWorld(a);
  } else {
    turnNormalToWorld(b);
  }
  return overlap;
}

/** The way out in `probe` as a new contact. Subtracting from 0 never gives -0, as negating would. */
export function copyContact(): Contact {
  return { normalX: 0 - probe.normalX, normalY: 0 - probe.normalY, depth: probe.depth };
}

function areConvex(a: Body, b: Body): boolean {
  return a.parts.isConvex && b.parts.isConvex;
}
