// Draws Loop's art and writes its Tiled map: node examples/loop/art/make.js
import { Land, seeded, TiledMap, Tileset } from "../../common/art/index.js";
import { clouds, mesas, plain, sky } from "./backdrop.js";
import { SKY } from "./palette.js";
import { pangolin } from "./pangolin.js";
import {
  acacia,
  aloe,
  baobab,
  booster,
  boulders,
  finishGate,
  fossil,
  gem,
  plank,
  pole,
  spring,
  tallGrass,
  termiteMound,
  thorns,
} from "./props.js";
import { bladePaint, groundPaint, loopPaint, trackColor } from "./terrain.js";

const TILE = 32;
const size = { columns: 378, rows: 38, tileSize: TILE };
const tiles = new Tileset("tiles", TILE);
const props = new Tileset("props");
const horizon = 19 * TILE;
const map = new TiledMap({ ...size, tilesets: [tiles, props], background: SKY[0], horizon });

// biome-ignore format: a line for each part of the course
const land = new Land(size).skyline(0, 15, [
  [12, 0], [8, -1, "hump"], [8, -1, "hump"], [2, 0], [10, 4, "smooth"], [18, 0], // hills and a loop
  [10, -2, "smooth"], [2, 0], [8, -1, "hump"], [8, -1, "hump"], [10, 4, "smooth"], [4, 0],
  [4, -1, "kicker"], [0, 3], [18, 0], [0, -6], // a leap over thorns
  [30, 0], [20, 10, "smooth"], [32, 0], // the half-pipe and two loops
  [10, -2, "smooth"], [6, 0], [0, -6], [6, 0], [0, -6], [6, 0], // springs
  [8, -1, "hump"], [8, -1, "hump"], [20, 10, "smooth"], [30, 0], // the second half-pipe
  [20, 10, "smooth"], [24, 0], [10, -2, "smooth"], [26, 0], // the great loop
]);
/** Each is its centre's column, the row that it stands on and its radius, in tiles. */
const loops = [
  [49, 19, 3],
  [181, 27, 4],
  [195, 27, 3],
  [329, 33, 5],
];
/** Each is its left column, the row of its lips, its width and its radius, in tiles. */
const halfPipes = [
  [130, 17, 14, 4],
  [272, 23, 16, 4],
];
for (const [column, row, width, radius] of halfPipes) {
  const pastFlat = (x) =>
    Math.max(0, Math.abs(x - (width * TILE) / 2) - (width / 2 - radius) * TILE);
  land.carve(column, row, width, radius, (x, y) => Math.hypot(pastFlat(x), y) < radius * TILE);
}

/** The stonework that lines a half-pipe and lies under a loop. */
function paved(x, y, depth) {
  for (const [column, row, width, radius] of halfPipes) {
    const fromMiddle = Math.abs(x + 0.5 - (column + width / 2) * TILE);
    if (fromMiddle > (width / 2 + 1) * TILE) continue;
    const flat = (width / 2 - radius) * TILE;
    const [across, down] = [Math.max(0, fromMiddle - flat), y + 0.5 - row * TILE];
    const along = Math.min(fromMiddle, flat) + Math.atan2(across, down) * radius * TILE;
    const inward = Math.hypot(across, down) - radius * TILE;
    if (inward < 32) return trackColor(along, down < 3 ? 0 : inward);
  }
  const underLoop = loops.some(
    ([column, , radius]) => Math.abs((x + 0.5) / TILE - column) < radius + 4,
  );
  return underLoop && depth <= 32 ? trackColor(x, depth - 0.5) : undefined;
}

// The view is 360 px high, so `y` is the place on screen when the camera is at the horizon.
for (const [name, picture, y, parallaxx, parallaxy] of [
  ["sky", sky(), 0, 0, 0],
  ["clouds", clouds(), 0, 0.03, 0.01],
  ["far-mesas", mesas(3, 56, ["#d87888", "#e08488", "#ffb890"]), 170, 0.06, 0.015],
  ["near-mesas", mesas(12, 80, ["#a44c80", "#b45882", "#f08c80"]), 176, 0.13, 0.03],
  ["far-plain", plain(2, 1, ["#7c3874", "#b05478"], [250, 274, 520]), 196, 0.26, 0.05],
  ["near-plain", plain(7, 2, ["#4e2660", "#7c3874"]), 180, 0.48, 0.08],
]) {
  map.imageLayer(name, picture, { offsety: horizon - 180 + y, parallaxx, parallaxy });
}

const scenery = { properties: { solid: false } };
const poles = map.tileLayer("poles", scenery);
const addScenery = map.objectLayer("scenery", scenery);
const random = seeded(11);
const trees = [acacia(1), baobab(), acacia(40)].map((picture) => props.add(picture));
const shrubs = [termiteMound(), boulders(), aloe(), aloe()].map((picture) => props.add(picture));
const grass = props.add(tallGrass(), { milliseconds: 260 });
for (const [kinds, least, most, footing] of [
  [trees, 200, 420, 22],
  [shrubs, 90, 260, 26],
  [[grass], 20, 110, 6],
]) {
  for (let x = 70; x < land.width - 40; x += random.between(least, most)) {
    const [left, right] = [land.floor(x - footing), land.floor(x + footing)];
    const clear =
      Math.abs(left - right) < 14 && !paved(x - footing, left, 1) && !paved(x + footing, right, 1);
    if (clear) addScenery({ tile: random.pick(kinds), x, y: Math.max(left, right) + 1 });
  }
}

