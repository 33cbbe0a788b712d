import type { LevelImage } from "../model/level.ts";

export interface Size {
  width: number;
  height: number;
}

/** An image's size from its header, so that a huge one is never decoded. */
export function imageSize(bytes: Uint8Array): Size | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const has = (at: number, text: string): boolean =>
    [...text].every((letter, index) => bytes[at + index] === letter.charCodeAt(0));
  const short = (at: number): number => view.getUint16(at, true);
  const long = (at: number): number => view.getInt32(at, true);
  const size = (width: number, height: number): Size => ({ width, height });

  if (bytes.length < 30) return undefined;
  if (has(0, "\x89PNG") && has(12, "IHDR")) return size(view.getUint32(16), view.getUint32(20));
  if (has(0, "GIF8")) return size(short(6), short(8));
  if (has(0, "BM") && long(14) === 12) return size(short(18), short(20));
  if (has(0, "BM")) return size(Math.abs(long(18)), Math.abs(long(22)));
  if (has(8, "WEBPVP8 ")) return size(short(26) & 0x3fff, short(28) & 0x3fff);
  if (has(8, "WEBPVP8L")) return size((long(21) & 0x3fff) + 1, ((long(21) >> 14) & 0x3fff) + 1);
  if (has(8, "WEBPVP8X")) return size((long(23) >>> 8) + 1, (long(26) >>> 8) + 1);
  if (!has(0, "\xff\xd8")) return undefined;
  for (let at = 2; at + 9 < bytes.length && bytes[at] === 0xff; ) {
    const marker = bytes[at + 1];
    const startsFrame = marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (startsFrame) return size(view.getUint16(at + 7), view.getUint16(at + 5));
    at += marker === 0xff ? 1 : 2 + view.getUint16(at + 2);
  }
  return undefined;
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
