import { BOTTOM, LEFT, NONE, PRESENT, RECTANGLE, RIGHT, TOP } from "./layout.ts";
import type { Shapes } from "./shapes.ts";

/** The rectangles that fit one size of cell, each chained in the cell of its top-left corner. */
interface Tier {
  readonly cellsPerPixel: number;
  /** By cell, the first slot of its chain. */
  readonly firstSlots: Int32Array;
  /** The largest that it has held, and so how far left and up a search must look for corners. */
  widest: number;
  tallest: number;
}

/**
 * Finds objects by their screen rectangles: a loose grid, with a tier for each power of two in
 * size. A tier's rows lie end to end in one table and wrap around it, so the grid has no bounds.
 * Boxes that meet in the world also meet on screen, so it serves collision as well as drawing.
 */
export class ScreenGrid {
  readonly #shapes: Shapes;
  /** By the side of their cells. */
  #tiers = new Map<number, Tier>();
  #smallestSide = 1;
  /** The cells in a tier's table: a power of two, so that wrapping around it is one mask. */
  #cellCount = 0;
  /** The cells from one row to the next: an odd number, so that a column uses every cell. */
  #rowLength = 0;
  // By slot: where it is filed, and the next slot of its chain.
  #tierOf: (Tier | undefined)[] = [];
  #cellOf = new Int32Array(0);
  #nextSlots = new Int32Array(0);
  #found = new Int32Array(0);

  constructor(shapes: Shapes) {
    this.#shapes = shapes;
  }

  /** Files a slot again, after it was filled, changed or emptied. */
  update(slot: number): void {
    // The next search rebuilds an outgrown grid, so adding many objects files each only once.
    if (this.#isOutgrown()) return;
    this.#unfile(slot);
    if (this.#shapes.flags[slot] & PRESENT) this.#file(slot);
  }

  /** The slots whose rectangles overlap the one given. The next search overwrites the result. */
  search(left: number, top: number, right: number, bottom: number): Int32Array {
    if (this.#isOutgrown()) this.#rebuild();
    const { rectangles } = this.#shapes;
    const nextSlots = this.#nextSlots;
    const found = this.#found;
    const rowLength = this.#rowLength;
    const cellCount = this.#cellCount;
    let count = 0;
    for (const { cellsPerPixel, firstSlots, widest, tallest } of this.#tiers.values()) {
      const firstColumn = Math.floor((left - widest) * cellsPerPixel);
      const firstRow = Math.floor((top - tallest) * cellsPerPixel);
      let columns = Math.floor(right * cellsPerPixel) - firstColumn + 1;
      let rows = Math.floor(bottom * cellsPerPixel) - firstRow + 1;
      // Rows that run into each other, or right around the table, are searched as one long row, so
      // that no cell is visited twice.
      if (columns > rowLength || rows * rowLength > cellCount) {
        columns = Math.min((rows - 1) * rowLength + columns, cellCount);
        rows = 1;
      }
      const firstCell = this.#cellAt(firstColumn, firstRow);
      for (let row = 0; row < rows; row++) {
        for (let column = 0; column < columns; column++) {
          const cell = (firstCell + row * rowLength + column) & (cellCount - 1);
          for (let slot = firstSlots[cell]; slot !== NONE; slot = nextSlots[slot]) {
            // A branch here would often be mispredicted, so each slot is written down, and counted
            // only if it overlaps.
            found[count] = slot;
            count +=
              Number(rectangles[slot * RECTANGLE + LEFT] < right) &
              Number(rectangles[slot * RECTANGLE + TOP] < bottom) &
              Number(rectangles[slot * RECTANGLE + RIGHT] > left) &
              Number(rectangles[slot * RECTANGLE + BOTTOM] > top);
          }
        }
      }
    }
    return found.subarray(0, count);
  }

  #file(slot: number): void {
    const { rectangles } = this.#shapes;
    const left = rectangles[slot * RECTANGLE + LEFT];
    const top = rectangles[slot * RECTANGLE + TOP];
    const width = rectangles[slot * RECTANGLE + RIGHT] - left;
    const height = rectangles[slot * RECTANGLE + BOTTOM] - top;
    const tier = this.#tierFor(Math.max(width, height));
    tier.widest = Math.max(tier.widest, width);
    tier.tallest = Math.max(tier.tallest, height);

    const { cellsPerPixel, firstSlots } = tier;
    const cell = this.#cellAt(Math.floor(left * cellsPerPixel), Math.floor(top * cellsPerPixel));
    this.#tierOf[slot] = tier;
    this.#cellOf[slot] = cell;
    this.#nextSlots[slot] = firstSlots[cell];
    firstSlots[cell] = slot;
  }

  #unfile(slot: number): void {
    const tier = this.#tierOf[slot];
    if (!tier) return;
    this.#tierOf[slot] = undefined;
    const nextSlots = this.#nextSlots;
    const cell = this.#cellOf[slot];
    if (tier.firstSlots[cell] === slot) {
      tier.firstSlots[cell] = nextSlots[slot];
      return;
    }
    let previous = tier.firstSlots[cell];
    while (nextSlots[previous] !== slot) previous = nextSlots[previous];
    nextSlots[previous] = nextSlots[slot];
  }

  /** The tier with the smallest cells that hold a rectangle of some size. */
  #tierFor(size: number): Tier {
    let side = this.#smallestSide;
    while (side < size) side *= 2;
    let tier = this.#tiers.get(side);
    if (!tier) {
      const firstSlots = new Int32Array(this.#cellCount).fill(NONE);
      tier = { cellsPerPixel: 1 / side, firstSlots, widest: 0, tallest: 0 };
      this.#tiers.set(side, tier);
    }
    return tier;
  }

  #cellAt(column: number, row: number): number {
    return (Math.imul(row, this.#rowLength) + column) & (this.#cellCount - 1);
  }

  #isOutgrown(): boolean {
    return this.#nextSlots.length < this.#shapes.capacity;
  }

  #rebuild(): void {
    const { capacity } = this.#shapes;
    this.#tiers = new Map();
    this.#smallestSide = this.#shapes.typicalWidth();
    this.#cellCount = 2 ** Math.ceil(Math.log2(capacity));
    this.#rowLength = Math.floor(Math.sqrt(this.#cellCount)) | 1;
    this.#tierOf = new Array(capacity).fill(undefined);
    this.#cellOf = new Int32Array(capacity);
    this.#nextSlots = new Int32Array(capacity);
    this.#found = new Int32Array(capacity);
    for (let slot = 0; slot < capacity; slot++) this.update(slot);
  }
}
