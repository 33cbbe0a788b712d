import { withRoom } from "./arrays.ts";

const KEYS = 4;
/** Runs of this length are sorted by insertion. */
const RUN = 8;

/** A merge sort by up to four numbers. With no comparator to call, it outruns `Array.prototype.sort`. */
export class Sorter {
  #count = 0;
  #keys = new Float64Array(0);
  #order = new Int32Array(0);
  #spare = new Int32Array(0);

  /** Adds an entry. Each key settles the ties of those before it. */
  push(first: number, second: number, third = 0, fourth = 0): void {
    const at = KEYS * this.#count++;
    if (at + KEYS > this.#keys.length) this.#keys = withRoom(this.#keys, at + KEYS);
    const keys = this.#keys;
    keys[at] = first;
    keys[at + 1] = second;
    keys[at + 2] = third;
    keys[at + 3] = fourth;
  }

  /**
   * Empties the sorter. The result starts with the index of each entry, counted as they were
   * pushed, least first. It is good until the next sort.
   */
  sort(): Int32Array {
    const count = this.#count;
    const keys = this.#keys;
    this.#count = 0;
    this.#order = withRoom(this.#order, count);
    this.#spare = withRoom(this.#spare, count);
    let order = this.#order;
    let spare = this.#spare;

    for (let entry = 0; entry < count; entry++) {
      let at = entry;
      for (; at % RUN > 0 && precedes(keys, entry, order[at - 1]); at--) order[at] = order[at - 1];
      order[at] = entry;
    }
    for (let run = RUN; run < count; run *= 2) {
      for (let start = 0; start < count; start += 2 * run) {
        const middle = Math.min(start + run, count);
        const end = Math.min(middle + run, count);
        let first = start;
        let second = middle;
        let to = start;
        while (first < middle && second < end) {
          spare[to++] = precedes(keys, order[second], order[first])
            ? order[second++]
            : order[first++];
        }
        while (first < middle) spare[to++] = order[first++];
        while (second < end) spare[to++] = order[second++];
      }
      const merged = spare;
      spare = order;
      order = merged;
    }
    return order;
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
