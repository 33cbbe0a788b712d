import type { Rectangle } from "../../core/geometry.ts";
import { Flip, type Level, type Tile, type TileLayer } from "../model/level.ts";
import { extentOf, outlineOf } from "../model/outline.ts";
import { layerDefaults } from "../reading/defaults.ts";
import { TileLayerBuilder } from "../reading/tile-layer-builder.ts";
import { grown, holds } from "./areas.ts";
import {
  drawnBoxOf,
  editedLayers,
  LayerTiles,
  type OrderedTile,
  type PlacedTile,
  type TileArrays,
} from "./layer-tiles.ts";

export interface Cell {
  column: number;
  row: number;
}

/** A cell that does not hold what it did at first. */
export interface EditedCell extends Cell {
  content: OrderedTile[];
}

/** Rows are further apart in the drawing order than any two columns. */
const ROW_RANK = 2 ** 26;
/** Rounding to pixels moves a shape's edge by less than this. */
const ROUNDING = 2;

export function keyOf({ column, row }: Cell): string {
  return `${column} ${row}`;
}

export function isSameContent(a: readonly PlacedTile[], b: readonly PlacedTile[]): boolean {
  const fields = ["tile", "x", "y", "flips", "alpha"] as const;
  return a.length === b.length && a.every((one, at) => fields.every((f) => one[f] === b[at][f]));
}

/** How far from its drawn box any tile of a level has its cell or its collision. */
export function reachOf({ tiles, tileWidth, tileHeight }: Level): number {
  let reach = 0;
  for (const { width, height, offset, shapes, mask, cell: own } of tiles) {
    const side = Math.min(width, height);
    const shift = Math.max(Math.abs(offset?.x ?? 0), Math.abs(offset?.y ?? 0));
    const cell = Math.max(
      own?.width ?? tileWidth,
      own?.height ?? tileHeight,
      mask?.width ?? 0,
      mask?.height ?? 0,
    );
    reach = Math.max(reach, shift + Math.max(0, cell - side));
    for (const shape of shapes) {
      const box = extentOf(outlineOf(shape));
      reach = Math.max(
        reach,
        -box.x,
        -box.y,
        box.x + box.width - width,
        box.y + box.height - height,
      );
    }
  }
  return reach + ROUNDING;
}

/** A tile layer of an orthogonal level as a grid of cells, whose content can be changed. */
export class LayerCells {
  readonly layer: TileLayer;
  readonly edited: Map<string, EditedCell> = new Map();
  readonly #level: Level;
  readonly #tiles: LayerTiles;
  readonly #reach: number;
  readonly #width: number;
  readonly #height: number;
  /** The way in which rows, and the tiles in a row, follow each other in the drawing order. */
  #down = 1;
  #across = 1;
  #lastId = 0;
  #arrays: TileArrays | undefined;

  constructor(level: Level, layer: TileLayer, reach: number) {
    this.layer = layer;
    this.#level = level;
    this.#tiles = new LayerTiles(layer, level.tiles);
    this.#reach = reach;
    this.#width = layer.cellSide ?? level.tileWidth;
    this.#height = layer.cellSide ?? level.tileHeight;
    this.#findDrawingOrder();
  }

  /** The tiles whose picture, cell or collision may reach into an area, back to front. */
  near(area: Rectangle): OrderedTile[] {
    return this.#tiles.within(grown(area, this.#reach));
  }

