// What plain JavaScript passes where the types ask for more, with a meaning that is clear.
import { CollisionWorld, circle } from "abut/collision";
import { IsoScene } from "abut/iso";
import { describe, expect, test } from "vitest";
import { box, scene } from "../platformer/scenes.js";

function twoBalls(options) {
  const world = new CollisionWorld();
  const ball = world.add({ shape: circle(4), x: 0, y: 0 });
  const other = world.add({ shape: circle(4), x: 20, y: 0, ...options });
  return { world, ball, other };
}

describe.each(["door", {}, 0.5, "", 0, null, Number.NaN])("the flag %o", (flag) => {
  const isSet = Boolean(flag);

  test("counts for a collider as in an if", () => {
    const { world, other } = twoBalls({ static: flag, trigger: flag });
    expect([other.static, other.trigger]).toEqual([isSet, isSet]);
    other.set({ trigger: true });
    expect(world.raycast(10, 0, 1, 0, { triggers: flag }) !== undefined).toBe(isSet);
  });

  test("says whether a character slides", () => {
    const { world, hero } = scene([box(12, 0, 8, 200)], 0, 0);
    world.move(hero, 30, 30, { slide: flag });
    expect(hero.y === 30).toBe(isSet);
  });
});

test.each([false, "", 0, 1])("%o stands for no options", (options) => {
  const { world, ball, other } = twoBalls();
  world.move(ball, 50, 0, options);
  expect(ball.x).toBe(12);
  expect(world.separate(ball, options)).toBeUndefined();
  expect(world.at(20, 0, options)).toEqual([other]);

  const platform = scene([], 0, 0);
  platform.world.move(platform.hero, 5, 0, options);
  expect(platform.hero.x).toBe(5);

  const room = new IsoScene(options);
  const crate = room.add({ x: 0, y: 0, z: 0, width: 8, depth: 8, height: 8 });
  room.move(crate, 5, 0, 0, options);
  expect(room.overlapping(crate.bounds, options)).toEqual([crate]);
  expect([crate.x, room.drawList(options).length]).toEqual([5, 1]);
});

test("null leaves a collider's option as it is", () => {
  const { other } = twoBalls({ angle: 1 });
  other.set({ shape: null, x: null, y: 3, angle: null });
  expect([other.shape.radius, other.x, other.y, other.angle]).toEqual([4, 20, 3, 1]);
});

test("a ray's length may come from a form, as text", () => {
  const { world, other } = twoBalls();
  expect(world.raycast(10, 0, 1, 0, { maxDistance: "5" })).toBeUndefined();
  expect(world.raycast(10, 0, 1, 0, { maxDistance: "7" }).collider).toBe(other);
});

test("a query's filter may be a method of its options", () => {
  const { world, ball, other } = twoBalls();
  const options = {
    ignored: ball,
    filter(collider) {
      return collider !== this.ignored;
    },
  };
  const probe = { shape: circle(30), x: 0, y: 0 };
  expect(world.overlapping(probe, options)).toEqual([other]);
  expect(world.shapeCast(probe, 1, 0, options).collider).toBe(other);
  expect(world.raycast(-9, 0, 1, 0, options).collider).toBe(other);
  expect(world.raycastAll(-9, 0, 1, 0, options).map((hit) => hit.collider)).toEqual([other]);
});
