// The searches round places to whole units, whose size they choose by a few of the colliders. That
// affects only speed.

import { HALF_SIZE_OF_A_POINT, MEDIAN, SAMPLE_SIZE, STEP, STEP_BITS } from "../../search/sample.ts";
import { longerHalfSizeOf, recordOf } from "./columns.ts";
import { DOUBLE, WORD } from "./memory.ts";

/** 1.5 × 2⁵². Doubles of this size are whole numbers, and their low bits count up one by one. */
const ROUNDER: f64 = 6755399441055744;
/** 2³² over the golden ratio. */
const GOLDEN_SHARE: u32 = 0x9e3779b9;

const halfSizes = memory.data(SAMPLE_SIZE * DOUBLE);

/**
 * Rounds a place to two 64-bit integers, of which only differences mean anything. Rounding keeps
 * the order of places, so it loses no overlap. Beyond -2⁵² units it reverses the order, and a box
 * there comes out as a point or as a giant, which loses none either.
 */
export function toUnits(place: v128, scale: v128): v128 {
  return f64x2.add(f64x2.mul(place, scale), f64x2.splat(ROUNDER));
}

/** How far apart rows lie in a table of `1 << bits` buckets, so that they spread evenly over it. */
export function rowStepFor(bits: u32): u32 {
  return (GOLDEN_SHARE >> (32 - bits)) | 1;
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
