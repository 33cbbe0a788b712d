import { withRoom } from "../../core/arrays.ts";

/** A set of slots that remembers the order in which they were added. */
export class SlotSet {
  slots: number[] = [];
  /** By slot, 1 if it is in the set. */
  #isHeld: Uint8Array = new Uint8Array(0);

  has(slot: number): boolean {
    return slot < this.#isHeld.length && this.#isHeld[slot] === 1;
  }

  /** Returns whether the slot is new to the set. */
  add(slot: number): boolean {
    if (slot >= this.#isHeld.length) this.#isHeld = withRoom(this.#isHeld, slot + 1);
    if (this.#isHeld[slot] === 1) return false;
    this.#isHeld[slot] = 1;
    this.slots.push(slot);
    return true;
  }

  /** Empties the set, and returns what it held. */
  take(): number[] {
    const { slots } = this;
    const isHeld = this.#isHeld;
    for (let index = 0; index < slots.length; index++) isHeld[slots[index]] = 0;
    this.slots = [];
    return slots;
  }
}
