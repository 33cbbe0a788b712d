/** The array itself if it holds `length` items, else a copy with room, padded with `filler`. */
export function withRoom<Packed extends Float64Array | Int32Array | Uint8Array>(
  array: Packed,
  length: number,
  filler = 0,
): Packed {
  if (length <= array.length) return array;
  const Kind = array.constructor as new (length: number) => Packed;
  const larger = new Kind(Math.max(length, Math.ceil(array.length * 1.5)));
  larger.set(array);
  if (filler) larger.fill(filler, array.length);
  return larger;
}

/** A list of slots in which each stands once. */
export class SlotSet {
  slots: number[] = [];
  /** 1 for each slot in the set. */
  held: Uint8Array = new Uint8Array(0);

  /** Returns whether the slot is new to the set. */
  add(slot: number): boolean {
    if (slot >= this.held.length) this.held = withRoom(this.held, slot + 1);
    if (this.held[slot]) return false;
    this.held[slot] = 1;
    this.slots.push(slot);
    return true;
  }

  /** Empties the set, and returns what it held. */
  take(): number[] {
    const { slots, held } = this;
    for (let at = 0; at < slots.length; at++) held[slots[at]] = 0;
    this.slots = [];
    return slots;
  }
}
