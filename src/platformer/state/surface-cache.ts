const ENTRY_X = 0;
const ENTRY_Y = 1;
const ENTRY_CONTEXT = 2;
const ENTRY_VALUE = 3;
const ENTRY_WORDS = 4;
const MOST_PAIRS = 1 << 16;
const PAIR_WORDS = 2 * ENTRY_WORDS;
/** A surface's pixels within one strip of 32 px have neighbouring entries, as a walk reads them. */
const STRIP_SHIFT = 5;
/** Pairs between one strip and the next: a prime, so that all are used. */
const STRIP_SPACING = 331;
/** The same between contexts. It puts the first two planes about 4,096 pairs apart. */
const CONTEXT_SPACING = 1279;
/** The same between variants. It puts the first two clear of those planes. */
const VARIANT_SPACING = 8263;
/** The bit of a context that says the surface is a wall. */
const SIDEWAYS = 1 << 2;

// From its lowest bit, a context is who asks, a variant of the question, and the terrain's version.
const VIEWER_BITS = 6;
const VARIANT_BITS = 13;
/** Versions start again here, so that a context stays a small integer. */
const LAST_VERSION = 2047;

/** No context is this. */
export const NO_CONTEXT = 0;
/** What `get` gives for a pixel that it does not know. No value is this low. */
export const UNKNOWN = -256;

/**
 * What was lately worked out about pixels of the terrain, such as their angles. That is the dearest
 * part of a tick, and characters follow each other over the same ground.
 */
export class SurfaceCache {
  readonly #entries: Int32Array;
  /** Never 0, so that a blank entry matches nothing. */
  #version = 1;

  /** `pairs` is a power of two, up to `MOST_PAIRS`. Each takes 32 bytes. */
  constructor(pairs: number) {
    this.#entries = new Int32Array(pairs * PAIR_WORDS);
  }

  /** Forgets all, after a change to the terrain. */
  clear(): void {
    if (++this.#version <= LAST_VERSION) return;
    this.#version = 1;
    this.#entries.fill(0);
  }

  /** All that decides a value, or whether it may be kept, apart from its pixel. */
  contextFor(
    plane: number,
    down: number,
    withOneWays: boolean,
    withBlockers: boolean,
    variant = 0,
  ): number {
    const flags = (withOneWays ? 2 : 0) | (withBlockers ? 1 : 0);
    const question = (this.#version << VARIANT_BITS) | variant;
    return (question << VIEWER_BITS) | (plane << 4) | (down << 2) | flags;
  }

  get(x: number, y: number, context: number): number {
    const entries = this.#entries;
    const pair = pairAt(x, y, context) & (entries.length - 1);
    for (let at = pair; at < pair + PAIR_WORDS; at += ENTRY_WORDS) {
      const isKnown =
        entries[at + ENTRY_X] === x &&
        entries[at + ENTRY_Y] === y &&
        entries[at + ENTRY_CONTEXT] === context;
      if (isKnown) return entries[at + ENTRY_VALUE];
    }
    return UNKNOWN;
  }

  set(x: number, y: number, context: number, value: number): void {
    const entries = this.#entries;
    const at = pairAt(x, y, context) & (entries.length - 1);
    for (let word = at; word < at + ENTRY_WORDS; word++)
      entries[word + ENTRY_WORDS] = entries[word];
    entries[at + ENTRY_X] = x;
    entries[at + ENTRY_Y] = y;
    entries[at + ENTRY_CONTEXT] = context;
    entries[at + ENTRY_VALUE] = value;
  }
}

/** Each pixel may be in either of a pair of entries, of which the newer comes first. */
function pairAt(x: number, y: number, context: number): number {
  const along = context & SIDEWAYS ? y : x;
  const strip = (context & SIDEWAYS ? x : y) >> STRIP_SHIFT;
  const variant = (context >> VIEWER_BITS) & ((1 << VARIANT_BITS) - 1);
  const start = Math.imul(context, CONTEXT_SPACING) + Math.imul(variant, VARIANT_SPACING);
  const place = (start + along + Math.imul(strip, STRIP_SPACING)) & (MOST_PAIRS - 1);
  return place * PAIR_WORDS;
}
