import { NEAR } from "../geometry/tolerances.ts";
import { onesIfPositive } from "./branchless.ts";
import { BOTTOM, LEFT, RIGHT, TOP } from "./edges.ts";
import { IntList, withIntRoom } from "./int-list.ts";
import { CENTER_X, CENTER_Y, HALF_HEIGHT, HALF_WIDTH, RECORD_STRIDE, X, Y } from "./records.ts";
import { LOWER_QUARTILE, MEDIAN, sampleHalfSizes } from "./sample.ts";
import { bitLength } from "./sorting.ts";

// A level is the four edges of the box around all that it holds, and then its cells to the pixel.
export const SCALE = 4;
export const LEVEL_STRIDE = 5;
/** The top level is a single cell, which holds anything. */
const LEVELS = 16;
/** Each level's cells are this many times as wide as those of the one below. */
const LEVEL_RATIO = 4;
/** A collider goes into the lowest level on which it covers no more cells than this. */
const MOST_CELLS = 16;
/** Longer rows and columns are counted as this long, to stay small integers. */
const LONGEST_ROW = 1e9;

/** The lowest level's cells are this many half sizes of a smallish member wide. */
const CELL_WIDTH = 5;
/** With this many probes to a member, cells of one half size pay for the longer build. */
const MANY_PROBES = 8;

// The table has four to eight buckets for each member. Every fourth probe counts as a member too,
// and so do a few spare ones, for those that are linked later.
const BUCKETS_PER_MEMBER_BITS = 2;
const PROBES_PER_MEMBER_BITS = 2;
const SPARE_MEMBERS = 32;

/** Rows lie this far apart in the table. By the golden ratio, that is far in one of any size. */
export const ROW_STEP = 0x61c88647;
/** Keeps the cells at the origins of the levels out of each other's buckets. */
const LEVEL_STEP = 911;

// An entry is a member's slot, and where the next entry of its bucket is.
export const ENTRY_SLOT = 0;
export const ENTRY_NEXT = 1;
export const ENTRY_STRIDE = 2;
/** Where the first entry is, a blank that ends every bucket. */
export const NO_ENTRY = 0;

// Credit counts steps along a bucket. A build earns some for each entry. An entry that is added
// later costs more, as it leaves an old one behind for every search to trip over.
const CREDIT_PER_BUILT_ENTRY = 32;
const COST_OF_LATER_ENTRY = 64;

/** Takes a place in cells. Neighbours in a row are neighbours in the table. */
export function hashCell(x: number, y: number, level: number): number {
  return ((Math.floor(x) | 0) + Math.imul(Math.floor(y) | 0, ROW_STEP) + level * LEVEL_STEP) | 0;
}

/**
 * A hashed grid of several levels, so that neither a stray nor a giant slows it. Nothing is ever
 * unlinked: what it finds are candidates, with repeats and leftovers, which the caller tests
 * against the records. It is built anew once the leftovers have cost as much as that would.
 */
export class Grid {
  /** For each bucket, where its first entry is. */
  buckets: Int32Array = new Int32Array(0);
  /** Turns a hash into a bucket. */
  mask = 0;
  readonly entries: IntList = new IntList();
  readonly levels: Float64Array = new Float64Array(LEVELS * LEVEL_STRIDE);
  /** A bit for each level that holds anything. */
  usedLevels = 0;
  /** By how much members are grown, so that a probe as small as this looks at one cell only. */
  #margin = NEAR;
  /** Work left before a rebuild pays. */
  #credit = 0;
  /** The block of cells that `#cover` found last. */
  readonly #cells = { firstHash: 0, columns: 0, rows: 0 };

  get needsBuild(): boolean {
    return this.#credit <= 0;
  }

  /** Gives up on what it holds. */
  invalidate(): void {
    this.#credit = 0;
  }

