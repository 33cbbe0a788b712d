import { Mask } from "abut";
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

/** A slope of 72° that rises to the right from (100, 200). */
const STEEP = { x: 100, y: 80, mask: Mask.from(60, 120, (x, y) => y >= 119 - 3 * x) };

test.each(["solid", "oneWay"])(
  "a fall steered into a steep %s slope slides to its foot",
  (material) => {
    const { world, hero } = scene([FLOOR, { ...STEEP, material }], 95, 20);
    hero.input.moveX = 1;
    runUntil(world, () => hero.grounded, 200);
    // The slope's lowest pixel can be stood on.
    expect(hero.y + hero.height).toBeGreaterThanOrEqual(199);
  },
);

test.each([2, 2.5])("a speed of %d toward a steep slope does not balance a fall of 2", (speed) => {
  const { world, hero } = scene([FLOOR, STEEP], 100, 134, { steering: "velocity", maxFall: 2 });
  hero.velocityX = speed;
  hero.velocityY = 2;
  runUntil(world, () => hero.grounded, 200);
  expect(hero.y + hero.height).toBe(200);
});

test("in 360 mode, a turn that loses a steep sliver leaves the hull standing on it", () => {
  const mask = Mask.from(4, 12, (x, y) => Math.floor(y / 3) === 3 - x);
  const options = { ...presets.sonic, width: 8, height: 5 };
  const { world, hero } = scene([FLOOR, { x: 100, y: 100, mask }], 97, 60, options);
  run(world, 200);
  expect([hero.y + hero.height, hero.grounded]).toEqual([100, true]);
});
