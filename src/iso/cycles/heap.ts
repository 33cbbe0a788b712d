// Where many boxes of like shape all intersect, nearly every column holds a contradiction, and
// judging them would take far longer than a frame. Such boxes make a heap, and the links between
// them are set aside: they go by their nearest corners. That is as often right as the links are,
// and it depends on each box alone, so one that moves does not shuffle the others.

import type { Graph } from "../links/graph.ts";
import { INTERSECTS, neighbourOf } from "../links/link.ts";
import { BOX, MAX_X, MAX_Y, MAX_Z, MIN_X, MIN_Y, MIN_Z } from "../store/layout.ts";
import type { Shapes } from "../store/shapes.ts";

/**
 * A box is in a heap if it intersects more than this many that are like it. Fewer are quick to
 * judge, and then steadier so, because a box that joins or leaves a heap may change its place.
 */
const MOST_OUTSIDE_HEAP = 14;
/**
 * Boxes are alike if no side of one is more than this many times that of the other. A corner says
 * little of where a floor or a wall belongs among the small things that are sunk into it.
 */
const MOST_PROPORTION = 3;

/** Slots, back to front. */
export type Heap = ReadonlySet<number>;

/**
 * Those of a tangle's slots that are in a heap. Only neighbours with the same leader count, since
 * a change to any other need not bring the group to be ranked again.
 */
export function findHeap(
  shapes: Shapes,
  { links, starts, ends }: Graph,
  leaders: Int32Array,
  tangle: readonly number[],
): Heap {
  const { boxes } = shapes;
  const isInHeap = (slot: number) => {
    let count = 0;
    for (let at = starts[slot]; at < ends[slot] && count <= MOST_OUTSIDE_HEAP; at++) {
      if (!(links[at] & INTERSECTS)) continue;
      const other = neighbourOf(links[at]);
      if (leaders[other] === leaders[slot] && areAlike(boxes, slot, other)) count++;
    }
    return count > MOST_OUTSIDE_HEAP;
  };
  const heap = tangle.filter(isInHeap);
  return new Set(heap.sort((a, b) => nearestCorner(boxes, a) - nearestCorner(boxes, b)));
}

function areAlike(boxes: Float64Array, slot: number, other: number): boolean {
  const areAlikeAlong = (min: number, max: number) => {
    const side = boxes[slot * BOX + max] - boxes[slot * BOX + min];
    const otherSide = boxes[other * BOX + max] - boxes[other * BOX + min];
    return side <= MOST_PROPORTION * otherSide && otherSide <= MOST_PROPORTION * side;
  };
  return areAlikeAlong(MIN_X, MAX_X) && areAlikeAlong(MIN_Y, MAX_Y) && areAlikeAlong(MIN_Z, MAX_Z);
}

/** How near the corner is at which a box's three visible faces meet. */
function nearestCorner(boxes: Float64Array, slot: number): number {
  return boxes[slot * BOX + MAX_X] + boxes[slot * BOX + MAX_Y] + boxes[slot * BOX + MAX_Z];
}
