import { refuse, whole } from "./checks.ts";
import type { Pixels } from "./geometry.ts";

const LARGEST_SIDE = 1 << 16;
// A word holds 32 pixels. An x shifted down is its word in the row, and its low bits are its place.
const WORD_SHIFT = 5;
const LAST_BIT = 31;

/** An immutable picture of one bit a pixel: a slope, a sprite's outline, a cave. */
export class Mask {
  /** Width in pixels. */
  readonly width: number;
  /** Height in pixels. */
  readonly height: number;
  /** @internal Words in one row. */
  readonly stride: number;
  /** @internal Row by row; the lowest bit of a word is its leftmost pixel, and spare bits are 0. */
  readonly words: Int32Array;

  /** @internal An empty mask, whose maker fills `words` before anyone else sees it. */
  constructor(width: number, height: number) {
    this.width = whole("width", width, 0, LARGEST_SIDE);
    this.height = whole("height", height, 0, LARGEST_SIDE);
    this.stride = (width + LAST_BIT) >> WORD_SHIFT;
    this.words = new Int32Array(this.stride * height);
  }

  /** A mask of the pixels for which `isSet` answers true. */
  static from(width: number, height: number, isSet: (x: number, y: number) => boolean): Mask {
    const mask = new Mask(width, height);
    const { words, stride } = mask;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        if (isSet(x, y)) words[y * stride + (x >> WORD_SHIFT)] |= 1 << (x & LAST_BIT);
      }
    }
    return mask;
  }

  /** A mask of the pixels whose alpha is `threshold` or more. The default is 128. */
  static fromAlpha(image: Pixels, threshold = 128): Mask {
    whole("threshold", threshold, 0, 255);
    const { width, height, data } = image;
    if (data?.length !== width * height * 4) {
      refuse("image.data", `${width * height * 4} RGBA bytes`, data?.length);
    }
    return Mask.from(width, height, (x, y) => data[(y * width + x) * 4 + 3] >= threshold);
  }

  /** Whether the pixel that holds the point is set. Outside the mask, nothing is. */
  get(x: number, y: number): boolean {
    if (!(x >= 0 && x < this.width && y >= 0 && y < this.height)) return false;
    return ((this.words[(y | 0) * this.stride + (x >> WORD_SHIFT)] >>> (x & LAST_BIT)) & 1) === 1;
  }
}
