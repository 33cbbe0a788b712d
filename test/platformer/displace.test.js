import { presets } from "abut/platformer";
import { expect, test } from "vitest";
import { at, box, FLOOR, run, scene, UP, valuesOver } from "./scenes.js";

test.each([
  [0.4, 39],
  [-0.4, -39],
  [0.5, 50],
  [2, 200],
])("wind of %d px a tick moves %i in 100 ticks, and gives no speed", (wind, distance) => {
  for (const options of [{}, { gravity: 0, y: 100 }, { ...presets.sonic, y: 161 }]) {
    const { world, hero } = scene([FLOOR], 200, 176, options);
    run(world, 100, () => hero.displace(wind, 0));
    expect([hero.x - 200, hero.velocityX]).toEqual([distance, 0]);
  }
});

test("calls add up, act once, are interpolated and meet others", () => {
  const { world, hero } = scene([FLOOR], 50, 176);
  world.addCharacter({ x: 90, y: 176 });
  let touches = 0;
  world.on("touch", () => touches++);
  hero.displace(50, 0);
  hero.displace(30, 0);
  expect(hero.x).toBe(50);
  world.step();
  expect([hero.previousX, hero.x, touches]).toEqual([50, 130, 1]);
  expect(valuesOver(world, 5, () => hero.x)).toEqual([130]);
});

test("it follows the ground up a slope, and lifts off it when it is upward", () => {
  const { world, hero } = scene([FLOOR, UP], 80, 176);
  run(world, 40, () => hero.displace(1, 0.5));
  expect([...at(hero), hero.grounded]).toEqual([120, 144, true]);
  hero.displace(0, -10);
  world.step();
  expect([hero.y, hero.grounded]).toEqual([134, false]);
});

test("one who is blown against a wall or a ceiling gathers speed to leave it", () => {
  const { world, hero } = scene([FLOOR, box(100, 0, 1, 200)], 88, 176);
  hero.input.moveX = -1;
  run(world, 40, () => hero.displace(2, 0));
  expect([hero.velocityX, hero.x < 60, hero.pushing]).toEqual([-3.5, true, false]);

  hero.setPosition(50, 0);
  run(world, 30, () => hero.displace(0, -2));
  expect(hero.y).toBeGreaterThan(40);
});

test("a snapshot holds the fraction", () => {
  const { world, hero } = scene([FLOOR], 50, 176);
  hero.displace(0.75, 0);
  world.step();
  const saved = world.snapshot();
  hero.setPosition(0, 0);
  world.restore(saved);
  hero.displace(0.25, 0);
  world.step();
  expect(hero.x).toBe(51);
});
