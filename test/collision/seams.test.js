import { Mask } from "abut";
import { box, CollisionWorld, circle, collide, overlaps, pixels, segment } from "abut/collision";
import { describe, expect, test } from "vitest";
import { boxAt, circleAt, recordEventNames, tiledFloor } from "./support/builders.js";

const stairs = pixels(Mask.from(6, 6, (x, y) => x >= y));

describe("what has no area is not lost in a mask's seams", () => {
  test("when the mask moves onto it", () => {
    const world = new CollisionWorld();
    const spike = world.add({ shape: segment({ x: 0, y: 0 }, { x: -9, y: 0 }), x: 0, y: 3 });
    const mover = world.add({ shape: stairs, x: 0, y: 0 });
    world.move(mover, -10, 0, { slide: false });
    expect(mover.x).toBeCloseTo(-2, 6);
    expect(overlaps(mover, spike)).toBe(false);
  });

  test("when the mask is separated from it and from something else", () => {
    const world = new CollisionWorld();
    world.add({ shape: circle(1), x: 0, y: 5 });
    const point = world.add({ shape: circle(0), x: 4, y: 1 });
    const mover = world.add({ shape: stairs, x: 0, y: 0 });
    expect(overlaps(mover, point)).toBe(true);
    world.separate(mover);
    expect(overlaps(mover, point)).toBe(false);
  });
});

describe("move", () => {
  test.each([box(4, 4), circle(2)])("a $kind runs along a chain of segments", (shape) => {
    const world = new CollisionWorld();
    const link = segment({ x: 0, y: 0 }, { x: 10, y: 0 });
    for (let x = 0; x < 200; x += 10) world.add({ shape: link, x, y: 10, static: true });
    const runner = world.add({ shape, x: 5, y: 8 });
    for (let tick = 0; tick < 50; tick++) world.move(runner, 3, 1);
    expect(runner.x).toBeCloseTo(155, 6);
    expect(runner.y).toBeCloseTo(8, 6);
  });

  test.each([circle(0), box(0, 4), box(4, 0)])("a $kind with no area runs on tiles", (shape) => {
    const world = tiledFloor();
    const runner = world.add({ shape, x: 5, y: 10 - (shape.height ?? 0) / 2 });
    world.move(runner, 30, 0);
    expect(runner.x).toBeCloseTo(35, 6);
  });

  test("a ball settles between two pegs, and gets no events there", () => {
    const world = new CollisionWorld();
    const events = recordEventNames(world);
    for (const x of [-12, 12]) world.add({ shape: circle(10), x, y: 0, static: true });
    const ball = world.add({ shape: circle(5), x: -3, y: -30 });
    for (let tick = 0; tick < 20; tick++) {
      world.move(ball, 0, 3);
      world.step();
    }
    expect(ball.x).toBeCloseTo(0, 4);
    expect(ball.y).toBeCloseTo(-9, 4);
    expect(events).toEqual([]);
  });

  test.each([1e9, 1e300])("a move of %d pixels stops at a thin wall", (dx) => {
    const world = new CollisionWorld();
    world.add({ shape: box(1, 20), x: 50, y: 0, static: true });
    const bullet = world.add({ shape: circle(1), x: 0, y: 0 });
    world.move(bullet, dx, 0);
    expect(bullet.x).toBeCloseTo(48.5, 6);
  });
});

describe("faults reported against other libraries", () => {
  test("a fast circle stops at a thin wall (matter-js 5)", () => {
    const world = new CollisionWorld();
    const wall = world.add({ ...boxAt(50, -10, 51, 10), static: true });
    const ball = world.add(circleAt(0, 0, 1));
    const hit = { collider: wall, distance: 49, x: 49, y: 0, normalX: -1, normalY: 0 };
    expect(world.shapeCast(ball, 1, 0, { maxDistance: 100 })).toEqual(hit);
    expect(world.move(ball, 100, 0).hits).toEqual([hit]);
    expect([ball.x, ball.y]).toEqual([49, 0]);
  });

  test.each([false, true])("a seam pushes nothing sideways (Excalibur 3135)", (reversed) => {
    const world = new CollisionWorld();
    const tiles = [boxAt(0, 10, 10, 20), boxAt(10, 10, 20, 20)];
    for (const tile of reversed ? tiles.toReversed() : tiles) world.add({ ...tile, static: true });
    const runner = world.add({ shape: box(4, 4), x: 8.2, y: 8.5 });
    expect(collide(runner, tiles[1])).toEqual({
      normalX: 1,
      normalY: 0,
      depth: expect.closeTo(0.2),
    });
    expect(world.separate(runner)).toEqual({ normalX: 0, normalY: 1, depth: 0.5 });
    expect([runner.x, runner.y]).toEqual([8.2, 8]);
  });
});
