import { presets } from "abut/platformer";
import { expect, test } from "vitest";
import { box, FLOOR, press, pressAgain, record, run, runUntil, scene } from "../scenes.js";

test("there are as many air jumps as asked for, until it lands", () => {
  const { world, hero } = scene([FLOOR], 50, 176, { airJumps: 2 });
  const [jumps, airJumps] = [record(world, "jump"), record(world, "airJump")];
  const before = [];
  for (let count = 0; count < 4; count++) {
    before.push([hero.canJump, hero.airJumpsLeft]);
    pressAgain(world, hero, "jump");
  }
  expect(before.join(" ")).toBe("true,2 true,2 true,1 false,0");
  expect([jumps.length, airJumps]).toEqual([3, [[4], [6]]]);
  runUntil(world, () => hero.grounded);
  expect(hero.airJumpsLeft).toBe(2);
});

test("an air jump is as high as a jump, whatever the fall, and can be cut short", () => {
  const heightOf = (y, heldTicks) => {
    const { world, hero } = scene([box(0, 400, 512, 9)], 50, y, { airJumps: 1 });
    run(world, 20);
    const start = hero.y;
    hero.input.jump = true;
    run(world, heldTicks);
    hero.input.jump = false;
    runUntil(world, () => hero.velocityY >= 0);
    return start - hero.y;
  };
  expect([heightOf(200, 19), heightOf(200, 1)]).toEqual([heightOf(376, 19), heightOf(376, 1)]);
  expect(heightOf(200, 1)).toBeLessThan(heightOf(200, 19) / 3);
});

test("a jump in coyote time spends none", () => {
  const { world, hero } = scene([box(0, 200, 60, 9)], 50, 176, { airJumps: 1 });
  hero.input.moveX = 1;
  runUntil(world, () => !hero.grounded);
  pressAgain(world, hero, "jump");
  expect([hero.velocityY, hero.airJumpsLeft]).toEqual([-4.75, 1]);
});

test("a lift's speed is inherited once", () => {
  const { world, hero } = scene([], 50, 176, { airJumps: 1 });
  world.addSolid({ ...box(0, 200, 200, 8), velocityX: 2, velocityY: -1 });
  run(world, 3);
  press(world, hero, "jump");
  expect([hero.velocityX, hero.velocityY]).toEqual([2, -5.75]);
  pressAgain(world, hero, "jump");
  expect([hero.velocityX, hero.velocityY]).toEqual([2, -4.75]);
});

test("none is wasted on slowing a spring's launch", () => {
  const { world, hero } = scene([], 50, 400, { airJumps: 1 });
  hero.launch(0, -10);
  press(world, hero, "jump");
  expect([hero.velocityY, hero.airJumpsLeft]).toEqual([-9.75, 1]);
});

test.each([
  ["a ladder", box(50, 0, 12, 400, "ladder"), -1],
  ["the surface of water", box(0, 200, 512, 300, "water"), 0],
])("%s gives them back", (_, area, moveY) => {
  const { world, hero } = scene([area], 50, 150, { airJumps: 1 });
  hero.airJumpsLeft = 0;
  hero.input.moveY = moveY;
  expect(hero.canJump).toBe(false);
  runUntil(world, () => hero.airJumpsLeft === 1, 150);
});

test("it can be switched on in mid-air, also in 360 mode, and given back by the game", () => {
  const { world, hero } = scene([], 50, 200, presets.sonic);
  run(world, 5);
  expect(hero.canJump).toBe(false);
  hero.set({ airJumps: 1 });
  press(world, hero, "jump");
  expect([hero.velocityY, hero.rolling, hero.canJump]).toEqual([-6.5, true, false]);
  hero.airJumpsLeft = 5;
  expect([hero.airJumpsLeft, hero.canJump]).toEqual([1, true]);
});

test("canJump changes nothing, even where a solid character's jump would crush", () => {
  const { world, hero } = scene([FLOOR, box(0, 140, 512, 10)], 50, 176, {
    solid: true,
    headroom: 6,
  });
  world.addCharacter({ x: 50, y: 152, crush: "stop" });
  const before = world.snapshot();
  expect(hero.canJump).toBe(true);
  expect(world.snapshot()).toEqual(before);
});
