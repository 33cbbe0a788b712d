import { describe, expect, test } from "vitest";
import { at, box, driven, FLOOR, scene, UP } from "./scenes.js";

test("a move with a little gravity in it still slides up a ramp", () => {
  const { world, hero } = scene([FLOOR, UP], 80, 176);
  world.move(hero, 40, 1);
  expect(at(hero)).toEqual([120, 144]);
});

const normals = ({ hits }) => hits.map(({ normalX, normalY }) => [normalX, normalY]);

test("slides along what it hits, unless told not to", () => {
  const { world, hero } = driven([FLOOR, box(200, 0, 1, 200)], 50, 166);
  expect(normals(world.move(hero, 300, 300, { slide: false }))).toEqual([[0, -1]]);
  expect([...at(hero), hero.grounded]).toEqual([61, 176, true]);
  const result = world.move(hero, 300, 300);
  expect([normals(result), at(hero)]).toEqual([
    [
      [0, -1],
      [-1, 0],
    ],
    [188, 176],
  ]);
  expect(result.hits[0].owner).toBe(world.terrain);
});

test("follows the ground when level", () => {
  const { world, hero } = driven([FLOOR, UP], 60, 176);
  expect([world.move(hero, 60, 0).hits, at(hero)]).toEqual([[], [120, 144]]);
});

test("passes what the filter refuses, but does not end inside it", () => {
  const { world, hero } = driven([FLOOR], 50, 176);
  const door = world.addSolid(box(100, 0, 8, 200));
  expect(world.move(hero, 100, 0).hits[0].owner).toBe(door);
  world.move(hero, 18, 0, { filter: (other) => other !== door });
  expect([hero.x, door.active]).toEqual([108, true]);
});

test("carries a solid's rider", () => {
  const { world, hero } = driven([], 110, 176);
  world.move(world.addSolid(box(100, 200, 48, 8)), 30, -50);
  expect(at(hero)).toEqual([140, 126]);
});

describe("a filter", () => {
  test("that removes a solid and refuses it leaves it removed", () => {
    const { world, hero } = driven([FLOOR], 50, 176);
    const door = world.addSolid(box(100, 0, 8, 200));
    world.move(hero, 100, 0, { filter: (other) => Boolean(world.remove(other)) });
    expect([hero.x, door.active, world.isSolid(104, 100)]).toEqual([150, false, false]);
  });

  test("is asked once about what is near the path, and not about the rest", () => {
    const { world, hero } = driven([FLOOR], 50, 176, {}, { width: 2000 });
    const [near] = [100, 1550].map((x) => world.addSolid(box(x, 0, 8, 200)));
    const asked = [];
    world.move(hero, 100, 0, { filter: ({ id }) => asked.push(id) < 0 });
    expect([asked, hero.x]).toEqual([[near.id], 150]);
  });

  test("is asked about what a slope leads to, and sees the world whole", () => {
    const { world, hero } = driven([FLOOR, UP, box(164, 136, 100, 64)], 60, 176);
    const doors = [box(80, 150, 4, 50), box(200, 100, 4, 20)].map((area) => world.addSolid(area));
    const seen = [];
    const filter = () => {
      seen.push(doors.every(({ active }) => active));
      return false;
    };
    expect(world.move(hero, 170, 0, { filter }).hits).toEqual([]);
    expect([at(hero), seen]).toEqual([
      [230, 112],
      [true, true],
    ]);
  });

  test("that throws leaves every solid in place", () => {
    const { world, hero } = driven([FLOOR], 50, 176);
    const doors = [80, 100].map((x) => world.addSolid(box(x, 0, 8, 200)));
    const before = world.snapshot();
    const filter = (other) => other !== doors[0] && expect.fail("no answer");
    expect(() => world.move(hero, 100, 0, { filter })).toThrow("no answer");
    expect(world.snapshot()).toEqual(before);
  });
});

test("a slope that is too steep is hit as terrain, whoever halted an earlier move", () => {
  const { world, hero } = driven([FLOOR, UP], 60, 176, { maxSlope: 0.3 });
  world.addCharacter({ x: 300, y: 176, crush: "stop" });
  world.move(world.addSolid(box(290, 160, 40, 8)), 0, 20);
  expect(world.move(hero, 80, 0).hits[0].owner).toBe(world.terrain);
});
