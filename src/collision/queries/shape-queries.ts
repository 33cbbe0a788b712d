// Questions about a placed shape. They overwrite the geometry's scratch, and call a filter only
// when they have no more use for it.

import { finite } from "../../core/checks.ts";
import { bodiesOverlap } from "../geometry/contact.ts";
import { type Placement, place } from "../geometry/placement.ts";
import { bodyA, bodyB, path } from "../geometry/scratch.ts";
import { circle } from "../geometry/shape.ts";
import { NEAR, ROUNDING } from "../geometry/tolerances.ts";
import type { Collider, ColliderStore } from "../store/collider.ts";
import { findImpacts, findNearby } from "./nearby.ts";
import {
  aimCast,
  type CastOptions,
  checkQueryOptions,
  type Hit,
  type QueryOptions,
} from "./query-options.ts";
import { QueryScope } from "./query-scope.ts";
import { FIRST_STAGE, nextStage } from "./stages.ts";

/** The slope along which `at` shifts its point: by the golden ratio, that of no usual edge. */
const SHIFT_SLOPE = 0.382;
/** Far from the origin, this takes the point more than a touch past an edge of any usual slope. */
const ROUNDINGS_IN_A_SHIFT = 32;

export function at<Data>(
  store: ColliderStore<Data>,
  x: number,
  y: number,
  options: QueryOptions<Data>,
): Collider<Data>[] {
  // Shifted by a hair, a point on an edge falls to one side of it.
  const rounding = (Math.abs(finite("x", x)) + Math.abs(finite("y", y))) * ROUNDING;
  const shift = Math.max(NEAR, ROUNDINGS_IN_A_SHIFT * rounding);
  const offset = { x: shift, y: shift * SHIFT_SLOPE };
  return overlapping(store, { shape: circle(0), x, y, offset }, options);
}

export function overlapping<Data>(
  store: ColliderStore<Data>,
  placement: Placement,
  options: QueryOptions<Data>,
): Collider<Data>[] {
  checkQueryOptions(options);
  const scope = new QueryScope(store, options, "with triggers", placement);
  const body = place(bodyA, placement);
  return findNearby(scope, body)
    .filter(({ slot }) => bodiesOverlap(body, store.load(slot, bodyB)))
    .filter((collider) => scope.wants(collider));
}

export function shapeCast<Data>(
  store: ColliderStore<Data>,
  placement: Placement,
  dx: number,
  dy: number,
  options: CastOptions<Data>,
): Hit<Data> | undefined {
  aimCast(dx, dy, options);
  const whole = { ...path };
  const scope = new QueryScope(store, options, "without triggers", placement);
  for (let stage = FIRST_STAGE; ; stage = nextStage(stage)) {
    Object.assign(path, whole);
    path.length = Math.min(stage, whole.length);
    const impacts = findImpacts(scope, place(bodyA, placement));
    const first = impacts.find(({ collider }) => scope.wants(collider));
    if (first) {
      const { collider, distance, normalX, normalY } = first;
      const x = placement.x + whole.dx * distance;
      const y = placement.y + whole.dy * distance;
      return { collider, distance, x, y, normalX, normalY };
    }
    if (stage >= whole.length) return undefined;
  }
}
