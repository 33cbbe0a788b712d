import { toIsoScene } from "abut/levels";
import { describe, expect, it } from "vitest";
import {
  element,
  H,
  image,
  layer,
  load,
  map,
  object,
  objects,
  properties,
  tileset,
} from "../tiled-files.js";
import { boxArt, disagreement, walk, walkerAt } from "./maps.js";

const CELL = 32;
const [_, F, C, X] = [0, 1, 2, 3];
const flat = boxArt(CELL, CELL, 0, 64);
const cube = boxArt(CELL, CELL, CELL, 64);
const drawing = (isOpaque) =>
  image(64, 64, (x, y) => [0, 160, 0, isOpaque(x + 0.5, y + 0.5) ? 255 : 0]);
/** Its trunk ends in the middle of the cell, and its crown 3 pixels past the cell's top corner. */
const tree = drawing(
  (x, y) => Math.hypot(x - 32, y - 36) < 7 || (Math.abs(x - 32) < 2 && y > 36 && y < 49),
);

/** The tile `X` has the given art and entry. Returns the level, and a way to find its cells. */
async function levelOf(layers, art = tree, entry = "", offset = "") {
  const size = { tilewidth: 64, tileheight: 64 };
  const content = map(
    { orientation: "isometric", width: 7, height: 7, tilewidth: 64, tileheight: CELL },
    tileset({ firstgid: F, source: "flat.png", ...size }),
    tileset({ firstgid: C, source: "cube.png", ...size }, offset),
    tileset({ firstgid: X, source: "x.png", ...size }, entry),
    ...layers.map((rows) => (Array.isArray(rows) ? layer({}, rows) : rows)),
  );
  return load(content, { "flat.png": flat, "cube.png": cube, "x.png": art });
}

/** Seven rows of seven cells. */
const cells = (gidAt) =>
  Array.from({ length: 7 }, (_, row) => Array.from({ length: 7 }, (_, at) => gidAt(at, row) || 0));
const only = (gid, column = 3, row = 3) => cells((x, y) => x === column && y === row && gid);
/** Where a point is drawn that is given in cells. */
const at = (x, y, z = 0) => ({ x: (7 + x - y) * CELL, y: ((x + y) / 2 - z) * CELL });
const last = (scene) => [...scene.objects()].at(-1);
const topAt = (scene, point) => scene.pick(point.x, point.y).z;

describe("terraces", () => {
  const upper = (x, y) => x < 2 && y < 6;
  const lower = (x, y) => x > 2 && y > 0;
  const both = cells((x, y) => (upper(x, y) || lower(x, y)) && C);
  const apart = [upper, lower].map((has) => cells((x, y) => has(x, y) && C));

  it.each([
    ["one layer", [both]],
    ["the upper's layer first", apart],
    ["the lower's layer first", apart.toReversed()],
  ])("have a cliff and no trench, with %s", async (_, layers) => {
    const level = await levelOf(layers);
    const scene = toIsoScene(level);
    const walker = walkerAt(scene, CELL, at(5.5, 3.5, 1));
    const { x, z } = walker;
    expect(new Set(walk(scene, walker, -2, 0, 80))).toEqual(new Set([z]));
    expect(x - walker.x).toBe(2.5 * CELL - walker.width / 2);
    expect(topAt(scene, at(0.5, 3.5, 1))).toBe(z + CELL);
    expect(disagreement(level)).toBe(0);
  });

  it("have a cliff where the cubes hang under their cells", async () => {
    const offset = element("tileoffset", { x: 0, y: CELL });
    const scene = toIsoScene(await levelOf([both], tree, "", offset));
    const walker = walkerAt(scene, CELL, at(5.5, 3.5));
    expect(new Set(walk(scene, walker, -2, 0, 80))).toEqual(new Set([0]));
    expect(topAt(scene, at(0.5, 3.5))).toBe(CELL);
  });

  it.each([
    ["a pit", [cells((x, y) => (x !== 2 || y !== 3) && C)]],
    ["a corridor between walls", [cells((x) => (x === 0 || x === 2 || x === 4) && C)]],
    ["a river on a later layer", [both, cells((x) => x === 2 && F)]],
  ])("are not made of %s", async (_, layers) => {
    const cubes = [...toIsoScene(await levelOf(layers)).objects()].filter(
      ({ data }) => data.id === C,
    );
    expect(new Set(cubes.map(({ z }) => z))).toEqual(new Set([0]));
  });

  it("keep a bridge level over a gap", async () => {
    const banks = cells((x) => (x < 2 || x > 5) && C);
    const scene = toIsoScene(await levelOf([banks, cells((x, y) => x < 6 && y === 2 && F)]));
    const planks = [...scene.objects()].filter(({ data }) => data.id === F);
    expect(planks.map(({ z }) => z)).toEqual(Array(6).fill(CELL));
  });
});

