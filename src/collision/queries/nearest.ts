// The nearest surface to a point. It overwrites the geometry's scratch, and calls a filter only
// when it has no more use for it.

import { finite } from "../../core/checks.ts";
import type { Body } from "../geometry/body.ts";
import { findContact } from "../geometry/contact.ts";
import { penetrate } from "../geometry/hull-probes.ts";
import { somePiece, turnNormalToWorld } from "../geometry/pieces.ts";
import { bodyB, impact, path, pointAt, probe, standStill } from "../geometry/scratch.ts";
import { NEAR } from "../geometry/tolerances.ts";
import type { Collider, ColliderStore } from "../store/collider.ts";
import { findNearby } from "./nearby.ts";
import { type CastOptions, checkCastOptions, type Hit } from "./query-options.ts";
import { QueryScope } from "./query-scope.ts";
import { FIRST_STAGE, nextStage } from "./stages.ts";

export function nearest<Data>(
  store: ColliderStore<Data>,
  x: number,
  y: number,
  options: CastOptions<Data>,
): Hit<Data> | undefined {
  finite("x", x);
  finite("y", y);
  checkCastOptions(options);
  const { maxDistance = Infinity } = options;
  const scope = new QueryScope(store, options, "without triggers");
  let searched = -1;
  for (let stage = FIRST_STAGE; ; stage = nextStage(stage)) {
    const reach = Math.min(stage, maxDistance);
    if (reach === searched) return undefined;
    const first = findNearby(scope, pointAt(x, y), reach)
      .map((collider) => measure(collider, x, y))
      .filter(({ distance }) => distance > searched && distance <= reach)
      .sort((a, b) => a.distance - b.distance)
      .find(({ collider }) => scope.wants(collider));
    if (first) return first;
    searched = reach;
  }
}

/** The collider's nearest point. For a mask with no pixels, the distance is `Infinity`. */
function measure<Data>(collider: Collider<Data>, x: number, y: number): Hit<Data> {
  const point = pointAt(x, y);
  const body = collider.store.load(collider.slot, bodyB);
  const { x: left, y: top, width, height } = collider.bounds;
  // Grown until it holds the point, the collider tells the distance by how deep the point is.
  standStill();
  path.padding = Math.ceil(Math.abs(x - left) + width + Math.abs(y - top) + height) + 1;
  impact.distance = Infinity;
  somePiece(point, body, keepIfNearer);
  let { normalX, normalY } = impact;
  const distance = Math.max(impact.distance, 0);
  // The way out of one part may lead into the next.
  if (distance < NEAR && findContact(point, body)) ({ normalX, normalY } = probe);
  return {
    collider,
    distance,
    x: x - normalX * distance,
    y: y - normalY * distance,
    normalX,
    normalY,
  };
}

/** Answers in `impact`, and shrinks the probe so that farther parts are passed over. */
function keepIfNearer(hull: Float64Array, end: number, body: Body): boolean {
  if (!penetrate(hull, end)) return false;
  const distance = probe.radius - probe.depth - body.radius;
  if (distance >= impact.distance) return false;
  turnNormalToWorld(body);
  impact.distance = distance;
  impact.normalX = probe.normalX;
  impact.normalY = probe.normalY;
  probe.radius = Math.ceil(Math.max(distance, 0) + body.radius) + 1;
  return false;
}
