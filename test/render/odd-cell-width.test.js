import { LevelRenderer } from "abut/render";
import { expect, it } from "vitest";
import { image, layer, load, map, tileset } from "../levels/tiled-files.js";
import { canvasOf } from "./levels.js";

// Each cell is "column row x", with the x at which Tiled 1.8.2 exports its tile.
it.each([
  {
    width: 20,
    height: 8,
    cell: [11, 6],
    art: 16,
    cells: ["15 2 111", "15 3 105", "16 4 105", "17 5 105", "16 3 111", "17 3 116"],
  },
  {
    width: 21,
    height: 24,
    cell: [15, 14],
    art: 28,
    cells: ["15 12 195", "18 10 233", "19 10 240", "19 11 233", "18 13 210", "18 14 203"],
  },
  {
    width: 33,
    height: 19,
    cell: [15, 12],
    art: 24,
    cells: ["21 14 187", "22 13 202", "22 14 195", "23 13 210", "25 15 210"],
  },
  { width: 23, height: 37, cell: [15, 6], art: 18, cells: ["22 11 352", "22 13 337", "22 14 329"] },
])(
  "rounds as Tiled's export does on $width × $height cells of $cell",
  async ({ width, height, cell: [tilewidth, tileheight], art, cells: texts }) => {
    const cells = texts.map((text) => text.split(" ").map(Number));
    const rows = Array.from({ length: height }, () => Array(width).fill(0));
    for (const [column, row] of cells) rows[row][column] = 1;
    const level = await load(
      map(
        { orientation: "isometric", width, height, tilewidth, tileheight },
        tileset({ source: "dot.png", tilewidth, tileheight: art }),
        layer({}, rows),
      ),
      {
        "dot.png": image(tilewidth, art, (x, y) => [255, 0, 0, x === 0 && y === art - 1 ? 255 : 0]),
      },
    );
    const { painter, colorAt } = canvasOf(400, 300);
    new LevelRenderer(level, painter).render({ tilesOnly: true });
    const found = cells.map(([column, row, x]) =>
      colorAt(x, ((column + row + 2) * tileheight) / 2 - 1),
    );
    expect(found).toEqual(cells.map(() => 0xff0000));
  },
);
