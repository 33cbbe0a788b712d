// The searches round places to whole units, whose size they choose by a few of the colliders. That
// affects only speed.

import { HALF_SIZE_OF_A_POINT, MEDIAN, SAMPLE_SIZE, STEP, STEP_BITS } from "../../search/sample.ts";
import { longerHalfSizeOf, recordOf } from "./columns.ts";
import { DOUBLE, WORD } from "./memory.ts";

/** 1.5 × 2⁵². Doubles of this size are whole numbers, and their low bits count up one by one. */
const ROUNDER: f64 = 6755399441055744;

const halfSizes = memory.data(SAMPLE_SIZE * DOUBLE);
let unitsInAPixel: f64 = 0;

export function chooseUnits(units: f64, inPixels: f64): void {
  unitsInAPixel = units / inPixels;
}

/**
 * Rounds a place to two 64-bit integers, of which only differences mean anything. Rounding keeps
 * the order of places, so it loses no overlap. Beyond -2⁵² units it reverses the order, and a box
 * there comes out as a point or as a giant, which loses none either.
 */
export function toUnits(place: v128): v128 {
  return f64x2.add(f64x2.mul(place, f64x2.splat(unitsInAPixel)), f64x2.splat(ROUNDER));
}

/** The record of the `index`th of some colliders that are spread over a list of slots. */
export function sampleRecord(slots: usize, count: u32, index: u32): usize {
  const share = u64((index * STEP) & ((1 << STEP_BITS) - 1));
  return recordOf(load<u32>(slots + u32((share * count) >> STEP_BITS) * WORD));
}

/** The median of a sample, by insertion sort. */
export function typicalHalfSize(slots: usize, count: u32): f64 {
  for (let index = 0; index < SAMPLE_SIZE; index++) {
    const halfSize = longerHalfSizeOf(sampleRecord(slots, count, index));
    let at = halfSizes + index * DOUBLE;
    for (; at > halfSizes && load<f64>(at - DOUBLE) > halfSize; at -= DOUBLE) {
      store<f64>(at, load<f64>(at - DOUBLE));
    }
    store<f64>(at, halfSize);
  }
  const median = load<f64>(halfSizes + MEDIAN * DOUBLE);
  return median > 0 ? median : HALF_SIZE_OF_A_POINT;
}
