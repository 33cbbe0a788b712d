import type { CharacterInput } from "../../../platformer/index.ts";
import { toInput } from "../../../platformer/internal.ts";
import { NO_STATE } from "./key-table.ts";
import { buttonsOf } from "./moves.ts";

// A state's fields. The stage's words follow them.
/** The state that it was reached from, by holding `MOVE` for `HELD` ticks. */
export const PARENT = 0;
export const MOVE = 1;
export const HELD = 2;
/** Ticks since the start. */
export const TIME = 3;
/** The hull. */
export const X = 4;
export const Y = 5;
export const WIDTH = 6;
export const HEIGHT = 7;
/** The highest that the hull's top will come, if it only flies on. */
export const APEX = 8;
/** 1 if it has something to push off from. */
export const FOOTING = 9;
/** The state that stands for where it last had footing: the holder of that coarse key. */
export const PLACE = 10;
/** The grain at which it is next to be expanded. */
export const GRAIN = 11;
/** 1 if it is in a flight that has touched a goal. */
export const FINISHED = 12;
export const FIELDS = 13;

/** States lie in pages, so that growing copies nothing and never needs twice the memory. */
const PAGE_SHIFT = 10;
const PAGE_STATES = 1 << PAGE_SHIFT;

/** Every proof is made of the same few objects, so that a long one takes little memory. */
const inputsByButtons: Readonly<CharacterInput>[] = [];

function inputOf(buttons: number): Readonly<CharacterInput> {
  inputsByButtons[buttons] ??= Object.freeze(toInput(buttons));
  return inputsByButtons[buttons];
}

/** A moment in the search: `held` ticks into a move from a state. */
export interface Trail {
  readonly state: number;
  readonly move: number;
  readonly held: number;
  /** The world's tick. */
  readonly time: number;
}

/** Every state that the search has kept, each with the way that it came. */
export class Tree {
  count = 0;
  readonly #stride: number;
  readonly #pages: Int32Array[] = [];

  constructor(stageWords: number) {
    this.#stride = FIELDS + stageWords;
  }

  get bytes(): number {
    return this.count * this.#stride * Int32Array.BYTES_PER_ELEMENT;
  }

  add(): number {
    if (this.count === this.#pages.length * PAGE_STATES) {
      this.#pages.push(new Int32Array(PAGE_STATES * this.#stride));
    }
    return this.count++;
  }

  pageOf(state: number): Int32Array {
    return this.#pages[state >> PAGE_SHIFT];
  }

  /** Where a state's fields start in its page. */
  startOf(state: number): number {
    return (state & (PAGE_STATES - 1)) * this.#stride;
  }

  get(state: number, field: number): number {
    return this.pageOf(state)[this.startOf(state) + field];
  }

  set(state: number, field: number, value: number): void {
    this.pageOf(state)[this.startOf(state) + field] = value;
  }

  hullOf(state: number): { x: number; y: number; width: number; height: number } {
    const page = this.pageOf(state);
    const at = this.startOf(state);
    return { x: page[at + X], y: page[at + Y], width: page[at + WIDTH], height: page[at + HEIGHT] };
  }

  /** The input for each tick from the start to a state, and then for `held` ticks of `move`. */
  inputsTo(last: number, move = 0, held = 0): Readonly<CharacterInput>[] {
    const inputs = new Array<Readonly<CharacterInput>>(this.get(last, TIME) + held);
    const fill = (from: number, move: number, held: number): void => {
      const start = this.get(from, TIME);
      for (let tick = 0; tick < held; tick++) inputs[start + tick] = inputOf(buttonsOf(move, tick));
    };
    fill(last, move, held);
    for (let state = last; this.get(state, PARENT) !== NO_STATE; state = this.get(state, PARENT)) {
      fill(this.get(state, PARENT), this.get(state, MOVE), this.get(state, HELD));
    }
    return inputs;
  }
}
