// Builds small Tiled files for the tests.
import { createCanvas, ImageData } from "@napi-rs/canvas";
import { loadFrom } from "../support/memory-host.js";

export const H = 0x80000000;
export const V = 0x40000000;
export const D = 0x20000000;

/** An image file whose pixels `paint` gives as [r, g, b, a]. */
export function image(width, height, paint = () => [200, 100, 50, 255], type = "image/png") {
  const data = new Uint8ClampedArray(width * height * 4);
  for (let at = 0; at < width * height; at++)
    data.set(paint(at % width, Math.floor(at / width)), at * 4);
  const canvas = createCanvas(width, height);
  canvas.getContext("2d").putImageData(new ImageData(data, width, height), 0, 0);
  return canvas.toBuffer(type);
}

/** Four tiles of 16 px: two full ones, a slope that rises to the right, and a ladder. */
export const sheet = image(64, 16, (x, y) => {
  const opaque =
    x < 32 || (x < 48 ? y >= 47 - x : x >= 50 && x < 62 && (y % 4 === 0 || x % 11 === 6));
  return [x * 4, y * 16, 0, opaque ? 255 : 0];
});

export function element(name, attributes = {}, ...children) {
  const list = Object.entries(attributes).filter(([, value]) => value !== undefined);
  return `<${name}${list.map(([key, value]) => ` ${key}="${value}"`).join("")}>${children.join("\n")}</${name}>`;
}

export function properties(values) {
  const types = { boolean: "bool", number: "float" };
  const list = Object.entries(values).map(([name, value]) =>
    element("property", { name, type: types[typeof value], value }),
  );
  return element("properties", {}, ...list);
}

export function tileset(attributes = {}, ...children) {
  const { source = "sheet.png", ...rest } = attributes;
  const settings = { firstgid: 1, name: "sheet", tilewidth: 16, tileheight: 16, ...rest };
  return element("tileset", settings, source ? element("image", { source }) : "", ...children);
}

/** A tile's entry with collision shapes. */
export function shapedTile(id, ...shapes) {
  return element("tile", { id }, element("objectgroup", {}, ...shapes));
}

/** A tile layer from rows of cells. */
export function layer(attributes, rows, ...children) {
  const size = { width: rows[0].length, height: rows.length };
  return element(
    "layer",
    { ...size, ...attributes },
    ...children,
    element("data", { encoding: "csv" }, rows.join(",\n")),
  );
}

export const object = (attributes, ...children) => element("object", attributes, ...children);
export const objects = (attributes, ...children) => element("objectgroup", attributes, ...children);
export const polygon = (points) => element("polygon", { points });
export const polyline = (points) => element("polyline", { points });

export function map(attributes, ...children) {
  const settings = { width: 4, height: 4, tilewidth: 16, tileheight: 16, ...attributes };
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element("map", settings, ...children)}\n`;
}

/** Loads a map that lies beside the sheet and any other `files`. */
export function load(content, files = {}, options = {}) {
  return loadFrom({ "map.tmx": content, "sheet.png": sheet, ...files }, "map.tmx", options);
}

/** A tile layer's tiles as [gid, x, y, flips], in drawing order. */
export function placed(level, index = 0) {
  const { count, tile, x, y, flips } = level.layers[index];
  return Array.from({ length: count }, (_, at) => [
    level.tiles[tile[at]].id,
    x[at],
    y[at],
    flips[at],
  ]);
}

/** The warnings other than that nothing is solid. */
export function problems(level) {
  return level.warnings.filter((warning) => !warning.startsWith("Nothing is solid"));
}

/** Wraps bytes in a zstd frame of one stored block. */
export function zstd(bytes) {
  const header = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0xa0, 0, 0, 0, 0, 0, 0, 0]);
  header.writeUInt32LE(bytes.length, 5);
  header.writeUIntLE((bytes.length << 3) | 1, 9, 3);
  return Buffer.concat([header, bytes]);
}
