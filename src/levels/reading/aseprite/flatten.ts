import type { Pixels } from "../../../core/geometry.ts";
import type { Fail } from "../../model/level-error.ts";
import type { Size } from "../images.ts";
import { unpack } from "../unpack.ts";
import { BLEND_MODES, type Blend, normal } from "./blend-modes.ts";
import { type Cel, readSpriteFile, type SpriteFile, type SpriteLayer } from "./sprite-file.ts";

/** What the load that asked for an image does for its decoder. */
interface Owner {
  /** Throws if so many more pixels are over the limit. */
  claimPixels(pixels: number): void;
  warn(fault: string): void;
}

/** A cel's picture, whose pixel at `x`, `y` has the number `pixelAt` in `bytes`, or -1 if none. */
interface CelPixels extends Size {
  bytes: Uint8Array;
  pixelAt(x: number, y: number): number;
}

const fail: Fail = (reason) => {
  throw new Error(reason);
};

/** Unpacks the cels of one file, each within the owner's limit. */
class Cels {
  readonly #sprite: SpriteFile;
  readonly #owner: Owner;
  readonly #tiles = new Map<unknown, Uint8Array>();

  constructor(sprite: SpriteFile, owner: Owner) {
    this.#sprite = sprite;
    this.#owner = owner;
  }

  pixelsOf(cel: Cel, layer: SpriteLayer): CelPixels {
    const { width, height, tiles } = cel;
    const bytes = this.#bytesOf(cel, width * height, tiles?.bytes ?? this.#sprite.pixelBytes);
    if (!tiles) return { width, height, bytes, pixelAt: (x, y) => y * width + x };

    const tileset = this.#sprite.tilesets.get(layer.tileset ?? -1);
    if (!tileset) fail("a tilemap layer's tiles are not in the file");
    const { width: across, height: down, count } = tileset;
    const packed = { bytes: tileset.packed, packed: true };
    const art =
      this.#tiles.get(tileset) ??
      this.#bytesOf(packed, across * down * count, this.#sprite.pixelBytes);
    this.#tiles.set(tileset, art);
    this.#owner.claimPixels(width * across * height * down);
    const pixelAt = (x: number, y: number): number => {
      const first = (Math.floor(y / down) * width + Math.floor(x / across)) * tiles.bytes;
      let tile = 0;
      for (let byte = 0; byte < tiles.bytes; byte++) tile |= bytes[first + byte] << (byte * 8);
      const mirroredX = tile & tiles.flipX ? across - 1 - (x % across) : x % across;
      const mirroredY = tile & tiles.flipY ? down - 1 - (y % down) : y % down;
      const column = tile & tiles.diagonal ? mirroredY : mirroredX;
      const row = tile & tiles.diagonal ? mirroredX : mirroredY;
      const id = (tile & tiles.id) >>> 0;
      return id < count && column < across && row < down ? (id * down + row) * across + column : -1;
    };
    return { width: width * across, height: height * down, bytes: art, pixelAt };
  }

  #bytesOf({ bytes, packed }: Pick<Cel, "bytes" | "packed">, items: number, each: number) {
    this.#owner.claimPixels(items);
    if (packed) return unpack(bytes, "zlib", items * each, fail);
    return bytes.length >= items * each ? bytes : fail("a layer's pixels are cut short");
  }
}

/** Writes the RGBA of one of the sprite's pixels into `color`. */
function readColor(sprite: SpriteFile, bytes: Uint8Array, pixel: number, color: Uint8Array): void {
  if (sprite.pixelBytes === 2) {
    color.fill(bytes[pixel * 2]);
    color[3] = bytes[pixel * 2 + 1];
    return;
  }
  const source = sprite.pixelBytes === 1 ? sprite.palette : bytes;
  const first = 4 * (sprite.pixelBytes === 1 ? bytes[pixel] : pixel);
  for (let channel = 0; channel < 4; channel++) color[channel] = source[first + channel];
}

/** Lays a colour over the pixel that starts at `at`, by the W3C's rule of compositing. */
function layOver(
  data: Uint8ClampedArray,
  at: number,
  color: Uint8Array,
  alpha: number,
  blend: Blend,
): void {
  const underAlpha = data[at + 3] / 255;
  const total = alpha + underAlpha * (1 - alpha);
  for (let channel = 0; channel < 3; channel++) {
    const under = data[at + channel] / 255;
    const over = color[channel] / 255;
    const mixed = over + (blend(under, over) - over) * underAlpha;
    data[at + channel] = 255 * (under + ((mixed - under) * alpha) / total);
  }
  data[at + 3] = 255 * total;
}

/** The first frame of an Aseprite file, with its visible layers flattened. */
export function decodeAseprite(file: Uint8Array, owner: Owner): Pixels {
  const sprite = readSpriteFile(file);
  const { width, height, layers } = sprite;
  const data = new Uint8ClampedArray(width * height * 4);
  const cels = new Cels(sprite, owner);
  const color = new Uint8Array(4);
  const backToFront = sprite.cels
    .filter((cel) => layers[cel.layer]?.shown)
    .sort((a, b) => a.layer + a.lift - (b.layer + b.lift) || a.lift - b.lift);

  for (const cel of backToFront) {
    const layer = layers[cel.layer];
    const known = BLEND_MODES[layer.blendMode];
    if (!known) owner.warn("a layer is drawn without its blend mode");
    const opacity = (layer.opacity * cel.opacity) / 255;
    const clearIndex = sprite.pixelBytes === 1 && !layer.background ? sprite.transparentIndex : -1;
    const source = cels.pixelsOf(cel, layer);
    const right = Math.min(width, cel.x + source.width);
    const bottom = Math.min(height, cel.y + source.height);
    for (let y = Math.max(0, cel.y); y < bottom; y++) {
      for (let x = Math.max(0, cel.x); x < right; x++) {
        const pixel = source.pixelAt(x - cel.x, y - cel.y);
        if (pixel < 0 || source.bytes[pixel] === clearIndex) continue;
        readColor(sprite, source.bytes, pixel, color);
        const alpha = color[3] * opacity;
        if (alpha > 0) layOver(data, (y * width + x) * 4, color, alpha, known ?? normal);
      }
    }
  }
  return { width, height, data };
}
