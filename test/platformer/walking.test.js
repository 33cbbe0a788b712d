import { presets } from "abut/platformer";
import { describe, expect, test } from "vitest";
import {
  at,
  box,
  DOWN,
  driven,
  FLOOR,
  record,
  run,
  runAt,
  scene,
  UP,
  valuesOver,
} from "./scenes.js";

test.each(Object.keys(presets))("%s pushes a wall on every tick, without flicker", (name) => {
  const { world, hero } = scene([FLOOR, box(200, 0, 16, 200)], 120, 150, presets[name]);
  hero.input.moveX = 1;
  run(world, 100);
  expect(valuesOver(world, 30, () => hero.pushing)).toEqual([true]);
  hero.input.moveX = 0;
  run(world, 2);
  expect(hero.pushing).toBe(false);
});

test("tile seams are not walls", () => {
  const tiles = Array.from({ length: 32 }, (_, index) => box(index * 16, 200, 16, 16));
  const { world, hero } = driven(tiles, 16, 176);
  run(world, 100, runAt(hero, 2.5), () => {
    expect([hero.grounded, hero.pushing, hero.blocked.right]).toEqual([true, false, undefined]);
  });
  expect(at(hero)).toEqual([266, 176]);
});

test.each([1, 6, 40])("a descent at %d px a tick never leaves the ground", (speed) => {
  const { world, hero } = driven([FLOOR, box(0, 136, 100, 64), DOWN], 60, 112);
  const landings = record(world, "land");
  run(world, 240 / speed, runAt(hero, speed), () => expect(hero.grounded).toBe(true));
  expect(at(hero)).toEqual([300, 176]);
  expect(landings).toEqual([]);
});

test("there is no jitter where a slope meets a wall", () => {
  const { world, hero } = driven([FLOOR, UP, box(164, 0, 16, 200)], 60, 176);
  run(world, 30, runAt(hero, 3));
  expect(hero.x).toBe(150);
  run(world, 101, runAt(hero, 3), () => {
    expect([...at(hero), hero.grounded, hero.pushing]).toEqual([152, 112, true, true]);
    expect(hero.blocked.right).toBe(world.terrain);
  });
});

describe.each([62.5, 1000, 4096])("at %d px a tick", (speed) => {
  test("a fall ends on a 1 px floor", () => {
    const { world, hero } = driven([box(0, 400, 512, 1)], 50, 0);
    run(world, 20, () => {
      hero.velocityY = speed;
    });
    expect([...at(hero), hero.grounded]).toEqual([50, 376, true]);
  });

  test("a run ends at a 1 px wall", () => {
    const { world, hero } = driven([FLOOR, box(300, 0, 1, 200)], 16, 176);
    run(world, 20, runAt(hero, speed));
    expect(at(hero)).toEqual([288, 176]);
  });
});
