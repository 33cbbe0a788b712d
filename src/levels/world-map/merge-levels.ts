import type { Point, Rectangle } from "../../core/geometry.ts";
import { feetOf, findStartObject } from "../markup/objects.ts";
import { checkPlaces } from "../model/check-places.ts";
import type {
  Color,
  ImageLayer,
  Layer,
  LayerBase,
  Level,
  ObjectLayer,
  TileLayer,
} from "../model/level.ts";
import { extentOf } from "../model/outline.ts";
import { layerDefaults, newProperties } from "../reading/defaults.ts";
import { paint } from "../reading/paint.ts";
import { TileLayerBuilder } from "../reading/tile-layer-builder.ts";
import { matchLayers, type Part, strays } from "./match-layers.ts";
import { objectMover } from "./merge-objects.ts";
import { mergeTiles } from "./merge-tiles.ts";
import { mergeWarnings } from "./merge-warnings.ts";
import { type WorldLevel, worldBoundsOf } from "./world-level.ts";

function moved<Place extends Point>(place: Place, by: Point): Place {
  return { ...place, x: place.x + by.x, y: place.y + by.y };
}

function isEmpty(layer: Layer): boolean {
  return layer.kind === "tiles"
    ? layer.count === 0
    : layer.kind === "objects" && layer.objects.length === 0;
}

/** The opacity of the layers that show anything, if they agree. */
function commonOpacity(parts: Part[]): number | undefined {
  const [first = parts[0], ...others] = parts.filter(({ layer }) => !isEmpty(layer));
  const { opacity } = first.layer;
  return others.every(({ layer }) => layer.opacity === opacity) ? opacity : undefined;
}

/** What makes a layer that slides or repeats look as it did, and only within its own level. */
function confinementOf({ layer, level }: Part): Partial<LayerBase> {
  if (!strays(layer)) return {};
  const origin = layer.parallaxOrigin ?? level.parallaxOrigin;
  return { parallaxOrigin: moved(origin, level.worldPosition), clip: worldBoundsOf(level) };
}

/** Where a layer's cells lie in the world, as near its old offset as whole cells allow. */
function gridOf({ layer, level }: Part<TileLayer>, merged: WorldLevel): Partial<TileLayer> {
  const { tileWidth, tileHeight, worldPosition, orientation } = level;
  if (orientation !== "orthogonal") return {};
  const isOwn = tileWidth === tileHeight && tileWidth !== merged.tileWidth;
  const cellSide = layer.cellSide ?? (isOwn ? tileWidth : undefined);
  const past = (at: number, side: number): number => at - Math.floor(at / side) * side;
  const x = past(worldPosition.x, cellSide ?? tileWidth);
  const y = past(worldPosition.y, cellSide ?? tileHeight);
  return { offset: moved(layer.offset, { x, y }), ...(cellSide && { cellSide }) };
}

function mergeTileLayers(parts: Part<TileLayer>[], first: WorldLevel): TileLayer {
  const opacity = commonOpacity(parts);
  const builder = new TileLayerBuilder(parts.reduce((sum, { layer }) => sum + layer.count, 0));
  // From the top down, so that what is tall reaches over the level above it.
  const inOrder = parts.toSorted((a, b) => worldBoundsOf(a.level).y - worldBoundsOf(b.level).y);
  for (const { layer, level, tileIndexes } of inOrder) {
    const { count, tile, x, y, flips, alpha } = layer;
    const { x: left, y: top } = level.worldPosition;
    const fade = opacity === undefined ? layer.opacity : 1;
    for (let at = 0; at < count; at++) {
      builder.add(
        tileIndexes[tile[at]],
        x[at] + left,
        y[at] + top,
        flips[at],
        fade * (alpha?.[at] ?? 1),
      );
    }
  }
  const { alpha: _, exportShift: __, ...base } = parts[0].layer;
  const filled = parts.filter(({ layer }) => layer.count > 0);
  const fillsLevels =
    filled.length > 0 &&
    filled.every(
      ({ layer, level: { bounds, tileWidth, tileHeight } }) =>
        layer.count * tileWidth * tileHeight >= bounds.width * bounds.height,
    );
  return {
    ...builder.finish(base),
    ...gridOf(parts[0], first),
    opacity: opacity ?? 1,
    fillsLevels,
  };
}

