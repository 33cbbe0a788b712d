import { Mask } from "abut";
import {
  box,
  CollisionWorld,
  capsule,
  circle,
  overlaps,
  pixels,
  polygon,
  segment,
} from "abut/collision";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../support/random.js";
import {
  boxAt,
  circleAt,
  kinds,
  points,
  randomPlacement,
  recordEvents,
} from "./support/builders.js";
import { clearance, shifted } from "./support/reference.js";

function worldOf(...solids) {
  const world = new CollisionWorld();
  for (const solid of solids) world.add({ ...solid, static: true });
  return world;
}

const floor = (count) =>
  Array.from({ length: count }, (_, at) => boxAt(16 * at, 0, 16 * at + 16, 16));
const position = ({ x, y }) => [x, y];
const normals = ({ hits }) => hits.map(({ normalX, normalY }) => [normalX, normalY]);

const runners = {
  box: box(8, 8),
  circle: circle(4),
  capsule: capsule(4, 8),
  polygon: polygon(points(-4, 4, 4, 4, 0, -4)),
  concave: polygon(points(-4, 4, 0, 0, 4, 4, 0, -4)),
  pixels: pixels(Mask.from(4, 4, (x, y) => x <= y)),
};

describe("sliding", () => {
  test.each(Object.entries(runners))("a %s runs over flush tiles without catching", (_, shape) => {
    for (const [dx, dy] of [
      [1, 1],
      [4, 4],
      [4, 0],
      [0.3, 7],
      [7.7, 0.01],
      [-4, 4],
      [-2, 1],
    ]) {
      const world = worldOf(...(dx > 2 ? floor(40) : floor(40).reverse()));
      const log = recordEvents(world);
      const runner = world.add({ shape, x: 300, y: -4 });
      for (let tick = 0; tick < 40; tick++) {
        expect(normals(world.move(runner, dx, dy))).toEqual(dy > 0 ? [[0, -1]] : []);
        world.step();
      }
      expect(position(runner)).toEqual([expect.closeTo(300 + 40 * dx, 9), -4]);
      expect(log).toEqual([]);
    }
  });

  test.each([0, 1e5])("nor on a slope of flush tiles, %d pixels out", (far) => {
    for (const shape of Object.values(runners)) {
      const [cos, sin] = [Math.cos(0.4), Math.sin(0.4)];
      const tile = (at) => ({
        shape: box(16, 16),
        x: far + 16 * at * cos,
        y: 16 * at * sin,
        angle: 0.4,
      });
      const world = worldOf(...Array.from({ length: 30 }, (_, at) => tile(at)));
      const runner = world.add({ shape, x: far + 380, y: 100 });
      world.move(runner, 0, 100, { slide: false });
      const start = runner.x;
      for (let tick = 0; tick < 300; tick++) world.move(runner, -cos - sin / 2, -sin + cos / 2);
      expect(runner.x).toBeCloseTo(start - 300 * cos, 5);
    }
  });

  test("a box fits a gap of its own size, and passes a corner that it only touches", () => {
    const world = worldOf(boxAt(10, -20, 20, -4), boxAt(10, 4, 20, 20));
    const runner = world.add({ shape: box(8, 8), x: 0, y: 0 });
    expect(world.move(runner, 30, 0).hits).toEqual([]);
    runner.setPosition(0, -18);
    expect(world.move(runner, 12, -12).hits).toEqual([]);
  });

  test("it cannot squeeze between two tiles that meet at a corner", () => {
    const world = worldOf(boxAt(0, -16, 16, 0), boxAt(-16, 0, 0, 16));
    for (const shape of [box(8, 8), circle(1), circle(0)]) {
      const runner = world.add({ shape, x: -10, y: -10 });
      world.move(runner, 30, 30);
      expect(Math.max(runner.x, runner.y)).toBeLessThan(0);
      world.remove(runner);
    }
  });

  test("it lands in a corner, and lists both walls in order", () => {
    const world = worldOf(boxAt(20, -50, 30, 50), boxAt(-50, 10, 50, 20));
    const runner = world.add({ shape: box(4, 4), x: 0, y: 0 });
    expect(normals(world.move(runner, 70, 50))).toEqual([
      [0, -1],
      [-1, 0],
    ]);
    expect(position(runner)).toEqual([18, 8]);
  });

  test("it comes to rest in a sharp wedge", () => {
    const side = (x) => ({ shape: segment(...points(x, -100, 0, 0)), x: 0, y: 0 });
    const world = worldOf(side(-30), side(30));
    const ball = world.add(circleAt(5, -80, 3));
    expect(world.move(ball, 0, 200).hits.map(({ collider }) => collider.id)).toEqual([2, 1, 2]);
    expect(position(ball)).toEqual([expect.closeTo(0, 9), expect.closeTo(-Math.hypot(10, 3), 9)]);
  });

  test("with slide false it stops at the first hit", () => {
    const world = worldOf(...floor(9));
    const runner = world.add({ shape: box(4, 4), x: 0, y: -10 });
    world.move(runner, 32, 16, { slide: false });
    expect(position(runner)).toEqual([expect.closeTo(16, 12), -2]);
  });
});

