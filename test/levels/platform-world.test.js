import { explainMaterials, LevelError, playerOptions, toPlatformWorld } from "abut/levels";
import { presets } from "abut/platformer";
import { describe, expect, it } from "vitest";
import {
  element,
  image,
  layer,
  load,
  map,
  object,
  objects,
  polygon,
  polyline,
  problems,
  properties,
  tileset,
} from "./tiled-files.js";

const floor = layer({ name: "Ground" }, [...Array(7).fill(Array(8).fill(0)), Array(8).fill(1)]);
const levelOf = (...children) => load(map({ width: 8, height: 8 }, tileset(), ...children));
const part = (type, values = {}, attributes = {}) =>
  object({ id: 1, type, x: 16, y: 64, width: 32, height: 8, ...attributes }, properties(values));

function run(world, ticks) {
  for (let tick = 0; tick < ticks; tick++) world.step();
}

/** A world of some objects over the floor, with a character standing at the usual part's place. */
async function riding(...list) {
  const level = await levelOf(floor, objects({ name: "Platforms" }, ...list));
  const world = toPlatformWorld(level);
  const rider = world.addCharacter({ x: 20, y: 54, width: 6, height: 10 });
  return { level, world, rider, solid: [...world.solids][0] };
}

describe("the terrain", () => {
  it("covers the map, with the top and bottom open unless told otherwise", async () => {
    const level = await levelOf(floor);
    const { terrain } = toPlatformWorld(level);
    expect(terrain).toMatchObject({ x: 0, y: 0, width: 128, height: 128, open: ["bottom", "top"] });
    expect(toPlatformWorld(level, { open: [] }).terrain.open).toEqual([]);
  });

  it("has a closed bottom when there is nothing else to stand on", async () => {
    const level = await levelOf(layer({ name: "Art" }, [[1]]));
    const world = toPlatformWorld(level);
    const hero = world.addCharacter(playerOptions(level, world));
    run(world, 60);
    expect([hero.grounded, hero.y + hero.height]).toEqual([true, 128]);
    expect(toPlatformWorld(level, { open: ["bottom"] }).terrain.open).toEqual(["bottom"]);
  });

  it("keeps neighbouring tiles apart where their material or plane differs", async () => {
    const set = tileset(
      {},
      element("tile", { id: 1 }, properties({ plane: 1 })),
      element("tile", { id: 2, type: "ice" }),
    );
    const row = layer({ name: "Collision" }, [[1, 1, 2, 2, 1, 3, 1, 0, 1]]);
    const { terrain } = toPlatformWorld(await load(map({ width: 9 }, set, row)));
    const cells = (wanted) =>
      Array.from({ length: 9 }, (_, at) => +terrain.has(at * 16 + 15, 15, wanted)).join("");
    expect([{ plane: 0 }, { plane: 1 }, { material: "ice" }].map(cells)).toEqual([
      "110011101",
      "111111101",
      "000001000",
    ]);
  });

  it("spans chunks that lie far apart", async () => {
    const chunk = (at) => element("chunk", { x: at, y: at, width: 1, height: 1 }, "1");
    const data = element("data", { encoding: "csv" }, chunk(-3), chunk(100_000));
    const world = toPlatformWorld(
      await load(map({ infinite: 1 }, tileset(), element("layer", { name: "Ground" }, data))),
    );
    expect([
      world.terrain.count(),
      world.isSolid(-48, -48),
      world.isSolid(1_600_015, 1_600_015),
    ]).toEqual([512, true, true]);
  });

  it("puts a layer with a plane on that plane only", async () => {
    const world = toPlatformWorld(
      await levelOf(layer({ name: "Ground" }, [[1]], properties({ plane: 1 }))),
    );
    expect([world.isSolid(0, 0, 0), world.isSolid(0, 0, 1)]).toEqual([false, true]);
  });

  it("takes stated materials and masks only from solid layers in other formats", async () => {
    const level = await levelOf(
      layer({ name: "a" }, [[1, 2]]),
      layer({ name: "Ground" }, [[0], [1]]),
    );
    level.format = "supertux";
    level.layers[0].solid = true;
    level.tiles[0].materials = ["water", "hurt"];
    const { terrain } = toPlatformWorld(level);
    expect(["solid", "water", "hurt"].map((material) => terrain.count({ material }))).toEqual([
      0, 256, 256,
    ]);
  });
});

