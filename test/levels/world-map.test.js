import { circle } from "abut/collision";
import {
  LevelError,
  loadWorldMap,
  toCollisionWorld,
  toIsoScene,
  toPlatformWorld,
} from "abut/levels";
import { describe, expect, it } from "vitest";
import { isWorld } from "../../src/levels/internal.ts";
import { bytesOf, loadFrom, memoryHost } from "../support/memory-host.js";
import { expectOnlyLevelErrors } from "../support/mutate.js";
import { seededRandom } from "../support/random.js";
import { pngOf, shown } from "./files/pictures.js";
import { objectsOf } from "./files/play.js";
import {
  element,
  layer,
  map,
  object,
  objects,
  polyline,
  properties,
  shapedTile,
  sheet,
  tileset,
} from "./tiled-files.js";

const open = (files, options) => loadWorldMap("world", { host: memoryHost(files), ...options });
const namesOf = (list) => list.map(({ name }) => name);

/** The files of a Tiled world. Each of `maps` is [x, y, content], and is called by its letter. */
function tiledWorld(maps, more) {
  const entries = maps.map(([x, y], at) => ({ fileName: `${"ABCDEF"[at]}.tmx`, x, y }));
  const files = entries.map(({ fileName }, at) => [fileName, maps[at][2]]);
  return {
    world: { type: "world", maps: entries },
    "sheet.png": sheet,
    ...Object.fromEntries(files),
    ...more,
  };
}
const merged = async (maps, more) => (await open(tiledWorld(maps, more))).merge();
const small = (...content) => map({ width: 2, height: 1 }, ...content);
const plain = small(tileset(), layer({ name: "Ground" }, [[1, 0]]));

function room(identifier, worldX, worldY, entityInstances = [], more = {}) {
  const grid = { __cWid: 2, __cHei: 2, __gridSize: 8 };
  const layerInstances = [
    { ...grid, __identifier: "Things", __type: "Entities", entityInstances },
    { ...grid, __identifier: "Walls", __type: "IntGrid", layerDefUid: 1, intGridCsv: [0, 0, 1, 1] },
  ];
  return {
    identifier,
    iid: `${identifier}-id`,
    worldX,
    worldY,
    pxWid: 16,
    pxHei: 16,
    layerInstances,
    ...more,
  };
}
const entity = (__identifier, iid, ...fieldInstances) => ({
  __identifier,
  iid,
  px: [0, 0],
  width: 8,
  height: 8,
  fieldInstances,
});
const project = (content) => ({
  world: {
    defaultGridSize: 8,
    defs: { layers: [{ uid: 1, intGridValues: [{ value: 1 }] }] },
    ...content,
  },
});
const target = { __identifier: "to", __type: "EntityRef", __value: { entityIid: "far" } };
const stops = { __identifier: "path", __type: "Array<Point>", __value: [{ cx: 1, cy: 0 }] };
const castle = {
  ...project({
    levels: [
      room("Hall", 0, 0, [entity("Door", "near", target)]),
      room("Cellar", -16, 16, [entity("Player", "hero"), entity("Elevator", "lift", stops)]),
      room("Attic", 8, 0, [], {
        worldDepth: 1,
        layerInstances: null,
        externalRelPath: "Attic.ldtkl",
      }),
      room("Tower", 100, 0),
    ],
  }),
  "Attic.ldtkl": room("Attic", 8, 0, [entity("Door", "far")]),
};

