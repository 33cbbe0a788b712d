// The places that a search goes by. The blockers' edges cut the ground into rectangles, within each
// of which the walker meets the same things, so a stop or two in each is enough to find any way.
// To keep those few, the ground is first cut into districts, and each is cut only by its own edges.

import type { Point } from "../../core/geometry.ts";
import { snap } from "../../iso/internal.ts";
import type { Abilities, Blocker } from "./blockers.ts";

/** A stretch between edges that is longer than this many pixels has a stop near each end. */
const LONG_STRETCH = 6;
/** How far those stops are from the edges, in pixels. */
export const CLEARANCE = 1;

/** Where blockers begin and end along one axis, and where their slopes make a difference. */
interface Edges {
  readonly starts: number[];
  readonly ends: number[];
  readonly marks: number[];
}

/** The borders of the districts along one axis. */
class Borders {
  readonly places: number[];

  constructor(edges: number[], count: number) {
    const sorted = ascending(edges);
    const stride = Math.ceil(sorted.length / count);
    // Halfway between two edges, a border is never where the walker begins to meet something.
    const inner = sorted.flatMap((edge, index) =>
      index > 0 && index % stride === 0 ? snap((sorted[index - 1] + edge) / 2) : [],
    );
    this.places = ascending([
      sorted[0] - CLEARANCE,
      ...inner,
      sorted[sorted.length - 1] + CLEARANCE,
    ]);
  }

  /** The district that holds a place. One on a border counts to the side that `sign` points to. */
  indexAt(place: number, sign: number): number {
    const { places } = this;
    let [low, high] = [0, places.length - 2];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (places[middle] < place || (places[middle] === place && sign > 0)) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}

export class Lattice {
  readonly #columns: Borders;
  readonly #rows: Borders;
  readonly #blockersIn: Blocker[][];
  /** By district, its stops along x and along y, once they have been needed. */
  readonly #stops: ([number[], number[]] | undefined)[];
  readonly #ends: readonly Point[];
  readonly #abilities: Abilities;

  /** `ends` are stops too. */
  constructor(blockers: readonly Blocker[], ends: readonly Point[], abilities: Abilities) {
    const count = Math.ceil(Math.sqrt(blockers.length));
    const xs = blockers.flatMap(({ left, right }) => [left, right]);
    const ys = blockers.flatMap(({ back, front }) => [back, front]);
    this.#columns = new Borders(xs.concat(ends.map(({ x }) => x)), count);
    this.#rows = new Borders(ys.concat(ends.map(({ y }) => y)), count);
    this.#ends = ends;
    this.#abilities = abilities;
    const length = this.#columns.places.length * this.#rows.places.length;
    this.#blockersIn = Array.from({ length }, () => []);
    this.#stops = Array.from({ length }, () => undefined);
    for (const blocker of blockers) {
      const { left, back, right, front } = blocker;
      for (const district of this.#districtsIn(left, back, right, front)) {
        this.#blockersIn[district].push(blocker);
      }
    }
  }

  /** Lists, with repeats among them, of at least the blockers that meet the box round two points. */
  blockersAround(a: Point, b: Point): Blocker[][] {
    const [left, back] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
    const districts = this.#districtsIn(left, back, Math.max(a.x, b.x), Math.max(a.y, b.y));
    return districts.map((district) => this.#blockersIn[district]);
  }

  /** Calls `visit` for each next stop in eight directions, in each district that a point is in. */
  forNeighbours({ x, y }: Point, visit: (x: number, y: number) => void): void {
    for (const district of this.#districtsIn(x, y, x, y)) {
      this.#stops[district] ??= this.#stopsOf(district);
      const [xs, ys] = this.#stops[district];
      const nearYs = stopsAround(ys, y);
      for (const nextX of stopsAround(xs, x)) {
        for (const nextY of nearYs) if (nextX !== x || nextY !== y) visit(nextX, nextY);
      }
    }
  }

  #districtsIn(left: number, back: number, right: number, front: number): number[] {
    const [columns, rows] = [this.#columns, this.#rows];
    const [firstColumn, lastColumn] = [columns.indexAt(left, -1), columns.indexAt(right, 1)];
    const districts: number[] = [];
    for (let row = rows.indexAt(back, -1), last = rows.indexAt(front, 1); row <= last; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        districts.push(row * columns.places.length + column);
      }
    }
    return districts;
  }

  /** The levels of a ramp at which it ends, or a step, a drop or a ceiling begins to matter. */
  #levelsBeside(ramp: Blocker, district: number): number[] {
    const { height, stepHeight, dropHeight } = this.#abilities;
    const levels = this.#blockersIn[district].flatMap(({ bottom, top }) => [
      ...[top, top - stepHeight, top + stepHeight, top + dropHeight, top - dropHeight],
      bottom - height,
    ]);
    return levels.filter((z) => z > ramp.bottom && z <= ramp.top);
  }

  #stopsOf(district: number): [number[], number[]] {
    const across: Edges = { starts: [], ends: [], marks: [] };
    const down: Edges = { starts: [], ends: [], marks: [] };
    for (const blocker of this.#blockersIn[district]) {
      across.starts.push(blocker.left);
      across.ends.push(blocker.right);
      down.starts.push(blocker.back);
      down.ends.push(blocker.front);
      if (!blocker.isRamp) continue;
      const lifts = this.#levelsBeside(blocker, district).map((z) => z - blocker.bottom);
      const { marks } = blocker.riseX === 0 ? down : across;
      marks.push(...lifts.map((lift) => snap(blocker.placeOfLift(lift))));
    }
    const width = this.#columns.places.length;
    const [column, row] = [district % width, Math.floor(district / width)];
    const [xs, ys] = [this.#ends.map(({ x }) => x), this.#ends.map(({ y }) => y)];
    return [
      stopsBetween(this.#columns.places[column], this.#columns.places[column + 1], across, xs),
      stopsBetween(this.#rows.places[row], this.#rows.places[row + 1], down, ys),
    ];
  }
}

function stopsBetween(low: number, high: number, edges: Edges, extra: number[]): number[] {
  const { starts, ends, marks } = edges;
  const isWithin = (place: number) => place > low && place < high;
  const cuts = ascending([low, high, ...[...starts, ...ends, ...marks].filter(isWithin)]);
  // Where one blocker ends and another starts, the walker fits exactly.
  const stops = [...extra, ...starts.filter((start) => ends.includes(start))];
  for (let index = 1; index < cuts.length; index++) {
    const [from, to] = [cuts[index - 1], cuts[index]];
    if (to - from > LONG_STRETCH) {
      if (from > low) stops.push(from + CLEARANCE);
      if (to < high) stops.push(to - CLEARANCE);
    } else if (from > low && to < high) stops.push(snap((from + to) / 2));
  }
  return ascending([low, high, ...stops.filter(isWithin)]);
}

/** The stops before and after a place, and the place itself if it is one. */
function stopsAround(stops: number[], place: number): number[] {
  const next = stops.findIndex((stop) => stop >= place);
  return stops.slice(Math.max(next - 1, 0), stops[next] === place ? next + 2 : next + 1);
}

/** Without repeats. */
function ascending(places: number[]): number[] {
  return [...new Set(places)].sort((a, b) => a - b);
}
