// The one instance of the kernel. It needs nothing from one step in the next, so it serves all
// worlds: a memory for each would soon use up the address space.

import { BINARY } from "./binary.ts";

/** What `assembly/index.ts` exports. Lists are given by addresses in bytes, and flags as 0 or 1. */
export interface KernelCalls {
  freeAll(): void;
  allocate(bytes: number): number;
  /** `poses` is 0 if there are none. */
  setColumns(records: number, hullPlaces: number, hulls: number, poses: number): void;
  beginPairs(slotCount: number, expectedPairs: number): void;
  /** Adds the candidates among the movers. Returns 0 if it gave up, having added only some. */
  searchMovers(movers: number, count: number, swarmCategories: number): number;
  addCandidates(start: number, end: number): void;
  /** Returns the address of a report. */
  findMeetings(
    lastPairs: number,
    lastEnd: number,
    worldHearsStays: number,
    othersMayHearStays: number,
  ): number;
}

/** The questions of `assembly/host.ts` about two slots. */
export interface KernelQuestions {
  slotsOverlap(a: number, b: number): boolean;
  eitherHearsStays(a: number, b: number): boolean;
}

const PAGE_BYTES = 65536;
/** Enough for the kernel's own tables and a thousand colliders. */
const FIRST_BYTES = 8 * PAGE_BYTES;
/** Addresses beyond this would reach JavaScript as negative numbers. */
const MOST_BYTES = 0x7fff0000;
/** A new memory is this many times as large as a step has asked for, since it will ask for more. */
const GROWTH = 1.5;

/** What a call of the kernel throws when its memory is too small. */
export class OutOfMemory extends Error {
  readonly wantedBytes: number;

  constructor(wantedBytes: number) {
    super();
    this.wantedBytes = wantedBytes;
  }
}

/**
 * The kernel's calls, and views of its memory. That memory is replaced and never grown: growing
 * would detach a buffer, after which V8 checks every access to every typed array of the game.
 */
export class Instance {
  calls: KernelCalls;
  words: Int32Array = new Int32Array(0);
  doubles: Float64Array = new Float64Array(0);
  readonly #module: WebAssembly.Module;
  readonly #questions: KernelQuestions;
  /** A size that was refused is not asked for again, as an engine collects garbage before it refuses. */
  #refusedBytes = MOST_BYTES;

  /** Throws where WebAssembly or its SIMD is missing or forbidden. */
  constructor(questions: KernelQuestions) {
    const bytes = Uint8Array.from(BINARY.match(/../g) ?? [], (byte) => Number.parseInt(byte, 16));
    this.#module = new WebAssembly.Module(bytes);
    this.#questions = questions;
    this.calls = this.#instantiate(FIRST_BYTES);
  }

  /** Starts afresh with a larger memory, and says whether one was to be had. */
  enlarge({ wantedBytes }: OutOfMemory): boolean {
    const bytes = wantedBytes * GROWTH;
    if (bytes >= this.#refusedBytes) return false;
    try {
      this.calls = this.#instantiate(bytes);
      return true;
    } catch {
      this.#refusedBytes = bytes;
      return false;
    }
  }

  #instantiate(bytes: number): KernelCalls {
    const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });
    const imports = { env: { memory }, host: { ...this.#questions, runOutOfMemory } };
    const { exports } = new WebAssembly.Instance(this.#module, imports);
    this.words = new Int32Array(memory.buffer);
    this.doubles = new Float64Array(memory.buffer);
    return exports as unknown as KernelCalls;
  }
}

function runOutOfMemory(end: number): never {
  throw new OutOfMemory(end >>> 0);
}
