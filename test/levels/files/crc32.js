import { gzipSync } from "node:zlib";

/** The CRC-32 of a typed array's bytes, which is the last field but one of their gzip file. */
export function crc32(array) {
  const packed = gzipSync(array, { level: 0 });
  return packed.readUInt32LE(packed.length - 8);
}
