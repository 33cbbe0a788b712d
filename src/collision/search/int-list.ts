const NONE: Int32Array = new Int32Array(0);

/** Returns `items`, or a copy with a little more than `length` elements if it is shorter. */
export function withRoom(items: Int32Array, length: number): Int32Array {
  if (length <= items.length) return items;
  const grown = new Int32Array(((length + (length >> 3)) | 15) + 1);
  grown.set(items);
  return grown;
}

/** A growing list of integers or of pairs of them, which keeps its memory when it is emptied. */
export class IntList {
  items: Int32Array = NONE;
  length = 0;

  /** Makes room for `more` integers, and returns the items. */
  reserve(more: number): Int32Array {
    if (this.length + more > this.items.length) {
      this.items = withRoom(this.items, this.length + more);
    }
    return this.items;
  }

  push(value: number): void {
    this.reserve(1)[this.length++] = value;
  }

  pushPair(first: number, second: number): void {
    const items = this.reserve(2);
    items[this.length++] = first;
    items[this.length++] = second;
  }
}

let spare = NONE;
const counts = new Int32Array(1 << 14);

/**
 * A stable radix sort of a list of pairs by one member, 0 or 1, that is from `least` to `most`.
 * Higher bits than those are ignored. The list may be left with another array of items.
 */
export function sortPairs(list: IntList, member: number, least: number, most: number): void {
  const { length } = list;
  const bits = 32 - Math.clz32(most - least);
  // Wider digits save passes, until clearing their counters costs more than a pass.
  const width = Math.min(14, 29 - Math.clz32(length | 512));
  for (let shift = 0; shift < bits && length > 2; shift += width) {
    const from = list.items;
    const to = withRoom(spare, length);
    list.items = to;
    spare = from;
    const mask = (1 << Math.min(width, bits - shift)) - 1;
    counts.fill(0, 0, mask + 1);
    for (let at = member; at < length; at += 2) counts[((from[at] - least) >> shift) & mask] += 2;
    for (let digit = 0, end = 0; digit <= mask; digit++)
      counts[digit] = end = (end + counts[digit]) | 0;
    for (let at = length - 2; at >= 0; at -= 2) {
      const digit = ((from[at + member] - least) >> shift) & mask;
      const place = counts[digit] - 2;
      counts[digit] = place;
      to[place] = from[at];
      to[place + 1] = from[at + 1];
    }
  }
}

/** The index, below `length`, for which an ascending `compare` gives 0, or else -1. */
export function bisect(length: number, compare: (index: number) => number): number {
  for (let low = 0, high = length; low < high; ) {
    const middle = (low + high) >> 1;
    const order = compare(middle);
    if (order === 0) return middle;
    if (order < 0) low = middle + 1;
    else high = middle;
  }
  return -1;
}
