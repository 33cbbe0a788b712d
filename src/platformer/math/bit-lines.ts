// A line of pixels is a word whose lowest bit is the leftmost or topmost pixel.

import type { Mask } from "../../core/mask.ts";

export const WORD_BITS = 32;
export const WORD_SHIFT = 5;
/** The most pixels read at once: browsers box larger numbers, which would allocate. */
export const LONGEST_LINE = 30;

/** The axis of a line: rightward from its start, or downward. */
export const ROW = 0;
export const COLUMN = 1;

/** The bits from `from` up to but not including `to`. Both may lie outside the word. */
export function bitRange(from: number, to: number): number {
  if (to <= 0 || from >= WORD_BITS || from >= to) return 0;
  return (to < WORD_BITS ? ~(-1 << to) : -1) & (from > 0 ? -1 << from : -1);
}

export function hasBit(bits: number, index: number): boolean {
  return ((bits >> index) & 1) === 1;
}

/** The index of the lowest set bit, or -1. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** The index of the highest set bit, or -1. */
export function highestBit(bits: number): number {
  return 31 - Math.clz32(bits);
}

export function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest; rest &= rest - 1) count++;
  return count;
}

/** 32 pixels of a mask, rightward from a point that may lie outside it. */
export function maskRow(mask: Mask, x: number, y: number): number {
  const { words, stride } = mask;
  const column = x >> WORD_SHIFT;
  if (y < 0 || y >= mask.height || column < -1 || column >= stride) return 0;
  const at = y * stride + column;
  const shift = x & (WORD_BITS - 1);
  const low = column < 0 ? 0 : words[at] >>> shift;
  const high = shift && column + 1 < stride ? words[at + 1] << (WORD_BITS - shift) : 0;
  return low | high;
}

/** Whether `words` holds all of `part` from `start` on. */
export function holdsAt(words: Int32Array, start: number, part: Int32Array): boolean {
  for (let at = 0; at < part.length; at++) if (part[at] !== words[start + at]) return false;
  return true;
}

export function sameWords(a: Int32Array, b: Int32Array): boolean {
  return a === b || (a.length === b.length && holdsAt(a, 0, b));
}
