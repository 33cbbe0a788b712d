import type { LevelImage } from "../model/level.ts";
import { type Fail, LevelError, quote, reasonOf } from "../model/level-error.ts";
import { limits } from "../model/limits.ts";
import type { LoadOptions } from "../model/load-options.ts";
import { listWarnings } from "../model/warnings.ts";
import { decodeAseprite } from "./aseprite/flatten.ts";
import { asepriteSize } from "./aseprite/sprite-file.ts";
import type { Budget } from "./budget.ts";
import type { Files, Parse } from "./files.ts";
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

const LARGEST_PLACEHOLDER = 4096;

/** The reading of one level: its warnings, and its way to the files that a world's levels share. */
export class Reading {
  /** The level's own path. */
  readonly file: string;
  readonly options: LoadOptions;
  readonly budget: Budget;
  readonly #files: Files;
  readonly #warnings = new Set<string>();
  /** The readings of the shared things that it uses, whose warnings are its own too. */
  readonly #parts = new Set<Reading>();

  constructor(file: string, files: Files) {
    this.file = file;
    this.options = files.options;
    this.budget = files.budget;
    this.#files = files;
  }

  /** The reading of another level of the same world. */
  sibling(file: string): Reading {
    return new Reading(file, this.#files);
  }

  /** Notes something that was missing or not understood. Repeats are listed once. */
  warn(message: string): void {
    this.#warnings.add(message);
  }

  get warnings(): string[] {
    return listWarnings(this.#allWarnings());
  }

  /** Something that is made once for all levels, and whose warnings each of its users gives. */
  shared<Result>(kind: string, key: unknown, make: (reading: Reading) => Result): Result {
    const { reading, result } = this.#files.once(kind, key, () => {
      const reading = this.sibling(this.file);
      return { reading, result: make(reading) };
    });
    this.#parts.add(reading);
    return result;
  }

  /** Claims a grid, before it is allocated, from the cells that a level may have. */
  claimCells(columns: number, rows: number, fail: Fail): number {
    if (![columns, rows].every((side) => Number.isInteger(side) && side >= 0)) {
      fail(`a size must be whole numbers, 0 or more; got ${columns} × ${rows}`);
    }
    this.budget.cells += columns * rows;
    if (this.budget.cells > limits.cells || Math.max(columns, rows) > limits.cells) {
      fail(`${columns} × ${rows} cells take the level over the limit of ${limits.cells} cells`);
    }
    return columns * rows;
  }

  /** The path that `relative`, as written in the file at `from`, stands for. */
  resolve(from: string, relative: string): string {
    return this.#files.host.resolve(from, relative.replaceAll("\\", "/"));
  }

  /** The names in a folder, in order, if the host can tell. */
  list(folder: string): Promise<string[] | undefined> {
    return this.#files.once("folder", folder, async () =>
      (await this.#files.host.list?.(folder).catch(() => undefined))?.toSorted(),
    );
  }

  /** Reads and parses a file; see `Files.load`. */
  load<Result>(path: string, parse: Parse<Result>): Promise<Result> {
    return this.#files.load(path, parse);
  }

  /** An image, decoded once. One that cannot be read gives a warning and a placeholder. */
  image(path: string, options: ImageOptions = {}): Promise<LevelImage> {
    return this.shared("image", `${options.colorKey} ${path}`, (reading) =>
      reading.#imageOrPlaceholder(path, options),
    );
  }

  /** A placeholder for an image that has no file. Gives no warning. */
  placeholder(path: string, { width = 32, height = 32 }: Partial<Size> = {}): LevelImage {
    const bounded = (side: number): number =>
      side >= 1 ? Math.min(Math.ceil(side), LARGEST_PLACEHOLDER) : 32;
    const size = { width: bounded(width), height: bounded(height) };
    // A small file can name any number of images, so placeholders get a small share of the limit.
    this.budget.imagePixels += size.width * size.height;
    const affordable = this.budget.imagePixels <= limits.allImagePixels / 8;
    return placeholder(path, affordable ? size : { width: 16, height: 16 });
  }

  *#allWarnings(): Generator<string> {
    yield* this.#warnings;
    for (const part of this.#parts) yield* part.#allWarnings();
  }

  async #imageOrPlaceholder(path: string, options: ImageOptions): Promise<LevelImage> {
    const { embedded, colorKey } = options;
    try {
      const { bytes, size } = embedded
        ? checkImage(embedded, path)
        : await this.load(path, checkImage);
      this.#claimPixels(size.width * size.height);
      const { width, height, data } = asepriteSize(bytes)
        ? decodeAseprite(bytes, {
            claimPixels: (pixels) => this.#claimPixels(pixels),
            warn: (fault) => this.warn(`In the image ${quote(path)}, ${fault}.`),
          })
        : await this.#files.host.decodeImage(bytes);
      const image = { path, width, height, data, missing: false };
      return colorKey === undefined ? image : withColorKey(image, colorKey);
    } catch (error) {
      this.budget.check();
      this.warn(`A placeholder stands for the image ${quote(path)}: ${reasonOf(error)}.`);
      return this.placeholder(path, options);
    }
  }

  #claimPixels(pixels: number): void {
    if (this.budget.imagePixels + pixels > limits.allImagePixels) {
      throw new Error(`the level's images are over the limit of ${limits.allImagePixels} pixels`);
    }
    this.budget.imagePixels += pixels;
  }
}

/** Lets through only an image that is safe to decode. */
function checkImage(bytes: Uint8Array, path: string): { bytes: Uint8Array; size: Size } {
  const size = asepriteSize(bytes) ?? imageSize(bytes);
  if (!size) throw new LevelError(path, "it is not a PNG, JPEG, GIF, WebP, BMP or Aseprite image");
  const { width, height } = size;
  if (Math.max(width, height) > limits.imageSide || width * height > limits.imagePixels) {
    const limit = `${limits.imageSide} a side and ${limits.imagePixels} in all`;
    throw new LevelError(path, `${width} × ${height} pixels are over the limit of ${limit}`);
  }
  return { bytes, size };
}
