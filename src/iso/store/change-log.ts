import type { Rectangle } from "../../core/geometry.ts";

/** A part of the screen that changed, in whole pixels. */
export interface Change {
  readonly area: Rectangle;
  /** The top, in z, of what changed there. */
  readonly level: number;
  readonly version: number;
}

/** With more changes than this, the older half is forgotten. */
const MOST = 8192;

/** The parts of the screen that changed lately. Reading takes nothing out, so any number may. */
export class ChangeLog {
  /** Counts changes. */
  version = 0;
  readonly #changes: Change[] = [];
  /** The newest version of which a change was forgotten. */
  #forgotten = 0;

  add(left: number, top: number, right: number, bottom: number, level: number): void {
    const x = Math.floor(left);
    const y = Math.floor(top);
    const area = { x, y, width: Math.ceil(right) - x, height: Math.ceil(bottom) - y };
    if (this.#changes.push({ area, level, version: this.version }) > MOST) {
      this.#forgotten = this.#changes.splice(0, MOST / 2)[MOST / 2 - 1].version;
    }
  }

  /** Notes that anything may have changed. */
  forget(): void {
    this.#forgotten = this.version;
    this.#changes.length = 0;
  }

  /** Undefined if some were forgotten. */
  since(version: number): Change[] | undefined {
    if (version < this.#forgotten) return undefined;
    return this.#changes.slice(this.#changes.findLastIndex((old) => old.version <= version) + 1);
  }
}
