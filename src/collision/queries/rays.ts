// Rays overwrite the geometry's scratch. A filter is called only between searches, where it may do
// anything.

import { finite } from "../../core/checks.ts";
import { UNSET } from "../geometry/body.ts";
import { castRay, castRayAtHull } from "../geometry/cast.ts";
import { applyPose, POSE_STRIDE } from "../geometry/pose.ts";
import { bodyA, bodyB, impact, path, pointAt } from "../geometry/scratch.ts";
import { NEAR } from "../geometry/tolerances.ts";
import type { RayVisitor } from "../search/near-ray.ts";
import { ACTIVE, RADIUS, RECORD_STRIDE, TRIGGER, X, Y } from "../search/records.ts";
import type { Collider, ColliderStore } from "../store/collider.ts";
import { FIRST_PLACE } from "../store/hull-arena.ts";
import { aimCast, type CastOptions, type Hit, isOfCategories } from "./query-options.ts";

const NO_SLOT = -1;
/**
 * A filter mostly refuses a hit or two, such as the shooter, and a search that stops at the nearest
 * is short. After this many, one search for all that are left is quicker.
 */
const MOST_SHORT_SEARCHES = 8;

/** A hit as the search keeps it. */
interface Found {
  slot: number;
  /**
   * Where the ray enters the shape grown by a hair. Hits are ordered by this, and then by slot. At a
   * seam, that puts the open face before the buried one.
   */
  entry: number;
  distance: number;
  normalX: number;
  normalY: number;
}

/** Casts rays in one world. */
export class Rays<Data> implements RayVisitor {
  readonly #store: ColliderStore<Data>;

  // The search that is under way.
  /** Of these flags, a collider that counts has only `ACTIVE`. */
  #testedFlags = 0;
  #collidesWith: number | undefined;
  /** What was visited last, which the next cell is likely to hold too. */
  #lastSlot = NO_SLOT;
  #refused: readonly Collider<Data>[] | undefined;
  /** By slot, if the search is for all hits. */
  #all: Map<number, Found> | undefined;
  readonly #nearest: Found = {
    slot: 0,
    entry: UNSET,
    distance: UNSET,
    normalX: UNSET,
    normalY: UNSET,
  };

  constructor(store: ColliderStore<Data>) {
    this.#store = store;
  }

  first(
    x: number,
    y: number,
    dx: number,
    dy: number,
    options: CastOptions<Data>,
  ): Hit<Data> | undefined {
    let refused: Collider<Data>[] | undefined;
    for (let searches = 0; searches < MOST_SHORT_SEARCHES; searches++) {
      aimRay(x, y, dx, dy, options);
      this.#search(options, refused, undefined);
      if (this.#nearest.slot === NO_SLOT) return undefined;
      const hit = this.#toHit(this.#nearest);
      if (!options.filter || options.filter(hit.collider)) return hit;
      refused ??= [];
      refused.push(hit.collider);
    }
    aimRay(x, y, dx, dy, options);
    return this.#searchAll(options, refused).find((hit) => isWanted(hit, options));
  }

  all(x: number, y: number, dx: number, dy: number, options: CastOptions<Data>): Hit<Data>[] {
    aimRay(x, y, dx, dy, options);
    return this.#searchAll(options, undefined).filter((hit) => isWanted(hit, options));
  }

  /** Keeps the hit on a collider. A search for the nearest then ends `path` just past it. */
  visit(slot: number): void {
    const store = this.#store;
    if (slot === this.#lastSlot || (store.flags[slot] & this.#testedFlags) !== ACTIVE) return;
    this.#lastSlot = slot;
    if (!isOfCategories(store.handles[slot], this.#collidesWith)) return;
    if (this.#all?.has(slot) || this.#refused?.includes(store.handles[slot])) return;
    if (!castRayAtSlot(store, slot)) return;
    const entry = Math.max(impact.enter, 0);
    const { distance, normalX, normalY } = impact;
    if (this.#all) {
      this.#all.set(slot, { slot, entry, distance, normalX, normalY });
      return;
    }
    const nearest = this.#nearest;
    if (entry > nearest.entry || (entry === nearest.entry && slot > nearest.slot)) return;
    nearest.slot = slot;
    nearest.entry = entry;
    nearest.distance = distance;
    nearest.normalX = normalX;
    nearest.normalY = normalY;
    path.length = Math.min(path.length, distance + NEAR);
  }

  #searchAll(options: CastOptions<Data>, refused: Collider<Data>[] | undefined): Hit<Data>[] {
    const all = new Map<number, Found>();
    this.#search(options, refused, all);
    const inOrder = [...all.values()].sort((a, b) => a.entry - b.entry || a.slot - b.slot);
    return inOrder.map((found) => this.#toHit(found));
  }

  /** Visits what lies on `path` from `bodyA`, and fills `all`, or else `#nearest`. */
  #search(
    { triggers, collidesWith }: CastOptions<Data>,
    refused: Collider<Data>[] | undefined,
    all: Map<number, Found> | undefined,
  ): void {
    this.#testedFlags = triggers ? ACTIVE : ACTIVE | TRIGGER;
    this.#collidesWith = collidesWith;
    this.#lastSlot = NO_SLOT;
    this.#refused = refused;
    this.#all = all;
    this.#nearest.slot = NO_SLOT;
    this.#nearest.entry = Infinity;
    this.#store.statics.walkRay(bodyA, path, this);
    this.#store.movers.walkRay(bodyA, path, this);
    this.#refused = undefined;
    this.#all = undefined;
  }

  #toHit({ slot, distance, normalX, normalY }: Found): Hit<Data> {
    const x = bodyA.x + path.dx * distance;
    const y = bodyA.y + path.dy * distance;
    return { collider: this.#store.handles[slot], distance, x, y, normalX, normalY };
  }
}

/** Casts `bodyA` at a collider. A hull in the arena is read there, which spares fetching the shape. */
function castRayAtSlot<Data>(store: ColliderStore<Data>, slot: number): boolean {
  const { items, places } = store.hulls;
  const place = places[slot];
  if (place < FIRST_PLACE) return castRay(bodyA, store.load(slot, bodyB));
  const at = slot * RECORD_STRIDE;
  bodyB.x = store.records[at + X];
  bodyB.y = store.records[at + Y];
  bodyB.radius = store.records[at + RADIUS];
  bodyB.cos = 1;
  bodyB.sin = 0;
  if (store.hasPoses) applyPose(bodyB, store.poses, slot * POSE_STRIDE);
  return castRayAtHull(bodyA, bodyB, items, place + 1, place + 1 + (items[place] | 0));
}

/** Checks a ray's arguments, and makes `bodyA` its origin and `path` its way. */
function aimRay<Data>(
  x: number,
  y: number,
  dx: number,
  dy: number,
  options: CastOptions<Data>,
): void {
  pointAt(finite("x", x), finite("y", y));
  aimCast(dx, dy, options);
}

/** The filter may have removed a collider while it was asked about an earlier one. */
function isWanted<Data>({ collider }: Hit<Data>, options: CastOptions<Data>): boolean {
  return collider.active && (!options.filter || options.filter(collider));
}
