// Paints a short level in Meadow's style, as the Tiled JSON that Phaser loads:
// node examples/phaser/art/make.js
import { writeFileSync } from "node:fs";
import { Land, Sheet, Tileset } from "../../common/art/index.js";
import { hills, sky, woods } from "../../meadow/art/backdrop.js";
import { fox } from "../../meadow/art/fox.js";
import { LEAVES } from "../../meadow/art/palette.js";
import { tree } from "../../meadow/art/plants.js";
import { fringePaint, groundPaint, planks } from "../../meadow/art/terrain.js";

const TILE = 16;
const [columns, rows] = [60, 14];
// biome-ignore format: the stretches of the skyline
const land = new Land({ columns, rows, tileSize: TILE }).skyline(0, 10, [
  [6, 0], [4, -2], [2, 0], [2, 2], [2, 0], [8, -2, "hump"], [3, 0], [8, -3, "smooth"], [3, 0],
  [0, 4], [8, 0], [6, -1, "hump"], [8, 0],
]);
const tiles = new Tileset("tiles", TILE);

function layer(name, tileAt) {
  const data = Array.from({ length: columns * rows }, (_, at) => {
    const tile = tileAt(at % columns, Math.floor(at / columns));
    return tile ? tile.id + 1 : 0;
  });
  const place = { x: 0, y: 0, width: columns, height: rows };
  return { name, type: "tilelayer", ...place, opacity: 1, visible: true, data };
}

const painted = (paint) => (column, row) => {
  const picture = new Sheet(TILE, TILE);
  picture.fill((x, y) => paint(column * TILE + x, row * TILE + y));
  return picture.colors.some(Boolean) && tiles.add(picture);
};

const boards = planks().map((plank) => tiles.add(plank));
const ground = painted(groundPaint(land, () => false));
const layers = [
  layer("ground", (column, row) => (row === 8 && boards[column - 39]) || ground(column, row)),
  layer("grass", painted(fringePaint(land, () => false))),
];

const sheet = Sheet.fromFrames(
  tiles.tiles.map(({ picture }) => picture),
  16,
);
const size = { tilewidth: TILE, tileheight: TILE };
const tileset = {
  name: "tiles",
  firstgid: 1,
  ...size,
  margin: 0,
  spacing: 0,
  image: "tiles.png",
  imagewidth: sheet.width,
  imageheight: sheet.height,
  tiles: boards.map(({ id }) => ({ id, type: "oneWay" })),
};
const map = {
  type: "map",
  version: "1.10",
  orientation: "orthogonal",
  width: columns,
  height: rows,
};

const folder = new URL("../public/", import.meta.url);
const json = JSON.stringify({ ...map, ...size, tilesets: [tileset], layers });
writeFileSync(new URL("hills.json", folder), `${json}\n`);
const pictures = {
  tiles: sheet,
  fox: fox(),
  sky: sky(),
  hills: hills(),
  woods: woods(),
  tree: tree(72, 88, LEAVES, 1),
};
for (const [name, picture] of Object.entries(pictures))
  picture.save(new URL(`${name}.png`, folder));