describe("what blocks", () => {
  test("a point passes neither a segment nor the seam of two tiles", () => {
    const world = worldOf({ shape: segment(...points(0, -9, 99, -9)), x: 0, y: 0 }, ...floor(2));
    const dot = world.add(circleAt(16, -20, 0));
    for (let tick = 0; tick < 3; tick++) world.move(dot, 0, 50);
    expect(dot.y).toBeCloseTo(-9, 6);
    world.move(dot, 0, -1);
    expect(dot.y).toBeCloseTo(-10, 6);
    dot.setPosition(16, -5);
    world.move(dot, 0, 50);
    expect(position(dot)).toEqual([16, expect.closeTo(0, 6)]);
  });

  test("triggers, other categories and what the filter refuses do not", () => {
    const wall = (x, options) => ({ ...boxAt(x, -9, x + 1, 9), ...options });
    const world = worldOf(
      wall(10, { trigger: true }),
      wall(20, { collidesWith: 2 }),
      wall(30, { data: "ghost" }),
    );
    const mover = world.add(wall(40));
    const ball = world.add(circleAt(0, 0, 1));
    const { hits } = world.move(ball, 100, 0, { filter: ({ data }) => data !== "ghost" });
    expect(hits.map(({ collider }) => collider.id)).toEqual([mover.id]);
    ball.set({ trigger: true });
    expect(world.move(ball, 100, 0).hits).toEqual([]);
  });

  test("nor does what the filter removes", () => {
    const world = worldOf(boxAt(10, -9, 11, 9), boxAt(20, -9, 21, 9));
    const ball = world.add(circleAt(0, 0, 1));
    const filter = (other) => {
      if (other.id === 1) world.remove(other);
      return true;
    };
    expect(world.move(ball, 100, 0, { filter }).hits.map(({ collider }) => collider.id)).toEqual([
      2,
    ]);
  });

  test("it may leave or skim what it overlaps, but not go deeper", () => {
    const world = worldOf(boxAt(0, 0, 100, 20));
    const ball = world.add(circleAt(50, -1, 4));
    expect(normals(world.move(ball, 5, 50))).toEqual([[0, -1]]);
    expect(position(ball)).toEqual([55, -1]);
    expect(world.move(ball, 0, -9).hits).toEqual([]);
  });

  test.each(kinds)("a %s never enters or skips anything in a random maze", (kind) => {
    const random = seededRandom(kind.length);
    const solids = Array.from({ length: 25 }, () => randomPlacement(random, 110));
    const fence = points(-130, -130, 130, -130, 130, 130, -130, 130);
    fence.forEach((corner, at) => {
      solids.push({ shape: segment(corner, fence[(at + 1) % 4]), x: 0, y: 0 });
    });
    const world = worldOf(...solids);
    const runner = world.add(randomPlacement(random, 50, kind));
    world.separate(runner);
    let hits = 0;
    for (let tick = 0; tick < 150; tick++) {
      const start = shifted(runner);
      const result = world.move(runner, random.between(-90, 90), random.between(-90, 90));
      hits += result.hits.length;
      expect(world.overlapping(runner).map(({ id }) => id)).toEqual([]);
      expect(Math.max(Math.abs(runner.x), Math.abs(runner.y))).toBeLessThan(150);
      const route = [start, ...result.hits, runner];
      const crossed = route.slice(1).flatMap((to, leg) =>
        [0.2, 0.4, 0.6, 0.8].flatMap((share) => {
          const [x, y] = ["x", "y"].map(
            (axis) => route[leg][axis] * (1 - share) + to[axis] * share,
          );
          return solids.filter((solid) => overlaps({ ...start, x, y }, solid));
        }),
      );
      expect(crossed).toEqual([]);
    }
    expect(hits).toBeGreaterThan(50);
  });
});

