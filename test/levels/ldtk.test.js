import { LevelError, toPlatformWorld } from "abut/levels";
import { describe, expect, it } from "vitest";
import { loadFrom } from "../support/memory-host.js";
import { expectOnlyLevelErrors } from "../support/mutate.js";
import { pngOf, shown } from "./files/pictures.js";
import { objectsOf, played } from "./files/play.js";

const [RED, GREEN, BLUE, WHITE] = ["#ff0000ff", "#00ff00ff", "#0000ffff", "#ffffffff"];
const NOTHING = "#00000000";

/** Four tiles of 8 px, with 1 px of padding and 2 of spacing. The first has a white corner. */
const sheet = pngOf(20, 20, (x, y) => {
  if (x % 10 === 0 || x % 10 === 9 || y % 10 === 0 || y % 10 === 9) return "#000000";
  return x === 1 && y === 1 ? WHITE : [RED, GREEN, BLUE, WHITE][Number(x > 9) + 2 * Number(y > 9)];
});
const tile = (t, x, y, more) => ({
  t,
  px: [x, y],
  src: [1 + (t % 2) * 10, 1 + (t >> 1) * 10],
  ...more,
});

const defs = {
  tilesets: [
    {
      uid: 1,
      identifier: "Sheet",
      relPath: "art/sheet.png",
      tileGridSize: 8,
      enumTags: [{ enumValueId: "Mossy", tileIds: [1] }],
      customData: [{ tileId: 1, data: "soft" }],
    },
    { uid: 2, identifier: "Icons", relPath: null, tileGridSize: 8 },
  ],
  layers: [
    {
      uid: 10,
      intGridValues: [
        { value: 3, identifier: "water", color: "#0000ff" },
        { value: 1, identifier: "rock", color: "#ff0000" },
        { value: 2, identifier: "rope", color: "#00ff00", groupUid: 1 },
      ],
      intGridValuesGroups: [{ uid: 1, identifier: "Ladders" }],
    },
    { uid: 11, parallaxFactorX: 0.5, parallaxFactorY: 0, parallaxScaling: false },
    { uid: 12, parallaxFactorX: 0.5, parallaxFactorY: 0.5, parallaxScaling: true },
  ],
  entities: ["FitInside", "Cover", "Repeat", "Stretch", "NineSlice", "FullSizeCropped"].map(
    (tileRenderMode, at) => ({
      uid: 20 + at,
      width: 6,
      height: 10,
      color: "#00ff00",
      tileRenderMode,
      nineSliceBorders: [1, 1, 1, 1],
    }),
  ),
};

function layer(__type, more) {
  return {
    __identifier: __type,
    __type,
    __cWid: 4,
    __cHei: 2,
    __gridSize: 8,
    __tilesetDefUid: 1,
    ...more,
  };
}
const grid = (intGridCsv, more) => layer("IntGrid", { layerDefUid: 10, intGridCsv, ...more });
const tiles = (gridTiles, more) => layer("Tiles", { gridTiles, ...more });
const entities = (entityInstances, more) => layer("Entities", { entityInstances, ...more });
const field = (__identifier, __type, __value) => ({ __identifier, __type, __value });

function levelOf(layerInstances, more) {
  return { identifier: "One", pxWid: 32, pxHei: 16, layerInstances, ...more };
}
function filesOf(project, more) {
  const whole = { jsonVersion: "1.5.3", defaultGridSize: 8, defs, ...project };
  return { "maps/a.ldtk": whole, "maps/art/sheet.png": sheet, ...more };
}
const loadProject = (project, options) => loadFrom(filesOf(project), "maps/a.ldtk", options);
const load = (layers, more) => loadProject({ levels: [levelOf(layers, more)] });
const floor = grid([0, 0, 0, 0, 1, 1, 1, 1]);

