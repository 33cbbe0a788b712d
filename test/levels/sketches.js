// Builds levels from sketches in letters, the way hobby games build theirs.
import { toPlatformWorld } from "abut/levels";
import { loadFrom } from "../support/memory-host.js";
import { image, layer, load, map, object, tileset } from "./tiled-files.js";

export const CELL = 16;
export const [BRICK, SKY, GRASS, TUFT, SAND, PLANK, SLOPE] = [1, 2, 3, 4, 5, 6, 7];
const COLORS = [
  [120, 70, 50],
  [120, 180, 250],
  [60, 160, 60],
  [30, 90, 30],
  [230, 210, 150],
];

const art = image(CELL * SLOPE, CELL, (x, y) => {
  const gid = 1 + Math.floor(x / CELL);
  const isClear =
    (gid === TUFT && (y < 10 || x % 4 > 1)) ||
    (gid === PLANK && y > 3) ||
    (gid === SLOPE && y < CELL - 1 - (x % CELL));
  return [...(COLORS[gid - 1] ?? COLORS[0]), isClear ? 0 : 255];
});

/** `#` blocks, `P` is the player, `e` an enemy and `,` an ornament. */
export const HILLS = [
  "                    ",
  "                    ",
  "            e,      ",
  "           ####     ",
  "     ,              ",
  "    ####          e ",
  "                 ###",
  " P ,    e  ,     ###",
  "#############  #####",
  "#############  #####",
];
export const ROOMS = [
  "##############",
  "#     #      #",
  "#  P  #   e  #",
  "#            #",
  "#     #      #",
  "#  ,  #      #",
  "#     #   ,  #",
  "### ###      #",
  "#     #### ###",
  "#  e  #      #",
  "#        e   #",
  "#     #      #",
  "#     #      #",
  "##############",
];

/** A tile layer with a gid for each letter of `legend`, and `rest` elsewhere. */
export function paint(sketch, name, legend, { rest = 0, ...attributes } = {}, ...children) {
  const rows = sketch.map((row) => [...row].map((letter) => legend[letter] ?? rest));
  return layer({ name, ...attributes }, rows, ...children);
}

/** A rectangle for each run of a letter along a row. */
export function runsOf(sketch, letter, attributes = {}) {
  return sketch.flatMap((row, y) =>
    [...row.matchAll(new RegExp(`${letter}+`, "g"))].map(({ index, 0: { length } }) =>
      object({ x: index * CELL, y: y * CELL, width: length * CELL, height: CELL, ...attributes }),
    ),
  );
}

/** `tiles` are the tileset's entries. */
export function loadSketch(sketch, layers, ...tiles) {
  const size = { width: sketch[0].length, height: sketch.length };
  return load(map(size, tileset({}, ...tiles), ...layers), { "sheet.png": art });
}

/** An LDtk level with one IntGrid: `legend` gives each letter's value, and `names` the values'. */
export function loadGrid(sketch, name, legend, names) {
  const [columns, rows] = [sketch[0].length, sketch.length];
  const letters = [...sketch.join("")];
  const grid = { __cWid: columns, __cHei: rows, __gridSize: CELL };
  const entityInstances = letters.flatMap((letter, at) => {
    const __identifier = { P: "Player", e: "Slime" }[letter];
    const px = [(at % columns) * CELL, Math.floor(at / columns) * CELL];
    return __identifier ? [{ __identifier, px, width: CELL, height: CELL, defUid: 3 }] : [];
  });
  const intGridCsv = letters.map((letter) => legend[letter] ?? legend.rest ?? 0);
  const intGridValues = names.map((identifier, at) => ({
    value: at + 1,
    identifier,
    color: "#000000",
  }));
  const layerInstances = [
    { ...grid, __identifier: "Entities", __type: "Entities", layerDefUid: 2, entityInstances },
    { ...grid, __identifier: name, __type: "IntGrid", layerDefUid: 1, intGridCsv },
  ];
  const level = { identifier: "One", pxWid: columns * CELL, pxHei: rows * CELL, layerInstances };
  const defs = { layers: [{ uid: 1, intGridValues }] };
  const project = { jsonVersion: "1.5.3", defaultGridSize: CELL, defs, levels: [level] };
  return loadFrom({ "a.ldtk": project }, "a.ldtk");
}

/** A sketch with its walls alone. */
export const wallsIn = (sketch) => sketch.map((row) => row.replace(/[^#]/g, " "));

/** The cells whose middles are solid under some options, as a sketch. */
export function solidCells(level, options) {
  const world = toPlatformWorld(level, options);
  return Array.from({ length: level.rows }, (_, row) =>
    Array.from({ length: level.columns }, (_, column) =>
      world.overlapsSolid((column + 0.5) * CELL, (row + 0.5) * CELL, 1, 1) ? "#" : " ",
    ).join(""),
  );
}
