// What a terrain will cost, worked out before any of it is filled.
import type { Mask } from "../../../core/mask.ts";
import type { Material } from "../../../platformer/index.ts";
import type { Level } from "../../model/level.ts";
import { type Fail, failAt } from "../../model/level-error.ts";
import { limits } from "../../model/limits.ts";
import type { Patch } from "../../pixels/masks.ts";

/** A terrain sets memory aside in pages of this side, however little of one is filled. */
const PAGE = 1024;
/** It stores each different square of this side once. */
const SQUARE = 32;
/** Pages are numbered by row and column, of which there are fewer than this. */
const PAGES_PER_ROW = 2 ** 20;
/** Squares are told apart by this many bits of a hash, which leaves few mistaken for another. */
const HASH_BITS = 28;
/** The most squares whose hashes are kept apart; those of a larger terrain share places. */
const MOST_SQUARES = 2 ** 25;

/** Receives pixels whose top-left corner lies at `x`, `y` in the level. */
export type Visit = (
  x: number,
  y: number,
  patch: Patch,
  materials: readonly Material[],
  plane?: number,
) => void;

/** Adds up what is to be filled, and throws a `LevelError` as soon as it is over a limit. */
export class TerrainBudget {
  readonly #fail: Fail;
  readonly #leastPixels: number;
  readonly #pages = new Set<number>();
  #latestPage = Number.NaN;
  #pixels = 0;
  /** No more different squares than this can come of the patches. */
  #squares = 0;

  constructor({ file, tileWidth, tileHeight }: Level) {
    this.#fail = failAt(file);
    this.#leastPixels = Math.min(tileWidth, PAGE) * Math.min(tileHeight, PAGE);
  }

  add(x: number, y: number, { width, height, mask }: Patch): void {
    const long = Math.max(width, height);
    const area = width * height;
    // Small masks repeat, so pressing them is remembered; a large one is worked out each time.
    const effort = mask ? Math.min(64, Math.max(1, area / 2 ** 16)) : 1;
    this.#pixels += Math.max(this.#leastPixels, area * effort, long > PAGE ? long * PAGE : 0);
    this.#squares += (width / SQUARE + 2) * (height / SQUARE + 2);
    const page = Math.floor(y / PAGE) * PAGES_PER_ROW + Math.floor(x / PAGE);
    if (page === this.#latestPage) return;
    this.#latestPage = page;
    if (this.#pages.add(page).size <= limits.terrainPages) return;
    this.#fail(
      `its solid parts are scattered over more than the limit of ${limits.terrainPages} ` +
        `squares of ${PAGE} pixels a side`,
    );
  }

  /** `box` is the terrain's extent, and `visitAll` shows the same patches again. */
  finish(box: Patch, visitAll: (visit: Visit) => void): void {
    if (this.#pixels > limits.terrainPixels) {
      this.#fail(`its solid parts cover more than the limit of ${limits.terrainPixels} pixels`);
    }
    const squares = Math.ceil(box.width / SQUARE) * Math.ceil(box.height / SQUARE);
    if (Math.min(squares, this.#squares) <= limits.terrainVariety) return;
    if (countVariety(box, Math.min(squares, MOST_SQUARES), visitAll) <= limits.terrainVariety)
      return;
    this.#fail(
      `its terrain has more than the limit of ${limits.terrainVariety} different ` +
        `squares of ${SQUARE} pixels a side`,
    );
  }
}

function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** Counts the different ways in which the squares of a terrain are covered, by a hash of each. */
function countVariety(box: Patch, squares: number, visitAll: (visit: Visit) => void): number {
  const hashes = new Int32Array(squares);
  const columns = Math.ceil(box.width / SQUARE);
  const names = new Map<Mask | string, number>();
  const numberOf = (name: Mask | string): number =>
    names.get(name) ?? names.set(name, names.size + 1).size;
  let latest: readonly Material[] | undefined;
  let substance = 0;
  visitAll((x, y, { width, height, mask }, materials, plane = -1) => {
    if (materials !== latest) substance = numberOf(materials.join());
    latest = materials;
    const kind = mix(mix(mix(1, substance), plane), mask ? numberOf(mask) : 0);
    const left = x - box.x;
    const top = y - box.y;
    // A rectangle looks the same to every square that it crosses; a mask does not.
    const reach = mask ? Infinity : 0;
    for (let row = Math.max(0, Math.floor(top / SQUARE)); row * SQUARE < top + height; row++) {
      const down = top - row * SQUARE;
      const inRow = mix(mix(kind, Math.max(down, -reach)), Math.min(down + height, SQUARE));
      let column = Math.max(0, Math.floor(left / SQUARE));
      for (; column * SQUARE < left + width; column++) {
        const across = left - column * SQUARE;
        const hash = mix(mix(inRow, Math.max(across, -reach)), Math.min(across + width, SQUARE));
        const at = row * columns + column;
        hashes[at < squares ? at : at % squares] += hash;
      }
    }
  });
  const seen = new Uint8Array(2 ** HASH_BITS / 8);
  let count = 0;
  for (let at = 0; at < squares; at++) {
    const hash = hashes[at] >>> (32 - HASH_BITS);
    if (!(seen[hash >> 3] & (1 << (hash & 7)))) count++;
    seen[hash >> 3] |= 1 << (hash & 7);
  }
  return count;
}