describe("a small tree in a large cell", () => {
  const asObject = objects({}, object({ id: 1, gid: X, x: 128, y: 128, width: 64, height: 64 }));

  it.each([
    ["a tile", only(X)],
    ["an object", asObject],
  ])("stands on its trunk as %s, and hides and blocks one behind it", async (_, things) => {
    const scene = toIsoScene(await levelOf([cells(() => F), things]));
    const trunk = last(scene);
    const foot = scene.toScreen(trunk.x + trunk.width / 2, trunk.y + trunk.depth / 2, trunk.z);
    expect(Math.hypot(foot.x - at(3.5, 3.5).x, foot.y - at(3.5, 3.5).y)).toBeLessThan(2);
    expect([trunk.z, trunk.width < 6, trunk.height > 14]).toEqual([0, true, true]);

    const behind = walkerAt(scene, CELL, at(2.5, 3.5));
    walk(scene, behind, 2, 0, 40);
    expect(behind.x + behind.width).toBe(trunk.x);
    expect(scene.hiding(behind)).toEqual([trunk]);

    const beside = walkerAt(scene, CELL, at(2.5, 3.85));
    walk(scene, beside, 2, 0, 40);
    expect(beside.x).toBeGreaterThan(trunk.x + CELL);
  });

  it("stands on the cubes under it, and not on the crown of another", async () => {
    const nudged = layer({ offsety: -7 }, only(X));
    const trees = [...toIsoScene(await levelOf([cells(() => C), only(X), nudged])).objects()];
    expect(trees.slice(-2).map(({ z }) => z)).toEqual([CELL, CELL]);
  });
});

describe("other art", () => {
  it.each([
    ["a puddle", (x, y) => Math.hypot((x - 32) / 2, y - 48) < 8],
    ["two pebbles", (x, y) => Math.abs(x - 32) < 2 && Math.abs(Math.abs(y - 48) - 9) < 2],
    ["the corner of a lawn", (x, y) => x < 20 && Math.abs(y - 48) < x / 2],
    [
      "a road at the height of a cube's top",
      (x, y) => Math.abs(x - 32) / 2 + Math.abs(y - 16) < 16,
    ],
    ["a puddle at that height", (x, y) => Math.hypot((x - 32) / 2, y - 16) < 8],
  ])("lies flat on the ground: %s", async (_, isOpaque) => {
    const decal = last(toIsoScene(await levelOf([cells(() => C), only(X)], drawing(isOpaque))));
    expect([decal.z, decal.height]).toEqual([CELL, 0]);
  });

  it("makes a thin wall thin", async () => {
    const wall = drawing(
      (x, y) =>
        x < 36 && y < Math.min(48 + x / 2, 52 - x / 2) && y > Math.max(24 - x / 2, x / 2 - 8),
    );
    const { width, depth, height } = last(
      toIsoScene(await levelOf([cells(() => F), only(X)], wall)),
    );
    expect([width, depth, height]).toEqual([4, CELL, 24]);
  });

  it("puts the markers of a hidden collision layer on the ground, where the walls are", async () => {
    const markers = layer({ name: "Collision", visible: 0 }, only(F));
    const [wall, marker] = [
      ...toIsoScene(await levelOf([cells(() => F), only(C), markers])).objects(),
    ].slice(-2);
    expect(marker.bounds).toEqual(wall.bounds);
  });

  it("does not bury a layer that is moved down", async () => {
    const moved = layer({ offsetx: 16, offsety: 8 }, only(C));
    expect(last(toIsoScene(await levelOf([cells(() => F), moved]))).z).toBe(0);
  });
});

