// A swarm stays out of the sweep. The other movers go into a hashed grid, grown by the size of the
// swarm's members, so that each of those looks only at the cell under its center.

import { SAMPLE_SIZE } from "../../search/sample.ts";
import {
  addressesOfBuckets,
  bucketOf,
  clearBuckets,
  lastBucket,
  readBucket,
  writeBucket,
} from "./buckets.ts";
import { categoryWordsOf, centerOf, halfSizesOf, longerHalfSizeOf, recordOf } from "./columns.ts";
import { addCandidates, BATCH, offerToAll } from "./cull.ts";
import { allocate, bitLength, PAIR, VECTOR, WORD } from "./memory.ts";
import { sweep } from "./sweep.ts";
import { chooseUnits, sampleRecord, toUnits, typicalHalfSize } from "./units.ts";
import { lowWordsOf } from "./vectors.ts";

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

/**
 * Adds the keys of the pairs among the movers, whose list it reorders, and which needs room for a
 * vector after its end. Returns false if their sizes do not suit it.
 */
export function searchMovers(movers: usize, count: u32, swarmCategories: u32): bool {
  if (swarmCategories === 0) return sweep(movers, count);
  // The few that are larger than any in a sample count as targets.
  let margin: f64 = 0;
  for (let index = 0; index < SAMPLE_SIZE; index++) {
    const record = sampleRecord(movers, count, index);
    if (isOfSwarm(record, swarmCategories)) margin = max(margin, longerHalfSizeOf(record));
  }
  if (margin > WIDEST_MARGIN * typicalHalfSize(movers, count)) return false;

  const end = movers + count * WORD;
  const swarm = putTargetsFirst(movers, end, swarmCategories, margin);
  const targetCount = u32(swarm - movers) / WORD;
  if (targetCount === 0) return true;
  if (!buildGrid(movers, targetCount, margin, swarm, count - targetCount)) return false;
  // Members are taken four at a time. Those past the end repeat the last, and so do their pairs.
  v128.store(end, v128.load32_splat(end - WORD));
  for (let batch = swarm; batch < end; batch += BATCH * WORD) {
    probeGrid(batch, min(batch + BATCH * WORD, end));
  }
  return sweep(movers, targetCount);
}

function isOfSwarm(record: usize, categories: u32): bool {
  return !v128.any_true(misfitsOf(record, categories));
}

/** The bits of a collider's categories that are not the swarm's, and of the swarm's that it meets. */
function misfitsOf(record: usize, categories: u32): v128 {
  return v128.and(categoryWordsOf(record), i32x4(~categories, categories, 0, 0));
}

/** Reorders a list of slots, and returns where the swarm begins. Its members are only read. */
function putTargetsFirst(slots: usize, end: usize, categories: u32, margin: f64): usize {
  const margins = f64x2.splat(margin);
  let swarm = slots;
  for (let at = slots; at < end; at += WORD) {
    const slot = load<u32>(at);
    const record = recordOf(slot);
    const isLarge = f64x2.gt(halfSizesOf(record), margins);
    if (!v128.any_true(v128.or(isLarge, misfitsOf(record, categories)))) continue;
    store<u32>(at, load<u32>(swarm));
    store<u32>(swarm, slot);
    swarm += WORD;
  }
  return swarm;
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

function cellOf(slot: u32): v128 {
  return toUnits(centerOf(recordOf(slot)));
}

function columnOf(cell: v128): u32 {
  return i32x4.extract_lane(cell, 0);
}

function rowOf(cell: v128): u32 {
  return i32x4.extract_lane(cell, 2);
}

/** Follows the buckets of a batch of members abreast, an entry at a time, which needs no branch. */
function probeGrid(members: usize, membersEnd: usize): void {
  let end = stillToFollow;
  for (let at = members; at < membersEnd; at += VECTOR) {
    const first = load<u32>(at);
    const second = load<u32>(at, WORD);
    const third = load<u32>(at, 2 * WORD);
    const fourth = load<u32>(at, 3 * WORD);
    const front = lowWordsOf(cellOf(first), cellOf(second));
    const back = lowWordsOf(cellOf(third), cellOf(fourth));
    const columns = lowWordsOf(front, back);
    const rows = v128.shuffle<u32>(front, back, 1, 3, 5, 7);
    const buckets = addressesOfBuckets(columns, rows);
    end = queue(end, first, load<u32>(i32x4.extract_lane(buckets, 0)));
    end = queue(end, second, load<u32>(i32x4.extract_lane(buckets, 1)));
    end = queue(end, third, load<u32>(i32x4.extract_lane(buckets, 2)));
    end = queue(end, fourth, load<u32>(i32x4.extract_lane(buckets, 3)));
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
