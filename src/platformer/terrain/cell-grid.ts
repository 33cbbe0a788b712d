import { withRoom } from "../../core/arrays.ts";
import { COLUMN, highestBit, lowestBit, WORD_BITS } from "../math/bit-lines.ts";
import { positivePart } from "../math/units.ts";
import {
  CELL_MATERIALS,
  CELL_SHIFT,
  CELL_SIZE,
  CHUNK_COLUMNS,
  ChunkStore,
  FILLED_COLUMNS,
  FILLED_ROWS,
  IN_CELL,
} from "./chunk-store.ts";
import { layerOf, SOLID } from "./materials.ts";

/** A terrain has at most 2^20 cells a side. */
const GRID_BITS = 20;
/** A cell's key is its row times this, plus its column. */
export const KEYS_PER_ROW: number = 1 << GRID_BITS;

// Cells are listed in pages of 32 x 32, which exist only where something was filled.
const PAGE_SHIFT = 5;
const IN_PAGE = (1 << PAGE_SHIFT) - 1;
const PAGE_WORDS = 1 << (2 * PAGE_SHIFT);

// Recent lookups are kept by position, so that no two cells within 4,096 x 1,024 px share a slot.
const RECENT_COLUMN_BITS = 7;
const RECENT_ROW_BITS = 5;
const SLOT_TAG = 0;
const SLOT_CELL = 1;
const SLOT_WORDS = 2;
const RECENT_WORDS = SLOT_WORDS << (RECENT_COLUMN_BITS + RECENT_ROW_BITS);
const NO_TAG = -1;

/** Fewer words of unused cells than this are not worth a collection. */
const LEAST_GARBAGE = 1 << 16;

function pageKey(column: number, row: number): number {
  return ((row >> PAGE_SHIFT) << (GRID_BITS - PAGE_SHIFT)) | (column >> PAGE_SHIFT);
}

function placeInPage(column: number, row: number): number {
  return ((row & IN_PAGE) << PAGE_SHIFT) + (column & IN_PAGE);
}

function recentSlot(column: number, row: number): number {
  const place = (row << RECENT_COLUMN_BITS) | (column & ((1 << RECENT_COLUMN_BITS) - 1));
  return Math.imul(place, SLOT_WORDS) & (RECENT_WORDS - 1);
}

/** The bits of a cell's position that its slot does not tell. */
function recentTag(column: number, row: number): number {
  return (
    ((row >> RECENT_ROW_BITS) << (GRID_BITS - RECENT_COLUMN_BITS)) | (column >> RECENT_COLUMN_BITS)
  );
}

/** A world's interest in a terrain. */
export interface Watcher {
  /** What each cell held before its first change, by key. */
  readonly baseline: Map<number, number>;
  /** Hears that the pixels or the edges changed. */
  changed(): void;
}

/** The sparse directory of a terrain's cells. Positions are relative to the terrain's corner. */
export class CellGrid {
  store: ChunkStore = new ChunkStore();
  /** Page after page; the first stays empty and stands for every absent one. */
  pages: Int32Array = new Int32Array(PAGE_WORDS * 2);
  /** Depends on the pixels alone, not on the order of the edits that made them. */
  hash = 0;
  /**
   * A bit for each material that was ever present, so that queries can skip the rest. Snapshots do
   * not hold it, so it may decide how fast a result is found but never what the result is.
   */
  possibleMaterials: number = 1 << SOLID;
  /** Weak, so that a terrain does not keep its worlds alive. */
  #watchers: WeakRef<Watcher>[] = [];
  readonly #pageByKey = new Map<number, number>();
  /** Recent lookups, so that few reach the map. Its zeros claim that the first cells are empty. */
  readonly #recent = new Int32Array(RECENT_WORDS);
  #collectAt = 0;

  watch(watcher: Watcher): void {
    this.#watchers = [...this.#watchers.filter((old) => old.deref()), new WeakRef(watcher)];
  }

  cellAt(column: number, row: number): number {
    if ((column | row) >> GRID_BITS !== 0) return 0;
    const slot = recentSlot(column, row);
    const recent = this.#recent;
    if (recent[slot + SLOT_TAG] !== recentTag(column, row)) this.#lookUp(column, row);
    return recent[slot + SLOT_CELL];
  }

