// A ray spends most of its time following a grid's entries to records that it then passes by. So
// once a grid has stood still for many rays, each bucket's bounds are copied out side by side.

import { withRoom } from "../../core/arrays.ts";
import type { Point } from "../../core/geometry.ts";
import type { Path } from "../geometry/scratch.ts";
import { NEAR } from "../geometry/tolerances.ts";
import { ENTRY_NEXT, ENTRY_SLOT, ENTRY_STRIDE, type Grid, NO_ENTRY } from "./grid.ts";
import { isNearRay, type RayVisitor } from "./near-ray.ts";
import { CENTER_X, CENTER_Y, HALF_HEIGHT, HALF_WIDTH, RECORD_STRIDE, X, Y } from "./records.ts";

// A box is its center and half sizes, as single floats, grown to cover their rounding.
const BOX_X = 0;
const BOX_Y = 1;
const BOX_HALF_WIDTH = 2;
const BOX_HALF_HEIGHT = 3;
/** A whole number, in the same memory. */
const BOX_SLOT = 4;
const BOX_STRIDE = 5;
/** A share of a number that covers its rounding to a single float, twice over. */
const FLOAT_ROUNDING = 1.2e-7;

/** What a ray saves pays for packing about this many entries and buckets. */
const PACKED_FOR_A_RAY = 32;

export class PackedGrid {
  /** Whether it holds what the grid does. */
  isCurrent = false;
  #raysSinceChange = 0;
  /** For each bucket and one more, where its first box is. */
  #starts = new Int32Array(0);
  #boxes = new Float32Array(0);
  /** The same memory as `#boxes`. */
  #words = new Int32Array(0);

  noteChange(): void {
    this.isCurrent = false;
    this.#raysSinceChange = 0;
  }

  /** Packs once the rays since the last change have lost as much as that costs. */
  noteRay(grid: Grid, records: Float64Array): void {
    if (this.isCurrent) return;
    const cost = grid.entries.length / ENTRY_STRIDE + grid.mask;
    if (++this.#raysSinceChange * PACKED_FOR_A_RAY > cost) this.#pack(grid, records);
  }

  /** Visits the members of a bucket whose bounds the ray comes near. */
  visitBucket(
    bucket: number,
    records: Float64Array,
    origin: Point,
    path: Path,
    visitor: RayVisitor,
  ): void {
    const boxes = this.#boxes;
    const { x: fromX, y: fromY } = origin;
    const { dx, dy } = path;
    const end = this.#starts[bucket + 1];
    for (let at = this.#starts[bucket]; at < end; at += BOX_STRIDE) {
      const x = boxes[at + BOX_X] - fromX;
      const y = boxes[at + BOX_Y] - fromY;
      const halfWidth = boxes[at + BOX_HALF_WIDTH];
      const halfHeight = boxes[at + BOX_HALF_HEIGHT];
      // Bounds too large for a float give NaN, which passes these tests.
      if (Math.abs(x * dy - y * dx) > halfWidth * Math.abs(dy) + halfHeight * Math.abs(dx))
        continue;
      const ahead = x * dx + y * dy;
      const halfAlong = halfWidth * Math.abs(dx) + halfHeight * Math.abs(dy);
      if (ahead + halfAlong < 0 || ahead - halfAlong > path.length) continue;
      // The record has the last word, so that a ray finds the same whether the grid is packed or not.
      const slot = this.#words[at + BOX_SLOT];
      if (isNearRay(records, slot, origin, path)) visitor.visit(slot);
    }
  }

  #pack({ buckets, mask, entries: { items, length } }: Grid, records: Float64Array): void {
    const starts = withRoom(this.#starts, mask + 2);
    const boxes = withRoom(this.#boxes, (length / ENTRY_STRIDE) * BOX_STRIDE);
    const words = new Int32Array(boxes.buffer);
    let at = 0;
    for (let bucket = 0; bucket <= mask; bucket++) {
      starts[bucket] = at;
      for (let entry = buckets[bucket]; entry !== NO_ENTRY; entry = items[entry + ENTRY_NEXT]) {
        const slot = items[entry + ENTRY_SLOT];
        writeBox(boxes, at, records, slot * RECORD_STRIDE);
        words[at + BOX_SLOT] = slot;
        at += BOX_STRIDE;
      }
    }
    starts[mask + 1] = at;
    this.#starts = starts;
    this.#boxes = boxes;
    this.#words = words;
    this.isCurrent = true;
  }
}

function writeBox(boxes: Float32Array, box: number, records: Float64Array, at: number): void {
  const x = records[at + X] + records[at + CENTER_X];
  const y = records[at + Y] + records[at + CENTER_Y];
  const halfWidth = records[at + HALF_WIDTH];
  const halfHeight = records[at + HALF_HEIGHT];
  boxes[box + BOX_X] = x;
  boxes[box + BOX_Y] = y;
  boxes[box + BOX_HALF_WIDTH] = halfWidth + (Math.abs(x) + halfWidth) * FLOAT_ROUNDING + NEAR;
  boxes[box + BOX_HALF_HEIGHT] = halfHeight + (Math.abs(y) + halfHeight) * FLOAT_ROUNDING + NEAR;
}
