import { allocate, bitLength, PAIR, WORD } from "./memory.ts";

// Wider digits save passes, until their counters cost more than a pass does.
const FEWEST_DIGIT_BITS: u32 = 4;
const MOST_DIGIT_BITS: u32 = 14;

const counters = memory.data(WORD << MOST_DIGIT_BITS);

/** A radix sort of keys of some bits. Returns where they are now, which may be another block. */
export function sortKeys(keys: usize, bytes: usize, keyBits: u32): usize {
  if (bytes <= PAIR) return keys;
  const widest = min(max(bitLength(bytes / PAIR), FEWEST_DIGIT_BITS), MOST_DIGIT_BITS);
  const passes = (keyBits + widest - 1) / widest;
  const digitBits = (keyBits + passes - 1) / passes;
  const mask: u32 = (1 << digitBits) - 1;
  let from = keys;
  let to = allocate(bytes);
  for (let shift: u64 = 0; shift < keyBits; shift += digitBits) {
    // Count the room that each digit needs, and sum that up to where its keys go.
    memory.fill(counters, 0, WORD << digitBits);
    for (let at = from; at < from + bytes; at += PAIR) {
      const counter = (u32(load<u64>(at) >> shift) & mask) * WORD;
      store<u32>(counter, load<u32>(counter, counters) + PAIR, counters);
    }
    let place = to;
    for (let counter: u32 = 0; counter <= mask * WORD; counter += WORD) {
      const room = load<u32>(counter, counters);
      store<u32>(counter, place, counters);
      place += room;
    }
    for (let at = from; at < from + bytes; at += PAIR) {
      const key = load<u64>(at);
      const counter = (u32(key >> shift) & mask) * WORD;
      const next = load<u32>(counter, counters);
      store<u32>(counter, next + PAIR, counters);
      store<u64>(next, key);
    }
    const sorted = to;
    to = from;
    from = sorted;
  }
  return from;
}
