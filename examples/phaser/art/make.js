// Paints a short level in Meadow's style, as the Tiled JSON that Phaser loads:
// node examples/phaser/art/make.js
import { Land, PhaserMap } from "../../common/art/index.js";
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

const map = new PhaserMap({ columns, rows, tileSize: TILE });
const boards = planks().map((plank) => map.tiles.add(plank, { type: "oneWay" }));
const ground = map.painted(groundPaint(land, () => false));
map.addTiles("ground", (column, row) => (row === 8 && boards[column - 39]) || ground(column, row));
map.addTiles("grass", map.painted(fringePaint(land, () => false)));

const folder = new URL("../public/", import.meta.url);
map.save(folder, "hills");
const pictures = {
  fox: fox(),
  sky: sky(),
  hills: hills(),
  woods: woods(),
  tree: tree(72, 88, LEAVES, 1),
};
for (const [name, picture] of Object.entries(pictures))
  picture.save(new URL(`${name}.png`, folder));
