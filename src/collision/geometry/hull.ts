import type { Point } from "../../core/geometry.ts";

// A hull is a convex outline, clockwise on screen, packed as [x, y, normalX, normalY] for each
// corner, with the outward unit normal of the edge that starts there. Points and segments are
// flat boxes, with edges of no length, so that every hull is closed in by its edges' lines.
const X = 0;
const Y = 1;
const NORMAL_X = 2;
const NORMAL_Y = 3;
const CORNER = 4;

/** Overlaps no deeper than this, in pixels, are rounding errors, and count as touching. */
export const TOUCH: number = 1 / (1 << 30);

/**
 * A question for a hull, and the answer. Doubles are passed in fields here and elsewhere, because
 * V8 boxes the arguments and results of every call that it does not inline.
 */
class Probe {
  x: number = Number.NaN;
  y: number = Number.NaN;
  /** A unit direction, for `clip`. */
  dx: number = Number.NaN;
  dy: number = Number.NaN;
  /** By how much the hull is grown, with round corners. */
  radius: number = Number.NaN;
  /** By how much `clip` shrinks it again, so that grazing is not hitting. */
  skin: number = Number.NaN;

  /** Points out of the hull. */
  normalX: number = Number.NaN;
  normalY: number = Number.NaN;
  depth: number = Number.NaN;
  /** Where the line enters and leaves the shrunken hull. */
  enter: number = Number.NaN;
  exit: number = Number.NaN;
  /** Where it enters the true one. */
  distance: number = Number.NaN;
  /** How far the point is from there, along the normal. */
  gap: number = Number.NaN;
}

export const probe: Probe = new Probe();

/** Packs corners that are convex, clockwise and distinct, or the two ends of a segment. */
export function packHull(points: readonly Point[]): Float64Array {
  const flat = points.length < 3;
  const packed = points.flatMap(({ x, y }, index) => {
    const next = points[(index + 1) % points.length];
    const length = Math.sqrt((next.x - x) * (next.x - x) + (next.y - y) * (next.y - y));
    const alongX = length ? (next.x - x) / length : 1 - 2 * index;
    const alongY = length ? (next.y - y) / length : 0;
    const edge = [x, y, alongY, -alongX];
    return flat ? [...edge, next.x, next.y, alongX, alongY] : edge;
  });
  return new Float64Array(packed);
}

/** Room for a hull that is worked out on the way. */
export class HullBuffer {
  corners: Float64Array = new Float64Array(16 * CORNER);
  end = 0;

  /** Becomes the box that `boxes` holds at `at`, as center and half sizes. */
  setBox(boxes: Float64Array, at: number): void {
    const { corners } = this;
    corners[X] = corners[CORNER + X] = boxes[at] + boxes[at + 2];
    corners[2 * CORNER + X] = corners[3 * CORNER + X] = boxes[at] - boxes[at + 2];
    corners[CORNER + Y] = corners[2 * CORNER + Y] = boxes[at + 1] + boxes[at + 3];
    corners[Y] = corners[3 * CORNER + Y] = boxes[at + 1] - boxes[at + 3];
    corners[NORMAL_X] = corners[CORNER + NORMAL_Y] = 1;
    corners[2 * CORNER + NORMAL_X] = corners[3 * CORNER + NORMAL_Y] = -1;
    corners[NORMAL_Y] = corners[CORNER + NORMAL_X] = 0;
    corners[2 * CORNER + NORMAL_Y] = corners[3 * CORNER + NORMAL_X] = 0;
    this.end = 4 * CORNER;
  }

  /** Becomes `hull`, which may be its own corners, turned about the origin. */
  setTurned(hull: Float64Array, end: number, turn: { cos: number; sin: number }): void {
    const corners = this.#reserve(end);
    const { cos, sin } = turn;
    for (let at = 0; at < end; at += 2) {
      const x = hull[at];
      const y = hull[at + 1];
      corners[at] = x * cos - y * sin;
      corners[at + 1] = x * sin + y * cos;
    }
  }

