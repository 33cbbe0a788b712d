import { explainMaterials, toPlatformWorld } from "abut/levels";
import { describe, expect, it } from "vitest";
import { seededRandom } from "../support/random.js";
import {
  D,
  element,
  H,
  image,
  layer,
  load,
  map,
  object,
  objects,
  polygon,
  polyline,
  properties,
  shapedTile,
  tileset,
  V,
} from "./tiled-files.js";

const tile = (id, attributes, values = {}) =>
  element("tile", { id, ...attributes }, properties(values));
const box = (attributes = {}, values = {}) =>
  object({ width: 8, height: 8, ...attributes }, properties(values));
const triangle = object({}, polygon("0,0 16,16 0,16"));

/** Each layer's rule and materials, as "4 solid". */
async function verdicts(children, options) {
  const level = await load(map({}, ...children));
  return explainMaterials(level, options).map(({ rule, materials }) =>
    [rule, ...materials].join(" "),
  );
}

async function terrainOf(children, options, files) {
  return toPlatformWorld(await load(map({}, ...children), files), options).terrain;
}

describe("the rules for what is solid", () => {
  it.each([
    ["Collision", "4 solid"],
    ["mapColliders2", "4 solid"],
    ["SOLID_TILES", "4 solid"],
    ["bounds", "4 solid"],
    ["Walls", "4 solid"],
    ["ground 1", "4 solid"],
    ["Platforms", "4 solid"],
    ["2DTerrain", "4 solid"],
    ["background", "0"],
    ["Underground", "0"],
    ["wallpaper", "0"],
    ["NoCollision", "0"],
    ["Ground decor", "4 solid"],
    ["OneWayPlatforms", "2 oneWay"],
    ["one-way", "2 oneWay"],
    ["oneway", "2 oneWay"],
    ["Water", "2 water"],
    ["Ladders", "2 ladder"],
    ["ice", "2 ice"],
    ["Office", "0"],
    ["ice spikes", "2 hurt"],
    ["Lava", "2 hurt"],
    ["KillZone", "2 hurt"],
    ["hazards", "2 hurt"],
    ["skills", "0"],
  ])("read the layer name %j as rule %s", async (name, verdict) => {
    expect(await verdicts([tileset(), layer({ name }, [[1]])])).toEqual([verdict]);
  });

  it("put the caller first: a function, then a layer's name", async () => {
    const children = [
      tileset({}, tile(0, { type: "lava" })),
      layer({ name: "A" }, [[1]]),
      layer({ name: "B", visible: 0 }, [[2]]),
      layer({ name: "Ground" }, [[2]]),
    ];
    const layers = { A: "ice", B: "solid", Ground: "none" };
    expect(await verdicts(children, { layers })).toEqual(["1 ice", "1 solid", "1"]);
    const material = (thing) => (thing.class === "lava" ? "water" : undefined);
    expect(await verdicts(children, { layers, material })).toEqual(["1 water", "1 solid", "1"]);
  });

  it("find a special material in a property, class, name or shape before the layer's", async () => {
    const set = tileset(
      {},
      tile(0, {}, { isLadder: true, solid: true }),
      tile(1, { type: "spike" }),
      tile(2, {}, { material: "Ice" }),
      shapedTile(3, box({ type: "oneWay" })),
    );
    const layers = [1, 2, 3, 4].map((gid) => layer({ name: "Water" }, [[gid]]));
    const named = objects({}, box({ name: "lava pit" }));
    expect(await verdicts([set, ...layers, named])).toEqual([
      "2 ladder",
      "2 hurt",
      "2 ice",
      "2 oneWay",
      "2 hurt",
    ]);
  });

  it("pass over properties that only mention a material", async () => {
    const values = { ladder: false, sound: "water.ogg", iceResistance: 5, solidColor: "red" };
    expect(await verdicts([objects({}, box({}, values))])).toEqual(["0"]);
  });

  it("take 0 and 1 for a switch only under a switch's name", async () => {
    const marked = (values) => objects({ name: "Ground" }, box({}, values));
    const all = [
      { collisionGroup: 0 },
      { waterDepth: 1 },
      { solid: 0 },
      { isLadder: "1" },
      { one_way: 1 },
    ];
    expect(await verdicts(all.map(marked))).toEqual([
      "4 solid",
      "4 solid",
      "3",
      "2 ladder",
      "2 oneWay",
    ]);
  });

  it("take solid or collides from the thing, then from its layer, over the layer's name", async () => {
    const set = tileset({}, tile(0, {}, { collides: true }), tile(1, {}, { solid: false }));
    const marked = (solid, gid) => layer({ name: "Ground" }, [[gid]], properties({ Solid: solid }));
    const layers = [marked(false, 1), marked(true, 2), marked(false, 3), marked("true", 3)];
    expect(await verdicts([set, ...layers])).toEqual(["3 solid", "3", "3", "3 solid"]);
  });

  it("make only static bodies solid where a layer has some", async () => {
    const group = objects(
      { name: "ground" },
      box({}, { bodyType: "static" }),
      box({ x: 20 }),
      box({ x: 40 }, { bodyType: "dynamic" }),
    );
    expect((await terrainOf([group])).count()).toBe(64);
  });

  it("count a hidden layer only if it is a collision layer or has a property", async () => {
    const named = (name, ...children) => layer({ name, visible: 0 }, [[1]], ...children);
    const layers = [
      named("Ground"),
      named("Water"),
      named("Collision"),
      named("A", properties({ solid: true })),
      named("B", properties({ water: true })),
    ];
    const set = tileset({}, tile(0, {}, { collides: true }));
    expect(await verdicts([set, ...layers])).toEqual(["0", "0", "3 solid", "3 solid", "2 water"]);
  });

  it("count a layer with parallax as any other", async () => {
    const far = layer({ name: "Ground", parallaxx: 0.5 }, [[1]]);
    expect(await verdicts([tileset(), far])).toEqual(["4 solid"]);
  });

  it("let a group speak for its layers, though not by merely being called terrain", async () => {
    const group = (name, ...children) =>
      element("group", { name }, ...children, layer({ name: "A" }, [[1]]));
    const groups = [group("Collision"), group("B", properties({ solid: true })), group("Terrain")];
    expect(await verdicts([tileset(), ...groups])).toEqual(["4 solid", "3 solid", "0"]);
  });

  it("take tiles from a tileset without shapes for decoration, beside one with shapes", async () => {
    const sets = [tileset({}, shapedTile(3, triangle)), tileset({ firstgid: 5 })];
    const level = await load(map({}, ...sets, layer({ name: "Ground" }, [[4, 5, 5]])));
    expect(explainMaterials(level)[0]).toMatchObject({
      count: 1,
      reason:
        "1 solid by the layer's name (rule 4); 2 not solid because the tileset has no collision shapes (rule 4)",
    });
  });

  it("keep those tiles solid where only the odd slope has a shape", async () => {
    const sets = [tileset({}, shapedTile(3, triangle)), tileset({ firstgid: 5 })];
    const level = await load(map({}, ...sets, layer({ name: "Ground" }, [[4, 1, 1, 5]])));
    expect(explainMaterials(level)[0].count).toBe(4);
  });

  describe("with ground in every cell", () => {
    const start = (y) => objects({}, object({ name: "start", x: 8, y }, "<point/>"));
    const walls = layer({ name: "Solid" }, [[1]]);
    const groundOf = async (width, height, gid, ...others) => {
      const ground = layer({ name: "Ground" }, Array(height).fill(Array(width).fill(gid)));
      const files = { "sheet.png": image(32, 16, (x) => [0, 0, 0, x < 16 || x > 30 ? 255 : 0]) };
      const level = await load(map({ width, height }, tileset(), ground, ...others), files);
      return explainMaterials(level)[0].materials;
    };

    it("take it for a floor if it would bury a whole map's walls or start", async () => {
      expect(await groundOf(10, 10, 1, walls)).toEqual([]);
      expect(await groundOf(10, 10, 1, start(80))).toEqual([]);
    });

    it.each([
      ["alone", 10, 10, 1, ""],
      ["with the start on top", 10, 10, 1, start(0)],
      ["with air in its tiles", 10, 10, 2, start(80)],
      ["in a 2 × 2 map", 2, 2, 1, start(24) + walls],
      ["in one row", 40, 1, 1, start(16) + walls],
    ])("keep it solid %s", async (_, ...scene) => {
      expect(await groundOf(...scene)).toEqual(["solid"]);
    });
  });

  it("fall back on collision shapes only when nothing else is solid", async () => {
    const children = [
      tileset({}, shapedTile(0, triangle)),
      layer({ name: "A" }, [[1, 2]]),
      layer({ name: "Ice" }, [[2]]),
    ];
    expect(await verdicts(children)).toEqual(["5 solid", "2 ice"]);
    expect(await verdicts([...children, layer({ name: "Walls" }, [[2]])])).toEqual([
      "0",
      "2 ice",
      "4 solid",
    ]);
  });

  it("never make terrain of the start, a point or a text", async () => {
    const list = [
      box({ name: "player" }),
      object({ x: 3 }, "<point/>"),
      object({ width: 9, height: 9 }, "<text>a</text>"),
    ];
    expect(await verdicts([objects({ name: "Solid" }, ...list)])).toEqual(["0"]);
  });

  it("say how to mark a map in which nothing is solid", async () => {
    const named = async (name) => (await load(map({}, tileset(), layer({ name }, [[1]])))).warnings;
    expect(await named("Art")).toEqual([expect.stringMatching(/^Nothing is solid.*"Collision"/)]);
    expect(await named("Ground")).toEqual([]);
  });
});

