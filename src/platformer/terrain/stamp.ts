import type { Mask } from "../../core/mask.ts";
import { hashWords } from "../../core/snapshot-envelope.ts";
import { bitRange, hasBit, highestBit, holdsAt, maskRow } from "../math/bit-lines.ts";
import { UNIT_X, UNIT_Y } from "../math/directions.ts";
import { clamp } from "../math/units.ts";
import type { CellGrid } from "./cell-grid.ts";
import { CELL_SHIFT, CELL_SIZE, type ChunkStore, IN_CELL } from "./chunk-store.ts";
import { ICE, isOneWay, layerOf, ONE_WAY, PLANES, SOLID } from "./materials.ts";

/** One fill or erase, relative to the terrain's corner. */
export interface Stamp {
  x: number;
  y: number;
  width: number;
  height: number;
  mask: Mask | undefined;
  material: number;
  planes: number;
  erase: boolean;
}

/** In pixels. A larger edit would run out of memory for its pages. */
const LARGEST_STAMP = 0x10_0000_0000;
/** In pixels. Most cells of a larger mask are all clear or all set, and worth testing for that. */
const LARGE_MASK = 256 * 256;

// An entry of the memo is a key, which holds all that decides a cell's new contents, and those.
/** A mask's id, or one of the three values below. */
const KEY_SHAPE = 0;
const KEY_OPERATION = 1;
const KEY_OLD_CELL = 2;
/** A bit for each column, and each row, of the cell that the stamp covers. */
const KEY_COLUMNS = 3;
const KEY_ROWS = 4;
/** How the shape lies against the cell. */
const KEY_PLACE_X = 5;
const KEY_PLACE_Y = 6;
const KEY_WORDS = 7;
const ENTRY_WORDS = KEY_WORDS + 1;

const RECTANGLE = 0;
const ALL_CLEAR = -1;
const ALL_SET = -2;

// The memo grows with the variety of the terrain, between these numbers of entries.
const FEWEST_ENTRIES = 1 << 10;
const MOST_ENTRIES = 1 << 17;

// The rows of the cell in hand: the stamp's, and the result.
const stamped = new Int32Array(CELL_SIZE);
const painted = new Int32Array(CELL_SIZE);

/**
 * Presses stamps into a grid. A map repeats a few tiles at a few offsets, so the result of each
 * pair of a cell and a part of a stamp is remembered, and most cells cost one lookup.
 */
export class Stamper {
  readonly #grid: CellGrid;
  readonly #width: number;
  readonly #height: number;
  readonly #maskIds = new WeakMap<Mask, number>();
  #lastMaskId = 0;
  readonly #key = new Int32Array(KEY_WORDS);
  #memo = new Int32Array(0);
  /** The store whose cells the memo names. */
  #memoStore: ChunkStore | undefined;

  constructor(grid: CellGrid, width: number, height: number) {
    this.#grid = grid;
    this.#width = width;
    this.#height = height;
  }

