// A .j2l file's streams as plain numbers, before any meaning is given to them.
import type { Point } from "../../../core/geometry.ts";
import { type Fail, failAt } from "../../model/level-error.ts";
import type { Reading } from "../../reading/reading.ts";
import { Container, findSignature, readText } from "./container.ts";

/** The index of the only layer that has collision and events. */
export const SPRITE_LAYER = 3;

/** Tiles that a level can number, by its version. */
const CAPACITIES = new Map([
  [0x202, 1024],
  [0x203, 4096],
]);
const LAYERS = 8;
const LONGEST_SIDE = 4096;
const CELLS_IN_WORD = 4;
const BATTERY_CHECK_MODE = 2;
/** Room for the padding that some editors add to a stream. */
const SLACK = 2 ** 20;

// Byte offsets in stream 1. Those from FLAGS to DRIFT_X begin an array with an entry for each layer.
const ANIMATION_COUNT = 11;
const MODE = 14;
const TEXTS = {
  title: 19,
  tileset: 51,
  bonusLevel: 83,
  nextLevel: 115,
  secretLevel: 147,
  music: 179,
};
const SIGNS = 211;
const FLAGS = 8403;
const HAS_TILES = 8443;
const WIDTH = 8451;
const STORED_WIDTH = 8483;
const HEIGHT = 8515;
const OFFSET_X = 8587;
const PARALLAX_X = 8651;
const DRIFT_X = 8715;
const TILE_TABLES = 8813;
const ANIMATION_SIZE = 137;
const MOST_FRAMES = 64;

export interface Animation {
  /** Frames to wait between cycles, and at the turn of a ping-pong. */
  wait: number;
  turnWait: number;
  pingPong: boolean;
  framesPerSecond: number;
  /** Cell values. */
  frames: number[];
}

export interface LayerData {
  width: number;
  height: number;
  repeatsX: boolean;
  repeatsY: boolean;
  textured: boolean;
  offset: Point;
  parallax: Point;
  drift: Point;
  /** Row by row; none at all on a layer without tiles. */
  cells: Uint16Array;
}

export interface LevelFile {
  batteryCheck: boolean;
  /** How many tiles it can number. The same value is a cell's bit for mirroring. */
  capacity: number;
  texts: Record<string, string>;
  signs: string[];
  /** Each tile's way of being drawn. */
  drawingTypes: Uint8Array;
  animations: Animation[];
  /** Front to back. */
  layers: LayerData[];
  /** One little-endian 32-bit word for each cell of the sprite layer. */
  events: DataView;
}

function readAnimations(settings: DataView, capacity: number, fail: Fail): Animation[] {
  const count = settings.getUint16(ANIMATION_COUNT, true);
  const start = TILE_TABLES + 7 * capacity;
  if (count >= capacity || start + count * ANIMATION_SIZE > settings.byteLength) {
    fail(`it has no room for the ${count} animations that it claims`);
  }
  return Array.from({ length: count }, (_, index) => {
    const at = start + index * ANIMATION_SIZE;
    const length = settings.getUint8(at + 8);
    if (length > MOST_FRAMES)
      fail(`animation ${index} claims ${length} frames, over ${MOST_FRAMES}`);
    return {
      wait: settings.getUint16(at, true),
      turnWait: settings.getUint16(at + 4, true),
      pingPong: settings.getUint8(at + 6) !== 0,
      framesPerSecond: settings.getUint8(at + 7),
      frames: Array.from({ length }, (_, frame) => settings.getUint16(at + 9 + frame * 2, true)),
    };
  });
}

