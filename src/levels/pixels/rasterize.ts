import type { Point, Rectangle } from "../../core/geometry.ts";
import type { Mask } from "../../core/mask.ts";

/** A polygon, or with `open` a line of 1 px. */
export interface Figure {
  points: Point[];
  open: boolean;
}

/** Sets the pixels from `first` to `last` of a row, both included. */
function fillSpan(mask: Mask, row: number, first: number, last: number): void {
  const from = Math.max(0, first);
  const to = Math.min(mask.width - 1, last);
  if (from > to || row < 0 || row >= mask.height) return;
  for (let word = from >> 5; word <= to >> 5; word++) {
    const low = word === from >> 5 ? -1 << (from & 31) : -1;
    const high = word === to >> 5 ? -1 >>> (31 - (to & 31)) : -1;
    mask.words[row * mask.stride + word] |= low & high;
  }
}

/** Draws a figure on a mask whose top-left corner lies at `origin`. */
export function drawFigure(mask: Mask, origin: Point, { points, open }: Figure): void {
  const local = points.map(({ x, y }) => ({ x: x - origin.x, y: y - origin.y }));
  if (!open) fillPolygon(mask, local);
  else for (let at = 1; at < local.length; at++) drawLine(mask, local[at - 1], local[at]);
}

/** Draws a rectangle, or the pixels of its own mask, on a mask that lies at `origin`. */
export function drawPatch(mask: Mask, origin: Point, patch: Rectangle & { mask?: Mask }): void {
  const left = patch.x - origin.x;
  for (let y = 0; y < patch.height; y++) {
    const row = patch.y - origin.y + y;
    if (!patch.mask) fillSpan(mask, row, left, left + patch.width - 1);
    for (let x = 0; patch.mask && x < patch.width; x++) {
      if (patch.mask.get(x, y)) fillSpan(mask, row, left + x, left + x);
    }
  }
}

/** Allows for rounding when a pixel's centre lies just on an edge. */
const SLACK = 1e-6;

/** Even-odd scan conversion. A centre on an edge is inside, so mirrored slopes match. */
function fillPolygon(mask: Mask, points: Point[]): void {
  const crossings = new Map<number, number[]>();
  points.forEach((from, index) => {
    const to = points[(index + 1) % points.length];
    const bottom = Math.max(from.y, to.y);
    for (let row = Math.ceil(Math.min(from.y, to.y) - 0.5); row + 0.5 < bottom; row++) {
      const list = crossings.get(row) ?? [];
      list.push(from.x + ((row + 0.5 - from.y) * (to.x - from.x)) / (to.y - from.y));
      crossings.set(row, list);
    }
  });
  for (const [row, list] of crossings) {
    list.sort((a, b) => a - b);
    for (let at = 0; at + 1 < list.length; at += 2) {
      fillSpan(
        mask,
        row,
        Math.ceil(list[at] - 0.5 - SLACK),
        Math.floor(list[at + 1] - 0.5 + SLACK),
      );
    }
  }
}

/** One pixel for each row or column that the line crosses, so that it has no gap. */
function drawLine(mask: Mask, from: Point, to: Point): void {
  const steps = Math.ceil(Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1));
  for (let step = 0; step <= steps; step++) {
    const x = Math.floor(from.x + ((to.x - from.x) * step) / steps + SLACK);
    fillSpan(mask, Math.floor(from.y + ((to.y - from.y) * step) / steps + SLACK), x, x);
  }
}

/** The rectangle around a mask's set pixels, and whether they fill it. */
export function measure(mask: Mask): Rectangle & { full: boolean } {
  const { words, stride, height } = mask;
  let [left, top, right, bottom, count] = [Infinity, Infinity, 0, 0, 0];
  for (let row = 0; row < height; row++) {
    for (let word = 0; word < stride; word++) {
      const bits = words[row * stride + word];
      if (bits === 0) continue;
      left = Math.min(left, word * 32 + 31 - Math.clz32(bits & -bits));
      right = Math.max(right, word * 32 + 32 - Math.clz32(bits));
      top = Math.min(top, row);
      bottom = row + 1;
      if (bits === -1) count += 32;
      else for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
    }
  }
  if (count === 0) return { x: 0, y: 0, width: 0, height: 0, full: true };
  const size = { width: right - left, height: bottom - top };
  return { x: left, y: top, ...size, full: count === size.width * size.height };
}

/** About how many boxes cover a mask: the runs that do not start and end as one just above does. */
export function countBoxes(mask: Mask): number {
  const { words, stride, height } = mask;
  const endsAt = (row: number, word: number): number => {
    const bits = row < 0 ? 0 : words[row * stride + word];
    const before = row < 0 || word === 0 ? 0 : words[row * stride + word - 1] >>> 31;
    return bits ^ ((bits << 1) | before);
  };
  let ends = 0;
  for (let row = 0; row < height; row++) {
    for (let word = 0; word < stride; word++) {
      const kept = row === 0 ? 0 : ~(words[row * stride + word] ^ words[(row - 1) * stride + word]);
      const fresh = endsAt(row, word) & ~(endsAt(row - 1, word) & kept);
      for (let rest = fresh; rest !== 0; rest &= rest - 1) ends++;
    }
  }
  return Math.ceil(ends / 2);
}
