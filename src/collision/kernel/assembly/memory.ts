// Memory is handed out from the bottom up, and all taken back before the next step.

import { runOutOfMemory } from "./host.ts";

// Sizes in bytes.
export const WORD: u32 = 4;
export const DOUBLE: u32 = 8;
export const VECTOR: u32 = 16;
/** Two words, or one key of 64 bits. */
export const PAIR: u32 = 8;
const CACHE_LINE: u32 = 64;
const PAGE: u32 = 65536;

let top: usize = 0;

export function freeAll(): void {
  top = __heap_base;
}

/** Returns the address of a block, which holds whatever an earlier step left there. */
export function allocate(bytes: usize): usize {
  const start = (top + CACHE_LINE - 1) & ~(CACHE_LINE - 1);
  top = start + bytes;
  if (top > usize(memory.size()) * PAGE) runOutOfMemory(top);
  return start;
}

/** How many bits a whole number takes. */
export function bitLength(value: u32): u32 {
  return 32 - clz(value);
}
