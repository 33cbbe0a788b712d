// The map only guides: a real character is never in quite the state that an edge was recorded from.
// So this searches over real states, best first, and plays the programs in the order that the map
// suggests. What it returns has been rehearsed tick for tick.

import { withRoom } from "../../core/arrays.ts";
import type { Rectangle } from "../../core/geometry.ts";
import type { Character } from "../../platformer/index.ts";
import type { Rehearsal } from "../../platformer/internal.ts";
import { PriorityQueue } from "../search/priority-queue.ts";
import { overlap } from "./boxes.ts";
import { Distances, LOST, stoppingCost } from "./distances.ts";
import { NOWHERE } from "./edges.ts";
import type { Place } from "./place.ts";
import { findSimilar, placeKey } from "./place-key.ts";
import { WAIT, WAIT_TICKS } from "./programs.ts";
import type { Survey } from "./survey.ts";
import { NEVER, Trial } from "./trial.ts";

// All these are in ticks.
/** A tick still to go counts this many times one that is spent, which keeps the search narrow. */
const GREED = 2;
/** What waiting for a moving solid costs. It is cheap, or all else would be tried at every moment. */
const WAIT_COST = 1;
/** What each program that has been tried from a state adds to the next. */
const RETRY_COST = 4;
/** What is added for a program that has no edge, and for a state that the map does not have. */
const DOUBT = 40;

/** A choice is its promise times this, plus its program. */
const PROGRAM_SLOTS = 128;

/** A state that the search has reached. */
export interface Node {
  readonly index: number;
  readonly parent: Node | undefined;
  /** The ticks that led here from the parent, as a range of the cues. */
  readonly cueStart: number;
  readonly cueEnd: number;
  /** Ticks from the start. */
  readonly ticks: number;
  /** The same, with waiting counted as cheap. */
  readonly cost: number;
  /** What the map says is still to go. */
  readonly distance: number;
  readonly place: Place | undefined;
  /** The programs that are still untried, with the most promising last. */
  choices: number[];
  tries: number;
}

/** After `begin`, call `tryNext` and then `reach` until what they give will do. */
export class Search {
  /** The program that was last tried. */
  readonly trial: Trial;
  readonly #rehearsal: Rehearsal;
  readonly #survey: Survey;
  readonly #distancesByGoal: Distances;
  readonly #queue = new PriorityQueue();

  // These belong to one search.
  #goal!: Readonly<Rectangle>;
  #distances!: Int32Array;
  #nodes: Node[] = [];
  readonly #seen = new Set<number>();
  #states: Int32Array = new Int32Array(0);
  #cues: Int32Array = new Int32Array(0);
  #cueCount = 0;

  constructor(rehearsal: Rehearsal, survey: Survey) {
    this.trial = new Trial(rehearsal);
    this.#rehearsal = rehearsal;
    this.#survey = survey;
    this.#distancesByGoal = new Distances(survey);
  }

  get hasNext(): boolean {
    return this.#queue.size > 0;
  }

  /** Puts the rehearsal in a node's state. */
  visit({ index }: Node): void {
    this.#rehearsal.load(this.#states, index * this.#rehearsal.stateWords);
  }

