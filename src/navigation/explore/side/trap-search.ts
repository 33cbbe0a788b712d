// A trap is a place from which neither a goal, the start nor death can be reached. The main search
// leaves suspects, since it cuts flights short, and each is then searched from by itself.
import type { Rectangle } from "../../../core/geometry.ts";
import { PriorityQueue } from "../../search/priority-queue.ts";
import { gapBetween, joined } from "../boxes.ts";
import type { Trap } from "../report.ts";
import { Expander, type Ground, type Watcher } from "./expander.ts";
import { type KeyTable, NO_STATE } from "./key-table.ts";
import { COARSE, FINE, MEDIUM } from "./keys.ts";
import type { Places } from "./places.ts";
import { FOOTING, PLACE, TIME } from "./tree.ts";

/** The finest search of one suspect is given up after this many states. */
const MOST_FINE_STATES = 30_000;
/** Every state of a grain comes before any of the next. */
const GRAIN_COST = 2 ** 32;

/** Looks for a way out from one place. */
class Escape implements Watcher {
  isFree = false;
  /** The places of the main search that it has come to, and the box of all that it has stood on. */
  readonly places = new Set<number>();
  box: Rectangle;
  readonly #ground: Ground;
  readonly #traps: TrapSearch;
  readonly #queue = new PriorityQueue();
  #leadsToKnownTrap = false;

  constructor(ground: Ground, traps: TrapSearch, suspect: number, finest: number) {
    const { tree, budget } = ground;
    this.#ground = ground;
    this.#traps = traps;
    this.box = tree.hullOf(suspect);
    const expander = new Expander(ground, this);
    const queue = this.#queue;
    let limit = Infinity;
    this.keep(suspect, COARSE);
    while (queue.size > 0 && !this.isFree && !budget.isSpent && tree.count < limit) {
      const grain = Math.floor(queue.leastCost / GRAIN_COST);
      const state = queue.pop();
      if (grain === FINE) limit = Math.min(limit, tree.count + MOST_FINE_STATES);
      expander.expand(state, grain);
      if (grain < finest) this.keep(state, grain + 1);
      ground.pulse("traps");
    }
  }

  keep(state: number, grain: number): void {
    const { tree } = this.#ground;
    const isKnown = this.#leadsToKnownTrap && tree.get(state, FOOTING) === 1;
    this.#leadsToKnownTrap = false;
    if (isKnown) return;
    this.#queue.push(state, grain * GRAIN_COST + tree.get(state, TIME));
  }

  stand(_from: number, key: number): void {
    const { body } = this.#ground.stage;
    const traps = this.#traps;
    const place = traps.table.get(key);
    this.#leadsToKnownTrap = place !== NO_STATE && traps.trapped[place] === 1;
    this.isFree ||= traps.isHome(body) || (place !== NO_STATE && traps.safe[place] === 1);
    if (place !== NO_STATE) this.places.add(place);
    this.box = joined(this.box, body);
  }

  end(): void {
    this.isFree = true;
  }
}

export class TrapSearch {
  /** That of the main search. */
  readonly table: KeyTable;
  /** Both have a 1 for each place of the main search that is known to be so. */
  readonly safe: Uint8Array;
  readonly trapped: Uint8Array;
  readonly #ground: Ground;
  readonly #homes: readonly Rectangle[];

  /** `homes` are the hull at the start, and where it lands from there. */
  constructor(ground: Ground, table: KeyTable, homes: readonly Rectangle[]) {
    this.table = table;
    this.safe = new Uint8Array(ground.tree.count);
    this.trapped = new Uint8Array(ground.tree.count);
    this.#ground = ground;
    this.#homes = homes;
  }

  isHome(hull: Rectangle): boolean {
    return this.#homes.some((home) => gapBetween(home, hull) === 0);
  }

  run(places: Places): Trap[] {
    const { tree, budget } = this.#ground;
    const { safe, trapped } = this;
    const markSafe = places.spreader(safe, "backward");
    // Whatever lies beyond a goal is no trap, for the game is over by then.
    const beforeGoal = new Uint8Array(safe.length);
    places.spreader(beforeGoal, "forward")(0);
    for (const exit of places.exits) markSafe(exit);
    const suspects: number[] = [];
    for (let state = 0; state < safe.length; state++) {
      if (tree.get(state, PLACE) !== state) continue;
      if (this.isHome(tree.hullOf(state))) markSafe(state);
      else if (beforeGoal[state]) suspects.push(state);
    }

    const traps: Trap[] = [];
    for (const suspect of suspects) {
      if (safe[suspect] || trapped[suspect]) continue;
      const attempt = new Escape(this.#ground, this, suspect, FINE);
      if (attempt.isFree || this.#isFreedByWaiting(suspect, attempt.box)) {
        markSafe(suspect);
      } else if (budget.isSpent) {
        break;
      } else {
        for (const place of [suspect, ...attempt.places]) trapped[place] = 1;
        addTrap(traps, { ...attempt.box, inputs: tree.inputsTo(suspect) });
      }
    }
    return traps;
  }

  /** A search waits only for the nearest machine, so each of several gets a turn. */
  #isFreedByWaiting(suspect: number, area: Rectangle): boolean {
    const { machines } = this.#ground.keys;
    const near = machines.around(area);
    const search = () => new Escape(this.#ground, this, suspect, MEDIUM);
    return near.length > 1 && near.some((machine) => machines.awaiting(machine, search).isFree);
  }
}

/** Traps that touch are one. */
function addTrap(traps: Trap[], trap: Trap): void {
  const at = traps.findIndex((other) => gapBetween(other, trap) === 0);
  if (at < 0) {
    traps.push(trap);
    return;
  }
  const [other] = traps.splice(at, 1);
  addTrap(traps, { ...joined(other, trap), inputs: other.inputs });
}
