import { Body } from "../geometry/body.ts";
import { type Contact, copyContact } from "../geometry/contact.ts";
import { bodyA, wayOut } from "../geometry/scratch.ts";
import { findWayOut } from "../geometry/way-out.ts";
import { type Collider, categoriesMatch } from "../store/collider.ts";
import { findNearby } from "./nearby.ts";

/** What stands in the way of `separate` and `move`. */
export interface SeparateOptions<Data> {
  /** Return false to pass through a collider. Default: all that it can pair with block it. */
  readonly filter?: (other: Collider<Data>) => boolean;
}

export function separate<Data>(
  mover: Collider<Data>,
  options: SeparateOptions<Data>,
): Contact | undefined {
  if (!findClearing(mover, options)) return undefined;
  const contact = copyContact();
  const { normalX, normalY, depth } = contact;
  mover.setPosition(mover.x - normalX * depth, mover.y - normalY * depth);
  return contact;
}

/** As `findWayOut`, out of all that blocks a mover. */
export function findClearing<Data>(mover: Collider<Data>, options: SeparateOptions<Data>): boolean {
  const { store } = mover;
  // The way out may lead into something that is not in view yet, so the view widens to hold it.
  for (let view = 0; ; view = 2 * wayOut.length) {
    const obstacles = findNearby(store, store.load(mover.slot, bodyA), view)
      .filter((other) => canMeet(mover, other) && blocks(mover, other, options))
      .map((other) => other.store.load(other.slot, new Body()));
    const isInside = findWayOut(store.load(mover.slot, bodyA), obstacles);
    if (!(wayOut.length > view)) return isInside;
  }
}

export function canMeet<Data>(mover: Collider<Data>, other: Collider<Data>): boolean {
  return other !== mover && categoriesMatch(mover, other);
}

export function blocks<Data>(
  mover: Collider<Data>,
  other: Collider<Data>,
  { filter }: SeparateOptions<Data>,
): boolean {
  return !mover.trigger && !other.trigger && (!filter || filter(other));
}
