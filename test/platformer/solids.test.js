import { describe, expect, test } from "vitest";
import { at, box, driven, FLOOR, makeWorld, record, run, runUntil, scene, UP } from "./scenes.js";

const DECK = box(100, 200, 48, 8);

function trace(world, ticks, read) {
  const values = [];
  run(world, ticks, undefined, () => values.push(read()));
  return values;
}

describe("paths", () => {
  const points = (...xs) => xs.map((x) => ({ x, y: 0 }));
  const follow = (options, ticks) => {
    const world = makeWorld([]);
    const solid = world.addSolid({ ...box(0, 0, 8, 8), ...options });
    return trace(world, ticks, () => solid.x);
  };

  test.each([
    ["pingPong", [2, 4, 6, 4, 2, 0, 2, 4]],
    ["loop", [2, 4, 6, 4, 2, 0, 2, 4]],
    ["once", [2, 4, 6, 6, 6, 6, 6, 6]],
  ])("%s", (mode, xs) => expect(follow({ path: points(0, 4, 6), speed: 2, mode }, 8)).toEqual(xs));

  test("waits at every point, unless the point says otherwise", () => {
    const path = [{ x: 0, y: 0, wait: 0 }, ...points(2)];
    expect(follow({ path, wait: 2 }, 8)).toEqual([1, 2, 2, 2, 1, 0, 1, 2]);
  });

  test("a stretch takes its ticks both ways, and a loop closes with the last point's", () => {
    const path = [0, 8, 12].map((x, index) => ({ x, y: 0, ticks: [2, 1, 3][index] }));
    expect(follow({ path }, 7)).toEqual([4, 8, 12, 8, 4, 0, 4]);
    expect(follow({ path, mode: "loop" }, 7)).toEqual([4, 8, 12, 8, 4, 0, 4]);
    path[2].ticks = 1;
    expect(follow({ path, mode: "loop" }, 5)).toEqual([4, 8, 12, 0, 4]);
    expect(follow({ path }, 5)).toEqual([4, 8, 12, 8, 4]);
  });

  test("an elevator is switched off and on, and sent elsewhere, with its rider", () => {
    const { world, hero } = scene([], 110, 176);
    const lift = world.addSolid({ ...DECK, path: [DECK, { x: 130, y: 160 }], mode: "once" });
    run(world, 25);
    lift.set({ running: false });
    run(world, 10);
    expect([at(lift), at(hero)]).toEqual([
      [115, 180],
      [125, 156],
    ]);
    lift.set({ running: true });
    run(world, 40);
    expect(at(hero)).toEqual([140, 136]);
    lift.set({ path: [{ x: 0, y: 300 }], speed: 7 });
    run(world, 40, undefined, () => expect(hero.riding).toBe(lift));
    expect(at(hero)).toEqual([10, 276]);
  });
});

