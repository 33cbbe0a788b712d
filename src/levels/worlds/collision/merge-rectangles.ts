import type { Rectangle } from "../../../core/geometry.ts";

/** Runs are stacked at the end of a row once this many wait, and at once at the second figure. */
const BATCH = 2 ** 16;
const LARGEST_BATCH = 2 ** 20;

/**
 * Covers the area of many rectangles with fewer: runs along each row, then equal runs stacked. It
 * merges as they arrive, so it holds about as many objects as it will return.
 */
export class RectangleMerger {
  #runs: Rectangle[] = [];
  #latest: Rectangle | undefined;
  readonly #boxes: Rectangle[] = [];
  /** The latest box of each left edge and width, by a hash of the two. */
  readonly #stacks = new Map<number, Rectangle>();

  /** The boxes so far, without the runs that wait. */
  get count(): number {
    return this.#boxes.length;
  }

  add(x: number, y: number, width: number, height: number): void {
    if (width === 0 || height === 0) return;
    const run = this.#latest;
    if (run) {
      if (run.y === y && run.height === height && extendAcross(run, x, width)) return;
      const isNewRow = y >= run.y + run.height || y + height <= run.y;
      if (this.#runs.length >= (isNewRow ? BATCH : LARGEST_BATCH)) this.#stackRuns();
    }
    this.#latest = { x, y, width, height };
    this.#runs.push(this.#latest);
  }

  /** The boxes, by left edge, width and top edge. */
  finish(): Rectangle[] {
    this.#stackRuns();
    const boxes: Rectangle[] = [];
    for (const box of this.#boxes.sort((a, b) => a.x - b.x || a.width - b.width || a.y - b.y)) {
      if (!stack(boxes.at(-1), box)) boxes.push(box);
    }
    return boxes;
  }

  #stackRuns(): void {
    const runs: Rectangle[] = [];
    for (const run of this.#runs.sort((a, b) => a.y - b.y || a.height - b.height || a.x - b.x)) {
      const last = runs.at(-1);
      const inLane = last?.y === run.y && last.height === run.height;
      if (!(inLane && extendAcross(last, run.x, run.width))) runs.push(run);
    }
    for (const run of runs) {
      const key = (run.x + Math.imul(run.width, 0x9e3779b1)) & 0x3fffffff;
      if (stack(this.#stacks.get(key), run)) continue;
      this.#stacks.set(key, run);
      this.#boxes.push(run);
    }
    this.#runs = [];
    this.#latest = undefined;
  }
}

/** Widens a run to hold a span that touches or overlaps it, and tells whether it did. */
function extendAcross(run: Rectangle, x: number, width: number): boolean {
  const right = run.x + run.width;
  if (x > right || x + width < run.x) return false;
  run.x = Math.min(run.x, x);
  run.width = Math.max(right, x + width) - run.x;
  return true;
}

/** Heightens a box to hold an equally wide one that touches or overlaps it, and tells whether it did. */
function stack(box: Rectangle | undefined, { x, y, width, height }: Rectangle): boolean {
  if (box?.x !== x || box.width !== width) return false;
  const bottom = box.y + box.height;
  if (y > bottom || y + height < box.y) return false;
  box.y = Math.min(box.y, y);
  box.height = Math.max(bottom, y + height) - box.y;
  return true;
}
