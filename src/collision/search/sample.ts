import type { IntList } from "./int-list.ts";
import { HALF_HEIGHT, HALF_WIDTH, RECORD } from "./layout.ts";

/** The longer half sizes of a few colliders, ascending. Points count as half a pixel. */
export const halves: Float64Array = new Float64Array(16);

/** The slot of one of a few colliders spread over a list, in steps that no period lines up with. */
export function sampleOf(slots: IntList, index: number): number {
  return slots.items[(((index * 633) & 1023) * slots.length) >>> 10];
}

/** Fills `halves` from a list that is not empty. Unlike a mean, no one giant or speck sways it. */
export function sampleSizes(records: Float64Array, slots: IntList): void {
  for (let index = 0; index < halves.length; index++) {
    const at = sampleOf(slots, index) * RECORD;
    halves[index] = Math.max(records[at + HALF_WIDTH], records[at + HALF_HEIGHT]) || 0.5;
  }
  halves.sort();
}
