import type * as Phaser from "phaser";
import { refuse } from "../core/checks.ts";
import {
  Flip,
  type Level,
  type LevelImage,
  type LevelObject,
  type MaterialChoice,
  type Tile,
} from "../levels/index.ts";
import { Masks, objectDefaults, specialsOf, tileDefaults } from "../levels/internal.ts";
import { type Edge, type Material, Terrain } from "../platformer/index.ts";
import { combineFlips } from "../render/internal.ts";

type TilemapLayer = Phaser.Tilemaps.TilemapLayer | Phaser.Tilemaps.TilemapGPULayer;
type TiledObject = Phaser.Types.Tilemaps.TiledObject;

/** How {@link toTerrain} reads tiles. */
export interface TerrainFromLayerOptions {
  /** Asked first, for each tile; `undefined` leaves it to the tile's mark-up. */
  readonly material?: (tile: Phaser.Tilemaps.Tile) => MaterialChoice | undefined;
  /** The shape of a tile that has no collision shapes. Default `"pixels"`, its opaque ones. */
  readonly tileShape?: "cell" | "pixels";
  /** The edges that characters can pass. Default the top and the bottom. */
  readonly open?: readonly Edge[];
}

const ORTHOGONAL = 0;
/** The flips that equal 0, 1, 2 and 3 quarter turns clockwise. */
const TURNS = [
  0,
  Flip.diagonal | Flip.horizontal,
  Flip.horizontal | Flip.vertical,
  Flip.diagonal | Flip.vertical,
];

/**
 * Terrain from orthogonal tilemap layers, where they lie in the world, slopes included. A tile is
 * solid if Phaser collides with it or, on a layer where nothing collides, if it is there at all.
 * One that collides only at its top is a one-way, and properties such as `ladder` are understood.
 */
export function toTerrain(
  layers: TilemapLayer | readonly TilemapLayer[],
  options: TerrainFromLayerOptions = {},
): Terrain {
  const all = [layers].flat();
  if (all.length === 0 || all.some((layer) => layer?.layer?.orientation !== ORTHOGONAL)) {
    refuse("layers", "one or more orthogonal tilemap layers", layers);
  }
  const x = Math.floor(Math.min(...all.map((layer) => layer.x)));
  const y = Math.floor(Math.min(...all.map((layer) => layer.y)));
  const terrain = new Terrain({
    x,
    y,
    width: Math.ceil(Math.max(...all.map((layer) => layer.x + layer.displayWidth))) - x,
    height: Math.ceil(Math.max(...all.map((layer) => layer.y + layer.displayHeight))) - y,
    open: options.open ?? ["top", "bottom"],
  });
  for (const layer of all) fillLayer(terrain, layer, options);
  return terrain;
}

/** Describes the layer's tiles as a `Level` would, so that their pixels are found the same way. */
function fillLayer(terrain: Terrain, layer: TilemapLayer, options: TerrainFromLayerOptions): void {
  const tiles: Tile[] = [];
  const masks = new Masks({ file: layer.layer.name, tiles } as Level);
  const images = new Map<Phaser.Tilemaps.Tileset, LevelImage>();
  const placed = layer.layer.data.flat().filter((tile) => tile && layer.gidMap[tile.index]);
  const anyCollides = placed.some((tile) => tile.collides);
  const wholeCell = options.tileShape === "cell";

  for (const tile of placed) {
    const { index } = tile;
    const tileset = layer.gidMap[index];
    if (!images.has(tileset)) images.set(tileset, imageOf(tileset));
    tiles[index] ??= describe(tileset, index, images.get(tileset) as LevelImage);
    const choice = options.material?.(tile);
    const materials = choice ? [choice] : materialsOf(tile, tiles[index], anyCollides);
    const mirrors = (tile.flipX ? Flip.horizontal : 0) | (tile.flipY ? Flip.vertical : 0);
    const object: LevelObject = {
      ...objectDefaults(index),
      shape: "tile",
      tile: index,
      x: layer.x + tile.pixelX * layer.scaleX - tileset.tileOffset.x,
      y: layer.y + tile.pixelY * layer.scaleY - tileset.tileOffset.y,
      width: tileset.tileWidth * layer.scaleX,
      height: tileset.tileHeight * layer.scaleY,
      flips: combineFlips(mirrors, TURNS[Math.round(tile.rotation / (Math.PI / 2)) & 3]),
    };
    for (const material of materials) {
      if (material === "none") continue;
      const verdict = { materials: [material], rule: 1, reason: "", wholeCell } as const;
      terrain.fill({ ...masks.ofObject(object, verdict), material });
    }
  }
}

function materialsOf(tile: Phaser.Tilemaps.Tile, kind: Tile, anyCollides: boolean): Material[] {
  const specials = specialsOf({ ...kind, properties: { ...kind.properties, ...tile.properties } });
  if (specials.length > 0) return specials;
  if (!tile.collides) return anyCollides ? [] : ["solid"];
  return [tile.collideDown || tile.collideLeft || tile.collideRight ? "solid" : "oneWay"];
}

function imageOf({ image, name }: Phaser.Tilemaps.Tileset): LevelImage {
  if (!image) refuse(`Tileset "${name}"`, "given an image by addTilesetImage", image);
  const source = image.getSourceImage() as HTMLImageElement;
  const { width, height } = source;
  const context = new OffscreenCanvas(width, height).getContext(
    "2d",
  ) as OffscreenCanvasRenderingContext2D;
  context.drawImage(source, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  return { path: name, missing: false, width, height, data };
}

function describe(tileset: Phaser.Tilemaps.Tileset, index: number, image: LevelImage): Tile {
  const { tileWidth: width, tileHeight: height } = tileset;
  const corner = tileset.getTileTextureCoordinates(index) as { x: number; y: number } | null;
  const group = tileset.getTileCollisionGroup(index) as { objects?: TiledObject[] } | null;
  return {
    ...tileDefaults(index, width, height),
    class: (tileset.getTileData(index) as { type?: string } | null)?.type ?? "",
    properties: { ...tileset.getTileProperties(index) },
    picture: corner ? { image, frame: { ...corner, width, height } } : undefined,
    shapes: (group?.objects ?? []).map(shapeOf),
  };
}

function shapeOf(object: TiledObject): LevelObject {
  const { id, x = 0, y = 0, width = 0, height = 0, rotation = 0, polygon, polyline } = object;
  const shape = (["polygon", "polyline", "ellipse", "point"] as const).find((kind) => object[kind]);
  return {
    ...objectDefaults(id),
    shape: shape ?? "rectangle",
    x,
    y,
    width,
    height,
    angle: (rotation * Math.PI) / 180,
    points: polygon ?? polyline,
  };
}
