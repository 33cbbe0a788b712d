import { hashWords } from "../../core/snapshot-envelope.ts";
import { sameWords } from "../math/bit-lines.ts";
import { correctOverlap } from "../movement/placement.ts";
import type { Space } from "../state/space.ts";
import { type CellGrid, KEYS_PER_ROW, type Watcher } from "../terrain/cell-grid.ts";
import { CELL_SIZE } from "../terrain/chunk-store.ts";
import { LAYERS, PLANES } from "../terrain/materials.ts";

/** A chunk's column, row and layer. */
const PLACE_WORDS = 3;
const NO_CHUNK = -1;

/**
 * How a terrain differs from what it was when a world was made. As words, that is its open edges
 * and then, for each chunk that differs, its column, row and layer and its 32 rows. A chunk that
 * repeats the one before has its layer inverted and no rows.
 */
export class TerrainEdits implements Watcher {
  readonly baseline: Map<number, number> = new Map();
  /** A hash of the terrain as it was: the world's identity. */
  readonly identity: number;
  readonly #space: Space;
  #words: Int32Array | undefined;
  #isRestoring = false;

  constructor(space: Space) {
    const { x, y, width, height, grid } = space.terrain;
    const extent = Int32Array.of(x, y, width, height);
    this.identity = hashWords(extent, 0, extent.length, grid.hash);
    this.#space = space;
    grid.watch(this);
  }

  changed(): void {
    this.#words = undefined;
    this.#space.readTerrain();
    if (this.#isRestoring) return;
    for (const character of this.#space.characters.bodies) correctOverlap(this.#space, character);
  }

  get words(): Int32Array {
    this.#words ??= this.#encode();
    return this.#words;
  }

  #encode(): Int32Array {
    const { grid, openBits } = this.#space.terrain;
    const { store } = grid;
    const words = [openBits];
    let lastChunk = NO_CHUNK;
    for (const [key, original] of [...this.baseline].sort(([a], [b]) => a - b)) {
      const column = key % KEYS_PER_ROW;
      const row = Math.floor(key / KEYS_PER_ROW);
      const cell = grid.cellAt(column, row);
      for (let layer = 0; layer < LAYERS; layer++) {
        const chunk = store.chunkOf(cell, layer);
        if (chunk === store.chunkOf(original, layer)) continue;
        if (chunk === lastChunk) words.push(column, row, ~layer);
        else words.push(column, row, layer, ...store.rowsOf(chunk));
        lastChunk = chunk;
      }
    }
    return Int32Array.from(words);
  }

  restore(words: Int32Array): void {
    if (sameWords(words, this.words)) return;
    const { terrain, grid } = this.#space;
    for (const [key, original] of this.baseline) {
      grid.setCell(key % KEYS_PER_ROW, Math.floor(key / KEYS_PER_ROW), original);
    }
    this.baseline.clear();
    terrain.openBits = words[0];
    applyChunks(grid, words.subarray(1));
    // The characters are about to be restored too, so none must be moved out of the new pixels.
    this.#isRestoring = true;
    grid.finishEdit();
    this.#isRestoring = false;
  }
}

function applyChunks(grid: CellGrid, words: Int32Array): void {
  const { store } = grid;
  let chunk = NO_CHUNK;
  for (let at = 0; at < words.length; ) {
    const [column, row, tag] = words.subarray(at, at + PLACE_WORDS);
    at += PLACE_WORDS;
    const repeats = tag < 0;
    if (!repeats) {
      chunk = store.internChunk(words.subarray(at, at + CELL_SIZE));
      at += CELL_SIZE;
    }
    const layer = repeats ? ~tag : tag;
    const layers = store.layersOf(grid.cellAt(column, row));
    layers[layer] = chunk;
    grid.setCell(column, row, store.internCell(layers));
    grid.possibleMaterials |= 1 << Math.floor(layer / PLANES);
  }
}
