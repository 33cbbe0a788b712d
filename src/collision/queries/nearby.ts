// What lies near a body or in its way. No filter is called here, so callers can keep the scratch.

import type { Body } from "../geometry/body.ts";
import { castBody } from "../geometry/cast.ts";
import { bodyB, type Impact, impact, path } from "../geometry/scratch.ts";
import { NEAR } from "../geometry/tolerances.ts";
import { IntList } from "../search/int-list.ts";
import {
  ACTIVE,
  CENTER_X,
  CENTER_Y,
  HALF_HEIGHT,
  HALF_WIDTH,
  RECORD_STRIDE,
  writeBounds,
  X,
  Y,
} from "../search/records.ts";
import type { Collider, ColliderStore } from "../store/collider.ts";

export interface ColliderImpact<Data> extends Impact {
  collider: Collider<Data>;
}

/** A little more than half, for what rounding takes from the center of a very long sweep. */
const GENEROUS_HALF = 0.501;

// Working memory for the length of one `findNearby`. The area to search is a record of its own, in
// slot 0, so that it can probe a grid as a collider does.
const area = /* @__PURE__ */ new Float64Array(RECORD_STRIDE);
const AREA_SLOTS = /* @__PURE__ */ new Int32Array(1);
const found = /* @__PURE__ */ new IntList();

/** The active colliders, by id, whose bounds come within `margin` of a body's, swept by (dx, dy). */
export function findNearby<Data>(
  store: ColliderStore<Data>,
  body: Body,
  margin = 0,
  dx = 0,
  dy = 0,
): Collider<Data>[] {
  writeBounds(body, area, 0);
  area[CENTER_X] += body.x + dx / 2;
  area[CENTER_Y] += body.y + dy / 2;
  area[HALF_WIDTH] += Math.abs(dx) * GENEROUS_HALF + margin + NEAR;
  area[HALF_HEIGHT] += Math.abs(dy) * GENEROUS_HALF + margin + NEAR;
  found.length = 0;
  store.statics.probe(area, AREA_SLOTS, 0, 1, found);
  store.movers.probe(area, AREA_SLOTS, 0, 1, found);

  const { records, flags, handles } = store;
  const colliders: Collider<Data>[] = [];
  for (let pair = 0; pair < found.length; pair += 2) {
    const slot = found.items[pair + 1];
    const at = slot * RECORD_STRIDE;
    const x = records[at + X] + records[at + CENTER_X] - area[CENTER_X];
    const y = records[at + Y] + records[at + CENTER_Y] - area[CENTER_Y];
    if (Math.abs(x) > records[at + HALF_WIDTH] + area[HALF_WIDTH]) continue;
    if (Math.abs(y) > records[at + HALF_HEIGHT] + area[HALF_HEIGHT]) continue;
    if (flags[slot] & ACTIVE) colliders.push(handles[slot]);
  }
  colliders.sort((a, b) => a.id - b.id);
  return colliders.filter((collider, index) => index === 0 || collider !== colliders[index - 1]);
}

/** Every collider that a body runs into on `path`, first hit first. Overwrites `bodyB`. */
export function findImpacts<Data>(store: ColliderStore<Data>, body: Body): ColliderImpact<Data>[] {
  const impacts: ColliderImpact<Data>[] = [];
  for (const collider of findNearby(store, body, 0, path.dx * path.length, path.dy * path.length)) {
    if (castBody(body, store.load(collider.slot, bodyB))) impacts.push({ ...impact, collider });
  }
  return impacts.sort((a, b) => a.enter - b.enter);
}