describe("a tile's pixels", () => {
  const slope = (name) => [tileset(), layer({ name }, [[3]])];

  it("are the opaque ones, or on a collision layer the cell; an option forces either", async () => {
    const count = async (name, tileShape) => (await terrainOf(slope(name), { tileShape })).count();
    expect([await count("Ground"), await count("Collision")]).toEqual([136, 256]);
    expect([await count("Ground", "cell"), await count("Collision", "pixels")]).toEqual([256, 136]);
  });

  it("count as opaque from an alpha of 128", async () => {
    const files = { "sheet.png": image(16, 16, (x) => [0, 0, 0, 120 + x]) };
    expect(
      (await terrainOf([tileset(), layer({ name: "Ground" }, [[1]])], {}, files)).count(),
    ).toBe(128);
  });

  it("are one cell of the grid for an oversized tile on a collision layer", async () => {
    const children = [
      tileset({ tilewidth: 32, tileheight: 32 }),
      layer({ name: "Collision" }, [[0], [1]]),
    ];
    const terrain = await terrainOf(children, {}, { "sheet.png": image(32, 32) });
    expect([terrain.count(), terrain.has(0, 16), terrain.has(15, 31)]).toEqual([256, true, true]);
  });

  it("leave no gap between a ladder's rungs", async () => {
    const terrain = await terrainOf([tileset(), layer({ name: "Ladder" }, [[4], [4]])]);
    for (let y = 0; y < 32; y++)
      expect(terrain.has(8, y, { material: "ladder" }), `row ${y}`).toBe(true);
    expect(terrain.has(0, 8, { material: "ladder" })).toBe(false);
  });

  it.each([0, H, V, H + V, D, D + H, D + V, D + H + V])(
    "flip with the flags %i, by shape and by picture",
    async (flags) => {
      // An L in a tile of 8 × 16, which no flip maps to itself.
      const inL = (x, y) => x < 2 || (y >= 13 && x < 6);
      const outline = object({}, polygon("0,0 2,0 2,13 6,13 6,16 0,16"));
      const files = { "sheet.png": image(8, 16, (x, y) => [0, 0, 0, inL(x, y) ? 255 : 0]) };
      const [width, height] = flags & D ? [16, 8] : [8, 16];
      for (const shapes of ["", shapedTile(0, outline)]) {
        const terrain = await terrainOf(
          [tileset({ tilewidth: 8 }, shapes), layer({ name: "Ground" }, [[flags + 1]])],
          {},
          files,
        );
        expect(terrain.count()).toBe(44);
        for (let at = 0; at < 128; at++) {
          const [x, y] = [at % width, Math.floor(at / width)];
          const [u, v] = [flags & H ? width - 1 - x : x, flags & V ? height - 1 - y : y];
          expect(terrain.has(x, y + 16 - height)).toBe(flags & D ? inL(v, u) : inL(u, v));
        }
      }
    },
  );
});

