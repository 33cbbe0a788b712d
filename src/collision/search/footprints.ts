// Most statics that a grid offers a mover are not touching it, and fetching their records is what a
// step in a large level waits for. A footprint rules most of them out in one word.
//
// Each axis is cut into slices, which are numbered modulo 16. A footprint has a bit for each slice
// that the bounds cover: those of x in its low half, and those of y in its high half.

import { type IntList, withIntRoom } from "./int-list.ts";
import { CENTER_X, HALF_WIDTH, RECORD_STRIDE, X } from "./records.ts";

const SLICES = 16;
const ALL_SLICES = 0xffff;
/** The slices repeat every two cells of the grid, which is about as far apart as candidates lie. */
const SLICES_IN_A_CELL = 8;

export class Footprints {
  #bySlot: Int32Array = new Int32Array(0);
  #slicesInAPixel = 0;

  /** Makes all that has been noted worthless. */
  suitCells(cellsInAPixel: number): void {
    this.#slicesInAPixel = cellsInAPixel * SLICES_IN_A_CELL;
  }

  note(records: Float64Array, slot: number): void {
    if (slot >= this.#bySlot.length) this.#bySlot = withIntRoom(this.#bySlot, slot + 1);
    const at = slot * RECORD_STRIDE;
    this.#bySlot[slot] = this.#slicesOf(records, at) | (this.#slicesOf(records, at + 1) << SLICES);
  }

  /** Drops the pairs of noted slots that share no slice on one of the axes. */
  sift(candidates: IntList): void {
    const bySlot = this.#bySlot;
    const { items, length } = candidates;
    let end = 0;
    for (let at = 0; at < length; at += 2) {
      const a = items[at];
      const b = items[at + 1];
      const shared = bySlot[a] & bySlot[b];
      items[end] = a;
      items[end + 1] = b;
      end += (+((shared & ALL_SLICES) !== 0) & +(shared >>> SLICES !== 0)) << 1;
    }
    candidates.length = end;
  }

  /** `at` is where a record is, plus an axis. */
  #slicesOf(records: Float64Array, at: number): number {
    const center = records[at + X] + records[at + CENTER_X];
    const first = Math.floor((center - records[at + HALF_WIDTH]) * this.#slicesInAPixel);
    const last = Math.floor((center + records[at + HALF_WIDTH]) * this.#slicesInAPixel);
    // Bounds that overflow give NaN.
    if (!(last - first < SLICES)) return ALL_SLICES;
    const run = ((2 << (last - first)) - 1) << (first & (SLICES - 1));
    return (run | (run >>> SLICES)) & ALL_SLICES;
  }
}
