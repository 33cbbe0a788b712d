import type { Rectangle } from "../../core/geometry.ts";
import { PriorityQueue } from "../search/priority-queue.ts";
import { gapBetween, isSameBox, overlap } from "./boxes.ts";
import { NOWHERE } from "./edges.ts";
import type { Place } from "./place.ts";
import type { Survey } from "./survey.ts";
import { NEVER } from "./trial.ts";

/** A distance from this up does not lead to the goal, but to the place that is nearest to it. */
export const OUT_OF_REACH: number = 1 << 24;
/** The distance of a place from which nothing leads to rest. */
export const LOST: number = 1 << 29;
/** How far one who cannot reach the goal will go to be a pixel nearer to it. */
const TICKS_A_PIXEL = 32;
const LONGEST_GAP = 1 << 22;
/** How many goals' distances are kept. */
const MOST_GOALS = 128;

/** What it costs to stop at a hull for good, beside a goal that is out of reach. */
export function stoppingCost(hull: Readonly<Rectangle>, goal: Readonly<Rectangle>): number {
  return OUT_OF_REACH + Math.min(gapBetween(hull, goal), LONGEST_GAP) * TICKS_A_PIXEL;
}

/** The ticks from each place of a survey to a goal, by Dijkstra's search along the edges backward. */
export class Distances {
  readonly #survey: Survey;
  readonly #queue = new PriorityQueue();
  #version = -1;
  /** The last to be asked for comes last. */
  #known: { goal: Readonly<Rectangle>; distances: Int32Array }[] = [];
  /** By place, where its arrivals start. */
  #starts = new Int32Array(0);
  /** Pairs of the place that an edge comes from, and its cost. */
  #arrivals = new Int32Array(0);

  constructor(survey: Survey) {
    this.#survey = survey;
  }

  /** By place. The array is valid until the next call. */
  to(goal: Readonly<Rectangle>): Int32Array {
    const { version, places } = this.#survey;
    if (version !== this.#version) this.#reverse(places);
    this.#version = version;
    const known = this.#known;
    const at = known.findLastIndex((entry) => isSameBox(entry.goal, goal));
    const spare = at >= 0 || known.length === MOST_GOALS ? known.splice(Math.max(at, 0), 1) : [];
    const distances = spare[0]?.distances ?? new Int32Array(places.length);
    if (at < 0) this.#measure(goal, distances);
    known.push({ goal, distances });
    return distances;
  }

  #measure(goal: Readonly<Rectangle>, distances: Int32Array): void {
    const { places } = this.#survey;
    distances.fill(LOST);
    for (const place of places) {
      if (overlap(goal, place.sweep)) this.#offer(distances, place.index, touchCost(place, goal));
    }
    this.#spread(distances);
    for (const place of places) {
      if (!place.isRestful || distances[place.index] < OUT_OF_REACH) continue;
      this.#offer(distances, place.index, stoppingCost(place, goal));
    }
    this.#spread(distances);
  }

  #offer(distances: Int32Array, place: number, distance: number): void {
    if (distance >= distances[place]) return;
    distances[place] = distance;
    this.#queue.push(place, distance);
  }

  #spread(distances: Int32Array): void {
    const queue = this.#queue;
    const starts = this.#starts;
    const arrivals = this.#arrivals;
    while (queue.size > 0) {
      const cost = queue.leastCost;
      const place = queue.pop();
      const distance = distances[place];
      if (cost > distance) continue;
      for (let at = starts[place], end = starts[place + 1]; at < end; at += 2) {
        this.#offer(distances, arrivals[at], distance + arrivals[at + 1]);
      }
    }
  }

  #reverse(places: readonly Place[]): void {
    const lists: number[][] = places.map(() => []);
    for (const { edges, index } of places) {
      for (let edge = 0; edge < edges.count; edge++) {
        const to = edges.to(edge);
        if (to === NOWHERE || to === index) continue;
        const cost = edges.ticks(edge) + edges.delay(edge);
        const list = lists[to];
        // Of several edges between two places, only the cheapest counts.
        if (list.at(-2) === index) list[list.length - 1] = Math.min(list[list.length - 1], cost);
        else list.push(index, cost);
      }
    }
    this.#starts = new Int32Array(places.length + 1);
    this.#arrivals = new Int32Array(lists.reduce((sum, list) => sum + list.length, 0));
    lists.forEach((list, place) => {
      this.#arrivals.set(list, this.#starts[place]);
      this.#starts[place + 1] = this.#starts[place] + list.length;
    });
    this.#known = [];
  }
}

/** The fewest ticks in which one program from a place touches a goal. */
function touchCost(place: Place, goal: Readonly<Rectangle>): number {
  const { edges } = place;
  let least = LOST;
  for (let edge = 0; edge < edges.count; edge++) {
    const ticks = edges.touchTicks(edge, place, goal);
    if (ticks !== NEVER) least = Math.min(least, ticks + edges.delay(edge));
  }
  return least;
}
