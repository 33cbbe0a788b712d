// Sweep and prune in horizontal bands, from scratch at every step. The bands are hashed, so the size
// of the arena does not matter, and a column of colliders is as quick as a row.
//
// It works on boxes: bounds rounded down to whole units. Rounding keeps their order, so it loses no
// overlap.

import { onesIfNegative, onesIfPositive } from "./branchless.ts";
import { cull } from "./cull.ts";
import { BOTTOM, EDGES_STRIDE, LEFT, RIGHT, TOP } from "./edges.ts";
import { IntList } from "./int-list.ts";
import {
  CENTER_X,
  CENTER_Y,
  type Columns,
  HALF_HEIGHT,
  HALF_WIDTH,
  RECORD_STRIDE,
  X,
  Y,
} from "./records.ts";
import { MEDIAN, sampleHalfSizes } from "./sample.ts";
import { BY_FIRST, BY_SECOND, bitLength, sortPairs } from "./sorting.ts";

/** Fine enough to tell neighbours apart, and coarse enough to sort in few passes. */
const UNITS_IN_A_TYPICAL_HALF_SIZE = 4;
/** Units run from 0 to twice this, which is within the 30 bits that V8 keeps as small integers. */
const ORIGIN_IN_UNITS = 5e8;
const BEYOND_ALL_UNITS = 0x3fffffff;
/** A giant counts as no taller than this, in units, towards the mean height. */
const TALLEST_COUNTED = 4096;
/** A band is this many mean heights tall, rounded up to a power of two. */
const HEIGHTS_IN_A_BAND = 3;
const FEWEST_BOXES_IN_A_BAND = 4;
/** A box's index and its band share a small integer, even once the bands are rounded up. */
const MOST_BOXES_TIMES_BANDS = 2.5e8;
/** Candidates are culled about this many numbers at a time, while their records are in the cache. */
const BATCH = 512;

// An entry of a band is a box's four edges, and then these.
const SLOT = 4;
/** All bits set if the box began in an earlier band, and else 0. */
const CONTINUES = 5;
const ENTRY_STRIDE = 6;

/** Holds the working memory of a sweep, and nothing from one to the next. */
export class Bands {
  /** The edges of each box, by its index in the list of slots. */
  readonly #boxes = new IntList();
  /** A pair for each band of each box: its left edge, and its index above its band's bits. */
  readonly #order = new IntList();
  /** The band that is being swept, from left to right. */
  readonly #entries = new IntList();
  readonly #candidates = new IntList();
  #leastLeft = 0;
  #mostLeft = 0;
  /** From `#top` down, bands are `1 << #heightBits` units tall, and numbered modulo `#mask + 1`. */
  #top = 0;
  #heightBits = 0;
  #mask = 0;

