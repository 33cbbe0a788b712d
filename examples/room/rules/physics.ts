import type { Item, Scene } from "./thing.ts";

/** In pixels a tick, each tick. */
const GRAVITY = 0.22;

/** An item that falls. */
export class Body {
  readonly item: Item;
  velocityZ = 0;
  grounded = true;
  protected readonly scene: Scene;

  constructor(scene: Scene, item: Item) {
    this.scene = scene;
    this.item = item;
  }

  tick(): void {
    this.velocityZ -= GRAVITY;
    const { hits } = this.scene.move(this.item, 0, 0, this.velocityZ);
    this.grounded = hits.some(({ normalZ }) => normalZ > 0);
    if (hits.length > 0) this.velocityZ = 0;
    // On the floor nothing shoves a heavy thing along. Off it, it rides on what it stands on.
    this.item.set({ fixed: this.item.data.weight === "heavy" && this.item.z === 0 });
  }

  /** What happens when the child walks into it. */
  push(dx: number, dy: number): void {
    if (this.item.data.weight === "light") this.scene.move(this.item, dx, dy, 0, { carry: true });
  }
}

/** A push sends it rolling, and it comes back off whatever it meets. */
export class Ball extends Body {
  #velocityX = 0;
  #velocityY = 0;

  override tick(): void {
    super.tick();
    if (Math.hypot(this.#velocityX, this.#velocityY) < 0.05) return;
    const { hits } = this.scene.move(this.item, this.#velocityX, this.#velocityY);
    this.#velocityX *= hits.some(({ normalX }) => normalX !== 0) ? -0.7 : 0.98;
    this.#velocityY *= hits.some(({ normalY }) => normalY !== 0) ? -0.7 : 0.98;
  }

  override push(dx: number, dy: number): void {
    this.#velocityX = dx * 5;
    this.#velocityY = dy * 5;
    if (this.grounded) this.velocityZ = 2;
  }
}