describe("level objects", () => {
  const line = object({ id: 2, name: "way", x: 100, y: 100 }, polyline("0,0 0,-40"));

  it.each([
    ["its id", [part("elevator", { path: 2, speed: 2 }), line]],
    ["its name", [part("Elevator", { path: "way", speed: 2 }), line]],
    [
      "starting on it",
      [part("elevator", { speed: 2 }), object({ x: 30, y: 66 }, polyline("0,0 0,-40"))],
    ],
    [
      "being one",
      [
        object(
          { id: 1, type: "elevator", x: 16, y: 64 },
          properties({ speed: 2 }),
          polyline("0,0 0,-40"),
        ),
      ],
    ],
  ])("an elevator finds its polyline by %s, and carries a rider", async (_, list) => {
    const { level, world, rider, solid } = await riding(...list);
    run(world, 10);
    expect([solid.x, solid.y, rider.y, solid.data.id]).toEqual([16, 44, 34, 1]);
    expect([world.terrain.count(), problems(level)]).toEqual([8 * 256, []]);
  });

  it("an elevator goes round a polygon, and can be one-way and switched off", async () => {
    const round = object({ id: 2 }, polygon("0,0 9,0 9,9"));
    const { solid } = await riding(
      part("elevator", { path: 2, oneWay: true, running: false, wait: 7 }),
      round,
    );
    expect(solid.options).toMatchObject({ mode: "loop", oneWay: true, running: false, wait: 7 });
  });

  it("an elevator follows the points of an LDtk field with its centre", async () => {
    const level = await levelOf(objects({}, part("Elevator")));
    level.format = "ldtk";
    level.layers[0].objects[0].properties.stops = [{ x: 32, y: 28 }];
    expect([...toPlatformWorld(level).solids][0].options.path).toMatchObject([
      { x: 16, y: 64 },
      { x: 16, y: 24 },
    ]);
  });

  it("a conveyor walks its rider, and a tile object's solid is its box", async () => {
    const { world, rider, solid } = await riding(
      part("conveyor", { beltSpeed: 1.5 }, { gid: 3, y: 72 }),
    );
    run(world, 10);
    expect([rider.x, solid.bounds]).toEqual([35, { x: 16, y: 64, width: 32, height: 8 }]);
  });

  it("are explained by their jobs", async () => {
    const floats = [part("float"), part("float")];
    const { level } = await riding(part("elevator", { path: 2 }), line, ...floats, part("start"));
    expect(explainMaterials(level)[1].reason).toBe("2 floats; 1 elevator; 1 start; 1 path");
  });

  it("take untyped properties, in any letter case", async () => {
    const values = { path: "2", Speed: "2.5", running: "false", wait: "" };
    const { solid } = await riding(part("elevator", values), line);
    expect(solid.options).toMatchObject({ speed: 2.5, running: false, wait: 0, path: [{}, {}] });
  });

  it("are one-way on a one-way layer, and catch a start above a pit", async () => {
    const start = object({ name: "start", x: 30, y: 40 });
    const ledge = layer({ name: "Ground" }, [[0, 0, 0, 0, 0, 1]]);
    const level = await levelOf(ledge, objects({ name: "One way" }, part("float"), start));
    const world = toPlatformWorld(level);
    expect([...world.solids][0].options.oneWay).toBe(true);
    expect(playerOptions(level, world)).toMatchObject({ x: 25, y: 26 });
  });

  it("are refused when thousands would each search thousands of polylines", async () => {
    const level = await levelOf(objects({}, part("elevator"), line));
    const [elevator, way] = level.layers[0].objects;
    level.layers[0].objects = [elevator, way].flatMap((one) => Array(8200).fill(one));
    Object.assign(way, { x: 20, y: 66 });
    expect(() => toPlatformWorld(level)).toThrow(/give each a path property/);
  });

  it("warn of a material that a part cannot have", async () => {
    const { level } = await riding(part("conveyor", { hurt: true }));
    expect(problems(level)).toEqual([expect.stringMatching(/conveyor "1".*no effect: hurt/)]);
  });

  it("a float sinks under its rider", async () => {
    const { world, solid } = await riding(part("float", { sinkPerRider: 5 }));
    run(world, 60);
    expect(solid.y).toBe(69);
  });

  it("a plane switcher moves a character that crosses it", async () => {
    const switcher = object(
      { type: "planeSwitcher", x: 70, y: 0 },
      properties({ rightPlane: 2 }),
      polyline("0,0 0,112"),
    );
    const { world, rider } = await riding(switcher);
    rider.input.moveX = 1;
    run(world, 60);
    expect(rider.plane).toBe(2);
  });

  it("a spring launches what touches it", async () => {
    const { world, rider } = await riding(part("spring", { velocityY: -9 }, { y: 104 }));
    let highest = rider.y;
    for (let tick = 0; tick < 60; tick++) {
      world.step();
      highest = Math.min(highest, rider.y);
    }
    expect(highest).toBeLessThan(0);
  });

  it("a tile layer with a route is one solid, whose data is the layer", async () => {
    const level = await levelOf(layer({ name: "Ground", offsetx: 8 }, [[0, 1, 3]]));
    const points = [8, 28].map((x) => ({ x, y: 0, ticks: 10 }));
    level.layers[0].route = { mode: "once", points, running: true };
    const world = toPlatformWorld(level);
    run(world, 20);
    const [solid] = world.solids;
    expect([solid.data, solid.x, world.terrain.count()]).toEqual([level.layers[0], 44, 0]);
    expect([world.isSolid(60, 0), world.isSolid(60, 15)]).toEqual([false, true]);
  });

  it("warn when they cannot work, and refuse a bad property by place", async () => {
    const { level } = await riding(
      part("elevator", { path: 9 }),
      object({ id: 3, type: "float" }, "<point/>"),
    );
    expect(problems(level)).toEqual([
      expect.stringMatching(/elevator "1" stands still/),
      expect.stringMatching(/float "3" is left out/),
    ]);
    const error = await riding(part("conveyor", { beltSpeed: "fast" })).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(LevelError);
    expect(error.message).toMatch(/layer "Platforms", object 1: beltSpeed must be .*"fast"/);
    level.layers[1].objects.at(-1).properties.speed = Object.create(null);
    expect(() => toPlatformWorld(level)).toThrow(LevelError);
  });
});