  areaOf({ column, row }: Cell): Rectangle {
    const { x, y } = this.layer.offset;
    const [width, height] = [this.#width, this.#height];
    return { x: x + column * width, y: y + row * height, width, height };
  }

  cellOf(placed: PlacedTile): Cell {
    const tile = this.#level.tiles[placed.tile];
    const { width, height } = drawnBoxOf(tile, placed);
    const left = placed.x - (tile.offset?.x ?? 0) - this.layer.offset.x;
    const top = placed.y - (tile.offset?.y ?? 0) - this.layer.offset.y;
    const half = Math.min(height, this.#height) / 2;
    // Tiled stands a tile on its cell's bottom edge, and the others hang it from the top.
    const y = this.#level.format === "tiled" ? top + height - half : top + half;
    const x = left + Math.min(width, this.#width) / 2;
    return { column: Math.floor(x / this.#width) + 0, row: Math.floor(y / this.#height) + 0 };
  }

  /** Whether a cell is part of the level, with or without its layer's offset, or held a tile. */
  has(cell: Cell): boolean {
    const { bounds } = this.#level;
    const { offset } = this.layer;
    const { x, y } = this.areaOf(cell);
    return (
      holds(bounds, x, y) ||
      holds(bounds, x - offset.x, y - offset.y) ||
      this.originalsIn(cell).length > 0
    );
  }

  originalsIn(cell: Cell): OrderedTile[] {
    return this.#tiles.originalsWithin(grown(this.areaOf(cell), this.#reach)).filter((placed) => {
      const { column, row } = this.cellOf(placed);
      return column === cell.column && row === cell.row;
    });
  }

  /** The first cell that held a kind of tile, if any did. */
  firstWith(tile: number): Cell | undefined {
    const at = this.#tiles.original.tile.indexOf(tile);
    return at < 0 ? undefined : this.cellOf(this.#tiles.originalAt(at));
  }

  /** A tile as it would lie in a cell. Without `flips`, the cell's original comes back as it was. */
  place(cell: Cell, tile: number, flips: number | undefined): PlacedTile {
    const originals = this.originalsIn(cell);
    const same = originals.findLast(
      (one) => one.tile === tile && (flips ?? one.flips) === one.flips,
    );
    if (same) return same;
    const placed = { tile, flips: flips ?? 0, alpha: 1, ...this.#cornerIn(cell, tile, flips ?? 0) };
    // The rooms of a merged world need not lie on one grid, so the original's distance from it stays.
    const [first] = originals;
    if (!first) return placed;
    const onGrid = this.#cornerIn(cell, first.tile, first.flips);
    return { ...placed, x: placed.x + first.x - onGrid.x, y: placed.y + first.y - onGrid.y };
  }

  /** Gives a cell new content, and returns what it held. */
  write(cell: Cell, tiles: readonly PlacedTile[]): PlacedTile[] {
    this.#publish();
    const key = keyOf(cell);
    const originals = this.originalsIn(cell);
    const before = this.edited.get(key)?.content ?? originals;
    if (isSameContent(before, tiles)) return before;
    let content = originals;
    if (isSameContent(originals, tiles)) this.edited.delete(key);
    else {
      const tie = this.#rankOf(cell);
      const order = originals[0]?.order ?? this.#countBefore(tie) - 0.5;
      content = tiles.map(({ tile, x, y, flips, alpha }) => {
        return { tile, x, y, flips, alpha, id: --this.#lastId, order, tie };
      });
      this.edited.set(key, { column: cell.column, row: cell.row, content });
    }
    for (const placed of before) this.#tiles.remove(placed);
    for (const placed of content) this.#tiles.add(placed);
    this.#arrays = undefined;
    return before;
  }

  #cornerIn(cell: Cell, index: number, flips: number): { x: number; y: number } {
    const tile: Tile = this.#level.tiles[index];
    const area = this.areaOf(cell);
    const x = area.x + (tile.offset?.x ?? 0);
    const y = area.y + (tile.offset?.y ?? 0);
    if (this.#level.format !== "tiled") return { x, y };
    // A tile that Tiled has scaled to the grid is centred in a box the size of a cell.
    const box = tile.picture && tile.picture.frame.width !== tile.width ? area : tile;
    const swapped = flips & Flip.diagonal;
    const right = (swapped ? box.height - tile.height : box.width - tile.width) / 2;
    const up = (swapped ? box.width + tile.width : box.height + tile.height) / 2;
    return { x: x + right, y: y + area.height - up };
  }

  #findDrawingOrder(): void {
    const { count } = this.#tiles.original;
    if (count === 0) return;
    const cellAt = (at: number): Cell => this.cellOf(this.#tiles.originalAt(at));
    let last = cellAt(0);
    this.#down = Math.sign(cellAt(count - 1).row - last.row) || 1;
    for (let at = 1; at < count; at++) {
      const cell = cellAt(at);
      if (cell.row === last.row) {
        this.#across = Math.sign(cell.column - last.column) || 1;
        return;
      }
      last = cell;
    }
  }

  #rankOf({ column, row }: Cell): number {
    return row * this.#down * ROW_RANK + column * this.#across;
  }

  /** How many of the original tiles are drawn before a cell of some rank. */
  #countBefore(rank: number): number {
    let [low, high] = [0, this.#tiles.original.count];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#rankOf(this.cellOf(this.#tiles.originalAt(middle))) < rank) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** Makes the layer show these edits. Its arrays are as long as the map, so they wait to be read. */
  #publish(): void {
    const { layer } = this;
    if (editedLayers.get(layer) === this.#tiles) return;
    const define = (name: string, get: () => unknown): unknown =>
      Object.defineProperty(layer, name, { get, enumerable: true, configurable: true });
    define("count", () => this.#tiles.count);
    for (const name of ["tile", "x", "y", "flips", "alpha"] as const) {
      if (this.#tiles.original[name]) define(name, () => this.#currentArrays()[name]);
    }
    editedLayers.set(layer, this.#tiles);
  }

  #currentArrays(): TileArrays {
    if (this.edited.size === 0) return this.#tiles.original;
    if (this.#arrays) return this.#arrays;
    const builder = new TileLayerBuilder(this.#tiles.count);
    const [x, y, right, bottom] = this.#tiles.extent;
    const everywhere = grown({ x, y, width: right - x, height: bottom - y }, 1);
    this.#tiles.forEachIn(everywhere, ({ tile, x, y, flips, alpha }) =>
      builder.add(tile, x, y, flips, alpha),
    );
    this.#arrays = builder.finish(layerDefaults());
    return this.#arrays;
  }
}
