// Finds the members whose reaches overlap. The order of the pairs shapes the result of a move, so
// it depends on nothing but the members, as the world's own searches would.
//
// Members of about the usual size are sorted into cells by their centers. Larger ones each look
// through the cells under them, and then find each other in the same way, in larger cells.

import { withRoom } from "../../core/arrays.ts";
import { IntList, withIntRoom } from "../search/int-list.ts";
import { bitLength } from "../search/sorting.ts";
import { REACH, REACH_STRIDE, REACH_X, REACH_Y } from "./members.ts";

/** A member is large if it reaches over this many times as far as the mean. Under half can be. */
const LARGE = 2;
/** The table has two to four buckets for each member, and for these few more. */
const SPARE_MEMBERS = 16;

export class Neighbours {
  /** Pairs of members. */
  readonly pairs: IntList = new IntList();
  /** All members, in an order in which most are near the one before. */
  readonly order: IntList = new IntList();
  /** Those that are not in cells yet. */
  readonly #waiting = new IntList();
  /** Those that are being put into cells, as pairs of a member and its bucket. */
  readonly #dealt = new IntList();

  // The cells, row after row, are wound around a table of buckets.
  #scale = 0;
  #rowStep = 0;
  #mask = 0;
  /** For each bucket, the place of its first member in `#sorted`. */
  #starts: Int32Array = new Int32Array(0);
  /** The members in the cells, by bucket, and copies of their reaches. */
  #sorted: Int32Array = new Int32Array(0);
  #sortedReaches = new Float64Array(0);
  #count = 0;

  find(reaches: Float64Array, count: number): void {
    const waiting = this.#waiting;
    this.pairs.length = 0;
    this.order.length = 0;
    waiting.length = 0;
    for (let member = 0; member < count; member++) waiting.push(member);
    while (waiting.length > 0) {
      this.#deal(reaches, this.#chooseCells(reaches));
      this.#sort(reaches);
      this.#pairSorted();
      for (let at = 0; at < waiting.length; at++) this.#pairLarge(reaches, waiting.items[at]);
    }
  }

