import type { IsoHit } from "abut/iso";
import type { Item, Scene, Thing } from "./thing.ts";

/** In pixels a tick, each tick. */
const GRAVITY = 0.22;

/** Moves an item sideways, and with it whatever is loose on top. Returns what it ran into. */
export function slide(
  scene: Scene,
  item: Item,
  dx: number,
  dy: number,
  stepHeight = 0,
): IsoHit<Thing>[] {
  const { x, y, z, width, depth, height } = item;
  const lid = { x, y, z: z + height, width, depth, height: 0.5 };
  const riders = scene.overlapping(lid, { filter: ({ data }) => data.weight !== undefined });
  const { hits } = scene.move(item, dx, dy, 0, { stepHeight });
  for (const rider of riders) slide(scene, rider, item.x - x, item.y - y);
  return hits;
}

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
  }

  /** What happens when the child walks into it. */
  push(dx: number, dy: number): void {
    if (this.item.data.weight === "light") slide(this.scene, this.item, dx, dy);
  }
}

/** A push sends it rolling, and it comes back off whatever it meets. */
export class Ball extends Body {
  #velocityX = 0;
  #velocityY = 0;

  override tick(): void {
    super.tick();
    if (Math.hypot(this.#velocityX, this.#velocityY) < 0.05) return;
    const hits = slide(this.scene, this.item, this.#velocityX, this.#velocityY);
    this.#velocityX *= hits.some(({ normalX }) => normalX !== 0) ? -0.7 : 0.98;
    this.#velocityY *= hits.some(({ normalY }) => normalY !== 0) ? -0.7 : 0.98;
  }

  override push(dx: number, dy: number): void {
    this.#velocityX = dx * 5;
    this.#velocityY = dy * 5;
    if (this.grounded) this.velocityZ = 2;
  }
}
