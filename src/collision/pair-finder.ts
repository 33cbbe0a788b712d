import { type CandidateSink, sweepBands } from "./band-sweep.ts";
import { first, second } from "./geometry/body.ts";
import { bodiesOverlap } from "./geometry/contact.ts";
import { TOUCH } from "./geometry/tolerances.ts";
import { Grid } from "./grid.ts";
import { IntList, sortPairs } from "./int-list.ts";
import {
  ACTIVE,
  CATEGORY,
  CENTER_X,
  CENTER_Y,
  COLLIDES_WITH,
  HALF_HEIGHT,
  HALF_WIDTH,
  RADIUS,
  RECORD,
  UPRIGHT,
  WORDS,
  X,
  Y,
} from "./layout.ts";
import { halves, sampleOf, sampleSizes } from "./sample.ts";
import type { Store } from "./store.ts";

/** Movers that probe a grid between two flushes. */
const BATCH = 128;

/**
 * Finds the overlapping pairs of a store. Movers find each other by a sweep, and statics in their
 * grid. A swarm that cannot hit itself, such as bullets, stays out of the sweep, and probes a grid
 * of the other movers instead.
 */
export class PairFinder<Data> implements CandidateSink {
  readonly candidates: IntList = new IntList();
  readonly #store: Store<Data>;
  readonly #swarm = new IntList();
  readonly #others = new IntList();
  readonly #othersGrid = new Grid();
  #pairs = new IntList();

  constructor(store: Store<Data>) {
    this.#store = store;
    this.candidates.reserve(128);
  }

  /** Fills `pairs` with slots, the lower first in each pair, and the pairs in ascending order. */
  find(pairs: IntList): void {
    const store = this.#store;
    const movers = store.movers.members();
    this.#pairs = pairs;
    pairs.length = 0;
    const hasSwarm = this.#splitOffSwarm(movers);
    sweepBands(store.records, hasSwarm ? this.#others : movers, this);
    if (hasSwarm) this.#probe(this.#othersGrid, this.#swarm);
    this.#probe(store.statics.grid(), movers);
    this.flush();
    sortPairs(pairs, 1, 0, store.handles.length);
    sortPairs(pairs, 0, 0, store.handles.length);
    this.#keepOverlapping(pairs);
  }

  /**
   * Moves on the candidates whose filters match and whose rounded bounds overlap. It has no
   * branch, so the processor can wait for many records at once.
   */
  flush(): void {
    const { records, words } = this.#store;
    const { items, length } = this.candidates;
    const pairs = this.#pairs.reserve(length);
    let end = this.#pairs.length;
    for (let at = 0; at < length; at += 2) {
      const slotA = items[at];
      const slotB = items[at + 1];
      const a = slotA * RECORD;
      const b = slotB * RECORD;
      const x = records[a + X] + records[a + CENTER_X] - (records[b + X] + records[b + CENTER_X]);
      const y = records[a + Y] + records[a + CENTER_Y] - (records[b + Y] + records[b + CENTER_Y]);
      const gapX = Math.abs(x) - (records[a + HALF_WIDTH] + records[b + HALF_WIDTH]) + TOUCH;
      const gapY = Math.abs(y) - (records[a + HALF_HEIGHT] + records[b + HALF_HEIGHT]) + TOUCH;
      const radius = records[a + RADIUS] + records[b + RADIUS] - TOUCH;
      const cornerX = gapX + radius;
      const cornerY = gapY + radius;
      const inCorner = +(cornerX * cornerX + cornerY * cornerY < radius * radius);
      const keep =
        +(gapX < 0) &
        +(gapY < 0) &
        (+(cornerX <= 0) | +(cornerY <= 0) | inCorner) &
        +((words[slotA * WORDS + CATEGORY] & words[slotB * WORDS + COLLIDES_WITH]) !== 0) &
        +((words[slotB * WORDS + CATEGORY] & words[slotA * WORDS + COLLIDES_WITH]) !== 0);
      const swap = (slotB - slotA) & ((slotB - slotA) >> 31);
      pairs[end] = slotA + swap;
      pairs[end + 1] = slotB - swap;
      end += keep << 1;
    }
    this.#pairs.length = end;
    this.candidates.length = 0;
  }

  /** Sorts the movers into the swarm and the others, if a sample of them shows a swarm. */
  #splitOffSwarm(movers: IntList): boolean {
    const { records, words } = this.#store;
    const { items, length } = movers;
    let categories = 0;
    let wanted = 0;
    // A category that comes up three times running is a common one.
    for (let index = 0, last = 0, run = 0; index < 64 && length > 64; index++) {
      const at = sampleOf(movers, index) * WORDS;
      run = words[at + CATEGORY] === last ? run + 1 : 1;
      last = words[at + CATEGORY];
      if (run < 3 || (categories | last) & (wanted | words[at + COLLIDES_WITH])) continue;
      categories |= last;
      wanted |= words[at + COLLIDES_WITH];
    }
    if (categories === 0) return false;

    const swarm = this.#swarm;
    const others = this.#others;
    swarm.length = others.length = 0;
    for (let index = 0; index < length; index++) {
      const at = items[index] * WORDS;
      const isOther =
        (words[at + CATEGORY] & ~categories) | (words[at + COLLIDES_WITH] & categories);
      (isOther ? others : swarm).push(items[index]);
    }
    sampleSizes(records, swarm);
    this.#othersGrid.margin = halves[8] + TOUCH;
    this.#othersGrid.build(this.#store, others, swarm.length);
    return true;
  }

  #probe(grid: Grid, { items, length }: IntList): void {
    for (let from = 0; from < length && grid.usedLevels !== 0; from += BATCH) {
      grid.probe(this.#store.records, items, from, Math.min(from + BATCH, length), this.candidates);
      this.flush();
    }
  }

  /** Drops repeats and a grid's leftovers, and tests the shapes that are not their own bounds. */
  #keepOverlapping(pairs: IntList): void {
    const store = this.#store;
    const { flags } = store;
    const { items, length } = pairs;
    let end = 0;
    for (let at = 0, lastA = -1, lastB = -1; at < length; at += 2) {
      const a = items[at];
      const b = items[at + 1];
      const shared = flags[a] & flags[b];
      if (((a ^ lastA) | (b ^ lastB)) === 0 || a === b || (shared & ACTIVE) === 0) continue;
      lastA = a;
      lastB = b;
      if (shared & UPRIGHT || bodiesOverlap(store.load(a, first), store.load(b, second))) {
        items[end++] = a;
        items[end++] = b;
      }
    }
    pairs.length = end;
  }
}
