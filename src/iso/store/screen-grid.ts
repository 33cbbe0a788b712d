import { BOTTOM, LEFT, NONE, RECTANGLE, RIGHT, TOP } from "./layout.ts";
import type { Shapes } from "./shapes.ts";

/** The rectangles of one range of sizes, each chained in the cell of its top-left corner. */
interface Level {
  /** Cells to a screen pixel. */
  readonly density: number;
  /** The first slot of each cell. Rows of cells wrap around it, so the grid has no bounds. */
  readonly heads: Int32Array;
  widest: number;
  tallest: number;
}

/**
 * Finds objects by their screen rectangles: a loose grid with a level for each size. Boxes that
 * meet in the world also meet on screen, so it serves collision as well as drawing.
 */
export class ScreenGrid {
  readonly #shapes: Shapes;
  #levels = new Map<number, Level>();
  /** The side of the finest level's cells. */
  #finest = 1;
  /** Cells in a level, a power of two, and cells from one row to the next. */
  #cells = 0;
  #pitch = 0;
  // By slot: the next in its chain, and the chain's table and cell.
  #next = new Int32Array(0);
  #tables: (Int32Array | undefined)[] = [];
  #places = new Int32Array(0);
  #found = new Int32Array(0);

  constructor(shapes: Shapes) {
    this.#shapes = shapes;
  }

  /** Files a slot again, after it was filled, changed or emptied. */
  update(slot: number): void {
    const { rectangles, flags } = this.#shapes;
    const next = this.#next;
    // Once the scene outgrows the grid, nothing is filed until a search rebuilds it.
    if (next.length < flags.length) return;
    const table = this.#tables[slot];
    if (table) {
      let previous = table[this.#places[slot]];
      if (previous === slot) table[this.#places[slot]] = next[slot];
      else {
        while (next[previous] !== slot) previous = next[previous];
        next[previous] = next[slot];
      }
    }
    this.#tables[slot] = undefined;
    if (!flags[slot]) return;

    const left = rectangles[slot * RECTANGLE + LEFT];
    const top = rectangles[slot * RECTANGLE + TOP];
    const width = rectangles[slot * RECTANGLE + RIGHT] - left;
    const height = rectangles[slot * RECTANGLE + BOTTOM] - top;
    let side = this.#finest;
    while (side < width || side < height) side *= 2;
    let level = this.#levels.get(side);
    if (!level) {
      level = {
        density: 1 / side,
        heads: new Int32Array(this.#cells).fill(NONE),
        widest: 0,
        tallest: 0,
      };
      this.#levels.set(side, level);
    }
    const { density, heads } = level;
    const cell = this.#cellAt(Math.floor(left * density), Math.floor(top * density));
    level.widest = Math.max(level.widest, width);
    level.tallest = Math.max(level.tallest, height);
    this.#tables[slot] = heads;
    this.#places[slot] = cell;
    next[slot] = heads[cell];
    heads[cell] = slot;
  }

  /** The slots whose rectangles overlap the one given. It is good until the next search. */
  search(left: number, top: number, right: number, bottom: number): Int32Array {
    const { rectangles, flags } = this.#shapes;
    if (this.#next.length < flags.length) this.#rebuild(flags.length);
    const next = this.#next;
    const found = this.#found;
    const pitch = this.#pitch;
    const cells = this.#cells;
    let length = 0;
    for (const { density, heads, widest, tallest } of this.#levels.values()) {
      const firstColumn = Math.floor((left - widest) * density);
      const firstRow = Math.floor((top - tallest) * density);
      let columns = Math.floor(right * density) - firstColumn + 1;
      let rows = Math.floor(bottom * density) - firstRow + 1;
      // Rows that run into each other, or around the table, must not visit a cell twice.
      if (columns > pitch || rows * pitch > cells) {
        columns = Math.min((rows - 1) * pitch + columns, cells);
        rows = 1;
      }
      for (let start = this.#cellAt(firstColumn, firstRow); rows-- > 0; start += pitch) {
        for (let cell = start; cell < start + columns; cell++) {
          for (let slot = heads[cell & (cells - 1)]; slot !== NONE; slot = next[slot]) {
            // Whether it is kept is too random to branch on.
            found[length] = slot;
            length +=
              +(rectangles[slot * RECTANGLE + LEFT] < right) &
              +(rectangles[slot * RECTANGLE + TOP] < bottom) &
              +(rectangles[slot * RECTANGLE + RIGHT] > left) &
              +(rectangles[slot * RECTANGLE + BOTTOM] > top);
          }
        }
      }
    }
    return found.subarray(0, length);
  }

  #cellAt(column: number, row: number): number {
    return (Math.imul(row, this.#pitch) + column) & (this.#cells - 1);
  }

  #rebuild(slots: number): void {
    this.#levels = new Map();
    this.#finest = this.#shapes.typicalSize();
    this.#cells = 2 ** Math.ceil(Math.log2(slots));
    this.#pitch = Math.sqrt(this.#cells) | 1;
    this.#tables = [];
    this.#next = new Int32Array(slots);
    this.#places = new Int32Array(slots);
    this.#found = new Int32Array(slots);
    for (let slot = 0; slot < slots; slot++) this.update(slot);
  }
}
