// The two questions to which all others come down: is a point inside a grown hull, and where does
// a line cross it? Each looks at `hull[0..end)`, reads the question in `probe` and answers there.

import { CORNER_STRIDE, CORNER_X, CORNER_Y, NORMAL_X, NORMAL_Y } from "./hull.ts";
import { probe } from "./scratch.ts";
import { TOUCH } from "./tolerances.ts";

// The skin is a little thicker on some sides than on others. That breaks the tie when a diagonal
// move meets the corner of a seam exactly, so that the face which both tiles share is met first.
// Any two small, unrelated numbers would do.
const SKIN_BIAS_X = 0.13;
const SKIN_BIAS_Y = 0.29;

/** Whether the point is inside. If so, `probe` has the normal and depth of the shortest way out. */
export function penetrate(hull: Float64Array, end: number): boolean {
  const { x, y, radius } = probe;
  // From the hull before it is grown, and below 0 inside it.
  let distance = -Infinity;
  for (let at = 0; at < end; at += CORNER_STRIDE) {
    const normalX = hull[at + NORMAL_X];
    const normalY = hull[at + NORMAL_Y];
    const fromX = x - hull[at + CORNER_X];
    const fromY = y - hull[at + CORNER_Y];
    const gap = fromX * normalX + fromY * normalY;
    if (gap >= radius) return false;
    if (gap > TOUCH) {
      // Outside the hull, the nearest of the edges that face the point counts.
      const next = at + CORNER_STRIDE === end ? 0 : at + CORNER_STRIDE;
      const pastStart = fromY * normalX - fromX * normalY;
      const pastEnd = (y - hull[next + CORNER_Y]) * normalX - (x - hull[next + CORNER_X]) * normalY;
      const overhang = pastStart < 0 ? pastStart : Math.max(pastEnd, 0);
      const length = Math.sqrt(gap * gap + overhang * overhang);
      if (distance > TOUCH && length >= distance) continue;
      distance = length;
      probe.normalX = (gap * normalX - overhang * normalY) / length;
      probe.normalY = (gap * normalY + overhang * normalX) / length;
    } else if (gap > distance) {
      // Inside it, the nearest edge's line counts.
      distance = gap;
      probe.normalX = normalX;
      probe.normalY = normalY;
    }
  }
  probe.depth = radius - distance;
  return probe.depth > probe.touch;
}

/**
 * Whether the endless line crosses the hull. If so, `probe` has `enter` and `exit`, and the normal,
 * distance and gap of the entry. A hull that lies among others has a `start`.
 */
export function clip(hull: Float64Array, end: number, start = 0): boolean {
  const isSharp = probe.radius <= 2 * Math.abs(probe.skin);
  return isSharp ? clipSharp(hull, start, end) : clipRounded(hull, start, end);
}

/** A sharp hull is where the line is behind every edge. */
function clipSharp(hull: Float64Array, start: number, end: number): boolean {
  const { x, y, dx, dy, radius, skin } = probe;
  let enter = -Infinity;
  let exit = Infinity;
  for (let at = start; at < end; at += CORNER_STRIDE) {
    const normalX = hull[at + NORMAL_X];
    const normalY = hull[at + NORMAL_Y];
    const toX = hull[at + CORNER_X] - x;
    const toY = hull[at + CORNER_Y] - y;
    const approach = -(dx * normalX + dy * normalY);
    const gap = -(toX * normalX + toY * normalY) - radius;
    const gapWithSkin = gap + skin * (1 + SKIN_BIAS_X * normalX + SKIN_BIAS_Y * normalY);
    const crossing = gapWithSkin / approach;
    if (approach < 0) {
      if (crossing < exit) exit = crossing;
    } else if (approach === 0) {
      if (gapWithSkin > 0) return false;
    } else if (crossing > enter) {
      enter = crossing;
      probe.normalX = normalX;
      probe.normalY = normalY;
      probe.distance = gap / approach;
      probe.gap = gap;
    }
  }
  probe.enter = enter;
  probe.exit = exit;
  return enter <= exit;
}

/** A rounded hull is closed in by a circle at each corner, and by each edge moved outwards. */
function clipRounded(hull: Float64Array, start: number, end: number): boolean {
  const { x, y, dx, dy, radius, skin } = probe;
  const edgeRadius = radius - skin;
  // The circles lie a little deeper than the edges, so that an edge wins a tie between them.
  const cornerRadius = edgeRadius - Math.abs(skin) / 2;
  let enter = Infinity;
  let exit = -Infinity;
  for (let at = start; at < end; at += CORNER_STRIDE) {
    const toX = hull[at + CORNER_X] - x;
    const toY = hull[at + CORNER_Y] - y;
    const aside = toX * dy - toY * dx;
    if (Math.abs(aside) <= cornerRadius) {
      const ahead = toX * dx + toY * dy;
      const halfChord = Math.sqrt(cornerRadius * cornerRadius - aside * aside);
      if (ahead + halfChord > exit) exit = ahead + halfChord;
      if (ahead - halfChord < enter) {
        enter = ahead - halfChord;
        // The answer is on the true circle, which has no skin.
        const back = Math.sqrt(Math.max(radius * radius - aside * aside, 0));
        probe.normalX = (-back * dx - aside * dy) / radius;
        probe.normalY = (-back * dy + aside * dx) / radius;
        probe.distance = ahead - back;
        probe.gap = (probe.distance * back) / radius;
      }
    }

    // The line crosses the moved edge only if that has an end on either side of it.
    const normalX = hull[at + NORMAL_X];
    const normalY = hull[at + NORMAL_Y];
    const next = at + CORNER_STRIDE === end ? start : at + CORNER_STRIDE;
    const nextAside = (hull[next + CORNER_X] - x) * dy - (hull[next + CORNER_Y] - y) * dx;
    const movedAside = edgeRadius * (normalX * dy - normalY * dx);
    if ((aside + movedAside) * (nextAside + movedAside) > 0) continue;
    const approach = -(dx * normalX + dy * normalY);
    const gap = -(toX * normalX + toY * normalY) - radius;
    const crossing = (gap + skin) / approach;
    if (approach < 0) {
      if (crossing > exit) exit = crossing;
    } else if (approach > 0 && crossing <= enter) {
      enter = crossing;
      probe.normalX = normalX;
      probe.normalY = normalY;
      probe.distance = gap / approach;
      probe.gap = gap;
    }
  }
  probe.enter = enter;
  probe.exit = exit;
  return enter <= exit;
}