  /** Holds just `slots` from now on. Given the `probes` to come, it suits its cells to them. */
  build(records: Float64Array, slots: IntList, probes?: IntList): void {
    const probeCount = probes?.length ?? 0;
    if (probes) this.#margin = sampleHalfSizes(records, probes)[MEDIAN] + NEAR;
    const load = slots.length + (probeCount >> PROBES_PER_MEMBER_BITS) + SPARE_MEMBERS;
    this.mask = (1 << (bitLength(load) + BUCKETS_PER_MEMBER_BITS)) - 1;
    this.buckets = withIntRoom(this.buckets, this.mask + 1).fill(NO_ENTRY);
    this.entries.length = 0;
    this.entries.pushPair(0, NO_ENTRY);
    this.#resetLevels(records, slots, probeCount > MANY_PROBES * slots.length ? 1 : CELL_WIDTH);
    for (let index = 0; index < slots.length; index++)
      this.#link(records, slots.items[index], true);
    this.#credit = CREDIT_PER_BUILT_ENTRY * (this.entries.length / ENTRY_STRIDE);
  }

  /** Puts a collider that is new or has changed into the cells that it covers now. */
  update(records: Float64Array, slot: number): void {
    this.#link(records, slot, false);
  }

  /** For each of `slots[from..to)`, adds to `found` a pair of it and each member near its bounds. */
  probe(records: Float64Array, slots: Int32Array, from: number, to: number, found: IntList): void {
    const start = found.length;
    for (let level = 0; this.usedLevels >> level !== 0; level++) {
      if (((this.usedLevels >> level) & 1) === 0) continue;
      let index = this.#probeWhileSmall(records, slots, from, to, level, found);
      while (index < to) {
        this.#probeLarge(records, slots[index], level, found);
        index = this.#probeWhileSmall(records, slots, index + 1, to, level, found);
      }
    }
    this.#followEntries(found, start);
  }

  #resetLevels(records: Float64Array, slots: IntList, cellWidth: number): void {
    const { levels } = this;
    const halfSize = slots.length > 0 ? sampleHalfSizes(records, slots)[LOWER_QUARTILE] : 1;
    let scale = 1 / (cellWidth * (halfSize + this.#margin));
    for (let level = 0; level < LEVELS; level++) {
      const at = level * LEVEL_STRIDE;
      levels[at + LEFT] = Infinity;
      levels[at + TOP] = Infinity;
      levels[at + RIGHT] = -Infinity;
      levels[at + BOTTOM] = -Infinity;
      levels[at + SCALE] = level < LEVELS - 1 ? scale : 0;
      scale /= LEVEL_RATIO;
    }
    this.usedLevels = 0;
  }

  #link(records: Float64Array, slot: number, isBuilding: boolean): void {
    const { buckets, mask, entries } = this;
    const cells = this.#cells;
    let level = 0;
    for (; ; level++) {
      this.#cover(records, slot, level, true);
      if (cells.columns * cells.rows <= MOST_CELLS || level === LEVELS - 1) break;
    }
    this.#widenLevel(records, slot, level);
    for (let row = 0; row < cells.rows; row++) {
      for (let column = 0; column < cells.columns; column++) {
        const bucket = (cells.firstHash + Math.imul(row, ROW_STEP) + column) & mask;
        if (!isBuilding && this.#holds(bucket, slot)) continue;
        const entry = entries.length;
        entries.pushPair(slot, buckets[bucket]);
        buckets[bucket] = entry;
        this.#credit -= COST_OF_LATER_ENTRY;
      }
    }
  }

  #holds(bucket: number, slot: number): boolean {
    const { items } = this.entries;
    for (let entry = this.buckets[bucket]; entry !== NO_ENTRY; entry = items[entry + ENTRY_NEXT]) {
      if (items[entry + ENTRY_SLOT] === slot) return true;
      this.#credit--;
    }
    return false;
  }

