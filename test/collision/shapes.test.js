import { Mask } from "abut";
import {
  box,
  CollisionWorld,
  capsule,
  circle,
  collide,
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
  outline,
  points,
  randomPlacement,
  recordEvents,
} from "./support/builders.js";
import { clearance, reach } from "./support/reference.js";

const at = (shape, x = 0, y = 0, angle = 0) => ({ shape, x, y, angle });

describe("polygons", () => {
  test.each([
    ["repeated and straight corners", [0, 0, 0, 0, 5, 0, 10, 0, 10, 10, 10, 10, 0, 10, 0, 0]],
    ["a comb", [0, 0, 2, 0, 2, 8, 4, 8, 4, 0, 6, 0, 6, 8, 8, 8, 8, 0, 10, 0, 10, 10, 0, 10]],
    ["stairs", [0, 0, 2, 0, 2, 2, 4, 2, 4, 4, 6, 4, 6, 6, 8, 6, 8, 8, 0, 8]],
    ["a spiral", [0, 0, 10, 0, 10, 10, 2, 10, 2, 4, 6, 4, 6, 6, 4, 6, 4, 8, 8, 8, 8, 2, 0, 2]],
    ["a keyhole", [0, 0, 10, 0, 10, 10, 0, 10, 0, 0, 3, 3, 3, 7, 7, 7, 7, 3, 3, 3]],
    ["lobes that touch", [0, 0, 5, 5, 10, 0, 10, 10, 5, 5, 0, 10]],
  ])("%s: the filling is right, from any first corner and in either winding", (_, numbers) => {
    const corners = points(...numbers);
    for (let first = 0; first < corners.length; first++) {
      const turned = [...corners.slice(first), ...corners.slice(0, first)];
      for (const outline of [turned, turned.toReversed()]) {
        const placed = at(polygon(outline));
        const wrong = [];
        for (let spot = 0; spot < 144; spot++) {
          const dot = circleAt((spot % 12) - 0.7, Math.floor(spot / 12) - 0.4, 0.01);
          if (overlaps(placed, dot) !== clearance(placed, dot) < 0) wrong.push(dot);
        }
        expect(wrong).toEqual([]);
      }
    }
  });

  test.each([
    ["a bow tie", [0, 0, 10, 10, 10, 0, 0, 10]],
    ["a bow tie that crosses at a corner", [0, 0, 5, 5, 12, 11, 12, 0, 5, 5, 0, 9]],
    ["a pentagram", [0, -10, 6, 8, -9, -3, 9, -3, -6, 8]],
  ])("%s is refused", (_, numbers) => {
    expect(() => polygon(points(...numbers))).toThrow(/must not cross/);
  });

  test("one with no area is a segment or a point", () => {
    const flat = at(polygon(points(2, 0, 0, 0, 10, 0)));
    expect(collide(flat, circleAt(11, 0, 2))).toEqual({ normalX: 1, normalY: 0, depth: 1 });
    const dot = at(polygon(points(1, 1, 1, 1, 1, 1)));
    expect(collide(dot, circleAt(1, 2, 2))).toEqual({ normalX: 0, normalY: 1, depth: 1 });
  });

  test("a circle leaves an inner corner by the diagonal", () => {
    const corner = at(polygon(points(0, 0, 10, 0, 10, 30, 40, 30, 40, 40, 0, 40)));
    const { normalX, normalY, depth } = collide(circleAt(12, 29, 5), corner);
    expect([normalX, normalY, depth]).toEqual(
      [-0.6, 0.8, 5].map((value) => expect.closeTo(value, 9)),
    );
  });
});

test("turned capsules in one line meet only end to end", () => {
  const [dx, dy] = [Math.cos(0.7), Math.sin(0.7)];
  const along = (distance) => at(capsule(20, 4), dx * distance, dy * distance, 0.7);
  expect(overlaps(along(0), along(20.1))).toBe(false);
  expect(collide(along(0), along(19)).depth).toBeCloseTo(1, 9);
});

test("flat boxes collide, but not along their own line", () => {
  expect(collide(at(box(10, 0)), circleAt(0, 1, 2))).toEqual({ normalX: 0, normalY: 1, depth: 1 });
  expect(overlaps(at(box(10, 0)), at(box(0, 10)))).toBe(true);
  expect(overlaps(at(box(10, 0)), at(box(10, 0)))).toBe(false);
});

test("quarter turns are exact, so turned tiles stay flush", () => {
  for (let quarters = -9; quarters <= 9; quarters += 2) {
    const turned = at(box(1000, 20), 0, 0, (quarters * Math.PI) / 2);
    expect(new CollisionWorld().add(turned).bounds).toEqual({
      x: -10,
      y: -500,
      width: 20,
      height: 1000,
    });
    expect(overlaps(turned, boxAt(10, -500, 30, 500))).toBe(false);
  }
});

test("bounds are tight at any angle and offset", () => {
  const random = seededRandom(1);
  const world = new CollisionWorld();
  for (let trial = 0; trial < 300; trial++) {
    const placed = randomPlacement(random, 100);
    if (placed.shape.mask?.words.every((word) => word === 0)) continue;
    const { x, y, width, height } = world.add(placed).bounds;
    const sides = [
      reach(placed, -1, 0),
      reach(placed, 0, -1),
      reach(placed, 1, 0),
      reach(placed, 0, 1),
    ];
    expect([-x, -y, x + width, y + height]).toEqual(sides.map((side) => expect.closeTo(side, 10)));
  }
  const empty = world.add(at(pixels(Mask.from(7, 3, () => false)), 1, 2));
  expect(empty.bounds).toEqual({ x: 1, y: 2, width: 0, height: 0 });
  expect(overlaps(empty, circleAt(0, 0, 50))).toBe(false);
});

test("shapes are immutable, and keep their own copy of the points", () => {
  const corners = points(0, 0, 4, 0, 0, 4);
  const triangle = polygon(corners);
  corners[1].x = 100;
  expect(triangle.points[1]).toEqual({ x: 4, y: 0 });
  expect(() => Object.assign(circle(1), { radius: 2 })).toThrow(TypeError);
});

test.each([
  [() => circle(-1), /radius must be/],
  [() => circle("3"), /radius must be .* got "3"/],
  [() => box(1, Number.NaN), /height must be/],
  [() => capsule(Infinity, 1), /width must be/],
  [() => polygon(points(0, 0, 1, 1)), /3 or more points/],
  [() => polygon(points(0, 0, 1, Number.NaN, 2, 0)), /points\[1\]\.y must be/],
  [() => segment({ x: 0, y: 0 }), /to\.x must be/],
  [() => overlaps(circleAt(Number.NaN, 0, 1), circleAt(0, 0, 1)), /x must be/],
  [
    () => collide(circleAt(0, 0, 1), at(pixels(Mask.from(1, 1, () => true)), 0, 0, 1)),
    /not rotate/,
  ],
])("bad input throws a RangeError: %s", (call, message) => {
  expect(call).toThrow(RangeError);
  expect(call).toThrow(message);
});

test("what is not a shape or a mask is refused", () => {
  expect(() => overlaps({ x: 0, y: 0 }, circleAt(0, 0, 1))).toThrow(/shape must/);
  expect(() => pixels({ width: 1, height: 1 })).toThrow(/mask must be a Mask/);
});

test("an outline that goes round twice is refused", () => {
  const square = [0, 0, 10, 0, 10, 10, 0, 10];
  expect(() => outline(...square, ...square)).toThrow(RangeError);
});

describe("faults reported against other libraries", () => {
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
