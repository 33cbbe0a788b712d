const NONE = new Int32Array(0);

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

/** A stable radix sort for lists of pairs, with the memory that it needs. */
export class PairSorter {
  #spare: Int32Array = NONE;
  #counts: Int32Array = NONE;

  /** Sorts by one member of each pair, 0 or 1, whose values are from `least` to `most`. */
  sort(list: IntList, member: number, least: number, most: number): void {
    const { length, items } = list;
    if (length < 4 || most <= least) return;
    const bits = 32 - Math.clz32(most - least);
    // Wider digits save passes, until clearing their counters costs more than a pass.
    const widest = Math.min(12, 33 - Math.clz32(length));
    let passes = 1;
    while (passes * widest < bits) passes++;
    let width = widest;
    while (passes * (width - 1) >= bits) width--;
    this.#spare = withRoom(this.#spare, length);
    this.#counts = withRoom(this.#counts, 1 << width);

    let from = items;
    let to = this.#spare;
    for (let shift = 0; shift < bits; shift += width) {
      this.#deal(from, to, length, member, least, shift, (1 << width) - 1);
      const sorted = to;
      to = from;
      from = sorted;
    }
    if (from !== items) for (let at = 0; at < length; at++) items[at] = from[at];
  }

  #deal(
    from: Int32Array,
    to: Int32Array,
    length: number,
    member: number,
    least: number,
    shift: number,
    mask: number,
  ): void {
    const counts = this.#counts;
    for (let digit = 0; digit <= mask; digit++) counts[digit] = 0;
    for (let at = member; at < length; at += 2) counts[((from[at] - least) >> shift) & mask] += 2;
    for (let digit = 0, start = 0; digit <= mask; digit++) {
      const count = counts[digit];
      counts[digit] = start;
      start += count;
    }
    for (let at = 0; at < length; at += 2) {
      const digit = ((from[at + member] - least) >> shift) & mask;
      const place = counts[digit];
      counts[digit] = place + 2;
      to[place] = from[at];
      to[place + 1] = from[at + 1];
    }
  }
}
