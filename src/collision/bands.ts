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

/** What `quantize` found out. From `y` down, `mask + 1` bands are `1 << shift` units tall. */
interface Bands {
  /** The range of the left edges. */
  least: number;
  most: number;
  y: number;
  shift: number;
  mask: number;
}

export const bands: Bands = { least: 0, most: 0, y: 0, shift: 0, mask: 0 };

/** Fills `boxes`, and `order` with pairs of a box's left edge and its index. */
export function quantize(
  records: Float64Array,
  { items, length }: IntList,
  halves: Float64Array,
  boxes: Int32Array,
  order: Int32Array,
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
    boxes[index * BOX + LEFT] = order[2 * index] = left;
    boxes[index * BOX + TOP] = top;
    boxes[index * BOX + RIGHT] = right;
    boxes[index * BOX + BOTTOM] = bottom;
    order[2 * index + 1] = index;
    leastLeft = Math.min(leastLeft, left);
    mostLeft = Math.max(mostLeft, left);
    highest = Math.min(highest, top);
    lowest = Math.max(lowest, top);
    heights += Math.min(bottom - top + 1, 4096);
  }
  bands.least = leastLeft;
  bands.most = mostLeft;
  bands.y = highest;
  // From 3 to 6 mean heights.
  bands.shift = 32 - Math.clz32((3 * heights) / length);
  bands.mask = -1 >>> Math.clz32(Math.min((lowest - highest) >> bands.shift, length >> 2) + 1);
}

/** Shifted and clamped to 30 bits without a sign. */
function toUnits(value: number): number {
  return (value > -5e8 ? (value < 5e8 ? value + 5e8 : 1e9) : 0) | 0;
}

/**
 * A counting sort of the ordered boxes into every band that each touches. Without `dealt` it
 * counts, turns the zeros of `ends` into where each band starts, and returns the total.
 */
export function deal(
  boxes: Int32Array,
  { items, length }: IntList,
  ends: Int32Array,
  dealt?: Int32Array,
): number {
  const { y, shift, mask } = bands;
  for (let at = 0; at < length; at += 2) {
    const index = dealt ? items[at + 1] : at >> 1;
    const first = (boxes[index * BOX + TOP] - y) >> shift;
    const last = Math.min((boxes[index * BOX + BOTTOM] - y) >> shift, first + mask);
    for (let band = first; band <= last; band++) {
      const place = ends[band & mask]++;
      if (dealt) dealt[place] = index;
    }
  }
  let total = 0;
  for (let band = 0; band <= mask && !dealt; band++) {
    total += ends[band];
    ends[band] = total - ends[band];
  }
  return total;
}

/** Copies a band's boxes side by side, and returns where they end. */
export function gather(
  boxes: Int32Array,
  dealt: Int32Array,
  start: number,
  end: number,
  slots: Int32Array,
  band: number,
  entries: Int32Array,
): number {
  const { y, shift, mask } = bands;
  let at = 0;
  for (let from = start; from < end; from++, at += ENTRY) {
    const index = dealt[from];
    entries[at + LEFT] = boxes[index * BOX + LEFT];
    entries[at + TOP] = boxes[index * BOX + TOP];
    entries[at + RIGHT] = boxes[index * BOX + RIGHT];
    entries[at + BOTTOM] = boxes[index * BOX + BOTTOM];
    entries[at + SLOT] = slots[index];
    entries[at + CONTINUES] = (0 - ((((entries[at + TOP] - y) >> shift) & mask) ^ band)) >> 31;
  }
  // Ends every search.
  entries[at + LEFT] = 0x3fffffff;
  return at;
}

/** Finds a batch of candidates from the entry at `start` on, and returns where to go on. */
export function sweep(
  entries: Int32Array,
  start: number,
  end: number,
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
