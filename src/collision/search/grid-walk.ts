// Walks a ray through a grid, cell by cell and nearest first on each level.

import type { Point } from "../../core/geometry.ts";
import type { Path } from "../geometry/scratch.ts";
import { NEAR } from "../geometry/tolerances.ts";
import { BOTTOM, LEFT, RIGHT, TOP } from "./edges.ts";
import {
  ENTRY_NEXT,
  ENTRY_SLOT,
  type Grid,
  hashCell,
  LEVEL_STRIDE,
  NO_ENTRY,
  ROW_STEP,
  SCALE,
} from "./grid.ts";
import { isNearRay, type RayVisitor } from "./near-ray.ts";
import type { PackedGrid } from "./packed-grid.ts";

export function walkGrid(
  grid: Grid,
  packed: PackedGrid,
  records: Float64Array,
  origin: Point,
  path: Path,
  visitor: RayVisitor,
): void {
  const { x, y } = origin;
  const { dx, dy } = path;
  const { buckets, mask, levels } = grid;
  const { items: entries, length: entriesEnd } = grid.entries;
  // The distance along the ray for a pixel along each axis. If the ray does not move on one, that is
  // infinite, and so is every crossing. Adding 0 turns -0 into 0.
  const perX = 1 / (dx + 0);
  const perY = 1 / (dy + 0);
  for (let level = 0; grid.usedLevels >> level !== 0; level++) {
    if (((grid.usedLevels >> level) & 1) === 0) continue;
    // The stretch of the ray within the level's box. A ray along an edge of it gives NaN, and so 0.
    const at = level * LEVEL_STRIDE;
    const start = Math.max(
      0,
      (levels[at + (dx < 0 ? RIGHT : LEFT)] - x) * perX || 0,
      (levels[at + (dy < 0 ? BOTTOM : TOP)] - y) * perY || 0,
    );
    const end = Math.min(
      (levels[at + (dx < 0 ? LEFT : RIGHT)] - x) * perX,
      (levels[at + (dy < 0 ? TOP : BOTTOM)] - y) * perY,
    );

    // The traversal of Amanatides and Woo: step to whichever of the next column and row is nearer.
    const scale = levels[at + SCALE];
    const cellX = (x + dx * start) * scale;
    const cellY = (y + dy * start) * scale;
    const perColumn = Math.abs(perX) / scale;
    const perRow = Math.abs(perY) / scale;
    let nextColumn = start + Math.abs(Math.floor(cellX) + (dx < 0 ? 0 : 1) - cellX) * perColumn;
    let nextRow = start + Math.abs(Math.floor(cellY) + (dy < 0 ? 0 : 1) - cellY) * perRow;
    let hash = hashCell(cellX, cellY, level);
    let distance = start;
    for (let cells = 0; distance <= end && distance <= path.length + NEAR; cells++) {
      if (cells > entriesEnd) {
        // The empty cells have cost more than testing every member would.
        for (let bucket = 0; bucket <= mask; bucket++) {
          visitBucket(buckets[bucket], entries, records, origin, path, visitor);
        }
        return;
      }
      if (packed.isCurrent) packed.visitBucket(hash & mask, records, origin, path, visitor);
      else visitBucket(buckets[hash & mask], entries, records, origin, path, visitor);
      if (nextColumn < nextRow) {
        distance = nextColumn;
        nextColumn += perColumn;
        hash = (hash + (dx < 0 ? -1 : 1)) | 0;
      } else {
        distance = nextRow;
        nextRow += perRow;
        hash = (hash + (dy < 0 ? -ROW_STEP : ROW_STEP)) | 0;
      }
    }
  }
}

function visitBucket(
  first: number,
  entries: Int32Array,
  records: Float64Array,
  origin: Point,
  path: Path,
  visitor: RayVisitor,
): void {
  for (let entry = first; entry !== NO_ENTRY; entry = entries[entry + ENTRY_NEXT]) {
    const slot = entries[entry + ENTRY_SLOT];
    if (isNearRay(records, slot, origin, path)) visitor.visit(slot);
  }
}
