// The hottest loops over records. They import only types: see layout.ts.
import type { Point } from "../../core/geometry.ts";
import type * as tolerances from "../geometry/tolerances.ts";
import type { Columns } from "../store/store.ts";
import type { Grid } from "./grid.ts";
import type { IntList } from "./int-list.ts";
import type * as layout from "./layout.ts";

const X: typeof layout.X = 0;
const Y: typeof layout.Y = 1;
const CENTER_X: typeof layout.CENTER_X = 2;
const CENTER_Y: typeof layout.CENTER_Y = 3;
const HALF_WIDTH: typeof layout.HALF_WIDTH = 4;
const HALF_HEIGHT: typeof layout.HALF_HEIGHT = 5;
const RADIUS: typeof layout.RADIUS = 6;
const RECORD: typeof layout.RECORD = 8;
const CATEGORY: typeof layout.CATEGORY = 14;
const COLLIDES_WITH: typeof layout.COLLIDES_WITH = 15;
const WORDS: typeof layout.WORDS = 16;
const SCALE: typeof layout.SCALE = 4;
const LEVEL: typeof layout.LEVEL = 5;
const ROW_STEP: typeof layout.ROW_STEP = 0x61c88647;
const TOUCH: typeof tolerances.TOUCH = 9e-10;
const NEAR: typeof tolerances.NEAR = 1e-6;

/** Neighbours in a row of a grid are neighbours in memory. */
export function hashCell(x: number, y: number, level: number): number {
  return ((Math.floor(x) | 0) + Math.imul(Math.floor(y) | 0, ROW_STEP) + level * 911) | 0;
}

/**
 * Moves to `found` the candidates whose filters match and whose rounded bounds overlap, the lower
 * slot first. It has no branch, so the processor can wait for many records at once.
 */
export function cull({ records, words }: Columns, candidates: IntList, found: IntList): void {
  const { items, length } = candidates;
  const pairs = found.reserve(length);
  let end = found.length;
  for (let at = 0; at < length; at += 2) {
    const slotA = items[at];
    const slotB = items[at + 1];
    const a = slotA * RECORD;
    const b = slotB * RECORD;
    const x = records[a + X] + records[a + CENTER_X] - (records[b + X] + records[b + CENTER_X]);
    const y = records[a + Y] + records[a + CENTER_Y] - (records[b + Y] + records[b + CENTER_Y]);
    const gapX = Math.abs(x) - (records[a + HALF_WIDTH] + records[b + HALF_WIDTH]) + TOUCH;
    const gapY = Math.abs(y) - (records[a + HALF_HEIGHT] + records[b + HALF_HEIGHT]) + TOUCH;
    const radius = records[a + RADIUS] + records[b + RADIUS] - TOUCH;
    const cornerX = gapX + radius;
    const cornerY = gapY + radius;
    const inCorner = +(cornerX * cornerX + cornerY * cornerY < radius * radius);
    const keep =
      +(gapX < 0) &
      +(gapY < 0) &
      (+(cornerX <= 0) | +(cornerY <= 0) | inCorner) &
      +((words[slotA * WORDS + CATEGORY] & words[slotB * WORDS + COLLIDES_WITH]) !== 0) &
      +((words[slotB * WORDS + CATEGORY] & words[slotA * WORDS + COLLIDES_WITH]) !== 0);
    const swap = (slotB - slotA) & ((slotB - slotA) >> 31);
    pairs[end] = slotA + swap;
    pairs[end + 1] = slotB - swap;
    end += keep << 1;
  }
  found.length = end;
  candidates.length = 0;
}

/**
 * For each of `slots[from..to)` that is no larger than the grid's margin, adds to `found` a pair of
 * it and the first node of its cell. Stops at the first that is larger, and returns its index.
 */
export function probeCells(
  records: Float64Array,
  slots: Int32Array,
  from: number,
  to: number,
  found: IntList,
  grid: Grid,
  level: number,
): number {
  const { heads, mask, margin } = grid;
  const scale = grid.levels[level * LEVEL + SCALE];
  const items = found.reserve(2 * (to - from));
  let { length } = found;
  let index = from;
  for (; index < to; index++) {
    const slot = slots[index];
    const at = slot * RECORD;
    if (records[at + HALF_WIDTH] > margin || records[at + HALF_HEIGHT] > margin) break;
    const x = records[at + X] + records[at + CENTER_X];
    const y = records[at + Y] + records[at + CENTER_Y];
    const node = heads[hashCell(x * scale, y * scale, level) & mask];
    items[length] = slot;
    items[length + 1] = node;
    length += ((0 - node) >> 31) & 2;
  }
  found.length = length;
  return index;
}

/**
 * Turns each pair of a slot and a cell's first node, from `start` on, into a pair for every member
 * of the cell. All cells are followed abreast, by adding each next node to the end of the list:
 * that has no branch to guess, so the processor can wait for many nodes at once.
 */
export function followNodes(nodes: Int32Array, found: IntList, start: number): void {
  let { items, length } = found;
  for (let at = start; at < length; at += 2) {
    if (length === items.length) items = found.reserve(length);
    const node = items[at + 1];
    const next = nodes[node + 1];
    items[at + 1] = nodes[node];
    items[length] = items[at];
    items[length + 1] = next;
    length += ((0 - next) >> 31) & 2;
  }
  found.length = length;
}

/** Sorts movers into those that are only of `categories` and meet none of them, and the others. */
export function splitSwarm(
  { words }: Columns,
  { items, length }: IntList,
  categories: number,
  swarm: IntList,
  others: IntList,
): void {
  swarm.length = others.length = 0;
  const into = swarm.reserve(length);
  for (let index = 0; index < length; index++) {
    const slot = items[index];
    const isOther =
      (words[slot * WORDS + CATEGORY] & ~categories) |
      (words[slot * WORDS + COLLIDES_WITH] & categories);
    if (isOther) others.push(slot);
    else into[index - others.length] = slot;
  }
  swarm.length = length - others.length;
}

/** The first node of a cell, from `start` on, whose rounded bounds a ray comes near, or else 0. */
export function findNearRay(
  records: Float64Array,
  nodes: Int32Array,
  start: number,
  origin: Point,
  { dx, dy, length }: { dx: number; dy: number; length: number },
): number {
  let node = start;
  for (; node !== 0; node = nodes[node + 1]) {
    const at = nodes[node] * RECORD;
    const x = records[at + X] + records[at + CENTER_X] - origin.x;
    const y = records[at + Y] + records[at + CENTER_Y] - origin.y;
    const radius = records[at + RADIUS] + NEAR;
    const width = records[at + HALF_WIDTH] - records[at + RADIUS];
    const height = records[at + HALF_HEIGHT] - records[at + RADIUS];
    const ahead = x * dx + y * dy;
    const depth = width * Math.abs(dx) + height * Math.abs(dy) + radius;
    const isNear =
      +(Math.abs(x * dy - y * dx) <= width * Math.abs(dy) + height * Math.abs(dx) + radius) &
      +(ahead + depth >= 0) &
      +(ahead - depth <= length);
    if (isNear) break;
  }
  return node;
}
