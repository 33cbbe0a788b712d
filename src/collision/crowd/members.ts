// The members of the crowd that is being moved, as working memory for the length of one
// `moveCrowd`. A member is known by its index here. Triggers are left out, as they push nothing.

import { withRoom } from "../../core/arrays.ts";
import { refuse } from "../../core/checks.ts";
import { IntList } from "../search/int-list.ts";
import {
  CATEGORY,
  CENTER_X,
  CENTER_Y,
  COLLIDES_WITH,
  HALF_HEIGHT,
  HALF_WIDTH,
  RADIUS,
  RECORD_STRIDE,
  TRIGGER,
  WORD_STRIDE,
  X,
  Y,
} from "../search/records.ts";
import { Collider, type ColliderStore } from "../store/collider.ts";

// A member's state is all that pushing circles reads.
/** Its position so far. The store keeps the one that it started from until the end. */
export const STATE_X = 0;
export const STATE_Y = 1;
/** The smaller of its half sizes, which for a circle is its radius. */
export const SIZE = 2;
/** One over its weight. */
export const LIGHTNESS = 3;
export const STATE_STRIDE = 4;

// A member's reach is a circle around it. Those whose reaches overlap are neighbours.
export const REACH_X = 0;
export const REACH_Y = 1;
export const REACH = 2;
export const REACH_STRIDE = 3;

// A member's range is how far along each axis it can go and meet only the walls that were looked up.
export const RANGE = 0;
/** How far its shape reaches from the center of its reach. */
export const OUTER_RADIUS = 1;
export const RANGE_STRIDE = 2;

/** Beyond its own move, a member reaches this share of its size farther, for the pushes to come. */
const SPARE_REACH = 0.1;
/** Its range is longer than its move by this share, since few are pushed farther. */
const SPARE_RANGE = 0.4;
/** In pixels. Even points reach something, so that no cell is of size 0. */
const LEAST_SPARE_REACH = 0.01;
/** Weights are kept within this factor of 1, so that two infinite ones have a ratio. */
const GREATEST_WEIGHT = 1e100;

export class Members {
  readonly slots: IntList = new IntList();
  states: Float64Array = new Float64Array(0);
  reaches: Float64Array = new Float64Array(0);
  ranges: Float64Array = new Float64Array(0);
  /** Pairs of dx and dy. */
  moves: Float64Array = new Float64Array(0);
  /** Whether all are circles around their positions, and have a category that all meet. */
  areAlike = true;
  /** The places of the triggers in the game's list. */
  readonly triggers: IntList = new IntList();
  /** By slot, the last call in which it was listed, which spares clearing the marks. */
  #listedIn = new Float64Array(0);
  #call = 0;

  /** Checks each collider's move and weight, and takes them in. */
  gather<Data>(
    store: ColliderStore<Data>,
    colliders: readonly Collider<Data>[],
    moves: ArrayLike<number>,
    weights: ArrayLike<number> | undefined,
  ): void {
    const { length } = colliders;
    this.slots.length = 0;
    this.triggers.length = 0;
    this.states = withRoom(this.states, length * STATE_STRIDE);
    this.reaches = withRoom(this.reaches, length * REACH_STRIDE);
    this.ranges = withRoom(this.ranges, length * RANGE_STRIDE);
    this.moves = withRoom(this.moves, length * 2);
    this.#listedIn = withRoom(this.#listedIn, store.handles.length);
    this.#call++;
    for (let index = 0; index < length; index++) {
      const collider = colliders[index];
      const isOwn = collider?.store === store && collider.active;
      if (!isOwn) refuseCollider(collider, index);
      this.#add(collider, index, moves, weights);
    }
    this.areAlike = areAlike(store, this.slots);
  }

  has(flags: Int32Array, slot: number): boolean {
    return this.#listedIn[slot] === this.#call && (flags[slot] & TRIGGER) === 0;
  }

  applyMoves(): void {
    const { states, moves } = this;
    for (let member = 0; member < this.slots.length; member++) {
      states[member * STATE_STRIDE + STATE_X] += moves[2 * member];
      states[member * STATE_STRIDE + STATE_Y] += moves[2 * member + 1];
    }
  }

