import type { Rectangle } from "../../core/geometry.ts";
import type { Edges } from "../model/projection.ts";

/** A part of the screen that must be repainted. */
export interface Damage extends Edges {
  /** The highest z of what changed there, so that a picture of the floor alone can ignore it. */
  readonly topZ: number;
}

interface Entry {
  /** In whole pixels. */
  readonly area: Rectangle;
  readonly topZ: number;
  readonly version: number;
}

/** With more entries than this, the older half is forgotten. */
const MOST_ENTRIES = 8192;

/** The parts of the screen that changed lately. Reading removes nothing, so readers can be many. */
export class ChangeLog {
  /** Counts changes to objects. */
  version = 0;
  /** Oldest first. */
  readonly #entries: Entry[] = [];
  /** The log is complete for readers that have seen this version. */
  #completeSince = 0;

  add({ left, top, right, bottom, topZ }: Damage): void {
    const x = Math.floor(left);
    const y = Math.floor(top);
    const area = { x, y, width: Math.ceil(right) - x, height: Math.ceil(bottom) - y };
    this.#entries.push({ area, topZ, version: this.version });
    if (this.#entries.length <= MOST_ENTRIES) return;
    const forgotten = this.#entries.splice(0, MOST_ENTRIES / 2);
    this.#completeSince = forgotten[forgotten.length - 1].version;
  }

  /** Notes that anything may have changed. */
  forgetAll(): void {
    this.#completeSince = this.version;
    this.#entries.length = 0;
  }

  /**
   * Where things no higher than `topZ` have changed since a version, or undefined if some of that
   * was forgotten. The rectangles are the log's own.
   */
  since(version: number, topZ: number = Infinity): Rectangle[] | undefined {
    if (version < this.#completeSince) return undefined;
    const lastSeen = this.#entries.findLastIndex((entry) => entry.version <= version);
    const unseen = this.#entries.slice(lastSeen + 1);
    return unseen.filter((entry) => entry.topZ <= topZ).map(({ area }) => area);
  }
}
