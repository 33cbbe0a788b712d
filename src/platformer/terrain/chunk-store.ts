import { withRoom } from "../../core/arrays.ts";
import { hashWords } from "../../core/snapshot-envelope.ts";
import { holdsAt, lowestBit } from "../math/bit-lines.ts";
import { LAYERS } from "./materials.ts";

/** A terrain is cut into square cells, whose every row and column is one word. */
export const CELL_SIZE = 32;
export const CELL_SHIFT = 5;
/** Masks a coordinate down to its place within a cell. */
export const IN_CELL: number = CELL_SIZE - 1;
/** Where a chunk's columns start, after its rows. */
export const CHUNK_COLUMNS: number = CELL_SIZE;

const FIRST_CAPACITY = 1024;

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
    for (; this.#byHash.has(key); key++) {
      const known = this.#byHash.get(key) as number;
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
  readonly chunks: Records = new Records(2 * CELL_SIZE);
  readonly cells: Records = new Records(LAYERS);

  rowsOf(chunk: number): Int32Array {
    return this.chunks.words.subarray(chunk, chunk + CELL_SIZE);
  }

  chunkOf(cell: number, layer: number): number {
    return this.cells.words[cell + layer];
  }

  /** A copy, to change and hand to `internCell`. */
  layersOf(cell: number): Int32Array {
    return this.cells.words.slice(cell, cell + LAYERS);
  }

  internChunk(rows: Int32Array): number {
    if (!rows.some(Boolean)) return 0;
    const { chunks } = this;
    const endBefore = chunks.end;
    const chunk = chunks.intern(rows, hashWords(rows, 0, CELL_SIZE));
    if (chunk < endBefore) return chunk;
    for (let y = 0; y < CELL_SIZE; y++) {
      for (let bits = rows[y]; bits; bits &= bits - 1) {
        chunks.words[chunk + CHUNK_COLUMNS + lowestBit(bits)] |= 1 << y;
      }
    }
    return chunk;
  }

  internCell(layers: Int32Array): number {
    if (!layers.some(Boolean)) return 0;
    // Offsets depend on the order of edits, so the hash is made from the chunks' own.
    const hashes = layers.map((chunk) => this.chunks.hashOf(chunk));
    return this.cells.intern(layers, hashWords(hashes, 0, LAYERS));
  }
}
