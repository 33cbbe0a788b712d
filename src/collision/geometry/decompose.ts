import type { Point } from "../../core/geometry.ts";

/** Splits an outline of either winding into convex, clockwise ones. A flat one gives a segment. */
export function decompose(outline: readonly Point[]): Point[][] {
  const ring = withoutStraights(outline);
  if (ring.length < 3) {
    const first = farthestFrom(outline[0], outline);
    return [[first, farthestFrom(first, outline)]];
  }
  let area = 0;
  ring.forEach((a, index) => {
    const b = after(ring, index);
    area += cross(ring[0], a, b);
    for (let other = index + 2; other < ring.length; other++) {
      const c = ring[other];
      const d = after(ring, other);
      if (side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0) refuseCrossing(a);
    }
  });
  if (area < 0) ring.reverse();
  return isConvex(ring) ? [ring] : clipEars(ring).map(withoutStraights);
}

/** Cuts off triangles, and joins each to the parts behind its sides while it stays convex. */
function clipEars(ring: Point[]): Point[][] {
  const parts = new Set<Point[]>();
  // For each corner, the part that was cut off along the edge which starts there.
  const behind = new Map<Point, Point[]>();
  for (let index = 0, misses = 0; ring.length > 2; index = (index + 1) % ring.length) {
    const a = ring[index];
    const b = after(ring, index);
    const c = after(ring, index + 1);
    const isInside = (point: Point): boolean =>
      side(a, b, point) >= 0 &&
      side(b, c, point) >= 0 &&
      side(c, a, point) >= 0 &&
      ![a, b, c].some(({ x, y }) => x === point.x && y === point.y);
    if (side(a, b, c) > 0 && !ring.some(isInside)) {
      let part = [a, b, c];
      for (const start of [a, b]) {
        const neighbor = behind.get(start);
        if (!neighbor) continue;
        const joined = part.flatMap((point) => (point === start ? neighbor.slice(0, -1) : point));
        if (!isConvex(joined)) continue;
        parts.delete(neighbor);
        part = joined;
      }
      parts.add(part);
      behind.set(a, part);
    } else if (++misses <= ring.length) {
      continue;
    } else if (side(a, b, c) === 0) {
      // With no ear left, a corner without area is what holds two lobes together.
      behind.delete(a);
    } else if (misses > 2 * ring.length) {
      refuseCrossing(a);
    } else {
      continue;
    }
    ring.splice((index + 1) % ring.length, 1);
    misses = 0;
  }
  return [...parts].filter((part) => withoutStraights(part).length > 2);
}

/** Drops repeated corners, and those in line with their neighbours. */
function withoutStraights(outline: readonly Point[]): Point[] {
  const ring = [...outline];
  for (let index = 0, kept = 0; ring.length > 2 && kept < ring.length; index++) {
    if (side(after(ring, index - 1), after(ring, index), after(ring, index + 1)) === 0) {
      index %= ring.length;
      ring.splice(index, 1);
      index += ring.length - 2;
      kept = 0;
    } else {
      kept++;
    }
  }
  return ring;
}

function isConvex(ring: readonly Point[]): boolean {
  return ring.every((a, index) => side(a, after(ring, index), after(ring, index + 1)) >= 0);
}

function after(ring: readonly Point[], index: number): Point {
  return ring[(index + 1) % ring.length];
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
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

function farthestFrom(from: Point, points: readonly Point[]): Point {
  return points.reduce((best, point) => (apart(from, point) > apart(from, best) ? point : best));
}

function refuseCrossing({ x, y }: Point): never {
  throw new RangeError(`points must not cross their own outline; they do after (${x}, ${y}).`);
}
