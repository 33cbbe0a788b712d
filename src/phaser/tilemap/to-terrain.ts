import type * as Phaser from "phaser";
import { refuse } from "../../core/checks.ts";
import type { LevelObject, MaterialChoice } from "../../levels/index.ts";
import { decideMaterials, Masks, newObject, planeOf, type Verdict } from "../../levels/internal.ts";
import { type Edge, type Material, Terrain } from "../../platformer/index.ts";
import { type AnyTilemapLayer, toLevel } from "./to-level.ts";

/** How {@link toTerrain} reads tiles. */
export interface TerrainFromLayerOptions {
  /** Asked first, for each tile; `undefined` leaves it to the tile's mark-up. */
  readonly material?: (tile: Phaser.Tilemaps.Tile) => MaterialChoice | undefined;
  /** The shape of a tile that has no collision shapes. Default `"pixels"`, its opaque ones. */
  readonly tileShape?: "cell" | "pixels";
  /** The edges that characters can pass. Default the top and the bottom. */
  readonly open?: readonly Edge[];
}

type Cell = Phaser.Tilemaps.Tile;
type Judge = (cell: Cell, verdict: Verdict) => readonly Material[];

const ORTHOGONAL = 0;
// Of the numbered rules for what is solid: none, special materials, and `solid` or `collides`.
const NO_RULE = 0;
const SPECIAL_RULE = 2;
const PROPERTY_RULE = 3;

/**
 * Terrain from orthogonal tilemap layers, where they lie in the world, slopes included. Mark-up
 * such as a layer named `Lava` means what it does to `toPlatformWorld`. Any other tile is solid if
 * Phaser collides with it or, on a layer where nothing collides, unless its mark-up says not. One
 * that collides only at its top is a one-way. The `null` that Phaser gives for a layer that it
 * cannot find is refused.
 */
export function toTerrain(
  layers: AnyTilemapLayer | null | readonly (AnyTilemapLayer | null)[],
  options: TerrainFromLayerOptions = {},
): Terrain {
  const all = [layers].flat() as AnyTilemapLayer[];
  if (all.length === 0 || all.some((layer) => layer?.layer?.orientation !== ORTHOGONAL)) {
    refuse("layers", "one or more orthogonal tilemap layers", layers);
  }
  const { level, copies } = toLevel(all);
  const decide = decideMaterials(level);
  const masks = new Masks(level);
  const wholeCell = options.tileShape === "cell";
  const terrain = new Terrain({ ...level.bounds, open: options.open ?? ["top", "bottom"] });
  for (const { original, layer, cells } of copies) {
    const verdicts = Array.from(layer.tile, (kind) => decide(layer, level.tiles[kind]));
    const materialsOf = judgeOf(cells, verdicts);
    cells.forEach((cell, at) => {
      const tile = level.tiles[layer.tile[at]];
      const choice = options.material?.(cell);
      if (choice === "none") return;
      const materials = choice ? [choice] : materialsOf(cell, verdicts[at]);
      if (materials.length === 0) return;
      // Phaser can scale a layer, and in a level only an object's tile can be stretched.
      const object: LevelObject = newObject(at, {
        shape: "tile",
        tile: layer.tile[at],
        x: layer.x[at],
        y: layer.y[at],
        width: tile.width * original.scaleX,
        height: tile.height * original.scaleY,
        flips: layer.flips[at],
      });
      const patch = masks.ofObject(object, { materials, wholeCell });
      const plane = planeOf(level, layer, tile);
      for (const material of materials) terrain.fill({ ...patch, material, plane });
    });
  }
  return terrain;
}

/** Settles what a layer's cells are made of, between the map's mark-up and Phaser's collision. */
function judgeOf(cells: readonly Cell[], verdicts: readonly Verdict[]): Judge {
  const anyCollides = cells.some((cell) => cell.collides);
  const anyMarked = verdicts.some(
    ({ rule, materials }) => rule === PROPERTY_RULE && materials.length > 0,
  );
  return (cell, { rule, materials }) => {
    if (rule === SPECIAL_RULE) return materials;
    if (anyCollides) {
      if (!cell.collides) return [];
      return [cell.collideDown || cell.collideLeft || cell.collideRight ? "solid" : "oneWay"];
    }
    // Passing a layer says that it is ground, whatever it is called.
    return rule === NO_RULE && !anyMarked ? ["solid"] : materials;
  };
}
