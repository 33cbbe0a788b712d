// Scenes in which a result could follow the rules to the letter and still feel wrong to a player.
import { presets } from "abut/platformer";
import { describe, expect, test } from "vitest";
import { at, box, FLOOR, makeWorld, record, run, runUntil, scene, UP } from "./scenes.js";

const DECK = { width: 48, height: 8 };

function addCrate(world, x, y) {
  return world.addCharacter({ x, y, width: 16, height: 16, solid: true, pushable: true });
}

/** The different values that `read` gives over some ticks. */
function valuesOver(world, ticks, read) {
  const values = new Set();
  run(world, ticks, undefined, () => values.add(read()));
  return [...values];
}

test.each(Object.keys(presets))("%s pushes a wall on every tick, without flicker", (name) => {
  const { world, hero } = scene([FLOOR, box(200, 0, 16, 200)], 120, 150, presets[name]);
  hero.input.moveX = 1;
  run(world, 100);
  expect(valuesOver(world, 30, () => hero.pushing)).toEqual([true]);
  hero.input.moveX = 0;
  run(world, 2);
  expect(hero.pushing).toBe(false);
});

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

describe("a position and a size that are set together", () => {
  test("are the bounds", () => {
    const { hero } = scene([FLOOR], 50, 176);
    const bounds = { x: 80, y: 100, width: 20, height: 48 };
    hero.set(bounds);
    expect(hero.bounds).toEqual(bounds);
  });

  test("fit a tunnel that the old hull would not", () => {
    const { hero } = scene([FLOOR, box(100, 0, 300, 188)], 50, 176);
    hero.set({ x: 200, y: 188, height: 12 });
    expect(hero.bounds).toEqual({ x: 200, y: 188, width: 12, height: 12 });
  });
});

test("a move with a little gravity in it still slides up a ramp", () => {
  const { world, hero } = scene([FLOOR, UP], 80, 176);
  world.move(hero, 40, 1);
  expect(at(hero)).toEqual([120, 144]);
});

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

describe("moving solids", () => {
  test.each([1, 3])("a tap of down drops through a one-way lift that sinks at %d", (velocityY) => {
    const { world, hero } = scene([], 60, 76);
    const lift = world.addSolid({ ...DECK, x: 50, y: 100, velocityY, oneWay: true });
    run(world, 3);
    hero.input.moveY = 1;
    world.step();
    hero.input.moveY = 0;
    run(world, 30);
    expect(hero.y).toBeGreaterThan(lift.y);
  });

  test("a rider is hurt and splashed by what it is carried through", () => {
    const areas = [box(200, 150, 1, 50, "hurt"), box(300, 150, 4, 50, "water")];
    const { world } = scene(areas, 60, 176);
    world.addSolid({ ...DECK, x: 50, y: 200, velocityX: 40 });
    const damage = record(world, "damage");
    const splashes = record(world, "splash");
    run(world, 8);
    expect(damage).toEqual([[4, "hurt"]]);
    expect(splashes.map(([, entering]) => entering)).toEqual([true, false]);
  });

  test("a float does not shake under one who also stands on the bank", () => {
    const { world } = scene([box(0, 200, 50, 50)], 46, 176);
    const float = world.addSolid({ ...DECK, x: 50, y: 200, float: true });
    run(world, 30);
    expect(valuesOver(world, 20, () => float.y)).toHaveLength(1);
  });

  test("a sunken float that is teleported rests where it was put", () => {
    const { world } = scene([], 60, 176);
    const float = world.addSolid({ ...DECK, x: 50, y: 200, float: true });
    run(world, 40);
    float.setPosition(300, 200);
    run(world, 60);
    expect(at(float)).toEqual([300, 200]);
  });
});

describe("crates", () => {
  test("a jump from one on a shuttle comes down on it again", () => {
    const world = makeWorld([]);
    world.addSolid({ x: 50, y: 200, width: 100, height: 8, velocityX: 2 });
    const crate = addCrate(world, 80, 184);
    const hero = world.addCharacter({ x: 82, y: 160 });
    run(world, 10);
    hero.input.jump = true;
    runUntil(world, () => hero.grounded);
    expect(hero.riding?.id).toBe(crate.id);
  });

  test("neighbours on a belt all go at its speed", () => {
    const world = makeWorld([]);
    world.addSolid({ x: 0, y: 200, width: 500, height: 8, beltSpeed: 1 });
    const crates = [124, 140, 156].map((x) => addCrate(world, x, 184));
    run(world, 40);
    expect(crates.map(({ x }) => x)).toEqual([164, 180, 196]);
  });

  test("one on a belt stops at a character by a wall, and does not crush", () => {
    const world = makeWorld([box(200, 100, 16, 100)]);
    world.addSolid({ x: 0, y: 200, width: 300, height: 8, beltSpeed: 1 });
    const hero = world.addCharacter({ x: 180, y: 176 });
    const crate = addCrate(world, 140, 184);
    run(world, 90);
    expect([hero.active, hero.x, crate.x]).toEqual([true, 188, 172]);
  });

  test.each([16, 20])("one that is pushed over a pit %d px wide falls in", (gap) => {
    const ground = [box(0, 200, 160, 16), box(160 + gap, 200, 300, 16), box(0, 216, 512, 16)];
    const { world, hero } = scene(ground, 20, 176);
    const crate = addCrate(world, 81, 184);
    hero.input.moveX = 1;
    run(world, 70);
    expect(crate.y).toBe(200);
  });
});
