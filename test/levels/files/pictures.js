import { createCanvas } from "@napi-rs/canvas";
import { CanvasPainter, LevelRenderer } from "abut/render";

/** A PNG file in which each pixel has the CSS colour that `colorAt` gives. */
export function pngOf(width, height, colorAt) {
  const canvas = createCanvas(width, height);
  const context = canvas.getContext("2d");
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      context.fillStyle = typeof colorAt === "string" ? colorAt : colorAt(x, y);
      context.fillRect(x, y, 1, 1);
    }
  }
  return canvas.toBuffer("image/png");
}

/** A look-up of a picture's pixels as `#rrggbbaa`, which also has its `data`. */
export function pixelsOf({ width, data }) {
  const bytes = Buffer.from(data);
  const at = (x, y) => (y * width + x) * 4;
  return Object.assign((x, y) => `#${bytes.toString("hex", at(x, y), at(x + 1, y))}`, {
    data: bytes,
  });
}

/** Returns a function that draws a view of a level with one renderer, and looks up its pixels. */
export function watched(level, view = level.bounds) {
  const canvas = createCanvas(view.width, view.height);
  const renderer = new LevelRenderer(level, new CanvasPainter(canvas));
  Object.assign(renderer.camera, { x: view.x, y: view.y });
  return (options) => {
    renderer.render(options);
    return pixelsOf(canvas.getContext("2d").getImageData(0, 0, view.width, view.height));
  };
}

/** Draws a view of a level, and returns a look-up of its pixels. */
export function shown(level, options = {}, view = level.bounds) {
  return watched(level, view)(options);
}
