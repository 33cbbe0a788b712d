import { NEAR, UNSET } from "../../collision/internal.ts";
import { withRoom } from "../../core/arrays.ts";
import { PriorityQueue } from "../search/priority-queue.ts";
import type { Graph } from "./graph.ts";
import { Spot } from "./plane.ts";
import { TURN_STRIDE, X, Y } from "./turns.ts";

/** In place of a turn: the way comes straight from the source. */
export const SOURCE = -1;
/** While a point has no way yet, each round takes the search this many times as far. */
const WIDENING = 1.25;
/**
 * No shortest way takes a turn whose bend is reached sooner the other way round. Links may cut a
 * little inside other bends, so it must be sooner by this share of the length, and a body's width.
 */
const DETOUR = 1.01;

/**
 * Shortest ways from one free point. They are the same whatever the order of the graph's lists,
 * since ties are searched to their end and then settled by place.
 */
export class Search {
  readonly source: Spot = new Spot();
  /** The length of the way that was last found, and its last turn. */
  length: number = UNSET;
  lastTurn: number = SOURCE;
  #graph: Graph;
  /** Holds turns, and `~turn` for one that is reached straight from the source if that is clear. */
  readonly #queue = new PriorityQueue();
  /** By turn: the shortest way so far, the turn before, and whether its links are yet to be tried. */
  #lengths = new Float64Array(0);
  #parents = new Int32Array(0);
  #isOpen = new Uint8Array(0);
  #reached = new Int32Array(0);
  #reachedCount = 0;
  /** With a goal it is A*, and without one Dijkstra's search. */
  readonly #goal = new Spot();
  #hasGoal = false;
  /** The search goes on until all that is queued costs more than this. */
  #limit: number = UNSET;
  #offeredLength: number = UNSET;
  /** The turns that may lead to the point in hand, and the length of the way by each. */
  #options = new Int32Array(0);
  #optionLengths = new Float64Array(0);
  readonly #place = new Spot();

  constructor(graph: Graph) {
    this.#graph = graph;
  }

  /** Searches for the way between two points that are not in sight of each other. */
  runBetween(graph: Graph, source: Spot, goal: Spot): boolean {
    this.#goal.copy(goal);
    this.#hasGoal = true;
    this.#begin(graph, source);
    this.length = Infinity;
    this.#limit = Infinity;
    this.#advance();
    return this.length < Infinity;
  }

  /** Begins a search for `reaches`, which takes it only as far as it needs to. */
  spreadFrom(graph: Graph, source: Spot): void {
    this.#hasGoal = false;
    this.#begin(graph, source);
  }

  /** Finds the way to a free point, if there is one. */
  reaches(point: Spot): boolean {
    const { floor } = this.#graph;
    const queue = this.#queue;
    if (floor.isClear(point, this.source)) {
      const dx = point.x - this.source.x;
      const dy = point.y - this.source.y;
      this.length = Math.sqrt(dx * dx + dy * dy);
      this.lastTurn = SOURCE;
      return true;
    }
    for (;;) {
      this.#chooseLastTurn(point);
      if (queue.size === 0 || this.length < queue.leastCost) return this.length < Infinity;
      this.#limit = Math.min(this.length, queue.leastCost * WIDENING + floor.cells.size);
      this.#advance();
    }
  }

  /** Whether the way to a turn that was reached comes straight from the source. */
  isFirst(turn: number): boolean {
    return this.#parents[turn] === SOURCE;
  }

