// Faults reported against other platformers, each reduced to a scene with a known right answer.
import { describe, expect, test } from "vitest";
import { at, box, DOWN, driven, FLOOR, record, run, runUntil, scene, UP } from "./scenes.js";

const runAt = (hero, speed) => () => {
  hero.velocityX = speed;
};

test("tile seams are not walls", () => {
  const tiles = Array.from({ length: 32 }, (_, index) => box(index * 16, 200, 16, 16));
  const { world, hero } = driven(tiles, 16, 176);
  run(world, 100, runAt(hero, 2.5), () => {
    expect([hero.grounded, hero.pushing, hero.blocked.right]).toEqual([true, false, undefined]);
  });
  expect(at(hero)).toEqual([266, 176]);
});

test.each([1, 6, 40])("a descent at %d px a tick never leaves the ground", (speed) => {
  const { world, hero } = driven([FLOOR, box(0, 136, 100, 64), DOWN], 60, 112);
  const landings = record(world, "land");
  run(world, 240 / speed, runAt(hero, speed), () => expect(hero.grounded).toBe(true));
  expect(at(hero)).toEqual([300, 176]);
  expect(landings).toEqual([]);
});

test("a character that lands on a slope does not creep", () => {
  const { world, hero } = driven([FLOOR, UP], 120, 60);
  runUntil(world, () => hero.grounded);
  run(world, 660, undefined, () => expect(at(hero)).toEqual([120, 144]));
});

test("there is no jitter where a slope meets a wall", () => {
  const { world, hero } = driven([FLOOR, UP, box(164, 0, 16, 200)], 60, 176);
  run(world, 30, runAt(hero, 3));
  expect(hero.x).toBe(150);
  run(world, 101, runAt(hero, 3), () => {
    expect([...at(hero), hero.grounded, hero.pushing]).toEqual([152, 112, true, true]);
    expect(hero.blocked.right).toBe(world.terrain);
  });
});

test("a rider keeps a lift that turns downward", () => {
  const { world, hero } = driven([], 110, 176);
  const lift = world.addSolid(box(100, 200, 48, 8));
  const steer = (tick) => {
    lift.velocityY = tick <= 20 ? -2 : 12;
  };
  run(world, 40, steer, () => expect([hero.grounded, hero.y + 24]).toEqual([true, lift.y]));
  expect(at(hero)).toEqual([110, 376]);
});

describe.each([62.5, 1000, 4096])("at %d px a tick", (speed) => {
  test("a fall ends on a 1 px floor", () => {
    const { world, hero } = driven([box(0, 400, 512, 1)], 50, 0);
    run(world, 20, () => {
      hero.velocityY = speed;
    });
    expect([...at(hero), hero.grounded]).toEqual([50, 376, true]);
  });

  test("a run ends at a 1 px wall", () => {
    const { world, hero } = driven([FLOOR, box(300, 0, 1, 200)], 16, 176);
    run(world, 20, runAt(hero, speed));
    expect(at(hero)).toEqual([288, 176]);
  });
});

test("a character pushed into a wall is crushed, not squeezed through", () => {
  const { world, hero } = driven([FLOOR, box(200, 100, 16, 100)], 184, 176);
  world.addSolid({ ...box(150, 168, 32, 32), velocityX: 2 });
  const crushes = record(world, "crushed");
  const places = [];
  run(world, 5, undefined, () => places.push(hero.x));
  expect(places).toEqual([184, 186, 188, 188, 188]);
  expect(crushes).toEqual([[4]]);
  expect(hero.active).toBe(false);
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

test("an early press of jump survives a plain fall", () => {
  const start = () => {
    const made = scene([FLOOR, box(0, 136, 100, 64)], 80, 112, { topSpeed: 3, bufferTicks: 5 });
    made.hero.input.moveX = 1;
    made.hero.velocityX = 3;
    return made;
  };
  const trial = start();
  const landing = runUntil(trial.world, () => trial.hero.y === 176 && trial.hero.grounded);

  const { world, hero } = start();
  const jumps = record(world, "jump");
  run(world, 120, (tick) => {
    hero.input.jump = tick >= landing - 3;
  });
  expect(jumps).toEqual([[landing + 1]]);
});
