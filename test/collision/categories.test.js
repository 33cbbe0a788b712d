import { CollisionWorld } from "abut/collision";
import { expect, test } from "vitest";
import { seededRandom } from "../support/random.js";
import { boxAt, circleAt, randomPlacement, recordEventNames } from "./support/builders.js";

test("collidesWith gives what a filter on the category gives, in every call", () => {
  const random = seededRandom(4);
  for (let round = 0; round < 60; round++) {
    const world = new CollisionWorld();
    for (let count = 0; count < 20; count++) {
      const category = random.pick([0, 1, 2, 3, 1 << 31]);
      world.add({ ...randomPlacement(random, 40), category, trigger: random.chance(0.2) });
    }
    const hero = world.add({ ...randomPlacement(random, 30), collidesWith: random.pick([-1, 2]) });
    const { x, y } = hero;
    const [dx, dy] = [random.between(-40, 40), random.between(-40, 40)];
    const start = world.snapshot();
    const ask = (options) => {
      world.restore(start);
      const answers = [
        world.at(dx, dy, options),
        world.overlapping(hero, options),
        world.raycast(dx, dy, x, y, options),
        world.raycastAll(x, y, dx, dy, options),
        world.shapeCast(hero, dx, dy, options),
        world.nearest(dx, dy, options),
        world.visibility(dx, dy, { ...options, radius: 20 }),
        world.move(hero, dx, dy, options),
        world.separate(hero, options),
        [...world.snapshot()],
      ];
      return JSON.stringify(answers, (_, value) => value?.id ?? value);
    };
    const collidesWith = random.pick([0, 1, 2, 2 ** 31, ~1]);
    const filter = ({ category }) => (category & collidesWith) !== 0;
    expect(ask({ collidesWith })).toBe(ask({ filter }));
  }
});

test("a filter is not asked about other categories, and without collidesWith all count", () => {
  const world = new CollisionWorld();
  const ghost = world.add({ ...boxAt(10, -5, 20, 5), category: 0 });
  const wall = world.add({ ...boxAt(30, -5, 40, 5), category: 2 });
  const asked = [];
  world.raycast(0, 0, 1, 0, { collidesWith: 2, filter: (other) => asked.push(other) });
  expect(asked).toEqual([wall]);
  expect(world.raycast(0, 0, 1, 0).collider).toBe(ghost);
});

test("a move that only walls block still collects coins", () => {
  const world = new CollisionWorld();
  const hero = world.add(circleAt(0, 0, 2));
  const names = recordEventNames(world.add({ ...circleAt(10, 0, 1), trigger: true }));
  world.add(circleAt(20, 0, 2));
  world.add({ ...boxAt(40, -5, 50, 5), category: 2 });
  world.move(hero, 100, 0, { collidesWith: 2 });
  world.step();
  expect([hero.x, names]).toEqual([38, ["enter", "exit"]]);
});
