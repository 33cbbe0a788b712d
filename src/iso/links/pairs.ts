// Finds all pairs at once, by sweep and prune. The screen is cut into vertical bands, each lists the
// rectangles that reach into it from the top down, and each rectangle is tested against those that
// follow it, until one starts below its bottom.

import { BOTTOM, LEFT, RECTANGLE, RIGHT, TOP, VISIBLE } from "../store/layout.ts";
import type { Shapes } from "../store/shapes.ts";
import { sortIndices } from "../store/sort.ts";
import { PairList } from "./link.ts";
import { linkAll } from "./relation.ts";

/** In typical rectangles. Narrower bands repeat more members, and wider ones test more pairs. */
const BAND_WIDTH = 2;
/** About what a town has. The list grows if there are more. */
const EXPECTED_PAIRS_EACH = 4;

// A member of a band is a slot, shifted to make room for one bit.
const SLOT_SHIFT = 1;
/** Set in the band that holds the rectangle's left edge, and not in the others that it reaches. */
const STARTS_HERE = 1;

/** Every pair of visible slots that overlap on screen, once. */
export function findAllPairs(shapes: Shapes): PairList {
  const { rectangles, objects } = shapes;
  const pairs = new PairList(EXPECTED_PAIRS_EACH * objects.length);
  const overlapping = new Int32Array(objects.length);
  for (const band of dealIntoBands(shapes)) {
    for (let index = 0; index < band.length; index++) {
      const count = findOverlapping(rectangles, band, index, overlapping);
      linkAll(shapes, band[index] >> SLOT_SHIFT, overlapping, count, pairs);
    }
  }
  return pairs;
}

function dealIntoBands(shapes: Shapes): number[][] {
  const { rectangles, flags, objects } = shapes;
  const bandsPerPixel = 1 / (BAND_WIDTH * shapes.typicalWidth());
  // A power of two near the square root of the count. Bands repeat across the screen, so that a
  // sparse scene needs no more of them.
  const bandCount = 2 ** Math.ceil(Math.log2(objects.length + 1) / 2);
  const bands = Array.from({ length: bandCount }, (): number[] => []);

  const fromTheTop = sortByTop(shapes);
  for (let index = 0; index < fromTheTop.length; index++) {
    const slot = fromTheTop[index];
    if (!(flags[slot] & VISIBLE)) continue;
    const first = Math.floor(rectangles[slot * RECTANGLE + LEFT] * bandsPerPixel);
    const reached = Math.ceil(rectangles[slot * RECTANGLE + RIGHT] * bandsPerPixel) - first;
    bands[first & (bandCount - 1)].push((slot << SLOT_SHIFT) | STARTS_HERE);
    for (let further = 1; further < reached && further < bandCount; further++) {
      bands[(first + further) & (bandCount - 1)].push(slot << SLOT_SHIFT);
    }
  }
  return bands;
}

function sortByTop({ rectangles, objects }: Shapes): Int32Array {
  const tops = new Float64Array(objects.length);
  for (let slot = 0; slot < tops.length; slot++) tops[slot] = rectangles[slot * RECTANGLE + TOP];
  return sortIndices(tops);
}

/** Writes to `found` the slots that follow a member of a band and overlap it. Returns how many. */
function findOverlapping(
  rectangles: Float64Array,
  band: readonly number[],
  index: number,
  found: Int32Array,
): number {
  const slot = band[index] >> SLOT_SHIFT;
  const startsHere = band[index] & STARTS_HERE;
  const left = rectangles[slot * RECTANGLE + LEFT];
  const right = rectangles[slot * RECTANGLE + RIGHT];
  const bottom = rectangles[slot * RECTANGLE + BOTTOM];
  let count = 0;
  for (let next = index + 1; next < band.length; next++) {
    const other = band[next] >> SLOT_SHIFT;
    if (rectangles[other * RECTANGLE + TOP] >= bottom) break;
    // A branch here would often be mispredicted, so the tests are made with bits. Each slot is
    // written down, and counted only if it passes.
    const otherLeft = rectangles[other * RECTANGLE + LEFT];
    const otherRight = rectangles[other * RECTANGLE + RIGHT];
    const overlaps = Number(otherLeft < right) & Number(otherRight > left);
    // A pair may share several bands. It counts in the one that holds the later of its left edges.
    const otherIsLater = Number(otherLeft > left);
    const otherStartsHere = band[next] & STARTS_HERE;
    const countsHere = (otherIsLater & otherStartsHere) | (~otherIsLater & startsHere);
    found[count] = other;
    count += overlaps & countsHere;
  }
  return count;
}
