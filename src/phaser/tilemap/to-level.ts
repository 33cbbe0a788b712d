import type * as Phaser from "phaser";
import type { Rectangle } from "../../core/geometry.ts";
import { Flip, type Level, type TileLayer } from "../../levels/index.ts";
import { layerDefaults, TileLayerBuilder } from "../../levels/internal.ts";
import { combineFlips } from "../../render/internal.ts";
import { layerLabels, propertiesOf, TileKinds } from "./tile-kinds.ts";
import { findTiledSource } from "./tiled-source.ts";

/** What is read of a `TilemapLayer`, or of a `TilemapGPULayer`, which only Phaser 4 has. */
export type AnyTilemapLayer = Pick<
  Phaser.Tilemaps.TilemapLayer,
  | "layer"
  | "tilemap"
  | "gidMap"
  | "x"
  | "y"
  | "scaleX"
  | "scaleY"
  | "displayWidth"
  | "displayHeight"
>;

/** One of Phaser's layers as a level has it. */
export interface LayerCopy {
  readonly original: AnyTilemapLayer;
  readonly layer: TileLayer;
  /** Phaser's tile for each that `layer` places. */
  readonly cells: readonly Phaser.Tilemaps.Tile[];
}

/** The flips that equal 0, 1, 2 and 3 quarter turns clockwise. */
const TURNS = [
  0,
  Flip.diagonal | Flip.horizontal,
  Flip.horizontal | Flip.vertical,
  Flip.diagonal | Flip.vertical,
];

/** Describes tilemap layers, as they now are, as the `Level` that `loadLevel` would give. */
export function toLevel(originals: readonly AnyTilemapLayer[]): {
  level: Level;
  copies: LayerCopy[];
} {
  const kinds = new TileKinds();
  const copies = originals.map((original) => copyLayer(original, kinds));
  const { name, width, height, tileWidth, tileHeight } = originals[0].layer;
  const level: Level = {
    file: "tilemap",
    format: "tiled",
    name,
    siblings: [],
    orientation: "orthogonal",
    columns: width,
    rows: height,
    tileWidth,
    tileHeight,
    bounds: boundsOf(originals),
    parallaxOrigin: { x: 0, y: 0 },
    tiles: kinds.tiles,
    layers: copies.map(({ layer }) => layer),
    properties: {},
    warnings: [],
  };
  return { level, copies };
}

function copyLayer(original: AnyTilemapLayer, kinds: TileKinds): LayerCopy {
  const { layer: data, gidMap, x, y, scaleX, scaleY } = original;
  const source = findTiledSource(original.tilemap, data);
  const cells = data.data.flat().filter((tile) => tile && gidMap[tile.index]);
  const builder = new TileLayerBuilder(cells.length);
  for (const tile of cells) {
    const tileset = gidMap[tile.index];
    const mirrors = (tile.flipX ? Flip.horizontal : 0) | (tile.flipY ? Flip.vertical : 0);
    builder.add(
      kinds.indexOf(tile, tileset, source),
      x + tile.pixelX * scaleX - tileset.tileOffset.x,
      y + tile.pixelY * scaleY - tileset.tileOffset.y,
      combineFlips(mirrors, TURNS[Math.round(tile.rotation / (Math.PI / 2)) & 3]),
    );
  }
  // It is left visible, since games hide the layers that they collide with.
  const layer = builder.finish({
    ...layerDefaults(),
    ...layerLabels(source?.layer ?? { name: data.name }),
    properties: propertiesOf({ properties: data.properties }),
    groups: source?.groups.map(layerLabels),
  });
  return { original, layer, cells };
}

function boundsOf(layers: readonly AnyTilemapLayer[]): Rectangle {
  const x = Math.floor(Math.min(...layers.map((layer) => layer.x)));
  const y = Math.floor(Math.min(...layers.map((layer) => layer.y)));
  const right = Math.ceil(Math.max(...layers.map((layer) => layer.x + layer.displayWidth)));
  const bottom = Math.ceil(Math.max(...layers.map((layer) => layer.y + layer.displayHeight)));
  return { x, y, width: right - x, height: bottom - y };
}
