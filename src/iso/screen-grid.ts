import { IntegerList, withRoom } from "./arrays.ts";
import { rectangleLayout } from "./layout.ts";
import type { Shapes } from "./shapes.ts";

const { LEFT, TOP, RIGHT, BOTTOM, RECTANGLE } = rectangleLayout;
const NONE = -1;

/** The rectangles of one range of sizes, each chained in the cell of its top-left corner. */
interface Level {
  /** Cells to a screen pixel. */
  readonly density: number;
  /** The first slot of each cell. Rows of `pitch` cells wrap around it, so it has no bounds. */
  readonly heads: Int32Array;
  readonly pitch: number;
  count: number;
  widest: number;
  tallest: number;
}

/**
 * Finds objects by their screen rectangles: a loose grid with a level for each size. Boxes that
 * meet in the world also meet on screen, so it serves collision as well as drawing.
 */
export class ScreenGrid {
  /** The slots that the last search found. */
  readonly found: IntegerList = new IntegerList();
  readonly #shapes: Shapes;
  #levels: (Level | undefined)[] = [];
  /** The side of the finest level's cells, which follows the typical object. */
  #finest = 1;
  /** Set when a level outgrows its table. Nothing is filed until a search rebuilds the grid. */
  #stale = true;
  #next = new Int32Array(0);
  #previous = new Int32Array(0);
  #cell = new Int32Array(0);
  #level = new Int32Array(0);

  constructor(shapes: Shapes) {
    this.#shapes = shapes;
  }

