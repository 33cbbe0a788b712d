// Levels written out as plain data, and a canvas to draw them on.
import { createCanvas } from "@napi-rs/canvas";
import { CanvasPainter, LevelRenderer } from "abut/render";

/** A picture whose pixels are the given `0xRRGGBB` colours, row by row. */
export function pictureOf(rows) {
  const [width, height] = [rows[0].length, rows.length];
  const bytes = rows.flat().flatMap((rgb) => [rgb >> 16, (rgb >> 8) & 255, rgb & 255, 255]);
  const image = { width, height, data: new Uint8ClampedArray(bytes) };
  return { image, frame: { x: 0, y: 0, width, height } };
}

export function tileOf(rows, width = rows[0].length, height = rows.length) {
  return { picture: pictureOf(rows), width, height };
}

export function layerOf(fields) {
  const origin = { x: 0, y: 0 };
  const parallax = { x: 1, y: 1 };
  return { visible: true, opacity: 1, offset: origin, parallax, repeat: origin, ...fields };
}

/** Each of `placed` is `[x, y, tile = 0, flips = 0]`. */
export function tileLayer(placed, fields) {
  const column = (Kind, index) => Kind.from(placed, (entry) => entry[index] ?? 0);
  return layerOf({
    kind: "tiles",
    count: placed.length,
    x: column(Float64Array, 0),
    y: column(Float64Array, 1),
    tile: column(Uint32Array, 2),
    flips: column(Uint8Array, 3),
    ...fields,
  });
}

export function objectOf(fields) {
  return { shape: "tile", tile: 0, angle: 0, visible: true, opacity: 1, flips: 0, ...fields };
}

/** `colorAt` gives `0xRRGGBB`, or null where nothing is drawn. */
export function canvasOf(width, height) {
  const canvas = createCanvas(width, height);
  const bytesAt = (x, y) => [...canvas.getContext("2d").getImageData(x, y, 1, 1).data];
  const colorAt = (x, y) => {
    const [red, green, blue, alpha] = bytesAt(x, y);
    return alpha === 0 ? null : (red << 16) | (green << 8) | blue;
  };
  const row = (y, length = width) => Array.from({ length }, (_, x) => colorAt(x, y));
  return { canvas, painter: new CanvasPainter(canvas), bytesAt, colorAt, row };
}

export function show(fields, width = 8, height = 8) {
  const stage = canvasOf(width, height);
  const level = { parallaxOrigin: { x: 0, y: 0 }, tiles: [], ...fields };
  return { ...stage, renderer: new LevelRenderer(level, stage.painter) };
}
