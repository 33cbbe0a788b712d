import { Body } from "../geometry/body.ts";
import { bodyA } from "../geometry/scratch.ts";
import { type Collider, type ColliderStore, categoriesMatch } from "../store/collider.ts";
import { findNearby, type Scope } from "./nearby.ts";
import { isOfCategories } from "./query-options.ts";

/** What stands in the way of `separate` and `move`. */
export interface SeparateOptions<Data> {
  /** Of those that it can pair with, only these categories block it. Triggers are met as ever. */
  readonly collidesWith?: number;
  /** Return false to pass through a collider. Default: all that it can pair with block it. */
  readonly filter?: (other: Collider<Data>) => boolean;
}

/**
 * A collider for the length of one `move` or `separate`, which can be tried out in other places
 * while it stays where it is.
 */
export class Mover<Data> implements Scope<Data> {
  readonly collider: Collider<Data>;
  readonly store: ColliderStore<Data>;
  readonly #collidesWith: number | undefined;
  readonly #filter: SeparateOptions<Data>["filter"];

  constructor(collider: Collider<Data>, options: SeparateOptions<Data>) {
    this.collider = collider;
    this.store = collider.store;
    this.#collidesWith = options.collidesWith;
    this.#filter = options.filter;
  }

  /** Fills `bodyA` with the collider as it would be at a position. */
  bodyAt(x: number, y: number): Body {
    const { store, slot } = this.collider;
    bodyA.x = x;
    bodyA.y = y;
    return store.loadInPlace(slot, bodyA);
  }

  /** Whether it can meet another. */
  includes(other: Collider<Data>): boolean {
    return canMeet(this.collider, other, this.#collidesWith);
  }

  /** For one that it can meet. Calls the filter, which may overwrite the scratch, or remove it. */
  isBlockedBy(other: Collider<Data>): boolean {
    if (this.collider.trigger || other.trigger || !other.active) return false;
    const filter = this.#filter;
    return !filter || (filter(other) && other.active);
  }

  /** Those that it can meet, by id, whose bounds would be within `margin` of its own. */
  neighboursAt(x: number, y: number, margin = 0): Collider<Data>[] {
    return findNearby(this, this.bodyAt(x, y), margin);
  }

  /** The neighbours that block it. Calls the filter. */
  blockersAt(x: number, y: number, margin = 0): Collider<Data>[] {
    return this.neighboursAt(x, y, margin).filter((other) => this.isBlockedBy(other));
  }
}

/** Whether a mover may be blocked by another or, if either is a trigger, cross it. */
export function canMeet<Data>(
  mover: Collider<Data>,
  other: Collider<Data>,
  collidesWith: number | undefined,
): boolean {
  if (other === mover || !categoriesMatch(mover, other)) return false;
  return isOfCategories(other, collidesWith) || mover.trigger || other.trigger;
}

/** New bodies, for a question about several colliders at once. */
export function bodiesOf<Data>(colliders: readonly Collider<Data>[]): Body[] {
  return colliders.map(({ store, slot }) => store.load(slot, new Body()));
}
