import type { Point } from "../../../core/geometry.ts";
import type {
  Labels,
  LevelImage,
  LevelObject,
  Picture,
  Properties,
  Tile,
} from "../../model/level.ts";
import { limits } from "../../model/limits.ts";
import type { Reading } from "../../reading/reading.ts";
import { decodeBase64, type Place, peek } from "./documents.ts";
import { gridOf } from "./grid.ts";
import {
  type RawImage,
  type RawTile,
  type RawTileset,
  tileSchema,
  tilesetSchema,
} from "./schemas.ts";
import { type Context, projected, readInstance } from "./shapes.ts";
import { readTerrains } from "./terrains.ts";

/** What a tileset says about one of its tiles. */
export interface TileEntry {
  labels: Labels;
  /** Its properties without its class's defaults. */
  stated: Properties;
  shapes: LevelObject[];
  animation: RawTile["animation"];
}

export interface Tileset {
  settings: RawTileset;
  entries: Map<number, TileEntry>;
  terrains: Map<number, Tile["terrains"]>;
  hasShapes: boolean;
  /** The picture of a tile; `undefined` if the tileset has no such tile. */
  pictureOf(id: number): Picture | undefined;
}

/** The image that a tileset, a tile or a layer names or holds. */
export function readImage(
  reading: Reading,
  { image = "", imagewidth, imageheight, transparentcolor }: RawImage,
  place: Place,
): Promise<LevelImage> {
  const options = { width: imagewidth, height: imageheight, colorKey: transparentcolor?.rgb };
  const prefix = /^data:[^,]*;base64,/.exec(image)?.[0];
  if (!prefix) return reading.image(reading.resolve(place.file, image), options);
  const embedded = decodeBase64(image.slice(prefix.length), place.fail);
  return reading.image(`${place.file} (${place.name})`, { ...options, embedded });
}

export async function readTileset(
  context: Context,
  value: unknown,
  place: Place,
): Promise<Tileset> {
  const { reading, classes } = context;
  const settings = place.check(tilesetSchema, value);
  const listed = listTiles(settings);
  reading.budget.claim("objects", 1 + listed.length);
  const tiles = listed.map((tile, index) => {
    const at = place.within("tile", peek(tile, "id"), index);
    return { raw: at.check(tileSchema, tile), at };
  });
  const sheet = settings.image ? await readSheet(reading, settings, place) : undefined;
  const pictures = new Map(
    await Promise.all(
      tiles
        .filter(({ raw }) => raw.image)
        .map(
          async ({ raw, at }) => [raw.id, crop(await readImage(reading, raw, at), raw)] as const,
        ),
    ),
  );
  const pictureOf = (id: number): Picture | undefined => pictures.get(id) ?? sheet?.(id);

  const entries = new Map<number, TileEntry>();
  for (const { raw, at } of tiles) {
    const project = shapeProjection(settings, pictureOf(raw.id)?.frame.height ?? 0);
    const shapes: LevelObject[] = [];
    for (const [index, shape] of (raw.objectgroup?.objects ?? []).entries()) {
      const { object } = await readInstance(context, shape, index, at);
      object.properties = classes.merged(classes.defaultsOf(object.class), object.properties);
      shapes.push(project ? projected(object, project, reading.budget) : object);
    }
    const labels = classes.labelsOf(raw, raw.type || raw.class, at);
    entries.set(raw.id, {
      labels,
      stated: classes.stated(raw, at),
      shapes,
      animation: raw.animation,
    });
  }
  const hasShapes = [...entries.values()].some(({ shapes }) => shapes.length > 0);
  return {
    settings,
    entries,
    terrains: readTerrains(settings, listed, reading.budget),
    hasShapes,
    pictureOf,
  };
}

/** Before version 1.2, JSON kept tiles and their properties in tables by id. */
function listTiles({ tiles, tileproperties, tilepropertytypes }: RawTileset): unknown[] {
  if (Array.isArray(tiles)) return tiles;
  const ids = Object.keys({ ...(typeof tiles === "object" && tiles), ...tileproperties });
  return ids.map((id) => ({
    id,
    properties: peek(tileproperties, id),
    propertytypes: peek(tilepropertytypes, id),
    ...(peek(tiles, id) as object),
  }));
}

/** Cuts one image into tiles. Its real size counts, since the stated one can be stale. */
async function readSheet(
  reading: Reading,
  settings: RawTileset,
  place: Place,
): Promise<Tileset["pictureOf"]> {
  const { tilewidth: width, tileheight: height, margin, spacing } = settings;
  if (Math.min(width, height) < 1 || Math.max(width, height) > limits.tileSide) {
    place.fail(`tiles must be 1 to ${limits.tileSide} pixels a side; got ${width} × ${height}`);
  }
  const image = await readImage(reading, settings, place);
  if (image.missing) {
    const frame = { x: 0, y: 0, width, height };
    const stand = { image: reading.placeholder(image.path, frame), frame };
    return () => stand;
  }
  const columns = Math.max(0, Math.floor((image.width - margin + spacing) / (width + spacing)));
  const rows = Math.floor((image.height - margin + spacing) / (height + spacing));
  return (id) => {
    if (id >= columns * rows) return undefined;
    const x = margin + (id % columns) * (width + spacing);
    const y = margin + Math.floor(id / columns) * (height + spacing);
    return { image, frame: { x, y, width, height } };
  };
}

/** The part of its image that a tile of a collection shows. */
function crop(image: LevelImage, tile: RawTile): Picture {
  const x = Math.min(Math.max(0, Math.round(tile.x)), image.width - 1);
  const y = Math.min(Math.max(0, Math.round(tile.y)), image.height - 1);
  const width = Math.min(tile.width || image.width, image.width - x);
  const height = Math.min(tile.height || image.height, image.height - y);
  return { image, frame: { x, y, width, height } };
}

/** Shapes on an isometric tileset lie on a map of one cell at the foot of the picture. */
function shapeProjection(
  { grid }: RawTileset,
  pictureHeight: number,
): ((point: Point) => Point) | undefined {
  if (grid?.orientation !== "isometric" || !grid.width || !grid.height) return undefined;
  const cell = {
    orientation: "isometric",
    height: 1,
    tilewidth: grid.width,
    tileheight: grid.height,
  };
  const { project } = gridOf(cell);
  return (point) => {
    const { x, y } = project?.(point) ?? point;
    return { x, y: y + pictureHeight - cell.tileheight };
  };
}
