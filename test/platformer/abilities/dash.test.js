import { Mask } from "abut";
import { presets } from "abut/platformer";
import { expect, test } from "vitest";
import {
  at,
  box,
  FLOOR,
  press,
  pressAgain,
  record,
  run,
  runUntil,
  scene,
  UP,
  valuesOver,
} from "../scenes.js";

const dash = { speed: 8, ticks: 10, airDashes: 1 };

test.each([
  [0, 0, [80, 0]],
  [-1, 0, [-80, 0]],
  [0, -1, [0, -80]],
  [0.2, 1, [0, 80]],
  [1, -1, [56, -56]],
  [-1, 1, [-56, 56]],
])("input %d, %d dashes by %j, without gravity", (moveX, moveY, [dx, dy]) => {
  const { world, hero } = scene([], 200, 200, { dash });
  const dashes = record(world, "dash");
  Object.assign(hero.input, { moveX, moveY, dash: true });
  expect(valuesOver(world, 10, () => hero.dashing)).toEqual([true]);
  expect(at(hero)).toEqual([200 + dx, 200 + dy]);
  world.step();
  expect([hero.dashing, dashes]).toEqual([false, [[1]]]);
  expect(Math.abs(hero.velocityX)).toBeLessThanOrEqual(3.5);
  expect(hero.velocityY).toBeGreaterThanOrEqual(-2);
});

test("it meets what it passes, while dashing, and is interpolated", () => {
  const { world, hero } = scene([FLOOR], 50, 176, { dash: { speed: 80, ticks: 1 } });
  world.addCharacter({ x: 90, y: 176 });
  const touches = [];
  world.on("touch", (first, _, side) => touches.push([first.dashing, side]));
  press(world, hero, "dash");
  expect([hero.previousX, hero.x, touches]).toEqual([50, 130, [[true, "right"]]]);
});

test("air dashes run out until it lands, and those from the ground are free", () => {
  const { world, hero } = scene([box(0, 400, 512, 9)], 50, 376, { dash });
  const dashes = record(world, "dash");
  hero.input.moveY = -1;
  for (let count = 0; count < 3; count++) {
    pressAgain(world, hero, "dash");
    run(world, 10);
  }
  expect([dashes.length, hero.airDashesLeft]).toEqual([2, 0]);
  runUntil(world, () => hero.grounded);
  expect(hero.airDashesLeft).toBe(1);
});

test("a press waits out the end of a cooldown, but not all of it", () => {
  const { world, hero } = scene([FLOOR], 0, 176, { dash: { ticks: 2, cooldownTicks: 12 } });
  const dashes = record(world, "dash");
  run(world, 40, (tick) => {
    hero.input.dash = [1, 12, 19].includes(tick);
  });
  expect(dashes).toEqual([[1], [15]]);
});

test("it follows a slope, and goes level off its end", () => {
  const { world, hero } = scene([FLOOR, UP], 80, 176, { dash: { ticks: 14 } });
  hero.input.dash = true;
  expect(valuesOver(world, 10, () => hero.grounded)).toEqual([true]);
  run(world, 4);
  expect([...at(hero), hero.grounded]).toEqual([192, 112, false]);
});

test("a wall of one pixel ends it, and so does a floor that it meets head on", () => {
  for (const [moveY, end] of [
    [0, [88, 100]],
    [1, [50, 176]],
  ]) {
    const { world, hero } = scene([FLOOR, box(100, 0, 1, 200)], 50, 100, { dash: { speed: 500 } });
    hero.input.moveY = moveY;
    press(world, hero, "dash");
    world.step();
    expect([...at(hero), hero.dashing]).toEqual([...end, false]);
  }
});

test("a jump ends it, at running speed", () => {
  const { world, hero } = scene([FLOOR], 50, 176, { dash });
  press(world, hero, "dash");
  press(world, hero, "jump");
  expect([hero.dashing, hero.velocityX, hero.velocityY]).toEqual([false, 3.5, -4.75]);
});

test("it rises through one-ways, leaves a ladder, and is half as fast in water", () => {
  const endIn = (area) => {
    const { world, hero } = scene([area], 50, 200, { dash });
    hero.input.moveY = -1;
    hero.input.dash = true;
    run(world, 10);
    return [hero.y, hero.climbing];
  };
  expect(endIn(box(0, 170, 99, 4, "oneWay"))).toEqual([120, false]);
  expect(endIn(box(50, 0, 12, 400, "ladder"))).toEqual([120, false]);
  expect(endIn(box(0, 0, 99, 400, "water"))).toEqual([160, false]);
});

test("in 360 mode it runs up a quarter pipe", () => {
  const pipe = {
    x: 100,
    y: 272,
    mask: Mask.from(128, 128, (x, y) => Math.hypot(x + 0.5, y + 0.5) > 128),
  };
  const areas = [pipe, box(228, 0, 50, 400), box(0, 400, 512, 9)];
  const { world, hero } = scene(areas, 80, 361, { ...presets.sonic, dash: { ticks: 30 } });
  hero.input.dash = true;
  expect(valuesOver(world, 30, () => hero.groundSpeed)).toEqual([8]);
  expect(hero.angle).toBeCloseTo(-Math.PI / 2);
});

test("set switches it on, merges its options, and ends one under way", () => {
  const { world, hero } = scene([], 50, 200);
  press(world, hero, "dash");
  hero.set({ dash: { speed: 6 } });
  hero.set({ dash: { airDashes: 2 } });
  expect(hero.options.dash).toEqual({ speed: 6, ticks: 10, airDashes: 2, cooldownTicks: 0 });
  world.step();
  expect(hero.dashing).toBe(false);
  pressAgain(world, hero, "dash");
  expect([hero.dashing, hero.x]).toEqual([true, 56]);
  hero.set({ dash: false });
  expect([hero.dashing, hero.velocityX, hero.options.dash]).toEqual([false, 3.5, false]);
});
