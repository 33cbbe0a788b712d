import type { Store } from "../store/store.ts";

/** What lodging needs of a store. */
type Guest = Pick<Store<never>, "words" | "keepRecordsIn">;

/** Moving out costs a few copies, so a store moves in only after this many steps with no other's. */
const STEPS_BEFORE_MOVING_IN = 32;

/**
 * Most games step one world again and again. Its records then move into the kernel's memory, to the
 * place where they were copied, and need no copying until another world steps.
 */
export class Lodging {
  /** The records of the store that stepped last. */
  #lastWords: Int32Array | undefined;
  #stepsInARow = 0;
  /** Held weakly, so that a world which the game lets go of is freed. */
  #guest: WeakRef<Guest> | undefined;

  /** Moves any other store out. A step begins with this, as it overwrites the kernel's memory. */
  makeWayFor(store: Guest): void {
    if (store.words === this.#lastWords) {
      this.#stepsInARow++;
      return;
    }
    const guest = this.#guest?.deref();
    // One that has grown has left by itself.
    if (guest && guest.words === this.#lastWords) guest.keepRecordsIn(guest.words.slice());
    this.#guest = undefined;
    this.#lastWords = store.words;
    this.#stepsInARow = 0;
  }

  /** Makes sure that a store's records are in `memory`, from the word `start` on. */
  bringRecords(store: Guest, memory: Int32Array, start: number): void {
    const { words } = store;
    if (this.#guest && words.buffer === memory.buffer) return;
    memory.set(words, start);
    if (this.#stepsInARow < STEPS_BEFORE_MOVING_IN) return;
    store.keepRecordsIn(memory.subarray(start, start + words.length));
    this.#lastWords = store.words;
    this.#guest = new WeakRef(store);
  }
}
