import type { Point } from "../../core/geometry.ts";

/** Three points are in line if their triangle's area is within this share of its sides squared. */
const IN_LINE = 1e-12;

/** The corners of an outline, which are indexed round and round. */
class Ring {
  readonly points: Point[];

  constructor(outline: readonly Point[]) {
    this.points = [...outline];
  }

  at(index: number): Point {
    return this.points[index % this.points.length];
  }

  /** Which way the outline turns at the corner after `index`: see `turnOf`. */
  turnAfter(index: number): number {
    return turnOf(this.at(index), this.at(index + 1), this.at(index + 2));
  }

  /** Cuts off the corner after each index that `shouldCut` takes, until a whole round cuts none. */
  cutCorners(shouldCut: (index: number) => boolean): void {
    const { points } = this;
    let keptInARow = 0;
    for (let index = 0; points.length > 2 && keptInARow < points.length; index++) {
      if (shouldCut(index)) {
        points.splice((index + 1) % points.length, 1);
        keptInARow = 0;
      } else {
        keptInARow++;
      }
    }
  }
}

/** Splits an outline of either winding into convex, clockwise ones. A flat one gives a segment. */
export function decompose(outline: readonly Point[]): Point[][] {
  const ring = new Ring(outline);
  const { points } = ring;
  ring.cutCorners((index) => ring.turnAfter(index) === 0);
  if (points.length < 3) {
    const end = farthestFrom(points[0], outline);
    return [[end, farthestFrom(end, outline)]];
  }
  if (crossesItself(ring)) refuseCrossing();
  if (doubleAreaOf(ring) < 0) points.reverse();

  const isConvex = points.every((_, index) => ring.turnAfter(index) > 0);
  if (!isConvex) return clipEars(ring);
  if (countRounds(ring) > 1) refuseCrossing();
  return [points];
}

/** Ear clipping: cuts off triangles that hold no other corner, until nothing is left. */
function clipEars(ring: Ring): Point[][] {
  const triangles: Point[][] = [];
  ring.cutCorners((index) => {
    const turn = ring.turnAfter(index);
    if (turn <= 0) return turn === 0;
    const ear = [ring.at(index), ring.at(index + 1), ring.at(index + 2)];
    if (ring.points.some((point) => spoilsEar(point, ear))) return false;
    triangles.push(ear);
    return true;
  });
  if (ring.points.length > 2) refuseCrossing();
  return triangles;
}

/** Where an outline touches itself, a point lies on one of the ear's own, and does no harm. */
function spoilsEar(point: Point, ear: readonly Point[]): boolean {
  return (
    turnOf(ear[0], ear[1], point) >= 0 &&
    turnOf(ear[1], ear[2], point) >= 0 &&
    turnOf(ear[2], ear[0], point) >= 0 &&
    ear.every((corner) => squaredDistance(corner, point) > 0)
  );
}

function crossesItself(ring: Ring): boolean {
  return ring.points.some((a, index) => {
    const b = ring.at(index + 1);
    return ring.points.some((c, other) => {
      const d = ring.at(other + 1);
      return turnOf(a, b, c) * turnOf(a, b, d) < 0 && turnOf(c, d, a) * turnOf(c, d, b) < 0;
    });
  });
}

/** An outline that only turns clockwise has a rightmost corner for each time that it goes round. */
function countRounds(ring: Ring): number {
  return ring.points.filter((before, index) => {
    const { x } = ring.at(index + 1);
    return before.x < x && ring.at(index + 2).x <= x;
  }).length;
}

/** Above 0 for a clockwise outline. */
function doubleAreaOf(ring: Ring): number {
  const { points } = ring;
  return points.reduce((sum, point, index) => sum + cross(points[0], point, ring.at(index + 1)), 0);
}

function farthestFrom(from: Point, points: readonly Point[]): Point {
  return points.reduce((farthest, point) =>
    squaredDistance(from, point) > squaredDistance(from, farthest) ? point : farthest,
  );
}

/** 1 if the way from `a` through `b` to `c` turns clockwise, -1 if not, 0 within rounding. */
function turnOf(a: Point, b: Point, c: Point): number {
  const area = cross(a, b, c);
  const rounding = IN_LINE * (squaredDistance(a, b) + squaredDistance(b, c));
  return Math.abs(area) > rounding ? Math.sign(area) : 0;
}

function cross(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

function squaredDistance(a: Point, b: Point): number {
  return (b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y);
}

function refuseCrossing(): never {
  throw new RangeError("points must not cross their own outline.");
}