  press(stamp: Stamp): void {
    const { x, y, width, height, mask } = stamp;
    const grid = this.#grid;
    const key = this.#key;
    const left = Math.max(x, 0);
    const top = Math.max(y, 0);
    const right = Math.min(x + width, this.#width);
    const bottom = Math.min(y + height, this.#height);
    if (left >= right || top >= bottom) return;
    if ((right - left + CELL_SIZE) * (bottom - top + CELL_SIZE) > LARGEST_STAMP) {
      throw new RangeError(`width x height must be under 2^36 pixels; got ${width} x ${height}.`);
    }
    if (!stamp.erase) grid.possibleMaterials |= 1 << stamp.material;
    this.#prepareMemo();

    const shape = mask ? this.#idOf(mask) : RECTANGLE;
    key[KEY_OPERATION] = ((stamp.material << PLANES) | stamp.planes) * 2 + Number(stamp.erase);
    for (let cellY = top & ~IN_CELL; cellY < bottom; cellY += CELL_SIZE) {
      for (let cellX = left & ~IN_CELL; cellX < right; cellX += CELL_SIZE) {
        const column = cellX >> CELL_SHIFT;
        const row = cellY >> CELL_SHIFT;
        key[KEY_OLD_CELL] = grid.cellAt(column, row);
        key[KEY_COLUMNS] = bitRange(left - cellX, right - cellX);
        key[KEY_ROWS] = bitRange(top - cellY, bottom - cellY);
        describeShape(key, stamp, shape, cellX - x, cellY - y);
        grid.setCell(column, row, this.#resultFor(key, stamp, cellX - x, cellY - y));
      }
    }
    grid.finishEdit();
  }

  #idOf(mask: Mask): number {
    if (!this.#maskIds.has(mask)) this.#maskIds.set(mask, ++this.#lastMaskId);
    return this.#maskIds.get(mask) as number;
  }

  #prepareMemo(): void {
    const { store } = this.#grid;
    const wanted = Math.min(store.cells.end + FEWEST_ENTRIES, MOST_ENTRIES) * ENTRY_WORDS;
    if (this.#memoStore === store && this.#memo.length >= wanted / 2) return;
    this.#memoStore = store;
    // A power of two, so that a hash can be masked down to an entry.
    this.#memo = new Int32Array(2 << highestBit(wanted));
  }

  /** The cell of `key` with the stamp pressed in; `x`, `y` is its corner within the stamp. */
  #resultFor(key: Int32Array, stamp: Stamp, x: number, y: number): number {
    const memo = this.#memo;
    const entry = (hashWords(key, 0, KEY_WORDS) * ENTRY_WORDS) & (memo.length - 1);
    if (!holdsAt(memo, entry, key)) {
      const pixels = pixelsInCell(key, stamp, x, y);
      memo.set(key, entry);
      memo[entry + KEY_WORDS] = paintCell(this.#grid.store, key[KEY_OLD_CELL], stamp, pixels);
    }
    return memo[entry + KEY_WORDS];
  }
}

/** Writes into a key the part of the stamp at `x`, `y`, so that like parts get like keys. */
function describeShape(key: Int32Array, stamp: Stamp, shape: number, x: number, y: number): void {
  const { mask, width, height } = stamp;
  const uniform = mask && width * height > LARGE_MASK ? uniformShape(mask, x, y) : undefined;
  key[KEY_SHAPE] = uniform ?? shape;
  if (uniform) {
    key[KEY_PLACE_X] = 0;
    key[KEY_PLACE_Y] = 0;
  } else {
    key[KEY_PLACE_X] = mask ? x : describeEdges(-x, width);
    key[KEY_PLACE_Y] = mask ? y : describeEdges(-y, height);
  }
}

/** `ALL_CLEAR` or `ALL_SET`, if that holds for a cell's part of a mask and the pixels round it. */
function uniformShape(mask: Mask, x: number, y: number): number | undefined {
  const first = maskRow(mask, x, y);
  if (first !== 0 && first !== ~0) return undefined;
  for (let row = y - 1; row <= y + CELL_SIZE; row++) {
    if (maskRow(mask, x - 1, row) !== first || maskRow(mask, x + 1, row) !== first)
      return undefined;
  }
  return first === 0 ? ALL_CLEAR : ALL_SET;
}

/** Where a rectangle starts and ends on one axis, as one number. A cell sees a pixel beyond it. */
function describeEdges(start: number, size: number): number {
  return clamp(start, -1, CELL_SIZE + 1) * 2 * CELL_SIZE + clamp(start + size, -1, CELL_SIZE + 1);
}

/** The rows that a stamp changes in one cell. A one-way keeps only the edge that it faces. */
function pixelsInCell(key: Int32Array, stamp: Stamp, x: number, y: number): Int32Array {
  const keepsEdge = !stamp.erase && isOneWay(stamp.material);
  const blocked = stamp.material - ONE_WAY;
  for (let row = 0; row < CELL_SIZE; row++) {
    let bits = hasBit(key[KEY_ROWS], row) ? stampRow(stamp, x, y + row) & key[KEY_COLUMNS] : 0;
    if (keepsEdge) bits &= ~stampRow(stamp, x - UNIT_X[blocked], y + row - UNIT_Y[blocked]);
    stamped[row] = bits;
  }
  return stamped;
}

function stampRow({ mask, width, height }: Stamp, x: number, y: number): number {
  if (mask) return maskRow(mask, x, y);
  return y >= 0 && y < height ? bitRange(-x, width - x) : 0;
}

/** The cell that results from filling or erasing `pixels` in another. */
function paintCell(store: ChunkStore, cell: number, stamp: Stamp, pixels: Int32Array): number {
  const { material, erase } = stamp;
  const layers = store.layersOf(cell);
  const paint = (layer: number, erases: boolean, bits: Int32Array) => {
    layers[layer] = paintChunk(store, layers[layer], erases, bits);
  };
  // Most planes are alike, and then so is what becomes of them.
  let before = -1;
  let after = 0;
  for (let plane = 0; plane < PLANES; plane++) {
    if (!hasBit(stamp.planes, plane)) continue;
    const ice = layerOf(ICE, plane);
    if (material === ICE) {
      // Ice is solid too, and erasing it spares the plain solid pixels.
      const bits = erase ? store.rowsOf(layers[ice]).map((old, row) => old & pixels[row]) : pixels;
      paint(layerOf(SOLID, plane), erase, bits);
    } else if (material === SOLID && layers[ice]) {
      paint(ice, true, pixels);
    }
    const layer = layerOf(material, plane);
    if (layers[layer] !== before) after = paintChunk(store, layers[layer], erase, pixels);
    before = layers[layer];
    layers[layer] = after;
  }
  return store.internCell(layers);
}

function paintChunk(store: ChunkStore, chunk: number, erase: boolean, bits: Int32Array): number {
  const { words } = store.chunks;
  for (let row = 0; row < CELL_SIZE; row++) {
    painted[row] = erase ? words[chunk + row] & ~bits[row] : words[chunk + row] | bits[row];
  }
  return store.internChunk(painted);
}
