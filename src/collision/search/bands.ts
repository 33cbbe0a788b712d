// Sweep and prune in horizontal bands, from scratch every step. The bands are hashed, so the size
// of the arena does not matter, and a column of bodies is as quick as a row. A box is bounds
// rounded down to whole units, which loses no overlap because rounding is monotonic.

// These loops import only types: see layout.ts.
import type { IntList } from "./int-list.ts";
import type * as layout from "./layout.ts";

const X: typeof layout.X = 0;
const Y: typeof layout.Y = 1;
const CENTER_X: typeof layout.CENTER_X = 2;
const CENTER_Y: typeof layout.CENTER_Y = 3;
const HALF_WIDTH: typeof layout.HALF_WIDTH = 4;
const HALF_HEIGHT: typeof layout.HALF_HEIGHT = 5;
const RECORD: typeof layout.RECORD = 8;
const LEFT: typeof layout.LEFT = 0;
const TOP: typeof layout.TOP = 1;
const RIGHT: typeof layout.RIGHT = 2;
const BOTTOM: typeof layout.BOTTOM = 3;
const BOX: typeof layout.BOX = 4;
const ENTRY: typeof layout.ENTRY = 6;
const SLOT = 4;
/** -1 if the entry's box began in an earlier band. */
const CONTINUES = 5;

/** What `quantize` found out: the range of the left edges, and the last band's number. */
export const bands: { least: number; most: number; mask: number } = { least: 0, most: 0, mask: 0 };
/** From `origin` down, the bands are `1 << shift` units tall. */
let origin = 0;
let shift = 0;

/** Fills `boxes`, and chooses the bands. */
export function quantize(
  records: Float64Array,
  { items, length }: IntList,
  halves: Float64Array,
  boxes: Int32Array,
): void {
  // A typical mover is 8 units across.
  const scale = 4 / halves[8];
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
    boxes[index * BOX + LEFT] = left;
    boxes[index * BOX + TOP] = top;
    boxes[index * BOX + RIGHT] = right;
    boxes[index * BOX + BOTTOM] = bottom;
    leastLeft = Math.min(leastLeft, left);
    mostLeft = Math.max(mostLeft, left);
    highest = Math.min(highest, top);
    lowest = Math.max(lowest, top);
    heights += Math.min(bottom - top + 1, 4096);
  }
  bands.least = leastLeft;
  bands.most = mostLeft;
  origin = highest;
  // From 3 to 6 mean heights.
  shift = 32 - Math.clz32((3 * heights) / length);
  // A band's number has to fit into one word with a box's index.
  const most = Math.min((lowest - highest) >> shift, length >> 2, 2.5e8 / length);
  bands.mask = -1 >>> Math.clz32(most + 1);
}

/** Shifted and clamped to 30 bits without a sign. */
function toUnits(value: number): number {
  return (value > -5e8 ? (value < 5e8 ? value + 5e8 : 1e9) : 0) | 0;
}

/** Fills `order` with a pair for each band of each box: its left edge, and its index and band. */
export function deal(boxes: Int32Array, count: number, order: IntList): void {
  const { mask } = bands;
  order.length = 0;
  for (let index = 0; index < count; index++) {
    const first = (boxes[index * BOX + TOP] - origin) >> shift;
    const last = Math.min((boxes[index * BOX + BOTTOM] - origin) >> shift, first + mask);
    for (let band = first; band <= last; band++) {
      order.pushPair(boxes[index * BOX + LEFT], index * (mask + 1) + (band & mask));
    }
  }
}

/** Copies the boxes of the band at `from` in `order` side by side, and returns where it ends. */
export function gather(
  boxes: Int32Array,
  { items, length }: IntList,
  from: number,
  slots: Int32Array,
  list: IntList,
): number {
  const { mask } = bands;
  const band = items[from + 1] & mask;
  const bits = 32 - Math.clz32(mask);
  let entries = list.items;
  let at = 0;
  list.length = 0;
  for (; from < length && (items[from + 1] & mask) === band; from += 2, at += ENTRY) {
    if (at + 2 * ENTRY > entries.length) entries = list.reserve(at + 2 * ENTRY);
    const index = items[from + 1] >> bits;
    const top = boxes[index * BOX + TOP];
    entries[at + LEFT] = items[from];
    entries[at + TOP] = top;
    entries[at + RIGHT] = boxes[index * BOX + RIGHT];
    entries[at + BOTTOM] = boxes[index * BOX + BOTTOM];
    entries[at + SLOT] = slots[index];
    entries[at + CONTINUES] = (0 - ((((top - origin) >> shift) & mask) ^ band)) >> 31;
  }
  // Ends every search.
  entries[at + LEFT] = 0x3fffffff;
  list.length = at;
  return from;
}

/** Finds a batch of candidates from the entry at `start` on, and returns where to go on. */
export function sweep(
  { items: entries, length: end }: IntList,
  start: number,
  candidates: IntList,
): number {
  let { items, length } = candidates;
  let at = start;
  for (; at < end && length < 512; at += ENTRY) {
    const top = entries[at + TOP];
    const right = entries[at + RIGHT];
    const bottom = entries[at + BOTTOM];
    const slot = entries[at + SLOT];
    const continues = entries[at + CONTINUES];
    for (let other = at + ENTRY; entries[other + LEFT] <= right; other += ENTRY) {
      if (length === items.length) items = candidates.reserve(length + 2);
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
  return at;
}
