import { Mask } from "abut";
import { presets } from "abut/platformer";
import { expect, test } from "vitest";
import { seededRandom } from "../../support/random.js";
import { checkDrop, makeHills } from "../properties.js";
import { box, FLOOR, record, run, runUntil, scene, valuesOver } from "../scenes.js";

/** The heights above the floor of its first few bounces. */
function bounceHeights(y, options, count) {
  const { world, hero } = scene([FLOOR], 50, y, options);
  return Array.from({ length: count }, () => {
    runUntil(world, () => hero.velocityY < 0);
    runUntil(world, () => hero.velocityY >= 0);
    return 176 - hero.y;
  });
}

test("half the speed is a quarter of the height, and it comes to rest", () => {
  const [first, second] = bounceHeights(76, { bounce: 0.5 }, 2);
  expect(Math.abs(first - 25)).toBeLessThanOrEqual(1);
  expect(Math.abs(second - 6.25)).toBeLessThanOrEqual(1);
  const { world, hero } = scene([FLOOR], 50, 76, { bounce: 0.5 });
  const [bounces, landings] = [record(world, "bounce"), record(world, "land")];
  run(world, 200);
  expect([hero.grounded, bounces.length, landings.length]).toEqual([true, 3, 4]);
});

test("a full bounce keeps its height, and never gains", () => {
  for (let y = 76; y < 90; y++) {
    const losses = bounceHeights(y, { bounce: 1 }, 12).map((height) => 176 - y - height);
    expect(Math.min(...losses)).toBeGreaterThanOrEqual(0);
    expect(Math.max(...losses)).toBeLessThanOrEqual(3);
  }
});

test.each([1.4, 1.55, 2, 4])(
  "a slide down a slope of %d adds no height to a bounce",
  (steepness) => {
    const mask = Mask.from(400, 400, (x, y) => y > 100 + x * steepness || y > 380);
    const { world, hero } = scene([{ x: 0, y: 0, mask }], 10, 60, { bounce: 1, maxFall: 16 });
    runUntil(world, () => hero.velocityY < 0);
    expect(hero.y).toBeGreaterThan(340);
    runUntil(world, () => hero.velocityY >= 0);
    expect(hero.y).toBeGreaterThanOrEqual(60);
    expect(hero.y).toBeLessThan(80);
  },
);

test.each([1.4, 2, 4])("one who is driven into a slope of %d still comes down", (steepness) => {
  const mask = Mask.from(400, 400, (x, y) => (y > 20 && y > (x - 50) * steepness) || y > 380);
  for (const gravity of [0.125, 0.25, 0.5]) {
    for (const speed of [0.5, 1, 2, 3, 4, 6]) {
      const options = { bounce: 0.5, steering: "velocity", gravity };
      const { world, hero } = scene([{ x: 0, y: 0, mask }], 100, 20, options);
      runUntil(world, () => {
        const hasBounced = hero.velocityY < 0;
        hero.velocityX = -speed;
        return hasBounced;
      });
      expect(hero.y).toBeGreaterThan(340);
    }
  }
});

test("walls and ceilings give speed back, on their own axes", () => {
  const { world, hero } = scene([box(100, 0, 9, 400), box(0, 0, 100, 9)], 80, 100, {
    bounce: 0.5,
    gravity: 0,
  });
  hero.launch(4, -2);
  run(world, 5);
  expect([hero.velocityX, hero.velocityY]).toEqual([-2, -2]);
  hero.velocityX = 0;
  run(world, 50);
  expect(hero.velocityY).toBe(1);
});

test("it slides back from a wall along the ground, unless it steers into it", () => {
  for (const [moveX, speed] of [
    [0, -1.5],
    [1, 0],
  ]) {
    const { world, hero } = scene([FLOOR, box(100, 0, 9, 200)], 80, 176, {
      bounce: 0.5,
      friction: 0,
    });
    hero.velocityX = 3;
    hero.input.moveX = moveX;
    runUntil(world, () => hero.pushing);
    expect(hero.velocityX).toBe(speed);
  }
});

test("a jump can be made from a bounce", () => {
  const { world, hero } = scene([FLOOR], 50, 76, { bounce: 0.3, coyoteTicks: 0 });
  runUntil(world, () => hero.velocityY < 0);
  expect(hero.canJump).toBe(true);
});

test.each([-2, 2])("it settles on a lift that moves at %i", (velocityY) => {
  const { world, hero } = scene([], 50, 900, { bounce: 0.6 }, { height: 2000 });
  const lift = world.addSolid({ ...box(0, 1000, 200, 8), velocityY });
  const bounces = record(world, "bounce");
  run(world, 200);
  expect(bounces.length).toBeGreaterThan(0);
  expect(valuesOver(world, 40, () => hero.riding === lift)).toEqual([true]);
});

test("on hills it gains no energy and rests, in either mode", () => {
  const even = { ...presets.sonic, slopeFactor: presets.sonic.gravity };
  for (let seed = 1; seed <= 30; seed++) {
    const random = seededRandom(seed);
    const world = makeHills([[random.between(10, 50), random.between(0.02, 0.08), seed]]);
    const options = { ...(seed % 2 ? even : {}), bounce: 0.8, x: random.whole(0, 260), y: 20 };
    expect(() => checkDrop(world, options, `seed ${seed}`)).not.toThrow();
  }
});
