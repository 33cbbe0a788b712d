// What levels and tilesets share: a header, and four zlib streams after it.

import { type Fail, failAt, quote } from "../../model/level-error.ts";
import { crc32 } from "../../reading/checksums.ts";
import type { Reading } from "../../reading/reading.ts";
import { unpack } from "../../reading/unpack.ts";

/** Jazz files open with a notice of this length; Battery Check's have none. */
const NOTICE = 180;
const VERSION = 40;
const CHECKSUM = 46;
const SIZES = 50;
const HEADER = 82;

/** Pixels along a tile's side. */
export const TILE = 32;
/** Both games run 70 ticks in a second, and a level 60. */
export const CLOCK_RATIO: number = 70 / 60;

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Text in a field of fixed size. */
export function readText(view: DataView, at: number, size: number): string {
  const field = new Uint8Array(view.buffer, view.byteOffset + at, size);
  const end = field.indexOf(0);
  return new TextDecoder("windows-1252").decode(end < 0 ? field : field.subarray(0, end));
}

/** Where a file's signature is, if it has it. */
export function findSignature(bytes: Uint8Array, signature: string): number | undefined {
  return [0, NOTICE].find((at) => String.fromCharCode(...bytes.subarray(at, at + 4)) === signature);
}

export class Container {
  readonly version: number;
  /** Whatever follows the last stream. */
  readonly trailer: Uint8Array;
  readonly #file: string;
  readonly #header: DataView;
  readonly #body: Uint8Array;
  readonly #packed: Uint8Array[] = [];

  constructor(bytes: Uint8Array, file: string, signature: "LEVL" | "TILE") {
    const fail: Fail = failAt(file);
    const start = findSignature(bytes, signature);
    if (start === undefined) fail(`it lacks the signature "${signature}"`);
    if (bytes.length < start + HEADER) fail("the file ends within its header");
    this.#file = file;
    this.#header = viewOf(bytes.subarray(start, start + HEADER));
    this.#body = bytes.subarray(start + HEADER);
    this.version = this.#header.getUint16(VERSION, true);

    let rest = this.#body;
    for (let index = 0; index < 4; index++) {
      const size = this.#header.getUint32(SIZES + index * 8, true);
      if (size > rest.length) {
        fail(
          `the file is cut short: stream ${index + 1} needs ${size} bytes, and ${rest.length} remain`,
        );
      }
      this.#packed.push(rest.subarray(0, size));
      rest = rest.subarray(size);
    }
    this.trailer = rest;
  }

  /** Unpacks stream 1 to 4, after checking the size that it claims. */
  stream(number: number, least: number, most: number): DataView {
    const fail = failAt(this.#file, `stream ${number}`);
    const size = this.#header.getUint32(SIZES + number * 8 - 4, true);
    if (size < least) fail(`it holds ${size} bytes, but ${least} are needed`);
    if (size > most) fail(`it claims ${size} bytes, over the limit of ${most}`);
    return viewOf(unpack(this.#packed[number - 1], "zlib", size, fail));
  }

  checkSum(reading: Reading): void {
    if (crc32(this.#body) === this.#header.getUint32(CHECKSUM, true)) return;
    reading.warn(`The checksum of ${quote(this.#file)} is wrong, so the file may be damaged.`);
  }
}
