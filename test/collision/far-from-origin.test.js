import { Mask } from "abut";
import { box, CollisionWorld, circle, collide, pixels, segment } from "abut/collision";
import { expect, test } from "vitest";
import { seededRandom } from "../support/random.js";
import { kinds, outline, points, randomPlacement, recordEventNames } from "./support/builders.js";
import { directions, shifted } from "./support/reference.js";

/** The farthest that a level may place anything. */
const EDGE = 2 ** 26;
const corners = [
  [6e7, 0],
  [EDGE, -EDGE],
  [-3e6, 2e7],
];

test.each(kinds)("a %s that is moved against any shape far out ends clear of it", (kind) => {
  const random = seededRandom(kind.length);
  let hits = 0;
  for (const other of kinds) {
    for (let trial = 0; trial < 24; trial++) {
      const [x, y] = corners[trial % corners.length];
      const [dx, dy] = random.pick(directions(24));
      const world = new CollisionWorld();
      const events = recordEventNames(world);
      const wall = world.add({ ...shifted(randomPlacement(random, 3, other), x, y), static: true });
      const mover = world.add(shifted(randomPlacement(random, 3, kind), x - 45 * dx, y - 45 * dy));
      for (const length of [45, 2, 2]) {
        hits += world.move(mover, length * dx, length * dy).hits.length;
        world.step();
        // Brought back to the origin, where no tolerance hides anything.
        const contact = collide(shifted(mover, -x, -y), shifted(wall, -x, -y));
        expect(contact?.depth ?? 0, other).toBeLessThan(1e-6);
      }
      expect(events, other).toEqual([]);
    }
  }
  expect(hits).toBeGreaterThan(100);
});

test.each(corners)("a mask does not slip onto a segment at (%d, %d)", (x, y) => {
  const world = new CollisionWorld();
  world.add({ shape: segment(...points(0, 0, -9, 0)), x, y: y + 3 });
  const mover = world.add({ shape: pixels(Mask.from(6, 6, (column, row) => column >= row)), x, y });
  world.move(mover, -10, 0, { slide: false });
  expect(mover.x - x).toBeCloseTo(-2, 5);
});

test.each(corners)("a slope of tiles at (%d, %d) catches nothing, and gives no events", (x, y) => {
  const [cos, sin] = [Math.cos(0.4), Math.sin(0.4)];
  for (const shape of [box(8, 8), circle(4), circle(0)]) {
    const world = new CollisionWorld();
    const events = recordEventNames(world);
    for (let at = 0; at < 12; at++) {
      world.add({
        shape: box(16, 16),
        x: x + 16 * at * cos,
        y: y + 16 * at * sin,
        angle: 0.4,
        static: true,
      });
    }
    const runner = world.add({ shape, x: x + 150, y });
    world.move(runner, 0, 100, { slide: false });
    const start = runner.x;
    for (let tick = 0; tick < 100; tick++) {
      world.move(runner, -cos - sin / 2, -sin + cos / 2);
      world.step();
    }
    expect(runner.x).toBeCloseTo(start - 100 * cos, 3);
    expect(events).toEqual([]);
  }
});

test.each(corners)("a point on a seam at (%d, %d) is in exactly one tile", (x, y) => {
  const world = new CollisionWorld();
  const shape = outline(0, -16, 32, 0, 0, 16, -32, 0);
  for (const [dx, dy] of [
    [0, 0],
    [32, -16],
    [32, 16],
  ])
    world.add({ shape, x: x + dx, y: y + dy });
  expect([world.at(x + 16, y - 8).length, world.at(x + 16, y + 8).length]).toEqual([1, 1]);
});