  /** Adds to `pairs` those among `slots` that pass `cull`. A pair may be added more than once. */
  findPairs(columns: Columns, slots: IntList, pairs: IntList): void {
    if (slots.length < 2) return;
    const order = this.#order;
    this.#measureBoxes(columns.records, slots, sampleHalfSizes(columns.records, slots));
    this.#dealIntoBands(slots.length);
    sortPairs(order, BY_FIRST, this.#leastLeft, this.#mostLeft);
    sortPairs(order, BY_SECOND, 0, this.#mask);
    for (let from = 0; from < order.length; ) {
      from = this.#gatherBand(from, slots.items);
      for (let at = 0; at < this.#entries.length; ) {
        at = this.#sweepBatch(at);
        cull(columns, this.#candidates, pairs);
      }
    }
  }

  /** Fills `#boxes`, and chooses the bands. */
  #measureBoxes(records: Float64Array, { items, length }: IntList, halfSizes: Float64Array): void {
    const boxes = this.#boxes.reserve(length * EDGES_STRIDE);
    const scale = UNITS_IN_A_TYPICAL_HALF_SIZE / halfSizes[MEDIAN];
    let leastLeft = BEYOND_ALL_UNITS;
    let mostLeft = 0;
    let leastTop = BEYOND_ALL_UNITS;
    let mostTop = 0;
    let heights = 0;
    for (let index = 0; index < length; index++) {
      const at = items[index] * RECORD_STRIDE;
      const x = records[at + X] + records[at + CENTER_X];
      const y = records[at + Y] + records[at + CENTER_Y];
      const left = toUnits((x - records[at + HALF_WIDTH]) * scale);
      const top = toUnits((y - records[at + HALF_HEIGHT]) * scale);
      const right = toUnits((x + records[at + HALF_WIDTH]) * scale);
      const bottom = toUnits((y + records[at + HALF_HEIGHT]) * scale);
      const box = index * EDGES_STRIDE;
      boxes[box + LEFT] = left;
      boxes[box + TOP] = top;
      boxes[box + RIGHT] = right;
      boxes[box + BOTTOM] = bottom;
      leastLeft = Math.min(leastLeft, left);
      mostLeft = Math.max(mostLeft, left);
      leastTop = Math.min(leastTop, top);
      mostTop = Math.max(mostTop, top);
      heights += Math.min(bottom - top + 1, TALLEST_COUNTED);
    }
    this.#leastLeft = leastLeft;
    this.#mostLeft = mostLeft;
    this.#top = leastTop;
    this.#heightBits = bitLength(((HEIGHTS_IN_A_BAND * heights) / length) | 0);
    const lastBand = Math.min(
      (mostTop - leastTop) >> this.#heightBits,
      (length / FEWEST_BOXES_IN_A_BAND) | 0,
      (MOST_BOXES_TIMES_BANDS / length) | 0,
    );
    this.#mask = (1 << bitLength(lastBand + 1)) - 1;
  }

  /** Fills `#order`, unsorted. */
  #dealIntoBands(count: number): void {
    const boxes = this.#boxes.items;
    const order = this.#order;
    const top = this.#top;
    const heightBits = this.#heightBits;
    const mask = this.#mask;
    const bandBits = bitLength(mask);
    order.length = 0;
    for (let index = 0; index < count; index++) {
      const box = index * EDGES_STRIDE;
      const first = (boxes[box + TOP] - top) >> heightBits;
      const last = Math.min((boxes[box + BOTTOM] - top) >> heightBits, first + mask);
      for (let band = first; band <= last; band++) {
        order.pushPair(boxes[box + LEFT], (index << bandBits) | (band & mask));
      }
    }
  }

  /** Fills `#entries` with the band that starts at `start` in `#order`, and returns where it ends. */
  #gatherBand(start: number, slots: Int32Array): number {
    const { items: order, length } = this.#order;
    const boxes = this.#boxes.items;
    const list = this.#entries;
    const top = this.#top;
    const heightBits = this.#heightBits;
    const mask = this.#mask;
    const bandBits = bitLength(mask);
    const band = order[start + 1] & mask;
    let entries = list.items;
    let from = start;
    let at = 0;
    list.length = 0;
    for (; from < length && (order[from + 1] & mask) === band; from += 2, at += ENTRY_STRIDE) {
      // There is always room for one more, which ends the band.
      const room = at + 2 * ENTRY_STRIDE;
      if (room > entries.length) entries = list.reserve(room);
      const index = order[from + 1] >> bandBits;
      const box = index * EDGES_STRIDE;
      const firstBand = ((boxes[box + TOP] - top) >> heightBits) & mask;
      entries[at + LEFT] = order[from];
      entries[at + TOP] = boxes[box + TOP];
      entries[at + RIGHT] = boxes[box + RIGHT];
      entries[at + BOTTOM] = boxes[box + BOTTOM];
      entries[at + SLOT] = slots[index];
      entries[at + CONTINUES] = onesIfPositive(firstBand ^ band);
    }
    entries[at + LEFT] = BEYOND_ALL_UNITS;
    list.length = at;
    return from;
  }

  /** Finds a batch of candidates from the entry at `start` on, and returns where to go on. */
  #sweepBatch(start: number): number {
    const { items: entries, length: end } = this.#entries;
    const candidates = this.#candidates;
    let { items, length } = candidates;
    let at = start;
    for (; at < end && length < BATCH; at += ENTRY_STRIDE) {
      const top = entries[at + TOP];
      const right = entries[at + RIGHT];
      const bottom = entries[at + BOTTOM];
      const slot = entries[at + SLOT];
      const continues = entries[at + CONTINUES];
      for (let other = at + ENTRY_STRIDE; entries[other + LEFT] <= right; other += ENTRY_STRIDE) {
        if (length === items.length) items = candidates.reserve(length + 2);
        // Every pair is written, and kept by moving on, because a branch here would be a coin toss.
        items[length] = slot;
        items[length + 1] = entries[other + SLOT];
        // Below 0 if one is above the other, or if an earlier band has had them both.
        const miss =
          (bottom - entries[other + TOP]) |
          (entries[other + BOTTOM] - top) |
          (continues & entries[other + CONTINUES]);
        length += ~onesIfNegative(miss) & 2;
      }
    }
    candidates.length = length;
    return at;
  }
}

/** Moves the origin, clamps and rounds down. */
function toUnits(value: number): number {
  if (!(value > -ORIGIN_IN_UNITS)) return 0;
  return (value < ORIGIN_IN_UNITS ? value + ORIGIN_IN_UNITS : 2 * ORIGIN_IN_UNITS) | 0;
}
