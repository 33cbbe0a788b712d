// Draws Battery's art and writes its Tiled map: node examples/battery/art/make.js
import { hash, Land, TiledMap, Tileset } from "../../common/art/index.js";
import { city, pylons, sky, works } from "./backdrop.js";
import * as machines from "./machines.js";
import { NIGHT } from "./palette.js";
import { crawler, robot } from "./robots.js";
import {
  catwalk,
  coolant,
  girder,
  groundPaint,
  ladder,
  liveWire,
  pipe,
  railing,
  wallPaint,
} from "./terrain.js";
import { addThings } from "./things.js";

const TILE = 32;
const size = { columns: 180, rows: 31, tileSize: TILE };
const tiles = new Tileset("tiles", TILE);
const props = new Tileset("props");
const horizon = 21 * TILE;
const map = new TiledMap({ ...size, tilesets: [tiles, props], background: NIGHT[0], horizon });

// biome-ignore format: a line for each part of the level
const land = new Land(size).skyline(0, 26, [
  [12, 0], [4, -1], [4, 0], [0, -1], [3, 0], [0, 2], [12, 0], [0, -3], [5, 0], // the yard
  [0, 3], [22, 0], [0, -3], [6, 0], // the belt hall
  [0, 1], [3, 0], [0, -13], [17, 0], // the shaft and the presses
  [0, 6], [24, 0], [0, -6], [5, 0], // the high basin
  [6, 3], [2, 0], [0, 4], [4, 0], [0, 4], [4, 0], // the way down
  [0, 4], [22, 0], [0, -4], [11, 0], // the pool
  [0, 1], [3, 0], [0, -7], [11, 0], // the generator
]);
land.carve(23, 26, 3, 1, (_, y) => y < 21);
land.fill(78, 4, 9, 3).fill(91, 11, 1, 1).fill(95, 10, 1, 1).fill(99, 11, 2, 1);

// The view is 360 px high, so `y` is the place on screen when the camera is at the horizon.
const { blocks, lights } = city();
for (const [name, picture, y, parallaxx, parallaxy, opacity] of [
  ["sky", sky(), 0, 0, 0],
  ["city", blocks, 96, 0.08, 0.04],
  ["city-lights", lights, 96, 0.08, 0.04, 0.05],
  ["works", works(), 70, 0.2, 0.1],
  ["pylons", pylons(), 50, 0.45, 0.25],
]) {
  map.imageLayer(name, picture, { offsety: horizon - 180 + y, parallaxx, parallaxy, opacity });
}

const scenery = { properties: { solid: false } };
const halls = map.tileLayer("halls", scenery);
for (const [box, windowRow] of [
  [[0, 20, 8, 6], 21],
  [[38, 16, 28, 10], 18],
  [[75, 6, 12, 5], 30],
  [[88, 13, 24, 4], 30],
  [[133, 22, 22, 4], 30],
  [[156, 16, 8, 6], 17],
]) {
  halls.paint(tiles, wallPaint(box, windowRow), box);
}

const pipes = map.tileLayer("pipes", scenery);
const fittings = map.tileLayer("fittings", scenery);
const [plain, joint] = [tiles.add(pipe(false)), tiles.add(pipe(true))];
for (const [column, row, length] of [
  [38, 17, 28],
  [75, 7, 12],
  [40, 24, 22],
  [88, 15, 24],
  [133, 24, 22],
]) {
  pipes.fill(column, row, length, 1, (at) => (at % 4 ? plain : joint));
}
for (const [column, row, height] of [
  [69, 10, 14],
  [91, 12, 5],
  [95, 11, 6],
  [99, 12, 5],
  [100, 12, 5],
  [167, 15, 8],
  [17, 22, 3],
  [19, 22, 3],
  [43, 23, 3],
  [50, 22, 4],
  [57, 23, 3],
  [64, 12, 4],
  [128, 14, 4],
  [163, 14, 2],
  [159, 14, 2],
]) {
  fittings.fill(column, row, 1, height, tiles.add(girder()));
}
for (const [column, row, length] of [
  [8, 25, 4],
  [35, 22, 3],
  [71, 10, 4],
  [112, 10, 5],
  [129, 21, 4],
  [169, 15, 11],
]) {
  fittings.fill(column, row, length, 1, tiles.add(railing()));
}

