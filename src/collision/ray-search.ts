import { Body } from "./geometry/body.ts";
import { Cast, castRay } from "./geometry/cast.ts";
import { type Grid, hashCell, Level } from "./grid.ts";
import { Field, Flag } from "./layout.ts";
import type { Store } from "./store.ts";

const { X, Y, CENTER_X, CENTER_Y, HALF_WIDTH, HALF_HEIGHT, RECORD, CATEGORY, WORDS } = Field;
const { ACTIVE, TRIGGER } = Flag;
const { LEFT, TOP, RIGHT, BOTTOM, SCALE, SIZE } = Level;

/** More than rounding can take from a distance, in pixels. */
const SLACK = 1e-5;

const target = new Body();

/**
 * Finds the nearest hit of a ray that comes after a given one, by walking the grids cell by cell.
 * Searching again for each hit lets a filter run between searches, where it may do anything.
 */
export class RaySearch<Data> {
  readonly origin: Body = new Body();
  /** Its length shrinks to that of the nearest hit so far. */
  readonly cast: Cast = new Cast();
  collidesWith = -1;
  triggers = false;
  /** Hits are ordered by distance and then by id, and only those after these count. */
  afterDistance: number = Number.NaN;
  afterId = 0;

  /** What was hit, or -1. */
  slot = -1;
  normalX: number = Number.NaN;
  normalY: number = Number.NaN;

  readonly #store: Store<Data>;

  constructor(store: Store<Data>) {
    this.#store = store;
    const { origin } = this;
    origin.cos = 1;
    origin.sin = origin.radius = origin.halfWidth = origin.halfHeight = 0;
  }

  run(): void {
    this.slot = -1;
    this.#search(this.#store.statics.grid());
    this.#search(this.#store.movers.grid());
  }

  #search(grid: Grid): void {
    if ((grid.categories & this.collidesWith) === 0 && this.collidesWith !== -1) return;
    for (let level = 0; grid.usedLevels >> level !== 0; level++) {
      if (((grid.usedLevels >> level) & 1) === 0 || this.#walk(grid, level)) continue;
      const { items, length } = grid.nodes;
      for (let node = 2; node < length; node += 2) this.#test(items[node]);
      return;
    }
  }

  /** Gives up, with false, once the empty cells have cost more than testing every member would. */
  #walk(grid: Grid, level: number): boolean {
    const { cast } = this;
    const { x, y } = this.origin;
    const { dx, dy } = cast;
    const { heads, levels } = grid;
    const nodes = grid.nodes.items;
    const at = level * SIZE;
    // Along an axis that the ray does not move on, these are infinite, and so is every crossing.
    const perX = dx === 0 ? Infinity : 1 / dx;
    const perY = dy === 0 ? Infinity : 1 / dy;
    const enterX = (levels[at + (dx < 0 ? RIGHT : LEFT)] - x) * perX;
    const enterY = (levels[at + (dy < 0 ? BOTTOM : TOP)] - y) * perY;
    const exitX = (levels[at + (dx < 0 ? LEFT : RIGHT)] - x) * perX;
    const exitY = (levels[at + (dy < 0 ? TOP : BOTTOM)] - y) * perY;
    let start = this.afterDistance > SLACK ? this.afterDistance - SLACK : 0;
    if (enterX > start) start = enterX;
    if (enterY > start) start = enterY;
    const end = Math.min(exitX, exitY);
    if (start > end || start > cast.length) return true;

    const scale = levels[at + SCALE];
    const cellX = (x + dx * start) * scale;
    const cellY = (y + dy * start) * scale;
    const acrossX = Math.abs(perX) / scale;
    const acrossY = Math.abs(perY) / scale;
    const withinX = cellX - Math.floor(cellX);
    const withinY = cellY - Math.floor(cellY);
    let nextX = start + (dx < 0 ? withinX : 1 - withinX) * acrossX;
    let nextY = start + (dy < 0 ? withinY : 1 - withinY) * acrossY;
    let hash = hashCell(Math.floor(cellX) | 0, Math.floor(cellY) | 0, level);
    const stepX = hashCell(dx < 0 ? -1 : 1, 0, 0);
    const stepY = hashCell(0, dy < 0 ? -1 : 1, 0);
    for (let cells = grid.nodes.length; cells > 0; cells--) {
      for (let node = heads[hash & (heads.length - 1)]; node !== 0; node = nodes[node + 1]) {
        this.#test(nodes[node]);
      }
      const next = Math.min(nextX, nextY);
      if (next > end || next > cast.length + SLACK) return true;
      if (nextX < nextY) {
        nextX += acrossX;
        hash = (hash + stepX) | 0;
      } else {
        nextY += acrossY;
        hash = (hash + stepY) | 0;
      }
    }
    return false;
  }

  /** Tests the shape only if the ray comes near its bounds. */
  #test(slot: number): void {
    const { records } = this.#store;
    const { dx, dy, length } = this.cast;
    const at = slot * RECORD;
    const x = records[at + X] + records[at + CENTER_X] - this.origin.x;
    const y = records[at + Y] + records[at + CENTER_Y] - this.origin.y;
    const width = records[at + HALF_WIDTH] + SLACK;
    const height = records[at + HALF_HEIGHT] + SLACK;
    const ahead = x * dx + y * dy;
    const depth = width * Math.abs(dx) + height * Math.abs(dy);
    const isNear =
      +(Math.abs(x * dy - y * dx) <= width * Math.abs(dy) + height * Math.abs(dx)) &
      +(ahead + depth >= 0) &
      +(ahead - depth <= length) &
      +(slot !== this.slot);
    if (isNear) this.#testShape(slot);
  }

  #testShape(slot: number): void {
    const store = this.#store;
    const { cast, collidesWith } = this;
    if ((store.flags[slot] & (this.triggers ? ACTIVE : ACTIVE | TRIGGER)) !== ACTIVE) return;
    if (collidesWith !== -1 && (store.words[slot * WORDS + CATEGORY] & collidesWith) === 0) return;
    if (!castRay(this.origin, store.load(slot, target), cast)) return;
    const { distance } = cast;
    if (distance < this.afterDistance) return;
    if (distance === this.afterDistance && store.handles[slot].id <= this.afterId) return;
    if (distance === cast.length && this.slot >= 0 && slot > this.slot) return;
    this.slot = slot;
    this.normalX = cast.normalX;
    this.normalY = cast.normalY;
    cast.length = distance;
  }
}