describe("LDtk's tiles", () => {
  it("lie at their own pixels, never snapped to the grid, with the layer's offset", async () => {
    const autoLayerTiles = [tile(1, 3, 5), tile(2, -6, 0)];
    const offset = { __pxTotalOffsetX: 2, __pxTotalOffsetY: -1, pxOffsetX: 2 };
    const pixel = shown(await load([layer("AutoLayer", { autoLayerTiles, ...offset })]));
    expect([pixel(5, 4), pixel(12, 11), pixel(4, 4), pixel(5, 3)]).toEqual([
      GREEN,
      GREEN,
      NOTHING,
      NOTHING,
    ]);
    expect(pixel(3, 0)).toBe(BLUE);
  });

  it("stay pictures when their IntGrid layer is given a material by name", async () => {
    const level = await load([grid([0, 0, 0, 0, 1, 0, 0, 0], { autoLayerTiles: [tile(1, 0, 0)] })]);
    const { terrain } = toPlatformWorld(level, { layers: { IntGrid: "ice" } });
    expect(terrain.count({ material: "ice" })).toBe(64);
  });

  it("are cut from a tileset with spacing and padding by their source", async () => {
    const pixel = shown(await load([tiles([tile(2, 0, 0), tile(3, 8, 0)])]));
    expect([pixel(0, 0), pixel(7, 7), pixel(8, 0), pixel(15, 7)]).toEqual([
      BLUE,
      BLUE,
      WHITE,
      WHITE,
    ]);
  });

  it("flip in place", async () => {
    const pixel = shown(await load([tiles([0, 1, 2, 3].map((f) => tile(0, f * 8, 0, { f })))]));
    expect([pixel(0, 0), pixel(15, 0), pixel(16, 7), pixel(31, 7), pixel(8, 0)]).toEqual([
      WHITE,
      WHITE,
      WHITE,
      WHITE,
      RED,
    ]);
  });

  it("stack with the first layer on top, and multiply their opacities", async () => {
    const faint = tiles([tile(2, 16, 0, { a: 0.5 })], { __opacity: 0.5 });
    const hidden = tiles([tile(3, 0, 0)], { visible: false });
    const level = await load([
      hidden,
      faint,
      tiles([tile(2, 0, 0), tile(1, 0, 0)]),
      tiles([tile(3, 0, 0)]),
    ]);
    expect([shown(level)(0, 0), shown(level)(16, 0)]).toEqual([GREEN, "#0000ff40"]);
  });

  it("carry their tags and data, and never collide", async () => {
    const level = await load([tiles([tile(1, 0, 0)], { __identifier: "Ground" })]);
    expect(level.tiles).toMatchObject([
      { id: 1, tileset: "Sheet", properties: { enumTags: ["Mossy"], customData: "soft" } },
    ]);
    expect(toPlatformWorld(level).terrain.count()).toBe(0);
  });

  it("lag behind the view by the parallax factor, about the level's centre", async () => {
    const view = { x: 8, y: 0, width: 32, height: 16 };
    const plain = shown(await load([tiles([tile(1, 16, 8)], { layerDefUid: 11 })]), {}, view);
    expect([11, 12, 19, 20].map((x) => plain(x, 8))).toEqual([NOTHING, GREEN, GREEN, NOTHING]);
    const scaled = shown(await load([tiles([tile(1, 16, 8)], { layerDefUid: 12 })]), {}, view);
    expect([11, 12, 15, 16].map((x) => scaled(x, 8))).toEqual([NOTHING, GREEN, GREEN, NOTHING]);
  });

  it.each([
    ["has no image file", [tiles([tile(0, 0, 0)], { __tilesetDefUid: 2 })], /"Icons" has no image/],
    ["is not in the project", [tiles([tile(0, 0, 0)], { __tilesetDefUid: 7 })], /no tileset 7/],
    ["is too small", [tiles([tile(0, 0, 0, { src: [40, 0] })])], /outside the image/],
  ])("are placeholders when their tileset %s", async (_, layers, warning) => {
    const level = await load([...layers, floor]);
    expect(level.warnings).toEqual([expect.stringMatching(warning)]);
    expect(level.tiles.at(-1)).toMatchObject({ width: 8, picture: { image: { missing: true } } });
  });
});

describe("an IntGrid layer", () => {
  const csv = [0, 2, 3, 0, 1, 1, 1, 0];

  it("is made of what its values or their groups are called", async () => {
    const { terrain } = toPlatformWorld(await load([grid(csv)]));
    expect(["solid", "ladder", "water"].map((material) => terrain.count({ material }))).toEqual([
      192, 64, 64,
    ]);
  });

  it("shows its colours only when it has no tiles", async () => {
    const bare = shown(await load([grid(csv)]));
    expect([bare(0, 8), bare(8, 0), bare(16, 0)]).toEqual([RED, GREEN, BLUE]);
    const level = await load([grid(csv, { autoLayerTiles: [tile(3, 0, 8)] })]);
    expect([shown(level)(0, 8), shown(level)(8, 0)]).toEqual([WHITE, NOTHING]);
    expect(toPlatformWorld(level).terrain.count()).toBe(192);
  });

  it("has its own grid size and offset", async () => {
    const level = await load([grid(csv, { __gridSize: 4, __pxTotalOffsetX: 3 })]);
    const world = toPlatformWorld(level);
    expect([2, 3, 14, 15].map((x) => world.isSolid(x, 4))).toEqual([false, true, true, false]);
    expect([level.columns, level.rows]).toEqual([4, 2]);
  });

  it("is read from the list that old versions wrote", async () => {
    const world = toPlatformWorld(
      await load([grid(undefined, { intGrid: [{ coordId: 5, v: 0 }] })]),
    );
    expect([world.terrain.count(), world.isSolid(8, 8)]).toEqual([64, true]);
  });
});

