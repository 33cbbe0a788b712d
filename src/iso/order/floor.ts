// The floor is every object whose top is at or below a level. Where nothing else is behind it, it
// can be drawn first, and so a renderer can draw it from a cache.

import type { Rectangle } from "../../core/geometry.ts";
import { neighbourOf } from "../links/link.ts";
import { type Box, snap } from "../model/box.ts";
import { BOX, MAX_Z } from "../store/layout.ts";
import type { Ordering } from "./ordering.ts";
import { type DrawPiece, listPieces } from "./pieces.ts";
import { CUT } from "./ranking.ts";

/** Copying from a cache costs as much as drawing one object, so it pays only in place of more. */
const FEWEST_WORTH_CACHING = 2;

export function isFloor({ z, height }: Box, floorLevel: number): boolean {
  return snap(z + height) <= floorLevel;
}

/** The scene's `changedSince`, for a picture of the floor alone. */
export function floorChangedSince(
  { store }: Ordering,
  version: number,
  floorLevel: number,
): Rectangle[] | undefined {
  return store.log.since(version, floorLevel);
}

/**
 * The pieces in a view that stand above the floor. Undefined if there is no floor to speak of, or
 * if they cannot all be drawn after it.
 */
export function listAboveFloor(
  ordering: Ordering,
  view: Rectangle,
  scale: number,
  floorLevel: number,
): DrawPiece[] | undefined {
  const { shapes, grid } = ordering.store;
  const inView = grid.search(view.x, view.y, view.x + view.width, view.y + view.height);
  const above: number[] = [];
  for (const slot of inView) {
    if (shapes.boxes[slot * BOX + MAX_Z] <= floorLevel) continue;
    if (mayBeCoveredByFloor(ordering, slot, floorLevel)) return undefined;
    above.push(slot);
  }
  if (inView.length - above.length < FEWEST_WORTH_CACHING) return undefined;
  return listPieces(ordering, above, scale, view).pieces;
}

function mayBeCoveredByFloor(ordering: Ordering, slot: number, floorLevel: number): boolean {
  const { boxes } = ordering.store.shapes;
  const { links, starts, middles, ends } = ordering.graph;
  for (let at = middles[slot]; at < ends[slot]; at++) {
    if (boxes[neighbourOf(links[at]) * BOX + MAX_Z] <= floorLevel) return true;
  }

  // Floor that is behind it can come later only in its own group, and if some order was overruled.
  const { leaders } = ordering.groups;
  const { ranks } = ordering.ranking;
  if (!ordering.overrulings.anyIn(leaders[slot])) return false;
  for (let at = starts[slot]; at < middles[slot]; at++) {
    const back = neighbourOf(links[at]);
    if (boxes[back * BOX + MAX_Z] > floorLevel || leaders[back] !== leaders[slot]) continue;
    if (ranks[back] === CUT || ranks[slot] === CUT || ranks[back] > ranks[slot]) return true;
  }
  return false;
}
