// Sweep and prune in horizontal bands, from scratch every step. The bands are hashed, so the size
// of the arena does not matter, and a column of bodies is as quick as a row. A box is bounds
// rounded down to whole units, which loses no overlap because rounding is monotonic.

import { IntList, sortPairs, withRoom } from "./int-list.ts";
import {
  BOTTOM,
  BOX,
  CENTER_X,
  CENTER_Y,
  CONTINUES,
  ENTRY,
  HALF_HEIGHT,
  HALF_WIDTH,
  LEFT,
  RECORD,
  RIGHT,
  SLOT,
  TOP,
  X,
  Y,
} from "./layout.ts";
import { halves, sampleSizes } from "./sample.ts";

/** What takes candidate pairs in batches. */
export interface CandidateSink {
  readonly candidates: IntList;
  flush(): void;
}

// Scratch memory, which all worlds share.
/** Pairs of a box's left edge and its index. */
const order = new IntList();
let boxes = order.items;
/** Indexes of boxes, band after band, each from left to right. */
let dealt = boxes;
let bandEnds = boxes;
let entries = boxes;
/** From `leastTop` down, a band is `1 << shift` units tall, and there are `mask + 1` of them. */
let leastTop = 0;
let shift = 0;
let mask = 0;

/** Hands the sink every pair of `slots` whose bounds may overlap, nearly always once. */
export function sweepBands(records: Float64Array, slots: IntList, sink: CandidateSink): void {
  if (slots.length < 2) return;
  sampleSizes(records, slots);
  quantize(records, slots);
  deal(slots.length, boxes, leastTop, shift, mask);
  for (let band = 0, start = 0; band <= mask; start = bandEnds[band++]) {
    entries = withRoom(entries, (bandEnds[band] - start + 1) * ENTRY);
    sweep(entries, gather(entries, boxes, dealt, slots.items, band, start), sink);
  }
}

function quantize(records: Float64Array, { items, length }: IntList): void {
  // A typical mover is 8 units across.
  const scale = 4 / halves[8];
  boxes = withRoom(boxes, length * BOX);
  order.length = 0;
  const into = boxes;
  const lefts = order.reserve(2 * length);
  let leastLeft = 0x3fffffff;
  let mostLeft = 0;
  let highest = leastLeft;
  let lowest = 0;
  let heights = 0;
  for (let index = 0; index < length; index++) {
    const at = items[index] * RECORD;
    const x = records[at + X] + records[at + CENTER_X];
    const y = records[at + Y] + records[at + CENTER_Y];
    const left = toUnits((x - records[at + HALF_WIDTH]) * scale);
    const top = toUnits((y - records[at + HALF_HEIGHT]) * scale);
    const right = toUnits((x + records[at + HALF_WIDTH]) * scale);
    const bottom = toUnits((y + records[at + HALF_HEIGHT]) * scale);
    into[index * BOX + LEFT] = lefts[2 * index] = left;
    into[index * BOX + TOP] = top;
    into[index * BOX + RIGHT] = right;
    into[index * BOX + BOTTOM] = bottom;
    lefts[2 * index + 1] = index;
    leastLeft = Math.min(leastLeft, left);
    mostLeft = Math.max(mostLeft, left);
    highest = Math.min(highest, top);
    lowest = Math.max(lowest, top);
    heights += Math.min(bottom - top + 1, 4096);
  }
  order.length = 2 * length;
  sortPairs(order, 0, leastLeft, mostLeft);
  leastTop = highest;
  // From 3 to 6 mean heights.
  shift = 32 - Math.clz32((3 * heights) / length);
  mask = -1 >>> Math.clz32(Math.min((lowest - highest) >> shift, length >> 2) + 1);
}

/** Shifted and clamped to 30 bits without a sign. */
function toUnits(value: number): number {
  return (value > -5e8 ? (value < 5e8 ? value + 5e8 : 1e9) : 0) | 0;
}

/** A counting sort of the ordered boxes into every band that each touches. */
function deal(
  count: number,
  boxes: Int32Array,
  leastTop: number,
  shift: number,
  mask: number,
): void {
  bandEnds = withRoom(bandEnds, mask + 1).fill(0);
  const ends = bandEnds;
  const { items } = order;
  for (let index = 0; index < count; index++) {
    const first = (boxes[index * BOX + TOP] - leastTop) >> shift;
    const last = Math.min((boxes[index * BOX + BOTTOM] - leastTop) >> shift, first + mask);
    // Whether there is a second band is a coin toss, so it is counted without a branch.
    ends[first & mask]++;
    ends[(first + 1) & mask] += (first - last) >>> 31;
    for (let band = first + 2; band <= last; band++) ends[band & mask]++;
  }
  let total = 0;
  for (let band = 0; band <= mask; band++) {
    total += ends[band];
    ends[band] = total - ends[band];
  }
  dealt = withRoom(dealt, total + 1);
  const into = dealt;
  for (let at = 0; at < count; at++) {
    const index = items[2 * at + 1];
    const first = (boxes[index * BOX + TOP] - leastTop) >> shift;
    const last = Math.min((boxes[index * BOX + BOTTOM] - leastTop) >> shift, first + mask);
    into[ends[first & mask]++] = index;
    // Without a second band, the write goes to a spare place at the end.
    const second = (first - last) >> 31;
    into[(ends[(first + 1) & mask] & second) | (total & ~second)] = index;
    ends[(first + 1) & mask] -= second;
    for (let band = first + 2; band <= last; band++) into[ends[band & mask]++] = index;
  }
}

/** Copies a band's boxes side by side, and returns where they end. */
function gather(
  entries: Int32Array,
  boxes: Int32Array,
  dealt: Int32Array,
  slots: Int32Array,
  band: number,
  start: number,
): number {
  let at = 0;
  for (let from = start, end = bandEnds[band]; from < end; from++, at += ENTRY) {
    const index = dealt[from];
    entries[at + LEFT] = boxes[index * BOX + LEFT];
    entries[at + TOP] = boxes[index * BOX + TOP];
    entries[at + RIGHT] = boxes[index * BOX + RIGHT];
    entries[at + BOTTOM] = boxes[index * BOX + BOTTOM];
    entries[at + SLOT] = slots[index];
    entries[at + CONTINUES] =
      (0 - ((((entries[at + TOP] - leastTop) >> shift) & mask) ^ band)) >> 31;
  }
  // Ends every search.
  entries[at + LEFT] = 0x3fffffff;
  return at;
}

function sweep(entries: Int32Array, end: number, sink: CandidateSink): void {
  const { candidates } = sink;
  const { items } = candidates;
  let { length } = candidates;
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
        length = 0;
      }
      // Every pair is written, and kept by moving on, because a branch here would be a coin toss.
      // A pair counts in the band where the lower of the two begins.
      items[length] = slot;
      items[length + 1] = entries[other + SLOT];
      const miss =
        (bottom - entries[other + TOP]) |
        (entries[other + BOTTOM] - top) |
        (continues & entries[other + CONTINUES]);
      length += (~miss >> 31) & 2;
    }
  }
  candidates.length = length;
}
