// Features that are tested alone elsewhere, here used together as a game would use them.
import { presets } from "abut/platformer";
import { describe, expect, test } from "vitest";
import { at, box, DOWN, FLOOR, makeWorld, record, run, scene, UP } from "./scenes.js";

const DECK = { width: 100, height: 8 };

describe("moving solids", () => {
  test.each(Object.keys(presets))("%s never crosses a thin wall that meets it head on", (name) => {
    const options = { ...presets[name], crush: "stop" };
    const { world, hero } = scene([box(0, 200, 4000, 16)], 2000, 150, options, { width: 4000 });
    const wall = world.addSolid({ x: 1500, y: 0, width: 1, height: 200, velocityX: 300 });
    const charge = () => {
      hero.velocityX = -300;
    };
    run(world, 20, charge, () => expect(hero.x).toBeGreaterThan(wall.x));
    expect(hero.x + hero.width).toBe(4000);
  });

  test.each([false, true])("a lift takes a character off the floor (oneWay: %s)", (oneWay) => {
    const { world, hero } = scene([FLOOR], 80, 176);
    const lift = world.addSolid({ ...DECK, x: 50, y: 220, velocityY: -7, oneWay });
    run(world, 10);
    expect([hero.y, hero.riding?.id]).toEqual([126, lift.id]);
  });

  test("a sinking lift leaves its rider on a one-way", () => {
    const { world, hero } = scene([box(0, 220, 512, 1, "oneWay")], 60, 176);
    world.addSolid({ ...DECK, x: 50, y: 200, velocityY: 2 });
    run(world, 30);
    expect([...at(hero), hero.grounded, hero.riding]).toEqual([60, 196, true, undefined]);
  });

  test("a character in 360 mode rides a diagonal lift", () => {
    const { world, hero } = scene([], 80, 211, presets.sonic);
    world.addSolid({ ...DECK, x: 50, y: 250, velocityX: 3, velocityY: 3 });
    run(world, 40, undefined, () => expect(hero.grounded).toBe(true));
    expect(at(hero)).toEqual([200, 331]);
  });

  test("a switcher sees a rider that is carried across it", () => {
    const { world, hero } = scene([], 60, 176);
    world.addPlaneSwitcher({ x: 200, y: 0, dy: 300 });
    world.addSolid({ ...DECK, x: 50, y: 200, velocityX: 40 });
    run(world, 6);
    expect(hero.plane).toBe(1);
  });
});

describe("water", () => {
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

test("two-foot landing holds all over a hill of 45°", () => {
  for (let x = 85; x < 230; x += 3) {
    const { world, hero } = scene([FLOOR, UP, { ...DOWN, x: 164 }], x, 60, presets.batteryCheck);
    run(world, 80);
    expect([hero.x, hero.grounded, hero.ledge]).toEqual([x, true, "none"]);
  }
});

describe("snapshots", () => {
  test("one that a listener restores ends the delivery", () => {
    const { world } = scene([FLOOR], 20, 170);
    world.addCharacter({ x: 60, y: 170 });
    const saved = world.snapshot();
    const landings = record(world, "land");
    world.on("land", () => world.restore(saved));
    run(world, 8);
    expect(landings).toHaveLength(1);
    expect(world.snapshot()).toEqual(saved);
  });

  test("a copy of one brings back the handle that it held, not a later one with its id", () => {
    const world = makeWorld([FLOOR]);
    const empty = world.snapshot().slice();
    const first = world.addCharacter({ x: 20, y: 176, data: "first" });
    const saved = world.snapshot().slice();
    world.restore(empty);
    const second = world.addCharacter({ x: 90, y: 176, data: "second" });
    world.restore(saved);
    expect([world.get(first.id).data, first.active, second.active]).toEqual(["first", true, false]);
  });
});
