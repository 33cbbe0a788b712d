/** The array itself if it holds `length` items, else a copy with room, padded with `filler`. */
export function withRoom<Packed extends Float64Array | Int32Array | Uint8Array>(
  array: Packed,
  length: number,
  filler = 0,
): Packed {
  if (length <= array.length) return array;
  const Kind = array.constructor as new (length: number) => Packed;
  const larger = new Kind(Math.max(length, Math.ceil(array.length * 1.5), 64));
  larger.set(array);
  if (filler !== 0) larger.fill(filler, array.length);
  return larger;
}

/** A growing list of integers that keeps its memory when emptied. */
export class IntegerList {
  items: Int32Array = new Int32Array(64);
  length = 0;

  push(item: number): void {
    if (this.length === this.items.length) this.items = withRoom(this.items, this.length + 1);
    this.items[this.length++] = item;
  }
}

/** A list of slots in which each stands once. */
export class SlotSet {
  readonly list: IntegerList = new IntegerList();
  #held = new Uint8Array(64);

  has(slot: number): boolean {
    return slot < this.#held.length && this.#held[slot] === 1;
  }

  /** Returns whether the slot is new to the set. */
  add(slot: number): boolean {
    if (this.has(slot)) return false;
    if (slot >= this.#held.length) this.#held = withRoom(this.#held, slot + 1);
    this.#held[slot] = 1;
    this.list.push(slot);
    return true;
  }

  clear(): void {
    const { items, length } = this.list;
    for (let at = 0; at < length; at++) this.#held[items[at]] = 0;
    this.list.length = 0;
  }
}
