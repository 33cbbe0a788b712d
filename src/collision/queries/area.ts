// The search that every query but a ray starts with: whose bounds meet an upright box? It allocates
// nothing, and leaves the geometry's scratch alone.

import type { Point } from "../../core/geometry.ts";
import { NEAR } from "../geometry/tolerances.ts";
import type { Grid } from "../search/grid.ts";
import { IntList } from "../search/int-list.ts";
import {
  ACTIVE,
  CENTER_X,
  CENTER_Y,
  HALF_HEIGHT,
  HALF_WIDTH,
  RECORD_STRIDE,
  X,
  Y,
} from "../search/records.ts";
import type { ColliderStore } from "../store/collider.ts";

/** A little more than half, for what rounding takes from the center of a very long sweep. */
export const GENEROUS_HALF = 0.501;

/**
 * The box to search, by its center and half sizes. It is a record of its own, at the origin and in
 * slot 0, so that it can probe a grid as a collider does.
 */
export const area: Float64Array = /* @__PURE__ */ new Float64Array(RECORD_STRIDE);
const AREA_SLOTS = /* @__PURE__ */ new Int32Array(1);

/** Longer lists are sorted by the engine, which takes longer to start. */
const LONGEST_INSERTION_SORT = 16;

const found = /* @__PURE__ */ new IntList();

/** Makes `area` the bounds of a collider that goes a way from where it is. */
export function coverWay(records: Float64Array, slot: number, way: Point): void {
  const at = slot * RECORD_STRIDE;
  area[CENTER_X] = records[at + X] + records[at + CENTER_X] + way.x / 2;
  area[CENTER_Y] = records[at + Y] + records[at + CENTER_Y] + way.y / 2;
  area[HALF_WIDTH] = records[at + HALF_WIDTH] + Math.abs(way.x) * GENEROUS_HALF + NEAR;
  area[HALF_HEIGHT] = records[at + HALF_HEIGHT] + Math.abs(way.y) * GENEROUS_HALF + NEAR;
}

/**
 * The slots of the active statics and `movers` whose bounds meet `area`, ascending. The next search
 * overwrites the list.
 */
export function searchArea<Data>(
  store: ColliderStore<Data>,
  movers: Pick<Grid, "probe"> = store.movers,
): IntList {
  found.length = 0;
  store.statics.probe(area, AREA_SLOTS, 0, 1, found);
  movers.probe(area, AREA_SLOTS, 0, 1, found);

  const { records, flags } = store;
  const { items, length } = found;
  let count = 0;
  for (let pair = 0; pair < length; pair += 2) {
    const slot = items[pair + 1];
    if (meetsArea(records, slot) && flags[slot] & ACTIVE) items[count++] = slot;
  }
  found.length = count;
  if (count > 1) sortWithoutRepeats(found);
  return found;
}

export function meetsArea(records: Float64Array, slot: number): boolean {
  const at = slot * RECORD_STRIDE;
  const x = records[at + X] + records[at + CENTER_X] - area[CENTER_X];
  const y = records[at + Y] + records[at + CENTER_Y] - area[CENTER_Y];
  const missesX = Math.abs(x) > records[at + HALF_WIDTH] + area[HALF_WIDTH];
  const missesY = Math.abs(y) > records[at + HALF_HEIGHT] + area[HALF_HEIGHT];
  // As numbers, the two tests cost one branch between them.
  return (+missesX | +missesY) === 0;
}

function sortWithoutRepeats(list: IntList): void {
  const { items, length } = list;
  if (length > LONGEST_INSERTION_SORT) list.view().sort();
  let count = 1;
  for (let index = 1; index < length; index++) {
    const slot = items[index];
    let place = count;
    while (place > 0 && items[place - 1] > slot) place--;
    if (place > 0 && items[place - 1] === slot) continue;
    for (let later = count++; later > place; later--) items[later] = items[later - 1];
    items[place] = slot;
  }
  list.length = count;
}