function mergeLayers(
  parts: Part[],
  first: WorldLevel,
  moveObjects: ReturnType<typeof objectMover>,
): Layer {
  const [{ layer, level }] = parts;
  if (layer.kind === "tiles") return mergeTileLayers(parts as Part<TileLayer>[], first);
  if (layer.kind === "image") return { ...layer, bounds: moved(layer.bounds, level.worldPosition) };
  const opacity = commonOpacity(parts);
  const objects = (parts as Part<ObjectLayer>[]).flatMap((part) =>
    moveObjects(part, opacity === undefined ? part.layer.opacity : 1),
  );
  return { ...layer, opacity: opacity ?? 1, objects };
}

function colorLayer({ rgb, alpha }: Color, bounds: Rectangle): ImageLayer {
  const picture = paint("background", 1, 1, () => rgb * 256 + Math.round(alpha * 255));
  return { ...layerDefaults(), name: "Background colour", kind: "image", picture, bounds };
}

/** The colour behind the whole, and a layer behind each level that has another. */
function backgroundsOf(levels: WorldLevel[]): { background?: Color; layers: ImageLayer[] } {
  const first = levels[0].background;
  const isFirst = ({ background }: Level): boolean =>
    background?.rgb === first?.rgb && background?.alpha === first?.alpha;
  // Only an opaque colour can cover the first.
  const isShared = levels.every((level) => isFirst(level) || level.background?.alpha === 1);
  const layers = levels.flatMap((level) =>
    level.background && !(isShared && isFirst(level))
      ? colorLayer(level.background, worldBoundsOf(level))
      : [],
  );
  return { ...(isShared && first && { background: first }), layers };
}

/** One level that holds all of `levels`, in their world's coordinates. They are left unchanged. */
export function mergeLevels(file: string, levels: WorldLevel[]): Level {
  const [first] = levels;
  const { tiles, indexes } = mergeTiles(file, levels);
  const groups = matchLayers(
    levels.map((level, at) =>
      level.layers.map((layer) => ({ layer, level, tileIndexes: indexes[at] })),
    ),
  );
  const moveObjects = objectMover();
  const { layers: colorLayers, ...background } = backgroundsOf(levels);
  const layers = groups.map((parts) => ({
    ...mergeLayers(parts, first, moveObjects),
    ...confinementOf(parts[0]),
  }));
  const rooms = levels.map(worldBoundsOf);
  const bounds = extentOf(
    rooms.flatMap((box) => [box, { x: box.x + box.width, y: box.y + box.height }]),
  );
  const start = findStartObject({ layers });
  const mixed = levels.some(({ orientation }) => orientation !== first.orientation)
    ? [`The maps differ in orientation, and are all taken for ${first.orientation}.`]
    : [];

  const merged: Level = {
    file,
    format: first.format,
    name: first.world ?? "",
    siblings: [],
    ...(first.world !== undefined && { world: first.world }),
    worldPosition: { x: 0, y: 0 },
    worldDepth: first.worldDepth,
    orientation: first.orientation,
    columns: Math.ceil(bounds.width / first.tileWidth),
    rows: Math.ceil(bounds.height / first.tileHeight),
    tileWidth: first.tileWidth,
    tileHeight: first.tileHeight,
    bounds,
    rooms,
    ...background,
    parallaxOrigin: moved(first.parallaxOrigin, first.worldPosition),
    tiles,
    layers: [...colorLayers, ...layers],
    properties: newProperties(first.properties),
    ...(start && { start: feetOf(start) }),
    warnings: mergeWarnings(levels, mixed),
  };
  checkPlaces(merged);
  return merged;
}