const addScenery = map.objectLayer("scenery", scenery);
for (const [tile, places] of [
  [
    props.add(machines.lamp()),
    [
      [10.5, 26],
      [22.2, 24],
      [30, 26],
      [37, 23],
      [67, 23],
      [73, 11],
      [115, 11],
      [131, 22],
      [165, 22],
      [171, 16],
    ],
  ],
  [
    props.add(machines.fan(), { milliseconds: 60 }),
    [
      [47, 24.9],
      [54, 24.9],
      [76.8, 9.2],
      [82.5, 9.2],
    ],
  ],
  [
    props.add(machines.wallLamp()),
    [
      [4.1, 23.5],
      [42.1, 22],
      [50.1, 21],
      [58.1, 22],
      [160.1, 20.5],
    ],
  ],
  [
    props.add(machines.warningSign()),
    [
      [35.6, 23],
      [77.8, 11],
      [156, 22],
      [116.3, 11],
    ],
  ],
  [
    props.add(machines.neonArrow(false), { milliseconds: 220 }),
    [
      [7, 25],
      [39.2, 20.6],
    ],
  ],
  [
    props.add(machines.neonArrow(true), { milliseconds: 220 }),
    [
      [69.5, 20.5],
      [167.5, 19.5],
    ],
  ],
  [
    props.add(machines.controlDesk()),
    [
      [2, 26],
      [63.5, 23],
      [158, 22],
      [178.6, 16],
    ],
  ],
  [
    props.add(machines.drums()),
    [
      [8.8, 26],
      [27.5, 26],
      [123.9, 14],
      [126.4, 18],
      [162.4, 22],
    ],
  ],
]) {
  for (const [column, row] of places)
    addScenery({ tile, x: column * TILE, y: Math.round(row * TILE) });
}

const ways = map.tileLayer("catwalks and rungs");
const grating = tiles.add(catwalk(), { type: "oneWay", shape: [0, 0, TILE, 6] });
for (const [column, row, length] of [
  [17, 22, 3],
  [63, 12, 3],
  [55, 20, 2],
  [127, 14, 3],
  [159, 14, 5],
]) {
  ways.fill(column, row, length, 1, grating);
}
const rungs = tiles.add(ladder(), { type: "ladder", shape: [0, 0, TILE, TILE] });
for (const [column, row, height] of [
  [40, 23, 3],
  [61, 23, 3],
  [88, 11, 6],
  [125, 14, 4],
  [129, 18, 4],
  [133, 22, 4],
  [154, 22, 4],
]) {
  ways.fill(column, row, 1, height, rungs);
}
const wire = tiles.add(liveWire(), { type: "hurt", shape: [0, 18, TILE, 14], milliseconds: 70 });
for (const column of [46, 53]) ways.fill(column, 25, 2, 1, wire);

addThings(map, props);

const pools = map.tileLayer("coolant");
for (const [column, top, width, depth] of [
  [88, 13, 24, 4],
  [133, 22, 22, 4],
]) {
  for (let row = 0; row < depth; row++) {
    const shape = row === 0 ? [0, 8, TILE, 24] : [0, 0, TILE, TILE];
    const [still, fizzy] = [false, true].map((fizz) =>
      tiles.add(coolant(row, fizz), { type: "water", shape, milliseconds: 120 }),
    );
    pools.fill(column, top + row, width, 1, (at) => (hash(at) < 0.3 ? fizzy : still));
  }
}
map.tileLayer("ground").paint(tiles, groundPaint(land));

const folder = new URL("../public/", import.meta.url);
map.save(folder, "battery.tmx");
robot().save(new URL("robot.png", folder));
crawler().save(new URL("crawler.png", folder));
machines.beacon(true).save(new URL("beacon-on.png", folder));
machines.lever(true).save(new URL("lever-on.png", folder));
