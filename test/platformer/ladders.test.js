import { presets } from "abut/platformer";
import { describe, expect, test } from "vitest";
import { at, box, FLOOR, run, scene, valuesOver } from "./scenes.js";

describe("ladders", () => {
  const LADDER = box(100, 100, 16, 100, "ladder");

  test("are caught on the way up a jump", () => {
    const { world, hero } = scene([FLOOR, box(100, 20, 16, 150, "ladder")], 60, 176);
    hero.input.moveX = 1;
    run(world, 10);
    Object.assign(hero.input, { jump: true, moveY: -1 });
    expect(valuesOver(world, 15, () => hero.climbing)).toContain(true);
  });

  test.each(["never", "downJump"])("end on the one-way at their foot (%s)", (dropThrough) => {
    const { world, hero } = scene([box(0, 200, 512, 1, "oneWay"), LADDER], 102, 76, {
      dropThrough,
    });
    hero.input.moveY = 1;
    run(world, 150);
    expect([...at(hero), hero.grounded]).toEqual([102, 176, true]);
  });

  test("hold a climber who reaches the top off centre, with two-foot landing", () => {
    const { world, hero } = scene([FLOOR, LADDER], 97, 176, presets.batteryCheck);
    hero.input.moveY = -1;
    run(world, 150);
    expect([hero.y, hero.grounded]).toEqual([76, true]);
  });

  test.each([
    [-1, 176, 76],
    [1, 76, 176],
  ])("lead through a hatch that is missed by 2 px (moveY %d)", (moveY, from, to) => {
    const hatch = [box(0, 100, 100, 16), box(116, 100, 100, 16)];
    const { world, hero } = scene([FLOOR, LADDER, ...hatch], 98, from);
    hero.input.moveY = moveY;
    run(world, 150);
    expect(hero.y).toBe(to);
  });
});
