import { createCanvas } from "@napi-rs/canvas";
import { TileEditor, toCollisionWorld, toPlatformWorld } from "abut/levels";
import { CanvasPainter, LevelRenderer } from "abut/render";
import { describe, expect, it } from "vitest";
import { shown } from "../levels/files/pictures.js";
import { D, H, image, layer, load, map, object, objects, tileset } from "../levels/tiled-files.js";
import { seededRandom } from "../support/random.js";

// The sheet is 4 × 4 tiles. Its first three columns are a tree: two rows of crown, and a trunk.
//   . ^ .  #     1  2  3   4 wall
//   ( O )  ,     5  6  7   8 flower
//     |    =     9 10 11  12 grass
//   o i T  _    13 a bush's top, 14 its stem, 15 a wall's top, 16 planks
const GIDS = {
  "/": 1,
  "^": 2,
  "'": 3,
  "#": 4,
  "(": 5,
  O: 6,
  ")": 7,
  ",": 8,
  "|": 10,
  "=": 12,
  o: 13,
  i: 14,
  T: 15,
  _: 16,
  " ": 0,
};
function isOpaque(x, y) {
  const [across, down] = [x % 16, y % 16];
  if (x >= 48) return y >> 4 !== 1 || (Math.abs(across - 8) < 3 && Math.abs(down - 8) < 3);
  if (y < 32) return ((x - 23.5) / 23) ** 2 + ((y - 17) / 16) ** 2 < 1;
  if (y < 48) return Math.abs(x - 23.5) < 4 && y < 46;
  return x < 16 ? Math.abs(across - 7.5) < down + 1 : x >= 32 || Math.abs(across - 7.5) < 3;
}
const art = image(64, 64, (x, y) => [x * 4, y * 4, 0, isOpaque(x, y) ? 255 : 0]);
const cells = (rows) => rows.map((row) => [...row].map((letter) => GIDS[letter]));

/** A map on grass, with layers given as rows of letters or as XML. */
function levelOf(layers) {
  const rows = Object.values(layers).find(Array.isArray);
  const size = { width: Math.max(rows[0].length, 8), height: Math.max(rows.length, 8) };
  const grass = Array(size.height).fill("=".repeat(size.width));
  const all = Object.entries({ Grass: grass, ...layers }).map(([name, content]) =>
    Array.isArray(content)
      ? layer({ name, visible: name === "Collision" ? 0 : 1 }, cells(content))
      : content,
  );
  return load(map(size, tileset({ source: "art.png" }), ...all), { "art.png": art });
}

/** Returns a test of whether a figure with its feet at `y` shows in the middle of a cell. */
function stageOf(level, options, markup = { view: "topDown" }) {
  const canvas = createCanvas(level.bounds.width, level.bounds.height);
  const painter = new CanvasPainter(canvas);
  const renderer = new LevelRenderer(level, painter, markup ?? undefined);
  return (y, column, row) => {
    const draw = () => painter.fillRectangle(0, 0, canvas.width, canvas.height, 0x0000ff);
    renderer.render({ ...options, figures: [{ y, draw }] });
    return (
      canvas.getContext("2d").getImageData(column * 16 + 8, row * 16 + 8, 1, 1).data[2] === 255
    );
  };
}

/** Checks that the tile in a cell covers figures just above `foot`, and none from there on. */
function expectFoot(shows, column, row, foot) {
  const seen = [foot - 1, foot].map((y) => shows(y, column, row));
  expect(seen, `cell ${column}, ${row}`).toEqual([false, true]);
}

const TREE = ["/^'", "(O)", " | "];
const CROWN = ["/^'", "(O)", "   "];
const TRUNK = ["   ", "   ", " | "];

describe("a tree sorts as one, by the foot of its trunk", () => {
  it.each([
    ["on one layer", { Things: TREE }, ["Things"]],
    ["on two layers", { Low: TRUNK, High: CROWN }, ["Low", "High"]],
    ["found by its shape", { Things: TREE }, undefined],
    ["found by what blocks", { Low: TRUNK, Above: CROWN, Collision: TRUNK }, undefined],
  ])("%s", async (_, layers, sortLayers) => {
    const shows = stageOf(await levelOf(layers), { sortLayers });
    for (const [column, row] of [
      [1, 0],
      [0, 1],
      [1, 1],
      [2, 1],
      [1, 2],
    ]) {
      expectFoot(shows, column, row, 46);
    }
  });

  it("with figures alone", async () => {
    const room = ["########", ...Array(6).fill("#      #"), "########"];
    const level = await levelOf({
      Walls: room,
      Things: ["     ", ...TREE.map((row) => `  ${row}`)],
    });
    expectFoot(stageOf(level, {}, null), 3, 1, 62);
  });
});

