/** A `Math.random` that gives the same numbers for the same seed, so that games can be replayed. */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = seed >>> 0;
  }

  /** From `least` up to but not including `most`. */
  between(least: number, most: number): number {
    this.#state = (this.#state + 0x9e3779b9) >>> 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return least + (((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * (most - least);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.between(0, items.length))];
  }
}
