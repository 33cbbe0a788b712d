// The fields of Tiled's documents that the reader uses. Each part is checked on its own, when it
// is read, so that an error can name its layer and object.
import * as v from "valibot";
import type { Point } from "../../../core/geometry.ts";
import type { Color } from "../../model/level.ts";
import { limits } from "../../model/limits.ts";
import { boundedList } from "../../reading/json.ts";

export type Schema<Output> = v.GenericSchema<unknown, Output>;

/** Makes a schema from a conversion that answers `undefined` to a value that it refuses. */
function scalar<Output>(
  expected: string,
  convert: (input: unknown) => Output | undefined,
): Schema<Output> {
  return v.pipe(
    v.custom(
      (input) => convert(input) !== undefined,
      (issue) => `expected ${expected} but found ${issue.received}`,
    ),
    v.transform((input) => convert(input) as Output),
  );
}

function ranged(least: number, most: number, whole = false): Schema<number> {
  return scalar(`a ${whole ? "whole " : ""}number from ${least} to ${most}`, (input) => {
    const value = typeof input === "string" && input.trim() ? Number(input) : input;
    const fits = typeof value === "number" && value >= least && value <= most;
    return fits && (!whole || Number.isInteger(value)) ? value : undefined;
  });
}

function fields<Entries extends v.ObjectEntries>(entries: Entries) {
  return v.object(entries, (issue) =>
    issue.path ? "it is missing" : `expected an object but found ${issue.received}`,
  );
}

const { nullish } = v;
/** A field that stays `undefined` when it is absent or null. */
const maybe = <Output>(schema: Schema<Output>) =>
  v.optional(
    v.pipe(
      v.nullable(schema),
      v.transform((value) => value ?? undefined),
    ),
  );
const list = <Output>(item: Schema<Output>) => nullish(boundedList(item), () => []);
const choice = <const Names extends string[]>(...names: Names) =>
  nullish(v.picklist<Names>(names), names[0]);

const truths = new Map<unknown, boolean>([
  ...[true, "true", 1, "1"].map((key) => [key, true] as const),
  ...[false, "false", 0, "0"].map((key) => [key, false] as const),
]);

const number = ranged(-limits.coordinate, limits.coordinate);
const integer = ranged(-limits.coordinate, limits.coordinate, true);
const count = ranged(0, 2 ** 32 - 1, true);
const tileSide = ranged(1, limits.tileSide, true);
const flag = scalar("true or false", (input) => truths.get(input));
const text = scalar("text", (input) => (typeof input === "object" ? undefined : String(input)));
const point = fields({ x: nullish(number, 0), y: nullish(number, 0) });
const anything = v.optional(v.unknown());

/** XML lists points in one attribute, which is only split when its object is read. */
function splitPoints(input: unknown): unknown {
  if (typeof input !== "string") return input;
  const pairs = input.trim() ? input.trim().split(/\s+/, limits.entries + 1) : [];
  return pairs.map((pair) => {
    const [x, y = "", more] = pair.split(",", 3);
    return { x, y: more === undefined ? y : pair };
  });
}

const points = v.pipe(v.unknown(), v.transform(splitPoints), boundedList(point));

