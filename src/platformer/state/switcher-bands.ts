import type { SwitcherBody } from "./bodies.ts";

/** A band is 8 px wide. */
const BAND_SHIFT = 3;
/** Farther bands wrap round and share, which only adds to what may be near. */
const BANDS = 4096;

/** The upright bands of a level that hold a plane switcher. Elsewhere, none need be tested. */
export class SwitcherBands {
  /** Set it when a switcher comes or changes. */
  isStale = true;
  readonly #isTaken = new Uint8Array(BANDS);

  /** False only if no switcher has a point from `left` to `right`, both included. */
  mayHold(switchers: readonly SwitcherBody[], left: number, right: number): boolean {
    if (this.isStale) this.#mark(switchers);
    const last = lastBand(left, right);
    for (let band = left >> BAND_SHIFT; band <= last; band++) {
      if (this.#isTaken[band & (BANDS - 1)] === 1) return true;
    }
    return false;
  }

  #mark(switchers: readonly SwitcherBody[]): void {
    this.isStale = false;
    this.#isTaken.fill(0);
    for (const { x, width, settings } of switchers) {
      const left = x + Math.min(settings.options.dx, 0);
      const last = lastBand(left, left + width);
      for (let band = left >> BAND_SHIFT; band <= last; band++)
        this.#isTaken[band & (BANDS - 1)] = 1;
    }
  }
}

/** One lap covers every band. */
function lastBand(left: number, right: number): number {
  return Math.min(right >> BAND_SHIFT, (left >> BAND_SHIFT) + BANDS);
}
