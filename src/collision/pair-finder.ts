import { BandSweep, type CandidateSink } from "./band-sweep.ts";
import { Body } from "./geometry/body.ts";
import { bodiesOverlap } from "./geometry/contact.ts";
import { TOUCH } from "./geometry/hull.ts";
import { Grid } from "./grid.ts";
import { IntList, PairSorter } from "./int-list.ts";
import { Field, Flag } from "./layout.ts";
import { SAMPLES, SizeSample, sampleOf } from "./sample.ts";
import type { Store } from "./store.ts";

const { X, Y, CENTER_X, CENTER_Y, HALF_WIDTH, HALF_HEIGHT, RADIUS, RECORD } = Field;
const { CATEGORY, COLLIDES_WITH, WORDS } = Field;
const { ACTIVE, UPRIGHT } = Flag;

/** Movers that probe a grid between two flushes. */
const BATCH = 128;
/** With fewer movers than this, sorting out those that cannot meet costs more than it saves. */
const CROWD = 64;

const first = new Body();
const second = new Body();

/**
 * Finds the overlapping pairs of a store. Movers find each other by a sweep, and statics in their
 * grid. A swarm that cannot hit itself, such as bullets, stays out of the sweep, and probes a grid
 * of the other movers instead.
 */
export class PairFinder<Data> implements CandidateSink {
  readonly candidates: IntList = new IntList();
  readonly #store: Store<Data>;
  readonly #sweep = new BandSweep();
  readonly #sorter = new PairSorter();
  readonly #swarm = new IntList();
  readonly #others = new IntList();
  readonly #othersGrid = new Grid();
  readonly #sample = new SizeSample();
  #pairs = new IntList();

  constructor(store: Store<Data>) {
    this.#store = store;
    this.candidates.reserve(128);
  }

  /** Fills `pairs` with slots, the lower first in each pair, and the pairs in ascending order. */
  find(pairs: IntList): void {
    const store = this.#store;
    const { records, words } = store;
    this.#pairs = pairs;
    pairs.length = 0;
    const movers = store.movers.members();
    const swarmCategories = movers.length < CROWD ? 0 : this.#findSwarm(movers);
    if (swarmCategories === 0) {
      this.#sweep.run(records, movers, this.#sorter, this);
    } else {
      this.#split(movers, swarmCategories);
      this.#sweep.run(records, this.#others, this.#sorter, this);
      this.#othersGrid.build(records, words, this.#others);
      this.#probe(this.#othersGrid, this.#swarm);
    }
    this.#probe(store.statics.grid(), movers);
    this.flush();
    this.#sorter.sort(pairs, 1, 0, store.handles.length);
    this.#sorter.sort(pairs, 0, 0, store.handles.length);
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
    const touch = TOUCH;
    let end = this.#pairs.length;
    for (let at = 0; at < length; at += 2) {
      const slotA = items[at];
      const slotB = items[at + 1];
      const a = slotA * RECORD;
      const b = slotB * RECORD;
      const x = records[a + X] + records[a + CENTER_X] - (records[b + X] + records[b + CENTER_X]);
      const y = records[a + Y] + records[a + CENTER_Y] - (records[b + Y] + records[b + CENTER_Y]);
      const gapX = Math.abs(x) - (records[a + HALF_WIDTH] + records[b + HALF_WIDTH]) + touch;
      const gapY = Math.abs(y) - (records[a + HALF_HEIGHT] + records[b + HALF_HEIGHT]) + touch;
      const radius = records[a + RADIUS] + records[b + RADIUS] - touch;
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

  /** Categories, common ones first, whose movers in a sample meet neither their own nor each other. */
  #findSwarm(movers: IntList): number {
    const { words } = this.#store;
    let categories = 0;
    let wanted = 0;
    for (let quorum = SAMPLES / 2; quorum > 0; quorum >>= 1) {
      for (let index = 0; index < SAMPLES; index++) {
        const at = sampleOf(movers, index) * WORDS;
        const category = words[at + CATEGORY];
        const collidesWith = words[at + COLLIDES_WITH];
        if ((categories | category) & (wanted | collidesWith)) continue;
        let alike = 0;
        for (let other = 0; other < SAMPLES; other++) {
          if (words[sampleOf(movers, other) * WORDS + CATEGORY] === category) alike++;
        }
        if (alike < quorum) continue;
        categories |= category;
        wanted |= collidesWith;
      }
    }
    return categories;
  }

  #split({ items, length }: IntList, categories: number): void {
    const { records, words } = this.#store;
    const others = this.#others;
    others.length = this.#swarm.length = 0;
    const swarm = this.#swarm.reserve(length);
    let size = 0;
    for (let index = 0; index < length; index++) {
      const slot = items[index];
      const at = slot * WORDS;
      if ((words[at + CATEGORY] & ~categories) | (words[at + COLLIDES_WITH] & categories)) {
        others.push(slot);
      } else {
        swarm[size++] = slot;
      }
    }
    this.#swarm.length = size;
    this.#sample.take(records, this.#swarm);
    this.#othersGrid.margin = this.#sample.halves[SAMPLES / 2] + 1e-6;
  }

  #probe(grid: Grid, { items, length }: IntList): void {
    if (grid.usedLevels === 0) return;
    for (let from = 0; from < length; from += BATCH) {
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
