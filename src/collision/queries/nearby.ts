// What lies near a body or in its way. No filter is called here, so callers can keep the scratch.

import type { Body } from "../geometry/body.ts";
import { castBody } from "../geometry/cast.ts";
import { bodyB, type Impact, impact, path } from "../geometry/scratch.ts";
import { NEAR } from "../geometry/tolerances.ts";
import { CENTER_X, CENTER_Y, HALF_HEIGHT, HALF_WIDTH, writeBounds } from "../search/records.ts";
import type { Collider, ColliderStore } from "../store/collider.ts";
import { area, GENEROUS_HALF, searchArea } from "./area.ts";

/** Where a search looks, and which colliders it keeps before any geometry is tried on them. */
export interface Scope<Data> {
  readonly store: ColliderStore<Data>;
  includes(collider: Collider<Data>): boolean;
}

export interface ColliderImpact<Data> extends Impact {
  collider: Collider<Data>;
}

/** The colliders, by id, whose bounds come within `margin` of a body's. */
export function findNearby<Data>(scope: Scope<Data>, body: Body, margin = 0): Collider<Data>[] {
  writeBounds(body, area, 0);
  area[CENTER_X] += body.x;
  area[CENTER_Y] += body.y;
  area[HALF_WIDTH] += margin + NEAR;
  area[HALF_HEIGHT] += margin + NEAR;
  return findInArea(scope);
}

/** Every collider that a body runs into on `path`, first hit first. Overwrites `bodyB`. */
export function findImpacts<Data>(scope: Scope<Data>, body: Body): ColliderImpact<Data>[] {
  const dx = path.dx * path.length;
  const dy = path.dy * path.length;
  writeBounds(body, area, 0);
  area[CENTER_X] += body.x + dx / 2;
  area[CENTER_Y] += body.y + dy / 2;
  area[HALF_WIDTH] += Math.abs(dx) * GENEROUS_HALF + NEAR;
  area[HALF_HEIGHT] += Math.abs(dy) * GENEROUS_HALF + NEAR;
  const impacts: ColliderImpact<Data>[] = [];
  for (const collider of findInArea(scope)) {
    const obstacle = scope.store.load(collider.slot, bodyB);
    if (castBody(body, obstacle)) impacts.push(copyImpact(collider));
  }
  return impacts.length > 1 ? impacts.sort((a, b) => a.enter - b.enter) : impacts;
}

export function copyImpact<Data>(collider: Collider<Data>): ColliderImpact<Data> {
  const { normalX, normalY, distance, gap, enter, exit } = impact;
  return { collider, normalX, normalY, distance, gap, enter, exit };
}

function findInArea<Data>(scope: Scope<Data>): Collider<Data>[] {
  const { store } = scope;
  const { items, length } = searchArea(store);
  const colliders: Collider<Data>[] = [];
  for (let index = 0; index < length; index++) {
    const collider = store.handles[items[index]];
    if (scope.includes(collider)) colliders.push(collider);
  }
  return colliders;
}
