import adler from "adler-32";
import crc from "crc-32";

/** The checksum of gzip and of Jazz Jackrabbit's files, unsigned as they store it. */
export function crc32(bytes: Uint8Array): number {
  return crc.buf(bytes) >>> 0;
}

/** The checksum that ends a zlib stream. */
export function adler32(bytes: Uint8Array): number {
  return adler.buf(bytes) >>> 0;
}
