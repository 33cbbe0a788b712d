import { expect, test } from "vitest";
import { box, DOWN, FLOOR, runUntil, scene, UP } from "./scenes.js";

test.each([
  ["on a floor", [FLOOR], 20, 0],
  ["on a ramp that rises", [UP], 120, 5],
  ["on a ramp that falls", [DOWN], 120, 5],
  ["over a ledge's drop", [FLOOR, box(0, 180, 100, 20)], 97, 0],
])("footY %s", (_, areas, x, belowSole) => {
  const { world, hero } = scene(areas, x, 60);
  expect(hero.footY).toBe(60 + hero.height);
  runUntil(world, () => hero.grounded);
  expect(hero.footY - hero.y - hero.height).toBe(belowSole);
});
