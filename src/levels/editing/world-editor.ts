import type { Collider } from "../../collision/index.ts";
import type { Rectangle } from "../../core/geometry.ts";
import type { TileLayer } from "../model/level.ts";
import type { LayerCells } from "./layer-cells.ts";
import type { PlacedTile } from "./layer-tiles.ts";

/** A hit in either world: what a ray, a cast or a move returns. */
export interface TileHit {
  /** Where it hit. A platform world's moves give none. */
  readonly x?: number;
  /** See `x`. */
  readonly y?: number;
  /** The pixel that a platform world's ray or projectile hit. */
  readonly pixelX?: number;
  /** See `pixelX`. */
  readonly pixelY?: number;
  /** The normal, which points out of what was hit. */
  readonly normalX: number;
  /** See `normalX`. */
  readonly normalY: number;
  /** What was hit, in a collision world. */
  readonly collider?: Pick<
    Collider,
    "data" | "bounds" | "shape" | "x" | "y" | "angle" | "category"
  >;
  /** What was hit, in a platform world. Default: the terrain. */
  readonly owner?: unknown;
}

/** A tile, and the layer that it is on. */
export interface Found {
  cells: LayerCells;
  placed: PlacedTile;
}

/** Keeps one kind of world in step with a level's tiles. */
export interface WorldEditor {
  /** The box around a tile's collision, if it has any. It throws if the tile cannot be made. */
  footprintOf(layer: TileLayer, placed: PlacedTile): Rectangle | undefined;
  /** Follows a cell whose content has just changed. */
  replace(cells: LayerCells, before: readonly PlacedTile[], after: readonly PlacedTile[]): void;
  findHit(hit: TileHit, hull: Rectangle | undefined): Found | undefined;
  /** What it needs to know again after a restore, beyond the world's own snapshot. */
  save?(): number[];
  restore?(numbers: Float64Array): void;
}
