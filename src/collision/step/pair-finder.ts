// Movers find each other by a sweep, and statics in their grid. A swarm that cannot hit itself,
// such as bullets, stays out of the sweep, and probes a grid of the other movers instead.

import { first, second } from "../geometry/body.ts";
import { bodiesOverlap } from "../geometry/contact.ts";
import { bands, deal, gather, quantize, sweep } from "../search/bands.ts";
import { Grid } from "../search/grid.ts";
import { IntList, sortPairs } from "../search/int-list.ts";
import { ACTIVE, BOX, CATEGORY, COLLIDES_WITH, UPRIGHT, WORDS } from "../search/layout.ts";
import { cull, splitSwarm } from "../search/record-loops.ts";
import { halves, sampleOf, sampleSizes } from "../search/sample.ts";
import type { Store } from "../store/store.ts";

/** Movers that probe a grid before their candidates are culled. */
const BATCH = 128;

// Scratch memory, which all worlds share.
const candidates = new IntList();
const swarm = new IntList();
const others = new IntList();
const othersGrid = new Grid();
const order = new IntList();
const entries = new IntList();
const boxes = new IntList();

/** Fills `pairs` with the slots that overlap, the lower first in each pair, in ascending order. */
export function findPairs<Data>(store: Store<Data>, pairs: IntList): void {
  const movers = store.movers.members();
  const categories = findSwarm(store.words, movers);
  pairs.length = 0;
  if (categories !== 0) {
    splitSwarm(store, movers, categories, swarm, others);
    othersGrid.build(store, others, swarm);
    probeGrid(store, othersGrid, swarm, pairs);
  }
  sweepBands(store, categories !== 0 ? others : movers, pairs);
  probeGrid(store, store.statics.grid(), movers, pairs);
  sortPairs(pairs, 1, 0, store.handles.length);
  sortPairs(pairs, 0, 0, store.handles.length);

  // Repeats and a grid's leftovers go, and shapes that are not their own bounds are tested.
  const { items, length } = pairs;
  pairs.length = 0;
  for (let at = 0, lastA = 0, lastB = 0; at < length; at += 2) {
    const a = items[at];
    const b = items[at + 1];
    const shared = store.flags[a] & store.flags[b];
    if (((a ^ lastA) | (b ^ lastB)) === 0 || a === b || (shared & ACTIVE) === 0) continue;
    lastA = a;
    lastB = b;
    if (shared & UPRIGHT || bodiesOverlap(store.load(a, first), store.load(b, second))) {
      items[pairs.length++] = a;
      items[pairs.length++] = b;
    }
  }
}

/** Categories that are common in a sample of the movers, and meet neither themselves nor each other. */
function findSwarm(words: Int32Array, movers: IntList): number {
  let categories = 0;
  let wanted = 0;
  // A category that comes up three times running is a common one.
  for (let index = 0, last = 0, run = 0; index < 64 && movers.length > 64; index++) {
    const at = sampleOf(movers, index) * WORDS;
    run = words[at + CATEGORY] === last ? run + 1 : 1;
    last = words[at + CATEGORY];
    if (run < 3 || (categories | last) & (wanted | words[at + COLLIDES_WITH])) continue;
    categories |= last;
    wanted |= words[at + COLLIDES_WITH];
  }
  return categories;
}

function probeGrid<Data>(
  store: Store<Data>,
  grid: Grid,
  { items, length }: IntList,
  pairs: IntList,
): void {
  for (let from = 0; from < length && grid.used !== 0; from += BATCH) {
    grid.probe(store.records, items, from, Math.min(from + BATCH, length), candidates);
    cull(store, candidates, pairs);
  }
}

function sweepBands<Data>(store: Store<Data>, slots: IntList, pairs: IntList): void {
  const { length } = slots;
  if (length < 2) return;
  sampleSizes(store.records, slots);
  quantize(store.records, slots, halves, boxes.reserve(length * BOX));
  deal(boxes.items, length, order);
  sortPairs(order, 0, bands.least, bands.most);
  sortPairs(order, 1, 0, bands.mask);
  for (let from = 0; from < order.length; ) {
    from = gather(boxes.items, order, from, slots.items, entries);
    for (let at = 0; at < entries.length; ) {
      at = sweep(entries, at, candidates);
      cull(store, candidates, pairs);
    }
  }
}