describe("stairs", () => {
  const rampArt = (slope, height = CELL) => boxArt(CELL, CELL, height, 64, slope);
  const classed = element("tile", { id: 0, type: "StoneStairs" });
  const stated = (values) => element("tile", { id: 0 }, properties(values));
  const rampOf = async (art, entry, gid = X, options = {}) =>
    last(toIsoScene(await levelOf([cells(() => F), only(gid)], art, entry), options));

  it.each(["+x", "-x", "+y", "-y"])("that rise to %s are told by their art", async (slope) => {
    for (const height of [CELL, CELL / 2]) {
      const ramp = await rampOf(rampArt(slope, height), classed);
      expect([ramp.slope, ramp.z, ramp.width]).toEqual([slope, 0, CELL]);
      expect(Math.abs(ramp.height - height)).toBeLessThanOrEqual(2);
    }
  });

  it("are marked by a property, which is mirrored with the tile", async () => {
    const slopeOf = async (slope, gid) =>
      (await rampOf(rampArt("-x"), stated({ slope }), gid)).slope;
    expect(await slopeOf(true, X)).toBe("-x");
    expect(await slopeOf("+y", X)).toBe("+y");
    expect(await slopeOf("-x", X + H)).toBe("-y");
    expect(await slopeOf(45, X)).toBeUndefined();
  });

  it("lead up to their landing, though their art is lower", async () => {
    const ground = cells((x) => (x < 3 ? C : F));
    const scene = toIsoScene(await levelOf([ground, only(X)], rampArt("-x", 24), classed));
    const walker = walkerAt(scene, CELL, at(4.5, 3.5));
    expect(walk(scene, walker, -2, 0, 40).at(-1)).toBe(CELL);
    expect(walker.x + walker.width).toBeLessThan(scene.get(50).x);
  });

  it("can be a shape, which then blocks", async () => {
    const shape = object({ id: 1, width: CELL, height: CELL }, properties({ slope: "+y" }));
    const ramp = last(toIsoScene(await levelOf([cells(() => F), objects({}, shape)])));
    expect([ramp.slope, ramp.trigger]).toEqual(["+y", false]);
  });

  it("can be marked from code", async () => {
    const box = ({ id }) => (id === X ? { slope: "+x" } : undefined);
    const ramp = await rampOf(rampArt("+x"), "", X, { box });
    expect([ramp.slope, ramp.height]).toEqual(["+x", CELL]);
  });
});

it("lets a move with carry push only what is marked as not fixed", async () => {
  const crate = element("tile", { id: 0 }, properties({ fixed: false }));
  const things = cells((x, y) => y === 3 && { 2: X, 5: C }[x]);
  const zone = objects({}, object({ id: 1, width: CELL, height: CELL }));
  const scene = toIsoScene(await levelOf([cells(() => F), things, zone], cube, crate));
  const [loose, ...others] = [...scene.objects()].sort((a, b) => a.fixed - b.fixed);
  const before = others.map(({ bounds }) => bounds);
  const { x } = loose;
  scene.move(walkerAt(scene, CELL, at(0.2, 3.9)), 7 * CELL, 0, 0, { carry: true });
  expect([loose.data.id, loose.x - x]).toEqual([X, 2 * CELL]);
  expect(others.map(({ bounds, fixed }) => fixed && bounds)).toEqual(before);
});

describe("the box option", () => {
  it("changes a box about its middle, and leaves the picture", async () => {
    const level = await levelOf([cells(() => F), only(C)]);
    const before = last(toIsoScene(level)).bounds;
    const box = ({ id }, _, { width }) => (id === C ? { width: width / 2, z: 4 } : undefined);
    const moved = { x: before.x + 12, y: before.y + 4, z: 4, width: 16 };
    expect(last(toIsoScene(level, { box })).bounds).toEqual({ ...before, ...moved });
    expect(disagreement(level, { box })).toBe(0);
  });

  it("gives later layers something else to stand on", async () => {
    const level = await levelOf([cells(() => C), only(X)]);
    const box = (_, layer) => (layer === level.layers[0] ? { height: 20 } : undefined);
    expect(last(toIsoScene(level, { box })).z).toBe(20);
  });

  it("names what is wrong", async () => {
    const level = await levelOf([layer({ name: "Ground" }, only(F))]);
    expect(() => toIsoScene(level, { box: 3 })).toThrow(/box must be a function/);
    expect(() => toIsoScene(level, { box: () => "+x" })).toThrow(/box returns must be an object/);
    expect(() => toIsoScene(level, { box: () => ({ height: -1 }) })).toThrow(/"Ground": height/);
    expect(() => toIsoScene(level, { box: () => ({ slope: "up" }) })).toThrow(/"Ground": slope/);
  });
});
