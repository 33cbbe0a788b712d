// The cells in which the guess looks at a level's shape.
import type { Point, Rectangle } from "../../core/geometry.ts";
import { objectsOf } from "../markup/objects.ts";
import type { Level, LevelObject, TileLayer } from "../model/level.ts";
import { extentOf, outlineOf } from "../model/outline.ts";

/** Of a larger level only a part of this size is looked at, which tells as much as the whole. */
const MOST_CELLS = 2 ** 13;
const MOST_ROWS = 90;
/** Cells and corners that may be visited for all tiles and objects together. */
const BUDGET = 2 ** 21;
/** Finer grids are for placing things, and no character is that small. */
const SMALLEST_CELL = 8;
/** A box is in the cells that it enters by more than this part of one. */
const OVERHANG = 0.3;

export const OUTSIDE = -1;

/** The largest layer of tiles, and rather one with gaps, since a full one shows no place of note. */
function mainTileLayer({ layers, columns, rows }: Level): TileLayer | undefined {
  const sizeOf = ({ count }: TileLayer): number => (count >= columns * rows ? 1 : count);
  let main: TileLayer | undefined;
  for (const layer of layers) {
    if (layer.kind === "tiles" && sizeOf(layer) > (main ? sizeOf(main) : 0)) main = layer;
  }
  return main;
}

/** The first of `count` cells that lie around `middle`, as far as that keeps them on the map. */
function firstAround(middle: number, count: number, all: number): number {
  return Math.max(0, Math.min(all - count, Math.floor(middle - count / 2)));
}

/** Cells are numbered row by row. */
export class Grid {
  readonly cellWidth: number;
  readonly cellHeight: number;
  readonly columns: number;
  readonly rows: number;
  readonly size: number;
  /** Its edges, in pixels. */
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  #budget = BUDGET;

  constructor(level: Level) {
    const { bounds, format } = level;
    const layer = mainTileLayer(level);
    // Each LDtk layer has a grid of its own.
    const tile = format === "ldtk" && layer ? level.tiles[layer.tile[0]] : undefined;
    this.cellWidth = Math.max(SMALLEST_CELL, tile?.width ?? level.tileWidth);
    this.cellHeight = Math.max(SMALLEST_CELL, tile?.height ?? level.tileHeight);
    const allColumns = Math.max(1, Math.ceil(bounds.width / this.cellWidth));
    const allRows = Math.max(1, Math.ceil(bounds.height / this.cellHeight));
    this.columns = Math.min(allColumns, Math.floor(MOST_CELLS / Math.min(allRows, MOST_ROWS)));
    this.rows = Math.min(allRows, Math.floor(MOST_CELLS / this.columns));
    this.size = this.columns * this.rows;

    const at = (layer?.count ?? 0) >> 1;
    const middle =
      level.start ?? (layer ? { x: layer.x[at], y: layer.y[at] } : (objectsOf(level)[0] ?? bounds));
    const column = firstAround((middle.x - bounds.x) / this.cellWidth, this.columns, allColumns);
    const row = firstAround((middle.y - bounds.y) / this.cellHeight, this.rows, allRows);
    this.left = bounds.x + column * this.cellWidth;
    this.top = bounds.y + row * this.cellHeight;
    this.right = this.left + this.columns * this.cellWidth;
    this.bottom = this.top + this.rows * this.cellHeight;
  }

  at(x: number, y: number): number {
    const column = Math.floor((x - this.left) / this.cellWidth);
    return this.#cell(column, Math.floor((y - this.top) / this.cellHeight));
  }

  /** The cell that lies some columns and rows from another. */
  beside(cell: number, columns: number, rows: number): number {
    return this.#cell((cell % this.columns) + columns, this.rowOf(cell) + rows);
  }

  rowOf(cell: number): number {
    return Math.floor(cell / this.columns);
  }

  isOnEdge(cell: number): boolean {
    const { columns, size } = this;
    return cell < columns || cell >= size - columns || (cell + 1) % columns < 2;
  }

  middleOf(cell: number): Point {
    return {
      x: this.left + ((cell % this.columns) + 0.5) * this.cellWidth,
      y: this.top + (this.rowOf(cell) + 0.5) * this.cellHeight,
    };
  }

  /** Adds the cells of a box to a list. A thin box has those that its middle line is in. */
  addBox(cells: number[], x: number, y: number, width: number, height: number): void {
    const insetX = Math.min(OVERHANG * this.cellWidth, width / 2);
    const insetY = Math.min(OVERHANG * this.cellHeight, height / 2);
    const top = Math.max(0, Math.floor((y + insetY - this.top) / this.cellHeight));
    const bottom = Math.min(this.rows - 1, (y + height - insetY - this.top) / this.cellHeight);
    const left = Math.max(0, Math.floor((x + insetX - this.left) / this.cellWidth));
    const right = Math.min(this.columns - 1, (x + width - insetX - this.left) / this.cellWidth);
    for (let row = top; row <= bottom && this.#budget > 0; row++) {
      for (let column = left; column <= right; column++) cells.push(row * this.columns + column);
      this.#budget -= Math.max(1, right - left + 1);
    }
  }

  /** The cells of an object, whose extent is `box`. */
  cellsOf(object: LevelObject, box: Rectangle): number[] {
    const cells: number[] = [];
    if (!object.points) {
      this.addBox(cells, box.x, box.y, box.width, box.height);
      return cells;
    }
    const corners = outlineOf(object);
    if (object.shape === "polygon") this.#addInside(cells, corners);
    for (let at = 1; at < corners.length; at++) this.#addLine(cells, corners[at - 1], corners[at]);
    return [...new Set(cells)];
  }

  #cell(column: number, row: number): number {
    const isInside = column >= 0 && column < this.columns && row >= 0 && row < this.rows;
    return isInside ? row * this.columns + column : OUTSIDE;
  }

  #addLine(cells: number[], from: Point, to: Point): void {
    const [across, down] = [to.x - from.x, to.y - from.y];
    const length = Math.abs(across) / this.cellWidth + Math.abs(down) / this.cellHeight;
    const steps = Math.min(this.columns + this.rows, Math.ceil(length));
    for (let step = 0.5; step < steps && this.#budget-- > 0; step++) {
      // A line along the top of the ground belongs to the cells under it, even if a little high.
      const y = from.y + (down * step) / steps + OVERHANG * this.cellHeight;
      const cell = this.at(from.x + (across * step) / steps, y);
      if (cell !== OUTSIDE) cells.push(cell);
    }
  }

  #addInside(cells: number[], corners: Point[]): void {
    const { y: top, height } = extentOf(corners);
    const first = Math.max(0, Math.floor((top - this.top) / this.cellHeight));
    for (let row = first; row < this.rows && this.#budget > 0; row++) {
      const { y } = this.middleOf(row * this.columns);
      if (y > top + height) return;
      this.#budget -= corners.length;
      const crossings = corners.flatMap((to, at) => {
        const from = corners.at(at - 1) as Point;
        if (from.y > y === to.y > y) return [];
        return [from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y)];
      });
      crossings.sort((a, b) => a - b);
      for (let at = 1; at < crossings.length; at += 2) {
        this.addBox(cells, crossings[at - 1], y, crossings[at] - crossings[at - 1], 0);
      }
    }
  }
}
