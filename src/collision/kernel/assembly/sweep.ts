// Sweep and prune in horizontal bands, eight boxes at a time.
//
// Each band is a row of cells, and all rows are wound round one ring of buckets. A box has an entry
// for each band that it is in, in the bucket of its left edge. It meets the entries that follow, as
// far as the bucket of its right edge.
//
// Entries keep only the low 16 bits of their edges. Differences of those are right for boxes that
// are near each other, and the few false neighbours are culled.

import { centerOf, halfSizesOf, recordOf } from "./columns.ts";
import { addCandidates, BATCH, offerToAll } from "./cull.ts";
import { allocate, allocateZeros, bitLength, PAIR, SHORT, VECTOR, WORD } from "./memory.ts";
import { rowStepFor, toUnits, typicalHalfSize } from "./units.ts";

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

// An entry fills a vector: four edges of 16 bits, and two words.
const LEFT: u32 = 0;
const TOP: u32 = 2;
const RIGHT: u32 = 4;
const BOTTOM: u32 = 6;
const SLOT: u32 = 8;
const BUCKET: u32 = 12;
/** Set in an entry's slot if the box began in an earlier band. */
const CONTINUES: u32 = 1 << 31;

// A block holds the edges and the marks of many entries, each kind in a column of its own.
let lefts: usize = 0;
let tops: usize = 0;
let rights: usize = 0;
let bottoms: usize = 0;
let continuations: usize = 0;

// A hit is a slot, the first of eight entries, and a bit for each of those that the slot meets.
const HIT_SLOT: u32 = 0;
const HIT_ENTRIES: u32 = 4;
const HIT_LANES: u32 = 8;
const HIT_STRIDE: u32 = 12;
const hits = memory.data((BATCH * LANES + 1) * HIT_STRIDE);
const candidates = memory.data(BATCH * LANES * PAIR);

/** For each bucket, first how many entries it has, and then the index at which they end. */
let buckets: usize = 0;
let bucketBits: u32 = 0;

/** Adds the keys of the pairs among some slots. Returns false if the boxes do not suit it. */
export function sweep(slots: usize, count: u32): bool {
  if (count < 2) return true;
  bucketBits = bitLength(count);
  buckets = allocateZeros(WORD << bucketBits);
  const dealt = allocate((MOST_ENTRIES_A_BOX * count + 2 * MOST_BANDS_OF_A_BOX) * VECTOR);
  const dealtEnd = dealIntoBands(slots, count, dealt);
  if (dealtEnd === 0) return false;

  const entryCount = u32(dealtEnd - dealt) / VECTOR;
  const entries = allocate((entryCount + LANES) * VECTOR);
  sortByBucket(dealt, dealtEnd, entries);
  // The last entries look past the end. What they see there only has to be of some mover.
  for (let lane: u32 = 0; lane < LANES; lane++) {
    v128.store(entries + (entryCount + lane) * VECTOR, v128.load(dealt));
  }
  writeColumns(entries, entryCount + LANES, dealt);
  meetFollowers(entries, entryCount);
  return true;
}

/** Writes the entries and counts them by bucket. Returns their end, or 0 if it gives up. */
function dealIntoBands(slots: usize, count: u32, entries: usize): usize {
  const scale = f64x2.splat(UNITS_IN_A_TYPICAL_HALF_SIZE / typicalHalfSize(slots, count));
  const counts = buckets;
  const mask: u32 = (1 << bucketBits) - 1;
  const rowStep = rowStepFor(bucketBits);
  const limit = entries + (MOST_ENTRIES_A_BOX * count + MOST_BANDS_OF_A_BOX) * VECTOR;
  let giants: u32 = 0;
  let end = entries;
  for (let index: u32 = 0; index < count; index++) {
    let slot = load<u32>(slots + index * WORD);
    const record = recordOf(slot);
    const center = centerOf(record);
    const least = toUnits(f64x2.sub(center, halfSizesOf(record)), scale);
    const most = toUnits(f64x2.add(center, halfSizesOf(record)), scale);
    const size = i64x2.sub(most, least);
    if (v128.any_true(v128.and(size, i64x2.splat(~LARGEST_SIZE)))) {
      if (++giants > MOST_GIANTS) return 0;
      offerToAll(slot, slots, count);
      continue;
    }
    const corners = v128.shuffle<u32>(least, most, 0, 2, 4, 6);
    const edges = v128.shuffle<u16>(corners, corners, 0, 2, 4, 6, 0, 2, 4, 6);
    const left: u32 = i32x4.extract_lane(corners, 0);
    const top: u32 = i32x4.extract_lane(corners, 1);
    let furtherBands = bordersCrossed(top, i32x4.extract_lane(size, 2), BAND_BITS);
    let bucket = (left >> CELL_BITS) + (top >> BAND_BITS) * rowStep;
    do {
      bucket &= mask;
      v128.store(end, edges);
      store<u32>(end, slot, SLOT);
      store<u32>(end, bucket, BUCKET);
      store<u32>(counts + bucket * WORD, load<u32>(counts + bucket * WORD) + 1);
      end += VECTOR;
      bucket += rowStep;
      slot |= CONTINUES;
    } while (furtherBands-- > 0);
    if (end > limit) return 0;
  }
  return end;
}

