// A table of words for the cells of an endless grid. Its rows are wound round one ring of buckets,
// so neighbours in a row are neighbours in the table. The searches use it one after the other.

import { allocate, WORD } from "./memory.ts";

/** 2³² over the golden ratio. Rows that lie this share of the ring apart spread evenly over it. */
const GOLDEN_SHARE: u32 = 0x9e3779b9;

let buckets: usize = 0;
/** Also turns a hash into a bucket. */
export let lastBucket: u32 = 0;
let rowStep: u32 = 0;

/** Makes a new table of `1 << bits` zeros. */
export function clearBuckets(bits: u32): void {
  buckets = allocate(WORD << bits);
  memory.fill(buckets, 0, WORD << bits);
  lastBucket = (1 << bits) - 1;
  rowStep = (GOLDEN_SHARE >> (32 - bits)) | 1;
}

export function bucketOf(column: u32, row: u32): u32 {
  return (column + row * rowStep) & lastBucket;
}

/** Where the buckets of four cells are. */
export function addressesOfBuckets(columns: v128, rows: v128): v128 {
  const hashes = i32x4.add(columns, i32x4.mul(rows, i32x4.splat(rowStep)));
  const offsets = i32x4.shl(v128.and(hashes, i32x4.splat(lastBucket)), ctz(WORD));
  return i32x4.add(i32x4.splat(buckets), offsets);
}

export function readBucket(bucket: u32): u32 {
  return load<u32>(buckets + bucket * WORD);
}

export function writeBucket(bucket: u32, value: u32): void {
  store<u32>(buckets + bucket * WORD, value);
}
