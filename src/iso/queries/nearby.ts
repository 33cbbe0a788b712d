import { type Box, boxesIntersect, STEPS_PER_PIXEL } from "../model/box.ts";
import type { IsoObject } from "../model/iso-object.ts";
import { toScreenX, toScreenY } from "../model/projection.ts";
import type { Store } from "../store/store.ts";

/** More than snapping can move a corner on screen, so that a search misses nothing for it. */
export const SEARCH_MARGIN: number = 4 / STEPS_PER_PIXEL;

/** The objects near enough on screen that they may touch a box, in no particular order. */
export function objectsNear<Data>({ shapes, grid }: Store, box: Box): IsoObject<Data>[] {
  const { x, y, z, width, depth, height } = box;
  const slots = grid.search(
    toScreenX(x - SEARCH_MARGIN, y + depth, shapes.ratio),
    toScreenY(x, y, z + height + SEARCH_MARGIN),
    toScreenX(x + width + SEARCH_MARGIN, y, shapes.ratio),
    toScreenY(x + width, y + depth, z - SEARCH_MARGIN),
  );
  return Array.from(slots, (slot) => shapes.objects[slot] as IsoObject<Data>);
}

/** The objects that intersect a box, oldest first. */
export function objectsIntersecting<Data>(store: Store, box: Box): IsoObject<Data>[] {
  return objectsNear<Data>(store, box)
    .filter((object) => boxesIntersect(box, object))
    .sort((a, b) => a.id - b.id);
}
