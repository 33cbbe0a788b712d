import { hashWords } from "../../core/snapshot-envelope.ts";
import { lowestBit, sameWords, withRoom } from "../bit-lines.ts";

export const PLANES = 4;
/** Nine materials on each plane. A layer's number is its material's first layer plus its plane. */
export const LAYERS: number = 9 * PLANES;

/** Immutable records of one size, each stored once and known by its offset. Offset 0 is all zero. */
class Records {
  words: Int32Array = new Int32Array(1024);
  end = 0;
  readonly #size: number;
  readonly #byHash = new Map<number, number>();

  constructor(size: number) {
    this.#size = size;
    this.intern(new Int32Array(size), 0);
  }

  /** Finds or adds the record that starts with `content`. Its hash is the word after its last. */
  intern(content: Int32Array, hash: number): number {
    let key = hash >> 2;
    for (let at = this.#byHash.get(key); at !== undefined; at = this.#byHash.get(++key)) {
      if (sameWords(content, this.words, at)) return at;
    }
    const at = this.end;
    this.end += this.#size + 1;
    this.words = withRoom(this.words, this.end);
    this.words.set(content, at);
    this.words[at + this.#size] = hash;
    this.#byHash.set(key, at);
    return at;
  }
}

/**
 * The distinct contents of a terrain's 32 x 32 squares. A chunk is one bitmap, as 32 rows and then
 * 32 columns; a cell names the chunk of each layer. Equal offsets mean equal contents.
 */
export class ChunkStore {
  readonly chunks: Records = new Records(64);
  readonly cells: Records = new Records(LAYERS);

  rowsOf(chunk: number): Int32Array {
    return this.chunks.words.subarray(chunk, chunk + 32);
  }

  /** A copy, to change and hand to `cell`. */
  layersOf(cell: number): Int32Array {
    return this.cells.words.slice(cell, cell + LAYERS);
  }

  chunk(rows: Int32Array): number {
    if (!rows.some(Boolean)) return 0;
    const { chunks } = this;
    const fresh = chunks.end;
    const chunk = chunks.intern(rows, hashWords(rows, 0, 32));
    for (let y = 0; chunk === fresh && y < 32; y++) {
      for (let bits = rows[y]; bits; bits &= bits - 1) {
        chunks.words[chunk + 32 + lowestBit(bits)] |= 1 << y;
      }
    }
    return chunk;
  }

  cell(layers: Int32Array): number {
    if (!layers.some(Boolean)) return 0;
    const hashes = layers.map((chunk) => this.chunks.words[chunk + 64]);
    return this.cells.intern(layers, hashWords(hashes, 0, LAYERS));
  }
}
