// The fields that are read, with defaults for those that older versions of LDtk lack.
import * as v from "valibot";
import { boundedList } from "../../reading/json.ts";

export interface TilesetRectangle {
  tilesetUid: number;
  x: number;
  y: number;
  w: number;
  h: number;
}

export interface Field {
  __identifier: string;
  __type: string;
  __value: unknown;
}

export interface Entity {
  __identifier: string;
  __pivot: [number, number] | null;
  __smartColor: string | null;
  __tags: string[];
  __tile: TilesetRectangle | null;
  iid: string | null;
  defUid: number;
  px: [number, number];
  width: number | null;
  height: number | null;
  fieldInstances: Field[];
}

export interface PlacedTile {
  px: [number, number];
  src: [number, number];
  f?: number | null;
  t?: number | null;
  a?: number | null;
}

export interface LayerInstance {
  __identifier: string;
  __type: string;
  __cWid: number;
  __cHei: number;
  __gridSize: number;
  __opacity: number;
  __pxTotalOffsetX: number;
  __pxTotalOffsetY: number;
  __tilesetDefUid: number | null;
  layerDefUid: number;
  visible: boolean;
  intGridCsv: number[] | null;
  intGrid: { coordId: number; v: number }[];
  autoLayerTiles: PlacedTile[];
  gridTiles: PlacedTile[];
  entityInstances: Entity[];
}

/** What a project says of a level, wherever its layers are kept. */
export interface LevelHeader {
  identifier: string;
  iid: string | null;
  worldX: number;
  worldY: number;
  worldDepth: number;
  __neighbours: { levelIid: string | null; dir: string }[];
  pxWid: number;
  pxHei: number;
  externalRelPath: string | null;
  layerInstances: unknown;
}

export interface LevelContent {
  __bgColor: string | null;
  __bgPos: {
    topLeftPx: [number, number];
    scale: [number, number];
    cropRect: [number, number, number, number];
  } | null;
  bgPos: string | null;
  bgRelPath: string | null;
  fieldInstances: Field[];
  layerInstances: LayerInstance[];
}

export interface LayerDefinition {
  uid: number;
  parallaxFactorX: number;
  parallaxFactorY: number;
  parallaxScaling: boolean;
  tilePivotX: number;
  tilePivotY: number;
  intGridValues: {
    value: number | null;
    identifier: string | null;
    color: string | null;
    groupUid: number;
  }[];
  intGridValuesGroups: { uid: number; identifier: string | null }[];
}

export interface EntityDefinition {
  uid: number;
  width: number;
  height: number;
  pivotX: number;
  pivotY: number;
  color: string | null;
  renderMode: string;
  tileRenderMode: string;
  tileOpacity: number;
  fillOpacity: number;
  hollow: boolean;
  nineSliceBorders: number[];
}

export interface TilesetDefinition {
  uid: number;
  identifier: string;
  relPath: string | null;
  tileGridSize: number;
  enumTags: { enumValueId: string; tileIds: number[] }[];
  customData: { tileId: number; data: string }[];
}

export interface World {
  identifier: string;
  worldLayout: string | null;
  levels: LevelHeader[];
}

export interface Project extends World {
  defaultGridSize: number;
  defs: { layers: LayerDefinition[]; entities: EntityDefinition[]; tilesets: TilesetDefinition[] };
  worlds: World[];
}

const number = v.pipe(v.number(), v.finite());
const integer = v.pipe(v.number(), v.integer());
const natural = v.pipe(integer, v.minValue(0));
const positive = v.pipe(natural, v.minValue(1));
const fraction = v.pipe(number, v.minValue(0), v.maxValue(1));
const pair = v.tuple([number, number]);
const orNull = <Output>(schema: v.GenericSchema<unknown, Output>) => v.nullish(schema, null);
const listOf = <Output>(schema: v.GenericSchema<unknown, Output>) =>
  v.nullish(boundedList(schema), []);
const text = orNull(v.string());

const fields = listOf(
  v.object({
    __identifier: v.string(),
    __type: v.nullish(v.string(), ""),
    __value: v.optional(v.unknown(), null),
  }),
);

const tilesetRectangle = v.union([
  v.object({ tilesetUid: number, x: natural, y: natural, w: natural, h: natural }),
  v.pipe(
    v.object({ tilesetUid: number, srcRect: v.tuple([natural, natural, natural, natural]) }),
    v.transform(({ tilesetUid, srcRect: [x, y, w, h] }) => ({ tilesetUid, x, y, w, h })),
  ),
]);

const entity = v.object({
  __identifier: v.string(),
  __pivot: orNull(pair),
  __smartColor: text,
  __tags: listOf(v.string()),
  __tile: orNull(tilesetRectangle),
  iid: text,
  defUid: v.nullish(number, -1),
  px: pair,
  width: orNull(natural),
  height: orNull(natural),
  fieldInstances: fields,
});

/**
 * A list that is most of a file. It is passed as it is if `isSound` for all its entries, which is
 * several times quicker than their schema; that is left to name a fault.
 */