  /** Starts from where a character is. The distances are those to `aim`, which is about the goal. */
  begin(character: Character, goal: Readonly<Rectangle>, aim: Readonly<Rectangle>): Node {
    this.#survey.update();
    this.#rehearsal.sync(character);
    this.#goal = goal;
    this.#distances = this.#distancesByGoal.to(aim);
    this.#nodes = [];
    this.#seen.clear();
    this.#queue.clear();
    this.#cueCount = 0;
    this.trial.ticks = 0;
    this.trial.key = placeKey(this.#rehearsal);
    return this.reach(undefined, WAIT) as Node;
  }

  /** Plays the most promising program that is still untried. */
  tryNext(): { from: Node; program: number; arrives: boolean } {
    const index = this.#queue.pop();
    const from = this.#nodes[index];
    const choice = from.choices.pop() as number;
    const program = choice - Math.floor(choice / PROGRAM_SLOTS) * PROGRAM_SLOTS;
    from.tries++;
    this.#enqueue(index);
    this.visit(from);
    return { from, program, arrives: this.trial.play(this.#survey.programs[program], this.#goal) };
  }

  #enqueue(index: number): void {
    const { cost, choices, tries } = this.#nodes[index];
    if (choices.length === 0) return;
    const promise = Math.floor(choices[choices.length - 1] / PROGRAM_SLOTS);
    this.#queue.push(index, cost + promise + tries * RETRY_COST);
  }

  /** Makes a node of the state in which the last trial ended, unless one like it was seen. */
  reach(parent: Node | undefined, program: number): Node | undefined {
    const rehearsal = this.#rehearsal;
    const { key, ticks, cues } = this.trial;
    const exact = this.#survey.placeAt(key);
    const place = exact ?? findSimilar(rehearsal, (similar) => this.#survey.placeAt(similar));
    const identity = this.#identify(key, place);
    if (this.#seen.has(identity)) return undefined;
    this.#seen.add(identity);

    const index = this.#nodes.length;
    const cueStart = this.#cueCount;
    this.#cueCount += ticks;
    this.#cues = withRoom(this.#cues, this.#cueCount);
    this.#cues.set(cues.subarray(0, ticks), cueStart);
    this.#states = withRoom(this.#states, (index + 1) * rehearsal.stateWords);
    rehearsal.save(this.#states, index * rehearsal.stateWords);

    const waited = program === WAIT && place?.isTimed && place === parent?.place;
    const distance = place ? this.#distances[place.index] : this.#guessDistance(parent);
    const node = {
      index,
      parent,
      cueStart,
      cueEnd: this.#cueCount,
      ticks: (parent?.ticks ?? 0) + ticks,
      cost: (parent?.cost ?? 0) + (waited ? WAIT_COST : ticks),
      distance,
      place,
      choices: this.#rankPrograms(place, distance, !parent),
      tries: 0,
    };
    this.#nodes.push(node);
    this.#enqueue(index);
    return node;
  }

  /** Near moving solids, the same place at another time is another state. */
  #identify(key: number, place: Place | undefined): number {
    // Keys are hashes, and far enough apart for this.
    return place?.isTimed ? key + 1 + Math.floor(this.#rehearsal.tick / WAIT_TICKS) : key;
  }

  /** Off the map, it is the way back to where it left, or else the straight line. */
  #guessDistance(parent: Node | undefined): number {
    const straight = LOST / 2 + stoppingCost(this.#rehearsal.character, this.#goal);
    return Math.min(straight, parent ? parent.distance + DOUBT : straight);
  }

  /** The choices from the rehearsal's state. A promise is what the search expects one to cost. */
  #rankPrograms(place: Place | undefined, distance: number, isRoot: boolean): number[] {
    const { character, stance } = this.#rehearsal;
    const { programs } = this.#survey;
    // From an unknown start, such as in the air, it pays to see where every program leads.
    const unknown = place ? GREED * (distance + DOUBT) : isRoot ? 0 : GREED * distance;
    const promises = programs.map(() => Infinity);
    if (place) {
      const { edges } = place;
      for (let edge = 0; edge < edges.count; edge++) {
        const to = edges.to(edge);
        if (to === NOWHERE) continue;
        const program = edges.program(edge);
        const touch = edges.touchTicks(edge, character, this.#goal);
        const waits = program === WAIT && place.isTimed && to === place.index;
        const ticks = waits ? WAIT_COST : edges.ticks(edge);
        const onward = touch === NEVER ? ticks + this.#distances[to] : touch;
        promises[program] = Math.min(promises[program], GREED * (onward + edges.delay(edge)));
      }
    }
    if (overlap(this.#goal, character)) promises[WAIT] = 0;
    const choices: number[] = [];
    for (let program = 0; program < programs.length; program++) {
      if ((programs[program].stances & stance) === 0) continue;
      const promise = promises[program] === Infinity ? unknown : promises[program];
      choices.push(promise * PROGRAM_SLOTS + program);
    }
    return choices.sort((first, second) => second - first);
  }

  /** The cues from the start to a node, and then the first `extra` of the last trial. */
  cuesTo(last: Node, extra: number): Int32Array {
    const cues = new Int32Array(last.ticks + extra);
    cues.set(this.trial.cues.subarray(0, extra), last.ticks);
    for (let node = last; node.parent; node = node.parent) {
      cues.set(this.#cues.subarray(node.cueStart, node.cueEnd), node.parent.ticks);
    }
    return cues;
  }
}
