import type { SwitcherBody } from "./bodies.ts";

/** Farther columns wrap round and share, which only adds to what may be near. */
const COLUMNS = 32768;
/** Longer gaps are not measured. This is more than a hull and its travel in a tick. */
const LONGEST_GAP = 96;

/** For each column of pixels, how far it is to the next plane switcher on the right. */
export class SwitcherGaps {
  /** Set it when a switcher comes or changes. */
  isStale = true;
  #gaps = new Uint8Array(0);

  /** False only if no switcher has a point from `left` to `right`, both included. */
  mayHold(switchers: readonly SwitcherBody[], left: number, right: number): boolean {
    if (this.isStale) this.#measure(switchers);
    return this.#gaps[left & (COLUMNS - 1)] <= right - left;
  }

  #measure(switchers: readonly SwitcherBody[]): void {
    this.isStale = false;
    if (this.#gaps.length === 0) this.#gaps = new Uint8Array(COLUMNS);
    const gaps = this.#gaps.fill(LONGEST_GAP);
    for (const { x, width, settings } of switchers) {
      const left = x + Math.min(settings.options.dx, 0);
      for (let offset = -LONGEST_GAP; offset <= Math.min(width, COLUMNS); offset++) {
        const column = (left + offset) & (COLUMNS - 1);
        gaps[column] = Math.min(gaps[column], Math.max(0 - offset, 0));
      }
    }
  }
}