  #widenLevel(records: Float64Array, slot: number, level: number): void {
    const { levels } = this;
    const at = slot * RECORD_STRIDE;
    const box = level * LEVEL_STRIDE;
    for (let axis = 0; axis < 2; axis++) {
      const center = records[at + X + axis] + records[at + CENTER_X + axis];
      const half = records[at + HALF_WIDTH + axis] + this.#margin;
      levels[box + LEFT + axis] = Math.min(levels[box + LEFT + axis], center - half);
      levels[box + RIGHT + axis] = Math.max(levels[box + RIGHT + axis], center + half);
    }
    this.usedLevels |= 1 << level;
  }

  /** Overwrites `#cells` with those under a record's bounds. */
  #cover(records: Float64Array, slot: number, level: number, withMargin: boolean): void {
    const at = slot * RECORD_STRIDE;
    const scale = this.levels[level * LEVEL_STRIDE + SCALE];
    const margin = withMargin ? this.#margin : 0;
    const x = records[at + X] + records[at + CENTER_X];
    const y = records[at + Y] + records[at + CENTER_Y];
    const halfWidth = records[at + HALF_WIDTH] + margin;
    const halfHeight = records[at + HALF_HEIGHT] + margin;
    const left = Math.floor((x - halfWidth) * scale);
    const top = Math.floor((y - halfHeight) * scale);
    const columns = Math.floor((x + halfWidth) * scale) - left + 1;
    const rows = Math.floor((y + halfHeight) * scale) - top + 1;
    // Bounds that overflow give a count of NaN, even in the single cell of the top level.
    const most = scale === 0 ? 1 : LONGEST_ROW;
    const cells = this.#cells;
    cells.firstHash = hashCell(left, top, level);
    cells.columns = columns < most ? columns | 0 : most;
    cells.rows = rows < most ? rows | 0 : most;
  }

  /**
   * For each slot that is no larger than the margin, adds to `found` a pair of it and the first
   * entry of its cell. Stops at the first that is larger, and returns its index, or else `to`.
   */
  #probeWhileSmall(
    records: Float64Array,
    slots: Int32Array,
    from: number,
    to: number,
    level: number,
    found: IntList,
  ): number {
    const { buckets, mask } = this;
    const margin = this.#margin;
    const scale = this.levels[level * LEVEL_STRIDE + SCALE];
    const items = found.reserve(2 * (to - from));
    let { length } = found;
    let index = from;
    for (; index < to; index++) {
      const slot = slots[index];
      const at = slot * RECORD_STRIDE;
      if (records[at + HALF_WIDTH] > margin || records[at + HALF_HEIGHT] > margin) break;
      const x = records[at + X] + records[at + CENTER_X];
      const y = records[at + Y] + records[at + CENTER_Y];
      const entry = buckets[hashCell(x * scale, y * scale, level) & mask];
      items[length] = slot;
      items[length + 1] = entry;
      length += lengthToKeep(entry);
    }
    found.length = length;
    return index;
  }

  /** Adds to `found` a pair of the slot and the first entry of each cell under it. */
  #probeLarge(records: Float64Array, slot: number, level: number, found: IntList): void {
    const { buckets, mask } = this;
    this.#cover(records, slot, level, false);
    const cells = this.#cells;
    // One row as long as the table visits every bucket once.
    const coversTable = cells.columns * cells.rows > mask;
    const columns = coversTable ? mask + 1 : cells.columns;
    const rows = coversTable ? 1 : cells.rows;
    const items = found.reserve(2 * columns * rows);
    let { length } = found;
    for (let row = 0; row < rows; row++) {
      const rowHash = (cells.firstHash + Math.imul(row, ROW_STEP)) | 0;
      for (let column = 0; column < columns; column++) {
        const entry = buckets[(rowHash + column) & mask];
        items[length] = slot;
        items[length + 1] = entry;
        length += lengthToKeep(entry);
      }
    }
    found.length = length;
  }

  /**
   * Turns each pair of a slot and a first entry, from `start` on, into a pair for every member of
   * the bucket. All buckets are followed abreast, by adding each next entry to the end of the list:
   * that has no branch to guess, so the processor can wait for many entries at once.
   */
  #followEntries(found: IntList, start: number): void {
    const entries = this.entries.items;
    let { items, length } = found;
    for (let at = start; at < length; at += 2) {
      if (length === items.length) items = found.reserve(length);
      const entry = items[at + 1];
      const next = entries[entry + ENTRY_NEXT];
      items[at + 1] = entries[entry + ENTRY_SLOT];
      items[length] = items[at];
      items[length + 1] = next;
      length += lengthToKeep(next);
    }
    found.length = length;
  }
}

/** Without a branch: 2, which keeps a pair just written, for an entry, and 0 for `NO_ENTRY`. */
function lengthToKeep(entry: number): number {
  return onesIfPositive(entry) & 2;
}
