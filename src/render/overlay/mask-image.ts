import type { Pixels } from "../../core/geometry.ts";
import type { Mask } from "../../core/mask.ts";

/** A mask as white on transparent, to be drawn with a tint. */
export function imageOfMask(mask: Mask): Pixels {
  const { width, height } = mask;
  const pixels = new Int32Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (mask.get(x, y)) pixels[y * width + x] = -1;
  }
  return { width, height, data: new Uint8Array(pixels.buffer) };
}
