import { describe, expect, test } from "vitest";
import { at, box, driven, FLOOR, makeWorld, record, run, runUntil, scene } from "./scenes.js";

describe("water", () => {
  const POOL = [box(0, 400, 512, 9), box(0, 200, 512, 200, "water")];

  test("slows on entry, floats, hurts, sinks and drowns", () => {
    const { world, hero } = scene(POOL, 50, 20, { airTicks: 300 });
    const [splashes, damage, drowned] = ["splash", "damage", "drowned"].map((name) =>
      record(world, name),
    );
    hero.velocityX = 2;
    const entry = runUntil(world, () => hero.wet);
    expect([hero.velocityX, hero.velocityY]).toEqual([1, 2]);
    run(world, 150);
    run(world, 29, undefined, () => expect(hero.y + 12).toBe(200));
    run(world, 300);
    expect([hero.y, hero.grounded, hero.active]).toEqual([376, true, true]);
    expect(splashes).toEqual([[entry, true]]);
    expect(damage.slice(0, 2)).toEqual([60, 120].map((ticks) => [entry + ticks, "water"]));
    expect(drowned).toEqual([[entry + 300]]);
  });

  test("is left by a jump from the surface, at double speed and with the timers reset", () => {
    const { world, hero } = scene(POOL, 50, 376);
    runUntil(world, () => hero.wetTicks > 170);
    hero.wetTicks = 0;
    run(world, 60);
    const splashes = record(world, "splash");
    hero.input.jump = true;
    world.step();
    expect(splashes).toEqual([[world.tick, false]]);
    expect([hero.velocityY, hero.wetTicks]).toEqual([-5.875, 0]);
  });

  test("is dived into by holding down", () => {
    const { world, hero } = scene(POOL, 50, 190, { floatTicks: 9999 });
    hero.input.moveY = 1;
    run(world, 250);
    expect([hero.y, hero.grounded]).toEqual([376, true]);
    hero.input.moveY = 0;
    run(world, 250);
    expect([hero.y, hero.velocityY]).toEqual([188, 0]);
  });

  test("is noticed however fast it is crossed", () => {
    const { world, hero } = driven([FLOOR, box(100, 0, 1, 200, "water")], 0, 176);
    const splashes = record(world, "splash");
    hero.velocityX = 300;
    world.step();
    expect(splashes.map(([, entering]) => entering)).toEqual([true, false]);
  });
});

test("hurting terrain blocks nothing, and is felt however fast it is crossed", () => {
  const { world, hero } = driven([FLOOR, box(100, 199, 1, 1, "hurt")], 0, 176);
  const damage = record(world, "damage");
  hero.velocityX = 200;
  run(world, 2);
  expect([hero.x, damage]).toEqual([400, [[1, "hurt"]]]);
});

describe.each([
  ["input", scene],
  ["velocity", driven],
])("a ladder, with %s steering,", (_, start) => {
  const TOWER = [FLOOR, box(48, 100, 16, 100, "ladder")];

  test("is climbed to its top, stood on, and entered from above", () => {
    const { world, hero } = start(TOWER, 50, 176);
    hero.input.moveY = -1;
    run(world, 20);
    expect([hero.y, hero.climbing]).toEqual([146, true]);
    hero.input.moveY = 0;
    run(world, 20);
    expect(hero.y).toBe(146);
    hero.input.moveY = -1;
    run(world, 100, undefined, () => expect(hero.y).toBeGreaterThanOrEqual(76));
    expect([hero.y, hero.grounded, hero.climbing]).toEqual([76, true, false]);
    hero.input.moveY = 1;
    run(world, 5);
    expect(hero.climbing).toBe(true);
    run(world, 100);
    expect([...at(hero), hero.grounded, hero.climbing]).toEqual([50, 176, true, false]);
  });

  test("is left by a jump while up is still held, or sideways", () => {
    const { world, hero } = start(TOWER, 50, 150);
    hero.input.moveY = -1;
    world.step();
    if (start === scene) hero.input.jump = true;
    else hero.velocityY = -5;
    run(world, 5);
    expect([hero.climbing, hero.velocityY]).toEqual([false, -3.75]);
    runUntil(world, () => hero.climbing || hero.grounded);
    Object.assign(hero.input, { moveX: 1, moveY: 0 });
    hero.velocityX = 1;
    runUntil(world, () => hero.y === 176, 200);
  });
});

describe("water, with crates and edits", () => {
  test("a sunken crate brings its rider to the surface", () => {
    const world = makeWorld([box(0, 200, 512, 200, "water")]);
    const crate = { width: 16, height: 16, solid: true, floatTicks: 1000 };
    world.addCharacter({ ...crate, x: 60, y: 300 });
    const hero = world.addCharacter({ x: 62, y: 276, floatTicks: 0 });
    run(world, 200);
    expect([hero.y, hero.grounded, hero.wet]).toEqual([168, true, false]);
  });

  test("draining it leaves the swimmer dry, with one splash", () => {
    const pool = box(0, 100, 512, 100, "water");
    const { world, hero } = scene([FLOOR, pool], 20, 176, { floatTicks: 0 });
    const splashes = record(world, "splash");
    run(world, 5);
    world.terrain.erase(pool);
    run(world, 5);
    expect([hero.wet, splashes]).toEqual([false, [[6, false]]]);
  });
});
