const FIRST_SLOTS = 1024;
export const NO_STATE = -1;

/** Which state holds each key. It is a hash table with open addressing, of [key, state + 1]. */
export class KeyTable {
  #slots = new Int32Array(2 * FIRST_SLOTS);
  #count = 0;

  get(key: number): number {
    return this.#slots[this.#find(key) + 1] - 1;
  }

  set(key: number, state: number): void {
    const at = this.#find(key);
    if (this.#slots[at + 1] === 0) this.#count++;
    this.#slots[at] = key;
    this.#slots[at + 1] = state + 1;
    // It stays at most half full.
    if (this.#count * 4 > this.#slots.length) this.#grow();
  }

  #find(key: number): number {
    const slots = this.#slots;
    const last = slots.length - 1;
    let at = (key << 1) & last;
    while (slots[at + 1] !== 0 && slots[at] !== key) at = (at + 2) & last;
    return at;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(old.length * 2);
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      const at = this.#find(old[from]);
      this.#slots[at] = old[from];
      this.#slots[at + 1] = old[from + 1];
    }
  }
}

/** Adds a number to a hash. Two keys that collide cost the search a state, and never a proof. */
export function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}
