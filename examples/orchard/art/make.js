// Draws Orchard's pictures, and writes its level as the Tiled JSON that Phaser loads:
// node examples/orchard/art/make.js
import { Land, mix, PhaserMap, Sheet, shade } from "../../common/art/index.js";
import { hills, woods } from "../../meadow/art/backdrop.js";
import { GRASS } from "../../meadow/art/palette.js";
import { tree } from "../../meadow/art/plants.js";
import { fringePaint, groundPaint, planks } from "../../meadow/art/terrain.js";
import { apple, beetle, hedgehog } from "./cast.js";
import { AMBER, DUSK, OLIVE, TURF } from "./palette.js";

const TILE = 16;
const size = { columns: 48, rows: 21, tileSize: TILE };
// biome-ignore format: the stretches of the skyline
const land = new Land(size).skyline(0, 14, [
  [6, 0], [4, -2], [4, 0], [3, 3], [8, 0], [6, -2, "hump"], [2, 0], [7, -3, "smooth"], [3, 0],
  [2, 1], [3, 0],
]);
/** The column and row at which each platform of three planks starts. */
const PLATFORMS = [
  [16, 10],
  [21, 9],
  [21, 12],
  [26, 10],
];

const map = new PhaserMap(size);
const dry = (paint) => (x, y) => TURF[GRASS.indexOf(paint(x, y))] ?? paint(x, y);
const boards = planks().map((plank) => map.tiles.add(plank, { type: "oneWay" }));
const earth = map.painted(dry(groundPaint(land, () => false)));
map.addTiles("ground", (column, row) => {
  const platform = PLATFORMS.find(([left, top]) => top === row && boards[column - left]);
  return platform ? boards[column - platform[0]] : earth(column, row);
});
map.addTiles("grass", map.painted(dry(fringePaint(land, () => false))));

const above = (name, x, height) => ({ name, x, y: land.floor(x) - height });
map.addPoints("things", [
  above("start", 48, 24),
  ...[28, 200, 310, 520, 668, 740].map((x) => above("tree", x, -3)),
  ...[90, 136, 190, 250, 316, 420, 500, 590, 670, 740].map((x) => above("apple", x, 60)),
  ...[280, 360].map((x) => ({ name: "apple", x, y: 100 })),
  ...[330, 660, 180, 470, 560].map((x) => above("beetle", x, 24)),
]);

const folder = new URL("../public/", import.meta.url);
map.save(folder, "orchard");
const atDusk = (sheet, haze, amount) => sheet.recolored((color) => mix(color, haze, amount));
const pictures = {
  hedgehog: hedgehog(),
  beetle: beetle(),
  apple: apple(),
  sky: new Sheet(16, 220).fill((x, y) => shade(DUSK, y / 200, x, y, 0.5)),
  hills: atDusk(hills(), "#d9829c", 0.68),
  woods: atDusk(woods(), "#6e3f72", 0.66),
  trees: Sheet.fromFrames([tree(72, 88, AMBER, 1), tree(72, 88, OLIVE, 4)]),
};
for (const [name, picture] of Object.entries(pictures)) {
  picture.save(new URL(`${name}.png`, folder));
}
