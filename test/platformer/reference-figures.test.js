// The figures that the 360 constants must give on level ground, fractions of a pixel included.
import { presets } from "abut/platformer";
import { describe, expect, test } from "vitest";
import { box, scene } from "./scenes.js";

const FIGURES = {
  dry: {
    topSpeed: 6,
    accelerate: [128, 387],
    coast: [128, 381],
    brake: [12, 33],
    roll: [256, 765],
    heldJump: [99.84375, 61],
    tappedJump: [38.59375, 38],
  },
  wet: {
    topSpeed: 3,
    accelerate: [128, 193.5],
    coast: [128, 190.5],
    brake: [12, 16.5],
    roll: [256, 382.5],
    heldJump: [99.75, 113],
    tappedJump: [33, 65],
  },
};

describe.each(Object.entries(FIGURES))("%s", (medium, figures) => {
  function start() {
    const areas = [box(0, 400, 2000, 16)];
    if (medium === "wet") areas.push(box(0, 0, 2000, 400, "water"));
    return scene(areas, 100, 361, presets.sonic, { width: 2000 });
  }

  /** Ticks and distance from one speed to another. The whole pixels must agree with the speeds. */
  function travel(from, to, input) {
    const { world, hero } = start();
    const middle = () => hero.x + hero.width / 2;
    const origin = middle();
    hero.groundSpeed = from;
    Object.assign(hero.input, input);
    let distance = 0;
    do {
      world.step();
      distance += hero.groundSpeed;
    } while (hero.groundSpeed !== to && world.tick < 1000);
    expect(middle() - origin).toBe(Math.trunc(distance));
    return [world.tick, distance];
  }

  function jump(held) {
    const { world, hero } = start();
    hero.input.jump = true;
    world.step();
    expect([hero.y + hero.height, hero.grounded]).toEqual([400, false]);
    hero.input.jump = held;
    let apex = 0;
    let highest = 400;
    while (!hero.grounded && world.tick < 1000) {
      world.step();
      // The tick moved by the speed that it had before gravity.
      const { gravity } = hero.wet ? hero.options.wet : hero.options;
      if (!hero.grounded) apex += Math.max(gravity - hero.velocityY, 0);
      highest = Math.min(highest, hero.y + hero.height);
    }
    expect(400 - highest).toBe(Math.trunc(apex));
    return [apex, world.tick - 1];
  }

  const { topSpeed } = figures;
  test("rest to top speed", () =>
    expect(travel(0, topSpeed, { moveX: 1 })).toEqual(figures.accelerate));
  test("friction stop", () => expect(travel(topSpeed, 0, {})).toEqual(figures.coast));
  test("braking", () => expect(travel(topSpeed, 0, { moveX: -1 })).toEqual(figures.brake));
  test("rolling stop", () => expect(travel(topSpeed, 0, { moveY: 1 })).toEqual(figures.roll));
  test("held jump", () => expect(jump(true)).toEqual(figures.heldJump));
  test("jump released at once", () => expect(jump(false)).toEqual(figures.tappedJump));
});
