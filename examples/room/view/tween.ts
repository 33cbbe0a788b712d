import type { Item } from "../rules/thing.ts";

/** A move longer than this in one tick is a teleport, and is shown as one. */
const LONGEST_STEP = 40;

/**
 * Shows moving items between their last two ticks, for screens faster than 60 Hz. A scene has one
 * position for each item, so the true ones are put back before the rules run.
 */
export class Tween {
  readonly #tracks;

  constructor(items: readonly Item[]) {
    this.#tracks = items.map((item) => {
      const { x, y, z } = item;
      return { item, x, y, z, dx: 0, dy: 0, dz: 0 };
    });
  }

  /** Runs a tick of the rules, and notes how far it moved each item. */
  record(tick: () => void): void {
    this.show(1);
    tick();
    for (const track of this.#tracks) {
      const { x, y, z } = track.item;
      const smooth = Math.abs(x - track.x) + Math.abs(y - track.y) < LONGEST_STEP;
      track.dx = smooth ? x - track.x : 0;
      track.dy = smooth ? y - track.y : 0;
      track.dz = smooth ? z - track.z : 0;
      track.x = x;
      track.y = y;
      track.z = z;
    }
  }

  show(alpha: number): void {
    const back = 1 - alpha;
    for (const { item, x, y, z, dx, dy, dz } of this.#tracks) {
      item.setPosition(x - dx * back, y - dy * back, z - dz * back);
    }
  }
}
