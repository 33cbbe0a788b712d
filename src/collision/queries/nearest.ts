// The nearest surface to a point. It overwrites the geometry's scratch, and calls a filter only
// when it has no more use for it.

import { finite } from "../../core/checks.ts";
import type { Body } from "../geometry/body.ts";
import { findContact } from "../geometry/contact.ts";
import { penetrate } from "../geometry/hull-probes.ts";
import { somePiece, turnNormalToWorld } from "../geometry/pieces.ts";
import { bodyB, impact, path, pointAt, probe, standStill } from "../geometry/scratch.ts";
import { FAR, NEAR } from "../geometry/tolerances.ts";
import { CENTER_X, CENTER_Y, HALF_HEIGHT, HALF_WIDTH } from "../search/records.ts";
import type { Collider, ColliderStore } from "../store/collider.ts";
import { area, meetsArea, searchArea } from "./area.ts";
import { type CastOptions, checkCastOptions, type Hit } from "./query-options.ts";
import { QueryScope } from "./query-scope.ts";
import { FIRST_STAGE, nextStage } from "./stages.ts";

/** Once a stage has looked at this share of the world, going through all of it is quicker. */
const SHARE_FOR_LAST_STAGE = 1 / 32;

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
  for (let stage = FIRST_STAGE; searched < Math.min(maxDistance, FAR); ) {
    const reach = Math.min(stage, maxDistance);
    coverSquare(x, y, reach);
    const near = stage === FAR ? store.handles : collidersInArea(store);
    const hits: Hit<Data>[] = [];
    for (const collider of near) {
      const isInReach = collider.active && meetsArea(store.records, collider.slot);
      if (!isInReach || !scope.includes(collider)) continue;
      const hit = measure(collider, x, y);
      if (!(hit.distance > searched && hit.distance <= reach)) continue;
      hits.push(hit);
      // With no filter to refuse this one, what lies farther off need not be measured.
      if (!options.filter && hit.distance < area[HALF_WIDTH]) coverSquare(x, y, hit.distance);
    }
    hits.sort((a, b) => a.distance - b.distance);
    const first = hits.find(({ collider }) => scope.wants(collider));
    if (first) return first;
    searched = reach;
    stage = near.length > store.handles.length * SHARE_FOR_LAST_STAGE ? FAR : nextStage(stage);
  }
  return undefined;
}

function collidersInArea<Data>(store: ColliderStore<Data>): Collider<Data>[] {
  const { items, length } = searchArea(store);
  return Array.from({ length }, (_, index) => store.handles[items[index]]);
}

function coverSquare(x: number, y: number, reach: number): void {
  area[CENTER_X] = x;
  area[CENTER_Y] = y;
  area[HALF_WIDTH] = reach + NEAR;
  area[HALF_HEIGHT] = reach + NEAR;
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