describe("riding", () => {
  test("a character rides the solid under most of its sole, the lowest id on ties", () => {
    const world = makeWorld([]);
    const solids = [world.addSolid(DECK), world.addSolid({ ...DECK, x: 148 })];
    const ridden = [142, 143].map((x) => world.addCharacter({ x, y: 176 }).riding);
    expect(ridden.map(({ id }) => id)).toEqual(solids.map(({ id }) => id));
  });

  test("a blocked carry is harmless", () => {
    const { world, hero } = scene([box(130, 100, 8, 100)], 110, 176);
    world.addSolid({ ...DECK, velocityX: 1 });
    run(world, 20);
    expect([...at(hero), hero.active]).toEqual([118, 176, true]);
  });

  test("a jump keeps the platform's momentum, and comes down on the same spot", () => {
    const { world, hero } = scene([], 110, 176);
    const deck = world.addSolid({ ...DECK, velocityX: 2 });
    world.step();
    hero.input.jump = true;
    run(world, 10);
    expect(hero.velocityX).toBe(2);
    run(world, 60);
    expect(Math.abs(hero.x - deck.x - 10)).toBeLessThanOrEqual(2);
  });

  test.each([
    [-3, 0, -8],
    [-3, 5, -8],
    [-3, 6, -5],
    [3, 0, -5],
  ])("from a lift at %d that stopped %d ticks ago, a jump starts at %d", (speed, ago, start) => {
    const { world, hero } = scene([], 110, 176);
    const lift = world.addSolid({ ...DECK, velocityY: speed });
    run(world, 3);
    if (ago) lift.velocityY = 0;
    run(world, ago);
    hero.input.jump = true;
    world.step();
    expect(hero.velocityY).toBe(start + 0.25);
  });

  test("a conveyor walks its rider and leaves its speed alone", () => {
    const { world, hero } = scene([], 110, 176);
    const belt = world.addSolid({ ...DECK, beltSpeed: 0.75 });
    run(world, 20);
    expect([hero.x, hero.velocityX, belt.x]).toEqual([125, 0, 100]);
    runUntil(world, () => !hero.grounded);
    expect(hero.x).toBe(148);
  });

  test.each([scene, driven])("a walker slower than the belt falls off its end (%#)", (start) => {
    const { world, hero } = start([], 110, 176, { topSpeed: 0.75 });
    world.addSolid({ ...DECK, beltSpeed: -1.5 });
    hero.input.moveX = 1;
    run(world, 70, () => {
      hero.velocityX = 0.75;
    });
    expect(hero.y).toBeGreaterThan(220);
  });

  test("a float sinks under each rider to its limit, and rises again", () => {
    const world = makeWorld([]);
    const raft = world.addSolid({ ...DECK, float: { sinkPerRider: 6, maxSink: 10 } });
    const depth = () => trace(world, 30, () => raft.y - 200).at(-1);
    const riders = [];
    for (const expected of [6, 10]) {
      riders.push(world.addCharacter({ x: 110, y: raft.y - 24 }));
      expect(depth()).toBe(expected);
    }
    for (const rider of riders) world.remove(rider);
    expect(depth()).toBe(0);
  });

  test("a moving mask is walked and sensed like terrain", () => {
    const { world, hero } = driven([], 120, 100);
    const ramp = world.addSolid({ ...UP, velocityX: 1 });
    runUntil(world, () => hero.grounded);
    hero.velocityX = 1;
    run(world, 30);
    expect(hero.y + 24 - ramp.y).toBe(63 - (hero.x + 11 - ramp.x));
    expect([hero.angle, hero.sensors.b.owner === ramp]).toEqual([-Math.PI / 4, true]);
  });

  test("a rising one-way lifts soles, and passes through what it cannot lift", () => {
    const { world, hero } = scene([FLOOR, box(0, 100, 512, 8)], 110, 176);
    world.addSolid({ ...DECK, y: 210, oneWay: true, velocityY: -2 });
    expect(Math.min(...trace(world, 120, () => hero.y))).toBe(108);
    expect([hero.y, hero.active]).toEqual([176, true]);
  });

  test("a spring launches, as a trigger or as a solid", () => {
    for (const [trigger, y] of [
      [true, 190],
      [false, 200],
    ]) {
      const { world, hero } = scene([FLOOR], 110, 176);
      world.addSolid({ ...DECK, y, trigger, spring: { velocityY: -7 } });
      expect(Math.min(...trace(world, 30, () => hero.y))).toBeLessThan(80);
    }
  });
});

describe("pushing", () => {
  test.each(["character", "solid"])('crush: "stop" on the %s halts the solid', (party) => {
    const stop = (who) => (who === party ? { crush: "stop" } : {});
    const { world, hero } = driven([FLOOR], 110, 176, stop("character"));
    const press = world.addSolid({ ...DECK, y: 160, velocityY: 3, ...stop("solid") });
    const crushes = record(world, "crushed");
    run(world, 5);
    expect([press.y, hero.active, crushes.length]).toEqual([168, true, 3]);
  });

  test.each([
    [146, [148, true]],
    [145, [145, false]],
  ])("under a press's edge at x = %d, squeeze gives %j", (x, end) => {
    const { world, hero } = driven([FLOOR], x, 176);
    world.addSolid({ ...DECK, y: 160, velocityY: 3 });
    run(world, 10);
    expect([hero.x, hero.active]).toEqual(end);
  });

  test("a character is pushed up a slope", () => {
    const { world, hero } = driven([FLOOR, UP], 80, 176);
    world.addSolid({ ...box(60, 60, 20, 140), velocityX: 2 });
    run(world, 30);
    expect([...at(hero), hero.active]).toEqual([140, 124, true]);
  });
});