describe("an object's pixels", () => {
  const solid = (...list) => terrainOf([tileset(), objects({ name: "Ground" }, ...list)]);

  it("fill rectangles, ellipses and capsules, also outside the map", async () => {
    expect((await solid(object({ x: -9.6, y: 0.4, width: 5, height: 7 }))).count()).toBe(35);
    const size = { width: 100, height: 60 };
    const ellipse = await solid(object(size, "<ellipse/>"));
    expect(ellipse.count() / (Math.PI * 50 * 30)).toBeCloseTo(1, 2);
    const capsule = await solid(object(size, "<capsule/>"));
    expect(capsule.count() / (Math.PI * 30 * 30 + 40 * 60)).toBeCloseTo(1, 2);
  });

  it("turn clockwise about the object's corner", async () => {
    const terrain = await solid(object({ x: 20, y: 10, width: 30, height: 5, rotation: 90 }));
    expect([terrain.count(), terrain.has(15, 10), terrain.has(19, 39)]).toEqual([150, true, true]);
  });

  it("stretch and mirror a tile object's picture", async () => {
    const terrain = await solid(object({ gid: H + 3, x: 0, y: 48, width: 32, height: 48 }));
    expect([terrain.count(), terrain.has(0, 0), terrain.has(31, 0)]).toEqual([
      136 * 6,
      true,
      false,
    ]);
  });

  it("follow a polyline, or a box with no height, with a line that has no gap", async () => {
    const terrain = await solid(
      object({ x: 2, y: 2 }, polyline("0,0 20,10 20,30")),
      object({ y: 50, width: 9 }),
    );
    expect([terrain.count(), terrain.has(12, 7), terrain.has(22, 20), terrain.has(4, 50)]).toEqual([
      51,
      true,
      true,
      true,
    ]);
  });

  it("are those whose centres lie inside, for random polygons", async () => {
    const random = seededRandom(5);
    for (let round = 0; round < 40; round++) {
      const points = Array.from({ length: random.whole(3, 8) }, () => [
        random.between(0, 80),
        random.between(0, 64),
      ]);
      const inside = (x, y) =>
        points.filter(([ax, ay], at) => {
          const [bx, by] = points.at(at - 1);
          return ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay);
        }).length %
          2 ===
        1;
      const found = (await solid(object({}, polygon(points.join(" "))))).read({
        x: 0,
        y: 0,
        width: 80,
        height: 64,
      });
      let wrong = 0;
      for (let y = 0; y < 64; y++) {
        for (let x = 0; x < 80; x++) if (found.get(x, y) !== inside(x + 0.5, y + 0.5)) wrong++;
      }
      expect(wrong, `round ${round}`).toBe(0);
    }
  });
});
