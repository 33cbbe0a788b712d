import type { Picture } from "../model/level.ts";

/** Gives a pixel as `0xRRGGBBAA`. */
export type ColorAt = (x: number, y: number) => number;

/** A picture that a reader makes itself. */
export function paint(name: string, width: number, height: number, colorAt?: ColorAt): Picture {
  const data = new Uint8ClampedArray(width * height * 4);
  const image = { path: name, width, height, data, missing: false };
  const picture = { image, frame: { x: 0, y: 0, width, height } };
  return colorAt ? paintOver(picture, colorAt) : picture;
}

/** The pixels of a picture, measured from its corner. */
export function colorsOf({ image, frame }: Picture): ColorAt {
  const pixels = new DataView(image.data.buffer, image.data.byteOffset, image.data.length);
  return (x, y) => {
    if (!(x >= 0 && x < frame.width && y >= 0 && y < frame.height)) return 0;
    return pixels.getUint32(((frame.y + y) * image.width + frame.x + x) * 4);
  };
}

/** Fills the frame of a picture that nobody has drawn yet. */
export function paintOver(picture: Picture, colorAt: ColorAt): Picture {
  const { image, frame } = picture;
  const view = new DataView(image.data.buffer);
  for (let y = 0; y < frame.height; y++) {
    const row = (frame.y + y) * image.width + frame.x;
    for (let x = 0; x < frame.width; x++) view.setUint32((row + x) * 4, colorAt(x, y));
  }
  return picture;
}
