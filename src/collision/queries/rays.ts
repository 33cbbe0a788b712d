// Rays overwrite the geometry's scratch. A filter is called only between searches, where it may do
// anything.

import { finite } from "../../core/checks.ts";
import { UNSET } from "../geometry/body.ts";
import { castRay } from "../geometry/cast.ts";
import { bodyA, bodyB, impact, path } from "../geometry/scratch.ts";
import { NEAR } from "../geometry/tolerances.ts";
import { type RayVisitor, walkGrid } from "../search/grid-walk.ts";
import { ACTIVE, TRIGGER } from "../search/records.ts";
import type { ColliderStore } from "../store/collider.ts";
import { aimCast, type CastOptions, type Hit } from "./query-options.ts";

const NO_SLOT = -1;

/**
 * Casts rays in one world. Hits are ordered by their entry, which is where the ray enters the shape
 * grown by a hair, and then by id. At a seam, that puts the open face before the buried one.
 */
export class Rays<Data> implements RayVisitor {
  readonly #store: ColliderStore<Data>;

  // The search that is under way.
  /** Of these flags, a collider that counts has only `ACTIVE`. */
  #testedFlags = 0;
  /** What was visited last, which the next cell is likely to hold too. */
  #lastSlot = NO_SLOT;
  /** Only hits that come after this one count. */
  readonly #passed = { entry: UNSET, id: 0 };
  readonly #nearest = { slot: 0, entry: UNSET, distance: UNSET, normalX: UNSET, normalY: UNSET };

  constructor(store: ColliderStore<Data>) {
    this.#store = store;
  }

  /** The nearest hit that the filter takes. Given `all`, it adds every such hit to that instead. */
  cast(
    x: number,
    y: number,
    dx: number,
    dy: number,
    options: CastOptions<Data>,
    all?: Hit<Data>[],
  ): Hit<Data> | undefined {
    let passedEntry = -1;
    let passedId = 0;
    for (;;) {
      bodyA.x = finite("x", x);
      bodyA.y = finite("y", y);
      aimCast(dx, dy, options);
      this.#passed.entry = passedEntry;
      this.#passed.id = passedId;
      this.#search(options);
      if (this.#nearest.slot === NO_SLOT) return undefined;
      const hit = this.#copyNearest();
      passedEntry = this.#nearest.entry;
      passedId = hit.collider.id;
      if (!options.filter || options.filter(hit.collider)) {
        if (!all) return hit;
        all.push(hit);
      }
    }
  }

  /** Keeps the hit on a collider if it is the nearest so far, and ends `path` just past it. */
  visit(slot: number): void {
    const store = this.#store;
    if (slot === this.#lastSlot || (store.flags[slot] & this.#testedFlags) !== ACTIVE) return;
    this.#lastSlot = slot;
    if (!castRay(bodyA, store.load(slot, bodyB))) return;
    const passed = this.#passed;
    const nearest = this.#nearest;
    const entry = Math.max(impact.enter, 0);
    if (entry < passed.entry || (entry === passed.entry && store.handles[slot].id <= passed.id)) {
      return;
    }
    if (entry > nearest.entry || (entry === nearest.entry && slot > nearest.slot)) return;
    nearest.slot = slot;
    nearest.entry = entry;
    nearest.distance = impact.distance;
    nearest.normalX = impact.normalX;
    nearest.normalY = impact.normalY;
    path.length = Math.min(path.length, impact.distance + NEAR);
  }

  /** Visits what lies on `path` from the position of `bodyA`. */
  #search({ triggers }: CastOptions<Data>): void {
    const { records, statics, movers } = this.#store;
    bodyA.becomePoint();
    this.#testedFlags = triggers ? ACTIVE : ACTIVE | TRIGGER;
    this.#lastSlot = NO_SLOT;
    this.#nearest.slot = NO_SLOT;
    this.#nearest.entry = Infinity;
    walkGrid(statics.grid(), records, bodyA, path, this);
    walkGrid(movers.grid(), records, bodyA, path, this);
  }

  #copyNearest(): Hit<Data> {
    const { slot, distance, normalX, normalY } = this.#nearest;
    const x = bodyA.x + path.dx * distance;
    const y = bodyA.y + path.dy * distance;
    return { collider: this.#store.handles[slot], distance, x, y, normalX, normalY };
  }
}
