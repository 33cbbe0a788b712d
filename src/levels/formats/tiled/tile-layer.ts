import type { Rectangle } from "../../../core/geometry.ts";
import { Flip, type LayerBase, type TileLayer } from "../../model/level.ts";
import { TileLayerBuilder } from "../../reading/tile-layer-builder.ts";
import { type Catalog, flipsOf, GID, type Kind } from "./catalog.ts";
import { decodeCells } from "./cells.ts";
import type { Place } from "./documents.ts";
import { exportShift } from "./export-shift.ts";
import type { Grid } from "./grid.ts";
import type { RawChunk, RawLayer, RawMap } from "./schemas.ts";
import type { Context } from "./shapes.ts";

/** What the readers of a map's layers need. */
export interface MapContext extends Context {
  map: RawMap;
  grid: Grid;
  catalog: Catalog;
}

/** A layer's occupied cells, as parallel arrays. */
interface Occupied {
  cell: Uint32Array;
  column: Int32Array;
  row: Int32Array;
}

/** The blocks of cells that a tile layer holds: its chunks, or else the whole of it. */
export function chunksOf(raw: RawLayer, map: RawMap): RawChunk[] {
  const { data, chunks, width = map.width, height = map.height } = raw;
  const blank = typeof data === "string" ? !data.trim() : Array.isArray(data) && !data.length;
  if (chunks.length > 0 || data === undefined || (blank && map.infinite)) return chunks;
  return [{ x: 0, y: 0, width, height, data }];
}

export function readTileLayer(
  context: MapContext,
  raw: RawLayer,
  base: LayerBase,
  place: Place,
): TileLayer {
  const { reading, map, grid, catalog } = context;
  const chunks = chunksOf(raw, map);
  if (chunks.length === 0 && !map.infinite) reading.warn(`The ${place.name} has no tile data.`);
  reading.budget.claim("objects", raw.chunks.length);
  for (const { width, height } of chunks) reading.claimCells(width, height, place.fail);
  const occupied = occupiedCells(
    chunks.map((chunk) => {
      const { fail } =
        raw.chunks.length > 0 ? place.within("chunk", `${chunk.x},${chunk.y}`) : place;
      return { ...chunk, cells: decodeCells(chunk.data, raw, chunk.width * chunk.height, fail) };
    }),
  );

  const order = drawingOrder(occupied, grid);
  const builder = new TileLayerBuilder(occupied.cell.length);
  const kinds = new Map<number, Kind>();
  const hexagonal = map.orientation === "hexagonal";
  for (let next = 0; next < occupied.cell.length; next++) {
    const at = order ? order[next] : next;
    const gid = occupied.cell[at] & GID;
    let kind = kinds.get(gid);
    if (!kind) {
      kind = catalog.kindOf(gid);
      kinds.set(gid, kind);
    }
    const { tile, box, offset } = kind;
    const flips = flipsOf(occupied.cell[at], hexagonal);
    const swapped = flips & Flip.diagonal;
    // From the bottom-left corner of the box to the top-left corner of the tile centred in it.
    const right = (swapped ? box.height - tile.height : box.width - tile.width) / 2;
    const up = (swapped ? box.width + tile.width : box.height + tile.height) / 2;
    const x = grid.left(occupied.column[at], occupied.row[at]) + right;
    const y = grid.bottom(occupied.column[at], occupied.row[at]) - up;
    builder.add(kind.index, x + offset.x + base.offset.x, y + offset.y + base.offset.y, flips);
  }
  const shift = exportShift(map, occupied, [...kinds.values()]);
  return { ...builder.finish(base), ...(shift !== 0 && { exportShift: shift }) };
}

function occupiedCells(chunks: (Rectangle & { cells: Uint32Array })[]): Occupied {
  let count = 0;
  for (const { cells } of chunks) {
    for (let at = 0; at < cells.length; at++) if (cells[at] & GID) count++;
  }
  const cell = new Uint32Array(count);
  const column = new Int32Array(count);
  const row = new Int32Array(count);
  let next = 0;
  for (const { x, y, width, cells } of chunks) {
    for (let at = 0; at < cells.length; at++) {
      if (!(cells[at] & GID)) continue;
      cell[next] = cells[at];
      column[next] = x + (at % width);
      row[next++] = y + Math.floor(at / width);
    }
  }
  return { cell, column, row };
}

/** The cells' indexes in drawing order, or `undefined` if they are in that order already. */
function drawingOrder({ cell, column, row }: Occupied, grid: Grid): Uint32Array | undefined {
  const compare = (a: number, b: number): number =>
    grid.line(column[a], row[a]) - grid.line(column[b], row[b]) ||
    grid.rank(column[a]) - grid.rank(column[b]);
  for (let at = 1; at < cell.length; at++) {
    if (compare(at - 1, at) > 0) return cell.map((_, index) => index).sort(compare);
  }
  return undefined;
}
