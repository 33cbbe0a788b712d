import { withRoom } from "../../core/arrays.ts";

/** Lists that hold a number or more for every collider grow in small steps, to waste little. */
const TIGHT_GROWTH = 1.125;
/** Room is made in blocks of this many, so that a short list does not grow at every push. */
const BLOCK = 16;

/** The array itself if it holds `length` integers, or else a somewhat longer copy. */
export function withIntRoom(items: Int32Array, length: number): Int32Array {
  if (length <= items.length) return items;
  return withRoom(items, Math.ceil((length * TIGHT_GROWTH) / BLOCK) * BLOCK, 0, 1);
}

/** A growing list of integers or of pairs of them, which keeps its memory when it is emptied. */
export class IntList {
  items: Int32Array = new Int32Array(0);
  length = 0;

  /** Makes room for `more` integers after the last, and returns the items. */
  reserve(more: number): Int32Array {
    if (this.length + more > this.items.length) {
      this.items = withIntRoom(this.items, this.length + more);
    }
    return this.items;
  }

  push(value: number): void {
    const items = this.reserve(1);
    items[this.length++] = value;
  }

  pushPair(first: number, second: number): void {
    const items = this.reserve(2);
    items[this.length++] = first;
    items[this.length++] = second;
  }

  /** The items in use, in the list's own memory. */
  view(): Int32Array {
    return this.items.subarray(0, this.length);
  }
}