/** A layer without its cells, and the words that each of its rows takes in stream 4. */
function readLayerHeader(settings: DataView, index: number, reading: Reading) {
  const fail = failAt(reading.file, `layer ${index + 1}`);
  const field = (start: number): number => settings.getUint32(start + index * 4, true);
  const fixedPoint = (start: number): number => (field(start) | 0) / 65536;
  const pair = (start: number): Point => ({
    x: fixedPoint(start),
    y: fixedPoint(start + LAYERS * 4),
  });
  const [width, storedWidth, height, flags] = [WIDTH, STORED_WIDTH, HEIGHT, FLAGS].map(field);
  const hasTiles = settings.getUint8(HAS_TILES + index) !== 0;
  if (hasTiles || index === SPRITE_LAYER) {
    if (Math.max(width, height) > LONGEST_SIDE) {
      fail(`${width} × ${height} cells are over the limit of ${LONGEST_SIDE} a side`);
    }
    reading.claimCells(width, height, fail);
  }
  if (hasTiles && (storedWidth < width || storedWidth > width * CELLS_IN_WORD)) {
    fail(`a row of ${width} cells cannot be stored as ${storedWidth}`);
  }
  const layer = {
    width,
    height,
    repeatsX: (flags & 1) !== 0,
    repeatsY: (flags & 2) !== 0,
    textured: (flags & 8) !== 0,
    offset: pair(OFFSET_X),
    parallax: pair(PARALLAX_X),
    drift: pair(DRIFT_X),
  };
  return { layer, rowWords: hasTiles ? Math.ceil(storedWidth / CELLS_IN_WORD) : 0 };
}

/** Stream 4 spells out the layers in words, which stream 3 defines as four cells each. */
function readLayers(container: Container, settings: DataView, reading: Reading): LayerData[] {
  const headers = Array.from({ length: LAYERS }, (_, at) => readLayerHeader(settings, at, reading));
  const size = headers.reduce((sum, { layer, rowWords }) => sum + rowWords * layer.height * 2, 0);
  const dictionary = container.stream(3, 0, 2 ** 16 * CELLS_IN_WORD * 2);
  const words = container.stream(4, size, size + SLACK);
  const wordCount = Math.floor(dictionary.byteLength / (CELLS_IN_WORD * 2));

  let rowStart = 0;
  return headers.map(({ layer, rowWords }, index) => {
    const cells = new Uint16Array(rowWords === 0 ? 0 : layer.width * layer.height);
    for (let at = 0; at < cells.length; rowStart += rowWords) {
      for (let column = 0; column < layer.width; column++) {
        const word = words.getUint16((rowStart + (column >> 2)) * 2, true);
        if (word >= wordCount) {
          failAt(reading.file, `layer ${index + 1}`)(`it uses word ${word} of only ${wordCount}`);
        }
        cells[at++] = dictionary.getUint16((word * CELLS_IN_WORD + (column & 3)) * 2, true);
      }
    }
    return { ...layer, cells };
  });
}

export function readLevelFile(bytes: Uint8Array, reading: Reading): LevelFile {
  const container = new Container(bytes, reading.file, "LEVL");
  const capacity =
    CAPACITIES.get(container.version) ??
    failAt(reading.file)(
      `level version 0x${container.version.toString(16)} is not supported; 1.23 and 1.24 are`,
    );
  const settings = container.stream(1, TILE_TABLES + 7 * capacity, SLACK);
  const layers = readLayers(container, settings, reading);
  const eventBytes = layers[SPRITE_LAYER].width * layers[SPRITE_LAYER].height * 4;

  container.checkSum(reading);
  if (findSignature(container.trailer, "MLLE") === 0) {
    reading.warn("The MLLE editor's additions (more tilesets, layers, edited tiles) are not read.");
  }
  const texts = Object.entries(TEXTS).map(([name, at]) => [name, readText(settings, at, 32)]);
  return {
    batteryCheck: settings.getUint8(MODE) === BATTERY_CHECK_MODE,
    capacity,
    texts: Object.fromEntries(texts),
    signs: Array.from({ length: 16 }, (_, index) => readText(settings, SIGNS + index * 512, 512)),
    drawingTypes: new Uint8Array(settings.buffer, TILE_TABLES + 5 * capacity, capacity),
    animations: readAnimations(settings, capacity, failAt(reading.file, "stream 1")),
    layers,
    events: container.stream(2, eventBytes, eventBytes + SLACK),
  };
}
