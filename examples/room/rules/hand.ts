import type { Point } from "abut";
import type { IsoPick, Point3 } from "abut/iso";
import { type Item, isInSight, type Scene, type Thing } from "./thing.ts";

/** In pixels a tick. */
const TOP_SPEED = 8;
/** A dragged thing is lifted onto anything up to this high. */
const LIFT = 30;

/** Drags things. Its points are on the scene's screen, before the camera. */
export class Hand {
  readonly #scene: Scene;
  readonly #canMove: (item: Item) => boolean;
  /** `x` and `y` are from the item's corner, and `z` is the level at which it was taken. */
  #grip: (Point3 & { item: Item }) | undefined;
  #point: Point = { x: 0, y: 0 };

  constructor(scene: Scene, canMove: (item: Item) => boolean) {
    this.#scene = scene;
    this.#canMove = canMove;
  }

  get held(): Item | undefined {
    return this.#grip?.item;
  }

  /** What `grab` would take at a point. */
  find({ x, y }: Point): IsoPick<Thing> | undefined {
    const pick = this.#scene.pick(x, y, { filter: isInSight });
    return pick && this.#canMove(pick.object) ? pick : undefined;
  }

  grab(point: Point): void {
    const pick = this.find(point);
    if (!pick) return;
    const item = pick.object;
    // Art may stick out of its box, so the pointer's own place is kept, and nothing jumps.
    const { x, y, z } = this.#scene.toWorld(point.x, point.y, pick.z);
    this.#grip = { item, x: x - item.x, y: y - item.y, z };
    this.#point = point;
  }

  moveTo(point: Point): void {
    this.#point = point;
  }

  release(): void {
    this.#grip = undefined;
  }

  tick(): void {
    if (!this.#grip) return;
    const { item, x, y, z } = this.#grip;
    const target = this.#scene.toWorld(this.#point.x, this.#point.y, z);
    const [dx, dy] = [target.x - x - item.x, target.y - y - item.y];
    const share = Math.min(TOP_SPEED / Math.hypot(dx, dy), 1);
    const rise = this.#riseFor(item, dx * share, dy * share);
    this.#scene.move(item, dx * share, dy * share, rise, { carry: true });
  }

  /** Low things in its way are for stacking on, and only tall ones are shoved aside. */
  #riseFor(item: Item, dx: number, dy: number): number {
    const ahead = { ...item.bounds, x: item.x + dx, y: item.y + dy };
    const filter = (other: Item) => other !== item && !other.trigger && !other.slope;
    const rises = this.#scene
      .overlapping(ahead, { filter })
      .map(({ z, height }) => z + height - item.z);
    const rise = Math.max(0, ...rises);
    return rise <= LIFT ? rise : 0;
  }
}