/** How many multiples of `1 << bits` a stretch of some length passes. */
function bordersCrossed(start: u32, length: u32, bits: u32): u32 {
  return ((start & ((1 << bits) - 1)) + length) >> bits;
}

/** A counting sort. */
function sortByBucket(from: usize, end: usize, to: usize): void {
  const places = buckets;
  const placesEnd = places + (WORD << bucketBits);
  let total: u32 = 0;
  for (let at = places; at < placesEnd; at += WORD) {
    const count = load<u32>(at);
    store<u32>(at, total);
    total += count;
  }
  for (let entry = from; entry < end; entry += VECTOR) {
    const at = places + load<u32>(entry, BUCKET) * WORD;
    const place = load<u32>(at);
    store<u32>(at, place + 1);
    v128.store(to + place * VECTOR, v128.load(entry));
  }
}

function writeColumns(entries: usize, count: u32, block: usize): void {
  const length = count * SHORT;
  lefts = block;
  tops = lefts + length;
  rights = tops + length;
  bottoms = rights + length;
  continuations = bottoms + length;
  for (let at: u32 = 0, entry = entries; at < length; at += SHORT, entry += VECTOR) {
    store<u16>(lefts + at, load<u16>(entry, LEFT));
    store<u16>(tops + at, load<u16>(entry, TOP));
    store<u16>(rights + at, load<u16>(entry, RIGHT));
    store<u16>(bottoms + at, load<u16>(entry, BOTTOM));
    store<u16>(continuations + at, load<u16>(entry, SLOT + SHORT));
  }
}

function meetFollowers(entries: usize, count: u32): void {
  const mask: u32 = (1 << bucketBits) - 1;
  let hitsEnd = hits;
  for (let index: u32 = 0; index < count; index++) {
    const entry = entries + index * VECTOR;
    const left: u32 = load<u16>(entry, LEFT);
    const width: u32 = u16(load<u16>(entry, RIGHT) - left);
    let lastBucket = load<u32>(entry, BUCKET) + bordersCrossed(left, width, CELL_BITS);
    let first = index + 1;
    while (true) {
      const end = load<u32>(buckets + min(lastBucket, mask) * WORD);
      do {
        // Every hit is written, and kept by moving on, because a branch would be a coin toss.
        const lanes = meetEight(entry, first);
        store<u32>(hitsEnd, load<u32>(entry, SLOT), HIT_SLOT);
        store<u32>(hitsEnd, entries + first * VECTOR, HIT_ENTRIES);
        store<u32>(hitsEnd, lanes, HIT_LANES);
        hitsEnd += u32(lanes !== 0) * HIT_STRIDE;
        if (hitsEnd === hits + BATCH * HIT_STRIDE) {
          offerHits(hitsEnd);
          hitsEnd = hits;
        }
        first += LANES;
      } while (first < end);
      if (lastBucket <= mask) break;
      // The box reaches past the end of the ring, and goes on from its start.
      lastBucket = min(lastBucket - mask - 1, mask);
      first = 0;
    }
  }
  offerHits(hitsEnd);
}

/** A bit for each of the eight entries from the `first` on whose box meets that of `entry`. */
function meetEight(entry: usize, first: u32): u32 {
  const at = first * SHORT;
  // A lane is below 0 if the boxes are apart, or if an earlier band has had them both.
  const apartInX = v128.or(
    i16x8.sub(v128.load16_splat(entry, RIGHT), v128.load(lefts + at)),
    i16x8.sub(v128.load(rights + at), v128.load16_splat(entry, LEFT)),
  );
  const apartInY = v128.or(
    i16x8.sub(v128.load16_splat(entry, BOTTOM), v128.load(tops + at)),
    i16x8.sub(v128.load(bottoms + at), v128.load16_splat(entry, TOP)),
  );
  const metBefore = v128.and(v128.load16_splat(entry, SLOT + SHORT), v128.load(continuations + at));
  return i16x8.bitmask(v128.or(v128.or(apartInX, apartInY), metBefore)) ^ ((1 << LANES) - 1);
}

/** Takes one lane from each hit, and queues it again if it has more. That needs no branch. */
function offerHits(hitsEnd: usize): void {
  let end = candidates;
  for (let hit = hits; hit < hitsEnd; hit += HIT_STRIDE, end += PAIR) {
    const slot = load<u32>(hit, HIT_SLOT);
    const entries = load<u32>(hit, HIT_ENTRIES);
    const lanes = load<u32>(hit, HIT_LANES);
    store<u32>(end, slot & ~CONTINUES);
    store<u32>(end, load<u32>(entries + ctz(lanes) * VECTOR, SLOT) & ~CONTINUES, WORD);
    const otherLanes = lanes & (lanes - 1);
    store<u32>(hitsEnd, slot, HIT_SLOT);
    store<u32>(hitsEnd, entries, HIT_ENTRIES);
    store<u32>(hitsEnd, otherLanes, HIT_LANES);
    hitsEnd += u32(otherLanes !== 0) * HIT_STRIDE;
  }
  addCandidates(candidates, end);
}
