import { Flip, type Tile, type TileLayer } from "../../levels/index.ts";

const BRANCHES = 16;
// Boxes are packed as [left, top, right, bottom].
const STRIDE = 4;
const TURNS = Flip.turn60 | Flip.turn120;

/**
 * Finds the tiles of a layer that reach into a rectangle, by their drawn size. It is a tree of
 * bounding boxes over runs of consecutive tiles. Drawing order is already a sweep over the map, so
 * runs are compact, nothing is sorted, and tiles are found in the order in which to draw them.
 */
export class TileIndex {
  readonly #layer: TileLayer;
  readonly #tiles: readonly Tile[];
  /** From the boxes of runs of tiles up to the one box of the whole layer. */
  readonly #tiers: Float64Array[] = [];
  readonly #box = new Float64Array(STRIDE);
  readonly #query = new Float64Array(STRIDE);

  constructor(layer: TileLayer, tiles: readonly Tile[]) {
    this.#layer = layer;
    this.#tiles = tiles;
    let count = layer.count;
    do {
      const below = this.#tiers.at(-1);
      const tier = new Float64Array(Math.max(Math.ceil(count / BRANCHES), 1) * STRIDE);
      for (let at = 0; at < tier.length; at++) tier[at] = at % STRIDE < 2 ? Infinity : -Infinity;
      for (let child = 0; child < count; child++) {
        const from = below ? child * STRIDE : 0;
        const boxes = below ?? this.#boxOf(child);
        const at = Math.floor(child / BRANCHES) * STRIDE;
        tier[at] = Math.min(tier[at], boxes[from]);
        tier[at + 1] = Math.min(tier[at + 1], boxes[from + 1]);
        tier[at + 2] = Math.max(tier[at + 2], boxes[from + 2]);
        tier[at + 3] = Math.max(tier[at + 3], boxes[from + 3]);
      }
      this.#tiers.push(tier);
      count = tier.length / STRIDE;
    } while (count > 1);
  }

  /** The left, top, right and bottom of all the tiles. */
  get extent(): Float64Array {
    return this.#tiers[this.#tiers.length - 1];
  }

  forEachIn(
    x: number,
    y: number,
    width: number,
    height: number,
    visit: (index: number) => void,
  ): void {
    this.#query.set([x, y, x + width, y + height]);
    this.#descend(this.#tiers.length - 1, 0, visit);
  }

  #descend(depth: number, node: number, visit: (index: number) => void): void {
    if (!this.#meets(this.#tiers[depth], node * STRIDE)) return;
    const count = depth > 0 ? this.#tiers[depth - 1].length / STRIDE : this.#layer.count;
    const end = Math.min((node + 1) * BRANCHES, count);
    for (let child = node * BRANCHES; child < end; child++) {
      if (depth > 0) this.#descend(depth - 1, child, visit);
      else if (this.#meets(this.#boxOf(child), 0)) visit(child);
    }
  }

  #meets(boxes: Float64Array, at: number): boolean {
    const query = this.#query;
    return (
      boxes[at] < query[2] &&
      boxes[at + 1] < query[3] &&
      boxes[at + 2] > query[0] &&
      boxes[at + 3] > query[1]
    );
  }

  #boxOf(index: number): Float64Array {
    const layer = this.#layer;
    const tile = this.#tiles[layer.tile[index]];
    const flips = layer.flips[index];
    const width = flips & Flip.diagonal ? tile.height : tile.width;
    const height = flips & Flip.diagonal ? tile.width : tile.height;
    const reach = flips & TURNS ? Math.max(width, height) / 2 : 0;
    const x = Math.round(layer.x[index]);
    const y = Math.round(layer.y[index]);
    const box = this.#box;
    box[0] = x - reach;
    box[1] = y - reach;
    box[2] = x + width + reach;
    box[3] = y + height + reach;
    return box;
  }
}
