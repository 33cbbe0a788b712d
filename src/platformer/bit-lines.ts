// A line of pixels is a word whose lowest bit is the leftmost or topmost pixel.
import type { Mask } from "../core/mask.ts";

/** The most pixels read at once: browsers box larger numbers, which would allocate. */
export const LONGEST_LINE = 30;

/** The bits from `from` up to but not including `to`. Both may lie outside the word. */
export function span(from: number, to: number): number {
  if (to <= 0 || from >= 32 || from >= to) return 0;
  return (to < 32 ? ~(-1 << to) : -1) & (from > 0 ? -1 << from : -1);
}

/** 32 pixels of a mask, rightward from a point that may lie outside it. */
export function maskRow(mask: Mask, x: number, y: number): number {
  const { words, stride } = mask;
  const column = x >> 5;
  if (y < 0 || y >= mask.height || column < -1 || column >= stride) return 0;
  const at = y * stride + column;
  const shift = x & 31;
  const low = column < 0 ? 0 : words[at] >>> shift;
  return low | (shift && column + 1 < stride ? words[at + 1] << (32 - shift) : 0);
}

export function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest; rest &= rest - 1) count++;
  return count;
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export function sameWords(a: Int32Array, b: Int32Array, startInB = 0): boolean {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[startInB + at]) return false;
  return true;
}

export function areEqual(a: Int32Array, b: Int32Array): boolean {
  return a === b || (a.length === b.length && sameWords(a, b));
}

/** `words` itself if it holds `length` words, or else a larger copy. */
export function withRoom(words: Int32Array, length: number): Int32Array {
  if (length <= words.length) return words;
  const larger = new Int32Array(Math.max(length, words.length * 2));
  larger.set(words);
  return larger;
}
