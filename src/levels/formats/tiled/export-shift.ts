import type { Kind } from "./catalog.ts";
import type { RawGrid } from "./schemas.ts";

/** Tiled keeps a layer in blocks of this many cells a side, and its extent is theirs. */
const BLOCK = 16;

/**
 * With an odd cell width, every other row of an isometric map lies on half a pixel. Tiled draws a
 * layer from the corner of its extent, in whole half widths, and cuts the fraction off toward zero.
 * So the way in which it rounds depends on where that corner is, and can differ between layers.
 * Returns what to add to a tile's x so that rounding it gives the pixel of Tiled's export.
 */
export function exportShift(
  map: RawGrid,
  cells: { column: Int32Array; row: Int32Array },
  kinds: Kind[],
): number {
  const { orientation, tilewidth: width, tileheight: height, height: rows } = map;
  if (orientation !== "isometric" || width % 2 !== 1 || kinds.length === 0) return 0;
  const blockOf = (index: number): number => Math.floor(index / BLOCK) * BLOCK;
  const firstColumn = blockOf(cells.column.reduce((a, b) => Math.min(a, b)));
  const firstRow = blockOf(cells.row.reduce((a, b) => Math.min(a, b)));
  const endRow = blockOf(cells.row.reduce((a, b) => Math.max(a, b))) + BLOCK;
  const most = (measure: (kind: Kind) => number): number =>
    kinds.reduce((found, kind) => Math.max(found, measure(kind)), 0);

  // The extent grows to take in art that reaches out of its cell.
  const reach = most(({ box }) => Math.max(box.width, box.height)) + most(({ offset }) => offset.x);
  const x = ((firstColumn - endRow) * width) / 2 - Math.max(reach - width, 0);
  const y = ((firstColumn + firstRow) * height) / 2 - most(({ offset }) => offset.y);
  const column = Math.floor(y / height + x / width);
  const row = Math.floor(y / height - x / width);
  const middle = ((column - row) * width) / 2;
  const origin = (rows * width) / 2;
  const left = middle + Math.floor(origin) - (width >> 1);
  return Math.trunc(left) - left - (x < middle ? 0 : 0.5) - (origin % 1);
}
