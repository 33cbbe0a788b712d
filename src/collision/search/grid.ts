import { NEAR } from "../geometry/tolerances.ts";
import type { Columns } from "../store/store.ts";
import { IntList, withRoom } from "./int-list.ts";
import {
  BOTTOM,
  BOX,
  CENTER_X,
  HALF_WIDTH,
  LEFT,
  LEVEL,
  RECORD,
  RIGHT,
  ROW_STEP,
  SCALE,
  TOP,
  X,
} from "./layout.ts";
import { followNodes, hashCell, probeCells } from "./record-loops.ts";
import { halves, sampleSizes } from "./sample.ts";

/** Each level's cells are four times as wide as the last's, and the top level is a single cell. */
const LEVELS = 16;
/** A collider goes into the first level on which it covers no more cells than this. */
const MOST_CELLS = 16;

/** The cells that `cover` found. Counts that are too large for integers are cut down. */
let firstHash = 0;
let columns = 0;
let rows = 0;
const edges = new Float64Array(BOX);

/**
 * A hashed grid of several levels, so that neither a stray nor a giant slows it. Nothing is ever
 * unlinked: what it finds are candidates, with repeats and leftovers, which the caller tests
 * against the records. It is built anew once the leftovers have cost as much as that would.
 */
export class Grid {
  /** For each bucket, where its first node is, or 0. */
  heads: Int32Array = new Int32Array(0);
  mask = 0;
  /** Pairs of a slot and where the next node is. The first pair is a blank. */
  readonly nodes: IntList = new IntList();
  readonly levels: Float64Array = new Float64Array(LEVELS * LEVEL);
  /** A bit for each level that holds anything. */
  used = 0;
  /** By how much members are grown, so that a probe as small as this looks at one cell only. */
  margin: number = NEAR;
  /** Work left before a rebuild pays. */
  credit = 0;

  /** For a `swarm` of probes to come, it takes a margin, and smaller cells if they are many. */
  build(store: Columns, slots: IntList, swarm?: IntList): void {
    const probes = swarm?.length ?? 0;
    if (swarm) {
      sampleSizes(store.records, swarm);
      this.margin = halves[8] + NEAR;
    }
    const { levels, nodes } = this;
    this.used = nodes.length = 0;
    this.mask = -1 >>> (Math.clz32(slots.length + (probes >> 2) + 32) - 2);
    this.heads = withRoom(this.heads, this.mask + 1).fill(0);
    nodes.pushPair(0, 0);
    if (slots.length > 0) sampleSizes(store.records, slots);
    let scale = 1 / ((probes > 8 * slots.length ? 1 : 5) * (halves[4] + this.margin));
    for (let at = 0; at < levels.length; at += LEVEL, scale /= 4) {
      levels[at + LEFT] = levels[at + TOP] = Infinity;
      levels[at + RIGHT] = levels[at + BOTTOM] = -Infinity;
      levels[at + SCALE] = at + LEVEL < levels.length ? scale : 0;
    }
    for (let index = 0; index < slots.length; index++) this.link(store, slots.items[index], true);
    this.credit = 16 * nodes.length;
  }

  /** Puts a collider into the cells that it covers now. */
  link({ records }: Columns, slot: number, isNew: boolean): void {
    const { heads, mask, levels, nodes } = this;
    let level = -1;
    do this.#cover(records, slot, ++level, 1);
    while (columns * rows > MOST_CELLS && level < LEVELS - 1);
    this.used |= 1 << level;
    for (let edge = LEFT, at = level * LEVEL; edge <= TOP; edge++, at++) {
      levels[at] = Math.min(levels[at], edges[edge]);
      levels[at + RIGHT] = Math.max(levels[at + RIGHT], edges[edge + RIGHT]);
    }
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const bucket = (firstHash + Math.imul(row, ROW_STEP) + column) & mask;
        let node = isNew ? 0 : heads[bucket];
        for (; node !== 0 && nodes.items[node] !== slot; node = nodes.items[node + 1])
          this.credit--;
        if (node !== 0) continue;
        nodes.pushPair(slot, heads[bucket]);
        heads[bucket] = nodes.length - 2;
        this.credit -= 64;
      }
    }
  }

  /** For each of `slots[from..to)`, adds to `found` a pair of it and each member near its bounds. */
  probe(records: Float64Array, slots: Int32Array, from: number, to: number, found: IntList): void {
    const { heads, mask } = this;
    const start = found.length;
    for (let level = 0; this.used >> level !== 0; level++) {
      if (((this.used >> level) & 1) === 0) continue;
      for (let index = from; index < to; index++) {
        index = probeCells(records, slots, index, to, found, this, level);
        if (index === to) break;
        const slot = slots[index];
        this.#cover(records, slot, level, 0);
        if (columns * rows > mask) {
          // A row as long as the table visits every bucket once.
          columns = mask + 1;
          rows = 1;
        }
        for (let row = 0; row < rows; row++) {
          for (let column = 0; column < columns; column++) {
            const node = heads[(firstHash + Math.imul(row, ROW_STEP) + column) & mask];
            if (node !== 0) found.pushPair(slot, node);
          }
        }
      }
    }
    followNodes(this.nodes.items, found, start);
  }

  /** Finds the cells under a record's bounds, grown by some `margins`. */
  #cover(records: Float64Array, slot: number, level: number, margins: number): void {
    const at = slot * RECORD;
    const scale = this.levels[level * LEVEL + SCALE];
    for (let axis = 0; axis < 2; axis++) {
      const center = records[at + X + axis] + records[at + CENTER_X + axis];
      const half = records[at + HALF_WIDTH + axis] + margins * this.margin;
      edges[LEFT + axis] = center - half;
      edges[RIGHT + axis] = center + half;
      const cells = Math.floor((center + half) * scale) - Math.floor((center - half) * scale) + 1;
      columns = rows;
      rows = (cells < 1e9 ? cells : scale ? 1e9 : 1) | 0;
    }
    firstHash = hashCell(edges[LEFT] * scale, edges[TOP] * scale, level);
  }
}
