import type { Point } from "../../../core/geometry.ts";
import type { Color, ImageLayer, Layer, LayerBase } from "../../model/level.ts";
import { quote } from "../../model/level-error.ts";
import { limits } from "../../model/limits.ts";
import { extentOf } from "../../model/outline.ts";
import { layerDefaults } from "../../reading/defaults.ts";
import type { Format, LevelDraft, Source } from "../../reading/format.ts";
import type { Reading } from "../../reading/reading.ts";
import { Catalog } from "./catalog.ts";
import { loadClasses } from "./classes.ts";
import { kindOf, Place, parseDocument, peek } from "./documents.ts";
import { cornersOf, gridOf } from "./grid.ts";
import { readObjectLayer } from "./object-layer.ts";
import { layerSchema, mapSchema, type RawLayer } from "./schemas.ts";
import { unit } from "./shapes.ts";
import { chunksOf, type MapContext, readTileLayer } from "./tile-layer.ts";
import { readImage } from "./tileset.ts";

const kinds: unknown[] = ["map", "tileset", "template"];

/** Tiled's maps, as TMX or JSON. */
export const tiled: Format = {
  matches: ({ head, json }) =>
    json
      ? kinds.includes(kindOf(json)) || json.tilewidth !== undefined
      : head.startsWith("<") && /<(\?xml|map|tileset|template)\b/.test(head),
  read: readMap,
};

async function readMap({ bytes, json }: Source, reading: Reading): Promise<LevelDraft> {
  const place = new Place(reading.file);
  const document = json ?? parseDocument(bytes, reading.file, reading.budget);
  const kind = kindOf(document);
  if (kinds.indexOf(kind) > 0) place.fail(`it is a Tiled ${kind}; open a map that uses it`);
  if (kind !== "map")
    place.fail(
      `it is not a Tiled map: its ${json ? "type" : "root"} is ${quote(typeof kind === "string" ? kind : "")}`,
    );
  const map = place.check(mapSchema, document);
  const { width, height } = map;
  if (!map.infinite && width * height > limits.cells) {
    place.fail(`${width} × ${height} cells are over the limit of ${limits.cells} cells`);
  }

  const classes = await loadClasses(reading);
  const catalog = new Catalog({ reading, classes }, map);
  await catalog.load(map.tilesets, place);
  const context = { reading, classes, map, catalog, grid: gridOf(map) };
  const layers: Layer[] = [];
  let chunkCorners: Point[] = [];
  for (const { raw, base, at } of flatten(context, map.layers, layerDefaults(), place)) {
    if (raw.type === "tilelayer") {
      layers.push(readTileLayer(context, raw, base, at));
      for (const chunk of chunksOf(raw, map)) {
        chunkCorners = outerCorners([...chunkCorners, ...cornersOf(context.grid, chunk)]);
      }
    } else if (raw.type === "objectgroup")
      layers.push(await readObjectLayer(context, raw, base, at));
    else if (raw.type === "imagelayer") layers.push(await readImageLayer(reading, raw, base, at));
    else reading.warn(`The ${at.name} is left out: its type ${quote(raw.type ?? "")} is unknown.`);
  }

  const byChunks = map.infinite && chunkCorners.length > 0;
  return {
    format: "tiled",
    name: "",
    siblings: [],
    orientation: map.orientation,
    columns: width,
    rows: height,
    tileWidth: map.tilewidth,
    tileHeight: map.tileheight,
    bounds: extentOf(
      byChunks ? chunkCorners : cornersOf(context.grid, { x: 0, y: 0, width, height }),
    ),
    ...(map.backgroundcolor && { background: map.backgroundcolor }),
    parallaxOrigin: { x: map.parallaxoriginx, y: map.parallaxoriginy },
    tiles: catalog.tiles,
    layers,
    properties: classes.labelsOf(map, map.class, place).properties,
  };
}

/** At most two points with the same extent as `points`. */
function outerCorners(points: Point[]): Point[] {
  if (points.length === 0) return points;
  const { x, y, width, height } = extentOf(points);
  return [
    { x, y },
    { x: x + width, y: y + height },
  ];
}

/** The layers within groups, back to front, each with what it takes from the groups around it. */
function* flatten(
  context: MapContext,
  values: unknown[],
  parent: LayerBase,
  owner: Place,
): Generator<{ raw: RawLayer; base: LayerBase; at: Place }> {
  context.reading.budget.claim("layers", values.length);
  for (const [index, value] of values.entries()) {
    const at = owner.within("layer", peek(value, "name"), index);
    const raw = at.check(layerSchema, value);
    const labels = context.classes.labelsOf(raw, raw.class, at);
    // Image layers had a position before layers had offsets.
    const old = raw.type === "imagelayer" ? raw : { x: 0, y: 0 };
    const tint = multiplied(parent.tint, raw.tintcolor);
    const base: LayerBase = {
      ...parent,
      ...labels,
      ...(tint && { tint }),
      visible: parent.visible && raw.visible,
      opacity: parent.opacity * unit(raw.opacity),
      offset: {
        x: parent.offset.x + (raw.offsetx ?? old.x),
        y: parent.offset.y + (raw.offsety ?? old.y),
      },
      parallax: { x: parent.parallax.x * raw.parallaxx, y: parent.parallax.y * raw.parallaxy },
      repeat: { x: 0, y: 0 },
    };
    if (raw.mode && raw.mode !== "normal") {
      context.reading.warn(`The ${at.name} is drawn without its blend mode, ${quote(raw.mode)}.`);
    }
    if (raw.type !== "group") yield { raw, base, at };
    else
      yield* flatten(
        context,
        raw.layers,
        { ...base, groups: [labels, ...(base.groups ?? [])] },
        at,
      );
  }
}

function multiplied(a: Color | undefined, b: Color | undefined): Color | undefined {
  if (!a || !b) return a ?? b;
  const channel = (shift: number): number =>
    Math.round((((a.rgb >> shift) & 255) * ((b.rgb >> shift) & 255)) / 255) << shift;
  return { rgb: channel(16) | channel(8) | channel(0), alpha: a.alpha * b.alpha };
}

async function readImageLayer(
  reading: Reading,
  raw: RawLayer,
  base: LayerBase,
  place: Place,
): Promise<ImageLayer> {
  if (!raw.image)
    return { ...base, kind: "image", bounds: { ...base.offset, width: 0, height: 0 } };
  const image = await readImage(reading, raw, place);
  const { width, height } = image;
  return {
    ...base,
    kind: "image",
    picture: { image, frame: { x: 0, y: 0, width, height } },
    bounds: { ...base.offset, width, height },
    repeat: { x: raw.repeatx ? width : 0, y: raw.repeaty ? height : 0 },
  };
}
