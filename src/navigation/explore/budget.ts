import { positive, whole } from "../../core/checks.ts";
import type { ExploreOptions } from "./options.ts";

export const USUAL_STATES = 1_000_000;
export const USUAL_MEGABYTES = 512;
/** States are numbered by 32-bit integers, with room to spare for their tables. */
const MOST_STATES = 2 ** 26;
const MEGABYTE = 2 ** 20;

/** What a search may hold. It never depends on the clock, so equal input gives an equal report. */
export class Budget {
  /** Whether it has refused since its share was last set, and whether it ever has. */
  isSpent = false;
  hasRefused = false;
  #share = 1;
  readonly #states: number;
  readonly #bytes: number;

  constructor({ maxStates = USUAL_STATES, maxMegabytes = USUAL_MEGABYTES }: ExploreOptions) {
    this.#states = whole("maxStates", maxStates, 1, MOST_STATES);
    this.#bytes = positive("maxMegabytes", maxMegabytes) * MEGABYTE;
  }

  /** Lets the search hold this much of the whole, from 0 to 1. */
  grant(share: number): void {
    this.#share = share;
    this.isSpent = false;
  }

  allows(states: number, bytes: number): boolean {
    this.isSpent ||= states > this.#states * this.#share || bytes > this.#bytes * this.#share;
    this.hasRefused ||= this.isSpent;
    return !this.isSpent;
  }
}
