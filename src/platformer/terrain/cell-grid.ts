import { span, withRoom } from "../bit-lines.ts";
import { ChunkStore, LAYERS } from "./chunk-store.ts";

// A page is 32 x 32 cells. Its key is its row and its column, 15 bits each.
const PAGE_WORDS = 1024;
/** A cell's key is its row times this, plus its column. */
export const KEYS_PER_ROW: number = 2 ** 20;

const pageKey = (column: number, row: number) => ((row >> 5) << 15) | (column >> 5);
/** No two cells within 4,096 x 1,024 px share a slot. */
const slotOf = (column: number, row: number) => (((row & 31) << 7) | (column & 127)) * 3;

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
  /** A bit for each material that was ever present, so that queries can skip the rest. */
  materials = 1;
  /** Weak, so that a terrain does not keep its worlds alive. */
  #watchers: WeakRef<Watcher>[] = [];
  readonly #pageByKey = new Map<number, number>();
  /** The column, row and cell of recent lookups, so that few reach the map. */
  readonly #recent = new Int32Array(128 * 32 * 3);
  #collectAt = 0;

  watch(watcher: Watcher): void {
    this.#watchers = [...this.#watchers.filter((old) => old.deref()), new WeakRef(watcher)];
  }

  cellAt(column: number, row: number): number {
    const slot = slotOf(column, row);
    const recent = this.#recent;
    if (recent[slot] !== column || recent[slot + 1] !== row) this.#recall(column, row);
    return recent[slot + 2];
  }

  #recall(column: number, row: number): void {
    const slot = slotOf(column, row);
    const page = (column | row) >>> 20 ? 0 : this.#pageByKey.get(pageKey(column, row));
    this.#recent[slot] = column;
    this.#recent[slot + 1] = row;
    this.#recent[slot + 2] = page ? this.pages[page + ((row & 31) << 5) + (column & 31)] : 0;
  }

  setCell(column: number, row: number, cell: number): void {
    const old = this.cellAt(column, row);
    if (cell === old) return;
    for (const watcher of this.#watchers) {
      const baseline = watcher.deref()?.baseline;
      const key = row * KEYS_PER_ROW + column;
      if (!baseline?.has(key)) baseline?.set(key, old);
    }
    const key = pageKey(column, row);
    let page = this.#pageByKey.get(key);
    if (!page) {
      page = (this.#pageByKey.size + 1) * PAGE_WORDS;
      this.pages = withRoom(this.pages, page + PAGE_WORDS);
      this.#pageByKey.set(key, page);
    }
    this.pages[page + ((row & 31) << 5) + (column & 31)] = cell;
    this.#recent[slotOf(column, row) + 2] = cell;
    this.hash ^= this.#share(column, row, old) ^ this.#share(column, row, cell);
  }

  #share(column: number, row: number, cell: number): number {
    const place = Math.imul(column, 0x9e3779b1) + Math.imul(row, 0x85ebca6b);
    const mixed = Math.imul(this.store.cells.words[cell + LAYERS] ^ place, 0xc2b2ae35);
    return cell && Math.imul(mixed ^ (mixed >>> 15), 0x27d4eb2f);
  }

  /** Ends an edit: drops unused chunks once they are worth a pass, and tells the watchers. */
  finishEdit(): void {
    const old = this.store;
    if (old.cells.end > this.#collectAt + this.pages.length + 2 ** 16) {
      const store = new ChunkStore();
      const copies = new Int32Array(old.cells.end);
      const copy = (cell: number) => {
        if (cell && !copies[cell]) {
          copies[cell] = store.cell(old.layersOf(cell).map((at) => store.chunk(old.rowsOf(at))));
        }
        return copies[cell];
      };
      this.pages = this.pages.map(copy);
      for (const watcher of this.#watchers) {
        watcher.deref()?.baseline.forEach((cell, key, baseline) => {
          baseline.set(key, copy(cell));
        });
      }
      // Cleared entries all speak for the corner, and its own slot must then be right.
      this.#recent.fill(0);
      this.#recall(0, 0);
      this.store = store;
      this.#collectAt = store.cells.end * 2;
    }
    for (const watcher of this.#watchers) watcher.deref()?.changed();
  }

  /** Up to 32 pixels of a layer, rightward or downward from a point. */
  line(layer: number, vertical: number, x: number, y: number, length: number): number {
    const cells = this.store.cells.words;
    const chunks = this.store.chunks.words;
    const shift = (vertical ? y : x) & 31;
    const word = vertical ? 32 + (x & 31) : y & 31;
    let bits = chunks[cells[this.cellAt(x >> 5, y >> 5) + layer] + word] >>> shift;
    if (shift + length > 32) {
      const next = this.cellAt((x >> 5) + 1 - vertical, (y >> 5) + vertical);
      bits |= chunks[cells[next + layer] + word] << (32 - shift);
    }
    return bits & (-1 >>> (32 - length));
  }

  /** Whether a layer has any pixel in a box. */
  overlaps(layer: number, x: number, y: number, width: number, height: number): boolean {
    const cells = this.store.cells.words;
    const chunks = this.store.chunks.words;
    for (let top = y & -32; top < y + height; top += 32) {
      for (let left = x & -32; left < x + width; left += 32) {
        const chunk = cells[this.cellAt(left >> 5, top >> 5) + layer];
        if (!chunk) continue;
        const end = chunk + 32 + Math.min(x + width - left, 32);
        let bits = 0;
        for (let at = chunk + 32 + Math.max(x - left, 0); at < end; at++) bits |= chunks[at];
        if (bits & span(y - top, y + height - top)) return true;
      }
    }
    return false;
  }
}
