// A canvas rounds translucent pixels, and one that resists fingerprinting gives noise. Collision
// comes from these pixels, so PNG files are decoded without one.
import { type DecodedPng, decode } from "fast-png";
import { Unzlib } from "fflate";
import type { Pixels } from "../../core/geometry.ts";
import { joined, pushInPieces } from "./unpack.ts";

const SIGNATURE = "\x89PNG\r\n\x1a\n";
/** Each chunk has a length and a type before its content, and a checksum after. */
const CHUNK_HEAD = 8;
const CHUNK_TAIL = 4;
/** Editors show the colours that are in the file, so profiles are among the chunks left out. */
const PIXEL_CHUNKS = ["IHDR", "PLTE", "tRNS", "IDAT", "IEND"];
/** Real files stay far below this, since a chunk of pixels holds thousands of bytes. */
const MOST_CHUNKS = 2 ** 18;
/** Places in the header chunk. */
const HEADER = { width: 8, height: 12, depth: 16, colorType: 17, interlace: 20 };
const CHANNELS_BY_COLOR_TYPE = [1, 0, 3, 1, 2, 0, 4];
/** Interlacing makes up to twice the rows, each with a filter byte and a part-filled one. */
const MOST_EXTRA_BYTES_A_ROW = 8;

function textAt(bytes: Uint8Array, at: number, length: number): string {
  return String.fromCharCode(...bytes.subarray(at, at + length));
}

function numberAt(bytes: Uint8Array, at: number): number {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length).getUint32(at);
}

function typeOf(chunk: Uint8Array): string {
  return textAt(chunk, 4, 4);
}

function pixelChunksOf(file: Uint8Array): Uint8Array[] {
  const chunks: Uint8Array[] = [];
  for (let at = SIGNATURE.length; at + CHUNK_HEAD <= file.length; ) {
    const chunk = file.subarray(at, at + CHUNK_HEAD + numberAt(file, at) + CHUNK_TAIL);
    if (PIXEL_CHUNKS.includes(typeOf(chunk)) && chunks.push(chunk) > MOST_CHUNKS) break;
    at += chunk.length;
  }
  return chunks;
}

export function isPng(file: Uint8Array): boolean {
  return textAt(file, 0, SIGNATURE.length) === SIGNATURE;
}

/** A PNG file with nothing but its pixels. */
export function barePng(file: Uint8Array): Uint8Array {
  return joined([file.subarray(0, SIGNATURE.length), ...pixelChunksOf(file)]);
}

/** Throws for what fast-png would get wrong, or would unpack without a bound. */
function checkDecodable([header, ...chunks]: Uint8Array[]): void {
  const depth = header[HEADER.depth];
  if (header[HEADER.interlace] && depth < 8) throw new Error("it interlaces parts of bytes");
  if (typeOf(header) !== "IHDR" || chunks.some((chunk) => typeOf(chunk) === "IHDR")) {
    throw new Error("its size is in doubt");
  }
  const bits =
    numberAt(header, HEADER.width) * depth * CHANNELS_BY_COLOR_TYPE[header[HEADER.colorType]];
  let room = (bits / 8 + MOST_EXTRA_BYTES_A_ROW) * numberAt(header, HEADER.height);
  const counter = new Unzlib(({ length }) => {
    room -= length;
    if (!(room >= 0)) throw new Error("it holds more pixels than its size allows");
  });
  const packed = chunks.filter((chunk) => typeOf(chunk) === "IDAT");
  pushInPieces(joined(packed.map((chunk) => chunk.subarray(CHUNK_HEAD, -CHUNK_TAIL))), counter);
}

/** Samples of any depth and colour type as 8-bit RGBA. */
function toRgba(png: DecodedPng): Uint8ClampedArray {
  const { width, height, depth, channels, data, palette, transparency } = png;
  if (depth === 8 && channels === 4) return new Uint8ClampedArray(data.buffer);
  const rgba = new Uint8ClampedArray(width * height * 4);
  const brightest = 2 ** depth - 1;
  const scale = 255 / brightest;
  const isGrey = channels < 3;
  const rowLength = data.length / height;
  const sampleAt = (row: number, index: number): number =>
    depth >= 8
      ? data[row + index]
      : (data[row + ((index * depth) >> 3)] >> (8 - depth - ((index * depth) & 7))) & brightest;

  for (let y = 0, at = 0; y < height; y++) {
    const row = y * rowLength;
    for (let first = 0; first < width * channels; first += channels, at += 4) {
      const red = sampleAt(row, first);
      if (palette && channels === 1) {
        const color = palette[red];
        for (let channel = 0; channel < 4; channel++) rgba[at + channel] = color[channel] ?? 255;
        continue;
      }
      const green = isGrey ? red : sampleAt(row, first + 1);
      const blue = isGrey ? red : sampleAt(row, first + 2);
      const keyed =
        red === transparency?.[0] &&
        (isGrey || (green === transparency[1] && blue === transparency[2]));
      const alpha = channels % 2 === 0 ? sampleAt(row, first + channels - 1) : brightest;
      rgba[at] = red * scale;
      rgba[at + 1] = green * scale;
      rgba[at + 2] = blue * scale;
      rgba[at + 3] = keyed ? 0 : alpha * scale;
    }
  }
  return rgba;
}

/**
 * The pixels of a PNG file. Nothing for any other image, or for one that needs the platform's more
 * forgiving decoder: a damaged one, or an interlaced one of under 8 bits a pixel.
 */
export function decodePng(file: Uint8Array): Pixels | undefined {
  if (!isPng(file)) return undefined;
  try {
    checkDecodable(pixelChunksOf(file));
    const png = decode(barePng(file));
    return { width: png.width, height: png.height, data: toRgba(png) };
  } catch {
    return undefined;
  }
}
