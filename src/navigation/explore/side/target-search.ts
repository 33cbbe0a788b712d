// The main search. It goes coarsely wherever it can, toward the nearest target first. While targets
// are left, it goes over that ground again more finely, and most finely where it came nearest.
import { PriorityQueue } from "../../search/priority-queue.ts";
import { Expander, type Ground, type Watcher } from "./expander.ts";
import { type Guide, WALLED_OFF } from "./guide.ts";
import { COARSE, FINE, MEDIUM } from "./keys.ts";
import { GRAIN, HEIGHT, PLACE, TIME, WIDTH, X, Y } from "./tree.ts";

/** How much the time already taken counts beside the way still to go. It keeps proofs short. */
const WEIGHT_OF_TIME = 0.25;
/** In jumps: how much farther from a target than the nearest state the fine search goes. */
const FINE_RANGE = 1.5;
/** The cost of a state that leads to no target. */
const LAST = 2 ** 40;

export class TargetSearch implements Watcher {
  readonly expander: Expander;
  readonly #ground: Ground;
  readonly #guide: Guide;
  readonly #coarse = new PriorityQueue();
  readonly #finer = new PriorityQueue();
  readonly #pace: number;
  /** For each target that the guide is aimed at, the least distance of any state. */
  #leastDistances: number[] = [];
  /** The rehearsal's steps when the guide was last aimed. */
  #aimedAt = 0;

  constructor(ground: Ground, guide: Guide) {
    this.#ground = ground;
    this.#guide = guide;
    this.#pace = ground.stage.body.settings.options.topSpeed;
    this.expander = new Expander(ground, this);
    this.expander.plantRoot();
  }

  /** Goes on until there is nowhere left to go or, unless `floods`, no target left to go to. */
  run(floods: boolean): void {
    const { stage, tree, budget, missed } = this.#ground;
    this.#aim();
    while (!budget.isSpent && (floods || missed.size > 0)) {
      const queue = this.#coarse.size > 0 ? this.#coarse : this.#finer;
      if (queue === this.#finer && missed.size === 0) return;
      // Aiming costs about as much as a tick for each cell and state, so it waits for that many.
      const isDue = stage.rehearsal.steps - this.#aimedAt > (stage.cells.count + tree.count) / 2;
      if (missed.size < this.#leastDistances.length && (isDue || queue.size === 0)) {
        this.#aim();
      } else if (queue.size === 0) {
        return;
      } else {
        this.#expand(queue.pop());
      }
    }
  }

  #expand(state: number): void {
    const { stage, tree } = this.#ground;
    const grain = tree.get(state, GRAIN);
    if (grain === FINE) {
      const cell = this.#cellOf(state);
      const least = this.#leastDistances[this.#guide.nearest[cell]];
      if (this.#guide.distances[cell] > least + FINE_RANGE * stage.reach) return;
    }
    this.expander.expand(state, grain);
    tree.set(state, GRAIN, grain + 1);
    if (grain < FINE) this.keep(state, grain + 1);
    this.#ground.pulse("targets");
  }

  #aim(): void {
    const { stage, tree, missed } = this.#ground;
    this.#guide.aim([...missed].map((mark) => stage.marks[mark].bounds));
    this.#leastDistances = [...missed].map(() => Infinity);
    this.#aimedAt = stage.rehearsal.steps;
    this.#coarse.clear();
    this.#finer.clear();
    for (let state = 0; state < tree.count; state++) this.keep(state, tree.get(state, GRAIN));
  }

  #cellOf(state: number): number {
    const { stage, tree } = this.#ground;
    const x = tree.get(state, X) + (tree.get(state, WIDTH) >> 1);
    return stage.cells.at(x, tree.get(state, Y) + (tree.get(state, HEIGHT) >> 1));
  }

  keep(state: number, grain: number): void {
    const { stage, tree } = this.#ground;
    const cell = this.#cellOf(state);
    const distance = this.#guide.distances[cell];
    const past = tree.get(state, TIME) * this.#pace * WEIGHT_OF_TIME;
    if (distance === WALLED_OFF) {
      if (grain === COARSE) this.#coarse.push(state, LAST + past);
      return;
    }
    const target = this.#guide.nearest[cell];
    this.#leastDistances[target] = Math.min(this.#leastDistances[target], distance);
    if (grain === COARSE) this.#coarse.push(state, distance + past);
    else if (grain === MEDIUM) this.#finer.push(state, distance);
    else if (grain === FINE) this.#finer.push(state, distance + FINE_RANGE * stage.reach);
  }

  stand(from: number, _key: number, place: number, hasFinished: boolean): void {
    const { places, tree } = this.#ground;
    if (!hasFinished) places.link(tree.get(from, PLACE), place);
  }

  end(from: number): void {
    const { places, tree } = this.#ground;
    places.exits.add(tree.get(from, PLACE));
  }
}
