import { hashWords } from "../../core/snapshot-envelope.ts";
import { areEqual } from "../bit-lines.ts";
import { correct } from "../movement/placement.ts";
import type { Space } from "../state/space.ts";
import { KEYS_PER_ROW, type Watcher } from "../terrain/cell-grid.ts";
import { LAYERS, PLANES } from "../terrain/chunk-store.ts";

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
  #restoring = false;

  constructor(space: Space) {
    const { x, y, width, height, grid } = space.terrain;
    this.identity = hashWords(Int32Array.of(x, y, width, height), 0, 4, grid.hash);
    this.#space = space;
    grid.watch(this);
  }

  changed(): void {
    this.#words = undefined;
    this.#space.readTerrain();
    if (this.#restoring) return;
    for (const actor of this.#space.actors.bodies) correct(this.#space, actor);
  }

  get words(): Int32Array {
    if (this.#words) return this.#words;
    const { grid, openBits } = this.#space.terrain;
    const { store } = grid;
    const words = [openBits];
    let last = -1;
    for (const [key, cell] of [...this.baseline].sort(([a], [b]) => a - b)) {
      const column = key % KEYS_PER_ROW;
      const row = (key - column) / KEYS_PER_ROW;
      const now = grid.cellAt(column, row);
      for (let layer = 0; layer < LAYERS; layer++) {
        const chunk = store.cells.words[now + layer];
        if (chunk === store.cells.words[cell + layer]) continue;
        if (chunk === last) words.push(column, row, ~layer);
        else words.push(column, row, layer, ...store.rowsOf(chunk));
        last = chunk;
      }
    }
    this.#words = Int32Array.from(words);
    return this.#words;
  }

  restore(words: Int32Array): void {
    if (areEqual(words, this.words)) return;
    const { grid } = this.#space.terrain;
    const { store } = grid;
    for (const [key, cell] of this.baseline) {
      grid.setCell(key % KEYS_PER_ROW, Math.floor(key / KEYS_PER_ROW), cell);
    }
    this.baseline.clear();
    for (let at = 1, chunk = 0; at < words.length; at += words[at + 2] < 0 ? 3 : 35) {
      const [column, row, tag] = words.subarray(at, at + 3);
      const layer = tag < 0 ? ~tag : tag;
      if (tag >= 0) chunk = store.chunk(words.subarray(at + 3, at + 35));
      const layers = store.layersOf(grid.cellAt(column, row));
      layers[layer] = chunk;
      grid.setCell(column, row, store.cell(layers));
      grid.materials |= 1 << (layer / PLANES);
    }
    this.#space.terrain.openBits = words[0];
    this.#restoring = true;
    grid.finishEdit();
    this.#restoring = false;
  }
}
