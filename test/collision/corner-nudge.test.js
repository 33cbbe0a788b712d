import { Mask } from "abut";
import { box, CollisionWorld, circle, pixels } from "abut/collision";
import { expect, test } from "vitest";
import { seededRandom } from "../support/random.js";
import {
  boxAt,
  circleAt,
  outline,
  randomPlacement,
  recordEventNames,
  tiledFloor,
} from "./support/builders.js";

/** A wall from y = 0 to 10 with a door from x = 0 to `width`, and a hero of 10 px below it. */
function door({ x, width = 10, shape = box(10, 10) }) {
  const world = new CollisionWorld();
  world.add({ ...boxAt(-50, 0, 0, 10), static: true });
  world.add({ ...boxAt(width, 0, 50, 10), static: true });
  return { world, hero: world.add({ shape, x, y: 20 }) };
}

test.each([
  ["a box", box(10, 10)],
  ["a circle", circle(5)],
  ["a diamond", outline(0, -5, 5, 0, 0, 5, -5, 0)],
])("%s slips into a door that it misses by a little, at any speed and with no hit", (_, shape) => {
  for (const x of [1, 4.5, 8]) {
    for (const speed of [0.5, 40]) {
      const { world, hero } = door({ x, shape });
      for (let gone = 0; gone < 40; gone += speed) {
        expect(world.move(hero, 0, -speed, { cornerNudge: 4 }).hits).toEqual([]);
      }
      expect(hero.x).toBeCloseTo(5, 9);
      expect(hero.y).toBeCloseTo(-20, 9);
    }
  }
});

test.each([
  ["it misses by more", { x: 0.9 }],
  ["the door is too narrow", { x: 3, width: 9 }],
])("it stops as ever if %s", (_, options) => {
  const { world, hero } = door(options);
  expect(world.move(hero, 0, -40, { cornerNudge: 4 }).hits).toHaveLength(1);
  expect([hero.x, hero.y]).toEqual([options.x, 15]);
});

test("a slight lean away from the door is forgiven, and a strong one is not", () => {
  const slight = door({ x: 7 });
  slight.world.move(slight.hero, 1, -10, { cornerNudge: 4 });
  expect([slight.hero.x, slight.hero.y]).toEqual([5, 10]);
  const strong = door({ x: 3 });
  strong.world.move(strong.hero, 8, -10, { cornerNudge: 4 });
  expect([strong.hero.x, strong.hero.y]).toEqual([11, 15]);
});

test("the step aside is swept: a thin wall stops it, and a trigger notices it", () => {
  const walled = door({ x: 2, width: 30 });
  walled.world.add(boxAt(8, 14, 8, 30));
  walled.world.move(walled.hero, 0, -40, { cornerNudge: 4 });
  expect([walled.hero.x, walled.hero.y]).toEqual([2, 15]);

  const { world, hero } = door({ x: 2 });
  const names = recordEventNames(world.add({ ...circleAt(8, 19, 0.5), trigger: true }));
  world.move(hero, 0, -40, { cornerNudge: 4 });
  world.step();
  expect(names).toEqual(["enter", "exit"]);
});

test("the corners of a mask count, and the seams of a floor do not", () => {
  const world = new CollisionWorld();
  world.add({ shape: pixels(Mask.from(40, 4, (x) => x < 10 || x >= 20)), x: 0, y: 0 });
  const hero = world.add({ shape: box(10, 10), x: 18, y: 20 });
  world.move(hero, 0, -30, { cornerNudge: 3 });
  expect([hero.x, hero.y]).toEqual([15, -10]);

  const floor = tiledFloor();
  const runner = floor.add({ shape: box(2, 2), x: 20, y: 9 });
  floor.move(runner, 0, 5, { cornerNudge: 4 });
  floor.move(runner, 30, 1, { cornerNudge: 4 });
  expect([runner.x, runner.y]).toEqual([50, 9]);
});

test("a nudged mover never ends inside anything", () => {
  const random = seededRandom(3);
  let nudged = 0;
  for (let round = 0; round < 60; round++) {
    const world = new CollisionWorld();
    for (let count = 0; count < 12; count++) world.add(randomPlacement(random, 70));
    const hero = world.add(randomPlacement(random, 30));
    world.separate(hero);
    for (let tick = 0; tick < 15; tick++) {
      const { x, y } = hero;
      const [dx, dy] = [x, y].map((at) => random.between(-25, 25) - at / 4);
      const { hits } = world.move(hero, dx, dy, { cornerNudge: 5 });
      if (hits.length === 0 && Math.hypot(hero.x - x - dx, hero.y - y - dy) > 1e-3) nudged++;
      expect(world.overlapping(hero)).toEqual([]);
    }
  }
  expect(nudged).toBeGreaterThan(5);
});
