// Writes Jazz Jackrabbit 2 and Battery Check files from a description of their layout.

import { deflateSync, inflateSync } from "node:zlib";
import { crc32 } from "./crc32.js";

export const VARIANTS = {
  1.23: { notice: 180, level: 0x202, tileset: 0x200, capacity: 1024, mode: 0 },
  1.24: { notice: 180, level: 0x203, tileset: 0x201, capacity: 4096, mode: 0 },
  beta: { notice: 0, level: 0x202, tileset: 0x200, capacity: 1024, mode: 1 },
  batteryCheck: { notice: 0, level: 0x202, tileset: 0x200, capacity: 1024, mode: 2 },
};

function withStreams(head, streams, trailer = "") {
  const packed = streams.map((stream) => deflateSync(stream));
  const body = Buffer.concat([...packed, Buffer.from(trailer)]);
  const file = Buffer.concat([head, body]);
  const start = head.length - 82;
  file.writeUInt32LE(file.length, start + 42);
  file.writeUInt32LE(crc32(body), start + 46);
  streams.forEach((stream, index) => {
    file.writeUInt32LE(packed[index].length, start + 50 + index * 8);
    file.writeUInt32LE(stream.length, start + 54 + index * 8);
  });
  return file;
}

function headOf(signature, version, notice) {
  const head = Buffer.alloc(notice + 82).fill(" ", 0, notice);
  head.write(signature, notice);
  head.writeUInt16LE(version, notice + 40);
  return head;
}

/** The same file after `edit` has changed its four streams, with sizes and checksum to match. */
export function repacked(file, edit) {
  const end = file[0] === 0x20 ? 262 : 82;
  let at = end;
  const streams = [0, 1, 2, 3].map((index) => {
    const size = file.readUInt32LE(end - 32 + index * 8);
    at += size;
    return inflateSync(file.subarray(at - size, at));
  });
  edit(streams);
  return withStreams(file.subarray(0, end), streams);
}

/** An event's word. `fields` are `[value, bits]`, packed upwards from bit 12. */
export function event(id, ...fields) {
  let word = id;
  let shift = 12;
  for (const [value, bits] of fields) {
    word |= (value & ((1 << bits) - 1)) << shift;
    shift += bits;
  }
  return word >>> 0;
}

function writeLayer(settings, index, layer, words, wordOf) {
  const { rows, flags = 0, parallax = [1, 1], offset = [0, 0], drift = [0, 0] } = layer;
  const width = rows[0].length;
  const stored =
    flags & 1 ? [1, 2, 4].map((times) => width * times).find((n) => n % 4 === 0) : width;
  const fixed = [...offset, ...parallax, ...drift].map((value) => Math.round(value * 65536));
  settings.writeUInt32LE(flags, 8403 + index * 4);
  settings[8443 + index] = 1;
  [width, stored, rows.length].forEach((value, at) => {
    settings.writeUInt32LE(value, 8451 + at * 32 + index * 4);
  });
  fixed.forEach((value, at) => {
    settings.writeInt32LE(value, 8587 + at * 32 + index * 4);
  });
  for (const row of rows) {
    for (let column = 0; column < stored; column += 4) {
      words.push(wordOf([0, 1, 2, 3].map((at) => row[(column + at) % width])));
    }
  }
}

/**
 * `rows` are the sprite layer's cells, `layers` maps other indexes to `{ rows, flags, ... }`, and
 * `events` maps "column,row" to a word.
 */
export function jazzLevel({ variant = "1.24", rows, layers = {}, events = {}, ...more }) {
  const { notice, level, capacity, mode } = VARIANTS[variant];
  const { animations = [], drawingTypes = {}, tileset = "tiles.j2t", title = "", trailer } = more;
  const settings = Buffer.alloc(8813 + 7 * capacity + animations.length * 137);
  settings.writeUInt16LE(animations.length, 11);
  settings[14] = mode;
  settings.write(title, 19, "latin1");
  settings.write(tileset, 51, "latin1");
  settings.writeUInt16LE(capacity - animations.length, 8811);
  for (const [tile, type] of Object.entries(drawingTypes)) {
    settings[8813 + 5 * capacity + Number(tile)] = type;
  }
  animations.forEach(({ frames, fps = 10, pingPong = 0, wait = 0, turnWait = 0 }, index) => {
    const at = 8813 + 7 * capacity + index * 137;
    settings.writeUInt16LE(wait, at);
    settings.writeUInt16LE(turnWait, at + 4);
    settings.set([pingPong, fps, frames.length], at + 6);
    settings.set(new Uint8Array(Uint16Array.from(frames).buffer), at + 9);
  });

  const dictionary = [0, 0, 0, 0];
  const words = [];
  const wordOf = (cells) => (cells.some(Boolean) ? dictionary.push(...cells) / 4 - 1 : 0);
  for (const [index, layer] of Object.entries({ ...layers, 3: { rows } })) {
    writeLayer(settings, Number(index), layer, words, wordOf);
  }
  const placed = Uint32Array.from(
    rows.flatMap((row, y) => row.map((_, x) => events[`${x},${y}`] ?? 0)),
  );
  const streams = [settings, placed, Uint16Array.from(dictionary), Uint16Array.from(words)];
  const bytes = streams.map((stream) =>
    Buffer.from(stream.buffer, stream.byteOffset, stream.byteLength),
  );
  return withStreams(headOf("LEVL", level, notice), bytes, trailer);
}

export const [BLOCK, RAMP, SCENERY, CORNER] = [1, 2, 3, 4];
/** A red block, a green ramp that rises to the right, blue scenery, and one white corner pixel. */
const TILES = [
  () => 0,
  () => 1,
  (x, y) => (y >= 31 - x ? 2 : 0),
  () => 3,
  (x, y) => (x === 0 && y === 0 ? 4 : 0),
];

export function jazzTileset(variant = "1.24", { trueColor = false } = {}) {
  const { notice, tileset, capacity } = VARIANTS[variant];
  const info = Buffer.alloc(1028 + 26 * capacity);
  info.set([9, 9, 9, 255, 255, 0, 0, 0, 0, 255, 0, 1, 0, 0, 255, 0, 255, 255, 255, 0]);
  info.writeUInt32LE(TILES.length, 1024);
  const pictures = Buffer.alloc(TILES.length * 1024 + 4096, Buffer.from([10, 20, 30, 255]));
  const masks = Buffer.alloc(TILES.length * 128);
  TILES.forEach((colorAt, tile) => {
    // Stored backwards, so that a reader must follow the offsets.
    const place = TILES.length - 1 - tile;
    info.writeUInt32LE(place * 1024, 1028 + 2 * capacity + tile * 4);
    info.writeUInt32LE(place * 128, 1028 + 18 * capacity + tile * 4);
    for (let pixel = 0; pixel < 1024; pixel++) {
      const color = colorAt(pixel % 32, pixel >> 5);
      pictures[place * 1024 + pixel] = color;
      if (color && tile !== SCENERY) masks[place * 128 + (pixel >> 3)] |= 1 << (pixel & 7);
    }
  });
  if (trueColor) info.writeUInt32LE(2 ** 31 + TILES.length * 1024, 1028 + 2 * capacity + BLOCK * 4);
  const head = headOf("TILE", trueColor ? 0x300 : tileset, notice);
  return withStreams(head, [info, pictures, Buffer.alloc(0), masks]);
}

/** The cells of an empty room with a floor. */
export function room(columns, rows) {
  return Array.from({ length: rows }, (_, row) =>
    Array(columns).fill(row === rows - 1 ? BLOCK : 0),
  );
}
