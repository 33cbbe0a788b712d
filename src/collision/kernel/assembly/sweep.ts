// Sweep and prune in horizontal bands, eight boxes at a time.
//
// Each band is a row of cells. A box has an entry for each band that it is in, in the bucket of its
// left edge. It meets the entries that follow, as far as the bucket of its right edge.
//
// Entries keep only the low 16 bits of their edges. Differences of those are right for boxes that
// are near each other, and the few false neighbours are culled.

import { bucketOf, clearBuckets, lastBucket, readBucket, writeBucket } from "./buckets.ts";
import { centerOf, halfSizesOf, recordOf } from "./columns.ts";
import { addCandidates, BATCH, offerToAll } from "./cull.ts";
import { allocate, bitLength, PAIR, VECTOR, WORD } from "./memory.ts";
import { chooseUnits, toUnits, typicalHalfSize } from "./units.ts";
import { lowWordsOf } from "./vectors.ts";

const UNITS_IN_A_TYPICAL_HALF_SIZE: f64 = 10;
/** Bands are 128 units tall and cells 16 wide, so a typical box is done with one look at eight. */
const BAND_BITS: u32 = 7;
const CELL_BITS: u32 = 4;
const LANES: u32 = 8;
/** The sizes of two boxes must add up to a signed 16-bit number. A larger box is a giant. */
const LARGEST_SIZE: i64 = 0x3fff;
/** Each giant is offered to everyone. With more of them, or of entries, JavaScript is quicker. */
const MOST_GIANTS: u32 = 16;
const MOST_ENTRIES_A_BOX: u32 = 3;
const MOST_BANDS_OF_A_BOX: u32 = (u32(LARGEST_SIZE) >> BAND_BITS) + 2;

// A box is four edges of 16 bits: left, top, ~right and ~bottom. With two of them inverted, one
// subtraction compares all four.
const BOX: u32 = 8;
const LEFT: u32 = 0;
const INVERTED_RIGHT: u32 = 4;
// A tag is two words, and an entry is a box and then its tag.
const TAG: u32 = 8;
const SLOT: u32 = 0;
const BUCKET: u32 = 4;
const ENTRY: u32 = BOX + TAG;
/** Set in a tag's slot if the box began in an earlier band. */
const CONTINUES: u32 = 1 << 31;

// A hit is a slot, the first of eight tags, and a bit for each of those whose box the slot meets.
const HIT_SLOT: u32 = 0;
const HIT_TAGS: u32 = 4;
const HIT_LANES: u32 = 8;
const HIT: u32 = 12;
const hits = memory.data((BATCH * LANES + 1) * HIT);
const candidates = memory.data(BATCH * LANES * PAIR);

/** Adds the keys of the pairs among some slots. Returns false if the boxes do not suit it. */
export function sweep(slots: usize, count: u32): bool {
  if (count < 2) return true;
  clearBuckets(bitLength(count));
  chooseUnits(UNITS_IN_A_TYPICAL_HALF_SIZE, typicalHalfSize(slots, count));
  const room = (MOST_ENTRIES_A_BOX * count + MOST_BANDS_OF_A_BOX) * ENTRY;
  const entries = allocate(room + MOST_BANDS_OF_A_BOX * ENTRY);
  const end = dealIntoBands(slots, count, entries, entries + room);
  if (end === 0) return false;

  const entryCount = u32(end - entries) / ENTRY;
  const boxes = allocate((entryCount + LANES) * BOX);
  const tags = allocate((entryCount + LANES) * TAG);
  sortByBucket(entries, end, boxes, tags);
  // The last entries look past the end. What they meet there only has to be one of the slots.
  for (let index = entryCount; index < entryCount + LANES; index++) {
    store<u32>(tags + index * TAG, load<u32>(slots), SLOT);
  }
  meetFollowers(boxes, tags, entryCount);
  return true;
}

/** Writes the entries and counts them in their buckets. Returns their end, or 0 if it gives up. */
function dealIntoBands(slots: usize, count: u32, entries: usize, limit: usize): usize {
  let giants: u32 = 0;
  let end = entries;
  for (let index: u32 = 0; index < count; index++) {
    let slot = load<u32>(slots + index * WORD);
    const record = recordOf(slot);
    const center = centerOf(record);
    const least = toUnits(f64x2.sub(center, halfSizesOf(record)));
    const most = toUnits(f64x2.add(center, halfSizesOf(record)));
    const size = i64x2.sub(most, least);
    if (v128.any_true(v128.and(size, i64x2.splat(~LARGEST_SIZE)))) {
      if (++giants > MOST_GIANTS) return 0;
      offerToAll(slot, slots, count);
      continue;
    }
    const edges = lowWordsOf(least, v128.not(most));
    const box = v128.shuffle<u16>(edges, edges, 0, 2, 4, 6, 0, 2, 4, 6);
    const column = u32(i32x4.extract_lane(edges, 0)) >> CELL_BITS;
    const top: u32 = i32x4.extract_lane(edges, 1);
    let band = top >> BAND_BITS;
    const lastBand = band + bordersCrossed(top, i32x4.extract_lane(size, 2), BAND_BITS);
    do {
      const bucket = bucketOf(column, band);
      writeBucket(bucket, readBucket(bucket) + 1);
      v128.store(end, box);
      store<u32>(end, slot, BOX + SLOT);
      store<u32>(end, bucket, BOX + BUCKET);
      end += ENTRY;
      slot |= CONTINUES;
    } while (++band <= lastBand);
    if (end > limit) return 0;
  }
  return end;
}

