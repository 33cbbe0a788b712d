import { Mask } from "../../../core/mask.ts";
import { failAt, quote, reasonOf } from "../../model/level-error.ts";
import type { Reading } from "../../reading/reading.ts";
import { Container, TILE } from "./container.ts";

/** Tiles that a tileset has room for, by its version. */
const CAPACITIES = new Map([
  [0x200, 1024],
  [0x201, 4096],
  [0x300, 4096],
]);
const TILE_COUNT = 1024;
const TABLES = 1028;
const TRUE_COLOR = 2 ** 31;
const PIXELS = TILE * TILE;
const MASK_BYTES = PIXELS / 8;

/** The pictures and masks of a .j2t file. */
export class TilesetFile {
  readonly count: number;
  readonly container: Container;
  readonly #capacity: number;
  readonly #info: DataView;
  readonly #pictures: DataView;
  readonly #masks: DataView;

  constructor(bytes: Uint8Array, path: string) {
    const fail = failAt(path);
    const container = new Container(bytes, path, "TILE");
    const capacity =
      CAPACITIES.get(container.version) ??
      fail(`tileset version 0x${container.version.toString(16)} is not supported`);
    this.container = container;
    this.#capacity = capacity;
    this.#info = container.stream(1, TABLES + 26 * capacity, 2 ** 20);
    // Stream 3 only says again which pixels have the colour 0.
    this.#pictures = container.stream(2, 0, capacity * PIXELS * 5);
    this.#masks = container.stream(4, 0, capacity * MASK_BYTES * 4);
    this.count = this.#info.getUint32(TILE_COUNT, true);

    if (this.count > capacity) fail(`it claims ${this.count} tiles but has room for ${capacity}`);
    for (let tile = 0; tile < this.count; tile++) {
      const picture = this.#pictureStart(tile);
      const end = picture >= TRUE_COLOR ? picture - TRUE_COLOR + PIXELS * 4 : picture + PIXELS;
      if (end > this.#pictures.byteLength) fail(`the picture of tile ${tile} is outside stream 2`);
      if (this.#maskStart(tile) + MASK_BYTES > this.#masks.byteLength) {
        fail(`the mask of tile ${tile} is outside stream 4`);
      }
    }
  }

  /** A pixel of a tile, as `0xRRGGBBAA`. */
  colorAt(tile: number, x: number, y: number): number {
    const start = this.#pictureStart(tile);
    const pixel = y * TILE + x;
    if (start >= TRUE_COLOR) return this.#pictures.getUint32(start - TRUE_COLOR + pixel * 4);
    const color = this.#pictures.getUint8(start + pixel);
    // The palette opens the stream. Its fourth bytes are not alpha.
    return color === 0 ? 0 : this.#info.getUint32(color * 4) | 0xff;
  }

  /** A tile's solid pixels, if it has any. */
  maskOf(tile: number): Mask | undefined {
    const start = this.#maskStart(tile);
    const mask = new Mask(TILE, TILE);
    // The file lays a row out just as a Mask does.
    for (let y = 0; y < TILE; y++) mask.words[y] = this.#masks.getInt32(start + y * 4, true);
    return mask.words.some((row) => row !== 0) ? mask : undefined;
  }

  #pictureStart(tile: number): number {
    return this.#info.getUint32(TABLES + 2 * this.#capacity + tile * 4, true);
  }

  #maskStart(tile: number): number {
    return this.#info.getUint32(TABLES + 18 * this.#capacity + tile * 4, true);
  }
}

/** Loads the tileset beside a level. If that fails, it warns and gives nothing. */
export async function loadTileset(
  name: string,
  reading: Reading,
): Promise<TilesetFile | undefined> {
  try {
    const path = reading.resolve(reading.file, /\.\w+$/.test(name) ? name : `${name}.j2t`);
    const tileset = await reading.load(path, (bytes) => new TilesetFile(bytes, path));
    tileset.container.checkSum(reading);
    return tileset;
  } catch (error) {
    reading.warn(
      `The tileset ${quote(name)} cannot be read: ${reasonOf(error)}. Placeholders stand for its ` +
        "tiles, and each fills its whole cell. Put the tileset in the level's folder.",
    );
    return undefined;
  }
}
