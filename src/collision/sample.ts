import type { IntList } from "./int-list.ts";
import { Field } from "./layout.ts";

const { HALF_WIDTH, HALF_HEIGHT, RECORD } = Field;

export const SAMPLES = 16;

/** The slot of one of a few colliders spread over a list, in steps that no period lines up with. */
export function sampleOf(slots: IntList, index: number): number {
  return slots.items[(((index * 633) & 1023) * slots.length) >>> 10];
}

/** The sizes of a few colliders. Unlike a mean, they are not swayed by one giant or one speck. */
export class SizeSample {
  /** The longer half size of each, ascending. Points count as half a pixel. */
  readonly halves: Float64Array = new Float64Array(SAMPLES);

  /** `slots` must not be empty. */
  take(records: Float64Array, slots: IntList): void {
    const { halves } = this;
    for (let index = 0; index < SAMPLES; index++) {
      const at = sampleOf(slots, index) * RECORD;
      const half = Math.max(records[at + HALF_WIDTH], records[at + HALF_HEIGHT]) || 0.5;
      let place = index;
      for (; place > 0 && halves[place - 1] > half; place--) halves[place] = halves[place - 1];
      halves[place] = half;
    }
  }
}
