import { withRoom } from "../../core/arrays.ts";

const FIRST_CAPACITY = 64;

/**
 * Whole numbers, such as the indexes of a search's states, taken out cheapest first: a binary heap
 * in typed arrays. An item may be in it more than once, so a search pushes it again when it finds a
 * cheaper way, and skips the stale copy. The order among equal costs depends only on the calls made.
 */
export class PriorityQueue {
  /** The number of items in it. */
  size = 0;
  #items = new Int32Array(FIRST_CAPACITY);
  #costs = new Float64Array(FIRST_CAPACITY);

  /** The cost of the item that `pop` would take, or `Infinity` if there is none. */
  get leastCost(): number {
    return this.size > 0 ? this.#costs[0] : Infinity;
  }

  clear(): void {
    this.size = 0;
  }

  push(item: number, cost: number): void {
    if (this.size === this.#items.length) this.#grow();
    const items = this.#items;
    const costs = this.#costs;
    let at = this.size++;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (costs[parent] <= cost) break;
      items[at] = items[parent];
      costs[at] = costs[parent];
      at = parent;
    }
    items[at] = item;
    costs[at] = cost;
  }

  /** Takes out the cheapest item. There must be one. */
  pop(): number {
    const items = this.#items;
    const costs = this.#costs;
    const cheapest = items[0];
    const last = --this.size;
    const cost = costs[last];
    let at = 0;
    for (let child = 1; child < last; child = 2 * at + 1) {
      // Which child is cheaper is a toss-up, so a sum is quicker than a branch.
      child += +(costs[child + 1] < costs[child]);
      if (costs[child] >= cost) break;
      items[at] = items[child];
      costs[at] = costs[child];
      at = child;
    }
    items[at] = items[last];
    costs[at] = cost;
    return cheapest;
  }

  #grow(): void {
    this.#items = withRoom(this.#items, this.size + 1);
    this.#costs = withRoom(this.#costs, this.size + 1);
  }
}