describe("LDtk's entities", () => {
  it("are placed by their pivot, and give the start", async () => {
    const player = { __identifier: "Player", iid: "p", px: [12, 8], __pivot: [0.5, 1], defUid: 20 };
    const level = await load([entities([player], { __pxTotalOffsetX: 1 }), floor]);
    expect(objectsOf(level)).toMatchObject([
      { id: "p", class: "Player", x: 10, y: -2, width: 6, height: 10 },
    ]);
    expect(level.start).toEqual({ x: 13, y: 8 });
  });

  it("keep fields of every type, under any name", async () => {
    const fieldInstances = [
      field("life", "Int", 3),
      field("loot", "Array<LocalEnum.Item>", ["Key", null]),
      field("goal", "Point", { cx: 1, cy: 0 }),
      field("next", "EntityRef", { entityIid: "q" }),
      field("__proto__", "String", "text"),
    ];
    const chest = { __identifier: "Chest", px: [0, 0], fieldInstances, __tags: ["heavy"] };
    const level = await load([entities([chest])], {
      fieldInstances: [field("dark", "Bool", true)],
    });
    expect(Object.entries(objectsOf(level)[0].properties)).toEqual([
      ["life", 3],
      ["loot", ["Key", null]],
      ["goal", { cx: 1, cy: 0, x: 12, y: 4 }],
      ["next", { entityIid: "q" }],
      ["__proto__", "text"],
      ["__tags", ["heavy"]],
    ]);
    expect(level.properties.dark).toBe(true);
  });

  it.each([
    ["FitInside", 20, [WHITE, RED, NOTHING, NOTHING]],
    ["Cover", 21, [WHITE, WHITE, RED, RED]],
    ["Repeat", 22, [RED, RED, WHITE, RED]],
    ["Stretch", 23, [WHITE, WHITE, RED, RED]],
    ["NineSlice", 24, [RED, RED, RED, RED]],
    ["FullSizeCropped", 25, [RED, RED, NOTHING, NOTHING]],
  ])("show their tile by the mode %s", async (_, defUid, expected) => {
    const __tile = { tilesetUid: 1, x: 1, y: 1, w: 8, h: 8 };
    const pixel = shown(
      await load([
        entities([{ __identifier: "A", px: [0, 0], width: 32, height: 16, defUid, __tile }]),
      ]),
    );
    expect([pixel(0, 0), pixel(1, 1), pixel(3, 1), pixel(16, 0), pixel(31, 15)]).toEqual([
      WHITE,
      ...expected,
    ]);
  });

  it("show their outline only on request when they have no tile", async () => {
    const level = await load([entities([{ __identifier: "A", px: [0, 0], defUid: 20 }])]);
    const pixel = shown(level, { editorOutlines: true });
    expect([pixel(0, 0), pixel(3, 3), pixel(6, 0)]).toEqual(["#00ff00d0", "#00ff0080", NOTHING]);
    expect(shown(level)(0, 0)).toBe(NOTHING);
  });

  it("become an elevator that follows a field of points", async () => {
    const fieldInstances = [
      field("path", "Array<Point>", [{ cx: 3, cy: 1 }]),
      field("speed", "Float", 2),
    ];
    const lift = { __identifier: "Elevator", px: [0, 8], width: 8, height: 8, fieldInstances };
    const level = await load([entities([lift]), floor]);
    const { world, run } = played(level);
    run(12);
    expect([...world.solids]).toMatchObject([{ x: 24, y: 8 }]);
    expect(level.warnings).toEqual([]);
  });
});

