import { imageMeta } from "image-meta";
import type { LevelImage } from "../model/level.ts";

export interface Size {
  width: number;
  height: number;
}

/** What every browser decodes, by image-meta's names. */
const IMAGE_TYPES: unknown[] = ["png", "jpg", "gif", "webp", "bmp"];

/** An image's size from its header, so that a huge one is never decoded. */
export function imageSize(bytes: Uint8Array): Size | undefined {
  try {
    const { type, width = 0, height = 0 } = imageMeta(bytes);
    return IMAGE_TYPES.includes(type) ? { width: Math.abs(width), height } : undefined;
  } catch {
    return undefined;
  }
}

/** A chequerboard that stands for an image that could not be read. */
export function placeholder(path: string, { width, height }: Size): LevelImage {
  const data = new Uint8ClampedArray(width * height * 4).fill(255);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      data[at] = data[at + 2] = (x ^ y) & 8 ? 96 : 224;
      data[at + 1] = 32;
    }
  }
  return { path, width, height, data, missing: true };
}

/** A copy of an image in which the colour `rgb` is transparent. */
export function withColorKey(image: LevelImage, rgb: number): LevelImage {
  const data = new Uint8ClampedArray(image.data);
  for (let at = 0; at < data.length; at += 4) {
    if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === rgb) data.fill(0, at, at + 4);
  }
  return { ...image, data };
}
