import type { LayerBase, TileLayer } from "../model/level.ts";

type Column = Uint8Array | Uint32Array | Float32Array | Float64Array;

function resized<Kind extends Column>(column: Kind, length: number): Kind {
  if (column.length === length) return column;
  const copy = new (column.constructor as new (length: number) => Kind)(length);
  copy.set(column.subarray(0, length));
  return copy;
}

/** Collects placed tiles, in drawing order, into a `TileLayer`. */
export class TileLayerBuilder {
  count = 0;
  #tile = new Uint32Array(0);
  #x = new Float64Array(0);
  #y = new Float64Array(0);
  #flips = new Uint8Array(0);
  #alpha: Float32Array | undefined;

  /** Knowing the number of tiles saves growing. */
  constructor(expected = 0) {
    this.#resize(expected);
  }

  /** `tile` indexes the level's tiles; `x`, `y` is its top-left corner, offsets included. */
  add(tile: number, x: number, y: number, flips = 0, alpha = 1): void {
    const at = this.count++;
    if (at === this.#tile.length) this.#resize(Math.max(256, at * 2));
    this.#tile[at] = tile;
    this.#x[at] = x;
    this.#y[at] = y;
    this.#flips[at] = flips;
    if (alpha !== 1) this.#alpha ??= new Float32Array(this.#tile.length).fill(1);
    if (this.#alpha) this.#alpha[at] = alpha;
  }

  finish(base: LayerBase): TileLayer {
    this.#resize(this.count);
    return {
      ...base,
      kind: "tiles",
      count: this.count,
      tile: this.#tile,
      x: this.#x,
      y: this.#y,
      flips: this.#flips,
      ...(this.#alpha && { alpha: this.#alpha }),
    };
  }

  #resize(length: number): void {
    this.#tile = resized(this.#tile, length);
    this.#x = resized(this.#x, length);
    this.#y = resized(this.#y, length);
    this.#flips = resized(this.#flips, length);
    this.#alpha &&= resized(this.#alpha, length);
  }
}