describe("an LDtk project", () => {
  const header = (identifier, more) =>
    levelOf([floor], { identifier, worldX: 7, worldY: -9, ...more });
  const separate = filesOf(
    {
      levels: [
        header("One"),
        header("Two", { layerInstances: null, externalRelPath: "a\\Two.ldtkl" }),
      ],
    },
    { "maps/a/Two.ldtkl": levelOf([tiles([tile(1, 0, 0)])], { identifier: "Two" }) },
  );

  it("draws a level's background colour and its cropped, scaled image", async () => {
    const __bgPos = { topLeftPx: [4, 0], scale: [2, 1], cropRect: [11, 1, 8, 8] };
    const pixel = shown(
      await load([], { __bgColor: "#ff0000", bgRelPath: "art/sheet.png", __bgPos }),
    );
    expect([3, 4, 19, 20].map((x) => pixel(x, 7))).toEqual([RED, GREEN, GREEN, RED]);
  });

  it("loads a separate level, whose paths are still relative to the project", async () => {
    for (const level of [
      await loadFrom(separate, "maps/a.ldtk", { level: "Two" }),
      await loadFrom(separate, "maps/a/Two.ldtkl"),
    ]) {
      expect([level.name, level.siblings, shown(level)(0, 0)]).toEqual([
        "Two",
        ["One", "Two"],
        GREEN,
      ]);
    }
  });

  it("names levels by their world where they would clash, and places them in it", async () => {
    const worlds = [
      { identifier: "Up", worldLayout: "Free", levels: [header("Hall"), header("Attic")] },
      {
        identifier: "Down",
        worldLayout: "LinearVertical",
        levels: [header("Pit"), header("Hall", { iid: "h" })],
      },
    ];
    const open = (level) => loadProject({ levels: [], worlds }, { level });
    expect(await open()).toMatchObject({
      name: "Up/Hall",
      siblings: ["Up/Hall", "Attic", "Pit", "Down/Hall"],
      worldPosition: { x: 7, y: -9 },
    });
    expect(await open("Down/Hall")).toMatchObject({ worldPosition: { x: 0, y: 16 } });
    expect([(await open("h")).name, (await open("Hall")).name]).toEqual(["Down/Hall", "Up/Hall"]);
  });

  it("keeps a level's id, depth and neighbours", async () => {
    const __neighbours = [{ levelIid: "b", dir: "ne" }];
    expect(await load([floor], { iid: "a", worldDepth: -1, __neighbours })).toMatchObject({
      iid: "a",
      worldDepth: -1,
      neighbours: [{ iid: "b", direction: "ne" }],
    });
  });

  it("loads the same from UTF-16 with a byte-order mark", async () => {
    const files = filesOf({ levels: [header("Café")] });
    const text = Buffer.from(`\ufeff${JSON.stringify(files["maps/a.ldtk"])}`, "utf16le");
    expect(await loadFrom({ "maps/a.ldtk": text }, "maps/a.ldtk")).toEqual(
      await loadFrom(files, "maps/a.ldtk"),
    );
  });

  const without = (name) =>
    Object.fromEntries(Object.entries(separate).filter(([key]) => key !== name));
  it.each([
    ["no levels", () => loadProject({ levels: [] }), /has no levels/],
    [
      "an unknown level",
      () => loadFrom(separate, "maps/a.ldtk", { level: "X" }),
      /no level "X"; it has "One", "Two"/,
    ],
    [
      "a lost level file",
      () => loadFrom(without("maps/a/Two.ldtkl"), "maps/a.ldtk", { level: "Two" }),
      /Two.ldtkl: there is no such/,
    ],
    [
      "a lost project",
      () => loadFrom(without("maps/a.ldtk"), "maps/a/Two.ldtkl"),
      /open the .ldtk file/,
    ],
    [
      "a field of the wrong type",
      () => load([tiles([tile(0, "left", 0)])]),
      /level "One", field "layerInstances\[0\].gridTiles\[0\].px\[0\]"/,
    ],
    [
      "too few values",
      () => load([grid([1])]),
      /layer "IntGrid": it has 1 IntGrid values for 4 × 2/,
    ],
    [
      "a billion cells",
      () => load([grid(undefined, { __cWid: 4e4, __cHei: 4e4 })]),
      /over the limit/,
    ],
  ])("is refused for %s", async (_, loading, message) => {
    const error = await loading().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(LevelError);
    expect(error.message).toMatch(message);
  });

  it("gives a level or a LevelError, however it is damaged", async () => {
    const fieldInstances = [field("path", "Array<Point>", [{ cx: 3, cy: 1 }])];
    const __tile = { tilesetUid: 1, x: 1, y: 1, w: 8, h: 8 };
    const lift = {
      __identifier: "Elevator",
      px: [0, 8],
      width: 12,
      height: 8,
      defUid: 24,
      __tile,
      fieldInstances,
    };
    const layers = [
      entities([lift, { __identifier: "Player", px: [8, 8], __pivot: [0.5, 1], defUid: 20 }]),
      grid([0, 2, 3, 0, 1, 1, 1, 0], { autoLayerTiles: [tile(1, 0, 8, { f: 1, a: 0.5 })] }),
      tiles([tile(2, 0, 0)], { layerDefUid: 12, __pxTotalOffsetX: 1 }),
    ];
    const __bgPos = { topLeftPx: [4, 0], scale: [2, 1], cropRect: [11, 1, 8, 8] };
    const levels = [header("One", { layerInstances: null, externalRelPath: "One.ldtkl" })];
    const level = levelOf(layers, { bgRelPath: "art/sheet.png", __bgPos });
    await expectOnlyLevelErrors(filesOf({ levels: [level] }), "maps/a.ldtk", { seed: 1 });
    const files = filesOf({ levels }, { "maps/One.ldtkl": level });
    await expectOnlyLevelErrors(files, "maps/a.ldtk", { seed: 2, rounds: 200 });
  });
});