  /** Makes cells for the waiting members that are not large, and returns the largest of those. */
  #chooseCells(reaches: Float64Array): number {
    const { items, length } = this.#waiting;
    let sum = 0;
    for (let at = 0; at < length; at++) sum += reaches[items[at] * REACH_STRIDE + REACH];
    const limit = (LARGE * sum) / length;
    let largest = items[0];
    let longest = 0;
    for (let at = 0; at < length; at++) {
      const reach = reaches[items[at] * REACH_STRIDE + REACH];
      if (reach <= longest || reach > limit) continue;
      longest = reach;
      largest = items[at];
    }
    const buckets = 2 << bitLength(length + SPARE_MEMBERS);
    this.#scale = 1 / (2 * longest);
    this.#mask = buckets - 1;
    // About square, and odd, so that a column of cells goes through every bucket.
    this.#rowStep = Math.sqrt(buckets) | 1;
    this.#starts = withIntRoom(this.#starts, buckets + 1).fill(0, 0, buckets + 1);
    return largest;
  }

  /** Moves those that fit the cells from `#waiting` to `#dealt`, and counts them by bucket. */
  #deal(reaches: Float64Array, largest: number): void {
    const longest = reaches[largest * REACH_STRIDE + REACH];
    const { items: waiting, length } = this.#waiting;
    const dealt = this.#dealt.reserve(2 * length);
    const starts = this.#starts;
    let left = 0;
    let count = 0;
    for (let index = 0; index < length; index++) {
      const member = waiting[index];
      const at = member * REACH_STRIDE;
      if (reaches[at + REACH] > longest) {
        waiting[left++] = member;
        continue;
      }
      const bucket = this.#bucketAt(reaches[at + REACH_X], reaches[at + REACH_Y]);
      starts[bucket]++;
      dealt[2 * count] = member;
      dealt[2 * count++ + 1] = bucket;
    }
    this.#waiting.length = left;
    this.#count = count;
  }

  /** A counting sort. The sorted members are written twice over, so a run may pass the table's end. */
  #sort(reaches: Float64Array): void {
    const count = this.#count;
    const starts = this.#starts;
    const dealt = this.#dealt.items;
    const sorted = withIntRoom(this.#sorted, 2 * count);
    const sortedReaches = withRoom(this.#sortedReaches, 2 * count * REACH_STRIDE);
    this.#sorted = sorted;
    this.#sortedReaches = sortedReaches;
    for (let bucket = 0, end = 0, last = this.#mask; bucket <= last; bucket++) {
      end = (end + starts[bucket]) | 0;
      starts[bucket] = end;
    }
    for (let index = count - 1; index >= 0; index--) {
      const member = dealt[2 * index];
      const place = --starts[dealt[2 * index + 1]];
      sorted[place] = member;
      sortedReaches[place * REACH_STRIDE + REACH_X] = reaches[member * REACH_STRIDE + REACH_X];
      sortedReaches[place * REACH_STRIDE + REACH_Y] = reaches[member * REACH_STRIDE + REACH_Y];
      sortedReaches[place * REACH_STRIDE + REACH] = reaches[member * REACH_STRIDE + REACH];
    }
    sorted.copyWithin(count, 0, count);
    sortedReaches.copyWithin(count * REACH_STRIDE, 0, count * REACH_STRIDE);
    for (let place = 0; place < count; place++) this.order.push(sorted[place]);
  }

  /** Each looks at the rest of its own cell, the one to its right, and the three below. */
  #pairSorted(): void {
    const sorted = this.#sorted;
    const reaches = this.#sortedReaches;
    for (let place = 0; place < this.#count; place++) {
      const at = place * REACH_STRIDE;
      const bucket = this.#bucketAt(reaches[at + REACH_X], reaches[at + REACH_Y]);
      const below = bucket + this.#rowStep;
      this.#pairRun(sorted[place], reaches, at, place + 1, this.#startOf(bucket + 2));
      this.#pairRun(sorted[place], reaches, at, this.#startOf(below - 1), this.#startOf(below + 2));
    }
  }

  #pairLarge(reaches: Float64Array, member: number): void {
    const at = member * REACH_STRIDE;
    const half = Math.ceil(reaches[at + REACH] * this.#scale) + 1;
    const side = 2 * half + 1;
    const rowStep = this.#rowStep;
    if (!(side < rowStep && side * rowStep < this.#mask)) {
      this.#pairRun(member, reaches, at, 0, this.#count);
      return;
    }
    const center = this.#bucketAt(reaches[at + REACH_X], reaches[at + REACH_Y]);
    for (let row = -half; row <= half; row++) {
      const first = (center + row * rowStep - half) & this.#mask;
      this.#pairRun(member, reaches, at, this.#startOf(first), this.#startOf(first + side));
    }
  }

  /** Pairs a member, whose reach is at `reaches[at]`, with those it meets in `#sorted[from..to)`. */
  #pairRun(member: number, reaches: Float64Array, at: number, from: number, to: number): void {
    const sorted = this.#sorted;
    const others = this.#sortedReaches;
    const items = this.pairs.reserve(2 * (to - from));
    let { length } = this.pairs;
    const x = reaches[at + REACH_X];
    const y = reaches[at + REACH_Y];
    const own = reaches[at + REACH];
    for (let place = from; place < to; place++) {
      const dx = others[place * REACH_STRIDE + REACH_X] - x;
      const dy = others[place * REACH_STRIDE + REACH_Y] - y;
      const reach = others[place * REACH_STRIDE + REACH] + own;
      // Every pair is written, and kept by moving on, because a branch here would be a coin toss.
      items[length] = member;
      items[length + 1] = sorted[place];
      length += +(dx * dx + dy * dy < reach * reach) << 1;
    }
    this.pairs.length = length;
  }

  #bucketAt(x: number, y: number): number {
    const column = Math.floor(x * this.#scale) | 0;
    const row = Math.floor(y * this.#scale) | 0;
    return (column + Math.imul(row, this.#rowStep)) & this.#mask;
  }

  /** For a bucket past the table's end, the place is in the second copy. */
  #startOf(bucket: number): number {
    return this.#starts[bucket & this.#mask] + (bucket > this.#mask ? this.#count : 0);
  }
}
