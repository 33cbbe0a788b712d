import type { Point } from "../../core/geometry.ts";

/** Splits an outline of either winding into convex, clockwise ones. A flat one gives a segment. */
export function decompose(outline: readonly Point[]): Point[][] {
  const ring = [...outline];
  const corner = (index: number): Point => ring[index % ring.length];
  const turnAfter = (index: number): number =>
    side(corner(index), corner(index + 1), corner(index + 2));
  // Goes round and round, and cuts off corners until a whole round has cut none.
  const cutCorners = (canCut: (index: number) => boolean): void => {
    for (let index = 0, kept = 0; ring.length > 2 && kept++ < ring.length; index++) {
      if (!canCut(index)) continue;
      ring.splice((index + 1) % ring.length, 1);
      kept = 0;
    }
  };

  cutCorners((index) => turnAfter(index) === 0);
  if (ring.length < 3) {
    const farthestFrom = (from: Point): Point =>
      outline.reduce((best, point) => (apart(from, point) > apart(from, best) ? point : best));
    return [[farthestFrom(ring[0]), farthestFrom(farthestFrom(ring[0]))]];
  }
  let area = 0;
  ring.forEach((a, index) => {
    const b = corner(index + 1);
    area += cross(ring[0], a, b);
    ring.forEach((c, other) => {
      const d = corner(other + 1);
      if (side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0) refuseCrossing();
    });
  });
  if (area < 0) ring.reverse();
  if (ring.every((_, index) => turnAfter(index) > 0)) {
    // It turns back from the right once for each time that it goes round.
    const isRightmost = ({ x }: Point, index: number): boolean =>
      x < corner(index + 1).x && corner(index + 2).x <= corner(index + 1).x;
    return ring.filter(isRightmost).length > 1 ? refuseCrossing() : [ring];
  }

  // Ear clipping. Where the outline touches itself, a corner on the ear's own does not spoil it.
  const triangles: Point[][] = [];
  cutCorners((index) => {
    const ear = [corner(index), corner(index + 1), corner(index + 2)];
    const [a, b, c] = ear;
    const isInside = (point: Point): boolean =>
      side(a, b, point) >= 0 &&
      side(b, c, point) >= 0 &&
      side(c, a, point) >= 0 &&
      ear.every((own) => apart(own, point) > 0);
    if (turnAfter(index) <= 0 || ring.some(isInside)) return turnAfter(index) === 0;
    triangles.push(ear);
    return true;
  });
  return ring.length > 2 ? refuseCrossing() : triangles;
}

function cross(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/** 1 if the way from `a` through `b` to `c` turns clockwise, -1 if not, 0 within rounding. */
function side(a: Point, b: Point, c: Point): number {
  const area = cross(a, b, c);
  return Math.abs(area) > 1e-12 * (apart(a, b) + apart(b, c)) ? Math.sign(area) : 0;
}

/** The distance, squared. */
function apart(a: Point, b: Point): number {
  return (b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y);
}

function refuseCrossing(): never {
  throw new RangeError("points must not cross their own outline.");
}
