import type { Rectangle } from "../core/geometry.ts";
import { withRoom } from "./arrays.ts";

// An entry is packed as [version, left, top, right, bottom, level], where the level is the top,
// in z, of what changed there.
const VERSION = 0;
const LEFT = 1;
const TOP = 2;
const RIGHT = 3;
const BOTTOM = 4;
const LEVEL = 5;
const STRIDE = 6;
/** With more entries than this, the older half is forgotten. */
const MOST = 8192;

/** The parts of the screen that changed lately. Reading takes nothing out, so any number may. */
export class ChangeLog {
  /** Counts changes. */
  version = 0;
  #entries = new Float64Array(0);
  #length = 0;
  /** The newest version of which an entry was forgotten. */
  #forgotten = 0;

  add(left: number, top: number, right: number, bottom: number, level: number): void {
    if (this.#length === MOST * STRIDE) {
      this.#length /= 2;
      this.#forgotten = this.#entries[this.#length - STRIDE + VERSION];
      this.#entries.copyWithin(0, this.#length, 2 * this.#length);
    }
    const at = this.#length;
    this.#length += STRIDE;
    if (this.#length > this.#entries.length) this.#entries = withRoom(this.#entries, this.#length);
    const entries = this.#entries;
    entries[at + VERSION] = this.version;
    entries[at + LEFT] = left;
    entries[at + TOP] = top;
    entries[at + RIGHT] = right;
    entries[at + BOTTOM] = bottom;
    entries[at + LEVEL] = level;
  }

  /** Rounded outward, and only for what lies at or below `level`. Undefined if forgotten. */
  since(version: number, level: number): Rectangle[] | undefined {
    if (version < this.#forgotten) return undefined;
    const entries = this.#entries;
    const regions: Rectangle[] = [];
    for (let at = this.#length - STRIDE; at >= 0 && entries[at + VERSION] > version; at -= STRIDE) {
      if (entries[at + LEVEL] > level) continue;
      const x = Math.floor(entries[at + LEFT]);
      const y = Math.floor(entries[at + TOP]);
      const width = Math.ceil(entries[at + RIGHT]) - x;
      const height = Math.ceil(entries[at + BOTTOM]) - y;
      if (width > 0 && height > 0) regions.push({ x, y, width, height });
    }
    return regions;
  }
}
