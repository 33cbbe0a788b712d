import type { Tile } from "../model/level.ts";
import { LevelError } from "../model/level-error.ts";
import { limits } from "../model/limits.ts";

/** A level's `tiles`, which grows as each kind is first used. */
export class TileKinds {
  readonly tiles: Tile[] = [];
  readonly #file: string;
  readonly #indexes = new Map<string | number, number>();

  constructor(file: string) {
    this.#file = file;
  }

  /** The index of the kind that `key` stands for, which `make` makes the first time. */
  indexOf(key: string | number, make: () => Tile): number {
    const known = this.#indexes.get(key);
    if (known !== undefined) return known;
    if (this.tiles.length >= limits.tileKinds) {
      throw new LevelError(this.#file, `it uses more than ${limits.tileKinds} kinds of tile`);
    }
    const index = this.tiles.push(make()) - 1;
    this.#indexes.set(key, index);
    return index;
  }
}
