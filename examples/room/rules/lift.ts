import type { Item, Scene } from "./thing.ts";

/** In pixels a tick. */
const SPEED = 0.5;
const WAIT_TICKS = 80;

/** A platform that goes up and down for ever, with whatever is on it. */
export class Lift {
  readonly item: Item;
  readonly #scene: Scene;
  readonly #highest: number;
  #isRising = true;
  #wait = WAIT_TICKS;

  /** It rises from the floor until its top is at `landing`. */
  constructor(scene: Scene, item: Item, landing: number) {
    this.#scene = scene;
    this.item = item;
    this.#highest = landing - item.height;
  }

  tick(): void {
    if (this.#wait-- > 0) return;
    const { item } = this;
    const goal = this.#isRising ? this.#highest : 0;
    const step = Math.min(Math.max(goal - item.z, -SPEED), SPEED);
    const { hits } = this.#scene.move(item, 0, 0, step, { carry: true });
    // It turns back from whatever is under it, or is caught between it and the loft.
    if (item.z === goal || hits.length > 0) {
      this.#isRising = !this.#isRising;
      this.#wait = WAIT_TICKS;
    }
  }
}