describe("an LDtk world map", () => {
  it("holds each level as loadLevel gives it", async () => {
    const { levels } = await open(castle);
    expect(namesOf(levels)).toEqual(["Hall", "Cellar", "Attic", "Tower"]);
    for (const level of levels)
      expect(level).toEqual(await loadFrom(castle, "world", { level: level.iid }));
  });

  it("finds the level at a point and a depth", async () => {
    const world = await open(castle);
    const places = [
      [0, 0],
      [15.5, 15.5],
      [16, 0],
      [-1, 16],
      [16, 0, 1],
      [0, 0, 1],
    ];
    expect(places.map((place) => world.levelAt(...place)?.name)).toEqual([
      "Hall",
      "Hall",
      undefined,
      "Cellar",
      "Attic",
      undefined,
    ]);
  });

  it("has the neighbours that it lists, or else those that touch", async () => {
    const world = await open(castle);
    expect(world.levels.map((level) => namesOf(world.neighbours(level)))).toEqual([
      ["Cellar", "Attic"],
      ["Hall"],
      ["Hall"],
      [],
    ]);
    const __neighbours = [
      { levelIid: "B-id", dir: "e" },
      { levelIid: "gone", dir: "n" },
    ];
    const listed = await open(
      project({ levels: [room("A", 0, 0, [], { __neighbours }), room("B", 17, 0)] }),
    );
    expect(namesOf(listed.neighbours(listed.levels[0]))).toEqual(["B"]);
    expect(() => listed.neighbours(world.levels[0])).toThrow(/one of this map's levels/);
  });

  it("follows an entity reference to another level", async () => {
    const world = await open(castle);
    const { object: door, level } = world.find(objectsOf(world.levels[0])[0].properties.to);
    expect([door, level]).toEqual([objectsOf(world.levels[2])[0], world.levels[2]]);
    expect(world.find("hero").level.name).toBe("Cellar");
    expect([null, undefined, "gone", {}, 0].map((one) => world.find(one))).toEqual(
      Array(5).fill(undefined),
    );
  });

  it("merges one depth, with its start and its elevators' points in the world's pixels", async () => {
    const world = await open(castle);
    const before = structuredClone(world.levels);
    const level = world.merge({ depth: 0 });
    expect(level).toMatchObject({
      bounds: { x: -16, y: 0, width: 132, height: 32 },
      start: { x: -12, y: 24 },
      warnings: [],
    });
    expect(namesOf(level.layers)).toEqual(["Walls", "Things"]);
    expect(level.tiles.filter(({ id }) => id === 1)).toHaveLength(1);
    const game = toPlatformWorld(level);
    expect([game.terrain.count(), game.isSolid(-16, 24), game.isSolid(100, 8)]).toEqual([
      384,
      true,
      true,
    ]);
    for (let tick = 0; tick < 8; tick++) game.step();
    expect([...game.solids]).toMatchObject([{ x: -8, y: 16 }]);
    expect(world.merge({ depth: 1 }).bounds).toEqual({ x: 8, y: 0, width: 16, height: 16 });
    expect(() => world.merge({ depth: 2 })).toThrow(/depth must be one of 0, 1/);
    expect(world.levels).toEqual(before);
  });

  it("lets a choice of material reach a layer that one level hides", async () => {
    const hidden = room("B", 16, 0);
    hidden.layerInstances = [{ ...hidden.layerInstances[1], visible: false }];
    const shownOnly = room("A", 0, 0);
    shownOnly.layerInstances.shift();
    const level = (await open(project({ levels: [shownOnly, hidden] }))).merge();
    const { terrain } = toPlatformWorld(level, { layers: { Walls: "ice" } });
    expect(terrain.count({ material: "ice" })).toBe(256);
  });

  it("keeps the worlds of one project apart", async () => {
    const worlds = [
      {
        identifier: "Row",
        worldLayout: "LinearHorizontal",
        levels: [room("A", -1, -1), room("B", -1, -1)],
      },
      {
        identifier: "Pit",
        worldLayout: "LinearVertical",
        levels: [room("C", -1, -1), room("D", -1, -1)],
      },
    ];
    const world = await open(project({ worlds }));
    expect(namesOf(world.neighbours(world.levels[0]))).toEqual(["B"]);
    expect(namesOf([world.levelAt(16, 0), world.levelAt(0, 16, 0, "Pit")])).toEqual(["B", "D"]);
    expect([world.merge().bounds.width, world.merge({ world: "Pit" }).bounds.width]).toEqual([
      32, 16,
    ]);
    expect(() => world.merge({ world: "Sky" })).toThrow(/world must be one of Row, Pit/);
  });
});

describe("a Tiled world", () => {
  const external = small(
    element("tileset", { firstgid: 1, source: "set.tsx" }),
    layer({ name: "Ground" }, [[1, 2]]),
  );
  const twins = tiledWorld(
    [
      [0, 0, external],
      [32, 0, external],
    ],
    { "set.tsx": tileset() },
  );

  it("reads each file once, tells of it, and shares its images", async () => {
    const host = memoryHost(twins);
    const [asked, accepted] = [[], []];
    const read = (path) => asked.push(path) && host.read(path);
    const onParsed = (path, ok) => ok && accepted.push(path);
    const { levels } = await open(twins, { host: { ...host, read }, onParsed });
    expect([asked.sort(), accepted.sort()]).toEqual(Array(2).fill(Object.keys(twins).sort()));
    expect(levels).toMatchObject([
      {
        name: "A",
        file: "A.tmx",
        siblings: ["A", "B"],
        worldPosition: { x: 0, y: 0 },
        worldDepth: 0,
      },
      { name: "B", worldPosition: { x: 32, y: 0 } },
    ]);
    expect(levels[0].tiles[0].picture.image).toBe(levels[1].tiles[1].picture.image);
  });

  it("gives a level's bounds in the world, also where they do not begin at its origin", async () => {
    const chunk = element("chunk", { x: -2, y: 1, width: 2, height: 1 }, "1,2");
    const ground = element(
      "layer",
      { name: "Ground" },
      element("data", { encoding: "csv" }, chunk),
    );
    const world = await open(tiledWorld([[100, 40, map({ infinite: 1 }, tileset(), ground)]]));
    expect(world.boundsOf(world.levels[0])).toEqual({ x: 68, y: 56, width: 32, height: 16 });
    expect(() => world.boundsOf(world.merge())).toThrow("one of this map's levels");
  });

  it("gives a shared file's warning to each level that uses it", async () => {
    const { levels, warnings } = await open({ ...twins, "sheet.png": "lost" });
    expect(warnings).toEqual([expect.stringContaining('"sheet.png"')]);
    expect(levels.map((level) => level.warnings)).toEqual([warnings, warnings]);
  });

  const pattern = {
    regexp: "m_(-?\\d+)_(-?\\d+)\\.tmx",
    multiplierX: 32,
    multiplierY: -16,
    offsetX: 5,
  };
  const patterned = {
    "m_0_0.tmx": plain,
    "m_-1_2.tmx": plain,
    "m_3_3.tmx.png": sheet,
    "sheet.png": sheet,
  };
  const fileNames = Object.keys(patterned);
  const byPattern = (change) => ({
    ...patterned,
    world: { patterns: [{ ...pattern, ...change }] },
  });

  it("places maps by a pattern, from the host's list or the caller's", async () => {
    const host = { ...memoryHost(byPattern()), list: async () => fileNames };
    for (const options of [{ host }, { fileNames }]) {
      const world = await open(byPattern(), options);
      expect(world.levels).toHaveLength(2);
      expect(namesOf([world.levelAt(5, 0), world.levelAt(-27, -32)])).toEqual(["m_0_0", "m_-1_2"]);
    }
  });

  const listing = (maps) => ({ world: { maps }, "A.tmx": plain, "sheet.png": sheet });
  it.each([
    [
      "a pattern without a list",
      byPattern(),
      /cannot be listed; name them in the option fileNames/,
      {},
    ],
    ["a pattern of one number", byPattern({ regexp: "(\\d+)" }), /pattern 1: .* two numbers/],
    ["a broken pattern", byPattern({ regexp: "((" }), /not a regular expression/],
    ["an endless pattern", byPattern({ regexp: "(\\d+)+(x)" }), /may not repeat a group/],
    ["an intricate pattern", byPattern({ regexp: `${".*".repeat(40)}(x)(y)` }), /too intricate/],
    ["no maps", listing([]), /has no levels/],
    [
      "a missing map",
      listing([{ fileName: "B.tmx" }]),
      /^B.tmx: there is no such file \(a map of world\)/,
    ],
    ["itself as a map", listing([{ fileName: "world" }]), /not a Tiled map/],
    ["a map without a name", listing([{ x: 1 }]), /"maps\[0\].fileName": it is missing/],
    [
      "a map too far out",
      listing([{ fileName: "A.tmx", x: 2 ** 26 }]),
      /level "A": it lies more than/,
    ],
    [
      "too many maps",
      listing(Array(4097).fill({ fileName: "A.tmx" })),
      /4097 levels are over the limit/,
    ],
    ["being one map", { world: plain }, /for one level, use loadLevel/],
  ])("is refused for %s", async (_, files, message, options = { fileNames }) => {
    const error = await open(files, options).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(LevelError);
    expect(error.message).toMatch(message);
  });

  it("is told from a level", async () => {
    await expect(loadFrom(twins, "world")).rejects.toThrow(/it is a Tiled world; use loadWorldMap/);
    const one = project({ levels: [room("A", 0, 0)] });
    const files = [twins.world, castle.world, one.world, plain, "{", sheet];
    expect(files.map((file) => isWorld(bytesOf(file)))).toEqual([
      true,
      true,
      false,
      false,
      false,
      false,
    ]);
  });
});

describe("a merged world", () => {
  /** A map whose layers, their order, its tilesets, its cells and its colour are all its own. */
  function randomMap(random) {
    const side = random.pick([8, 16]);
    const sets = [
      tileset({ tilewidth: side, tileheight: side }),
      tileset({ firstgid: 50, source: "red.png", tilewidth: 8, tileheight: 8 }),
    ];
    const layers = Array.from({ length: random.whole(1, 4) }, () => {
      const settings = {
        name: random.pick(["Ground", "Collision", "Trees"]),
        opacity: random.pick([1, 1, 0.5]),
        visible: random.pick([1, 1, 0]),
      };
      const cells = [0, 1].map(() => [0, 1].map(() => random.pick([0, 1, 3, 50])));
      return layer(settings, cells);
    });
    const crate = objects({ name: "Solid" }, object({ gid: 50, x: 3, y: 9 }));
    const backgroundcolor = random.pick([undefined, "#102030", "#405060", "#80ff0000"]);
    return map(
      { width: 2, height: 2, tilewidth: side, tileheight: side, backgroundcolor },
      ...sets,
      ...layers,
      random.pick([crate, ""]),
    );
  }

  it.each([1, 2, 3, 4, 5, 6])(
    "looks and collides as each of its levels does: seed %i",
    async (seed) => {
      const random = seededRandom(seed);
      const maps = [-70, -35, 0, 35].map((x) => [
        x + random.whole(0, 3),
        random.whole(-9, 9),
        randomMap(random),
      ]);
      const world = await open(tiledWorld(maps, { "red.png": pngOf(8, 8, "#ff0000") }));
      const whole = world.merge();
      const [platforms, colliders] = [toPlatformWorld(whole), toCollisionWorld(whole)];
      for (const level of world.levels) {
        const {
          worldPosition: { x, y },
          bounds,
        } = level;
        expect(shown(whole, {}, { ...bounds, x, y }).data.equals(shown(level).data)).toBe(true);
        const alone = toPlatformWorld(level);
        const points = Array.from({ length: bounds.width * bounds.height }, (_, at) => [
          at % bounds.width,
          Math.floor(at / bounds.width),
        ]);
        const expected = points.map((point) => alone.isSolid(...point));
        expect(points.map(([across, down]) => platforms.isSolid(x + across, y + down))).toEqual(
          expected,
        );
        expect(
          points.map(([across, down]) => colliders.at(x + across + 0.5, y + down + 0.5).length > 0),
        ).toEqual(expected);
      }
    },
  );

  it("keeps a repeating or sliding layer within its own level, where it looks as it did", async () => {
    const sky = element(
      "imagelayer",
      { repeatx: 1, repeaty: 1, parallaxx: 0.5 },
      element("image", { source: "sheet.png" }),
    );
    const world = await open(
      tiledWorld([
        [40, 8, small(sky)],
        [72, 8, small()],
      ]),
    );
    const view = { x: 32, y: 0, width: 48, height: 32 };
    const pixel = shown(world.merge(), {}, view);
    const alone = shown(world.levels[0], {}, { ...view, x: -8, y: -8 });
    const [inside, outside] = [
      [
        [8, 8],
        [20, 15],
        [39, 23],
      ],
      [
        [7, 8],
        [8, 7],
        [40, 23],
        [20, 24],
      ],
    ];
    expect(inside.map((at) => pixel(...at))).toEqual(inside.map((at) => alone(...at)));
    expect(pixel(8, 8)).toMatch(/ff$/);
    expect(outside.map((at) => pixel(...at))).toEqual(Array(4).fill("#00000000"));
  });

  it("gives each elevator the path of its own map, and each object an id of its own", async () => {
    const lifting = (points, path) =>
      small(
        objects(
          {},
          object({ id: 1, type: "elevator", width: 8, height: 4 }, properties({ path })),
          object({ id: 2, name: "rail" }, polyline(points)),
        ),
      );
    const level = await merged([
      [0, 0, lifting("0,0 5,0", 2)],
      [32, 0, lifting("0,0 0,5", 2)],
      [64, 0, lifting("0,0 -5,0", "rail")],
    ]);
    expect(objectsOf(level).map(({ id }) => id)).toEqual([
      "A/1",
      "A/2",
      "B/1",
      "B/2",
      "C/1",
      "C/2",
    ]);
    const game = toPlatformWorld(level);
    for (let tick = 0; tick < 5; tick++) game.step();
    expect([...game.solids].map(({ x, y }) => [x, y])).toEqual([
      [5, 0],
      [32, 5],
      [59, 0],
    ]);
  });

  it("keeps the walls of a map that has only collision shapes", async () => {
    const shaped = small(
      tileset({}, shapedTile(0, object({ width: 4, height: 4 }))),
      layer({ name: "Art" }, [[1, 0]]),
    );
    const level = await merged([
      [0, 0, plain],
      [32, 0, shaped],
      [64, 0, small()],
    ]);
    expect([toPlatformWorld(level).terrain.count(), level.warnings]).toEqual([256 + 16, []]);
  });

  it("keeps a floor a floor when the maps leave a gap", async () => {
    const field = map(
      { width: 8, height: 8 },
      tileset(),
      layer({ name: "Ground" }, Array(8).fill(Array(8).fill(1))),
    );
    const level = await merged([
      [0, 0, field],
      [128, 128, field],
    ]);
    expect(toCollisionWorld(level).at(5, 5)).toEqual([]);
  });

  it("makes one isometric scene", async () => {
    const diamond = map(
      { orientation: "isometric", width: 2, height: 2, tileheight: 8 },
      tileset(),
      layer({}, [
        [1, 1],
        [1, 1],
      ]),
    );
    const scene = toIsoScene(
      await merged([
        [16, 8, diamond],
        [0, 0, diamond],
      ]),
    );
    const larger = map(
      { orientation: "isometric", width: 4, height: 2, tileheight: 8 },
      tileset(),
      layer({}, Array(2).fill([1, 1, 1, 1])),
    );
    const boxesOf = (one) => [...one.objects()].map(({ x, y, z }) => [x, y, z].join()).sort();
    expect(boxesOf(scene)).toEqual(boxesOf(toIsoScene(await merged([[0, 0, larger]]))));
    expect(boxesOf(scene)).toHaveLength(8);
  });
});

describe("a damaged world gives a level or a LevelError", () => {
  const load = async (files, _, options) => (await open(files, options)).merge();

  it("in LDtk", async () => {
    await expectOnlyLevelErrors(castle, "world", { load, rounds: 200 });
  });

  it("in Tiled", async () => {
    const patterns = [{ regexp: "B(\\d+)_(\\d+)", multiplierX: 32, multiplierY: 16, offsetY: 3 }];
    const world = { type: "world", maps: [{ fileName: "A.tmx", x: 0, y: 16 }], patterns };
    const files = { world, "A.tmx": plain, "B1_0.tmx": plain, "sheet.png": sheet };
    await expectOnlyLevelErrors(files, "world", {
      load,
      rounds: 200,
      options: { fileNames: ["B1_0.tmx"] },
    });
  });
});

it("keeps a walker from above within the rooms, and lets it cross wherever two adjoin", async () => {
  const floor = map({}, tileset(), layer({ name: "Floor" }, [[1]]));
  const whole = await merged([
    [0, 0, floor],
    [64, 32, floor],
    [128, 0, floor],
  ]);
  const walk = (x, y, dx, dy) => {
    const world = toCollisionWorld(whole, { view: "topDown" });
    const walker = world.add({ shape: circle(4), x, y });
    const { hits } = world.move(walker, dx, dy);
    return [walker.x, walker.y, hits[0].collider.data.class];
  };
  expect(walk(8, 48, 500, 0)).toEqual([188, 48, "edge"]);
  expect(walk(8, 8, 500, 0)).toEqual([60, 8, "edge"]);
  expect(walk(96, 48, 0, -500)).toEqual([96, 36, "edge"]);
  expect(walk(8, 8, 0, 500)).toEqual([8, 60, "edge"]);
  expect(walk(96, 80, -500, 0)).toEqual([68, 80, "edge"]);
});
