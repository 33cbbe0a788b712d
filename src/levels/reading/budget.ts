import { LevelError } from "../model/level-error.ts";
import { limits } from "../model/limits.ts";
import type { Size } from "./images.ts";

/** The limits that hold for all the files of a load together, and what each counts. */
const COUNTED = {
  files: "files",
  textBytes: "bytes of text",
  xmlParts: "XML tags, attributes and entities",
  lists: "lists and records",
  values: "listed values",
  names: "different names of members",
  layers: "layers and tilesets",
  objects: "objects, chunks, tile entries and class values",
  details: "properties, points and frames",
} as const;

/** Pixels that readers paint for objects. Beyond that, pictures are stretched, which costs none. */
const MOST_PAINTED = 2 ** 24;

type Counted = keyof typeof COUNTED;

/** How much of each limit one load, of a level or a whole world, has used. */
export class Budget {
  cells = 0;
  imagePixels = 0;
  readonly #file: string;
  readonly #used = new Map<Counted, number>();
  #paintedPixels = 0;
  #excess: LevelError | undefined;

  constructor(file: string) {
    this.#file = file;
  }

  /** Counts things that are about to be made, and throws if they are too many. */
  claim(what: Counted, count = 1): void {
    const used = (this.#used.get(what) ?? 0) + count;
    this.#used.set(what, used);
    if (used > limits[what]) {
      const reason = `it is over the limit of ${limits[what]} ${COUNTED[what]}`;
      this.#excess ??= new LevelError(this.#file, reason);
    }
    this.check();
  }

  /** Whether a picture of this size may be painted, in which case it is counted. */
  affordsPicture({ width, height }: Size): boolean {
    const pixels = width * height;
    if (pixels === 0 || Math.max(width, height) > limits.tileSide) return false;
    if (this.#paintedPixels + pixels > MOST_PAINTED) return false;
    this.#paintedPixels += pixels;
    return true;
  }

  /** Throws for any limit that was passed, even in a file whose faults are only warnings. */
  check(): void {
    if (this.#excess) throw this.#excess;
  }
}
