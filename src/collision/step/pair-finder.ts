// Movers find each other by a sweep, and statics in their grid. A swarm stays out of the sweep, and
// probes a grid of the other movers instead.

import { bodiesOverlap } from "../geometry/contact.ts";
import { bodyA, bodyB } from "../geometry/scratch.ts";
import { Bands } from "../search/bands.ts";
import { cull } from "../search/cull.ts";
import { Grid } from "../search/grid.ts";
import { IntList } from "../search/int-list.ts";
import { ACTIVE, type Columns, UPRIGHT } from "../search/records.ts";
import { BY_FIRST, BY_SECOND, sortPairs } from "../search/sorting.ts";
import { findSwarmCategories, splitSwarm } from "../search/swarm.ts";
import type { ColliderStore } from "../store/collider.ts";
import type { Group } from "../store/group.ts";

/** This many movers probe a grid, and are culled while their records are still in the cache. */
const BATCH = 128;

// Working memory for the length of one `findPairs`, which all worlds share.
const bands = /* @__PURE__ */ new Bands();
const candidates = /* @__PURE__ */ new IntList();
const swarm = /* @__PURE__ */ new IntList();
const others = /* @__PURE__ */ new IntList();
const gridOfOthers = /* @__PURE__ */ new Grid();

/**
 * Fills `pairs` with the slots that overlap, the lower first in each pair, in ascending order.
 * Overwrites the geometry's scratch.
 */
export function findPairs<Data>(store: ColliderStore<Data>, pairs: IntList): void {
  const movers = store.movers.members();
  pairs.length = 0;
  findAmongMovers(store, movers, pairs);
  findAmongStatics(store, movers, pairs);
  sortPairs(pairs, BY_SECOND, 0, store.handles.length);
  sortPairs(pairs, BY_FIRST, 0, store.handles.length);
  keepOverlapping(store, pairs);
}

/** Adds the pairs of two movers that pass `cull`, in any order and perhaps more than once. */
export function findAmongMovers(columns: Columns, movers: IntList, pairs: IntList): void {
  const categories = findSwarmCategories(columns, movers);
  if (categories === 0) {
    bands.findPairs(columns, movers, pairs);
    return;
  }
  splitSwarm(columns, movers, categories, swarm, others);
  gridOfOthers.build(columns.records, others, swarm);
  findAmong(columns, gridOfOthers, swarm, pairs);
  bands.findPairs(columns, others, pairs);
}

/** As `findAmongMovers`, for a mover and a static, which may have been removed since. */
export function findAmongStatics<Data>(
  store: ColliderStore<Data>,
  movers: IntList,
  pairs: IntList,
): void {
  if (!store.statics.isEmpty) findAmong(store, store.statics, movers, pairs);
}

export function slotsOverlap<Data>(store: ColliderStore<Data>, a: number, b: number): boolean {
  return bodiesOverlap(store.load(a, bodyA), store.load(b, bodyB));
}

/** Adds the pairs of one of `probes` and one of `targets`, which is a grid or a group. */
function findAmong(
  columns: Columns,
  targets: Pick<Grid, "probe"> & Partial<Pick<Group, "sift">>,
  probes: IntList,
  pairs: IntList,
): void {
  const { items, length } = probes;
  for (let from = 0; from < length; from += BATCH) {
    const to = Math.min(from + BATCH, length);
    targets.probe(columns.records, items, from, to, candidates);
    targets.sift?.(items, from, to, candidates);
    cull(columns, candidates, pairs);
  }
}

/** Drops repeats and a grid's leftovers from sorted pairs, and those whose bounds alone overlap. */
function keepOverlapping<Data>(store: ColliderStore<Data>, pairs: IntList): void {
  const { flags } = store;
  const { items, length } = pairs;
  let end = 0;
  let lastA = -1;
  let lastB = -1;
  for (let at = 0; at < length; at += 2) {
    const a = items[at];
    const b = items[at + 1];
    const sharedFlags = flags[a] & flags[b];
    // One test, as a branch on the first slot alone would be a coin toss.
    const isRepeat = ((a ^ lastA) | (b ^ lastB)) === 0;
    if (isRepeat || a === b || (sharedFlags & ACTIVE) === 0) continue;
    lastA = a;
    lastB = b;
    // For upright shapes, the test of the bounds was exact.
    if (sharedFlags & UPRIGHT || slotsOverlap(store, a, b)) {
      items[end++] = a;
      items[end++] = b;
    }
  }
  pairs.length = end;
}
