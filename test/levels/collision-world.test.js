import { circle } from "abut/collision";
import { LevelCategory, toCollisionWorld, toPlatformWorld } from "abut/levels";
import { expect, it } from "vitest";
import { seededRandom } from "../support/random.js";
import {
  D,
  element,
  H,
  layer,
  load,
  map,
  object,
  objects,
  polygon,
  polyline,
  shapedTile,
  tileset,
  V,
} from "./tiled-files.js";

const kindsOf = (world) => world.colliders().map(({ shape }) => shape.kind);

it("merges a room's walls into four boxes, which a body slides along", async () => {
  const rows = [
    [1, 2, 1, 2],
    [2, 0, 0, 1],
    [1, 0, 0, 2],
    [2, 1, 2, 1],
  ];
  const level = await load(map({}, tileset(), layer({ name: "Walls" }, rows)));
  const world = toCollisionWorld(level);
  expect(kindsOf(world)).toEqual(["box", "box", "box", "box"]);
  expect(world.colliders().every((wall) => wall.static && wall.data === level.layers[0])).toBe(
    true,
  );
  const ball = world.add({ shape: circle(4), x: 24, y: 24 });
  world.move(ball, 500, 300);
  expect([ball.x, ball.y]).toEqual([44, 44]);
});

it("is solid just where the platform world is, with tile shapes and pixels in every flip", async () => {
  const random = seededRandom(1);
  const shapes = [
    shapedTile(0, object({}, polygon("0,0 16,15 1,16 5,7"))),
    shapedTile(
      1,
      object({ x: 1, y: 2, width: 6, height: 6 }, element("ellipse")),
      object({ x: 9, y: 3, width: 3, height: 8, rotation: 20 }),
    ),
    shapedTile(3, object({ x: 2, y: 0, width: 4, height: 16 })),
  ];
  const cell = () =>
    random.whole(1, 4) + [H, V, D].reduce((sum, bit) => sum + bit * random.whole(0, 1), 0);
  const rows = Array.from({ length: 10 }, () => Array.from({ length: 10 }, cell));
  const level = await load(
    map({ width: 10, height: 10 }, tileset({}, ...shapes), layer({ name: "Walls" }, rows)),
  );
  const [world, platforms] = [toCollisionWorld(level), toPlatformWorld(level)];
  expect(new Set(kindsOf(world))).toEqual(new Set(["polygon", "circle", "box", "pixels"]));
  let wrong = 0;
  for (let at = 0; at < 160 * 160; at += 3) {
    const [x, y] = [at % 160, Math.floor(at / 160)];
    // The platform world draws curves as polygons, which may miss a centre by a little.
    const isNear = world.overlapping({ shape: circle(0.05), x: x + 0.5, y: y + 0.5 }).length > 0;
    const isIn = world.at(x + 0.5, y + 0.5).length > 0;
    if (platforms.isSolid(x, y) ? !isNear : isIn) wrong++;
  }
  expect(wrong).toBe(0);
});

it("keeps objects' exact shapes, each with its object as data", async () => {
  const solids = objects(
    { name: "Collision" },
    object({ x: 0.5, y: 0, width: 10, height: 4, rotation: 90 }),
    object({ x: 20, y: 0, width: 8, height: 8 }, element("ellipse")),
    object({ x: 40, y: 0, width: 16, height: 8 }, element("ellipse")),
    object({ x: 0, y: 20 }, polyline("0,0 9,0 9,9")),
    object({ x: 20, y: 20 }, polygon("0,0 20,20 20,0 0,20")),
  );
  const level = await load(map({}, solids));
  const world = toCollisionWorld(level);
  expect(kindsOf(world)).toEqual(["box", "circle", "polygon", "segment", "segment", "pixels"]);
  const sources = world.colliders().map(({ data }) => level.layers[0].objects.indexOf(data));
  expect(sources).toEqual([0, 1, 2, 3, 3, 4]);
  expect(world.get(1).bounds).toEqual({ x: -3.5, y: 0, width: 4, height: 10 });
  expect(world.get(3).bounds).toEqual({ x: 40, y: 0, width: 16, height: 8 });
});

it("makes triggers of water and of marked areas, but not of the start, points or paths", async () => {
  const area = (name, ...children) =>
    object({ name, x: 32, y: 0, width: 8, height: 8 }, ...children);
  const things = objects(
    { name: "Things" },
    area("door"),
    object({ name: "coin", gid: 3, x: 48, y: 16, width: 16, height: 16 }),
    area("player"),
    object({ name: "spot", x: 5, y: 5 }, element("point")),
    object({ name: "patrol" }, polyline("0,0 60,0")),
  );
  const level = await load(map({}, tileset(), layer({ name: "Water" }, [[1, 1]]), things));
  const world = toCollisionWorld(level);
  const log = [];
  world.on("enter", ({ data, category }) => log.push([data.name, category]));
  expect(world.move(world.add({ shape: circle(1), x: -9, y: 4 }), 99, 0).hits).toEqual([]);
  world.step();
  const { water, marker } = LevelCategory;
  expect(log).toEqual([
    ["Water", 1 | water],
    ["door", 1 | marker],
    ["coin", 1 | marker],
  ]);
  const options = { layers: { Water: "solid", Things: "none" } };
  expect(
    toCollisionWorld(level, options)
      .colliders()
      .map(({ trigger }) => trigger),
  ).toEqual([false]);
});

it("takes ground that fills the map for a floor, unless told otherwise", async () => {
  const rows = Array.from({ length: 8 }, () => Array(8).fill(1));
  const level = await load(
    map({ width: 8, height: 8 }, tileset(), layer({ name: "Ground" }, rows)),
  );
  expect(kindsOf(toCollisionWorld(level))).toEqual([]);
  expect(kindsOf(toCollisionWorld(level, { layers: { Ground: "solid" } }))).toEqual(["box"]);
});
