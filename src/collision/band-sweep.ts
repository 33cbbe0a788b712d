import { IntList, type PairSorter, withRoom } from "./int-list.ts";
import { Field } from "./layout.ts";
import { SAMPLES, SizeSample } from "./sample.ts";

const { X, Y, CENTER_X, CENTER_Y, HALF_WIDTH, HALF_HEIGHT, RECORD } = Field;

// A box is bounds rounded down to whole units, which loses no overlap because rounding is
// monotonic. Within a band it also has its slot, and -1 if it began in an earlier band.
const LEFT = 0;
const TOP = 1;
const RIGHT = 2;
const BOTTOM = 3;
const BOX = 4;
const SLOT = 4;
const CONTINUES = 5;
const ENTRY = 6;

/** Units in half the size of a typical mover. */
const UNITS_PER_HALF = 4;
/** Boxes are shifted to lie from 0 to `LIMIT`, and clamped to that. */
const LIMIT = 0x3fffffff;
const ORIGIN = 0x20000000;

/** What takes candidate pairs in batches. */
export interface CandidateSink {
  readonly candidates: IntList;
  flush(): void;
}

/**
 * Sweep and prune in horizontal bands, from scratch every step. The bands are hashed, so the size
 * of the arena does not matter, and a column of bodies is as quick as a row.
 */
export class BandSweep {
  readonly #sample = new SizeSample();
  #boxes: Int32Array = new Int32Array(0);
  /** Indexes of boxes, band after band, each from left to right. */
  #dealt: Int32Array = this.#boxes;
  #bandEnds: Int32Array = this.#boxes;
  #entries: Int32Array = this.#boxes;
  readonly #order = new IntList();
  #leastLeft = 0;
  #mostLeft = 0;
  #leastTop = 0;
  /** A band is `1 << shift` units tall, and there are `mask + 1` of them. */
  #shift = 0;
  #mask = 0;

  /** Hands the sink every pair of `slots` whose bounds may overlap, nearly always once. */
  run(records: Float64Array, slots: IntList, sorter: PairSorter, sink: CandidateSink): void {
    if (slots.length < 2) return;
    this.#sample.take(records, slots);
    this.#quantize(records, slots);
    sorter.sort(this.#order, 0, this.#leastLeft, this.#mostLeft);
    this.#deal(slots.length);
    for (let band = 0, start = 0; band <= this.#mask; band++) {
      const end = this.#bandEnds[band];
      if (end - start > 1) this.#sweep(this.#gather(slots.items, band, start, end), sink);
      start = end;
    }
  }

  #quantize(records: Float64Array, { items, length }: IntList): void {
    const scale = UNITS_PER_HALF / this.#sample.halves[SAMPLES / 2];
    this.#boxes = withRoom(this.#boxes, length * BOX);
    const boxes = this.#boxes;
    this.#order.length = 0;
    const order = this.#order.reserve(2 * length);
    let leastLeft = LIMIT;
    let mostLeft = 0;
    let leastTop = LIMIT;
    let mostBottom = 0;
    let heights = 0;
    for (let index = 0; index < length; index++) {
      const at = items[index] * RECORD;
      const x = (records[at + X] + records[at + CENTER_X]) * scale + ORIGIN;
      const y = (records[at + Y] + records[at + CENTER_Y]) * scale + ORIGIN;
      // A sliver more, for what rounding took from `x` and `y`.
      const halfWidth = records[at + HALF_WIDTH] * scale + 1e-4;
      const halfHeight = records[at + HALF_HEIGHT] * scale + 1e-4;
      const left = clamp(x - halfWidth);
      const top = clamp(y - halfHeight);
      const bottom = clamp(y + halfHeight);
      boxes[index * BOX + LEFT] = order[2 * index] = left;
      boxes[index * BOX + TOP] = top;
      boxes[index * BOX + RIGHT] = clamp(x + halfWidth);
      boxes[index * BOX + BOTTOM] = bottom;
      order[2 * index + 1] = index;
      if (left < leastLeft) leastLeft = left;
      if (left > mostLeft) mostLeft = left;
      if (top < leastTop) leastTop = top;
      if (bottom > mostBottom) mostBottom = bottom;
      heights += bottom - top < 4096 ? bottom - top + 1 : 4096;
    }
    this.#order.length = 2 * length;
    this.#leastLeft = leastLeft;
    this.#mostLeft = mostLeft;
    this.#leastTop = leastTop;
    // From 3 to 6 mean heights.
    this.#shift = 32 - Math.clz32((3 * heights) / length);
    const bands = Math.min((mostBottom - leastTop) >> this.#shift, length >> 2);
    this.#mask = (1 << (32 - Math.clz32(bands))) - 1;
  }

  /** A counting sort of the ordered boxes into every band that each touches. */
  #deal(count: number): void {
    const boxes = this.#boxes;
    const order = this.#order.items;
    const leastTop = this.#leastTop;
    const shift = this.#shift;
    const mask = this.#mask;
    this.#bandEnds = withRoom(this.#bandEnds, mask + 1);
    const ends = this.#bandEnds;
    for (let band = 0; band <= mask; band++) ends[band] = 0;
    for (let at = 0; at < count * BOX; at += BOX) {
      const first = (boxes[at + TOP] - leastTop) >> shift;
      const last = Math.min((boxes[at + BOTTOM] - leastTop) >> shift, first + mask);
      // Whether there is a second band is a coin toss, so it is counted without a branch.
      ends[first & mask]++;
      ends[(first + 1) & mask] += (first - last) >>> 31;
      for (let band = first + 2; band <= last; band++) ends[band & mask]++;
    }
    let total = 0;
    for (let band = 0; band <= mask; band++) {
      const size = ends[band];
      ends[band] = total;
      total += size;
    }
    this.#dealt = withRoom(this.#dealt, total + 1);
    const dealt = this.#dealt;
    for (let at = 1; at < 2 * count; at += 2) {
      const index = order[at];
      const first = (boxes[index * BOX + TOP] - leastTop) >> shift;
      const last = Math.min((boxes[index * BOX + BOTTOM] - leastTop) >> shift, first + mask);
      dealt[ends[first & mask]++] = index;
      // Without a second band, the write goes to a spare place at the end.
      const second = (first - last) >> 31;
      const place = ends[(first + 1) & mask];
      dealt[(place & second) | (total & ~second)] = index;
      ends[(first + 1) & mask] = place - second;
      for (let band = first + 2; band <= last; band++) dealt[ends[band & mask]++] = index;
    }
  }

