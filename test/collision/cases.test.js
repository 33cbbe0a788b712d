// Faults reported against other libraries, each reduced to a small input.
import { box, CollisionWorld, circle, collide, overlaps, polygon } from "abut/collision";
import { describe, expect, test } from "vitest";
import { boxAt, circleAt, points, recordEvents } from "./support/builders.js";

describe("shapes", () => {
  test("a turned triangle misses a far circle in either winding (sat-js 44)", () => {
    const corners = points(0, -50, -40, 30, 40, 30);
    for (const outline of [corners, corners.toReversed()]) {
      const triangle = { shape: polygon(outline), x: 600, y: 200, angle: 2.5 };
      expect(overlaps(triangle, circleAt(300, 500, 60))).toBe(false);
      expect(overlaps(triangle, circleAt(600, 200, 1))).toBe(true);
    }
  });

  test("coincident centres always get the same unit normal (check2d 11)", () => {
    expect(collide(circleAt(5, 5, 2), circleAt(5, 5, 3))).toEqual({
      normalX: 1,
      normalY: 0,
      depth: 5,
    });
    expect(collide(circleAt(-9, 0, 3), circleAt(-9, 0, 2))).toEqual({
      normalX: 1,
      normalY: 0,
      depth: 5,
    });
  });

  test("boxes that touch do not overlap (sat-js 40)", () => {
    const a = boxAt(0, 0, 10, 10);
    expect(overlaps(a, boxAt(10, 0, 20, 10))).toBe(false);
    expect(collide(a, boxAt(10, 0, 20, 10))).toBeUndefined();
    expect(collide(a, boxAt(9.5, 0, 19.5, 10))).toEqual({ normalX: 1, normalY: 0, depth: 0.5 });
  });

  test("a circle is round against a box's corner (phaser 5202)", () => {
    const a = boxAt(0, 0, 10, 10);
    expect(collide(a, circleAt(13, 14, 6))).toEqual({ normalX: 0.6, normalY: 0.8, depth: 1 });
    expect(overlaps(a, circleAt(14, 14, 5))).toBe(false);
  });

  test("an offset turns with its body, bounds included (check2d 36)", () => {
    const a = { ...circleAt(0, 0, 2), offset: { x: 10, y: 0 }, angle: Math.PI / 2 };
    expect(collide(a, circleAt(0, 13, 2))).toEqual({ normalX: 0, normalY: 1, depth: 1 });
    expect(overlaps(a, circleAt(10, 0, 2))).toBe(false);

    const world = new CollisionWorld();
    const log = recordEvents(world);
    expect(world.add(a).bounds).toEqual({ x: -2, y: 8, width: 4, height: 4 });
    world.add(circleAt(0, 13, 2));
    world.add(circleAt(10, 0, 2));
    world.step();
    expect(log).toEqual(["enter 1 2"]);
  });
});

describe("events", () => {
  test("a bullet removed in a listener hits only once (Excalibur 799)", () => {
    const world = new CollisionWorld();
    const log = recordEvents(world);
    const bullet = world.add(circleAt(0, 0, 2));
    const enemies = [world.add(circleAt(3, 0, 2)), world.add(circleAt(-3, 0, 2))];
    world.on("enter", () => world.remove(bullet));
    world.step();
    world.step();
    expect(log).toEqual(["enter 1 2", "exit 1 2"]);
    expect(world.colliders()).toEqual(enemies);
  });

  test.each([
    ["removal", (world, ball) => world.remove(ball)],
    ["a filter change", (_, ball) => ball.set({ collidesWith: 0 })],
  ])("%s gives one exit, with the handle readable (rapier 299)", (_, end) => {
    const world = new CollisionWorld();
    const log = recordEvents(world);
    world.add({ ...boxAt(-50, -50, 50, 50), trigger: true });
    const ball = world.add({ ...circleAt(0, 0, 10), data: "ball" });
    world.on("exit", (_, { data, x, shape }) => log.push([data, x, shape.radius]));
    world.step();
    expect(log.splice(0)).toEqual(["enter 1 2"]);
    end(world, ball);
    world.step();
    expect(log.splice(0)).toEqual(["exit 1 2", ["ball", 0, 10]]);
    world.step();
    expect(log).toEqual([]);
  });

  test("each pair is reported once (phaser 5758)", () => {
    const world = new CollisionWorld();
    const contacts = [];
    world.on("enter", (_a, _b, contact) => contacts.push({ ...contact }));
    world.add(circleAt(0, 0, 2));
    world.add(circleAt(3, 0, 2));
    world.step();
    expect(contacts).toEqual([{ normalX: 1, normalY: 0, depth: 1 }]);
  });

  test("a pass gives enter, stay and exit (check2d 64)", () => {
    const world = new CollisionWorld();
    const log = recordEvents(world);
    world.add(circleAt(0, 0, 2));
    const b = world.add(circleAt(5, 0, 2));
    const frames = [5, 3, 2, 4.5].map((x) => {
      b.setPosition(x, 0);
      world.step();
      return log.splice(0);
    });
    expect(frames).toEqual([[], ["enter 1 2"], ["stay 1 2"], ["exit 1 2"]]);
  });
});

describe("sweeps and rays", () => {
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

  test("a ray says where it hit (matter-js 181)", () => {
    const world = new CollisionWorld();
    const collider = world.add({ shape: circle(5), x: 10, y: 3 });
    expect(world.raycast(0, 0, 1, 0, { maxDistance: 20 })).toEqual({
      collider,
      distance: 6,
      x: 6,
      y: 0,
      normalX: -0.8,
      normalY: -0.6,
    });
  });
});
