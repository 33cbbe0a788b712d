import type { Path } from "../geometry/scratch.ts";
import { TOUCH } from "../geometry/tolerances.ts";
import type { ContactPair } from "../step/crossings.ts";
import type { Collider } from "../store/collider.ts";
import type { ColliderImpact } from "./nearby.ts";

/** The contact of a mover with what it passed on a straight leg, for the next step's events. */
export function crossingOf<Data>(
  mover: Collider<Data>,
  passed: ColliderImpact<Data>,
  leg: Pick<Path, "dx" | "dy" | "length">,
): ContactPair<Data> {
  const { collider: other, distance, normalX, normalY, enter, exit } = passed;
  // The depth is how far it went in, along the normal at which it entered.
  const approach = -(leg.dx * normalX + leg.dy * normalY);
  const depth = Math.max((Math.min(exit, leg.length) - distance) * approach, -enter, TOUCH);
  return mover.id < other.id
    ? { a: mover, b: other, normalX: 0 - normalX, normalY: 0 - normalY, depth }
    : { a: other, b: mover, normalX, normalY, depth };
}
