// A swarm stays out of the sweep. The other movers go into a hashed grid, grown by the size of the
// swarm's members, so that each of those looks only at the cell under its center.

import { SAMPLE_SIZE } from "../../search/sample.ts";
import { bucketOf, clearBuckets, lastBucket, readBucket, writeBucket } from "./buckets.ts";
import {
  categoryOf,
  centerOf,
  collidesWithOf,
  halfSizesOf,
  longerHalfSizeOf,
  recordOf,
} from "./columns.ts";
import { addCandidates, BATCH, offerToAll } from "./cull.ts";
import { allocate, bitLength, PAIR, WORD } from "./memory.ts";
import { sweep } from "./sweep.ts";
import { chooseUnits, sampleRecord, toUnits, typicalHalfSize } from "./units.ts";

/** A typical target is up to this many cells across, where the swarm is large enough to pay. */
const MOST_CELLS_ACROSS: u32 = 4;
/** With members this many times the typical size, one cell for each would hold too many targets. */
const WIDEST_MARGIN: f64 = 8;
/** The table has four to eight buckets for each entry that is expected. */
const BUCKETS_PER_ENTRY_BITS: u32 = 2;

// A bucket holds the address of an entry: a target's slot, and the address of the next entry.
const ENTRY_SLOT: u32 = 0;
const ENTRY_NEXT: u32 = 4;
const NO_ENTRY: u32 = 0;

/** Pairs of a member and an entry, which become candidates. */
const found = memory.data(BATCH * PAIR);
const stillToFollow = memory.data(BATCH * PAIR);

/** Adds the keys of the pairs among the movers. Returns false if their sizes do not suit it. */
export function searchMovers(movers: usize, count: u32, swarmCategories: u32): bool {
  if (swarmCategories === 0) return sweep(movers, count);
  // The few that are larger than any in a sample count as targets.
  let margin: f64 = 0;
  for (let index = 0; index < SAMPLE_SIZE; index++) {
    const record = sampleRecord(movers, count, index);
    if (isOfSwarm(record, swarmCategories)) margin = max(margin, longerHalfSizeOf(record));
  }
  if (margin > WIDEST_MARGIN * typicalHalfSize(movers, count)) return false;

  const margins = f64x2.splat(margin);
  const swarm = allocate(count * WORD);
  const targets = allocate(count * WORD);
  let swarmCount: u32 = 0;
  let targetCount: u32 = 0;
  for (let index: u32 = 0; index < count; index++) {
    const slot = load<u32>(movers + index * WORD);
    const record = recordOf(slot);
    const isSmall = i64x2.all_true(f64x2.le(halfSizesOf(record), margins));
    if (isSmall && isOfSwarm(record, swarmCategories))
      store<u32>(swarm + swarmCount++ * WORD, slot);
    else store<u32>(targets + targetCount++ * WORD, slot);
  }
  if (targetCount === 0) return true;
  if (!buildGrid(targets, targetCount, margin, swarm, swarmCount)) return false;
  for (let from: u32 = 0; from < swarmCount; from += BATCH) {
    probeGrid(swarm + from * WORD, min(BATCH, swarmCount - from));
  }
  return sweep(targets, targetCount);
}

function isOfSwarm(record: usize, categories: u32): bool {
  return ((categoryOf(record) & ~categories) | (collidesWithOf(record) & categories)) === 0;
}

/** Returns false if the targets cover far more cells than their typical size foretold. */
function buildGrid(targets: usize, count: u32, margin: f64, swarm: usize, swarmCount: u32): bool {
  const cellsAcross = min(1 + bitLength(swarmCount / count) / 2, MOST_CELLS_ACROSS);
  // A unit is a cell.
  chooseUnits(cellsAcross, 2 * (typicalHalfSize(targets, count) + margin));
  clearBuckets(bitLength(count * (cellsAcross + 1) * (cellsAcross + 1)) + BUCKETS_PER_ENTRY_BITS);
  const bucketCount = lastBucket + 1;
  let entry = allocate(bucketCount * PAIR);
  const limit = entry + bucketCount * PAIR;

  for (let index: u32 = 0; index < count; index++) {
    const slot = load<u32>(targets + index * WORD);
    const record = recordOf(slot);
    const reach = f64x2.add(halfSizesOf(record), f64x2.splat(margin));
    const least = toUnits(f64x2.sub(centerOf(record), reach));
    const most = toUnits(f64x2.add(centerOf(record), reach));
    const size = i64x2.sub(most, least);
    const columns = u32(min(u64(i64x2.extract_lane(size, 0)), swarmCount)) + 1;
    const rows = u32(min(u64(i64x2.extract_lane(size, 1)), swarmCount)) + 1;
    if (u64(columns) * rows > min(swarmCount, bucketCount / 2)) {
      offerToAll(slot, swarm, swarmCount);
      continue;
    }
    if (entry + columns * rows * PAIR > limit) return false;
    for (let row: u32 = 0; row < rows; row++) {
      for (let column: u32 = 0; column < columns; column++, entry += PAIR) {
        const bucket = bucketOf(columnOf(least) + column, rowOf(least) + row);
        store<u32>(entry, slot, ENTRY_SLOT);
        store<u32>(entry, readBucket(bucket), ENTRY_NEXT);
        writeBucket(bucket, entry);
      }
    }
  }
  return true;
}

function columnOf(cell: v128): u32 {
  return i32x4.extract_lane(cell, 0);
}

function rowOf(cell: v128): u32 {
  return i32x4.extract_lane(cell, 2);
}

/** Follows the buckets of a batch of members abreast, an entry at a time, which needs no branch. */
function probeGrid(members: usize, count: u32): void {
  let end = stillToFollow;
  for (let index: u32 = 0; index < count; index++) {
    const slot = load<u32>(members + index * WORD);
    const cell = toUnits(centerOf(recordOf(slot)));
    end = queue(end, slot, readBucket(bucketOf(columnOf(cell), rowOf(cell))));
  }
  while (end > stillToFollow) {
    const length = end - stillToFollow;
    end = stillToFollow;
    for (let at: usize = 0; at < length; at += PAIR) {
      const slot = load<u32>(stillToFollow + at);
      const entry = load<u32>(stillToFollow + at, WORD);
      store<u32>(found + at, slot);
      store<u32>(found + at, load<u32>(entry, ENTRY_SLOT), WORD);
      end = queue(end, slot, load<u32>(entry, ENTRY_NEXT));
    }
    addCandidates(found, found + length);
  }
}

/** Writes a member and an entry at the end of a list, and keeps them if there is such an entry. */
function queue(end: usize, slot: u32, entry: u32): usize {
  store<u32>(end, slot);
  store<u32>(end, entry, WORD);
  return end + u32(entry !== NO_ENTRY) * PAIR;
}
