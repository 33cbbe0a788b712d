import { withRoom } from "./arrays.ts";

const KEYS = 4;
/** Runs of this length are sorted by insertion. */
const RUN = 8;

/**
 * Sorts by up to four numbers, several times as fast as `Array.prototype.sort` with a comparator.
 * Entries are dealt into buckets by their first key, which leaves a merge sort little to do.
 */
export class Sorter {
  #count = 0;
  #keys = new Float64Array(0);
  #order = new Int32Array(0);
  #spare = new Int32Array(0);

  /** Adds an entry. Each key settles the ties of those before it. */
  push(first: number, second: number, third = 0, fourth = 0): void {
    const at = KEYS * this.#count++;
    if (at + KEYS > this.#keys.length) this.reserve(this.#count);
    const keys = this.#keys;
    keys[at] = first;
    keys[at + 1] = second;
    keys[at + 2] = third;
    keys[at + 3] = fourth;
  }

  reserve(count: number): void {
    this.#keys = withRoom(this.#keys, KEYS * count);
    this.#order = withRoom(this.#order, this.#keys.length / KEYS + 1);
    this.#spare = withRoom(this.#spare, this.#order.length);
  }

  /**
   * Empties the sorter. The result starts with the index of each entry, counted as they were
   * pushed, least first. It is good until the sorter is next used.
   */
  sort(): Int32Array {
    const count = this.#count;
    const keys = this.#keys;
    const order = this.#order;
    this.#count = 0;
    deal(keys, count, order, this.#spare);
    for (let next = 1; next < count; next++) {
      const entry = order[next];
      let at = next;
      for (; at % RUN > 0 && precedes(keys, entry, order[at - 1]); at--) order[at] = order[at - 1];
      order[at] = entry;
    }
    for (let run = RUN; run < count; run *= 2) {
      for (let middle = run; middle < count; middle += 2 * run) {
        merge(keys, order, this.#spare, middle - run, middle, Math.min(middle + run, count));
      }
    }
    return order;
  }
}

/** A counting sort, into as many buckets as there are entries. */
function deal(keys: Float64Array, count: number, order: Int32Array, cursors: Int32Array): void {
  let least = Infinity;
  let most = -Infinity;
  for (let entry = 0; entry < count; entry++) {
    const key = keys[KEYS * entry];
    if (key < least) least = key;
    if (key > most) most = key;
    cursors[entry + 1] = 0;
  }
  const density = (count - 1) / (most - least + 1);
  cursors[0] = 0;
  for (let entry = 0; entry < count; entry++) {
    cursors[(((keys[KEYS * entry] - least) * density) | 0) + 1]++;
  }
  for (let bucket = 1; bucket < count; bucket++) cursors[bucket] += cursors[bucket - 1];
  for (let entry = 0; entry < count; entry++) {
    order[cursors[((keys[KEYS * entry] - least) * density) | 0]++] = entry;
  }
}

/** Merges two neighbouring runs in place, touching only the part where they interleave. */
function merge(
  keys: Float64Array,
  order: Int32Array,
  spare: Int32Array,
  start: number,
  middle: number,
  end: number,
): void {
  let to = middle;
  for (; to > start && precedes(keys, order[middle], order[to - 1]); to--) {
    spare[to - 1] = order[to - 1];
  }
  for (let first = to, second = middle; first < middle; to++) {
    const secondFirst = second < end && precedes(keys, order[second], spare[first]);
    order[to] = secondFirst ? order[second++] : spare[first++];
  }
}

function precedes(keys: Float64Array, entry: number, other: number): boolean {
  const p = KEYS * entry;
  const q = KEYS * other;
  if (keys[p] !== keys[q]) return keys[p] < keys[q];
  if (keys[p + 1] !== keys[q + 1]) return keys[p + 1] < keys[q + 1];
  if (keys[p + 2] !== keys[q + 2]) return keys[p + 2] < keys[q + 2];
  return keys[p + 3] < keys[q + 3];
}
