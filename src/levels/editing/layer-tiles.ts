import type { Rectangle } from "../../core/geometry.ts";
import { Flip, type Tile, type TileLayer } from "../model/level.ts";
import { BoxIndex, meets } from "./box-index.ts";

/** One tile of a layer, as the layer's arrays describe it. */
export interface PlacedTile {
  tile: number;
  x: number;
  y: number;
  flips: number;
  alpha: number;
}

/** A tile with its place in the drawing order. */
export interface OrderedTile extends PlacedTile {
  /** Tells it from the layer's others: its index in the original arrays, or else negative. */
  id: number;
  /** It is drawn before the original tiles of this index and higher, and among equals by `tie`. */
  order: number;
  tie: number;
}

export type TileArrays = Pick<TileLayer, "count" | "tile" | "x" | "y" | "flips" | "alpha">;

const TURNS = Flip.turn60 | Flip.turn120;
/** Added tiles are kept in squares of this side, by their top-left corners. */
const BUCKET = 256;
const BUCKETS_PER_ROW = 2 ** 21;

/** The layers that have been edited. Renderers draw these, and need not read the layers' arrays. */
export const editedLayers: WeakMap<TileLayer, LayerTiles> = new WeakMap();

/** Finds a layer's tiles by place: those that it had, less those taken out, plus those put in. */
export class LayerTiles {
  /** The arrays as they were, which edits leave alone. */
  readonly original: TileArrays;
  /** The left, top, right and bottom of all the tiles that it has ever had. */
  readonly extent: Float64Array;
  /** Counts the changes. */
  revision = 0;
  count: number;
  readonly #tiles: readonly Tile[];
  readonly #index: BoxIndex;
  readonly #removed = new Set<number>();
  readonly #buckets = new Map<number, OrderedTile[]>();
  #largestAdded = 0;
  readonly #box = new Float64Array(4);

  constructor({ count, tile, x, y, flips, alpha }: TileLayer, tiles: readonly Tile[]) {
    this.original = { count, tile, x, y, flips, alpha };
    this.count = count;
    this.#tiles = tiles;
    this.#index = new BoxIndex(count, (at, box) =>
      measure(tiles[tile[at]], x[at], y[at], flips[at], box),
    );
    this.extent = this.#index.extent.slice();
  }

  /** Visits the tiles whose drawn boxes reach into an area, back to front. One object is reused. */
  forEachIn(area: Rectangle, visit: (placed: OrderedTile) => void): void {
    const added = this.#addedIn(area);
    const removed = this.#removed.size > 0 ? this.#removed : undefined;
    const reused = blankTile();
    let next = 0;
    this.#index.forEachIn(area, (at) => {
      while (next < added.length && added[next].order <= at) visit(added[next++]);
      if (!removed?.has(at)) visit(this.#read(at, reused));
    });
    while (next < added.length) visit(added[next++]);
  }

  within(area: Rectangle): OrderedTile[] {
    const found: OrderedTile[] = [];
    this.forEachIn(area, (placed) => found.push({ ...placed }));
    return found;
  }

  /** As `within`, before any edit. */
  originalsWithin(area: Rectangle): OrderedTile[] {
    const found: OrderedTile[] = [];
    this.#index.forEachIn(area, (at) => found.push(this.originalAt(at)));
    return found;
  }

  originalAt(index: number): OrderedTile {
    return this.#read(index, blankTile());
  }

  /** Puts in a new tile, or puts back an original one. */
  add(placed: OrderedTile): void {
    this.revision++;
    this.count++;
    if (this.#removed.delete(placed.id)) return;
    const key = bucketOf(placed);
    const bucket = this.#buckets.get(key) ?? [];
    this.#buckets.set(key, bucket);
    bucket.push(placed);
    const [left, top, right, bottom] = this.#boxOf(placed);
    const { extent } = this;
    extent.set([Math.min(extent[0], left), Math.min(extent[1], top)]);
    extent.set([Math.max(extent[2], right), Math.max(extent[3], bottom)], 2);
    this.#largestAdded = Math.max(this.#largestAdded, right - left, bottom - top);
  }

  remove(placed: OrderedTile): void {
    this.revision++;
    this.count--;
    if (placed.id >= 0) {
      this.#removed.add(placed.id);
      return;
    }
    const key = bucketOf(placed);
    const bucket = this.#buckets.get(key) as OrderedTile[];
    bucket.splice(bucket.indexOf(placed), 1);
    if (bucket.length === 0) this.#buckets.delete(key);
  }

  #addedIn(area: Rectangle): OrderedTile[] {
    if (this.#buckets.size === 0) return [];
    const reach = this.#largestAdded + 1;
    const [left, top, right, bottom] = [
      area.x - reach,
      area.y - reach,
      area.x + area.width + reach,
      area.y + area.height + reach,
    ].map((edge) => Math.floor(edge / BUCKET));
    const found: OrderedTile[] = [];
    const search = (bucket: OrderedTile[] = []): void => {
      for (const placed of bucket) if (meets(this.#boxOf(placed), 0, area)) found.push(placed);
    };
    if ((right - left + 1) * (bottom - top + 1) > this.#buckets.size) {
      for (const bucket of this.#buckets.values()) search(bucket);
    } else {
      for (let row = top; row <= bottom; row++) {
        for (let column = left; column <= right; column++) {
          search(this.#buckets.get(row * BUCKETS_PER_ROW + column));
        }
      }
    }
    // Ids count down, so those of one cell keep the order in which they were stacked.
    return found.sort((a, b) => a.order - b.order || a.tie - b.tie || b.id - a.id);
  }

  #boxOf({ tile, x, y, flips }: PlacedTile): Float64Array {
    measure(this.#tiles[tile], x, y, flips, this.#box);
    return this.#box;
  }

  #read(at: number, into: OrderedTile): OrderedTile {
    const { tile, x, y, flips, alpha } = this.original;
    into.tile = tile[at];
    into.x = x[at];
    into.y = y[at];
    into.flips = flips[at];
    into.alpha = alpha ? alpha[at] : 1;
    into.id = at;
    into.order = at;
    return into;
  }
}

function blankTile(): OrderedTile {
  return { tile: 0, x: 0, y: 0, flips: 0, alpha: 1, id: 0, order: 0, tie: 0 };
}

function bucketOf({ x, y }: PlacedTile): number {
  return Math.floor(y / BUCKET) * BUCKETS_PER_ROW + Math.floor(x / BUCKET);
}

function measure(tile: Tile, x: number, y: number, flips: number, box: Float64Array): void {
  const width = flips & Flip.diagonal ? tile.height : tile.width;
  const height = flips & Flip.diagonal ? tile.width : tile.height;
  const reach = flips & TURNS ? Math.max(width, height) / 2 : 0;
  box[0] = Math.round(x) - reach;
  box[1] = Math.round(y) - reach;
  box[2] = Math.round(x) + width + reach;
  box[3] = Math.round(y) + height + reach;
}

/** Where a tile is drawn. Tiles lie on whole pixels, as they do in Tiled and in the terrain. */
export function drawnBoxOf({ width, height }: Tile, { x, y, flips }: PlacedTile): Rectangle {
  const swapped = flips & Flip.diagonal;
  return {
    x: Math.round(x),
    y: Math.round(y),
    width: swapped ? height : width,
    height: swapped ? width : height,
  };
}
