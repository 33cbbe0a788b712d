import type { LevelHost } from "../model/host.ts";
import type { LevelImage } from "../model/level.ts";
import { type Fail, LevelError, quote, reasonOf } from "../model/level-error.ts";
import { limits } from "../model/limits.ts";
import type { LoadOptions } from "../model/load-options.ts";
import { imageSize, placeholder, type Size, withColorKey } from "./images.ts";

export interface ImageOptions {
  /** The size that the level expects, which a placeholder takes. */
  width?: number;
  height?: number;
  /** A colour, `0xRRGGBB`, that is made transparent. */
  colorKey?: number;
  /** The image's bytes, when they lie in the level itself. `path` is then only its name. */
  embedded?: Uint8Array;
}

type Parse<Result> = (bytes: Uint8Array, path: string) => Result | Promise<Result>;

const LARGEST_PLACEHOLDER = 4096;

/** One load of one level: its files, its warnings, and how much of each limit it has used. */
export class Reading {
  /** The level's own path. */
  readonly file: string;
  readonly options: LoadOptions;
  readonly #host: LevelHost;
  readonly #warnings = new Set<string>();
  readonly #parsed = new Map<unknown, Map<string, Promise<unknown>>>();
  readonly #images = new Map<string, Promise<LevelImage>>();
  #files = 0;
  #cells = 0;
  #imagePixels = 0;

  constructor(file: string, host: LevelHost, options: LoadOptions) {
    this.file = file;
    this.#host = host;
    this.options = options;
  }

  /** Notes something that was missing or not understood. Repeats are listed once. */
  warn(message: string): void {
    this.#warnings.add(message);
  }

  get warnings(): string[] {
    // Files arrive in any order, so sorting is what makes two loads agree.
    const listed = [...this.#warnings].sort().slice(0, limits.warnings);
    const more = this.#warnings.size - listed.length;
    return more > 0 ? [...listed, `There are ${more} more warnings.`] : listed;
  }

  /** Claims a grid, before it is allocated, from the cells that a level may have. */
  claimCells(columns: number, rows: number, fail: Fail): number {
    if (![columns, rows].every((side) => Number.isInteger(side) && side >= 0)) {
      fail(`a size must be whole numbers, 0 or more; got ${columns} × ${rows}`);
    }
    this.#cells += columns * rows;
    if (this.#cells > limits.cells || Math.max(columns, rows) > limits.cells) {
      fail(`${columns} × ${rows} cells take the level over the limit of ${limits.cells} cells`);
    }
    return columns * rows;
  }

  /** The path that `relative`, as written in the file at `from`, stands for. */
  resolve(from: string, relative: string): string {
    return this.#host.resolve(from, relative.replaceAll("\\", "/"));
  }

  /** The names in a folder; none where the host cannot tell. */
  async list(folder: string): Promise<string[]> {
    return (await this.#host.list?.(folder).catch(() => undefined)) ?? [];
  }

  /**
   * Reads and parses a file, once for each `parse` function. Rejects with a `LevelError` if it
   * cannot be read. The file counts as part of the level only if `parse` accepts it.
   */
  load<Result>(path: string, parse: Parse<Result>): Promise<Result> {
    const results = this.#parsed.get(parse) ?? new Map<string, Promise<unknown>>();
    const result = results.get(path) ?? this.#readAndParse(path, parse);
    this.#parsed.set(parse, results.set(path, result));
    return result as Promise<Result>;
  }

  /** An image, decoded once. One that cannot be read gives a warning and a placeholder. */
  image(path: string, options: ImageOptions = {}): Promise<LevelImage> {
    const key = `${options.colorKey} ${path}`;
    const image = this.#images.get(key) ?? this.#imageOrPlaceholder(path, options);
    this.#images.set(key, image);
    return image;
  }

  /** A placeholder for an image that has no file. Gives no warning. */
  placeholder(path: string, { width = 32, height = 32 }: Partial<Size> = {}): LevelImage {
    const bounded = (side: number): number =>
      side >= 1 ? Math.min(Math.ceil(side), LARGEST_PLACEHOLDER) : 32;
    const size = { width: bounded(width), height: bounded(height) };
    // A small file can name any number of images, so placeholders get a small share of the limit.
    this.#imagePixels += size.width * size.height;
    const affordable = this.#imagePixels <= limits.allImagePixels / 8;
    return placeholder(path, affordable ? size : { width: 16, height: 16 });
  }

  async #readAndParse<Result>(path: string, parse: Parse<Result>): Promise<Result> {
    if (++this.#files > limits.files) {
      throw new LevelError(this.file, `it names more than ${limits.files} files`);
    }
    let accepted = false;
    try {
      const bytes = await this.#host.read(path).catch((error: unknown) => {
        throw new LevelError(path, reasonOf(error));
      });
      if (bytes.length > limits.bytes) {
        throw new LevelError(path, `the file is over the limit of ${limits.bytes} bytes`);
      }
      const result = await parse(bytes, path);
      accepted = true;
      return result;
    } finally {
      this.options.onParsed?.(path, accepted);
    }
  }

  async #imageOrPlaceholder(path: string, options: ImageOptions): Promise<LevelImage> {
    const { embedded, colorKey } = options;
    try {
      const bytes = embedded ?? (await this.load(path, imageBytes));
      const size = imageSize(imageBytes(bytes, path)) as Size;
      if (this.#imagePixels + size.width * size.height > limits.allImagePixels) {
        throw new Error(`the level's images are over the limit of ${limits.allImagePixels} pixels`);
      }
      this.#imagePixels += size.width * size.height;
      const { width, height, data } = await this.#host.decodeImage(bytes);
      const image = { path, width, height, data, missing: false };
      return colorKey === undefined ? image : withColorKey(image, colorKey);
    } catch (error) {
      this.warn(`A placeholder stands for the image ${quote(path)}: ${reasonOf(error)}.`);
      return this.placeholder(path, options);
    }
  }
}

/** Lets through only an image that is safe to decode. */
function imageBytes(bytes: Uint8Array, path: string): Uint8Array {
  const size = imageSize(bytes);
  if (!size) throw new LevelError(path, "it is not a PNG, JPEG, GIF, WebP or BMP image");
  const { width, height } = size;
  if (Math.max(width, height) > limits.imageSide || width * height > limits.imagePixels) {
    const limit = `${limits.imageSide} a side and ${limits.imagePixels} in all`;
    throw new LevelError(path, `${width} × ${height} pixels are over the limit of ${limit}`);
  }
  return bytes;
}
