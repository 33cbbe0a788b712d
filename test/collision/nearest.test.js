import { Mask } from "abut";
import { CollisionWorld, pixels } from "abut/collision";
import { expect, test } from "vitest";
import { seededRandom } from "../support/random.js";
import { boxAt, circleAt, outline, randomPlacement } from "./support/builders.js";
import { clearance } from "./support/reference.js";

test("nearest gives the point, the distance and the normal", () => {
  const world = new CollisionWorld();
  const wall = world.add({ ...boxAt(10, -5, 20, 5), static: true });
  const ball = world.add(circleAt(-30, 0, 5));
  const hit = { collider: wall, distance: 10, x: 10, y: 2, normalX: -1, normalY: 0 };
  expect(world.nearest(0, 2)).toEqual(hit);
  expect(world.nearest(0, 2, { maxDistance: 10 })).toEqual(hit);
  expect(world.nearest(0, 2, { maxDistance: 9.9 })).toBeUndefined();
  expect(world.nearest(23, 9)).toMatchObject({ distance: 5, x: 20, y: 5, normalX: 0.6 });
  expect(world.nearest(-20, 0)).toMatchObject({ collider: ball, distance: 5, x: -25, normalX: 1 });
  expect(world.nearest(1e7, 0)).toMatchObject({ collider: wall, x: 20 });
});

test("from inside, the distance is 0 and the normal is the way out of the whole shape", () => {
  const world = new CollisionWorld();
  world.add({ shape: outline(0, 0, 40, 0, 40, 10, 10, 10, 10, 40, 0, 40), x: 0, y: 0 });
  expect(world.nearest(2, 3)).toMatchObject({ distance: 0, x: 2, y: 3, normalX: -1, normalY: 0 });
});

test("nothing is found in a world of triggers and empty masks", () => {
  const world = new CollisionWorld();
  expect(world.nearest(0, 0)).toBeUndefined();
  const coin = world.add({ ...circleAt(5, 0, 1), trigger: true });
  world.add({ shape: pixels(Mask.from(4, 4, () => false)), x: 0, y: 0 });
  expect(world.nearest(0, 0)).toBeUndefined();
  expect(world.nearest(0, 0, { triggers: true }).collider).toBe(coin);
});

test("a filter is asked nearest first, once about each, and may ask questions itself", () => {
  const world = new CollisionWorld();
  for (const x of [900, 10, 200, 70]) world.add(circleAt(x, 0, 1));
  const asked = [];
  const filter = (other) => {
    asked.push(world.nearest(other.x, 9).x);
    return other.x > 500;
  };
  expect(world.nearest(0, 0, { filter })).toMatchObject({ distance: 899, x: 899, y: 0 });
  expect(asked).toEqual([10, 70, 200, 900]);
});

test("among hundreds, it finds the oldest of the nearest, and none that was removed", () => {
  const random = seededRandom(2);
  const world = new CollisionWorld();
  const place = () => 20 * random.whole(-40, 40);
  const categoryOf = (index) => (index % 50 === 0 ? 2 : 1);
  for (let index = 0; index < 600; index++) {
    world.add({ ...circleAt(place(), place(), 3), category: categoryOf(index) });
  }
  for (let question = 0; question < 120; question++) {
    const [x, y] = [place(), place()];
    const collidesWith = question % 12 === 0 ? 2 : 1;
    const squaredDistance = (other) => (other.x - x) ** 2 + (other.y - y) ** 2;
    const counted = world.colliders().filter(({ category }) => category === collidesWith);
    const least = Math.min(...counted.map(squaredDistance));
    const oldest = counted.find((other) => squaredDistance(other) === least);
    expect(world.nearest(x, y, { collidesWith }).collider.id).toBe(oldest.id);
    world.remove(oldest);
  }
  expect(world.nearest(0, 0, { collidesWith: 4 })).toBeUndefined();
});

test("nearest agrees with brute force among shapes of every kind", () => {
  const random = seededRandom(1);
  for (let round = 0; round < 40; round++) {
    const world = new CollisionWorld();
    const spread = random.pick([40, 300, 5000]);
    const colliders = Array.from({ length: 15 }, () =>
      world.add({
        ...randomPlacement(random, spread),
        static: random.chance(0.5),
        category: random.pick([1, 2]),
      }),
    );
    for (let question = 0; question < 10; question++) {
      const point = circleAt(random.between(-spread, spread), random.between(-spread, spread), 0);
      const collidesWith = random.pick([1, 3]);
      const maxDistance = random.pick([Infinity, spread / 4]);
      const distanceTo = (other) => Math.max(clearance(point, other), 0);
      const counted = colliders.filter(({ category }) => category & collidesWith);
      const least = Math.min(...counted.map(distanceTo));
      const hit = world.nearest(point.x, point.y, { collidesWith, maxDistance });
      expect(hit !== undefined).toBe(least <= maxDistance);
      if (!hit) continue;
      expect(hit.distance).toBeCloseTo(least, 7);
      expect(distanceTo(hit.collider)).toBeCloseTo(least, 7);
      expect(clearance(circleAt(hit.x, hit.y, 0), hit.collider)).toBeLessThan(1e-7);
      expect(Math.hypot(hit.normalX, hit.normalY)).toBeCloseTo(1, 9);
      expect(hit.x + hit.normalX * least).toBeCloseTo(point.x, 7);
      expect(hit.y + hit.normalY * least).toBeCloseTo(point.y, 7);
    }
  }
});
