import { presets } from "abut/platformer";
import { describe, expect, test } from "vitest";
import {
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

const WALL = box(100, 0, 20, 500);
const wallJump = { velocityX: 3, velocityY: -5, lockTicks: 8 };

/** A hero in the air, who touches the wall on its right and steers into it. */
function atWall(options, areas = [WALL]) {
  const made = scene(areas, 88, 200, options);
  made.hero.input.moveX = 1;
  return made;
}

describe("a wall slide", () => {
  test.each([{}, presets.sonic])("limits the fall while it steers into the wall", (base) => {
    const { world, hero } = atWall({ ...base, width: 12, wallSlideSpeed: 1 });
    const slides = record(world, "wallSlide");
    run(world, 10);
    const { y } = hero;
    run(world, 20);
    expect([hero.y - y, hero.wallSliding, slides.length]).toEqual([20, true, 1]);
    hero.input.moveX = 0;
    run(world, 2);
    expect([hero.wallSliding, hero.velocityY > 1]).toEqual([false, true]);
  });

  test("does not slow a rise, and ends on the floor", () => {
    const { world, hero } = scene([FLOOR, WALL], 88, 176, { wallSlideSpeed: 1 });
    Object.assign(hero.input, { moveX: 1, jump: true });
    runUntil(world, () => hero.wallSliding);
    expect(hero.y).toBe(176 - 52);
    runUntil(world, () => hero.grounded);
    expect(hero.wallSliding).toBe(false);
  });

  test("takes no slope for a wall, nor floating for a fall", () => {
    for (const areas of [[UP], [WALL, box(0, 60, 100, 400, "water")]]) {
      const { world, hero } = scene(areas, 88, 50, { wallSlideSpeed: 1 });
      hero.input.moveX = 1;
      if (areas.length > 1) runUntil(world, () => hero.wet);
      world.step();
      expect(valuesOver(world, 40, () => hero.wallSliding)).toEqual([false]);
    }
  });

  test("goes with a moving wall, whose belt and spring are only on top", () => {
    const { world, hero } = atWall({ wallSlideSpeed: 1 }, []);
    const wall = world.addSolid({ ...WALL, beltSpeed: 2, spring: { velocityY: -9 } });
    run(world, 10);
    wall.set({ velocityX: 5, velocityY: -3 });
    const { x, y } = hero;
    run(world, 20);
    expect([hero.x - x, hero.y - y, hero.riding === wall]).toEqual([100, -40, true]);
    hero.set({ wallJump });
    press(world, hero, "jump");
    expect([hero.velocityX, hero.velocityY, hero.riding]).toEqual([2, -7.75, undefined]);
  });
});

describe("a wall jump", () => {
  test("goes away from the wall, without steering for lockTicks", () => {
    const { world, hero } = atWall({ wallJump, airJumps: 1 });
    const [jumps, wallJumps] = [record(world, "jump"), record(world, "wallJump")];
    press(world, hero, "jump");
    expect([hero.x, hero.y, hero.facing, hero.airJumpsLeft]).toEqual([85, 195, -1, 1]);
    expect([jumps, wallJumps]).toEqual([[[1]], [[1]]]);
    expect(valuesOver(world, 7, () => hero.velocityX)).toEqual([-3]);
    world.step();
    expect(hero.velocityX).toBeGreaterThan(-3);
  });

  test("can be cut short", () => {
    const { world, hero } = atWall({ wallJump });
    press(world, hero, "jump");
    hero.input.jump = false;
    world.step();
    expect(hero.velocityY).toBe(-1.75);
  });

  test.each([
    [6, true],
    [7, false],
  ])("%i ticks after leaving the wall: %s", (ticks, works) => {
    const { world, hero } = atWall({ wallJump });
    world.step();
    hero.input.moveX = 0;
    hero.velocityX = -4;
    run(world, ticks);
    expect(hero.canJump).toBe(works);
    press(world, hero, "jump");
    expect(hero.velocityY < 0).toBe(works);
  });

  test("may be pressed just before the wall", () => {
    const { world, hero } = scene([WALL], 76, 200, { wallJump });
    hero.velocityX = 3;
    hero.input.jump = true;
    run(world, 6);
    expect(hero.velocityX).toBe(-3);
  });

  test("is an ordinary jump on the ground", () => {
    const { world, hero } = scene([FLOOR, WALL], 88, 176, { wallJump });
    press(world, hero, "jump");
    expect([hero.velocityX, hero.y]).toEqual([0, 171]);
  });

  test("climbs a shaft that is crossed within the lock", () => {
    const { world, hero } = atWall({ wallJump }, [WALL, box(60, 0, 16, 500)]);
    const wallJumps = record(world, "wallJump");
    const ways = [];
    for (let count = 0; count < 4; count++) {
      pressAgain(world, hero, "jump");
      ways.push(hero.facing);
      run(world, 2);
    }
    expect([ways, wallJumps.length]).toEqual([[-1, 1, -1, 1], 4]);
  });

  test("is half as fast in water", () => {
    const { world, hero } = atWall({ wallJump, floatTicks: 0 }, [
      WALL,
      box(0, 0, 100, 500, "water"),
    ]);
    press(world, hero, "jump");
    expect([hero.velocityX, hero.velocityY]).toEqual([-1.5, -2.5 + 1 / 16]);
  });
});
