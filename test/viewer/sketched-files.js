// Small maps and projects for the viewer, from sketches in letters.
import { image, layer, map, object, objects, tileset } from "../levels/tiled-files.js";

export const CELL = 16;
export const [GREEN, GREY, RED] = [0x00ff00, 0x808080, 0xff0000];
const [GRASS, STONE, ROOF] = [1, 2, 3];

export const SHEET = {
  "sheet.png": image(3 * CELL, CELL, (x) => {
    const color = [GREEN, GREY, RED][Math.floor(x / CELL)];
    return [color >> 16, (color >> 8) & 255, color & 255, 255];
  }),
};

function cellsOf(sketch, letters) {
  return sketch.flatMap((row, y) =>
    [...row].flatMap((letter, x) => (letters.includes(letter) ? { letter, x, y } : [])),
  );
}

const CLASSES = { c: "coin", G: "goal" };

/**
 * A Tiled map. `#` is a wall, `^` is over the character, `~` has no floor, `P` is the start, `c` a
 * coin and `G` a goal. `things` are further objects.
 */
export function tiledMap(sketch, { fromAbove = false, orientation, things = [] } = {}) {
  const paint = (name, gidOf) =>
    layer(
      { name },
      sketch.map((row) => [...row].map(gidOf)),
    );
  const starts = cellsOf(sketch, "P").map(({ x, y }) =>
    object({ name: "start", x: (x + 0.5) * CELL, y: (y + 1) * CELL }, "<point/>"),
  );
  const targets = cellsOf(sketch, "cG").map(({ letter, x, y }, at) =>
    object({
      id: 101 + at,
      type: CLASSES[letter],
      x: x * CELL,
      y: y * CELL,
      width: CELL,
      height: CELL,
    }),
  );
  return map(
    { width: sketch[0].length, height: sketch.length, orientation },
    tileset(),
    fromAbove ? paint("Floor", (letter) => (letter === "~" ? 0 : GRASS)) : "",
    paint("Walls", (letter) => (letter === "#" ? STONE : 0)),
    objects({ name: "Things" }, ...starts, ...targets, ...things),
    paint(fromAbove ? "Roof" : "Foreground", (letter) => (letter === "^" ? ROOF : 0)),
  );
}

export function tiledWorld(places) {
  const maps = Object.entries(places).map(([fileName, [x, y]]) => ({ fileName, x, y }));
  return JSON.stringify({ type: "world", maps });
}

/** An LDtk level. `#` and `=` are values, `P` is the player, and `a` and `b` lead to each other. */
export function ldtkRoom(identifier, [worldX, worldY, worldDepth = 0], sketch, iid = identifier) {
  const grid = { __cWid: sketch[0].length, __cHei: sketch.length, __gridSize: CELL };
  const entityInstances = cellsOf(sketch, "Pab").map(({ letter, x, y }) => {
    const __value = { entityIid: letter === "a" ? "b" : "a" };
    const link = { __identifier: "to", __type: "EntityRef", __value };
    const box = { px: [x * CELL, y * CELL], width: CELL, height: CELL };
    if (letter === "P") return { ...box, __identifier: "Player" };
    return { ...box, __identifier: "Door", iid: letter, fieldInstances: [link] };
  });
  const intGridCsv = [...sketch.join("")].map((letter) => " #=".indexOf(letter.replace(/\w/, " ")));
  return {
    ...{ identifier, iid: `${iid}-id`, worldX, worldY, worldDepth },
    ...{ pxWid: grid.__cWid * CELL, pxHei: grid.__cHei * CELL },
    layerInstances: [
      { ...grid, __identifier: "Entities", __type: "Entities", entityInstances },
      { ...grid, __identifier: "Collisions", __type: "IntGrid", layerDefUid: 1, intGridCsv },
    ],
  };
}

export function ldtkProject(worldLayout, ...levels) {
  const intGridValues = ["wall", "crate"].map((identifier, at) => ({
    value: at + 1,
    identifier,
    color: "#808080",
  }));
  const defs = { layers: [{ uid: 1, intGridValues }] };
  return JSON.stringify({ jsonVersion: "1.5.3", defaultGridSize: CELL, worldLayout, defs, levels });
}
