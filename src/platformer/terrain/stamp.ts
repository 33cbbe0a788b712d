import type { Mask } from "../../core/mask.ts";
import { hashWords } from "../../core/snapshot-envelope.ts";
import { maskRow, sameWords, span } from "../bit-lines.ts";
import { clamp, STEP_X, STEP_Y } from "../units.ts";
import type { CellGrid } from "./cell-grid.ts";
import { type ChunkStore, PLANES } from "./chunk-store.ts";
import { ICE, ONE_WAY, SOLID } from "./materials.ts";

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

const LARGE_MASK = 256 * 256;
const KEY_WORDS = 7;
const ENTRY_WORDS = 8;

/**
 * Presses stamps into a grid. A map repeats a few tiles at a few offsets, so the result of each
 * (cell, part of a stamp) is remembered, and most cells cost one lookup.
 */
export class Stamper {
  readonly #grid: CellGrid;
  readonly #width: number;
  readonly #height: number;
  readonly #maskIds = new WeakMap<Mask, number>();
  #masks = 0;
  readonly #key = new Int32Array(KEY_WORDS);
  readonly #rows = new Int32Array(32);
  /** Entries of a key and then the resulting cell. They hold only for `#memoStore`. */
  #memo = new Int32Array(0);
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
    if ((right - left + 32) * (bottom - top + 32) > 2 ** 36) {
      throw new RangeError(`width x height must be under 2^36 pixels; got ${width} x ${height}.`);
    }
    if (!stamp.erase) grid.materials |= 1 << stamp.material;
    if (mask && !this.#maskIds.has(mask)) this.#maskIds.set(mask, ++this.#masks);
    const wanted = Math.min(grid.store.cells.end + 1024, 2 ** 17) * ENTRY_WORDS;
    if (this.#memoStore !== grid.store || this.#memo.length < wanted / 2) {
      this.#memoStore = grid.store;
      this.#memo = new Int32Array(2 ** (32 - Math.clz32(wanted)));
    }
    const memo = this.#memo;

    const maskId = (mask && this.#maskIds.get(mask)) ?? 0;
    key[1] = (stamp.material << 5) | (stamp.planes << 1) | +stamp.erase;
    for (let cellY = top & -32; cellY < bottom; cellY += 32) {
      for (let cellX = left & -32; cellX < right; cellX += 32) {
        const old = grid.cellAt(cellX >> 5, cellY >> 5);
        // Most of a large mask is all empty or all full, and those parts are keyed alike.
        const plain =
          mask && width * height > LARGE_MASK ? plainness(mask, cellX - x, cellY - y) : 0;
        key[0] = plain || maskId;
        key[2] = old;
        key[3] = span(left - cellX, right - cellX);
        key[4] = span(top - cellY, bottom - cellY);
        key[5] = plain ? 0 : mask ? cellX - x : edgesNear(x - cellX, width);
        key[6] = plain ? 0 : mask ? cellY - y : edgesNear(y - cellY, height);
        const entry = (hashWords(key, 0, KEY_WORDS) * ENTRY_WORDS) & (memo.length - 1);
        if (!sameWords(key, memo, entry)) {
          memo.set(key, entry);
          memo[entry + KEY_WORDS] = this.#combine(stamp, cellX - x, cellY - y);
        }
        grid.setCell(cellX >> 5, cellY >> 5, memo[entry + KEY_WORDS]);
      }
    }
    grid.finishEdit();
  }

  /** The cell of `#key` with the stamp pressed in; `x`, `y` is its corner within the stamp. */
  #combine(stamp: Stamp, x: number, y: number): number {
    const { store } = this.#grid;
    const { material, erase } = stamp;
    const [, , cell, columns, rows] = this.#key;
    const direction = material - ONE_WAY;
    const shape = this.#rows.map((_, row) => {
      let bits = (rows >> row) & 1 ? stampRow(stamp, x, y + row) & columns : 0;
      if (!erase && material > SOLID && material < ICE) {
        bits &= ~stampRow(stamp, x - STEP_X[direction], y + row - STEP_Y[direction]);
      }
      return bits;
    });
    const paint = (chunk: number, add: boolean, bits: Int32Array) =>
      store.chunk(
        store.rowsOf(chunk).map((old, row) => (add ? old | bits[row] : old & ~bits[row])),
      );

    const layers = store.layersOf(cell);
    for (let plane = 0; plane < PLANES; plane++) {
      if (!((stamp.planes >> plane) & 1)) continue;
      const ice = layers[ICE * PLANES + plane];
      if (material === ICE) {
        const bits = erase ? store.rowsOf(ice).map((old, row) => old & shape[row]) : shape;
        layers[plane] = paint(layers[plane], !erase, bits);
      } else if (material === SOLID && ice) {
        layers[ICE * PLANES + plane] = paint(ice, false, shape);
      }
      layers[material * PLANES + plane] = paint(layers[material * PLANES + plane], !erase, shape);
    }
    return store.cell(layers);
  }
}

/** -1 if a cell's part of a mask and the pixels round it are all clear, -2 if all set, or else 0. */
function plainness(mask: Mask, x: number, y: number): number {
  const first = maskRow(mask, x, y);
  for (let row = y - 1; row <= y + 32; row++) {
    if (maskRow(mask, x - 1, row) !== first || maskRow(mask, x + 1, row) !== first) return 0;
  }
  return first === 0 ? -1 : first === -1 ? -2 : 0;
}

/** Where a rectangle starts and ends on one axis, as far as one cell can tell. */
function edgesNear(start: number, size: number): number {
  return clamp(start, -1, 33) * 64 + clamp(start + size, -1, 33);
}

function stampRow({ mask, width, height }: Stamp, x: number, y: number): number {
  if (mask) return maskRow(mask, x, y);
  return y >= 0 && y < height ? span(-x, width - x) : 0;
}
