import type { Contact } from "../geometry/contact.ts";
import type { Collider } from "../store/collider.ts";

/** Two colliders that overlap, and how. */
export interface ContactPair<Data> extends Contact {
  /** The one that was added first. */
  a: Collider<Data>;
  /** The other. The normal points towards it. */
  b: Collider<Data>;
}

/** The pairs with a trigger that have met during a `move` since the last step, in that order. */
export class Crossings<Data> {
  readonly #byIds = new Map<string, ContactPair<Data>>();

  get isEmpty(): boolean {
    return this.#byIds.size === 0;
  }

  /** Of two crossings of one pair, the first counts. */
  add(crossing: ContactPair<Data>): void {
    const key = `${crossing.a.id} ${crossing.b.id}`;
    if (!this.#byIds.has(key)) this.#byIds.set(key, crossing);
  }

  /** A new array of those whose colliders are both still active. */
  list(): ContactPair<Data>[] {
    return [...this.#byIds.values()].filter(({ a, b }) => a.active && b.active);
  }

  /** Lets go of removed colliders. */
  dropRemoved(): void {
    for (const [key, { a, b }] of this.#byIds) if (!a.active || !b.active) this.#byIds.delete(key);
  }

  clear(): void {
    this.#byIds.clear();
  }
}
