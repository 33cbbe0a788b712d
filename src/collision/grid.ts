import { IntList } from "./int-list.ts";
import { Field } from "./layout.ts";
import { SAMPLES, SizeSample } from "./sample.ts";

const { X, Y, CENTER_X, CENTER_Y, HALF_WIDTH, HALF_HEIGHT, RECORD, CATEGORY, WORDS } = Field;

/** Each level's cells are four times as wide as the last's, and the top level is a single cell. */
const LEVELS = 16;
/** A collider goes into the first level on which it covers no more cells than this. */
const MOST_CELLS = 12;
/** A level is the bounds of all that it holds, and its cells to the pixel. */
export const Level = { LEFT: 0, TOP: 1, RIGHT: 2, BOTTOM: 3, SCALE: 4, SIZE: 5 } as const;
const { LEFT, TOP, RIGHT, BOTTOM, SCALE, SIZE } = Level;

const sample = new SizeSample();

/** Neighbours in a row are neighbours in memory, and rows lie far apart in a table of any size. */
export function hashCell(column: number, row: number, level: number): number {
  return (column + Math.imul(row + (level << 12), 0x9e3779b1) + Math.imul(level, 7919)) | 0;
}

/**
 * A hashed grid of several levels, so that neither a stray nor a giant slows it. Nothing is ever
 * unlinked: what it finds are candidates, with repeats and leftovers, which the caller tests
 * against the records. It is built anew once the leftovers have cost as much as that would.
 */
export class Grid {
  /** For each bucket, where its first node is, or 0. */
  heads: Int32Array = new Int32Array(1);
  /** Pairs of a slot and where the next node is. The first pair is unused. */
  readonly nodes: IntList = new IntList();
  readonly levels: Float64Array = new Float64Array(LEVELS * SIZE);
  /** A bit for each level that holds anything. */
  usedLevels = 0;
  /** The union of the members' categories. */
  categories = 0;
  /** By how much members are grown, so that a probe as small as this looks at one cell only. */
  margin = 1e-6;
  /** Work left before a rebuild pays. */
  credit = 0;

  build(records: Float64Array, words: Int32Array, slots: IntList): void {
    const { levels } = this;
    this.usedLevels = this.categories = this.nodes.length = 0;
    if (slots.length > 0) {
      const buckets = 4 << (31 - Math.clz32(slots.length + 32));
      if (buckets > this.heads.length || buckets * 4 < this.heads.length) {
        this.heads = new Int32Array(buckets);
      }
      this.heads.fill(0);
      this.nodes.pushPair(0, 0);
      sample.take(records, slots);
      let scale = 1 / (5.3 * sample.halves[SAMPLES / 4] + 2 * this.margin);
      for (let at = 0; at < levels.length; at += SIZE, scale /= 4) {
        levels[at + LEFT] = levels[at + TOP] = Infinity;
        levels[at + RIGHT] = levels[at + BOTTOM] = -Infinity;
        levels[at + SCALE] = at + SIZE < levels.length ? scale : 0;
      }
      for (let index = 0; index < slots.length; index++) {
        this.link(records, words, slots.items[index], true);
      }
    }
    this.credit = 16 * this.nodes.length;
  }

  /** Puts a collider into the cells that it covers now. */
  link(records: Float64Array, words: Int32Array, slot: number, isNew: boolean): void {
    const { heads, levels, nodes, margin } = this;
    const record = slot * RECORD;
    const x = records[record + X] + records[record + CENTER_X];
    const y = records[record + Y] + records[record + CENTER_Y];
    const left = x - records[record + HALF_WIDTH] - margin;
    const right = x + records[record + HALF_WIDTH] + margin;
    const top = y - records[record + HALF_HEIGHT] - margin;
    const bottom = y + records[record + HALF_HEIGHT] + margin;
    this.categories |= words[slot * WORDS + CATEGORY];

    for (let level = 0, at = 0; level < LEVELS; level++, at += SIZE) {
      const scale = levels[at + SCALE];
      const firstColumn = Math.floor(left * scale);
      const firstRow = Math.floor(top * scale);
      const columns = Math.floor(right * scale) - firstColumn + 1;
      const rows = Math.floor(bottom * scale) - firstRow + 1;
      if (!(columns * rows <= MOST_CELLS)) continue;

      this.usedLevels |= 1 << level;
      if (left < levels[at + LEFT]) levels[at + LEFT] = left;
      if (top < levels[at + TOP]) levels[at + TOP] = top;
      if (right > levels[at + RIGHT]) levels[at + RIGHT] = right;
      if (bottom > levels[at + BOTTOM]) levels[at + BOTTOM] = bottom;
      const items = nodes.reserve(2 * MOST_CELLS);
      for (let row = 0; row < rows; row++) {
        const hash = hashCell(firstColumn | 0, ((firstRow | 0) + row) | 0, level);
        for (let column = 0; column < columns; column++) {
          const bucket = (hash + column) & (heads.length - 1);
          let node = isNew ? 0 : heads[bucket];
          for (; node !== 0 && items[node] !== slot; node = items[node + 1]) this.credit--;
          if (node !== 0) continue;
          items[nodes.length] = slot;
          items[nodes.length + 1] = heads[bucket];
          heads[bucket] = nodes.length;
          nodes.length += 2;
          this.credit -= 64;
        }
      }
      return;
    }
  }

  /** For each of `slots[from..to)`, adds to `found` a pair of it and each member near its bounds. */
  probe(records: Float64Array, slots: Int32Array, from: number, to: number, found: IntList): void {
    const { heads, levels, margin } = this;
    const nodes = this.nodes.items;
    for (let level = 0; this.usedLevels >> level !== 0; level++) {
      if (((this.usedLevels >> level) & 1) === 0) continue;
      const scale = levels[level * SIZE + SCALE];
      for (let index = from; index < to; index++) {
        const slot = slots[index];
        const record = slot * RECORD;
        const x = records[record + X] + records[record + CENTER_X];
        const y = records[record + Y] + records[record + CENTER_Y];
        const reachX = records[record + HALF_WIDTH] - margin;
        const reachY = records[record + HALF_HEIGHT] - margin;
        if (reachX <= 0 && reachY <= 0) {
          const hash = hashCell(Math.floor(x * scale) | 0, Math.floor(y * scale) | 0, level);
          for (let node = heads[hash & (heads.length - 1)]; node !== 0; node = nodes[node + 1]) {
            found.pushPair(slot, nodes[node]);
          }
          continue;
        }
        const firstColumn = Math.floor((reachX > 0 ? x - reachX : x) * scale);
        const firstRow = Math.floor((reachY > 0 ? y - reachY : y) * scale);
        const columns = Math.floor((reachX > 0 ? x + reachX : x) * scale) - firstColumn + 1;
        const rows = Math.floor((reachY > 0 ? y + reachY : y) * scale) - firstRow + 1;
        if (!(columns * rows < this.nodes.length)) {
          for (let node = 2; node < this.nodes.length; node += 2) found.pushPair(slot, nodes[node]);
          continue;
        }
        for (let row = 0; row < rows; row++) {
          const hash = hashCell(firstColumn | 0, ((firstRow | 0) + row) | 0, level);
          for (let column = 0; column < columns; column++) {
            const bucket = (hash + column) & (heads.length - 1);
            for (let node = heads[bucket]; node !== 0; node = nodes[node + 1]) {
              found.pushPair(slot, nodes[node]);
            }
          }
        }
      }
    }
  }
}
