// The one instance of the kernel. It keeps nothing from one step to the next, so it serves all
// worlds: a memory for each would soon use up the address space.

import { BINARY } from "./binary.ts";

/** What `assembly/index.ts` exports. Lists are given by addresses in bytes, and flags as 0 or 1. */
export interface KernelCalls {
  readonly memory: WebAssembly.Memory;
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
/** Addresses beyond this would reach JavaScript as negative numbers. */
const MOST_BYTES = 0x7fff0000;

/** What a call of the kernel throws when its memory cannot grow. */
export class OutOfMemory extends Error {}

/** The kernel's calls, and views of its memory, which are replaced whenever that grows. */
export class Instance {
  readonly calls: KernelCalls;
  words: Int32Array = new Int32Array(0);
  doubles: Float64Array = new Float64Array(0);

  /** Throws where WebAssembly or its SIMD is missing or forbidden. */
  constructor(questions: KernelQuestions) {
    const bytes = Uint8Array.from(BINARY.match(/../g) ?? [], (byte) => Number.parseInt(byte, 16));
    const host = { ...questions, growMemory: (end: number) => this.#growMemory(end >>> 0) };
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes), { host });
    this.calls = exports as unknown as KernelCalls;
    this.#viewMemory();
  }

  #growMemory(end: number): void {
    if (end > MOST_BYTES) throw new OutOfMemory();
    try {
      this.calls.memory.grow(Math.ceil((end - this.words.byteLength) / PAGE_BYTES));
    } catch {
      throw new OutOfMemory();
    }
    this.#viewMemory();
  }

  #viewMemory(): void {
    const { buffer } = this.calls.memory;
    this.words = new Int32Array(buffer);
    this.doubles = new Float64Array(buffer);
  }
}
