import { type Fail, quote } from "../../model/level-error.ts";
import { unpack } from "../../reading/unpack.ts";
import { decodeBase64 } from "./documents.ts";
import type { RawLayer } from "./schemas.ts";

const COMMA = 44;
const SPACE = 32;
const ZERO = 48;

/** The `count` cells, gids with their flags, that a layer or one of its chunks holds. */
export function decodeCells(
  data: unknown,
  { encoding, compression }: RawLayer,
  count: number,
  fail: Fail,
): Uint32Array {
  if (Array.isArray(data)) return fromList(data, count, fail);
  if (typeof data !== "string") fail("it has no tile data");
  if (encoding === "csv") return fromCsv(data, count, fail);
  if (encoding !== "base64") fail(`the encoding ${quote(encoding ?? "")} is not csv or base64`);

  let bytes = decodeBase64(data, fail);
  if (compression === "zlib" || compression === "gzip" || compression === "zstd") {
    bytes = unpack(bytes, compression, count * 4, fail);
  } else if (compression) fail(`the compression ${quote(compression)} is not zlib, gzip or zstd`);
  checkCount(bytes.length / 4, count, fail);
  // Tiled's bytes are little-endian, as is every machine that runs a browser.
  return new Uint32Array(bytes.buffer);
}

function checkCount(found: number, count: number, fail: Fail): void {
  if (found !== count) fail(`the data holds ${found} cells, but the size calls for ${count}`);
}

function fromList(list: unknown[], count: number, fail: Fail): Uint32Array {
  checkCount(list.length, count, fail);
  // Some exporters write a cell with its top flag set as a negative number.
  const bad = list.findIndex(
    (cell) => typeof cell !== "number" || (cell !== cell >>> 0 && cell !== (cell | 0)),
  );
  if (bad >= 0) fail(`cell ${bad + 1} is not a tile number`);
  return new Uint32Array(list as number[]);
}

function fromCsv(text: string, count: number, fail: Fail): Uint32Array {
  const cells = new Uint32Array(Math.min(count, text.length));
  let found = 0;
  let value = -1;
  let afterNumber = false;
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : SPACE;
    if (code >= ZERO && code <= ZERO + 9) {
      value = Math.max(0, value) * 10 + code - ZERO;
      continue;
    }
    if (value > 0xffffffff) fail(`cell ${found + 1} is not a tile number`);
    if (value >= 0) {
      cells[found++] = value;
      value = -1;
      afterNumber = true;
    }
    if (code === COMMA && afterNumber) afterNumber = false;
    else if (code > SPACE) fail(`unexpected ${quote(text[at])} after ${found} cells of csv`);
  }
  checkCount(found, count, fail);
  return cells;
}
