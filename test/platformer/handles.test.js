import { inspect } from "node:util";
import { presets, Terrain } from "abut/platformer";
import { describe, expect, test } from "vitest";
import { runElsewhere } from "../support/bundle.js";
import { at, box, driven, FLOOR, record, run, runUntil, scene } from "./scenes.js";

test("handles are found by id, and stay readable once removed", () => {
  const { world, hero } = scene([FLOOR], 50, 176, { data: "hero" });
  expect([world.get(hero.id) === hero, hero.data]).toEqual([true, "hero"]);
  world.remove(hero);
  world.remove(hero);
  const next = world.addCharacter({ x: 0, y: 0 });
  expect([world.get(hero.id), hero.active, next.id === hero.id]).toEqual([undefined, false, false]);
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
  [(_, hero) => hero.set({ airJumps: 0.5 }), /^airJumps /],
  [(_, hero) => hero.set({ bounce: 1.5 }), /^bounce /],
  [(_, hero) => hero.set({ ledgeGrab: 1 }), /^ledgeGrab /],
  [(_, hero) => hero.set({ dash: 8 }), /^dash /],
  [(_, hero) => hero.set({ airJumps: 1, dash: { ticks: 0 } }), /^dash\.ticks /],
  [(_, hero) => hero.set({ wallJump: { velocityX: -3 } }), /^wallJump\.velocityX /],
  [(_, hero) => hero.displace(1, Number.NaN), /^dy /],
  [(_, hero) => Object.assign(hero, { airJumpsLeft: -1 }), /^airJumpsLeft /],
  [(world) => world.addCharacter(), /^options /],
  [(world) => world.addSolid(null), /^options /],
  [(world) => world.addPlaneSwitcher(), /^options /],
  [(world) => world.remove(), /^handle /],
  [(world) => world.move(null, 1, 0), /^handle /],
  [(world, hero) => world.move(hero, "5", 0), /^dx .*"5"/],
  [(world, hero) => world.move(hero, 1, 0, null), /^options /],
  [(world, hero) => world.move(hero, 1, 0, { slide: "false" }), /^slide /],
  [(world, hero) => world.move(hero, 1, 0, { filter: true }), /^filter /],
  [(_, hero) => hero.set(), /^changes /],
  [(world) => world.terrain.fill(), /^area /],
  [(world) => world.terrain.read(null), /^region /],
  [(world) => world.terrain.count(null), /^layer /],
  [() => new Terrain(), /^options /],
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

test("a character spawned in the ground is put on top of it", () => {
  const { hero } = driven([FLOOR], 50, 181);
  expect([...at(hero), hero.grounded]).toEqual([50, 176, true]);
});

test("a character spawned deep in a block is stuck, once", () => {
  const { world, hero } = driven([box(100, 100, 128, 128)], 158, 152);
  const stuck = record(world, "stuck");
  run(world, 10);
  expect([stuck.length, hero.active, ...at(hero)]).toEqual([1, false, 158, 152]);
});

test("console.log shows a handle's place, options and data", () => {
  const { world, hero } = scene([FLOOR], 50, 176, { topSpeed: 2.5, data: "hero" });
  expect(inspect(hero)).toMatch(/x: 50,.*topSpeed: 2.5,.*data: 'hero'/s);
  expect(inspect(world.addSolid({ ...box(0, 0, 8, 8), beltSpeed: 2 }))).toContain("beltSpeed: 2");
  expect(inspect(world.addPlaneSwitcher({ x: 0, y: 0, dy: 9 }))).toContain("dy: 9");
});

test("removing a handle of another world does nothing", () => {
  const [own, other] = [scene([FLOOR], 50, 176), scene([FLOOR], 50, 176)];
  own.world.remove(other.hero);
  expect([own.hero.active, other.hero.active]).toEqual([true, true]);
});

test("a terrain does not keep a world alive, nor what its bodies hold", async () => {
  const program = `
    import { PlatformWorld, Terrain } from "abut/platformer";
    const terrain = new Terrain({ width: 64, height: 64 });
    const collect = async () => { await new Promise((done) => setTimeout(done)); gc(); };
    const play = (name) => {
      const world = new PlatformWorld({ terrain });
      const { data } = world.addCharacter({ x: 0, y: 0, data: [name] });
      world.step();
      return { world, data: new WeakRef(data) };
    };
    const [dropped, kept] = [play("dropped").data, play("kept")];
    await collect();
    await collect();
    terrain.fill({ x: 0, y: 60, width: 64, height: 4 });
    console.log(dropped.deref(), kept.data.deref()[0], kept.world.tick);`;
  expect(await runElsewhere(program, { flags: ["--expose-gc"] })).toBe("undefined kept 1");
});