  /** The turns of the way that was last found, from the source on. */
  turnsTaken(): number[] {
    const turns: number[] = [];
    for (let turn = this.lastTurn; turn !== SOURCE; turn = this.#parents[turn]) turns.push(turn);
    return turns.reverse();
  }

  #begin(graph: Graph, source: Spot): void {
    const { turns, watchers, floor } = graph;
    this.#graph = graph;
    this.source.copy(source);
    for (let index = 0; index < this.#reachedCount; index++) {
      this.#lengths[this.#reached[index]] = Infinity;
    }
    this.#reachedCount = 0;
    if (turns.end > this.#lengths.length) this.#grow(turns.end);

    this.#queue.clear();
    const candidates = watchers[floor.cells.at(source)];
    const goal = this.#goal;
    for (let index = 0; index < candidates.length; index++) {
      const turn = candidates[index];
      if (!turns.leadsTo(turn, source)) continue;
      const { x, y } = turns.writePlace(turn, this.#place);
      const length = lengthOf(x - source.x, y - source.y);
      const rest = this.#hasGoal ? lengthOf(goal.x - x, goal.y - y) : 0;
      // A turn that leads to the source is taken the other way round when coming from it.
      this.#queue.push(~(turn ^ 1), length + rest);
    }
  }

  #grow(count: number): void {
    this.#lengths = withRoom(this.#lengths, count, Infinity);
    this.#parents = withRoom(this.#parents, count);
    this.#isOpen = withRoom(this.#isOpen, count);
    this.#reached = withRoom(this.#reached, count);
  }

  #advance(): void {
    const { turns, floor } = this.#graph;
    const { source } = this;
    const queue = this.#queue;
    while (queue.size > 0 && queue.leastCost <= this.#limit) {
      const item = queue.pop();
      if (item < 0) {
        const place = turns.writePlace(~item, this.#place);
        this.#offeredLength = lengthOf(place.x - source.x, place.y - source.y);
        if (floor.isClear(source, place)) this.#offer(~item, SOURCE);
      } else if (this.#isOpen[item]) {
        this.#isOpen[item] = 0;
        if (this.#lengths[item] > this.#lengths[item ^ 1] * DETOUR + 2 * floor.bodyRadius) continue;
        if (this.#hasGoal) this.#tryGoal(item);
        this.#tryLinks(item);
      }
    }
  }

  #tryLinks(turn: number): void {
    const { records } = this.#graph.turns;
    const links = this.#graph.links[turn];
    const lengths = this.#lengths;
    const sofar = lengths[turn];
    const width = 2 * this.#graph.floor.bodyRadius;
    const x = records[turn * TURN_STRIDE + X];
    const y = records[turn * TURN_STRIDE + Y];
    for (let index = 0; index < links.length; index++) {
      const next = links[index];
      if (lengths[next] < sofar) continue;
      const at = next * TURN_STRIDE;
      const length = sofar + lengthOf(records[at + X] - x, records[at + Y] - y);
      if (length > lengths[next] || length > lengths[next ^ 1] * DETOUR + width) continue;
      this.#offeredLength = length;
      this.#offer(next, turn);
    }
  }

  /** Takes the way to a turn from a parent, whose length is `#offeredLength`, if it is the best yet. */
  #offer(turn: number, parent: number): void {
    const length = this.#offeredLength;
    const known = this.#lengths[turn];
    if (length >= known) {
      if (length === known && this.#precedes(parent, this.#parents[turn])) {
        this.#parents[turn] = parent;
      }
      return;
    }
    if (known === Infinity) this.#reached[this.#reachedCount++] = turn;
    this.#lengths[turn] = length;
    this.#parents[turn] = parent;
    this.#isOpen[turn] = 1;
    const { records } = this.#graph.turns;
    const at = turn * TURN_STRIDE;
    const goal = this.#goal;
    const rest = this.#hasGoal ? lengthOf(goal.x - records[at + X], goal.y - records[at + Y]) : 0;
    this.#queue.push(turn, length + rest);
  }

  #tryGoal(turn: number): void {
    const { turns, watchers, floor } = this.#graph;
    const goal = this.#goal;
    if (!turns.leadsTo(turn, goal) || !watchers[floor.cells.at(goal)].includes(turn)) return;
    const place = turns.writePlace(turn, this.#place);
    const length = this.#lengths[turn] + lengthOf(goal.x - place.x, goal.y - place.y);
    const isBetter =
      length < this.length || (length === this.length && turns.precedes(turn, this.lastTurn));
    if (!isBetter || !floor.isClear(goal, place)) return;
    this.length = length;
    this.lastTurn = turn;
    this.#limit = length + NEAR;
  }

  /** Of the turns reached so far, finds the one by which the way to a point is shortest. */
  #chooseLastTurn(point: Spot): void {
    const { turns, watchers, floor } = this.#graph;
    const { records } = turns;
    const candidates = watchers[floor.cells.at(point)];
    if (candidates.length > this.#options.length) {
      this.#options = withRoom(this.#options, candidates.length);
      this.#optionLengths = withRoom(this.#optionLengths, candidates.length);
    }
    const options = this.#options;
    const optionLengths = this.#optionLengths;
    const lengths = this.#lengths;
    const width = 2 * floor.bodyRadius;
    let count = 0;
    for (let index = 0; index < candidates.length; index++) {
      const turn = candidates[index];
      const sofar = lengths[turn];
      if (sofar > lengths[turn ^ 1] * DETOUR + width || sofar === Infinity) continue;
      if (!turns.leadsTo(turn, point)) continue;
      const at = turn * TURN_STRIDE;
      options[count] = turn;
      // A body under a bend is as good as there, or in a tight gap it would turn back to its twin.
      const rest = lengthOf(point.x - records[at + X], point.y - records[at + Y]);
      optionLengths[count++] = turns.hugs(turn, point) ? sofar : sofar + rest;
    }
    // The line of sight costs most, so it is tried on the shortest ways first.
    for (; count > 0; count--) {
      let best = 0;
      for (let index = 1; index < count; index++) {
        const order = optionLengths[index] - optionLengths[best];
        if (order < 0 || (order === 0 && turns.precedes(options[index], options[best]))) {
          best = index;
        }
      }
      if (floor.isClear(point, turns.writePlace(options[best], this.#place))) {
        this.lastTurn = options[best];
        const { x, y } = this.#place;
        this.length = this.#lengths[this.lastTurn] + lengthOf(point.x - x, point.y - y);
        return;
      }
      options[best] = options[count - 1];
      optionLengths[best] = optionLengths[count - 1];
    }
    this.length = Infinity;
  }

  #precedes(turn: number, other: number): boolean {
    return turn === SOURCE || (other !== SOURCE && this.#graph.turns.precedes(turn, other));
  }
}

function lengthOf(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}
