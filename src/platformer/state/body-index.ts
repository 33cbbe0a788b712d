import { lowestBit } from "../bit-lines.ts";
import type { Body } from "./bodies.ts";

const BAND_SHIFT = 4;
/** On each axis. Farther bands wrap round and share, which only adds candidates. */
const BANDS = 256;

/** 1 if a body's box overlaps another, or else 0. It has no branch, as one is often mispredicted. */
export function meets(
  body: Body,
  left: number,
  top: number,
  right: number,
  bottom: number,
): number {
  const { x, y } = body;
  return ((x - right) & (y - bottom) & (left - x - body.width) & (top - y - body.height)) >>> 31;
}

/**
 * Finds bodies near a box. Each 16 px band of each axis has a bit for every body that is in it or
 * within reach beyond it. So a box no larger than the reach needs only the two bands of its
 * top-left corner, and a query allocates nothing and answers in the order of ids.
 */
export class BodyIndex<Kind extends Body> {
  bodies: Kind[] = [];
  /** Set instead of calling `update`, it leaves all the updates to the next query. */
  stale = false;
  readonly #reachX: number;
  readonly #reachY: number;
  /** Words in one band. */
  #stride = 0;
  #bits = new Int32Array(0);
  /** For each body, the bands where its bits start and end in x, then in y. */
  #ends = new Int32Array(0);

  constructor(reachX: number, reachY: number) {
    this.#reachX = reachX;
    this.#reachY = reachY;
  }

  /** Returns the body's slot. */
  add(body: Kind): number {
    const slot = this.bodies.push(body) - 1;
    let first = slot;
    if (slot === this.#stride * 32) {
      this.#stride += 1 + (this.#stride >> 2);
      this.#bits = new Int32Array(this.#stride * (BANDS + 1) * 2);
      this.#ends = new Int32Array(this.#stride * 32 * 4);
      first = 0;
    }
    for (let each = first; each <= slot; each++) {
      // An empty range at its own place, so that the ends have not far to go.
      const { x, y } = this.bodies[each];
      for (let end = 0; end < 4; end++)
        this.#ends[each * 4 + end] = (end < 2 ? x : y) >> BAND_SHIFT;
      this.update(each);
    }
    return slot;
  }

  clear(): void {
    this.bodies = [];
    this.#bits.fill(0);
  }

  /** Call after a body has moved. It is entered with all that it has swept in this tick. */
  update(slot: number): void {
    const { x, y, previousX, previousY, width, height } = this.bodies[slot];
    // Masks, not Math.min and Math.max, whose branches go either way at random.
    const back = (previousX - x) & ((previousX - x) >> 31);
    const up = (previousY - y) & ((previousY - y) >> 31);
    this.#move(slot, 0, x + back - this.#reachX, previousX - back + width);
    this.#move(slot, 1, y + up - this.#reachY, previousY - up + height);
  }

  #move(slot: number, axis: number, from: number, to: number): void {
    const ends = this.#ends;
    const at = slot * 4 + axis * 2;
    const start = from >> BAND_SHIFT;
    const end = Math.min((to >> BAND_SHIFT) + 1, start + BANDS);
    if (!((ends[at] ^ start) | (ends[at + 1] ^ end))) return;
    this.#flip(slot, axis, ends[at], start);
    this.#flip(slot, axis, ends[at + 1], end);
    ends[at] = start;
    ends[at + 1] = end;
  }

  /** Flips a body's bit in the bands that one of its ends has passed. Two full laps cancel. */
  #flip(slot: number, axis: number, from: number, to: number): void {
    const first = Math.min(from, to);
    for (let count = Math.abs(to - from) & (2 * BANDS - 1); count--; ) {
      this.#bits[this.#band(axis, first + count) + (slot >> 5)] ^= 1 << slot;
    }
  }

  /**
   * Writes the active bodies that overlap a box into `found`, from `start`, and returns the end.
   * With `swept`, every body in the box's bands is written.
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
    if (this.stale) {
      for (let slot = 0; slot < bodies.length; slot++) this.update(slot);
      this.stale = false;
    }
    const bits = this.#bits;
    const inX = this.#covering(0, left, right, this.#reachX);
    const inY = this.#covering(1, top, bottom, this.#reachY);
    let end = start;
    for (let word = 0, words = (bodies.length + 31) >> 5; word < words; word++) {
      for (let both = bits[inX + word] & bits[inY + word]; both; both &= both - 1) {
        const body = bodies[word * 32 + lowestBit(both)];
        found[end] = body;
        if (body.active) end += swept ? 1 : meets(body, left, top, right, bottom);
      }
    }
    return end;
  }

  /** Where a band's words start. */
  #band(axis: number, band: number): number {
    return (axis * BANDS + (band & (BANDS - 1))) * this.#stride;
  }

  /** Where the words for a range start: in one band, or merged from several into a spare one. */
  #covering(axis: number, from: number, to: number, reach: number): number {
    const first = this.#band(axis, from >> BAND_SHIFT);
    if (to - from <= reach) return first;
    const stride = this.#stride;
    const bits = this.#bits;
    const spare = (2 * BANDS + axis) * stride;
    const end = Math.min(to, from + (BANDS << BAND_SHIFT) + reach);
    for (let at = from + reach, sofar = first; at < end; at += reach, sofar = spare) {
      const next = this.#band(axis, at >> BAND_SHIFT);
      for (let word = 0; word < stride; word++) {
        bits[spare + word] = bits[sofar + word] | bits[next + word];
      }
    }
    return spare;
  }
}