  /** Files a slot again, after it was filled, changed or emptied. */
  update(slot: number): void {
    if (this.#stale) return;
    if (slot >= this.#level.length) this.#makeRoom();
    if (this.#level[slot] !== NONE) this.#unlink(slot);
    if (this.#shapes.flags[slot] === 0) return;
    const index = this.#levelFor(slot);
    this.#levels[index] ??= this.#createLevel(index, 0);
    const level = this.#levels[index];
    if (level.count >= level.heads.length) this.#stale = true;
    else this.#link(slot, index, level);
  }

  /** Finds the rectangles that overlap or touch the one given. */
  search(left: number, top: number, right: number, bottom: number): IntegerList {
    if (this.#stale) this.#rebuild();
    this.found.length = 0;
    for (const level of this.#levels) {
      if (level) this.#searchLevel(level, left, top, right, bottom);
    }
    return this.found;
  }

  /** Finds a slot and its neighbours. */
  searchAround(slot: number): IntegerList {
    const { rectangles } = this.#shapes;
    const at = slot * RECTANGLE;
    return this.search(
      rectangles[at + LEFT],
      rectangles[at + TOP],
      rectangles[at + RIGHT],
      rectangles[at + BOTTOM],
    );
  }

  #searchLevel(level: Level, left: number, top: number, right: number, bottom: number): void {
    const { heads, pitch, density } = level;
    const { items } = this.found;
    let { length } = this.found;
    const { rectangles } = this.#shapes;
    const next = this.#next;
    const wrap = heads.length - 1;
    const firstColumn = Math.floor((left - level.widest) * density);
    const firstRow = Math.floor((top - level.tallest) * density);
    let columns = Math.floor(right * density) - firstColumn + 1;
    let rows = Math.floor(bottom * density) - firstRow + 1;
    // Rows that run into each other, or around the table, must not visit a cell twice.
    if (columns > pitch || rows * pitch > heads.length) {
      columns = Math.min((rows - 1) * pitch + columns, heads.length);
      rows = 1;
    }

    let rowStart = (Math.imul(firstRow, pitch) + (firstColumn | 0)) & wrap;
    for (let row = 0; row < rows; row++, rowStart += pitch) {
      for (let column = 0; column < columns; column++) {
        for (let slot = heads[(rowStart + column) & wrap]; slot !== NONE; slot = next[slot]) {
          const at = slot * RECTANGLE;
          // Whether it is kept is too random to branch on.
          items[length] = slot;
          length +=
            +(rectangles[at + LEFT] <= right) &
            +(rectangles[at + RIGHT] >= left) &
            +(rectangles[at + TOP] <= bottom) &
            +(rectangles[at + BOTTOM] >= top);
        }
      }
    }
    this.found.length = length;
  }

  #rebuild(): void {
    const { flags, objects } = this.#shapes;
    this.#makeRoom();
    const levels = this.#level.fill(NONE);

    let present = 0;
    let logarithms = 0;
    for (let slot = 0; slot < objects.length; slot++) {
      if (flags[slot] === 0) continue;
      present++;
      logarithms += Math.log2(Math.max(this.#sizeOf(slot), 1));
    }
    this.#finest = 2 ** Math.ceil(logarithms / Math.max(present, 1) - 0.5);

    const counts: number[] = [];
    for (let slot = 0; slot < objects.length; slot++) {
      if (flags[slot] === 0) continue;
      levels[slot] = this.#levelFor(slot);
      counts[levels[slot]] = (counts[levels[slot]] ?? 0) + 1;
    }
    this.#levels = Array.from(counts, (count, at) =>
      count ? this.#createLevel(at, count) : undefined,
    );
    for (let slot = 0; slot < objects.length; slot++) {
      if (flags[slot] !== 0) this.#link(slot, levels[slot], this.#levels[levels[slot]] as Level);
    }
    this.#stale = false;
  }

  #makeRoom(): void {
    const room = this.#shapes.flags.length;
    this.found.items = withRoom(this.found.items, room);
    this.#next = withRoom(this.#next, room);
    this.#previous = withRoom(this.#previous, room);
    this.#cell = withRoom(this.#cell, room);
    this.#level = withRoom(this.#level, room, NONE);
  }

  #sizeOf(slot: number): number {
    const { rectangles } = this.#shapes;
    const at = slot * RECTANGLE;
    return Math.max(
      rectangles[at + RIGHT] - rectangles[at + LEFT],
      rectangles[at + BOTTOM] - rectangles[at + TOP],
    );
  }

  #levelFor(slot: number): number {
    const size = this.#sizeOf(slot);
    let index = 0;
    for (let side = this.#finest; side < size; side *= 2) index++;
    return index;
  }

  #createLevel(index: number, count: number): Level {
    const cells = 2 ** Math.ceil(Math.log2(Math.max(2 * count, 64)));
    return {
      density: 1 / (this.#finest * 2 ** index),
      heads: new Int32Array(cells).fill(NONE),
      pitch: Math.floor(Math.sqrt(cells)) | 1,
      count: 0,
      widest: 0,
      tallest: 0,
    };
  }

  #link(slot: number, index: number, level: Level): void {
    const { rectangles } = this.#shapes;
    const { heads, density } = level;
    const left = rectangles[slot * RECTANGLE + LEFT];
    const top = rectangles[slot * RECTANGLE + TOP];
    const rowStart = Math.imul(Math.floor(top * density), level.pitch);
    const cell = (rowStart + (Math.floor(left * density) | 0)) & (heads.length - 1);
    level.widest = Math.max(level.widest, rectangles[slot * RECTANGLE + RIGHT] - left);
    level.tallest = Math.max(level.tallest, rectangles[slot * RECTANGLE + BOTTOM] - top);
    level.count++;
    this.#level[slot] = index;
    this.#cell[slot] = cell;
    this.#previous[slot] = NONE;
    this.#next[slot] = heads[cell];
    if (heads[cell] !== NONE) this.#previous[heads[cell]] = slot;
    heads[cell] = slot;
  }

  #unlink(slot: number): void {
    const level = this.#levels[this.#level[slot]] as Level;
    const next = this.#next[slot];
    const previous = this.#previous[slot];
    if (previous === NONE) level.heads[this.#cell[slot]] = next;
    else this.#next[previous] = next;
    if (next !== NONE) this.#previous[next] = previous;
    level.count--;
    this.#level[slot] = NONE;
  }
}