describe("with named layers", () => {
  const sorted = async (rows) =>
    stageOf(await levelOf({ Things: rows }), { sortLayers: ["Things"] });

  it("keeps the trees of a forest apart", async () => {
    const shows = await sorted(["/^'   o", "(O)/^'i", " | (O)o", "/^' | i", "(O)   o", " |    i"]);
    const feet = [
      [2, 1, 46],
      [3, 2, 62],
      [2, 4, 94],
      [6, 0, 32],
      [6, 2, 64],
      [6, 4, 96],
    ];
    for (const [column, row, foot] of feet) expectFoot(shows, column, row, foot);
  });

  it("keeps a long wall in pieces, and a wall's top with its face", async () => {
    const shows = await sorted(["#TTTTTT", "#######", ...Array(5).fill("#      ")]);
    const feet = [
      [0, 3, 64],
      [1, 1, 32],
      [1, 0, 32],
      [6, 0, 32],
    ];
    for (const [column, row, foot] of feet) expectFoot(shows, column, row, foot);
  });

  it("leaves later layers over the figures, and earlier ones under", async () => {
    const level = await levelOf({ Low: ["#  "], Things: [" # "], High: ["  #"] });
    const shows = stageOf(level, { sortLayers: [level.layers[2], "Absent"] });
    expect([shows(-99, 0, 0), shows(999, 2, 0)]).toEqual([true, false]);
  });

  it("sorts objects where they are now", async () => {
    const crate = object({ gid: 4, x: 0, y: 16, width: 16, height: 16 });
    const level = await levelOf({ Empty: [" "], Things: objects({ name: "Things" }, crate) });
    const shows = stageOf(level, { sortLayers: ["Things"] });
    expectFoot(shows, 0, 0, 16);
    level.layers[2].objects[0].y += 16;
    expectFoot(shows, 0, 1, 32);
  });

  it("follows an edit", async () => {
    const level = await levelOf({ Things: ["o", "i"] });
    const shows = stageOf(level, { sortLayers: ["Things"] });
    expectFoot(shows, 0, 0, 32);
    new TileEditor(level, toCollisionWorld(level)).set("Things", 0, 1, null);
    expectFoot(shows, 0, 0, 16);
  });
});

describe("by default", () => {
  it("walks over flowers and paths, behind what blocks, and under roofs", async () => {
    const level = await levelOf({
      Things: [", __ #  ", "  __    ", "  ##    "],
      Roofs: ["       _"],
      Collision: ["     #  ", "        ", "  ##    "],
    });
    const shows = stageOf(level, {}, null);
    expect([shows(1, 0, 0), shows(1, 2, 1), shows(999, 7, 0)]).toEqual([true, true, false]);
    expectFoot(shows, 5, 0, 16);
  });

  it("puts a side view's figures between the level and its foreground", async () => {
    const level = await levelOf({ Ground: ["#  "], Ladders: [" # "], Foreground: ["  #"] });
    const shows = stageOf(level, { world: toPlatformWorld(level) }, null);
    expect([shows(1, 0, 0), shows(1, 1, 0), shows(999, 2, 0)]).toEqual([true, true, false]);
  });
});

it("never changes how the tiles alone look", async () => {
  const random = seededRandom(5);
  const anyCell = () =>
    random.chance(0.4) ? 0 : random.whole(1, 16) + random.pick([0, 0, 0, H, D]);
  const scatter = (name, offset) => {
    const rows = Array.from({ length: 8 }, () => Array.from({ length: 8 }, anyCell));
    return layer({ name, offsetx: offset, offsety: -offset }, rows);
  };
  for (let round = 0; round < 5; round++) {
    const names = ["Trees", "Roofs", "Things", "Walls"];
    const layers = names.map((name) => [name, scatter(name, random.pick([0, 0, 5]))]);
    const level = await levelOf({ Empty: [" "], ...Object.fromEntries(layers) });
    const { data } = shown(level);
    expect(shown(level, { sortLayers: ["Trees", "Walls"] }).data.equals(data)).toBe(true);
    const canvas = createCanvas(128, 128);
    new LevelRenderer(level, new CanvasPainter(canvas), { view: "topDown" }).render({
      figures: [],
    });
    expect(
      data.equals(Buffer.from(canvas.getContext("2d").getImageData(0, 0, 128, 128).data)),
    ).toBe(true);
  }
});

it("draws figures from back to front, and refuses ones that are not", async () => {
  const level = await levelOf({ Things: TREE });
  const order = [];
  const figures = [30, 10, 20, 10].map((y, at) => ({ y, draw: () => order.push(at) }));
  shown(level, { figures });
  expect(order).toEqual([1, 3, 2, 0]);
  expect(() => shown(level, { figures: [{ draw() {} }] })).toThrow(/a figure's y must be/);
  expect(() => shown(level, { figures: [{ y: 0 }] })).toThrow(/a figure's draw must be/);
  expect(() => shown(level, { figures, sortLayers: "Things" })).toThrow(/sortLayers must be/);
});
