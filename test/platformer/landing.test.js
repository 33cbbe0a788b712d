import { presets } from "abut/platformer";
import { expect, test } from "vitest";
import { at, box, DOWN, driven, FLOOR, run, runUntil, scene, UP } from "./scenes.js";

test.each([0.25, 0.5, 1])("steering at %d into a one-foot landing does not hover", (moveX) => {
  const { world, hero } = scene([FLOOR, box(100, 150, 64, 16)], 90, 120, presets.batteryCheck);
  run(world, 4);
  hero.input.moveX = moveX;
  let hovering = 0;
  run(world, 60, undefined, () => {
    if (!hero.grounded && hero.y >= 126 && hero.y <= 130) hovering++;
  });
  expect(hovering).toBeLessThanOrEqual(6);
});

test("two-foot landing holds all over a hill of 45°", () => {
  for (let x = 85; x < 230; x += 3) {
    const { world, hero } = scene([FLOOR, UP, { ...DOWN, x: 164 }], x, 60, presets.batteryCheck);
    run(world, 80);
    expect([hero.x, hero.grounded, hero.ledge]).toEqual([x, true, "none"]);
  }
});

test("a character that lands on a slope does not creep", () => {
  const { world, hero } = driven([FLOOR, UP], 120, 60);
  runUntil(world, () => hero.grounded);
  run(world, 660, undefined, () => expect(at(hero)).toEqual([120, 144]));
});

test("a diagonal move does not enter a corner", () => {
  const { world, hero } = driven([box(100, 100, 16, 16)], 86, 118);
  hero.velocityX = 4;
  hero.velocityY = -4;
  world.step();
  // The rise stopped, and then came one tick of gravity.
  expect([...at(hero), hero.velocityX, hero.velocityY]).toEqual([90, 116, 4, 0.25]);
});

test.each([
  [88, "any", [88, 176]],
  [89, "any", [89, 126]],
  [89, "both", [88, 176]],
])("a drop past a corner from x = %d with landing %s ends at %j", (x, landing, end) => {
  const { world, hero } = driven([FLOOR, box(100, 150, 64, 16)], x, 100, { landing });
  run(world, 100);
  expect([...at(hero), hero.grounded]).toEqual([...end, true]);
});
