import { Body } from "./body.ts";
import { contain, penetrate, probe, TOUCH } from "./hull.ts";
import { path, somePiece, turnNormal } from "./pieces.ts";
import { findWayOut } from "./way-out.ts";

/** How two shapes overlap. Moving the first by `-normal * depth` parts them. */
export interface Contact {
  /** The normal has length 1, and points from the first shape to the second. */
  normalX: number;
  normalY: number;
  /** In pixels, above 0. */
  depth: number;
}

const alone = [new Body()];

export function bodiesOverlap(a: Body, b: Body): boolean {
  const hasSeams = !a.parts.isConvex || !b.parts.isConvex;
  if (hasSeams && (a.isThin || b.isThin)) return findContact(a, b);
  path.stay();
  return b.isRound ? somePiece(b, a, penetrate) : somePiece(a, b, penetrate);
}

/** Whether `body` holds the point that `point` is. */
export function holdsPoint(body: Body, point: Body): boolean {
  path.stay();
  return somePiece(point, body, contain);
}

/** Whether the bodies overlap. If so, `probe` has the way that `a` must go, and how far. */
export function findContact(a: Body, b: Body): boolean {
  if (a.isBox && b.isBox && a.sin === 0 && b.sin === 0) return findUprightContact(a, b);
  if (!a.parts.isConvex || !b.parts.isConvex) {
    alone[0] = b;
    return findWayOut(a, alone);
  }
  const overlap = bodiesOverlap(a, b);
  turnNormal(b.isRound ? a : b);
  if (b.isRound) {
    probe.normalX = -probe.normalX;
    probe.normalY = -probe.normalY;
  }
  return overlap;
}

/** The contact that `probe` holds, as the caller's own object. */
export function copyContact(): Contact {
  return { normalX: 0 - probe.normalX, normalY: 0 - probe.normalY, depth: probe.depth };
}

/** Circles, boxes and capsules that are not turned: the common case, in closed form. */
function findUprightContact(a: Body, b: Body): boolean {
  const x = a.x - b.x;
  const y = a.y - b.y;
  const gapX = Math.abs(x) - (a.halfWidth + b.halfWidth);
  const gapY = Math.abs(y) - (a.halfHeight + b.halfHeight);
  let distance = Math.max(gapX, gapY);
  let normalX = gapX >= gapY ? 1 : 0;
  let normalY = 1 - normalX;
  if (gapX > 0 && gapY > 0 && distance > TOUCH) {
    distance = Math.sqrt(gapX * gapX + gapY * gapY);
    normalX = gapX / distance;
    normalY = gapY / distance;
  }
  probe.normalX = x > 0 ? normalX : -normalX;
  probe.normalY = y > 0 ? normalY : -normalY;
  probe.depth = a.radius + b.radius - distance;
  return probe.depth > TOUCH;
}
