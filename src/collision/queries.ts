import { finite, refuse } from "../core/checks.ts";
import { type Collider, checkBits } from "./collider.ts";
import { Body } from "./geometry/body.ts";
import { Cast, castBody, FAR } from "./geometry/cast.ts";
import { bodiesOverlap, holdsPoint } from "./geometry/contact.ts";
import { IntList, PairSorter } from "./int-list.ts";
import { Field, Flag } from "./layout.ts";
import { type Placement, place } from "./placement.ts";
import { RaySearch } from "./ray-search.ts";
import { circle, type Shape } from "./shape.ts";
import type { Store } from "./store.ts";

const { X, Y, CENTER_X, CENTER_Y, HALF_WIDTH, HALF_HEIGHT, RECORD } = Field;

/** What a query may find. */
export interface QueryOptions<Data> {
  /** Return false to pass over a collider. Default: all count. */
  readonly filter?: (collider: Collider<Data>) => boolean;
  /** The categories to look for, which is quicker than a filter. Default all. */
  readonly collidesWith?: number;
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

/** A shape's first hit, with what sliding needs to know of it. */
export interface Impact<Data> {
  collider: Collider<Data>;
  distance: number;
  normalX: number;
  normalY: number;
  gap: number;
  rank: number;
}

const POINT = circle(0);
const ONLY_SLOT = new Int32Array(1);
const target = new Body();

/** Questions about where things are now. Filters run only while no scratch memory is in use. */
export class Queries<Data> {
  readonly #store: Store<Data>;
  readonly #ray: RaySearch<Data>;
  readonly #area = new Float64Array(RECORD);
  readonly #found = new IntList();
  readonly #sorter = new PairSorter();
  readonly #body = new Body();

  constructor(store: Store<Data>) {
    this.#store = store;
    this.#ray = new RaySearch(store);
  }

  /** The active colliders, by id, whose bounds meet those of a body swept by (`dx`, `dy`). */
  near(body: Body, shape: Shape, dx = 0, dy = 0, margin = 1e-6): Collider<Data>[] {
    const store = this.#store;
    const { records, flags, handles } = store;
    const area = this.#area;
    const found = this.#found;
    body.measure(shape, area, CENTER_X);
    area[X] = body.x + dx / 2;
    area[Y] = body.y + dy / 2;
    // Far from the start, the rounding of the center matters.
    area[HALF_WIDTH] += Math.abs(dx) * 0.500001 + margin;
    area[HALF_HEIGHT] += Math.abs(dy) * 0.500001 + margin;
    found.length = 0;
    store.statics.grid().probe(area, ONLY_SLOT, 0, 1, found);
    store.movers.grid().probe(area, ONLY_SLOT, 0, 1, found);

    const { items, length } = found;
    found.length = 0;
    for (let from = 1; from < length; from += 2) {
      const at = items[from] * RECORD;
      const x = records[at + X] + records[at + CENTER_X] - area[X] - area[CENTER_X];
      const y = records[at + Y] + records[at + CENTER_Y] - area[Y] - area[CENTER_Y];
      if (Math.abs(x) > records[at + HALF_WIDTH] + area[HALF_WIDTH]) continue;
      if (Math.abs(y) > records[at + HALF_HEIGHT] + area[HALF_HEIGHT]) continue;
      if (flags[items[from]] & Flag.ACTIVE) found.pushPair(0, items[from]);
    }
    this.#sorter.sort(found, 1, 0, handles.length);
    const near: Collider<Data>[] = [];
    for (let at = 1; at < found.length; at += 2) {
      if (at === 1 || items[at] !== items[at - 2]) near.push(handles[items[at]]);
    }
    return near;
  }