// A loop's right side is on plane 0 and its left on plane 1, so that each can be run through.
const rightSides = map.tileLayer("loop ground, right", { properties: { plane: 0 } });
const ledges = map.tileLayer("ledges and thorns");
const addThing = map.objectLayer("things", scenery);
const leftSides = map.tileLayer("loop ground, left", { properties: { plane: 1 } });
const tops = map.tileLayer("loop ground, top");
const addSwitcher = map.objectLayer("switchers");
for (const [column, floor, radius] of loops) {
  const [row, reach] = [floor - radius, radius + 1];
  const paint = loopPaint(column * TILE, row * TILE, radius * TILE);
  rightSides.paint(tiles, paint, [column, row, reach, radius]);
  leftSides.paint(tiles, paint, [column - reach, row, reach, radius]);
  tops.paint(tiles, paint, [column - reach, row - reach, reach * 2, reach]);
  const switcher = (atColumn, top, rows, properties) => {
    const polyline = [
      [0, 0],
      [0, rows * TILE],
    ];
    addSwitcher({ type: "planeSwitcher", x: atColumn * TILE, y: top * TILE, polyline, properties });
  };
  switcher(column - reach - 1, 0, floor, { leftPlane: 0, rightPlane: 0 });
  switcher(column, row - radius, radius, { leftPlane: 1, rightPlane: 0, groundedOnly: true });
  switcher(column + reach + 1, 0, floor, { leftPlane: 1, rightPlane: 1 });
}

const logs = tiles.add(plank(), { type: "oneWay", shape: [0, 0, TILE, 8] });
for (const [column, row, length] of [
  [66, 14, 4],
  [72, 12, 4],
  [78, 11, 5],
  [111, 20, 5],
  [146, 11, 6],
  [227, 8, 5],
  [290, 17, 6],
]) {
  ledges.fill(column, row, length, 1, logs);
  for (const at of [column, column + length - 1]) {
    poles.fill(
      at,
      row,
      1,
      Math.ceil(land.floor((at + 0.5) * TILE) / TILE) - row,
      tiles.add(pole()),
    );
  }
}
const spikes = tiles.add(thorns(), { type: "hurt", shape: [4, 14, 24, 18] });
for (const [column, row, length] of [
  [106, 22, 3],
  [112, 22, 3],
  [363, 30, 2],
]) {
  ledges.fill(column, row, length, 1, spikes);
}

const stand = (tile, column) => addThing({ tile, x: column * TILE, y: land.floor(column * TILE) });
addThing({ name: "start", x: 4 * TILE, y: 15 * TILE });
stand(props.add(finishGate(), { type: "goal", milliseconds: 110 }), 371);
const drum = props.add(spring(false), { type: "spring", properties: { velocityY: -10.5 } });
for (const column of [121.4, 219.4, 225.4, 231]) stand(drum, column);
const arrows = props.add(booster(), {
  type: "booster",
  properties: { speed: 11 },
  milliseconds: 70,
});
for (const column of [138, 175, 281, 320]) stand(arrows, column);

const sparkle = props.add(gem(), { type: "gem", milliseconds: 100 });
const addGems = (count, place) => {
  for (let index = 0; index < count; index++) {
    const [x, y] = place(index).map(Math.round);
    addThing({ tile: sparkle, x, y: y + 11 });
  }
};
for (const column of [
  14, 22, 33, 60, 79, 88, 124, 160, 166, 207, 234, 242, 252, 258, 302, 308, 340, 348,
]) {
  addGems(4, (index) => [(column + index) * TILE, land.floor((column + index) * TILE) - 22]);
}
for (const [column, row, count] of [
  [66.5, 14, 4],
  [72.5, 12, 4],
  [78.5, 11, 5],
  [111.5, 20, 5],
  [146.5, 11, 6],
  [227.5, 8, 5],
  [290.5, 17, 6],
]) {
  addGems(count, (index) => [(column + index) * TILE, row * TILE - 20]);
}
for (const [column, floor, radius] of loops) {
  const reach = radius * TILE - 22;
  addGems(7, (index) => {
    const angle = ((index + 1) * Math.PI) / 4;
    return [
      column * TILE + Math.sin(angle) * reach,
      (floor - radius) * TILE + Math.cos(angle) * reach,
    ];
  });
}
for (const [column, row, width] of halfPipes) {
  addGems(5, (index) => [(column + width) * TILE - 16, (row - 1 - index) * TILE]);
  addGems(5, (index) => [column * TILE + 16, (row - 1 - index) * TILE]);
}

map.tileLayer("ground").paint(tiles, groundPaint(land, paved));
const addFossil = map.objectLayer("fossils", scenery);
const fossils = [fossil(9), fossil(14)].map((picture) => props.add(picture));
for (let x = 200; x < land.width - 40; x += random.between(120, 380)) {
  const y = land.floor(x) + random.between(70, 130);
  if (y < land.height && land.depth(x, y - 14) > 52)
    addFossil({ tile: random.pick(fossils), x, y });
}
map.tileLayer("blades", scenery).paint(tiles, bladePaint(land, paved));

const folder = new URL("../public/", import.meta.url);
map.save(folder, "loop.tmx");
pangolin().save(new URL("pangolin.png", folder));
spring(true).save(new URL("drum-stretched.png", folder));
