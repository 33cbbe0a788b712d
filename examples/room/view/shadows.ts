import type { IsoSprite } from "abut/iso";
import { type Item, put, type Scene } from "../rules/thing.ts";

/** Shadows are flat boxes in the scene, so whatever stands on or before one hides it rightly. */
export class Shadows {
  readonly #scene: Scene;
  readonly #shadows = new Map<Item, { shadow: Item; spread: number }>();

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  /** The shadow reaches `spread` pixels beyond the item's footprint. */
  add(item: Item, sprites: readonly IsoSprite[], spread: number): void {
    const size = [item.width + 2 * spread, item.depth + 2 * spread, 0];
    const shadow = put(this.#scene, {}, [0, 0], size, { sprites, trigger: true, order: 2 });
    this.#shadows.set(item, { shadow, spread });
  }

  /** Lays each shadow on the highest thing under the middle of its item. */
  update(): void {
    for (const [item, { shadow, spread }] of this.#shadows) {
      if (!item.active) {
        this.#scene.remove(shadow);
        this.#shadows.delete(item);
        continue;
      }
      const [x, y] = [item.x + item.width / 2, item.y + item.depth / 2];
      const below = { x, y, z: -1, width: 1, depth: 1, height: item.z + 1 };
      const tops = this.#scene.overlapping(below, { filter: ({ trigger }) => !trigger });
      const level = Math.max(0, ...tops.map(({ z, height }) => z + height));
      // A flat shadow has no place on the stairs.
      const isOnStairs = tops.some(({ slope, z, height }) => slope && z + height === level);
      shadow.set({ visible: !isOnStairs });
      shadow.setPosition(item.x - spread, item.y - spread, level);
    }
  }
}
