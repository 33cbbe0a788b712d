import { withRoom } from "../store/arrays.ts";
import * as layout from "../store/layout.ts";
import type { Shapes } from "../store/shapes.ts";
import { sortIndices } from "../store/sort.ts";
import { linkAll } from "./relation.ts";

// V8 folds a module's own constants into a loop, but reloads imported ones at every use.
const LEFT = layout.LEFT;
const TOP = layout.TOP;
const RIGHT = layout.RIGHT;
const BOTTOM = layout.BOTTOM;
const RECTANGLE = layout.RECTANGLE;

/**
 * Every pair of visible slots that meet on screen, packed as [slot, link]. The screen is cut
 * into vertical bands, and each band is swept from the top down.
 */
export function findAllPairs(shapes: Shapes): Int32Array {
  const { rectangles, objects } = shapes;
  // Bands wrap around, so that a sparse scene needs no more of them.
  const density = 1 / shapes.typicalSize() / 2;
  const count = 2 ** Math.ceil(Math.log2(objects.length + 1) / 2);
  const bands = Array.from({ length: count }, (): number[] => []);
  const tops = objects.map((_, slot) => slot * RECTANGLE + TOP);
  const order = sortIndices(tops, rectangles);
  fillBands(shapes, order, density, bands);

  const near = new Int32Array(objects.length);
  let pairs = new Int32Array(8 * objects.length);
  let length = 0;
  for (const band of bands) {
    for (let at = 0; at < band.length; at++) {
      const found = sweep(rectangles, band, at, near);
      if (length + 2 * found > pairs.length) pairs = withRoom(pairs, length + 2 * found);
      length = linkAll(shapes, band[at] >> 1, near, found, pairs, length);
    }
  }
  return pairs.subarray(0, length);
}

/** A member of a band is twice its slot, plus 1 unless its left edge is in that band. */
function fillBands(
  { rectangles, flags }: Shapes,
  slots: Int32Array,
  density: number,
  bands: number[][],
) {
  const wrap = bands.length - 1;
  for (let at = 0; at < slots.length; at++) {
    const slot = slots[at];
    if (!(flags[slot] & layout.VISIBLE)) continue;
    const first = Math.floor(rectangles[slot * RECTANGLE + LEFT] * density);
    const spanned = Math.ceil(rectangles[slot * RECTANGLE + RIGHT] * density) - first;
    bands[first & wrap].push(2 * slot);
    for (let step = 1; step < spanned && step <= wrap; step++)
      bands[(first + step) & wrap].push(2 * slot + 1);
  }
}

/** Lists in `near` those that start lower than a member of a band and overlap it. Returns how many. */
function sweep(
  rectangles: Float64Array,
  band: readonly number[],
  at: number,
  near: Int32Array,
): number {
  const member = band[at];
  const slot = member >> 1;
  const left = rectangles[slot * RECTANGLE + LEFT];
  const right = rectangles[slot * RECTANGLE + RIGHT];
  const bottom = rectangles[slot * RECTANGLE + BOTTOM];
  let length = 0;
  for (let next = at + 1; next < band.length; next++) {
    const other = band[next] >> 1;
    const rectangle = other * RECTANGLE;
    if (rectangles[rectangle + TOP] >= bottom) break;
    // A pair counts in the band where its overlap starts. The outcome is too random to branch on.
    const later = +(rectangles[rectangle + LEFT] > left);
    const elsewhere = (later & band[next]) | (~later & member);
    const meets = +(rectangles[rectangle + LEFT] < right) & +(rectangles[rectangle + RIGHT] > left);
    near[length] = other;
    length += meets & ~elsewhere;
  }
  return length;
}