  /**
   * Becomes the Minkowski difference `b - a`: the places of `a`'s origin at which it meets `b`.
   * Its edges are those of both, merged by direction.
   */
  setDifference(b: Float64Array, endB: number, a: Float64Array, endA: number): void {
    const corners = this.#reserve(endA + endB);
    // Start `b` at its first edge that is not before the first edge of the negated `a`.
    let atB = 0;
    let before = a[NORMAL_Y] * b[endB - 2] - a[NORMAL_X] * b[endB - 1];
    for (; atB < endB - CORNER; atB += CORNER) {
      const turn = a[NORMAL_Y] * b[atB + NORMAL_X] - a[NORMAL_X] * b[atB + NORMAL_Y];
      if (before < 0 && turn >= 0) break;
      before = turn;
    }
    let atA = 0;
    let restA = endA;
    let restB = endB;
    for (let at = 0; at < endA + endB; at += CORNER) {
      corners[at + X] = b[atB + X] - a[atA + X];
      corners[at + Y] = b[atB + Y] - a[atA + Y];
      const turn = a[atA + NORMAL_Y] * b[atB + NORMAL_X] - a[atA + NORMAL_X] * b[atB + NORMAL_Y];
      if (restB === 0 || (restA > 0 && turn >= 0)) {
        corners[at + NORMAL_X] = -a[atA + NORMAL_X];
        corners[at + NORMAL_Y] = -a[atA + NORMAL_Y];
        restA -= CORNER;
        atA = restA === 0 ? 0 : atA + CORNER;
      } else {
        corners[at + NORMAL_X] = b[atB + NORMAL_X];
        corners[at + NORMAL_Y] = b[atB + NORMAL_Y];
        restB -= CORNER;
        atB = atB + CORNER === endB ? 0 : atB + CORNER;
      }
    }
  }

  #reserve(end: number): Float64Array {
    if (end > this.corners.length) this.corners = new Float64Array(2 * end);
    this.end = end;
    return this.corners;
  }
}

/** Whether the probe's point is inside the grown hull. If so, finds the shortest way out. */
export function penetrate(hull: Float64Array, end: number): boolean {
  const { x, y, radius } = probe;
  let distance = -Infinity;
  let face = 0;
  for (let at = 0; at < end; at += CORNER) {
    const gap = (x - hull[at + X]) * hull[at + NORMAL_X] + (y - hull[at + Y]) * hull[at + NORMAL_Y];
    if (gap >= radius) return false;
    if (gap > distance) {
      distance = gap;
      face = at;
    }
  }
  let normalX = hull[face + NORMAL_X];
  let normalY = hull[face + NORMAL_Y];
  if (distance > TOUCH) {
    // Outside the hull itself, where the nearest point may be a corner.
    let nearest = Infinity;
    for (let at = 0; at < end; at += CORNER) {
      const faceX = hull[at + NORMAL_X];
      const faceY = hull[at + NORMAL_Y];
      const gap = (x - hull[at + X]) * faceX + (y - hull[at + Y]) * faceY;
      if (gap <= 0) continue;
      const next = at + CORNER === end ? 0 : at + CORNER;
      const fromStart = (y - hull[at + Y]) * faceX - (x - hull[at + X]) * faceY;
      const fromEnd = (y - hull[next + Y]) * faceX - (x - hull[next + X]) * faceY;
      const beyond = fromStart < 0 ? fromStart : Math.max(fromEnd, 0);
      if (gap * gap + beyond * beyond >= nearest) continue;
      nearest = gap * gap + beyond * beyond;
      normalX = gap * faceX - beyond * faceY;
      normalY = gap * faceY + beyond * faceX;
    }
    distance = Math.sqrt(nearest);
    normalX /= distance;
    normalY /= distance;
  }
  probe.normalX = normalX;
  probe.normalY = normalY;
  probe.depth = radius - distance;
  return radius - distance > TOUCH;
}

