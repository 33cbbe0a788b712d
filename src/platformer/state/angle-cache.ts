const ENTRY_X = 0;
const ENTRY_Y = 1;
const ENTRY_CONTEXT = 2;
const ENTRY_ANGLE = 3;
const ENTRY_WORDS = 4;
/** 256 kB in all: room for the slopes of a level of some size, on two planes. */
const PAIRS = 8192;
const PAIR_WORDS = 2 * ENTRY_WORDS;
/** A surface's pixels within one strip of 32 px have neighbouring entries, as a walk reads them. */
const STRIP_SHIFT = 5;
/** Pairs between one strip and the next: a prime, so that all are used. */
const STRIP_SPACING = 331;
/** The same between contexts. It puts the first two planes half of the pairs apart. */
const CONTEXT_SPACING = 1279;
/** The bit of a context that says the surface is a wall. */
const SIDEWAYS = 1 << 2;

/** A context is the terrain's version, above this many bits that describe who asks. */
const VIEWER_BITS = 6;
/** Versions start again here, so that a context stays a small integer. */
const LAST_VERSION = 1 << 20;

/** No context is this. */
export const NO_CONTEXT = 0;
/** What `get` gives for a pixel that it does not know. No angle is this large. */
export const UNKNOWN_ANGLE = 256;

/**
 * The angles lately traced on the terrain. A trace is the dearest part of a tick, and characters
 * follow each other over the same ground.
 */
export class AngleCache {
  readonly #entries = new Int32Array(PAIRS * PAIR_WORDS);
  /** Never 0, so that a blank entry matches nothing. */
  #version = 1;

  /** Forgets all, after a change to the terrain. */
  clear(): void {
    if (++this.#version <= LAST_VERSION) return;
    this.#version = 1;
    this.#entries.fill(0);
  }

  /** All that decides an angle, or whether it may be kept, apart from its pixel. */
  contextFor(plane: number, down: number, withOneWays: boolean, withBlockers: boolean): number {
    const flags = (withOneWays ? 2 : 0) | (withBlockers ? 1 : 0);
    return (this.#version << VIEWER_BITS) | (plane << 4) | (down << 2) | flags;
  }

  get(x: number, y: number, context: number): number {
    const entries = this.#entries;
    const pair = pairAt(x, y, context);
    for (let at = pair; at < pair + PAIR_WORDS; at += ENTRY_WORDS) {
      const isKnown =
        entries[at + ENTRY_X] === x &&
        entries[at + ENTRY_Y] === y &&
        entries[at + ENTRY_CONTEXT] === context;
      if (isKnown) return entries[at + ENTRY_ANGLE];
    }
    return UNKNOWN_ANGLE;
  }

  set(x: number, y: number, context: number, angle: number): void {
    const entries = this.#entries;
    const at = pairAt(x, y, context);
    for (let word = at; word < at + ENTRY_WORDS; word++)
      entries[word + ENTRY_WORDS] = entries[word];
    entries[at + ENTRY_X] = x;
    entries[at + ENTRY_Y] = y;
    entries[at + ENTRY_CONTEXT] = context;
    entries[at + ENTRY_ANGLE] = angle;
  }
}

/** Each pixel may be in either of a pair of entries, of which the newer comes first. */
function pairAt(x: number, y: number, context: number): number {
  const along = context & SIDEWAYS ? y : x;
  const strip = (context & SIDEWAYS ? x : y) >> STRIP_SHIFT;
  const place = along + Math.imul(strip, STRIP_SPACING) + Math.imul(context, CONTEXT_SPACING);
  return (place & (PAIRS - 1)) * PAIR_WORDS;
}
