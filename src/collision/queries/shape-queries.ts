// Questions about a placed shape. They overwrite the geometry's scratch, and call a filter only
// when they have no more use for it.

import { finite } from "../../core/checks.ts";
import { bodiesOverlap } from "../geometry/contact.ts";
import { type Placement, place } from "../geometry/placement.ts";
import { bodyA, bodyB, path } from "../geometry/scratch.ts";
import { circle } from "../geometry/shape.ts";
import { FAR, NEAR, ROUNDING } from "../geometry/tolerances.ts";
import type { Collider, ColliderStore } from "../store/collider.ts";
import { findImpacts, findNearby } from "./nearby.ts";
import {
  aimCast,
  type CastOptions,
  checkQueryOptions,
  type Hit,
  type QueryOptions,
} from "./query-options.ts";

/** The slope along which `at` nudges its point: by the golden ratio, that of no usual edge. */
const NUDGE_SLOPE = 0.382;
/** Far from the origin, this takes the point more than a touch past an edge of any usual slope. */
const ROUNDINGS_IN_A_NUDGE = 32;

// Most casts end nearby, so the search widens in stages, in pixels, and at last takes in everything.
const FIRST_STAGE = 64;
const STAGE_RATIO = 4;
const LONGEST_STAGE = 1e5;

export function at<Data>(
  store: ColliderStore<Data>,
  x: number,
  y: number,
  options: QueryOptions<Data>,
): Collider<Data>[] {
  // Nudged by a hair, a point on an edge falls to one side of it.
  const rounding = (Math.abs(finite("x", x)) + Math.abs(finite("y", y))) * ROUNDING;
  const nudge = Math.max(NEAR, ROUNDINGS_IN_A_NUDGE * rounding);
  const offset = { x: nudge, y: nudge * NUDGE_SLOPE };
  return overlapping(store, { shape: circle(0), x, y, offset }, options);
}

export function overlapping<Data>(
  store: ColliderStore<Data>,
  placement: Placement,
  options: QueryOptions<Data>,
): Collider<Data>[] {
  checkQueryOptions(options);
  const triggers = options.triggers ?? true;
  const body = place(bodyA, placement);
  return findNearby(store, body)
    .filter(({ slot }) => bodiesOverlap(body, store.load(slot, bodyB)))
    .filter((collider) => counts(collider, placement, triggers, options));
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
  const triggers = options.triggers ?? false;
  for (let stage = FIRST_STAGE; ; stage = stage < LONGEST_STAGE ? stage * STAGE_RATIO : FAR) {
    Object.assign(path, whole);
    path.length = Math.min(stage, whole.length);
    const first = findImpacts(store, place(bodyA, placement)).find(({ collider }) =>
      counts(collider, placement, triggers, options),
    );
    if (first) {
      const { collider, distance, normalX, normalY } = first;
      const x = placement.x + whole.dx * distance;
      const y = placement.y + whole.dy * distance;
      return { collider, distance, x, y, normalX, normalY };
    }
    if (stage >= whole.length) return undefined;
  }
}

function counts<Data>(
  collider: Collider<Data>,
  asker: Placement,
  triggers: boolean,
  { filter }: QueryOptions<Data>,
): boolean {
  return collider !== asker && (triggers || !collider.trigger) && (!filter || filter(collider));
}