function bulkOf<Output>(
  entry: v.GenericSchema<unknown, Output>,
  isSound: (entry: unknown) => boolean,
): v.GenericSchema<unknown, Output[]> {
  const sound = v.custom<Output[]>(() => true);
  const list = v.array(entry);
  return v.lazy((input) => (Array.isArray(input) && input.every(isSound) ? sound : list));
}

function isNatural(value: unknown): boolean {
  return Number.isInteger(value) && (value as number) >= 0;
}

function isPair(value: unknown, isSound: (item: unknown) => boolean): boolean {
  return Array.isArray(value) && isSound(value[0]) && isSound(value[1]);
}

function isPlacedTile(value: unknown): boolean {
  const { px, src, f = 0, t = 0, a = 1 } = (value ?? {}) as Record<string, unknown>;
  const isFraction = typeof a === "number" && a >= 0 && a <= 1;
  const isPlaced = isPair(px, Number.isFinite) && isPair(src, Number.isInteger);
  return isPlaced && isNatural(f) && Number.isFinite(t) && isFraction;
}

const placedTile = v.object({
  px: pair,
  // It is -1 once the tileset has been deleted.
  src: v.tuple([integer, integer]),
  f: v.nullish(natural),
  t: v.nullish(number),
  a: v.nullish(fraction),
});
const placedTiles = v.nullish(bulkOf(placedTile, isPlacedTile), []);

const layerInstance = v.object({
  __identifier: v.string(),
  __type: v.string(),
  __cWid: natural,
  __cHei: natural,
  __gridSize: positive,
  __opacity: v.nullish(fraction, 1),
  __pxTotalOffsetX: v.nullish(number, 0),
  __pxTotalOffsetY: v.nullish(number, 0),
  __tilesetDefUid: orNull(number),
  layerDefUid: v.nullish(number, -1),
  visible: v.nullish(v.boolean(), true),
  intGridCsv: orNull(bulkOf(natural, isNatural)),
  intGrid: v.nullish(v.array(v.object({ coordId: natural, v: number })), []),
  autoLayerTiles: placedTiles,
  gridTiles: placedTiles,
  entityInstances: listOf(entity),
});

export const levelSchema: v.GenericSchema<unknown, LevelContent> = v.object({
  __bgColor: text,
  __bgPos: orNull(
    v.object({ topLeftPx: pair, scale: pair, cropRect: v.tuple([number, number, number, number]) }),
  ),
  bgPos: text,
  bgRelPath: text,
  fieldInstances: fields,
  layerInstances: boundedList(layerInstance),
});

// Loose, so that only the chosen level's content is checked.
const levels = listOf(
  v.looseObject({
    identifier: v.pipe(v.string(), v.nonEmpty("a level needs a name")),
    iid: text,
    worldX: v.nullish(number, 0),
    worldY: v.nullish(number, 0),
    worldDepth: v.fallback(number, 0),
    __neighbours: v.fallback(v.array(v.object({ levelIid: text, dir: v.string() })), []),
    pxWid: natural,
    pxHei: natural,
    externalRelPath: text,
    layerInstances: v.optional(v.unknown(), null),
  }),
);

const world = { identifier: v.nullish(v.string(), ""), worldLayout: text, levels };

const layerDefinition = v.object({
  uid: number,
  parallaxFactorX: v.nullish(number, 0),
  parallaxFactorY: v.nullish(number, 0),
  parallaxScaling: v.nullish(v.boolean(), true),
  tilePivotX: v.fallback(number, 0),
  tilePivotY: v.fallback(number, 0),
  intGridValues: listOf(
    v.object({
      value: orNull(number),
      identifier: text,
      color: text,
      groupUid: v.nullish(number, 0),
    }),
  ),
  intGridValuesGroups: listOf(v.object({ uid: number, identifier: text })),
});

const entityDefinition = v.object({
  uid: number,
  width: v.nullish(natural, 0),
  height: v.nullish(natural, 0),
  pivotX: v.nullish(number, 0),
  pivotY: v.nullish(number, 0),
  color: text,
  renderMode: v.nullish(v.string(), "Rectangle"),
  tileRenderMode: v.nullish(v.string(), "Stretch"),
  tileOpacity: v.nullish(fraction, 1),
  fillOpacity: v.nullish(fraction, 1),
  hollow: v.nullish(v.boolean(), false),
  nineSliceBorders: listOf(natural),
});

const tilesetDefinition = v.object({
  uid: number,
  identifier: v.nullish(v.string(), ""),
  relPath: text,
  tileGridSize: positive,
  enumTags: listOf(v.object({ enumValueId: v.string(), tileIds: listOf(number) })),
  customData: listOf(v.object({ tileId: number, data: v.string() })),
});

export const projectSchema: v.GenericSchema<unknown, Project> = v.object({
  ...world,
  defaultGridSize: v.nullish(positive, 16),
  defs: v.object({
    layers: listOf(layerDefinition),
    entities: listOf(entityDefinition),
    tilesets: listOf(tilesetDefinition),
  }),
  worlds: listOf(v.object(world)),
});
