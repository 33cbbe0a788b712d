import { lowestBit, WORD_BITS, WORD_SHIFT } from "../math/bit-lines.ts";
import { negativePart } from "../math/units.ts";
import type { Body } from "./bodies.ts";

/** A band is 16 px wide. */
const BAND_SHIFT = 4;
/** On each axis. Farther bands wrap round and share, which only adds candidates. */
const BANDS = 256;
const X_AXIS = 0;
const Y_AXIS = 1;
/** A body's range of bands is a start and an end on each axis. */
const RANGE_WORDS = 4;

/** 1 if a body's box overlaps another, or else 0. It has no branch, as one is often mispredicted. */
export function meets(
  body: Body,
  left: number,
  top: number,
  right: number,
  bottom: number,
): number {
  const { x, y } = body;
  // They overlap if all four differences are negative, which is when the sign bit survives.
  return ((x - right) & (y - bottom) & (left - x - body.width) & (top - y - body.height)) >>> 31;
}

/**
 * Finds bodies near a box. Each band of each axis has a bit for every body that is in it or
 * within reach beyond it. So a box no larger than the reach needs only the two bands of its
 * top-left corner, and a query allocates nothing and answers in the order of ids.
 */
export class BodyIndex<Kind extends Body> {
  /** By slot. */
  bodies: Kind[] = [];
  /** Set instead of calling `update`, it leaves all the updates to the next query. */
  isStale = false;
  readonly #reachX: number;
  readonly #reachY: number;
  #wordsPerBand = 0;
  /** The bands of x, those of y, and a spare one for each axis in which a query merges several. */
  #bits = new Int32Array(0);
  /** By slot, the bands in which each body's bit is set. */
  #ranges = new Int32Array(0);

  constructor(reachX: number, reachY: number) {
    this.#reachX = reachX;
    this.#reachY = reachY;
  }

  /** Returns the body's slot. */
  add(body: Kind): number {
    const slot = this.bodies.push(body) - 1;
    if (slot < this.#wordsPerBand * WORD_BITS) this.#enter(slot);
    else this.#grow();
    return slot;
  }

  /** Makes the bands a quarter longer, and enters every body again. */
  #grow(): void {
    this.#wordsPerBand += 1 + (this.#wordsPerBand >> 2);
    this.#bits = new Int32Array(this.#wordsPerBand * (BANDS + 1) * 2);
    this.#ranges = new Int32Array(this.#wordsPerBand * WORD_BITS * RANGE_WORDS);
    for (let slot = 0; slot < this.bodies.length; slot++) this.#enter(slot);
  }

  #enter(slot: number): void {
    // It starts with empty ranges at its own place, so that their ends have not far to go.
    const { x, y } = this.bodies[slot];
    const at = slot * RANGE_WORDS;
    this.#ranges.fill(x >> BAND_SHIFT, at, at + 2);
    this.#ranges.fill(y >> BAND_SHIFT, at + 2, at + RANGE_WORDS);
    this.update(slot);
  }

  clear(): void {
    this.bodies = [];
    this.#bits.fill(0);
  }

  /** Call after a body has moved. It is entered with all that it has swept in this tick. */
  update(slot: number): void {
    const { x, y, previousX, previousY, width, height } = this.bodies[slot];
    const trailX = negativePart(previousX - x);
    const trailY = negativePart(previousY - y);
    this.#setRange(slot, X_AXIS, x + trailX - this.#reachX, previousX - trailX + width);
    this.#setRange(slot, Y_AXIS, y + trailY - this.#reachY, previousY - trailY + height);
  }

  #setRange(slot: number, axis: number, from: number, to: number): void {
    const ranges = this.#ranges;
    const at = slot * RANGE_WORDS + axis * 2;
    const start = from >> BAND_SHIFT;
    const end = Math.min((to >> BAND_SHIFT) + 1, start + BANDS);
    // One branch tests both ends.
    if (((ranges[at] ^ start) | (ranges[at + 1] ^ end)) === 0) return;
    this.#flip(slot, axis, ranges[at], start);
    this.#flip(slot, axis, ranges[at + 1], end);
    ranges[at] = start;
    ranges[at + 1] = end;
  }

  /** Flips a body's bit in the bands that one end of its range has passed. Two full laps cancel. */
  #flip(slot: number, axis: number, from: number, to: number): void {
    const first = Math.min(from, to);
    const end = first + (Math.abs(to - from) & (2 * BANDS - 1));
    const bit = 1 << (slot & (WORD_BITS - 1));
    for (let band = first; band < end; band++) {
      this.#bits[this.#startOf(axis, band) + (slot >> WORD_SHIFT)] ^= bit;
    }
  }

  /**
   * Writes the active bodies that overlap a box into `found`, from `start`, and returns the end.
   * With `swept`, it writes all that may have passed through the box in this tick.
   */
  gather(
    left: number,
    top: number,
    right: number,
    bottom: number,
    found: Kind[],
    start: number,
    swept = false,
  ): number {
    const { bodies } = this;
    if (this.isStale) {
      for (let slot = 0; slot < bodies.length; slot++) this.update(slot);
      this.isStale = false;
    }
    const bits = this.#bits;
    const inX = this.#bandCovering(X_AXIS, left, right, this.#reachX);
    const inY = this.#bandCovering(Y_AXIS, top, bottom, this.#reachY);
    const words = (bodies.length + WORD_BITS - 1) >> WORD_SHIFT;
    let end = start;
    for (let word = 0; word < words; word++) {
      for (let inBoth = bits[inX + word] & bits[inY + word]; inBoth; inBoth &= inBoth - 1) {
        const body = bodies[word * WORD_BITS + lowestBit(inBoth)];
        // Each is written, and kept only if the end then moves past it, which spares a branch.
        found[end] = body;
        if (body.active) end += swept ? 1 : meets(body, left, top, right, bottom);
      }
    }
    return end;
  }

  /** Where a band's words start. */
  #startOf(axis: number, band: number): number {
    return (axis * BANDS + (band & (BANDS - 1))) * this.#wordsPerBand;
  }

  /** Where the words for a range start: in one band, or merged from several into the spare one. */
  #bandCovering(axis: number, from: number, to: number, reach: number): number {
    let merged = this.#startOf(axis, from >> BAND_SHIFT);
    if (to - from <= reach) return merged;
    const words = this.#wordsPerBand;
    const bits = this.#bits;
    const spare = (2 * BANDS + axis) * words;
    const end = Math.min(to, from + (BANDS << BAND_SHIFT) + reach);
    for (let at = from + reach; at < end; at += reach) {
      const next = this.#startOf(axis, at >> BAND_SHIFT);
      for (let word = 0; word < words; word++) {
        bits[spare + word] = bits[merged + word] | bits[next + word];
      }
      merged = spare;
    }
    return merged;
  }
}