/** How many multiples of `1 << bits` a stretch of some length passes. */
function bordersCrossed(start: u32, length: u32, bits: u32): u32 {
  return ((start & ((1 << bits) - 1)) + length) >> bits;
}

/** A counting sort. It leaves in each bucket the index at which its entries end. */
function sortByBucket(entries: usize, end: usize, boxes: usize, tags: usize): void {
  let total: u32 = 0;
  for (let bucket: u32 = 0; bucket <= lastBucket; bucket++) {
    const count = readBucket(bucket);
    writeBucket(bucket, total);
    total += count;
  }
  for (let entry = entries; entry < end; entry += ENTRY) {
    const bucket = load<u32>(entry, BOX + BUCKET);
    const index = readBucket(bucket);
    writeBucket(bucket, index + 1);
    store<u64>(boxes + index * BOX, load<u64>(entry));
    store<u64>(tags + index * TAG, load<u64>(entry, BOX));
  }
}

function meetFollowers(boxes: usize, tags: usize, count: u32): void {
  let hitsEnd = hits;
  for (let index: u32 = 0; index < count; index++) {
    const box = boxes + index * BOX;
    const tag = tags + index * TAG;
    const left: u32 = load<u16>(box, LEFT);
    const width: u32 = u16(~load<u16>(box, INVERTED_RIGHT) - left);
    let farthest = load<u32>(tag, BUCKET) + bordersCrossed(left, width, CELL_BITS);
    let first = index + 1;
    while (true) {
      const end = readBucket(min(farthest, lastBucket));
      do {
        // Every hit is written, and kept by moving on, because a branch would be a coin toss.
        const lanes = meetEight(box, boxes + first * BOX);
        writeHit(hitsEnd, load<u32>(tag, SLOT), tags + first * TAG, lanes);
        hitsEnd += u32(lanes !== 0) * HIT;
        if (hitsEnd === hits + BATCH * HIT) {
          offerHits(hitsEnd);
          hitsEnd = hits;
        }
        first += LANES;
      } while (first < end);
      if (farthest <= lastBucket) break;
      // The box reaches past the end of the ring, and goes on from its start.
      farthest = min(farthest - lastBucket - 1, lastBucket);
      first = 0;
    }
  }
  offerHits(hitsEnd);
}

/** A bit for each of eight boxes in a row that meets `box`. */
function meetEight(box: usize, others: usize): u32 {
  // Right, bottom, ~left and ~top, twice over.
  const twice = v128.load64_splat(box);
  const reach = v128.not(v128.shuffle<u32>(twice, twice, 1, 0, 3, 2));
  const meets = i16x8.narrow_i32x4_s(meetFour(reach, others), meetFour(reach, others + 4 * BOX));
  return i16x8.bitmask(meets);
}

/** For each of four boxes, a word that is all ones if none of its edges lies beyond the reach. */
function meetFour(reach: v128, others: usize): v128 {
  // Narrowing to a byte an edge keeps the signs.
  const overlaps = i8x16.narrow_i16x8_s(
    i16x8.sub(reach, v128.load(others)),
    i16x8.sub(reach, v128.load(others, VECTOR)),
  );
  const zero = i32x4.splat(0);
  return i32x4.eq(i8x16.lt_s(overlaps, zero), zero);
}

/** Takes one lane from each hit, and queues it again if it has more. That needs no branch. */
function offerHits(hitsEnd: usize): void {
  let end = candidates;
  for (let hit = hits; hit < hitsEnd; hit += HIT) {
    const slot = load<u32>(hit, HIT_SLOT);
    const tags = load<u32>(hit, HIT_TAGS);
    const lanes = load<u32>(hit, HIT_LANES);
    const other = load<u32>(tags + ctz(lanes) * TAG, SLOT);
    store<u32>(end, slot & ~CONTINUES);
    store<u32>(end, other & ~CONTINUES, WORD);
    // If both continue, an earlier band has had them.
    end += u32((slot & other & CONTINUES) === 0) * PAIR;

    const otherLanes = lanes & (lanes - 1);
    writeHit(hitsEnd, slot, tags, otherLanes);
    hitsEnd += u32(otherLanes !== 0) * HIT;
  }
  addCandidates(candidates, end);
}

function writeHit(hit: usize, slot: u32, tags: usize, lanes: u32): void {
  store<u32>(hit, slot, HIT_SLOT);
  store<u32>(hit, tags, HIT_TAGS);
  store<u32>(hit, lanes, HIT_LANES);
}
