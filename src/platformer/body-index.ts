import { lowestBit } from "./bit-lines.ts";
import type { Body } from "./bodies.ts";

const BAND_SHIFT = 5;
/** On each axis. Farther bands wrap round and share, which only adds candidates. */
const BANDS = 256;

/** Whether a body's box overlaps another. One branch, since four would often be mispredicted. */
export function meets(
  body: Body,
  left: number,
  top: number,
  right: number,
  bottom: number,
): boolean {
  const { x, y } = body;
  return ((x - right) & (y - bottom) & (left - x - body.width) & (top - y - body.height)) < 0;
}

/**
 * Finds bodies near a box. Each 32 px band of each axis has a bit for every body that reaches into
 * it, so a query is a few word operations, allocates nothing, and answers in the order of ids.
 */
export class BodyIndex<Kind extends Body> {
  bodies: Kind[] = [];
  /** Words in one band. */
  #stride = 0;
  #bits = new Int32Array(0);
  /** For each body, its first and last band in x, then in y. */
  #bands = new Int32Array(0);

  /** Returns the body's slot. */
  add(body: Kind): number {
    const slot = this.bodies.push(body) - 1;
    if (slot < this.#stride * 32) {
      this.#enter(slot);
    } else {
      this.#stride += 1 + (this.#stride >> 2);
      this.#bits = new Int32Array(this.#stride * (BANDS + 1) * 2);
      this.#bands = new Int32Array(this.#stride * 32 * 4);
      for (let each = 0; each <= slot; each++) this.#enter(each);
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
    this.#move(slot, 0, x + back, previousX - back + width);
    this.#move(slot, 1, y + up, previousY - up + height);
  }

  #enter(slot: number): void {
    // A last band before the first one is an empty range.
    for (let at = 0; at < 4; at++) this.#bands[slot * 4 + at] = ~at & 1;
    this.update(slot);
  }

  #move(slot: number, axis: number, start: number, end: number): void {
    const bands = this.#bands;
    const at = slot * 4 + axis * 2;
    const first = start >> BAND_SHIFT;
    const last = Math.min(end >> BAND_SHIFT, first + BANDS - 1);
    if (bands[at] === first && bands[at + 1] === last) return;
    this.#toggle(slot, axis, bands[at], bands[at + 1]);
    this.#toggle(slot, axis, first, last);
    bands[at] = first;
    bands[at + 1] = last;
  }

  #toggle(slot: number, axis: number, first: number, last: number): void {
    for (let band = first; band <= last; band++) {
      this.#bits[this.#band(axis, band) + (slot >> 5)] ^= 1 << slot;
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
    const bits = this.#bits;
    const firstX = this.#band(0, left >> BAND_SHIFT);
    const innerX = this.#between(0, left >> BAND_SHIFT, right >> BAND_SHIFT);
    const lastX = this.#band(0, right >> BAND_SHIFT);
    const firstY = this.#band(1, top >> BAND_SHIFT);
    const innerY = this.#between(1, top >> BAND_SHIFT, bottom >> BAND_SHIFT);
    const lastY = this.#band(1, bottom >> BAND_SHIFT);
    let end = start;
    for (let word = 0, stride = this.#stride; word < stride; word++) {
      const inX = bits[firstX + word] | bits[innerX + word] | bits[lastX + word];
      const inY = bits[firstY + word] | bits[innerY + word] | bits[lastY + word];
      for (let both = inX & inY; both; both &= both - 1) {
        const body = this.bodies[word * 32 + lowestBit(both)];
        if ((swept || meets(body, left, top, right, bottom)) && body.active) found[end++] = body;
      }
    }
    return end;
  }

  /** Where a band's words start. */
  #band(axis: number, band: number): number {
    return (axis * BANDS + (band & (BANDS - 1))) * this.#stride;
  }

  /** Words that cover the bands between two others. Most queries have at most one such band. */
  #between(axis: number, first: number, last: number): number {
    if (last - first <= 2) return this.#band(axis, (first + last) >> 1);
    const stride = this.#stride;
    const bits = this.#bits;
    const spare = (2 * BANDS + axis) * stride;
    for (let band = first + 1, kept = 0; band < last && band <= first + BANDS; band++, kept = -1) {
      const from = this.#band(axis, band);
      for (let word = 0; word < stride; word++) {
        bits[spare + word] = (bits[spare + word] & kept) | bits[from + word];
      }
    }
    return spare;
  }
}
