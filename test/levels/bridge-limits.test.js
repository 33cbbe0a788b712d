import { LevelError, toCollisionWorld, toIsoScene, toPlatformWorld } from "abut/levels";
import { afterEach, expect, it } from "vitest";
import { limits } from "../../src/levels/model/limits.ts";
import { seededRandom } from "../support/random.js";
import { image, layer, load, map, object, objects, polyline, tileset } from "./tiled-files.js";

// The limits are lowered here, to be quick. The benchmarks go to the real ones.
const real = { ...limits };
afterEach(() => Object.assign(limits, real));

const grid = (side, cellAt) =>
  Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => cellAt(column, row)),
  );
const walls = (rows, attributes = {}) =>
  load(
    map(
      { width: rows.length, height: rows.length, ...attributes },
      tileset(),
      layer({ name: "Walls" }, rows),
    ),
  );

function expectLimit(name, enough, make, message) {
  limits[name] = enough;
  make();
  limits[name] = enough - 1;
  expect(make).toThrow(LevelError);
  expect(make).toThrow(message);
}

it("merges more runs than wait at once into the fewest boxes", async () => {
  const level = await walls(grid(400, (column) => column % 2));
  const heights = toCollisionWorld(level)
    .colliders()
    .map(({ bounds }) => bounds.height);
  expect(heights).toEqual(Array(200).fill(6400));
});

it("counts colliders after merging", async () => {
  const level = await walls(grid(6, (column, row) => (row < 2 ? 1 : (column + row) % 2)));
  const { length } = toCollisionWorld(level).colliders();
  expectLimit("colliders", length, () => toCollisionWorld(level), /limit of 12 colliders/);
});

it("counts a line by its points, and a mask by its boxes", async () => {
  const line = await load(map({}, objects({ name: "Walls" }, object({}, polyline("0,0 9,0 9,9")))));
  expectLimit("colliders", 12, () => toCollisionWorld(line), /colliders/);
  const dots = image(16, 16, (x, y) => [0, 0, 0, x % 2 && y % 2 && x < 15 ? 255 : 0]);
  const content = map({}, tileset({ source: "dots.png" }), layer({ name: "Walls" }, [[1]]));
  const dotted = await load(content, { "dots.png": dots });
  limits.colliders = 60;
  toCollisionWorld(dotted);
  limits.colliders = 50;
  expect(() => toCollisionWorld(dotted)).toThrow(LevelError);
});

it("refuses a terrain that is scattered too widely", async () => {
  const specks = [0, 1, 2].map((at) => object({ x: at * 5000, y: 0, width: 1, height: 1 }));
  const level = await load(map({}, objects({ name: "Walls" }, ...specks)));
  expectLimit("terrainPages", 3, () => toPlatformWorld(level), /scattered/);
});

it("refuses a terrain for its variety, not for its size", async () => {
  const random = seededRandom(1);
  limits.terrainVariety = 20;
  toPlatformWorld(await walls(grid(20, (column, row) => 1 + ((column + row) % 4))));
  const varied = await walls(grid(20, () => random.whole(0, 4)));
  expect(() => toPlatformWorld(varied)).toThrow(/limit of 20 different squares/);
});

it("counts a scene's objects with its tiles", async () => {
  const things = objects({}, object({ width: 4, height: 4 }));
  const level = await load(
    map({ orientation: "isometric" }, tileset(), layer({}, [[1, 1]]), things),
  );
  expectLimit("sceneBoxes", 3, () => toIsoScene(level), /3 tiles and objects/);
});
