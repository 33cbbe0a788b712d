import { IntList, withIntRoom } from "./int-list.ts";

/** Which number of each pair a sort goes by. */
export const BY_FIRST = 0;
export const BY_SECOND = 1;

// Wider digits save passes, until clearing their counters costs more than a pass does. The best
// was measured at about a counter for every four pairs, within these bounds.
const FEWEST_DIGIT_BITS = 7;
const MOST_DIGIT_BITS = 14;
const LIST_BITS_OVER_DIGIT_BITS = 3;

// Working memory for the length of one sort.
const spare = /* @__PURE__ */ new IntList();
const counters = /* @__PURE__ */ new Int32Array(1 << MOST_DIGIT_BITS);

/** How many bits a whole number takes. */
export function bitLength(value: number): number {
  return 32 - Math.clz32(value);
}

/**
 * A stable radix sort of a list of pairs, by a key that is from `least` to `most`. Higher bits than
 * those are ignored. The list may be left with another array of items.
 */
export function sortPairs(list: IntList, key: number, least: number, most: number): void {
  const { length } = list;
  if (length <= 2) return;
  const keyBits = bitLength(most - least);
  const idealBits = bitLength(length) - LIST_BITS_OVER_DIGIT_BITS;
  const digitBits = Math.min(Math.max(idealBits, FEWEST_DIGIT_BITS), MOST_DIGIT_BITS);
  const ends = counters;
  for (let shift = 0; shift < keyBits; shift += digitBits) {
    const from = list.items;
    const to = withIntRoom(spare.items, length);
    list.items = to;
    spare.items = from;

    // Count the room that each digit needs, and sum that up to where its pairs end.
    const mask = (1 << Math.min(digitBits, keyBits - shift)) - 1;
    ends.fill(0, 0, mask + 1);
    for (let at = key; at < length; at += 2) ends[((from[at] - least) >> shift) & mask] += 2;
    let end = 0;
    for (let digit = 0; digit <= mask; digit++) {
      end = (end + ends[digit]) | 0;
      ends[digit] = end;
    }
    for (let at = length - 2; at >= 0; at -= 2) {
      const digit = ((from[at + key] - least) >> shift) & mask;
      const place = ends[digit] - 2;
      ends[digit] = place;
      to[place] = from[at];
      to[place + 1] = from[at + 1];
    }
  }
}

/** The index, below `length`, for which an ascending `compare` gives 0, or else -1. */
export function bisect(length: number, compare: (index: number) => number): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >> 1;
    const order = compare(middle);
    if (order === 0) return middle;
    if (order < 0) low = middle + 1;
    else high = middle;
  }
  return -1;
}