describe("triggers on the way", () => {
  function coinWorld() {
    const world = worldOf({ ...boxAt(50, -5, 52, 5), trigger: true }, boxAt(80, -5, 82, 5));
    return { world, log: recordEvents(world), ball: world.add(circleAt(0, 0, 1)) };
  }

  test("one that is crossed gets one enter and one exit at the next step", () => {
    const { world, log, ball } = coinWorld();
    let contact;
    ball.on("enter", (_self, _other, lent) => {
      contact = { ...lent };
    });
    world.move(ball, 70, 0);
    world.move(ball, -70, 0);
    expect(log).toEqual([]);
    world.step();
    world.step();
    expect(log).toEqual(["enter 1 3", "exit 1 3"]);
    expect(contact).toEqual({ normalX: 1, normalY: 0, depth: expect.closeTo(4, 6) });
  });

  test("ending in one gives only the enter, and leaving it only the exit", () => {
    const { world, log, ball } = coinWorld();
    world.move(ball, 51, 0);
    world.step();
    expect(log.splice(0)).toEqual(["enter 1 3"]);
    world.move(ball, 20, 0);
    world.step();
    expect(log).toEqual(["exit 1 3"]);
  });

  test("one behind a wall, or removed before the step, gets nothing", () => {
    const { world, log, ball } = coinWorld();
    ball.setPosition(100, 0);
    world.move(ball, -100, 0);
    world.step();
    ball.setPosition(0, 0);
    world.move(ball, 70, 0);
    world.remove(world.get(1));
    world.step();
    expect(log).toEqual([]);
  });

  test("a bullet that is swept with shapeCast stops at the door, not the enemy behind it", () => {
    const world = new CollisionWorld();
    world.add(circleAt(57, 0, 4));
    const door = world.add({ shape: box(16, 100), x: 45, y: 0, static: true });
    const bullet = world.add({ ...circleAt(0, 0, 2), trigger: true });
    const hit = world.shapeCast(bullet, 53.5, 0, { maxDistance: 53.5 });
    expect([hit.collider.id, hit.x]).toEqual([door.id, 35]);
  });

  test("a bullet that is a trigger meets things in the order of its flight", () => {
    const { world, log, ball } = coinWorld();
    ball.set({ x: 100, trigger: true });
    world.move(ball, -100, 0);
    world.step();
    expect(log).toEqual(["enter 2 3", "exit 2 3", "enter 1 3", "exit 1 3"]);
  });
});

describe("separate", () => {
  test("a clear collider stays, and triggers push nothing", () => {
    const world = worldOf({ ...circleAt(0, 0, 9), trigger: true }, boxAt(2, -9, 9, 9));
    const ball = world.add(circleAt(0, 0, 2));
    expect(world.separate(ball)).toBeUndefined();
    expect(position(ball)).toEqual([0, 0]);
  });

  test("it leaves a thick wall of tiles by the nearest side", () => {
    const world = worldOf(
      ...[0, 1, 2, 3].flatMap((row) => floor(9).map((tile) => shifted(tile, 0, 16 * row))),
    );
    const runner = world.add({ shape: box(4, 4), x: 70, y: 40 });
    world.separate(runner);
    expect(position(runner)).toEqual([70, 66]);
  });

  test("it always ends clear of a random heap, and just so", () => {
    const random = seededRandom(5);
    for (let trial = 0; trial < 100; trial++) {
      const solids = Array.from({ length: 8 }, () => randomPlacement(random, 22));
      const world = worldOf(...solids);
      const runner = world.add(randomPlacement(random, 10));
      const contact = world.separate(runner);
      expect(world.overlapping(runner).length).toBe(0);
      if (contact)
        expect(Math.min(...solids.map((solid) => clearance(runner, solid)))).toBeLessThan(1e-6);
    }
  });
});
