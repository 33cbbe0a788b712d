import { decode, encode } from "fast-png";
import { channels } from "./color.js";

const PALETTE_SIZE = 256;
const CLEAR = "#00000000";
const ALPHA = 3;

/** A PNG of `colors`, row by row. With a palette, which pixel art fits, it is half the size. */
export function encodePng(width, height, colors) {
  const pixels = colors.map((color) => color ?? CLEAR);
  const options = { zlib: { level: 9 } };
  // The format wants the colours that are not opaque first.
  const used = [...new Set(pixels)].sort((a, b) => channels(a)[ALPHA] - channels(b)[ALPHA]);
  if (used.length > PALETTE_SIZE) {
    return encode({ width, height, data: Uint8Array.from(pixels.flatMap(channels)) }, options);
  }
  const indexOf = new Map(used.map((color, index) => [color, index]));
  const data = Uint8Array.from(pixels, (color) => indexOf.get(color));
  const isOpaque = channels(used[0])[ALPHA] === 255;
  const palette = used.map((color) => channels(color).slice(0, isOpaque ? ALPHA : undefined));
  return encode({ width, height, channels: 1, data, palette }, options);
}

/** The same picture as a screenshot's PNG, in fewer bytes. */
export function shrinkPng(bytes) {
  const { width, height, data, channels: count } = decode(bytes);
  const hexAt = (at) => Buffer.from(data.subarray(at * count, (at + 1) * count)).toString("hex");
  return encodePng(
    width,
    height,
    Array.from({ length: width * height }, (_, at) => `#${hexAt(at)}`),
  );
}
