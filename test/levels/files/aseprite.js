// Builds Aseprite files for the tests.
import { deflateSync } from "node:zlib";

const zeros = (count) => Array(count).fill(0);
const word = (value) => [value & 255, (value >> 8) & 255];
const long = (value) => [...word(value), ...word(value >> 16)];
const chunk = (type, ...parts) => {
  const content = parts.flat();
  return [...long(content.length + 6), ...word(type), ...content];
};
const packed = (bytes) => [...deflateSync(Buffer.from(bytes))];
const NAME = [...word(1), 65];

export function layer({ flags = 1, type = 0, level = 0, blend = 0, opacity = 255 } = {}) {
  const fields = [flags, type, level, 0, 0, blend].flatMap(word);
  return chunk(0x2004, fields, opacity, zeros(3), NAME, type === 2 ? long(0) : []);
}

function celHead(index, type, rows, { x = 0, y = 0, opacity = 255, lift = 0, size }) {
  const sides = (size ?? [rows[0].length, rows.length]).flatMap(word);
  return [
    ...[index, x, y].flatMap(word),
    opacity,
    ...word(type),
    ...word(lift),
    ...zeros(5),
    ...sides,
  ];
}

/** `rows` holds each pixel's bytes. */
export function cel(index, rows, options = {}) {
  const bytes = rows.flat(2);
  const head = celHead(index, options.raw ? 0 : 2, rows, options);
  return chunk(0x2005, head, options.raw ? bytes : packed(bytes));
}

export const TILE_FLIP = { x: 2 ** 31, y: 2 ** 30, diagonal: 2 ** 29 };

export function tilemap(index, rows, options = {}) {
  const masks = [2 ** 29 - 1, ...Object.values(TILE_FLIP)].flatMap(long);
  const head = celHead(index, 3, rows, options);
  return chunk(0x2005, head, word(32), masks, zeros(10), packed(rows.flat().flatMap(long)));
}

/** `tiles` holds each tile's rows. */
export function tileset(tiles) {
  const art = packed(tiles.flat(3));
  const size = [tiles[0][0].length, tiles[0].length].flatMap(word);
  return chunk(
    0x2023,
    [0, 6, tiles.length].flatMap(long),
    size,
    zeros(16),
    NAME,
    long(art.length),
    art,
  );
}

export function palette(colors) {
  const range = [colors.length, 0, colors.length - 1].flatMap(long);
  return chunk(0x2019, range, zeros(8), ...colors.map((color) => [...word(1), ...color, ...NAME]));
}

export function oldPalette(colors) {
  return chunk(0x4, word(1), 0, colors.length, ...colors.map((color) => color.slice(0, 3)));
}

/** Each of `frames` is a list of chunks. */
export function aseprite({ width, height, depth = 32, flags = 1, transparent = 0 }, ...frames) {
  const body = frames.flatMap((chunks) => [
    ...long(chunks.flat().length + 16),
    ...[0xf1fa, chunks.length, 100, 0].flatMap(word),
    ...long(chunks.length),
    ...chunks.flat(),
  ]);
  const fields = [0xa5e0, frames.length, width, height, depth].flatMap(word);
  const header = [...long(body.length + 128), ...fields, ...long(flags), ...zeros(10), transparent];
  return Buffer.from([...header, ...zeros(128 - header.length), ...body]);
}
