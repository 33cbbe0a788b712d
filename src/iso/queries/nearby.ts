import { type Box, STEPS_PER_PIXEL } from "../model/box.ts";
import type { IsoObject } from "../model/iso-object.ts";
import { toScreenX, toScreenY } from "../model/projection.ts";
import { type Solid, solidsIntersect } from "../model/solid.ts";
import { turnSolid } from "../model/turn.ts";
import type { Store } from "../store/store.ts";

/** More than snapping can move a corner on screen, so that a search misses nothing for it. */
export const SEARCH_MARGIN: number = 4 / STEPS_PER_PIXEL;

/** The objects near enough on screen that they may touch a box, in no particular order. */
export function objectsNear<Data>({ shapes, grid, turn }: Store, box: Box): IsoObject<Data>[] {
  const { x, y, z, width, depth, height } = turnSolid(box, turn);
  const slots = grid.search(
    toScreenX(x - SEARCH_MARGIN, y + depth, shapes.ratio),
    toScreenY(x, y, z + height + SEARCH_MARGIN),
    toScreenX(x + width + SEARCH_MARGIN, y, shapes.ratio),
    toScreenY(x + width, y + depth, z - SEARCH_MARGIN),
  );
  return Array.from(slots, (slot) => shapes.objects[slot] as IsoObject<Data>);
}

/** A quick test, which is true of all boxes that touch or intersect once they are snapped. */
export function mayTouch(a: Box, b: Box): boolean {
  return (
    a.x < b.x + b.width + SEARCH_MARGIN &&
    b.x < a.x + a.width + SEARCH_MARGIN &&
    a.y < b.y + b.depth + SEARCH_MARGIN &&
    b.y < a.y + a.depth + SEARCH_MARGIN &&
    a.z < b.z + b.height + SEARCH_MARGIN &&
    b.z < a.z + a.height + SEARCH_MARGIN
  );
}

/** The objects that intersect a solid, oldest first. */
export function objectsIntersecting<Data>(store: Store, solid: Solid): IsoObject<Data>[] {
  return objectsNear<Data>(store, solid)
    .filter((object) => solidsIntersect(solid, object))
    .sort((a, b) => a.id - b.id);
}
