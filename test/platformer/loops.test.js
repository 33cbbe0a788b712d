import { Mask } from "abut";
import { presets } from "abut/platformer";
import { describe, expect, test } from "vitest";
import { checkDrop, makeHills, settle } from "./properties.js";
import { box, makeWorld, record, run, runUntil, scene } from "./scenes.js";

const GROUND = 400;
const MIDDLE = 600;

/** A ring on the ground: its lower right quarter on plane 0, the left on 1, its top on both. */
function loopWorld(radius) {
  const outer = radius + 16;
  const part = (keep, plane) => ({
    x: MIDDLE - outer,
    y: GROUND - radius - outer,
    plane,
    mask: Mask.from(outer * 2, outer * 2, (column, row) => {
      const x = column + 0.5 - outer;
      const y = row + 0.5 - outer;
      return x * x + y * y > radius * radius && keep(x, y);
    }),
  });
  const world = makeWorld(
    [
      box(0, GROUND, 1200, 16),
      part((_, y) => y < 0),
      part((x, y) => y > 0 && x > 0, 0),
      part((x, y) => y > 0 && x < 0, 1),
    ],
    { width: 1200 },
  );
  const top = GROUND - 2 * radius;
  world.addPlaneSwitcher({ x: MIDDLE, y: top, dy: radius, leftPlane: 1, rightPlane: 0 });
  const entrance = (x, plane) => ({ x, y: 0, dy: GROUND, leftPlane: plane, rightPlane: plane });
  world.addPlaneSwitcher(entrance(MIDDLE - outer - 30, 0));
  world.addPlaneSwitcher(entrance(MIDDLE + outer + 30, 1));
  return world;
}

describe.each([48, 49, 56, 64, 75, 96, 113, 128, 160])("a loop of radius %d", (radius) => {
  test.each([
    ["rightward", 1, 0],
    ["leftward", -1, 0],
    ["rightward, rolling", 1, 1],
    ["leftward, rolling", -1, 1],
  ])("is run %s at 10 to 200 px a tick", (_, way, moveY) => {
    for (const speed of [10, 11, 12.5, 16, 23, 40, 77, 128, 200]) {
      const world = loopWorld(radius);
      const start = MIDDLE - way * (radius + 70) - 10;
      const hero = world.addCharacter({ ...presets.sonic, x: start, y: GROUND - 39 });
      const landings = record(world, "land");
      hero.groundSpeed = speed * way;
      Object.assign(hero.input, { moveX: way, moveY });
      let distance = 0;
      runUntil(world, () => {
        if (!hero.grounded || hero.pushing) expect.fail(`It lost the loop at ${speed} px a tick.`);
        distance += hero.groundSpeed * way;
        return (hero.x - MIDDLE) * way > radius + 70;
      });
      expect([hero.y + hero.height, hero.angle, landings]).toEqual([GROUND, 0, []]);
      // It went round, not through: the way is longer than the straight line by about a circle.
      const extra = distance - Math.abs(hero.x - start);
      expect(extra / (2 * Math.PI * (radius - 18))).toBeCloseTo(1, 0);
    }
  });
});

test("a runner who is too slow drops off the wall, loses steering, and gets back down", () => {
  const world = loopWorld(96);
  const hero = world.addCharacter({ ...presets.sonic, x: MIDDLE - 10, y: GROUND - 39 });
  hero.groundSpeed = 5;
  runUntil(world, () => !hero.grounded);
  expect([hero.velocityX, hero.velocityY]).toEqual([0, 0]);
  hero.input.moveX = 1;
  runUntil(world, () => hero.grounded);
  run(world, 20, undefined, () => expect(hero.velocityX).toBeLessThanOrEqual(0));
  hero.input.moveX = 0;
  runUntil(world, () => hero.y + hero.height === GROUND);
});

test("angles are clockwise, and the hull lies down on a wall", () => {
  const world = loopWorld(96);
  const hero = world.addCharacter({ ...presets.sonic, x: MIDDLE - 10, y: GROUND - 39 });
  hero.groundSpeed = 10;
  runUntil(world, () => hero.y < GROUND - 100);
  expect(Math.abs(hero.angle + Math.PI / 2)).toBeLessThan(0.25);
  expect([hero.width, hero.height, hero.velocityY < -5]).toEqual([39, 19, true]);
  expect(hero.blocked.right).toBe(world.terrain);
});

test("a half-pipe throws a roller straight up, and takes it back with its speed", () => {
  const pipe = Mask.from(256, 128, (x, y) => Math.hypot(x + 0.5 - 128, y + 0.5) > 128);
  const areas = [{ x: 100, y: 272, mask: pipe }, box(0, 272, 100, 128), box(356, 272, 100, 128)];
  const { world, hero } = scene([...areas, box(0, 400, 512, 9)], 218, 361, presets.sonic);
  hero.groundSpeed = 9;
  hero.input.moveY = 1;
  runUntil(world, () => !hero.grounded);
  expect(Math.abs(hero.velocityX)).toBeLessThan(0.5);
  runUntil(world, () => hero.grounded);
  runUntil(world, () => hero.x < 220);
  expect(hero.groundSpeed).toBeLessThan(-7);
});

test("a jump into an overhang attaches to it, and into a level ceiling does not", () => {
  const overhang = { x: 60, y: 80, mask: Mask.from(80, 80, (x, y) => y <= x) };
  for (const [roof, attaches] of [
    [overhang, true],
    [box(60, 100, 80, 20), false],
  ]) {
    const { world, hero } = scene([box(0, 200, 512, 9), roof], 90, 161, presets.sonic);
    hero.input.jump = true;
    run(world, 2);
    runUntil(world, () => hero.grounded || hero.velocityY >= 0);
    expect(hero.grounded).toBe(attaches);
    expect(hero.velocityX < 0).toBe(attaches);
  }
});

test("a plane switcher waits until the hull is clear, and may ignore the airborne", () => {
  const areas = [box(0, 200, 512, 9), { ...box(100, 100, 40, 100), plane: 1 }];
  const { world, hero } = scene(areas, 60, 176);
  world.addPlaneSwitcher({ x: 110, y: 200, dy: -200 });
  world.addPlaneSwitcher({ x: 300, y: 0, dy: 200, rightPlane: 2, groundedOnly: true });
  hero.input.moveX = 1;
  const check = () => expect(hero.plane).toBe(hero.x >= 140 ? 1 : 0);
  run(world, 70, undefined, check);
  hero.input.jump = true;
  run(world, 30, undefined, check);
  expect(hero.x).toBeGreaterThan(310);
});

test.each([1.25, 1.5, 2, 3])("a walk off the top of a slope of %d never freezes", (slope) => {
  const mask = Mask.from(200, 400, (x, y) => y >= (x - 100) * slope);
  for (let hold = 10; hold < 70; hold += 3) {
    const { world, hero } = scene([{ x: 0, y: 100, mask }], 70, 61, presets.sonic, {
      width: 400,
      height: 500,
    });
    hero.input.moveX = 1;
    run(world, hold);
    hero.input.moveX = 0;
    settle(world, `a hold of ${hold}`);
    expect([hold, hero.grounded, hero.groundSpeed]).toEqual([hold, true, 0]);
  }
});

test("bumpy ground near 45° gives no speed for nothing", () => {
  const world = makeHills([
    [37.057, 0.057, 14],
    [7.019, 0.208, 0],
  ]);
  expect(() => checkDrop(world, { ...presets.sonic, x: 221, y: 20 }, "the dip")).not.toThrow();
});
