// Finds the nearest hit of a ray that comes after a given one, by walking the grids cell by cell.
// Searching again for each hit lets a filter run between searches, where it may do anything.

import { first, second } from "../geometry/body.ts";
import { castRay, impact } from "../geometry/cast.ts";
import { path } from "../geometry/pieces.ts";
import { NEAR } from "../geometry/tolerances.ts";
import type { Grid } from "../search/grid.ts";
import { ACTIVE, BOTTOM, LEFT, LEVEL, RIGHT, ROW_STEP, SCALE, TOP } from "../search/layout.ts";
import { findNearRay, hashCell } from "../search/record-loops.ts";
import type { Store } from "../store/store.ts";

/** A search for the ray from `first` along `path`, whose length shrinks to the nearest hit's. */
interface Ray {
  /**
   * Hits are ordered by where they enter a shape grown by a hair, which at a seam puts the face
   * before the buried side, and then by id. Only those after `start` and `id` count.
   */
  start: number;
  id: number;
  /** Of these flags, a collider may have only `ACTIVE`. */
  flags: number;
  /** What was hit, or -1. */
  slot: number;
  /** What was tested last, which the next cell is likely to hold too. */
  last: number;
  enter: number;
  distance: number;
  normalX: number;
  normalY: number;
}

export const ray: Ray = {
  normalX: 0.5,
  normalY: 0.5,
  distance: 0.5,
  enter: 0.5,
  start: 0.5,
  id: 0,
  slot: 0,
  last: 0,
  flags: 0,
};

export function searchGrid<Data>(store: Store<Data>, grid: Grid): void {
  const { x, y } = first;
  const { dx, dy } = path;
  const { heads, mask, levels } = grid;
  const { items: nodes, length } = grid.nodes;
  // Along an axis that the ray does not move on, these are infinite, and so is every crossing.
  const perX = 1 / (dx + 0);
  const perY = 1 / (dy + 0);
  for (let level = 0; grid.used >> level !== 0; level++) {
    const at = level * LEVEL;
    const start = Math.max(
      0,
      ray.start,
      (levels[at + (dx < 0 ? RIGHT : LEFT)] - x) * perX || 0,
      (levels[at + (dy < 0 ? BOTTOM : TOP)] - y) * perY || 0,
    );
    const end = Math.min(
      (levels[at + (dx < 0 ? LEFT : RIGHT)] - x) * perX,
      (levels[at + (dy < 0 ? TOP : BOTTOM)] - y) * perY,
    );
    const scale = levels[at + SCALE];
    const cellX = (x + dx * start) * scale;
    const cellY = (y + dy * start) * scale;
    const acrossX = Math.abs(perX) / scale;
    const acrossY = Math.abs(perY) / scale;
    let nextX = start + Math.abs(Math.floor(cellX) + +(dx >= 0) - cellX) * acrossX;
    let nextY = start + Math.abs(Math.floor(cellY) + +(dy >= 0) - cellY) * acrossY;
    let hash = hashCell(cellX, cellY, level);
    for (let next = start, cells = 0; next <= end && next <= path.length + NEAR; cells++) {
      if (cells > length) {
        // The empty cells have cost more than testing every member would.
        for (let node = 2; node < length; node += 2) test(store, nodes[node]);
        return;
      }
      for (let node = heads[hash & mask]; node !== 0; node = nodes[node + 1]) {
        // The blank node ends the search, as it links to nothing.
        node = findNearRay(store.records, nodes, node, first, path);
        if (node !== 0) test(store, nodes[node]);
      }
      if (nextX < nextY) {
        next = nextX;
        nextX += acrossX;
        hash = (hash + (dx < 0 ? -1 : 1)) | 0;
      } else {
        next = nextY;
        nextY += acrossY;
        hash = (hash + (dy < 0 ? -ROW_STEP : ROW_STEP)) | 0;
      }
    }
  }
}

function test<Data>(store: Store<Data>, slot: number): void {
  if (slot === ray.last || (store.flags[slot] & ray.flags) !== ACTIVE) return;
  ray.last = slot;
  if (!castRay(first, store.load(slot, second))) return;
  const enter = Math.max(impact.enter, 0);
  if ((enter - ray.start || store.handles[slot].id - ray.id) <= 0) return;
  if ((enter - ray.enter || slot - ray.slot) > 0) return;
  ray.slot = slot;
  ray.enter = enter;
  ray.distance = impact.distance;
  ray.normalX = impact.normalX;
  ray.normalY = impact.normalY;
  path.length = Math.min(path.length, impact.distance + NEAR);
}
