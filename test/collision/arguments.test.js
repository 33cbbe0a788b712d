import { Mask } from "abut";
import { CollisionWorld, collide, pixels, polygon } from "abut/collision";
import { expect, test } from "vitest";
import { circleAt } from "./support/builders.js";

test.each([
  ["x", (world) => world.add(circleAt(Number.NaN, 0, 1))],
  ["offset.y", (world) => world.add({ ...circleAt(0, 0, 1), offset: { x: 0, y: Infinity } })],
  ["category", (world) => world.add({ ...circleAt(0, 0, 1), category: 2 ** 32 })],
  ["y", (_, ball) => ball.setPosition(5, Infinity)],
  ["angle", (_, ball) => ball.setAngle(Number.NaN)],
  ["collidesWith", (_, ball) => ball.set({ x: 7, data: 1, collidesWith: 0.5 })],
  ["angle", (_, ball) => ball.set({ shape: pixels(Mask.from(1, 1, () => true)) })],
  ["dy", (world, ball) => world.move(ball, 1, Number.NaN)],
  ["dx", (world) => world.raycast(0, 0, Infinity, 0)],
  ["dx or dy", (world) => world.raycast(0, 0, 0, 0)],
  ["maxDistance", (world, ball) => world.shapeCast(ball, 1, 0, { maxDistance: -1 })],
  ["y", (world) => world.at(0)],
  ["options", (world) => world.add()],
  ["static", (world) => world.add({ ...circleAt(0, 0, 1), static: "false" })],
  ["offset", (world) => world.add({ ...circleAt(0, 0, 1), offset: 5 })],
  ["options", (_, ball) => ball.set(null)],
  ["x", (_, ball) => ball.set({ x: "7" })],
  ["trigger", (_, ball) => ball.set({ trigger: "false" })],
  ["collider", (world) => world.remove({ active: false })],
  ["options", (world, ball) => world.move(ball, 1, 0, null)],
  ["slide", (world, ball) => world.move(ball, 1, 0, { slide: "false" })],
  ["filter", (world, ball) => world.move(ball, 1, 0, { filter: "walls" })],
  ["options", (world, ball) => world.separate(ball, () => true)],
  ["filter", (world) => world.at(99, 99, { filter: 1 })],
  ["placement", (world) => world.overlapping()],
  ["triggers", (world, ball) => world.overlapping(ball, { triggers: "false" })],
  ["options", (world) => world.raycast(0, 0, 1, 0, 300)],
  ["maxDistance", (world) => world.raycastAll(0, 0, 1, 0, { maxDistance: "far" })],
  ["placement", (_, ball) => collide(ball, null)],
  ["collidesWith", (world) => world.raycast(0, 0, 1, 0, { collidesWith: "walls" })],
  ["collidesWith", (world, ball) => world.move(ball, 1, 0, { collidesWith: 0.5 })],
  ["cornerNudge", (world, ball) => world.move(ball, 1, 0, { cornerNudge: -1 })],
  ["y", (world) => world.nearest(0, Number.NaN)],
  ["maxDistance", (world) => world.nearest(0, 0, { maxDistance: -1 })],
  ["radius", (world) => world.visibility(0, 0, { radius: -1 })],
  ["from", (world) => world.visibility(0, 0, { from: Number.NaN })],
  ["to", (world) => world.visibility(0, 0, { to: "1" })],
  ["points", () => polygon("abc")],
])("a bad %s throws a RangeError that names it, and changes nothing", (name, call) => {
  const world = new CollisionWorld();
  const ball = world.add({ ...circleAt(1, 2, 3), angle: 1 });
  const before = world.snapshot();
  expect(() => call(world, ball)).toThrow(RangeError);
  expect(() => call(world, ball)).toThrow(new RegExp(`^${name} must be`));
  expect(world.snapshot()).toEqual(before);
  expect(ball.data).toBeUndefined();
});

test.each([
  ["5", 0, 'dx must be a finite number; got "5".'],
  [true, null, "dx must be a finite number; got true."],
  [1, null, "dy must be a finite number; got null."],
])("move(%j, %j) reports the value that it was given", (dx, dy, message) => {
  const world = new CollisionWorld();
  const ball = world.add(circleAt(20, 0, 1));
  expect(() => world.move(ball, dx, dy)).toThrow(new RangeError(message));
  expect([ball.x, ball.y]).toEqual([20, 0]);
});

test("a flag may be the result of a test of bits", () => {
  const collider = new CollisionWorld().add({
    ...circleAt(0, 0, 1),
    static: 6 & 4,
    trigger: 6 & 1,
  });
  expect([collider.static, collider.trigger]).toEqual([true, false]);
});
