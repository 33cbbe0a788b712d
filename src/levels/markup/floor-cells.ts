// Which cells of a map that is seen from above have a floor.
import { refuse } from "../../core/checks.ts";
import type { Rectangle } from "../../core/geometry.ts";
import type { Layer, Level } from "../model/level.ts";
import { failAt } from "../model/level-error.ts";
import { limits } from "../model/limits.ts";
import { extentOf, outlineOf } from "../model/outline.ts";
import { layerKeysOf } from "./keys.ts";

/** Unlike a material, this takes in an IntGrid's auto tiles, since a floor is what is drawn. */
function layersCalled(level: Level, names: readonly string[]): Layer[] {
  if (!Array.isArray(names)) refuse("floors", "a list of layers' names", names);
  const [wanted, keys] = [new Set<unknown>(names), layerKeysOf(level)];
  return level.layers.filter(
    (layer) =>
      wanted.has(keys.get(layer)?.own) ||
      [layer, ...(layer.groups ?? [])].some(({ name }) => wanted.has(name)),
  );
}

/** An LDtk layer may have a finer grid than its level. */
function cellOf({ format, tileWidth, tileHeight, tiles }: Level, layers: Layer[]): number[] {
  let [width, height] = [tileWidth, tileHeight];
  for (const layer of format === "ldtk" ? layers : []) {
    const tile = layer.kind === "tiles" ? tiles[layer.tile[0]] : undefined;
    if (tile) [width, height] = [Math.min(width, tile.width), Math.min(height, tile.height)];
  }
  return [Math.max(1, width), Math.max(1, height)];
}

/** Whether a level's extent has few enough cells for `FloorCells`. */
export function canHaveFloors(level: Level): boolean {
  const [width, height] = cellOf(level, level.layers);
  const { bounds } = level;
  return Math.ceil(bounds.width / width) * Math.ceil(bounds.height / height) <= limits.cells;
}

/** The cells whose middles are under a tile or a tile object of some layers. */
export class FloorCells {
  readonly #bounds: Rectangle;
  readonly #width: number;
  readonly #height: number;
  readonly #columns: number;
  readonly #rows: number;
  readonly #cells: Uint8Array;

  /** Nothing if the level has none of the layers, so that one list serves many levels. */
  static of(level: Level, names: readonly string[] = []): FloorCells | undefined {
    const layers = layersCalled(level, names);
    if (layers.length === 0) return undefined;
    if (!canHaveFloors(level)) {
      failAt(level.file)(`with floors, its extent is over the limit of ${limits.cells} cells`);
    }
    return new FloorCells(level, layers);
  }

  private constructor(level: Level, layers: Layer[]) {
    this.#bounds = level.bounds;
    [this.#width, this.#height] = cellOf(level, layers);
    this.#columns = Math.ceil(level.bounds.width / this.#width);
    this.#rows = Math.ceil(level.bounds.height / this.#height);
    this.#cells = new Uint8Array(this.#columns * this.#rows);
    for (const layer of layers) {
      if (layer.kind === "tiles") {
        for (let at = 0; at < layer.count; at++) {
          const { width, height } = level.tiles[layer.tile[at]];
          this.#lay(layer.x[at], layer.y[at], width, height);
        }
      }
      for (const object of layer.kind === "objects" ? layer.objects : []) {
        if (object.shape !== "tile") continue;
        const { x, y, width, height } = extentOf(outlineOf(object));
        this.#lay(x, y, width, height);
      }
    }
  }

  holds(x: number, y: number): boolean {
    const column = Math.floor((x - this.#bounds.x) / this.#width);
    return this.#has(column, Math.floor((y - this.#bounds.y) / this.#height));
  }

  /** Visits the map's cells that have no floor but touch one, if only at a corner. */
  forEachBeside(visit: (x: number, y: number, width: number, height: number) => void): void {
    const [{ x, y }, width, height] = [this.#bounds, this.#width, this.#height];
    const isNear = (column: number, row: number): boolean =>
      this.#has(column - 1, row) || this.#has(column, row) || this.#has(column + 1, row);
    for (let row = 0; row < this.#rows; row++) {
      for (let column = 0; column < this.#columns; column++) {
        if (this.#has(column, row)) continue;
        if (isNear(column, row - 1) || isNear(column, row) || isNear(column, row + 1)) {
          visit(x + column * width, y + row * height, width, height);
        }
      }
    }
  }

  #has(column: number, row: number): boolean {
    const isInRow = column >= 0 && column < this.#columns;
    return isInRow && this.#cells[row * this.#columns + column] === 1;
  }

  #lay(x: number, y: number, width: number, height: number): void {
    const [left, top] = [x - this.#bounds.x, y - this.#bounds.y];
    const first = Math.max(0, Math.round(left / this.#width));
    const end = Math.min(this.#columns, Math.round((left + width) / this.#width));
    const endRow = Math.min(this.#rows, Math.round((top + height) / this.#height));
    if (end <= first) return;
    for (let row = Math.max(0, Math.round(top / this.#height)); row < endRow; row++) {
      this.#cells.fill(1, row * this.#columns + first, row * this.#columns + end);
    }
  }
}
