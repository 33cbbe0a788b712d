// The searches size their cells and bands by a few of the colliders. That affects only speed.

import type { IntList } from "./int-list.ts";
import { HALF_HEIGHT, HALF_WIDTH, RECORD_STRIDE } from "./records.ts";

export const SAMPLE_SIZE = 16;
// Places in what `sampleHalfSizes` returns. Unlike a mean, no one giant or speck sways them.
export const LOWER_QUARTILE: number = SAMPLE_SIZE / 4;
export const MEDIAN: number = SAMPLE_SIZE / 2;

/** A point counts as a pixel across, so that no size is 0. */
export const HALF_SIZE_OF_A_POINT = 0.5;
// Samples step through a list by 633/1024 of it, the golden ratio, which no period lines up with.
export const STEP = 633;
export const STEP_BITS = 10;

const halfSizes = /* @__PURE__ */ new Float64Array(SAMPLE_SIZE);

/** The slot of the `index`th of some colliders that are spread over a list. */
export function sampleSlot(slots: IntList, index: number): number {
  const share = (index * STEP) & ((1 << STEP_BITS) - 1);
  return slots.items[(share * slots.length) >>> STEP_BITS];
}

/**
 * The longer half sizes of a few colliders of a list that is not empty, ascending. The next call
 * overwrites them.
 */
export function sampleHalfSizes(records: Float64Array, slots: IntList): Float64Array {
  for (let index = 0; index < SAMPLE_SIZE; index++) {
    const at = sampleSlot(slots, index) * RECORD_STRIDE;
    const halfSize = Math.max(records[at + HALF_WIDTH], records[at + HALF_HEIGHT]);
    halfSizes[index] = halfSize || HALF_SIZE_OF_A_POINT;
  }
  return halfSizes.sort();
}
