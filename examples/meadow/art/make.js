// Draws Meadow's art and writes its Tiled map: node examples/meadow/art/make.js
import { Land, seeded, TiledMap, Tileset } from "../../common/art/index.js";
import { clouds, hills, mountains, sky, woods } from "./backdrop.js";
import { boulder, cottage, fence, picnic, sign, windmill } from "./buildings.js";
import { fox } from "./fox.js";
import { BLOSSOM, GOLD, LEAVES, SKY, WHITE } from "./palette.js";
import {
  bush,
  butterfly,
  flower,
  glowcap,
  reeds,
  strawberry,
  toadstool,
  tree,
  tuft,
} from "./plants.js";
import {
  bankPaint,
  cavePaint,
  fringePaint,
  groundPaint,
  handrail,
  ladder,
  planks,
  stilt,
  water,
} from "./terrain.js";

const TILE = 16;
const size = { columns: 160, rows: 26, tileSize: TILE };
const tiles = new Tileset("tiles", TILE);
const props = new Tileset("props");
const horizon = 17 * TILE;
const map = new TiledMap({ ...size, tilesets: [tiles, props], background: SKY[0], horizon });

// biome-ignore format: a line for each part of the level
const land = new Land(size).skyline(0, 19, [
  [14, 0], [4, -1], [2, 0], [4, -2], [3, 0], [2, 2], [2, 0], [6, -1, "hump"], [2, 0], // slopes
  [0, -2], [4, 0], [0, -2], [5, 0], [8, 5, "smooth"], [2, 0], // ledges
  [5, 4], [7, 0], [5, -4], [7, 0], // the pond
  [0, -8], [6, 0], [0, 9], [8, 0], [0, -9], [6, 0], // the cliff and the ravine
  [6, -1, "hump"], [6, 2, "smooth"], [3, 0], [0, 7], // over the cave
  [5, 0], [4, -1], [13, 0], [6, -3, "smooth"], [15, 0], // the orchard and the mill
]);
const arch = (width, height) => (x, y) =>
  Math.abs(x / (width * 8) - 1) ** 3 + (1 - y / (height * TILE)) ** 2 < 1;
land.carve(96, 17, 21, 3).carve(100, 14, 12, 4, arch(12, 4));
land.fill(104, 19, 5, 1, (x, y) => y > 16 - Math.min(x, 80 - x) / 2);
for (const [column, row, width] of [
  [52, 11, 3],
  [58, 10, 4],
  [65, 11, 3],
  [121, 12, 3],
  [136, 9, 4],
]) {
  land.fill(
    column,
    row,
    width,
    2,
    (x, y) => y < 9 + 17 * Math.sin((x / width / TILE) * Math.PI) ** 0.6,
  );
}
const inPond = (x, y) => x > 58 * TILE && x < 75 * TILE && y > 19 * TILE + 3;
const inCave = (x, y) => x >= 96 * TILE && x < 117 * TILE && y > 14 * TILE;
const bare = (x, y) => inPond(x, y) || inCave(x, y);

// The view is 180 px high, so `y` is the place on screen when the camera is at the horizon.
for (const [name, picture, y, parallaxx, parallaxy] of [
  ["sky", sky(), 0, 0, 0],
  ["clouds", clouds(), 0, 0.06, 0.04],
  ["mountains", mountains(), 38, 0.12, 0.08],
  ["hills", hills(), 78, 0.25, 0.16],
  ["woods", woods(), 96, 0.5, 0.35],
]) {
  map.imageLayer(name, picture, { offsety: horizon - 90 + y, parallaxx, parallaxy });
}

const scenery = { properties: { solid: false } };
const caveWall = (x, y) => (x >= 96 * TILE + 3 && x < 117 * TILE - 3 ? cavePaint(x, y) : undefined);
const behind = map.tileLayer("cave", scenery);
behind.paint(tiles, caveWall, [96, 14, 21, 6]);
behind.paint(tiles, (x, y) => (y > 19 * TILE + 5 ? bankPaint(x, y) : undefined), [58, 19, 17, 4]);
behind.fill(88, 10, 8, 1, tiles.add(handrail()));

const stilts = map.tileLayer("stilts", scenery);
for (const [column, row, height] of [
  [30, 13, 5],
  [35, 12, 6],
  [62, 18, 5],
  [65, 17, 6],
  [68, 17, 6],
  [71, 18, 4],
]) {
  stilts.fill(column, row, 1, height, tiles.add(stilt()));
}