describe("playerOptions", () => {
  const optionsFor = (level) => playerOptions(level, toPlatformWorld(level));
  const start = (attributes) => objects({}, object({ name: "start", ...attributes }));

  it.each([8, 16, 70, 128])("gives a character that jumps 3.3 tiles of %i px", async (size) => {
    const grid = { tilewidth: size, tileheight: size };
    const level = await load(map({ width: 8, height: 8, ...grid }, tileset(grid), floor), {
      "sheet.png": image(size, size),
    });
    const world = toPlatformWorld(level);
    const hero = world.addCharacter(playerOptions(level, world));
    expect([hero.width, hero.height, hero.grounded]).toEqual([
      Math.round(size * 0.6),
      Math.round(size * 0.9),
      true,
    ]);
    const heights = [hero.y];
    hero.input.jump = true;
    for (let tick = 0; tick < 40; tick++) {
      world.step();
      heights.push(hero.y);
    }
    expect(Math.abs(heights[0] - Math.min(...heights) - 3.3 * size)).toBeLessThan(1.5);
  });

  it("puts the feet on the start, with the size of its tile object", async () => {
    expect(optionsFor(await levelOf(floor, start({ x: 50, y: 40 })))).toMatchObject({
      x: 45,
      y: 26,
    });
    const hero = start({ gid: 1, x: 30, y: 112, width: 20, height: 40 });
    expect(optionsFor(await levelOf(floor, hero))).toMatchObject({
      x: 30,
      y: 72,
      width: 20,
      height: 40,
    });
  });

  it.each([
    [32, 3.3 * 16],
    [52, 3.3 * 16],
    [80, 160],
  ])("lets a hero %i px tall jump %f px", async (height, jump) => {
    const hero = start({ gid: 1, x: 30, y: 112, width: 16, height });
    const { jumpSpeed, gravity } = optionsFor(await levelOf(floor, hero));
    expect(jumpSpeed ** 2 / (2 * gravity) + jumpSpeed / 2).toBeCloseTo(jump);
  });

  it("moves a buried start to the nearest ground", async () => {
    expect(optionsFor(await levelOf(floor, start({ x: 50, y: 115 })))).toMatchObject({
      x: 45,
      y: 98,
    });
    expect(optionsFor(await levelOf(floor, start({ x: 54, y: 128 })))).toMatchObject({
      x: 51,
      y: 98,
    });
    expect(optionsFor(await levelOf(floor, start({ x: 900, y: 50 })))).toMatchObject({
      x: 115,
      y: 98,
    });
  });

  it("moves a start above a bottomless pit, unless there is no ground at all", async () => {
    const ledge = layer({ name: "Ground" }, [[0], [0], [1]]);
    expect(optionsFor(await levelOf(ledge, start({ x: 50, y: 20 })))).toMatchObject({
      x: 3,
      y: 18,
    });
    const windy = await levelOf(
      layer({ name: "Ground" }, [
        [0, 0],
        [0, 0],
        [0, 0],
        [1, 1],
      ]),
      start({ x: 50, y: 20 }),
    );
    Object.assign(windy, { format: "supertux" }).layers[0].solid = true;
    windy.tiles[0].materials = ["solid"];
    windy.start = { x: 90, y: 20 };
    expect(optionsFor(windy).x).toBeLessThan(16);
    expect(optionsFor(await levelOf(start({ x: 50, y: 20 })))).toMatchObject({ x: 45, y: 6 });
  });

  it("without a start picks the leftmost safe ground, which may be a one-way", async () => {
    const lava = objects({}, object({ name: "lava", y: 100, width: 32, height: 12 }));
    expect(optionsFor(await levelOf(floor, lava))).toMatchObject({ x: 35, y: 98 });
    const ledge = layer({ name: "One way" }, [
      [0, 0],
      [0, 0],
      [0, 1],
    ]);
    expect(optionsFor(await levelOf(ledge))).toMatchObject({ x: 19, y: 18 });
  });

  it("settles for the first wet ground in a large map that is all under water", async () => {
    const rows = Array.from({ length: 240 }, (_, row) => Array(200).fill(Number(row % 3 === 2)));
    const sea = objects({}, object({ name: "water", width: 3200, height: 3840 }));
    const size = { width: 200, height: 240 };
    const level = await load(map(size, tileset(), layer({ name: "Ground" }, rows), sea));
    expect(optionsFor(level)).toMatchObject({ x: 3, y: 239 * 16 - 14 });
  });

  it.each([
    ["jazz2", "jazz"],
    ["supertux", "superTux"],
    ["batterycheck", "batteryCheck"],
  ])("gives a %s level the preset %s", async (format, preset) => {
    expect(optionsFor({ ...(await levelOf(floor)), format })).toMatchObject(presets[preset]);
  });
});
