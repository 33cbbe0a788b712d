import { Mask } from "abut";
import { box, CollisionWorld, circle, collide, overlaps, pixels } from "abut/collision";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../support/random.js";
import { boxAt, circleAt, outline, randomPlacement, tiledFloor } from "./support/builders.js";
import { packCrowd } from "./support/crowd.js";
import { shifted } from "./support/reference.js";

const ell = outline(0, 0, 40, 0, 40, 20, 20, 20, 20, 40, 0, 40);
const disc = pixels(Mask.from(40, 40, (x, y) => (x - 20) ** 2 + (y - 20) ** 2 < 400));
const depthOf = (a, b) => collide(a, b)?.depth ?? 0;

describe("a collider that starts in an overlap", () => {
  test.each([box(4, 4), circle(2)])("a $kind skims tiles as it would one floor", (shape) => {
    const world = tiledFloor();
    const runner = world.add({ shape, x: 3, y: 8.5 });
    world.move(runner, 30, 0);
    expect(runner.x).toBeCloseTo(33, 6);
    expect(runner.y).toBeGreaterThan(8 - 1e-6);
    expect(runner.y).toBeLessThan(8.5 + 1e-6);
  });

  test.each([
    ["concave polygon", ell, 8, 4],
    ["mask", disc, 37.4, 28.9],
  ])("leaves a %s by the way that its contact gives", (_, shape, x, y) => {
    const world = new CollisionWorld();
    const rock = world.add({ shape, x: 0, y: 0, static: true });
    const ball = world.add({ shape: circle(3), x, y });
    const { normalX, normalY } = collide(ball, rock);
    const { hits } = world.move(ball, -20 * normalX, -20 * normalY);
    expect(hits.map((hit) => [hit.normalX, hit.normalY])).toEqual([]);
    expect(overlaps(ball, rock)).toBe(false);
  });
});

describe("a sunk collider", () => {
  test("skims the tiles of a platform that is not static", () => {
    const world = tiledFloor({ isStatic: false });
    const runner = world.add({ shape: box(4, 4), x: 3, y: 8.5 });
    for (let tick = 0; tick < 20; tick++) world.move(runner, 3, 1);
    expect([runner.x, runner.y]).toEqual([63, 8.5]);
  });

  test("goes on from a floor up a ramp", () => {
    const world = tiledFloor();
    world.add({ shape: outline(0, 10, 100, 0, 100, 20, 0, 20), x: 100, y: 0, static: true });
    const runner = world.add({ shape: circle(2), x: 80, y: 8.5 });
    for (let tick = 0; tick < 20; tick++) world.move(runner, 3, 1);
    expect(runner.x).toBeGreaterThan(130);
  });

  test("does not fall down a seam that is nearer than the surface", () => {
    const world = tiledFloor();
    const runner = world.add({ shape: box(2, 8), x: 50, y: 10 });
    world.move(runner, 0, 3);
    expect([runner.x, runner.y]).toEqual([50, 10]);
  });

  test("rises into a corridor of its own height", () => {
    const world = new CollisionWorld();
    const shape = outline(0, 0, 40, 0, 40, 10, 10, 10, 10, 14, 40, 14, 40, 24, 0, 24);
    world.add({ shape, x: 0, y: 0, static: true });
    const runner = world.add({ shape: box(4, 4), x: 25, y: 12.5 });
    world.move(runner, 0, -2);
    expect([runner.x, runner.y]).toEqual([25, 12]);
  });
});

describe("no overlap gets deeper", () => {
  test.each([false, true])("for a mover that is wedged among circles, static: %s", (isStatic) => {
    const world = new CollisionWorld();
    const others = [
      [393.35622746867125, 451.91987027180414],
      [398.3298521632776, 438.3875270854929],
      [406.344132372671, 449.7433871195264],
      [405.6599886197647, 441.77269409285935],
      [391.40442427083974, 444.1616156119224],
    ].map(([x, y]) => world.add({ ...circleAt(x, y, 4), static: isStatic }));
    const mover = world.add(circleAt(399.0991839311717, 446.35044920183367, 4));
    world.move(mover, -0.5, 0);
    expect(Math.max(...others.map((other) => depthOf(mover, other)))).toBeLessThan(2e-9);
  });

  test("in a corridor that is too narrow", () => {
    const world = new CollisionWorld();
    const walls = [boxAt(0, -9, 50, 0), boxAt(0, 7.8, 50, 20), boxAt(12, -9, 14, 20)];
    for (const wall of walls) world.add({ ...wall, static: true });
    const runner = world.add({ shape: box(8, 8), x: 20, y: 3.9 });
    for (const dy of [-5, 5]) {
      world.move(runner, 1, dy);
      expect(runner.y).toBeCloseTo(3.9, 8);
    }
  });

  test.each(["circle", "box", "capsule", "convex"])("in a heap of the kind %s", (kind) => {
    const random = seededRandom(kind.length);
    const world = new CollisionWorld();
    const heap = Array.from({ length: 12 }, () => world.add(randomPlacement(random, 18, kind)));
    let growth = 0;
    let moved = 0;
    for (let trial = 0; trial < 200; trial++) {
      const mover = random.pick(heap);
      const others = heap.filter((other) => other !== mover);
      const before = shifted(mover);
      const [dx, dy] = [mover.x, mover.y].map((place) => random.between(-6, 6) - place / 8);
      world.move(mover, dx, dy);
      moved += Math.hypot(mover.x - before.x, mover.y - before.y);
      growth = Math.max(
        growth,
        ...others.map((other) => depthOf(mover, other) - depthOf(before, other)),
      );
    }
    expect(growth).toBeLessThan(1e-8);
    expect(moved).toBeGreaterThan(100);
  });

  test.each([
    ["circles", 0],
    ["boxes", 0],
    ["mixed", 0],
    ["circles", 6e7],
  ])("in a crowd of %s that packs for 250 ticks, %d pixels out", (kind, origin) => {
    const { overlapping, hits, spread } = packCrowd({ kind, origin, side: 6, ticks: 250 });
    expect(overlapping).toBe(0);
    expect(hits).toBeGreaterThan(5000);
    expect(spread).toBeLessThan(0.75);
  });
});