/** Whether the hull holds the probe's point. Of two flush hulls exactly one does. */
export function contain(hull: Float64Array, end: number): boolean {
  if (probe.radius > 0) return penetrate(hull, end);
  const { x, y } = probe;
  let inside = false;
  for (let at = 0, last = end - CORNER; at < end; last = at, at += CORNER) {
    // Measured from its upper end, an edge rounds alike for the hulls on both its sides.
    const top = hull[at + Y] < hull[last + Y] ? at : last;
    const bottom = at + last - top;
    if (y < hull[top + Y] || y >= hull[bottom + Y]) continue;
    const across = (x - hull[top + X]) * (hull[bottom + Y] - hull[top + Y]);
    if (across < (y - hull[top + Y]) * (hull[bottom + X] - hull[top + X])) inside = !inside;
  }
  return inside;
}

/** Whether the probe's endless line crosses the hull. If so, finds where, and the entry's normal. */
export function clip(hull: Float64Array, end: number): boolean {
  if (probe.radius > 2 * Math.abs(probe.skin)) return clipRounded(hull, end);
  const { x, y, dx, dy, skin } = probe;
  let enter = -Infinity;
  let exit = Infinity;
  let face = 0;
  for (let at = 0; at < end; at += CORNER) {
    const normalX = hull[at + NORMAL_X];
    const normalY = hull[at + NORMAL_Y];
    // An uneven skin breaks the tie when a diagonal move meets a seam's corner exactly, so that
    // the face which both tiles share is always met first.
    const shrink = skin * (1 + 0.13 * normalX + 0.29 * normalY);
    const gap = (x - hull[at + X]) * normalX + (y - hull[at + Y]) * normalY + shrink;
    const approach = -(dx * normalX + dy * normalY);
    const distance = gap / approach;
    if (approach > 0) {
      if (distance > enter) {
        enter = distance;
        face = at;
      }
    } else if (approach < 0) {
      if (distance < exit) exit = distance;
    } else if (gap > 0) {
      return false;
    }
  }
  probe.enter = enter;
  probe.exit = exit;
  probe.normalX = hull[face + NORMAL_X];
  probe.normalY = hull[face + NORMAL_Y];
  probe.gap = (x - hull[face + X]) * probe.normalX + (y - hull[face + Y]) * probe.normalY;
  probe.distance = probe.gap / -(dx * probe.normalX + dy * probe.normalY);
  return enter <= exit;
}

/** A grown hull's outline is a circle at each corner and each edge moved outwards. */
function clipRounded(hull: Float64Array, end: number): boolean {
  const { x, y, dx, dy, radius } = probe;
  const reach = radius - probe.skin;
  let enter = Infinity;
  let exit = -Infinity;
  for (let at = 0; at < end; at += CORNER) {
    const toX = hull[at + X] - x;
    const toY = hull[at + Y] - y;
    const aside = toX * dy - toY * dx;
    if (Math.abs(aside) <= reach) {
      const ahead = toX * dx + toY * dy;
      const chord = Math.sqrt(reach * reach - aside * aside);
      if (ahead + chord > exit) exit = ahead + chord;
      if (ahead - chord < enter) {
        enter = ahead - chord;
        const back = Math.sqrt(Math.max(0, radius * radius - aside * aside));
        probe.normalX = (-back * dx - aside * dy) / radius;
        probe.normalY = (-back * dy + aside * dx) / radius;
        probe.distance = ahead - back;
        probe.gap = ((ahead - back) * back) / radius;
      }
    }

    const normalX = hull[at + NORMAL_X];
    const normalY = hull[at + NORMAL_Y];
    const approach = -(dx * normalX + dy * normalY);
    const next = at + CORNER === end ? 0 : at + CORNER;
    const shift = reach * (normalX * dy - normalY * dx);
    const asideNext = (hull[next + X] - x) * dy - (hull[next + Y] - y) * dx;
    if (approach === 0 || (aside + shift) * (asideNext + shift) > 0) continue;
    const height = -(toX * normalX + toY * normalY);
    const distance = (height - reach) / approach;
    if (approach < 0) {
      if (distance > exit) exit = distance;
    } else if (distance <= enter) {
      enter = distance;
      probe.normalX = normalX;
      probe.normalY = normalY;
      probe.gap = height - radius;
      probe.distance = probe.gap / approach;
    }
  }
  probe.enter = enter;
  probe.exit = exit;
  return enter <= exit;
}
