import type * as Phaser from "phaser";
import { refuse } from "../../core/checks.ts";
import type { Labels, LevelImage, LevelObject, Properties, Tile } from "../../levels/index.ts";
import { newObject, tileDefaults } from "../../levels/internal.ts";
import type { TiledLabels, TiledShape, TiledSource, TiledTile } from "./tiled-source.ts";

type Tileset = Phaser.Tilemaps.Tileset;

const SHAPES = ["polygon", "polyline", "text", "ellipse", "capsule", "point"] as const;

/** Describes Phaser's tiles as a `Level` does. */
export class TileKinds {
  readonly tiles: Tile[] = [];
  readonly #images = new Map<Tileset, LevelImage>();
  readonly #indexes = new Map<Tileset, Map<string, number>>();

  /** The place in `tiles` of a tile's kind. A game may have given one cell properties of its own. */
  indexOf(tile: Phaser.Tilemaps.Tile, tileset: Tileset, source: TiledSource | undefined): number {
    // Games also keep their own objects there, which are no mark-up.
    const own = Object.entries(tile.properties ?? {}).filter(([, value]) => isPlain(value));
    const key = JSON.stringify([tile.index, own]);
    const known = this.#indexes.get(tileset) ?? new Map<string, number>();
    this.#indexes.set(tileset, known);
    let index = known.get(key);
    if (index === undefined) {
      const kind = this.#describe(tileset, tile.index, source?.tiles.get(tile.index));
      Object.assign(kind.properties, Object.fromEntries(own));
      index = this.tiles.push(kind) - 1;
      known.set(key, index);
    }
    return index;
  }

  #describe(tileset: Tileset, index: number, inFile: TiledTile | undefined): Tile {
    const { tileWidth: width, tileHeight: height } = tileset;
    const image = this.#images.get(tileset) ?? imageOf(tileset);
    this.#images.set(tileset, image);
    const corner = tileset.getTileTextureCoordinates(index) as { x: number; y: number } | null;
    const parsed: TiledTile = tileset.getTileData(index) ?? {};
    const shapes = parsed.objectgroup?.objects ?? inFile?.objectgroup?.objects ?? [];
    const shapeInFile = ({ id }: TiledShape) =>
      inFile?.objectgroup?.objects?.find((shape) => shape.id === id);
    return {
      ...tileDefaults(index, width, height),
      class: parsed.type || inFile?.type || inFile?.class || "",
      properties: { ...propertiesOf(inFile), ...tileset.getTileProperties(index) },
      picture: corner ? { image, frame: { ...corner, width, height } } : undefined,
      shapes: shapes.map((shape) => shapeOf({ ...shapeInFile(shape), ...shape })),
      tilesetHasShapes: Object.values<TiledTile>(tileset.tileData as TiledTile[]).some(
        (data) => data.objectgroup?.objects?.length,
      ),
    };
  }
}

/** The labels of a layer or a group, whose `type` is no class but says which of those it is. */
export function layerLabels(layer: TiledLabels): Labels {
  return { name: layer.name ?? "", class: layer.class ?? "", properties: propertiesOf(layer) };
}

export function propertiesOf({ properties = {} }: TiledLabels = {}): Properties {
  return Array.isArray(properties)
    ? Object.fromEntries(properties.map(({ name, value }) => [name, value]))
    : { ...properties };
}

function isPlain(value: unknown): boolean {
  return Array.isArray(value) ? value.every(isPlain) : Object(value) !== value;
}

function imageOf({ image, name }: Tileset): LevelImage {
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

function shapeOf(shape: TiledShape): LevelObject {
  const { id, x = 0, y = 0, width = 0, height = 0, rotation = 0, polygon, polyline } = shape;
  return newObject(id, {
    name: shape.name ?? "",
    class: shape.type || shape.class || "",
    properties: propertiesOf(shape),
    shape: SHAPES.find((kind) => shape[kind]) ?? "rectangle",
    x,
    y,
    width,
    height,
    angle: (rotation * Math.PI) / 180,
    points: polygon ?? polyline,
  });
}
