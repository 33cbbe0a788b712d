// Questions about where things are now. A filter runs only while no scratch memory is in use.

import { finite, refuse } from "../../core/checks.ts";
import { first, second } from "../geometry/body.ts";
import { aim, castBody, type Impact, impact } from "../geometry/cast.ts";
import { bodiesOverlap } from "../geometry/contact.ts";
import { path } from "../geometry/pieces.ts";
import { type Placement, place } from "../geometry/placement.ts";
import { FAR, NEAR } from "../geometry/tolerances.ts";
import { IntList } from "../search/int-list.ts";
import {
  ACTIVE,
  CENTER_X,
  CENTER_Y,
  HALF_HEIGHT,
  HALF_WIDTH,
  REACH_X,
  REACH_Y,
  RECORD,
  TRIGGER,
  X,
  Y,
} from "../search/layout.ts";
import type { Collider } from "../store/collider.ts";
import type { Store } from "../store/store.ts";
import { ray, searchGrid } from "./ray-search.ts";

/** What a query may find. */
export interface QueryOptions<Data> {
  /** Return false to pass over a collider. Default: all count. */
  readonly filter?: (collider: Collider<Data>) => boolean;
  /** Whether triggers count. Default true for `at` and `overlapping`, false for rays and casts. */
  readonly triggers?: boolean;
}

/** What a ray or a cast shape may hit. */
export interface CastOptions<Data> extends QueryOptions<Data> {
  /** In pixels, whatever the direction's length. Default `Infinity`. */
  readonly maxDistance?: number;
}

/** Where a ray, a cast shape or a moved collider met a collider. */
export interface Hit<Data> {
  /** What was hit. */
  collider: Collider<Data>;
  /** Pixels travelled before the hit. */
  distance: number;
  /** For a ray, the point that it hit. For a shape or a collider, its position then. */
  x: number;
  /** See `x`. */
  y: number;
  /** The normal has length 1, and points out of what was hit. */
  normalX: number;
  /** See `normalX`. */
  normalY: number;
}

const area = new Float64Array(RECORD);
const onlySlot = new Int32Array(1);
const found = new IntList();

/** The active colliders, by id, whose bounds meet those of `first` swept by (`dx`, `dy`). */
export function near<Data>(store: Store<Data>, dx = 0, dy = 0, margin = 0): Collider<Data>[] {
  const { records, flags, handles } = store;
  first.measure(area, 0);
  area[CENTER_X] += first.x + dx / 2;
  area[CENTER_Y] += first.y + dy / 2;
  // A little more than half, for what rounding takes from a far center.
  area[HALF_WIDTH] += Math.abs(dx) * 0.501 + margin + NEAR;
  area[HALF_HEIGHT] += Math.abs(dy) * 0.501 + margin + NEAR;
  found.length = 0;
  store.statics.grid().probe(area, onlySlot, 0, 1, found);
  store.movers.grid().probe(area, onlySlot, 0, 1, found);
  const colliders: Collider<Data>[] = [];
  for (let from = 1; from < found.length; from += 2) {
    const slot = found.items[from];
    const at = slot * RECORD;
    const x = records[at + X] + records[at + CENTER_X] - area[CENTER_X];
    const y = records[at + Y] + records[at + CENTER_Y] - area[CENTER_Y];
    if (Math.abs(x) > records[at + HALF_WIDTH] + area[HALF_WIDTH]) continue;
    if (Math.abs(y) > records[at + HALF_HEIGHT] + area[HALF_HEIGHT]) continue;
    if (flags[slot] & ACTIVE) colliders.push(handles[slot]);
  }
  return colliders
    .sort((a, b) => a.id - b.id)
    .filter((collider, index) => collider !== colliders[index + 1]);
}

export function overlapping<Data>(
  store: Store<Data>,
  placement: Placement,
  options: QueryOptions<Data>,
): Collider<Data>[] {
  const counts = matcher(placement, options, true);
  place(first, placement);
  return near(store)
    .filter(({ slot }) => bodiesOverlap(first, store.load(slot, second)))
    .filter(counts);
}

/** The nearest hit that the filter takes. Given `all`, it adds every such hit to that instead. */
export function raycast<Data>(
  store: Store<Data>,
  x: number,
  y: number,
  dx: number,
  dy: number,
  options: CastOptions<Data>,
  all?: Hit<Data>[],
): Hit<Data> | undefined {
  for (let start = -1, id = 0; ; ) {
    first.x = finite("x", x);
    first.y = finite("y", y);
    first.box.nodes[REACH_X] = first.box.nodes[REACH_Y] = first.radius = 0;
    first.setBox();
    aimCast(dx, dy, options);
    ray.flags = options.triggers ? ACTIVE : ACTIVE | TRIGGER;
    ray.start = start;
    ray.id = id;
    ray.enter = Infinity;
    ray.slot = ray.last = -1;
    searchGrid(store, store.statics.grid());
    searchGrid(store, store.movers.grid());
    if (ray.slot < 0) return undefined;
    const collider = store.handles[ray.slot];
    const hit = hitOf(collider, ray, x, y, path);
    start = ray.enter;
    if (!options.filter || options.filter(collider)) {
      if (!all) return hit;
      all.push(hit);
    }
    id = collider.id;
  }
}

function hitOf<Data>(
  collider: Collider<Data>,
  { distance, normalX, normalY }: Pick<Impact, "distance" | "normalX" | "normalY">,
  x: number,
  y: number,
  { dx, dy }: typeof path,
): Hit<Data> {
  return { collider, distance, x: x + dx * distance, y: y + dy * distance, normalX, normalY };
}

export function shapeCast<Data>(
  store: Store<Data>,
  placement: Placement,
  dx: number,
  dy: number,
  options: CastOptions<Data>,
): Hit<Data> | undefined {
  const counts = matcher(placement, options, false);
  // Most casts end nearby, so the search widens in stages.
  for (let reach = 64; ; reach = reach < 1e5 ? reach * 4 : FAR) {
    aimCast(dx, dy, options);
    const isLast = reach >= path.length;
    path.length = Math.min(reach, path.length);
    const way = { ...path };
    place(first, placement);
    const hit = sweep(store).find(({ collider }) => counts(collider));
    if (hit) return hitOf(hit.collider, hit, placement.x, placement.y, way);
    if (isLast) return undefined;
  }
}

/** Every collider that `first` runs into on `path`, first hit first. */
export function sweep<Data>(store: Store<Data>): (Impact & { collider: Collider<Data> })[] {
  const impacts = [];
  for (const collider of near(store, path.dx * path.length, path.dy * path.length)) {
    if (castBody(first, store.load(collider.slot, second))) impacts.push({ ...impact, collider });
  }
  return impacts.sort((a, b) => a.enter - b.enter);
}

function aimCast<Data>(dx: number, dy: number, { maxDistance = FAR }: CastOptions<Data>): void {
  if (!aim(finite("dx", dx), finite("dy", dy))) refuse("dx or dy", "other than 0", 0);
  if (!(maxDistance >= 0)) refuse("maxDistance", "0 or more", maxDistance);
  path.length = Math.min(maxDistance, FAR);
}

function matcher<Data>(
  self: Placement,
  options: QueryOptions<Data>,
  triggersByDefault: boolean,
): (collider: Collider<Data>) => boolean {
  return (collider) =>
    collider !== self &&
    ((options.triggers ?? triggersByDefault) || !collider.trigger) &&
    (!options.filter || options.filter(collider));
}