  /** Copies a band's boxes side by side, and returns where they end. */
  #gather(slots: Int32Array, band: number, start: number, end: number): number {
    this.#entries = withRoom(this.#entries, (end - start + 1) * ENTRY);
    const entries = this.#entries;
    const boxes = this.#boxes;
    const dealt = this.#dealt;
    const leastTop = this.#leastTop;
    const shift = this.#shift;
    const mask = this.#mask;
    let to = 0;
    for (let from = start; from < end; from++, to += ENTRY) {
      const index = dealt[from];
      const top = boxes[index * BOX + TOP];
      entries[to + LEFT] = boxes[index * BOX + LEFT];
      entries[to + TOP] = top;
      entries[to + RIGHT] = boxes[index * BOX + RIGHT];
      entries[to + BOTTOM] = boxes[index * BOX + BOTTOM];
      entries[to + SLOT] = slots[index];
      entries[to + CONTINUES] = (0 - ((((top - leastTop) >> shift) & mask) ^ band)) >> 31;
    }
    entries[to + LEFT] = LIMIT + 1;
    return to;
  }

  #sweep(end: number, sink: CandidateSink): void {
    const entries = this.#entries;
    const { candidates } = sink;
    let { items, length } = candidates;
    for (let at = 0; at < end; at += ENTRY) {
      const top = entries[at + TOP];
      const right = entries[at + RIGHT];
      const bottom = entries[at + BOTTOM];
      const slot = entries[at + SLOT];
      const continues = entries[at + CONTINUES];
      for (let other = at + ENTRY; entries[other + LEFT] <= right; other += ENTRY) {
        if (length === items.length) {
          candidates.length = length;
          sink.flush();
          items = candidates.items;
          length = 0;
        }
        // Every pair is written, and kept by moving on, because a branch here would be a coin
        // toss. A pair counts in the band where the lower of the two begins.
        items[length] = slot;
        items[length + 1] = entries[other + SLOT];
        const miss =
          (bottom - entries[other + TOP]) |
          (entries[other + BOTTOM] - top) |
          (continues & entries[other + CONTINUES]);
        length += (~miss >>> 31) << 1;
      }
    }
    candidates.length = length;
  }
}

function clamp(value: number): number {
  return value > 0 ? (value < LIMIT ? value | 0 : LIMIT) : 0;
}