/** Tiled writes `#AARRGGBB`, alpha first, and an empty string for no colour. */
const color = v.pipe(
  v.string(),
  v.regex(/^#?([\da-f]{6}|[\da-f]{8}|)$/i, (issue) => `${issue.received} is not a colour`),
  v.transform((input): Color | undefined => {
    const digits = input.replace("#", "");
    const bits = Number.parseInt(digits.padStart(8, "f"), 16);
    return digits ? { rgb: bits & 0xffffff, alpha: (bits >>> 24) / 255 } : undefined;
  }),
);

export interface RawLabels {
  name?: string;
  class?: string;
  /** The class, in all versions but 1.9, of an object or a tile; otherwise the kind of thing. */
  type?: string;
  properties?: unknown;
  /** The properties' types, before version 1.2. */
  propertytypes?: unknown;
}

const labels = {
  name: maybe(text),
  class: maybe(text),
  type: maybe(text),
  properties: anything,
  propertytypes: anything,
};

export interface RawImage {
  image?: string;
  imagewidth?: number;
  imageheight?: number;
  transparentcolor?: Color;
}

const image = {
  image: maybe(text),
  imagewidth: maybe(number),
  imageheight: maybe(number),
  transparentcolor: maybe(color),
};

export interface RawGrid {
  orientation: string;
  height: number;
  tilewidth: number;
  tileheight: number;
  renderorder?: string;
  hexsidelength?: number;
  staggeraxis?: string;
  staggerindex?: string;
  skewx?: number;
  skewy?: number;
}

export interface RawMap extends RawLabels, RawGrid {
  orientation: "orthogonal" | "isometric" | "staggered" | "hexagonal" | "oblique";
  width: number;
  infinite: boolean;
  backgroundcolor?: Color;
  parallaxoriginx: number;
  parallaxoriginy: number;
  tilesets: unknown[];
  layers: unknown[];
}

export const mapSchema: Schema<RawMap> = fields({
  ...labels,
  orientation: choice("orthogonal", "isometric", "staggered", "hexagonal", "oblique"),
  renderorder: choice("right-down", "right-up", "left-down", "left-up"),
  width: count,
  height: count,
  tilewidth: tileSide,
  tileheight: tileSide,
  infinite: nullish(flag, false),
  hexsidelength: maybe(integer),
  staggeraxis: choice("y", "x"),
  staggerindex: choice("odd", "even"),
  skewx: maybe(number),
  skewy: maybe(number),
  backgroundcolor: maybe(color),
  parallaxoriginx: nullish(number, 0),
  parallaxoriginy: nullish(number, 0),
  tilesets: list(v.unknown()),
  layers: list(v.unknown()),
});

export interface RawChunk extends Point {
  width: number;
  height: number;
  data?: unknown;
}

export interface RawLayer extends RawLabels, RawImage, Point {
  visible: boolean;
  opacity: number;
  tintcolor?: Color;
  color?: Color;
  offsetx?: number;
  offsety?: number;
  parallaxx: number;
  parallaxy: number;
  repeatx: boolean;
  repeaty: boolean;
  mode?: string;
  draworder?: string;
  width?: number;
  height?: number;
  encoding?: string;
  compression?: string;
  data?: unknown;
  chunks: RawChunk[];
  objects: unknown[];
  layers: unknown[];
}

export const layerSchema: Schema<RawLayer> = fields({
  ...labels,
  ...image,
  ...point.entries,
  visible: nullish(flag, true),
  opacity: nullish(number, 1),
  tintcolor: maybe(color),
  color: maybe(color),
  offsetx: maybe(number),
  offsety: maybe(number),
  parallaxx: nullish(number, 1),
  parallaxy: nullish(number, 1),
  repeatx: nullish(flag, false),
  repeaty: nullish(flag, false),
  mode: maybe(text),
  draworder: maybe(text),
  width: maybe(count),
  height: maybe(count),
  encoding: maybe(text),
  compression: maybe(text),
  data: anything,
  chunks: list(fields({ x: integer, y: integer, width: count, height: count, data: anything })),
  objects: list(v.unknown()),
  layers: list(v.unknown()),
});

/** It has no defaults, because what an object leaves out comes from its template. */
export interface RawObject extends RawLabels, Partial<Point> {
  id?: number;
  template?: string;
  gid?: number;
  width?: number;
  height?: number;
  rotation?: number;
  visible?: boolean;
  opacity?: number;
  ellipse?: boolean;
  capsule?: boolean;
  point?: boolean;
  polygon?: Point[];
  polyline?: Point[];
  text?: { text?: string; color?: Color };
}

export const objectSchema: Schema<RawObject> = fields({
  ...labels,
  id: maybe(count),
  template: maybe(text),
  gid: maybe(ranged(-(2 ** 31), 2 ** 32 - 1, true)),
  x: maybe(number),
  y: maybe(number),
  width: maybe(number),
  height: maybe(number),
  rotation: maybe(number),
  visible: maybe(flag),
  opacity: maybe(number),
  ellipse: maybe(flag),
  capsule: maybe(flag),
  point: maybe(flag),
  polygon: maybe(points),
  polyline: maybe(points),
  text: maybe(fields({ text: maybe(text), color: maybe(color) })),
});

export const referenceSchema: Schema<{ firstgid: number; source?: string }> = fields({
  firstgid: nullish(count, 1),
  source: maybe(text),
});

export interface RawTileset extends RawLabels, RawImage {
  tilewidth: number;
  tileheight: number;
  margin: number;
  spacing: number;
  tileoffset: Point;
  grid?: { orientation?: string; width?: number; height?: number };
  objectalignment?: string;
  tilerendersize?: string;
  fillmode?: string;
  tiles?: unknown;
  wangsets?: unknown;
  terrains?: unknown;
  tileproperties?: Record<string, unknown>;
  tilepropertytypes?: Record<string, unknown>;
}

export const tilesetSchema: Schema<RawTileset> = fields({
  ...labels,
  ...image,
  // An image collection's size is only that of its largest tile, and an empty one's is 0.
  tilewidth: nullish(count, 0),
  tileheight: nullish(count, 0),
  margin: nullish(count, 0),
  spacing: nullish(count, 0),
  tileoffset: nullish(point, () => ({})),
  grid: maybe(fields({ orientation: maybe(text), width: maybe(count), height: maybe(count) })),
  objectalignment: maybe(text),
  tilerendersize: maybe(text),
  fillmode: maybe(text),
  tiles: anything,
  wangsets: anything,
  terrains: anything,
  tileproperties: maybe(v.record(v.string(), v.unknown())),
  tilepropertytypes: maybe(v.record(v.string(), v.unknown())),
});

export interface RawTile extends RawLabels, RawImage, Point {
  id: number;
  width?: number;
  height?: number;
  animation: { tileid: number; duration: number }[];
  objectgroup?: { objects: unknown[] };
}

export const tileSchema: Schema<RawTile> = fields({
  ...labels,
  ...image,
  ...point.entries,
  id: count,
  width: maybe(count),
  height: maybe(count),
  animation: list(fields({ tileid: count, duration: count })),
  objectgroup: maybe(fields({ objects: list(v.unknown()) })),
});

export interface RawProperty {
  name: string;
  type?: string;
  /** The name of its class or enum. Project files spell it with a capital. */
  propertytype?: string;
  propertyType?: string;
  value?: unknown;
}

export const propertiesSchema: Schema<RawProperty[]> = boundedList(
  fields({
    name: nullish(text, ""),
    type: maybe(text),
    propertytype: maybe(text),
    propertyType: maybe(text),
    value: anything,
  }),
);

export const projectSchema: Schema<{ propertyTypes: { name: string; members: RawProperty[] }[] }> =
  fields({
    propertyTypes: list(fields({ name: text, members: nullish(propertiesSchema, () => []) })),
  });

export interface RawPattern {
  regexp: string;
  multiplierX: number;
  multiplierY: number;
  offsetX: number;
  offsetY: number;
}

export const worldSchema: Schema<{
  maps: (Point & { fileName: string })[];
  patterns: RawPattern[];
}> = fields({
  maps: list(fields({ fileName: text, ...point.entries })),
  patterns: list(
    fields({
      regexp: text,
      multiplierX: nullish(number, 1),
      multiplierY: nullish(number, 1),
      offsetX: nullish(number, 0),
      offsetY: nullish(number, 0),
    }),
  ),
});
