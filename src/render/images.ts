import type { Pixels } from "../core/geometry.ts";
import type { PainterImage } from "./painter.ts";

interface Sized {
  width: number;
  height: number;
  naturalWidth?: number;
  naturalHeight?: number;
  videoWidth?: number;
  videoHeight?: number;
  displayWidth?: number;
  displayHeight?: number;
}

/** In the image's own pixels, whatever size a page shows it at. 0 until it has loaded. */
export function imageWidth(image: PainterImage): number {
  const sized = image as Sized;
  return sized.naturalWidth ?? sized.videoWidth ?? sized.displayWidth ?? sized.width;
}

export function imageHeight(image: PainterImage): number {
  const sized = image as Sized;
  return sized.naturalHeight ?? sized.videoHeight ?? sized.displayHeight ?? sized.height;
}

export function isPixels(image: PainterImage): image is Pixels {
  return "data" in image && ArrayBuffer.isView(image.data);
}

export function cssColor(color: number): string {
  return `#${(color & 0xffffff).toString(16).padStart(6, "0")}`;
}
