import { withRoom } from "../../core/arrays.ts";
import { hashWords } from "../../core/snapshot-envelope.ts";
import { holdsAt } from "../math/bit-lines.ts";
import { LAYERS, PLANES } from "./materials.ts";

/** A terrain is cut into square cells, whose every row and column is one word. */
export const CELL_SIZE = 32;
export const CELL_SHIFT = 5;
/** Masks a coordinate down to its place within a cell. */
export const IN_CELL: number = CELL_SIZE - 1;
/** Where a chunk's columns start, after its rows. */
export const CHUNK_COLUMNS: number = CELL_SIZE;
/** After its columns, a chunk has a bit for each row that holds any pixel, and for each such column. */
export const FILLED_ROWS: number = 2 * CELL_SIZE;
export const FILLED_COLUMNS: number = FILLED_ROWS + 1;
/** After its layers, a cell has a bit for each material that it holds on any plane. */
export const CELL_MATERIALS: number = LAYERS;

const FIRST_CAPACITY = 1024;

// Reused, since making a typed array costs more than all else that is done for a cell.
const layersCopy = new Int32Array(LAYERS);
const hashes = new Int32Array(LAYERS);

/** Immutable records of one size, each stored once and known by its offset. Offset 0 is all zero. */
class Records {
  /** Each record, followed by its hash. */
  words: Int32Array = new Int32Array(FIRST_CAPACITY);
  end = 0;
  readonly #size: number;
  readonly #byHash = new Map<number, number>();

  constructor(size: number) {
    this.#size = size;
    this.intern(new Int32Array(size), 0);
  }

  hashOf(record: number): number {
    return this.words[record + this.#size];
  }

  /** Finds or adds the record that starts with `content`. */
  intern(content: Int32Array, hash: number): number {
    // Keys of 30 bits are small integers in every engine. On a clash, the next key is tried.
    let key = hash >> 2;
    for (let known = this.#byHash.get(key); known !== undefined; known = this.#byHash.get(++key)) {
      if (holdsAt(this.words, known, content)) return known;
    }
    const record = this.end;
    this.end += this.#size + 1;
    this.words = withRoom(this.words, this.end);
    this.words.set(content, record);
    this.words[record + this.#size] = hash;
    this.#byHash.set(key, record);
    return record;
  }
}

/**
 * The distinct contents of a terrain's cells. A chunk is one layer of a cell, as 32 rows and then
 * the same pixels as 32 columns. A cell names the chunk of each layer. Both are known by their
 * offsets, and equal offsets mean equal contents.
 */
export class ChunkStore {
  readonly chunks: Records = new Records(FILLED_COLUMNS + 1);
  readonly cells: Records = new Records(CELL_MATERIALS + 1);

  rowsOf(chunk: number): Int32Array {
    return this.chunks.words.subarray(chunk, chunk + CELL_SIZE);
  }

  chunkOf(cell: number, layer: number): number {
    return this.cells.words[cell + layer];
  }

  /** A copy, to change and hand to `internCell`. The next call of any store overwrites it. */
  layersOf(cell: number): Int32Array {
    const { words } = this.cells;
    for (let layer = 0; layer < LAYERS; layer++) layersCopy[layer] = words[cell + layer];
    return layersCopy;
  }

  internChunk(rows: Int32Array): number {
    const { chunks } = this;
    if (holdsAt(chunks.words, 0, rows)) return 0;
    const endBefore = chunks.end;
    const chunk = chunks.intern(rows, hashWords(rows, 0, CELL_SIZE));
    if (chunk < endBefore) return chunk;
    const { words } = chunks;
    words.set(rows, chunk + CHUNK_COLUMNS);
    transpose(words, chunk + CHUNK_COLUMNS);
    for (let at = 0; at < CELL_SIZE; at++) {
      words[chunk + FILLED_ROWS] |= words[chunk + CHUNK_COLUMNS + at];
      words[chunk + FILLED_COLUMNS] |= rows[at];
    }
    return chunk;
  }

  internCell(layers: Int32Array): number {
    if (holdsAt(this.cells.words, 0, layers)) return 0;
    let materials = 0;
    for (let layer = 0; layer < LAYERS; layer++) {
      // Offsets depend on the order of edits, so the hash is made from the chunks' own.
      hashes[layer] = this.chunks.hashOf(layers[layer]);
      if (layers[layer] !== 0) materials |= 1 << Math.floor(layer / PLANES);
    }
    const cell = this.cells.intern(layers, hashWords(hashes, 0, LAYERS));
    this.cells.words[cell + CELL_MATERIALS] = materials;
    return cell;
  }
}

/** Turns 32 rows into columns, by swapping the quarters off the diagonal of ever smaller blocks. */
function transpose(words: Int32Array, start: number): void {
  for (let half = CELL_SIZE / 2, low = 0xffff; half > 0; half >>= 1, low ^= low << half) {
    for (let row = 0; row < CELL_SIZE; row = (row + half + 1) & ~half) {
      const swapped = ((words[start + row] >>> half) ^ words[start + row + half]) & low;
      words[start + row] ^= swapped << half;
      words[start + row + half] ^= swapped;
    }
  }
}
