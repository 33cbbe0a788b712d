import { Mask } from "abut";
import { expect, it } from "vitest";
import { box, FLOOR, makeWorld, UP } from "./scenes.js";

const ALL_OPEN = { open: ["top", "bottom", "left", "right"] };

it("tells the point, the pixel and the normal of a wall from either side", () => {
  const world = makeWorld([box(100, 0, 1, 200)]);
  const wall = { owner: world.terrain, y: 50.5, pixelX: 100, pixelY: 50, normalY: 0 };
  expect(world.raycast(20, 50.5, 7, 0)).toEqual({ ...wall, x: 100, distance: 80, normalX: -1 });
  expect(world.raycast(121, 50.5, -1, 0)).toEqual({ ...wall, x: 101, distance: 20, normalX: 1 });
  expect(world.raycast(20, 50, 1, 0, { maxDistance: 80 }).distance).toBe(80);
  expect(world.raycast(20, 50, 1, 0, { maxDistance: 79.9 })).toBeUndefined();
  for (const dx of [1e-300, 1e300]) expect(world.raycast(20, 50, dx, 0).distance).toBe(80);
});

it("gives a slope its slant, from above and from the side, one-way or not", () => {
  for (const material of ["solid", "oneWay"]) {
    const world = makeWorld([{ ...UP, material }]);
    for (const hit of [world.raycast(130.5, 0, 0, 1), world.raycast(0, 170.5, 1, 0)]) {
      expect(hit.normalX).toBeCloseTo(-Math.SQRT1_2);
      expect(hit.normalY).toBeCloseTo(-Math.SQRT1_2);
    }
  }
});

it("cannot slip between the pixels of a diagonal line", () => {
  const world = makeWorld([{ x: 0, y: 0, mask: Mask.from(64, 64, (x, y) => x + y === 63) }]);
  expect(world.raycast(0, 0, 1, 1)).toMatchObject({ x: 32, y: 32 });
});

it("meets a one-way only from the side that it faces, and not with oneWays off", () => {
  const world = makeWorld([box(0, 100, 50, 4, "oneWay")], ALL_OPEN);
  expect(world.raycast(10, 0, 0, 1).y).toBe(100);
  expect(world.raycast(10, 100, 0, 1).distance).toBe(0);
  expect(world.raycast(10, 200, 0, -1)).toBeUndefined();
  expect(world.raycast(10, 0, 0, 1, { oneWays: false })).toBeUndefined();
});

it("hits what it starts in, unless filtered, and not a surface that it leaves", () => {
  const world = makeWorld([FLOOR]);
  const hero = world.addCharacter({ x: 20, y: 176 });
  const enemy = world.addCharacter({ x: 90, y: 176 });
  expect(world.raycast(25, 180, 1, 0)).toMatchObject({ owner: hero, distance: 0, normalX: -1 });
  expect(world.raycast(25, 180, 1, 0, { filter: (other) => other !== hero }).owner).toBe(enemy);
  expect(world.raycast(300, 200, 0, -1).distance).toBe(200);
});

it("finds a solid far beyond an open edge, and a closed edge beside one", () => {
  const world = makeWorld([], { open: ["top"] });
  expect(world.raycast(10, 10, 0, -1)).toBeUndefined();
  expect(world.raycast(12, 0, 1, -1000)).toMatchObject({ x: 512, y: -500_000, normalX: -1 });
  const cloud = world.addSolid(box(0, -9_000_000, 50, 5));
  expect(world.raycast(10, 10, 0, -1).owner).toBe(cloud);
});

it("refuses bad arguments by name", () => {
  const world = makeWorld([]);
  expect(() => world.raycast(Number.NaN, 0, 1, 0)).toThrow(/^x must be/);
  expect(() => world.raycast(0, 0, 0, 0)).toThrow(/^dx and dy must be/);
  expect(() => world.raycast(0, 0, 1, "1")).toThrow(/^dy must be/);
  for (const [name, value] of Object.entries({
    maxDistance: -1,
    plane: 4,
    oneWays: 1,
    filter: 1,
  })) {
    expect(() => world.raycast(0, 0, 1, 0, { [name]: value })).toThrow(`${name} must be`);
  }
  expect(() => world.overlapping()).toThrow(/^area must be/);
  expect(() => world.overlapping({ x: 0, y: 0, width: 1 })).toThrow(/^height must be/);
});

it("overlapping takes a handle, which does not find itself, and an empty area finds nothing", () => {
  const world = makeWorld([FLOOR]);
  const hero = world.addCharacter({ x: 20, y: 176 });
  const door = world.addTrigger(box(30, 170, 16, 30));
  world.addTrigger(box(32, 170, 16, 30));
  expect(world.overlapping(hero)).toEqual([door]);
  expect(world.overlapping(hero.bounds)).toEqual([hero, door]);
  expect(world.overlapping(box(-1e9, -1e9, 2e9, 2e9)).length).toBe(3);
  expect(world.overlapping(box(30.5, 180, 0, 5))).toEqual([]);
});
