import type { Point } from "../../../core/geometry.ts";
import type { Layer, ObjectLayer } from "../../model/level.ts";
import { layerDefaults } from "../../reading/defaults.ts";
import type { LevelDraft } from "../../reading/format.ts";
import type { Reading } from "../../reading/reading.ts";
import { TileKinds } from "../../reading/tile-kinds.ts";
import { readBackground, readGradient } from "./backdrops.ts";
import type { DataFolder } from "./data-folder.ts";
import { Objects } from "./objects.ts";
import { Routes } from "./routes.ts";
import type { List } from "./s-expression.ts";
import type { TileTable } from "./tile-table.ts";
import { Tilemaps } from "./tilemaps.ts";
import { TILE } from "./values.ts";

/** Keys of a sector that are its settings, and not objects. */
export const SETTINGS: string[] = ["name", "gravity", "music", "init-script", "ambient-light"];

const LAYERS = ["tilemap", "gradient", "background"];

/** From a spawn point, which is the top-left corner of big Tux, to the middle of his soles. */
const FEET = { x: 16, y: 63 };
const BACKDROP_DEPTH = -300;
const OBJECT_DEPTH = 50;

function depthOf(list: List, usual: number): number {
  return list.number("z-pos") ?? list.number("layer") ?? usual;
}

function startOf(sector: List): Point | undefined {
  const points = sector.lists("spawnpoint");
  const point = points.find((one) => one.string("name") === "main") ?? points[0];
  return point && { x: (point.number("x") ?? 0) + FEET.x, y: (point.number("y") ?? 0) + FEET.y };
}

/** A layer for each depth at which there are objects. */
async function readObjects(sector: List, objects: Objects): Promise<Map<number, ObjectLayer>> {
  const layers = new Map<number, ObjectLayer>();
  const others = [...SETTINGS, ...LAYERS];
  for (const [id, list] of sector
    .lists()
    .filter(({ key }) => !others.includes(key))
    .entries()) {
    const pieces = await objects.read(list, id);
    const depth = pieces[0].tile === undefined ? OBJECT_DEPTH : depthOf(list, OBJECT_DEPTH);
    const name = depth === OBJECT_DEPTH ? "Objects" : `Objects at ${depth}`;
    const layer = layers.get(depth) ?? { ...layerDefaults(), name, kind: "objects", objects: [] };
    layer.objects.push(...pieces);
    layers.set(depth, layer);
  }
  return layers;
}

export async function readSector(
  sector: List,
  table: TileTable,
  folder: DataFolder,
  reading: Reading,
): Promise<Pick<LevelDraft, "columns" | "rows" | "bounds" | "tiles" | "layers" | "start">> {
  const kinds = new TileKinds(reading.file);
  const routes = new Routes(sector, reading);
  const tilemaps = new Tilemaps(kinds, routes, reading);
  const objects = new Objects(kinds, routes, folder, reading);

  reading.budget.claim("layers", sector.lists().filter(({ key }) => LAYERS.includes(key)).length);
  const tileLayers = sector
    .lists("tilemap")
    .map((list): [number, Layer] => [depthOf(list, 0), tilemaps.read(list)]);
  await table.complete(tilemaps.used);
  const size = tilemaps.extent;

  // At one depth a gradient lies behind a background, and tiles behind objects.
  const layers: [depth: number, layer: Layer][] = [];
  for (const list of sector.lists("gradient")) {
    layers.push([depthOf(list, BACKDROP_DEPTH), readGradient(list, size, reading)]);
  }
  for (const list of sector.lists("background")) {
    layers.push([depthOf(list, BACKDROP_DEPTH), await readBackground(list, size, folder, reading)]);
  }
  const objectLayers = await readObjects(sector, objects);
  reading.budget.claim("layers", objectLayers.size);
  if (objects.inert.size > 0) {
    reading.warn(`These are plain objects that do nothing: ${[...objects.inert].join(", ")}.`);
  }

  return {
    columns: Math.ceil(size.x / TILE),
    rows: Math.ceil(size.y / TILE),
    bounds: { x: 0, y: 0, width: Math.ceil(size.x), height: Math.ceil(size.y) },
    tiles: kinds.tiles,
    layers: [...layers, ...tileLayers, ...objectLayers]
      .sort(([a], [b]) => a - b)
      .map(([, layer]) => layer),
    start: startOf(sector),
  };
}
