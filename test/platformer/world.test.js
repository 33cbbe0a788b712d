import { presets } from "abut/platformer";
import { describe, expect, test } from "vitest";
import { at, box, driven, FLOOR, record, run, runUntil, scene, UP } from "./scenes.js";

describe("handles", () => {
  test("are found by id, and stay readable once removed", () => {
    const { world, hero } = scene([FLOOR], 50, 176, { data: "hero" });
    expect([world.get(hero.id) === hero, hero.data]).toEqual([true, "hero"]);
    world.remove(hero);
    world.remove(hero);
    const next = world.addCharacter({ x: 0, y: 0 });
    expect([world.get(hero.id), hero.active, next.id === hero.id]).toEqual([
      undefined,
      false,
      false,
    ]);
    expect([hero.bounds, world.characters.length]).toEqual([
      { x: 50, y: 176, width: 12, height: 24 },
      1,
    ]);
    expect(() => hero.setPosition(0, 0)).toThrow(/removed/);
  });

  test("set changes options, merges wet, and grows the hull when there is room", () => {
    const { world, hero } = scene([FLOOR, box(0, 160, 60, 8)], 50, 176, { wet: { topSpeed: 1 } });
    hero.set({ topSpeed: 2.001, height: 40, wet: { gravity: 0.5 } });
    expect(hero.options).toMatchObject({ topSpeed: 2, wet: { topSpeed: 1, gravity: 0.5 } });
    expect(hero.height).toBe(24);
    hero.input.moveX = 1;
    run(world, 20);
    expect([hero.y, hero.height]).toEqual([160, 40]);
  });

  test("a teleport leaves nothing to interpolate, and revives the crushed", () => {
    const { world, hero } = scene([FLOOR], 50, 176);
    world.addSolid({ ...box(0, 160, 100, 8), velocityY: 4 });
    runUntil(world, () => !hero.active);
    hero.setPosition(300, 180);
    expect([hero.active, hero.grounded, hero.previousX, hero.previousY]).toEqual([
      true,
      true,
      300,
      176,
    ]);
    hero.velocityX = 5;
    world.step();
    expect([hero.previousX, hero.x]).toEqual([300, 304]);
  });

  test("a preset's options are the character's", () => {
    for (const preset of Object.values(presets)) {
      expect(scene([], 0, 0, preset).hero.options).toMatchObject(preset);
    }
  });

  test.each([
    [(world) => world.addCharacter({ x: Number.NaN, y: 0 }), /^x /],
    [(world) => world.addCharacter({ x: 0, y: 0, width: -1 }), /width/],
    [(world) => world.addCharacter({ x: 0, y: 0, coyoteTicks: 0.1 }), /coyoteTicks/],
    [(world) => world.addCharacter({ x: 0, y: 0, mode: 360 }), /mode/],
    [(world) => world.addSolid({ x: 0, y: 0, height: 1 }), /width/],
    [(world) => world.addSolid({ ...FLOOR, y: Infinity }), /^y /],
    [(world) => world.addSolid({ ...FLOOR, path: [{ x: 1 }] }), /path\[0\]\.y/],
    [(world) => world.addPlaneSwitcher({ x: 0, y: 0, leftPlane: 9 }), /leftPlane/],
    [(world) => world.isSolid(0, Number.NaN), /^y /],
    [(world) => world.overlapsSolid(0, 0, -1, 1), /width/],
    [(world) => world.on("landed", () => {}), /event/],
    [(world, hero) => world.move(hero, Infinity, 0), /dx/],
    [(_, hero) => hero.setPosition(1, Number.NaN), /^y /],
    [(_, hero) => hero.set({ x: 5, facing: -1, wet: { gravity: Number.NaN } }), /wet\.gravity/],
    [(_, hero) => hero.launch(1, -1, -1), /lockTicks/],
    [(_, hero) => Object.assign(hero, { velocityX: Number.NaN }), /velocityX/],
    [(world) => world.solids[0].set({ x: 9, velocityX: 1, speed: -1 }), /speed/],
  ])("bad input %# is a RangeError that names it, and changes nothing", (act, name) => {
    const { world, hero } = scene([FLOOR], 50, 176);
    world.addSolid(box(0, 0, 8, 8));
    const before = world.snapshot();
    expect(() => act(world, hero)).toThrow(RangeError);
    expect(() => act(world, hero)).toThrow(name);
    expect(world.snapshot()).toEqual(before);
  });

  test("input that is not a number stops the step before anything moves", () => {
    const { world, hero } = scene([], 50, 0);
    world.addCharacter({ x: 0, y: 0 }).input.moveX = Number.NaN;
    expect(() => world.step()).toThrow(/input\.moveX/);
    expect([world.tick, hero.velocityY]).toEqual([0, 0]);
  });
});

describe("move", () => {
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
});

describe("events", () => {
  test.each([false, true])("touch gives the side of a stomp at any speed (solid: %s)", (solid) => {
    const { world, hero } = driven([box(0, 500, 512, 9)], 54, 0, { gravity: 0, maxFall: 999 });
    const enemy = world.addCharacter({ x: 50, y: 200, gravity: 0, solid });
    const touches = record(world, "touch");
    world.addCharacter({ x: 66, y: 100, gravity: 0 });
    hero.velocityY = 400;
    world.step();
    expect(touches.map(([, other, side]) => [other.id, side])).toEqual([[enemy.id, "down"]]);
  });

  test("touch is sideways between walkers, who pass through each other", () => {
    const { world, hero } = scene([FLOOR], 100, 176);
    world.addCharacter({ x: 50, y: 176 });
    const touches = record(world, "touch");
    hero.input.moveX = -1;
    run(world, 60);
    expect([touches[0][2], hero.x]).toEqual(["left", 0]);
  });

  test("a listener may remove and add, and the removed hear no more", () => {
    const { world } = scene([FLOOR], 50, 170);
    const second = world.addCharacter({ x: 55, y: 170 });
    const lift = world.addSolid(box(300, 100, 9, 9));
    const landed = [];
    world.on("land", ({ id }) => {
      landed.push(id);
      world.remove(second);
      world.remove(lift);
      world.addCharacter({ x: 300, y: 176 });
    });
    run(world, 30);
    expect([landed, world.characters.length, world.solids]).toEqual([[1], 2, []]);
  });

  test("unsubscribing works, and a listener that throws or steps leaves the world usable", () => {
    const { world, hero } = scene([FLOOR], 50, 175);
    const stop = world.on("land", () => world.step());
    expect(() => run(world, 9)).toThrow(/listeners/);
    stop();
    hero.input.jump = true;
    run(world, 60);
    expect(hero.grounded).toBe(true);
  });
});
