import { presets } from "abut/platformer";
import { expect, test } from "vitest";
import { box, record, run, runUntil, scene } from "../scenes.js";

const TILE = 16;
const HERO = { ...presets.modern, width: 10, height: 14 };
const tiles = (x, y, width, height) => box(x * TILE, y * TILE, width * TILE, height * TILE);

test.each([
  ["a tap of jump", (tick) => ({ jump: tick === 0 }), [0.9, 3.1]],
  ["a held jump", () => ({ jump: true }), [3.4, 6]],
  ["an air jump at the top", (tick) => ({ jump: tick !== 16 }), [6.9, 10.5]],
  ["a dash at the top", (tick) => ({ jump: true, dash: tick >= 17 }), [3.4, 10]],
])("%s goes as high and far as the manual says", (_, inputAt, figures) => {
  const { world, hero } = scene([tiles(0, 25, 32, 1)], 0, 386, HERO);
  hero.input.moveX = 1;
  run(world, 30);
  const { x, y } = hero;
  let top = y;
  for (let tick = 0; tick === 0 || !hero.grounded; tick++) {
    Object.assign(hero.input, inputAt(tick));
    world.step();
    top = Math.min(top, hero.y);
  }
  expect([y - top, hero.x - x].map((pixels) => +(pixels / TILE).toFixed(1))).toEqual(figures);
});

test("a course is played: a pit, a ledge, a shaft, and a slot in a cliff", () => {
  const pit = [tiles(0, 25, 4, 1), tiles(13, 25, 5, 1)];
  const ledge = tiles(18, 21, 9, 5);
  const shaft = [tiles(23, 9, 1, 10), tiles(27, 11, 3, 15)];
  const cliff = [tiles(32, 0, 8, 18), tiles(32, 19, 8, 9)];
  const { world, hero } = scene([...pit, ledge, ...shaft, ...cliff], 0, 386, HERO, { width: 640 });
  const { input } = hero;
  const wallJumps = record(world, "wallJump");
  const holdUntil = (changes, done) => {
    Object.assign(input, changes);
    runUntil(world, done, 120);
  };
  const jumpAndHold = (changes, done) => {
    input.jump = false;
    world.step();
    holdUntil({ ...changes, jump: true }, done);
  };

  holdUntil({ moveX: 1 }, () => !hero.grounded);
  jumpAndHold({}, () => hero.velocityY >= 0);
  holdUntil({ dash: true }, () => hero.grounded);
  expect(hero.y).toBe(25 * TILE - 14);

  holdUntil({}, () => hero.pushing);
  jumpAndHold({}, () => hero.hanging);
  holdUntil({ moveY: -1 }, () => hero.grounded);
  expect(hero.y).toBe(21 * TILE - 14);

  holdUntil({ moveY: 0 }, () => hero.pushing);
  jumpAndHold({}, () => hero.wallSliding);
  while (hero.y > 11 * TILE) {
    jumpAndHold({ moveX: -hero.facing }, () => hero.pushing || hero.hanging || hero.grounded);
    expect(wallJumps.length).toBeLessThan(6);
  }
  holdUntil({ moveX: 1, moveY: -1 }, () => hero.grounded);
  expect(hero.y).toBe(11 * TILE - 14);

  hero.input.moveY = 0;
  runUntil(world, () => hero.x > 33 * TILE, 300);
  expect(hero.y).toBe(19 * TILE - 14);
});
