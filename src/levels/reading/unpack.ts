import { Gunzip, Unzlib } from "fflate";
import { Decompress } from "fzstd";
import { type Fail, LevelError, reasonOf } from "../model/level-error.ts";
import { limits } from "../model/limits.ts";
import { adler32, crc32 } from "./checksums.ts";

const decoders = { zlib: Unzlib, gzip: Gunzip, zstd: Decompress };

export type Compression = "zlib" | "gzip" | "zstd";

/** Deflate expands at most 1,032 times, so a piece this small cannot run away with memory. */
const PIECE = 4096;

/** Feeds a decoder little by little, so that its listener can stop it in time. */
export function pushInPieces(
  packed: Uint8Array,
  decoder: { push(piece: Uint8Array, last: boolean): unknown },
): void {
  for (let at = 0; at < packed.length; at += PIECE) {
    decoder.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
  }
}

export function joined(pieces: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

/** Unpacks exactly `size` bytes, and gives up as soon as the stream holds more. */
export function unpack(
  packed: Uint8Array,
  compression: Compression,
  size: number,
  fail: Fail,
): Uint8Array {
  if (size > limits.bytes) fail(`${size} unpacked bytes are over the limit of ${limits.bytes}`);
  if (compression === "zstd") checkZstdWindows(packed, size, fail);
  const bytes = new Uint8Array(size);
  let length = 0;
  const decoder = new decoders[compression]((piece: Uint8Array) => {
    if (length + piece.length > size) {
      fail(`the ${compression} data unpacks to more than the expected ${size} bytes`);
    }
    bytes.set(piece, length);
    length += piece.length;
  });
  try {
    pushInPieces(packed, decoder);
  } catch (error) {
    if (error instanceof LevelError) throw error;
    fail(`the ${compression} data is damaged (${reasonOf(error)})`);
  }
  if (length < size) fail(`the ${compression} data unpacks to ${length} bytes, not ${size}`);
  if (!sumsAgree(packed, compression, bytes))
    fail(`the ${compression} data is damaged (bad checksum)`);
  return bytes;
}

/** The decoders check no sums, so a changed byte would quietly give other tiles. */
function sumsAgree(packed: Uint8Array, compression: Compression, bytes: Uint8Array): boolean {
  // Tiled writes zstd without a checksum.
  if (compression === "zstd") return true;
  if (packed.length < 8) return false;
  const tail = new DataView(packed.buffer, packed.byteOffset + packed.length - 8);
  return compression === "zlib"
    ? tail.getUint32(4) === adler32(bytes)
    : tail.getUint32(0, true) === crc32(bytes);
}

/** The decoder allocates the window that each frame's header asks for, up to 2 GB (RFC 8878). */
function checkZstdWindows(packed: Uint8Array, size: number, fail: Fail): void {
  const number = (start: number, length: number): number =>
    packed.subarray(start, start + length).reduceRight((sum, byte) => sum * 256 + byte, 0);
  for (let at = 0; at < packed.length; ) {
    if (number(at, 4) !== 0xfd2fb528) fail("the zstd data is damaged (no frame header)");
    const flags = packed[at + 4];
    const single = (flags >> 5) & 1;
    const sizeAt = at + 6 - single + [0, 1, 2, 4][flags & 3];
    const sizeLength = [single, 2, 4, 8][flags >> 6];
    const window = single ? number(sizeAt, sizeLength) : 2 ** (10 + (packed[at + 5] >> 3));
    if (window > Math.max(size, 2 ** 23)) {
      fail(`the zstd data unpacks to more than the expected ${size} bytes`);
    }
    at = sizeAt + sizeLength;
    for (let last = false; !last && at < packed.length; ) {
      const header = number(at, 3);
      const repeatsOneByte = (header & 6) === 2;
      at += 3 + (repeatsOneByte ? 1 : header >> 3);
      last = (header & 1) === 1;
    }
    if (flags & 4) at += 4;
  }
}
