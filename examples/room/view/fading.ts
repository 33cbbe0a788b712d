import type { Item, Scene } from "../rules/thing.ts";

const FAINTEST = 0.3;
/** Opacity gained or lost in a tick. */
const PACE = 0.06;

/** Fades the walls and floors that hide the child, and brings them back when she has passed. */
export class Fading {
  readonly #scene: Scene;
  readonly #child: Item;
  readonly #faded = new Set<Item>();

  constructor(scene: Scene, child: Item) {
    this.#scene = scene;
    this.#child = child;
  }

  tick(): void {
    const hiding = this.#scene.hiding(this.#child, { filter: ({ data }) => data.fades === true });
    for (const item of hiding) this.#faded.add(item);
    for (const item of this.#faded) {
      const change = hiding.includes(item) ? -PACE : PACE;
      item.set({ opacity: Math.min(Math.max(item.opacity + change, FAINTEST), 1) });
      if (item.opacity === 1) this.#faded.delete(item);
    }
  }
}