  #lookUp(column: number, row: number): void {
    const slot = recentSlot(column, row);
    const page = this.#pageByKey.get(pageKey(column, row)) ?? 0;
    this.#recent[slot + SLOT_TAG] = recentTag(column, row);
    this.#recent[slot + SLOT_CELL] = this.pages[page + placeInPage(column, row)];
  }

  setCell(column: number, row: number, cell: number): void {
    const old = this.cellAt(column, row);
    if (cell === old) return;
    const key = row * KEYS_PER_ROW + column;
    for (const watcher of this.#watchers) {
      const baseline = watcher.deref()?.baseline;
      if (baseline && !baseline.has(key)) baseline.set(key, old);
    }
    const page = this.#openPage(pageKey(column, row));
    this.pages[page + placeInPage(column, row)] = cell;
    this.#recent[recentSlot(column, row) + SLOT_CELL] = cell;
    this.hash ^= this.#hashAt(column, row, old) ^ this.#hashAt(column, row, cell);
  }

  #openPage(key: number): number {
    const known = this.#pageByKey.get(key);
    if (known) return known;
    const page = (this.#pageByKey.size + 1) * PAGE_WORDS;
    this.pages = withRoom(this.pages, page + PAGE_WORDS);
    this.#pageByKey.set(key, page);
    return page;
  }

  /** A cell's part in `hash`. The multipliers are arbitrary, but stored snapshots depend on them. */
  #hashAt(column: number, row: number, cell: number): number {
    if (cell === 0) return 0;
    const place = Math.imul(column, 0x9e3779b1) + Math.imul(row, 0x85ebca6b);
    const mixed = Math.imul(this.store.cells.hashOf(cell) ^ place, 0xc2b2ae35);
    return Math.imul(mixed ^ (mixed >>> 15), 0x27d4eb2f);
  }

  /** Ends an edit: drops unused chunks once they are worth a pass, and tells the watchers. */
  finishEdit(): void {
    if (this.store.cells.end > this.#collectAt + this.pages.length + LEAST_GARBAGE) this.#collect();
    for (const watcher of this.#watchers) watcher.deref()?.changed();
  }

  /** Copies all that the pages and the baselines use into a new store. */
  #collect(): void {
    const old = this.store;
    const store = new ChunkStore();
    const copies = new Int32Array(old.cells.end);
    const copyChunk = (chunk: number) => store.internChunk(old.rowsOf(chunk));
    const copyCell = (cell: number) => {
      if (cell && !copies[cell]) {
        const layers = old.layersOf(cell);
        let original = 0;
        let copy = 0;
        for (let layer = 0; layer < layers.length; layer++) {
          // Most planes are alike.
          if (layers[layer] !== original) copy = layers[layer] && copyChunk(layers[layer]);
          original = layers[layer];
          layers[layer] = copy;
        }
        copies[cell] = store.internCell(layers);
      }
      return copies[cell];
    };
    this.pages = this.pages.map(copyCell);
    for (const watcher of this.#watchers) {
      watcher.deref()?.baseline.forEach((cell, key, baseline) => {
        baseline.set(key, copyCell(cell));
      });
    }
    this.#recent.fill(NO_TAG);
    this.store = store;
    this.#collectAt = store.cells.end * 2;
  }

  /** Up to 32 pixels of a layer, along a `ROW` or `COLUMN` from a point. */
  line(layer: number, axis: number, x: number, y: number, length: number): number {
    const cells = this.store.cells.words;
    const chunks = this.store.chunks.words;
    const column = x >> CELL_SHIFT;
    const row = y >> CELL_SHIFT;
    const start = (axis === COLUMN ? y : x) & IN_CELL;
    const word = axis === COLUMN ? CHUNK_COLUMNS + (x & IN_CELL) : y & IN_CELL;
    const first = chunks[cells[this.cellAt(column, row) + layer] + word];
    // 1 if the line runs on into the cell to the right or below. If not, its own cell is read again
    // and masked off, which costs less than a branch that goes either way at random.
    const runsOn = (CELL_SIZE - start - length) >>> 31;
    const next = this.cellAt(column + (runsOn & ~axis), row + (runsOn & axis));
    const bits =
      (first >>> start) | ((chunks[cells[next + layer] + word] << 1) << (IN_CELL - start));
    return bits & (-1 >>> (WORD_BITS - length));
  }

  /** Whether a box, which is not empty, has a pixel of any of the materials whose bits are given. */
  holdsAny(
    materials: number,
    plane: number,
    x: number,
    y: number,
    width: number,
    height: number,
  ): boolean {
    const cells = this.store.cells.words;
    const right = x + width - 1;
    const bottom = y + height - 1;
    for (let row = y >> CELL_SHIFT; row <= bottom >> CELL_SHIFT; row++) {
      for (let column = x >> CELL_SHIFT; column <= right >> CELL_SHIFT; column++) {
        const cell = this.cellAt(column, row);
        for (let rest = cells[cell + CELL_MATERIALS] & materials; rest !== 0; rest &= rest - 1) {
          const chunk = cells[cell + layerOf(lowestBit(rest), plane)];
          const rows = partInCell(y, bottom, row);
          const columns = partInCell(x, right, column);
          if (hasPixel(this.store.chunks.words, chunk, rows, columns)) return true;
        }
      }
    }
    return false;
  }
}

/** The bits of those coordinates from `first` to `last` that lie in the cell with an index. */
function partInCell(first: number, last: number, index: number): number {
  const start = index << CELL_SHIFT;
  return (-1 << positivePart(first - start)) & (-1 >>> positivePart(start + IN_CELL - last));
}

/** Whether a chunk has a pixel where some rows and columns cross. */
function hasPixel(chunks: Int32Array, chunk: number, rows: number, columns: number): boolean {
  if ((chunks[chunk + FILLED_COLUMNS] & columns) === 0) return false;
  // Ground is met soonest from below.
  for (let rest = chunks[chunk + FILLED_ROWS] & rows; rest !== 0; ) {
    const row = highestBit(rest);
    if ((chunks[chunk + row] & columns) !== 0) return true;
    rest ^= 1 << row;
  }
  return false;
}
