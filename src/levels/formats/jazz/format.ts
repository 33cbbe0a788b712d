import type { Layer, LayerBase, TileLayer } from "../../model/level.ts";
import { LevelError } from "../../model/level-error.ts";
import { layerDefaults, newProperties } from "../../reading/defaults.ts";
import type { Format } from "../../reading/format.ts";
import { TileLayerBuilder } from "../../reading/tile-layer-builder.ts";
import type { Role } from "./art.ts";
import { batteryCheck } from "./battery-check-events.ts";
import { Cells } from "./cells.ts";
import { CLOCK_RATIO, findSignature, TILE } from "./container.ts";
import { Scene } from "./events.ts";
import { jazz } from "./jazz-events.ts";
import { type LayerData, readLevelFile, SPRITE_LAYER } from "./level-file.ts";
import { loadTileset } from "./tileset-file.ts";

/** Layers line up when the middle 320 × 200 pixels of the view are at the level's corner. */
const PARALLAX_ORIGIN = { x: 160, y: 100 };
const BACKGROUND = { rgb: 0x101420, alpha: 1 };

const OTHER_FILES = {
  TILE: "it is a Jazz Jackrabbit 2 tileset; open a level (.j2l) that uses it",
  DDCF: "levels of Jazz Jackrabbit 2 version 1.00 are not supported",
};

function scrollingOf(layer: LayerData): Partial<LayerBase> {
  const { offset, parallax, drift, width, height } = layer;
  const repeat = { x: layer.repeatsX ? width * TILE : 0, y: layer.repeatsY ? height * TILE : 0 };
  // The file says how the view moves over the layer, which is the opposite of how the layer moves.
  return {
    offset: { x: 0 - offset.x, y: 0 - offset.y },
    drift: { x: repeat.x && 0 - drift.x * CLOCK_RATIO, y: repeat.y && 0 - drift.y * CLOCK_RATIO },
    parallax,
    repeat,
  };
}

function placeTiles(
  { cells: values, width }: LayerData,
  base: LayerBase,
  cells: Cells,
  roleOf: (index: number) => Role,
): TileLayer {
  const builder = new TileLayerBuilder();
  for (let at = 0; at < values.length; at++) {
    const cell = values[at];
    if (cells.numberOf(cell) === 0) continue;
    const x = base.offset.x + (at % width) * TILE;
    const y = base.offset.y + Math.floor(at / width) * TILE;
    builder.add(cells.kindOf(cell, roleOf(at)), x, y, cells.flipsOf(cell));
  }
  return builder.finish(base);
}

/** Levels of Jazz Jackrabbit 2, and of Battery Check, which shares its engine. */
export const jazz2: Format = {
  matches: ({ bytes }) =>
    ["LEVL", ...Object.keys(OTHER_FILES)].some((mark) => findSignature(bytes, mark) !== undefined),

  async read({ bytes }, reading) {
    for (const [mark, reason] of Object.entries(OTHER_FILES)) {
      if (findSignature(bytes, mark) !== undefined) throw new LevelError(reading.file, reason);
    }
    const file = readLevelFile(bytes, reading);
    const cells = new Cells(file, await loadTileset(file.texts.tileset, reading), reading);
    const scene = new Scene(file, file.batteryCheck ? batteryCheck : jazz, cells, reading);

    const layers = [...file.layers.entries()].reverse().flatMap(([index, layer]): Layer[] => {
      const base = {
        ...layerDefaults(),
        name: `Layer ${index + 1}`,
        solid: index === SPRITE_LAYER,
      };
      if (index === SPRITE_LAYER) {
        return [
          placeTiles(layer, base, cells, (at) => scene.roleOf(at)),
          { ...layerDefaults(), name: "Events", kind: "objects", objects: scene.objects() },
        ];
      }
      if (layer.cells.length === 0) return [];
      if (layer.textured) reading.warn(`${base.name} is drawn flat, without its texture effect.`);
      return [placeTiles(layer, { ...base, ...scrollingOf(layer) }, cells, () => "scenery")];
    });

    const { start, width, height } = scene;
    return {
      format: file.batteryCheck ? "batterycheck" : "jazz2",
      name: "",
      siblings: [],
      orientation: "orthogonal",
      columns: width / TILE,
      rows: height / TILE,
      tileWidth: TILE,
      tileHeight: TILE,
      bounds: { x: 0, y: 0, width, height },
      background: { ...BACKGROUND },
      parallaxOrigin: { ...PARALLAX_ORIGIN },
      tiles: cells.kinds.tiles,
      layers,
      properties: newProperties({ ...file.texts, signs: file.signs }),
      start: start && { x: start.x + TILE / 2, y: start.y + TILE },
    };
  },
};
