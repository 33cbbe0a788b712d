import { type Contact, copyContact } from "../geometry/contact.ts";
import { wayOut } from "../geometry/scratch.ts";
import { findWayOut } from "../geometry/way-out.ts";
import type { Collider } from "../store/collider.ts";
import { bodiesOf, Mover, type SeparateOptions } from "./mover.ts";
import { checkChoice } from "./query-options.ts";

/** Overwrites the geometry's scratch. */
export function separate<Data>(
  collider: Collider<Data>,
  options: SeparateOptions<Data>,
): Contact | undefined {
  checkChoice(options);
  const mover = new Mover(collider, options);
  const { x, y } = collider;
  // The way out may lead into something that is not in view yet, so the view widens to hold it.
  for (let view = 0; ; view = 2 * wayOut.length) {
    const obstacles = bodiesOf(mover.blockersAt(x, y, view));
    const isInside = findWayOut(mover.bodyAt(x, y), obstacles);
    if (wayOut.length > view) continue;
    if (!isInside) return undefined;
    const contact = copyContact();
    collider.setPosition(x - contact.normalX * contact.depth, y - contact.normalY * contact.depth);
    return contact;
  }
}