const addScenery = map.objectLayer("scenery", scenery);
/** Stands a prop on the first floor below a row, sunk a little so that it sits on slopes. */
function stand(tile, column, fromRow = 0, add = addScenery) {
  const x = Math.round(column * TILE);
  add({ tile, x, y: land.floor(x, fromRow * TILE) + 1 });
}
const standAll = (tile, columns, fromRow) => {
  for (const column of columns) stand(tile, column, fromRow);
};
standAll(props.add(tree(72, 88, LEAVES, 1)), [1, 25.5, 77.5, 100], 8);
standAll(props.add(tree(56, 68, BLOSSOM, 2)), [12, 45.5, 84.5, 115, 142], 8);
standAll(props.add(tree(112, 170, LEAVES, 5)), [130.5], 14);
standAll(props.add(bush(44, 1)), [9, 23, 38, 56.5, 79.5, 126.5, 135, 147, 158], 13);
standAll(props.add(bush(30, 4)), [19, 30, 41.5, 76.5, 91, 120], 13);
standAll(props.add(fence()), [10, 146.5, 157.5]);
standAll(props.add(boulder()), [29.8, 66, 93.5, 137.5], 15);
standAll(props.add(toadstool(5)), [26.8, 47, 78, 89, 128.6, 132.6], 13);
standAll(props.add(toadstool(3)), [77.4, 89.7, 133.2], 13);
standAll(props.add(reeds(), { milliseconds: 320 }), [58.6, 59.8, 73, 74.2], 15);
standAll(props.add(glowcap(5)), [98, 103, 110.5, 115], 17);
standAll(props.add(glowcap(3)), [99, 106.5, 111.5], 17);
stand(props.add(cottage()), 5);
stand(props.add(windmill(), { milliseconds: 110 }), 155.5);
stand(props.add(sign(false)), 13.4);
stand(props.add(sign(true)), 87.3);

const random = seeded(2);
const sway = (frames) => props.add(frames, { milliseconds: random.between(260, 380) });
const blooms = [flower(WHITE, 7), flower(GOLD[2], 5), flower(BLOSSOM[2], 8), flower("#a9a0ff", 6)];
const small = [...blooms.map(sway), sway(tuft()), sway(tuft())];
for (let x = 8; x < land.width; x += random.between(7, 26)) {
  for (let y = land.floor(x); y < land.height; y = land.floor(x, y)) {
    const clear = land.has(x - 4, y + 4) && land.has(x + 4, y + 4) && !bare(x, y);
    if (clear) addScenery({ tile: random.pick(small), x, y: y + 1 });
  }
}
const butterflies = [GOLD[2], WHITE].map((wing) =>
  props.add(butterfly(wing), { milliseconds: 130 }),
);
[
  [16, 16],
  [36, 15.5],
  [60, 8.5],
  [76, 17],
  [104, 8.5],
  [124, 17],
  [149, 14],
].forEach(([column, row], index) => {
  addScenery({ tile: butterflies[index % 2], x: column * TILE, y: row * TILE });
});

const climbable = map.tileLayer("planks and rungs");
const [left, middle, right] = planks().map((plank) =>
  tiles.add(plank, { type: "oneWay", shape: [0, 0, 16, 6] }),
);
for (const [column, row, width] of [
  [29, 13, 3],
  [34, 12, 3],
  [61, 18, 3],
  [65, 17, 4],
  [70, 18, 3],
  [88, 11, 8],
  [126, 16, 4],
  [131, 14, 4],
  [127, 12, 3],
  [131, 10, 3],
]) {
  climbable.fill(column, row, width, 1, (at) =>
    at === column ? left : at === column + width - 1 ? right : middle,
  );
}
const rungs = tiles.add(ladder(), { type: "ladder", shape: [0, 0, 16, 16] });
climbable.fill(81, 11, 1, 8, rungs);
climbable.fill(117, 13, 1, 7, rungs);

const addThing = map.objectLayer("things", scenery);
addThing({ name: "start", x: 8 * TILE, y: 19 * TILE });
stand(props.add(picnic(), { type: "goal" }), 151, 0, addThing);
const berry = props.add(strawberry(), { type: "berry", milliseconds: 140 });
// biome-ignore format: a line for each part of the level
for (const [column, row] of [
  [16, 17.8], [19, 17.3], [22, 16.2], [30.5, 12.6], [35.5, 11.6], [34, 16.4], [41, 15.4],
  [53.5, 10.6], [59.3, 9.6], [60.7, 9.6], [66.5, 10.6], [52, 15.4], [67, 16.4], [64, 22.6], [68.5, 22.6],
  [81.5, 14], [90, 10.4], [94, 10.4], [105, 9.4], [91.5, 19.6], [101, 19.4], [106.5, 16.4], [113, 19.4],
  [122.5, 11.6], [128, 15.5], [133, 13.5], [137.3, 8.6], [138.7, 8.6], [142, 17], [145, 15.4],
]) {
  addThing({ tile: berry, x: column * TILE, y: Math.round(row * TILE) });
}

const pond = map.tileLayer("pond");
for (const row of [0, 1, 2, 3]) {
  const shape = row === 0 ? [0, 4, 16, 12] : [0, 0, 16, 16];
  const frames = row === 0 ? water(row) : water(row)[0];
  pond.fill(58, 19 + row, 17, 1, tiles.add(frames, { type: "water", shape }));
}
map.tileLayer("ground").paint(tiles, groundPaint(land, bare));
map.tileLayer("blades and roots", scenery).paint(tiles, fringePaint(land, bare));

const folder = new URL("../public/", import.meta.url);
map.save(folder, "meadow.tmx");
fox().save(new URL("fox.png", folder));
