import { isPixels } from "./images.ts";
import type { PainterImage } from "./painter.ts";

/** An image that an engine can upload: RGBA pixels are put on a canvas, and the rest pass as is. */
export function toCanvasSource(image: object): HTMLCanvasElement | HTMLImageElement | ImageBitmap {
  const picture = image as PainterImage;
  if (!isPixels(picture)) return image as ImageBitmap;
  const { width, height, data } = picture;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pixels = new ImageData(new Uint8ClampedArray(data), width, height);
  canvas.getContext("2d")?.putImageData(pixels, 0, 0);
  return canvas;
}