  at(x: number, y: number, options: QueryOptions<Data>): Collider<Data>[] {
    const counts = matcher(options, true);
    const point = place(this.#body, { shape: POINT, x, y });
    return this.near(point, POINT)
      .filter(({ store, slot }) => holdsPoint(store.load(slot, target), point))
      .filter(counts);
  }

  overlapping(placement: Placement, options: QueryOptions<Data>): Collider<Data>[] {
    const counts = matcher(options, true);
    const body = place(this.#body, placement);
    return this.near(body, placement.shape)
      .filter(({ store, slot }) => bodiesOverlap(body, store.load(slot, target)))
      .filter((collider) => collider !== placement && counts(collider));
  }

  /** The nearest hit that the filter takes, or the nearest after `last`. */
  raycast(
    x: number,
    y: number,
    dx: number,
    dy: number,
    options: CastOptions<Data>,
    last?: Hit<Data>,
  ): Hit<Data> | undefined {
    const ray = this.#ray;
    const { cast, origin } = ray;
    for (let hit = last; ; ) {
      origin.x = finite("x", x);
      origin.y = finite("y", y);
      aim(cast, dx, dy, options);
      ray.collidesWith = checkBits("collidesWith", options.collidesWith);
      ray.triggers = options.triggers ?? false;
      ray.afterDistance = hit ? hit.distance : -1;
      ray.afterId = hit ? hit.collider.id : 0;
      ray.run();
      if (ray.slot < 0) return undefined;
      hit = {
        collider: this.#store.handles[ray.slot],
        distance: cast.length,
        x: x + cast.dx * cast.length,
        y: y + cast.dy * cast.length,
        normalX: ray.normalX,
        normalY: ray.normalY,
      };
      if (!options.filter || options.filter(hit.collider)) return hit;
    }
  }

  shapeCast(
    placement: Placement,
    dx: number,
    dy: number,
    options: CastOptions<Data>,
  ): Hit<Data> | undefined {
    const matches = matcher(options, false);
    const counts = (collider: Collider<Data>): boolean =>
      collider !== placement && matches(collider);
    const body = place(new Body(), placement);
    const cast = new Cast();
    aim(cast, dx, dy, options);
    const most = Math.min(cast.length, FAR);
    // Most casts end nearby, so the search widens in stages.
    for (let reach = 64; ; reach = reach < 1e5 ? reach * 4 : FAR) {
      cast.length = Math.min(reach, most);
      const near = this.near(body, placement.shape, cast.dx * cast.length, cast.dy * cast.length);
      const impact = firstImpact(body, cast, near, counts);
      if (impact) {
        const { collider, distance, normalX, normalY } = impact;
        const x = placement.x + cast.dx * distance;
        return { collider, distance, x, y: placement.y + cast.dy * distance, normalX, normalY };
      }
      if (reach >= most) return undefined;
    }
  }
}

/** The first of the `near` colliders that `body` runs into, among those that count. */
export function firstImpact<Data>(
  body: Body,
  cast: Cast,
  near: readonly Collider<Data>[],
  counts: (collider: Collider<Data>) => boolean,
): Impact<Data> | undefined {
  let first: Impact<Data> | undefined;
  for (const collider of near) {
    if (!castBody(body, collider.store.load(collider.slot, target), cast)) continue;
    const { distance, normalX, normalY, gap, rank } = cast;
    if ((first && rank >= first.rank) || !counts(collider)) continue;
    first = { collider, distance, normalX, normalY, gap, rank };
  }
  return first;
}

function aim<Data>(cast: Cast, dx: number, dy: number, options: CastOptions<Data>): void {
  const { maxDistance = Infinity } = options;
  if (!cast.aim(finite("dx", dx), finite("dy", dy))) refuse("dx or dy", "other than 0", 0);
  if (!(maxDistance >= 0)) refuse("maxDistance", "0 or more", maxDistance);
  cast.length = maxDistance;
}

function matcher<Data>(
  options: QueryOptions<Data>,
  triggersByDefault: boolean,
): (collider: Collider<Data>) => boolean {
  const { filter, triggers = triggersByDefault } = options;
  const collidesWith = checkBits("collidesWith", options.collidesWith);
  return (collider) =>
    (triggers || !collider.trigger) &&
    (collidesWith === -1 || (collider.category & collidesWith) !== 0) &&
    (!filter || filter(collider));
}
