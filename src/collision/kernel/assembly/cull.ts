// Turns candidates into keys. A key is a pair as one number, with the lower slot above the bits of
// the higher, so that keys sort as pairs do.

import { ROUNDING, TOUCH } from "../../geometry/tolerances.ts";
import { categoryWordsOf, centerOf, halfSizesOf, radiusOf, recordOf } from "./columns.ts";
import { allocate, bitLength, PAIR, WORD } from "./memory.ts";
import { sumOfLanes, swapped } from "./vectors.ts";

/** The searches hand in about this many candidates at a time, while they are in the cache. */
export const BATCH: u32 = 256;

const BOTH_LANES: i32 = 0b11;

export let slotBits: u32 = 0;
export let keys: usize = 0;
export let keysEnd: usize = 0;
let keysLimit: usize = 0;

const batch = memory.data(BATCH * PAIR);

export function beginPairs(slotCount: u32, expectedPairs: u32): void {
  slotBits = bitLength(slotCount);
  keys = 0;
  keysEnd = 0;
  moveKeys((expectedPairs + BATCH) * PAIR);
}

/**
 * Adds the keys of those pairs of slots whose categories match and whose rounded bounds overlap.
 * It is `search/cull.ts`, operation for operation, with both axes at once.
 */
export function addCandidates(candidates: usize, end: usize): void {
  if (keysEnd + (end - candidates) > keysLimit) moveKeys(end - candidates);
  const bits = u64(slotBits);
  const zero = f64x2.splat(0);
  let kept = keysEnd;
  for (let at = candidates; at < end; at += PAIR) {
    const slotA = load<u32>(at);
    const slotB = load<u32>(at, WORD);
    const a = recordOf(slotA);
    const b = recordOf(slotB);
    const centerA = centerOf(a);
    const centerB = centerOf(b);
    const touch = touchAt(centerA, centerB);
    const apart = f64x2.abs(f64x2.sub(centerA, centerB));
    const gap = f64x2.add(f64x2.sub(apart, f64x2.add(halfSizesOf(a), halfSizesOf(b))), touch);

    // Where corner meets corner, it is their circles that must overlap.
    const radius = f64x2.sub(f64x2.splat(radiusOf(a) + radiusOf(b)), touch);
    const corner = f64x2.add(gap, radius);
    const cornersOverlap = f64x2.lt(
      sumOfLanes(f64x2.mul(corner, corner)),
      f64x2.mul(radius, radius),
    );
    const cornersMeet = v128.or(f64x2.le(corner, zero), cornersOverlap);
    const overlaps = v128.and(f64x2.lt(gap, zero), v128.or(cornersMeet, swapped(cornersMeet)));
    const isKept = i64x2.bitmask(v128.andnot(overlaps, categoryMisses(a, b))) === BOTH_LANES;

    // Every key is written, and kept by moving on. A branch would be a coin toss.
    store<u64>(kept, (u64(min(slotA, slotB)) << bits) | max(slotA, slotB));
    kept += u32(isKept) * PAIR;
  }
  keysEnd = kept;
}

/** Offers one collider to each of a list of slots. For what is too large for a search. */
export function offerToAll(slot: u32, slots: usize, count: u32): void {
  let end = batch;
  for (let index: u32 = 0; index < count; index++) {
    store<u32>(end, slot);
    store<u32>(end, load<u32>(slots + index * WORD), WORD);
    end += PAIR;
    if (end === batch + BATCH * PAIR || index === count - 1) {
      addCandidates(batch, end);
      end = batch;
    }
  }
}

/** The depth up to which bodies at two places count as touching, in both lanes. */
export function touchAt(a: v128, b: v128): v128 {
  const farness = f64x2.add(sumOfLanes(f64x2.abs(a)), sumOfLanes(f64x2.abs(b)));
  return f64x2.add(f64x2.splat(TOUCH), f64x2.mul(farness, f64x2.splat(ROUNDING)));
}

/** For each of two colliders, a lane of ones if it has no category that the other meets. */
function categoryMisses(a: usize, b: usize): v128 {
  const wordsA = categoryWordsOf(a);
  const wordsB = categoryWordsOf(b);
  const shared = v128.and(
    v128.shuffle<u32>(wordsA, wordsA, 0, 0, 1, 1),
    v128.shuffle<u32>(wordsB, wordsB, 1, 1, 0, 0),
  );
  return i32x4.eq(shared, i32x4.splat(0));
}

/** Moves the keys to a block with room for `more` bytes, and half as many again. */
function moveKeys(more: usize): void {
  const used = keysEnd - keys;
  const room = used + more + (used + more) / 2;
  const block = allocate(room);
  memory.copy(block, keys, used);
  keys = block;
  keysEnd = block + used;
  keysLimit = block + room;
}