  #add<Data>(
    { store, slot, id }: Collider<Data>,
    index: number,
    moves: ArrayLike<number>,
    weights: ArrayLike<number> | undefined,
  ): void {
    if (this.#listedIn[slot] === this.#call) refuse(`colliders[${index}]`, "listed only once", id);
    this.#listedIn[slot] = this.#call;
    const { records, flags } = store;
    const at = slot * RECORD_STRIDE;
    const x = records[at + X];
    const y = records[at + Y];
    const dx = moves[2 * index];
    const dy = moves[2 * index + 1];
    if (typeof dx !== "number" || !Number.isFinite(x + dx)) refuseMove(moves, 2 * index);
    if (typeof dy !== "number" || !Number.isFinite(y + dy)) refuseMove(moves, 2 * index + 1);
    const weight = weights ? weights[index] : 1;
    if (!(typeof weight === "number" && weight > 0)) {
      refuse(`weights[${index}]`, "a number above 0", weights?.[index]);
    }
    if (flags[slot] & TRIGGER) {
      this.triggers.push(index);
      return;
    }

    const { states, reaches, ranges } = this;
    const member = this.slots.length;
    this.slots.push(slot);
    this.moves[2 * member] = dx;
    this.moves[2 * member + 1] = dy;
    const radius = records[at + RADIUS];
    const innerWidth = records[at + HALF_WIDTH] - radius;
    const innerHeight = records[at + HALF_HEIGHT] - radius;
    const size = Math.min(records[at + HALF_WIDTH], records[at + HALF_HEIGHT]);
    const state = member * STATE_STRIDE;
    states[state + STATE_X] = x;
    states[state + STATE_Y] = y;
    states[state + SIZE] = size;
    states[state + LIGHTNESS] =
      1 / Math.min(Math.max(weight, 1 / GREATEST_WEIGHT), GREATEST_WEIGHT);

    const outerRadius = Math.sqrt(innerWidth * innerWidth + innerHeight * innerHeight) + radius;
    ranges[member * RANGE_STRIDE + RANGE] = Math.abs(dx) + Math.abs(dy) + size * SPARE_RANGE;
    ranges[member * RANGE_STRIDE + OUTER_RADIUS] = outerRadius;
    // Without a limit, a fast member would be a neighbour of everyone.
    const travel = Math.min(Math.sqrt(dx * dx + dy * dy), outerRadius);
    const reach = member * REACH_STRIDE;
    reaches[reach + REACH_X] = x + records[at + CENTER_X];
    reaches[reach + REACH_Y] = y + records[at + CENTER_Y];
    reaches[reach + REACH] = outerRadius + travel + size * SPARE_REACH + LEAST_SPARE_REACH;
  }
}

/** Whether a collider is a circle around its position. */
export function isPlainCircle(records: Float64Array, slot: number): boolean {
  const at = slot * RECORD_STRIDE;
  const radius = records[at + RADIUS];
  const isRound = records[at + HALF_WIDTH] === radius && records[at + HALF_HEIGHT] === radius;
  return isRound && records[at + CENTER_X] === 0 && records[at + CENTER_Y] === 0;
}

function areAlike<Data>({ records, words }: ColliderStore<Data>, slots: IntList): boolean {
  let shared = ~0;
  for (let member = 0; member < slots.length; member++) {
    const slot = slots.items[member];
    if (!isPlainCircle(records, slot)) return false;
    shared &= words[slot * WORD_STRIDE + CATEGORY] & words[slot * WORD_STRIDE + COLLIDES_WITH];
  }
  return shared !== 0;
}

function refuseCollider<Data>(given: Collider<Data>, index: number): never {
  if (!(given instanceof Collider)) refuse(`colliders[${index}]`, "a Collider", given);
  refuse(`colliders[${index}]`, "active and of this world", given.id);
}

function refuseMove(moves: ArrayLike<number>, index: number): never {
  refuse(`moves[${index}]`, "a finite number that leads to a finite place", moves[index]);
}
