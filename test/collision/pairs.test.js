import { Mask } from "abut";
import {
  box,
  CollisionWorld,
  circle,
  collide,
  overlaps,
  pixels,
  polygon,
  segment,
} from "abut/collision";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../support/random.js";
import { kinds, points, randomPlacement } from "./support/builders.js";
import { clearance, directions, reach, shifted, travel } from "./support/reference.js";

const isConvex = (kind) => kind !== "concave" && kind !== "pixels";
const pairs = kinds.flatMap((first) => kinds.map((second) => [first, second]));
const seedOf = (first, second) => 7 * kinds.indexOf(first) + kinds.indexOf(second);

describe.each(pairs)("%s against %s", (first, second) => {
  test("overlaps as the reference says, and moving by the depth just parts them", () => {
    const random = seededRandom(seedOf(first, second));
    let overlapping = 0;
    for (let trial = 0; trial < 100; trial++) {
      const [a, b] = [randomPlacement(random, 8, first), randomPlacement(random, 8, second)];
      const expected = clearance(a, b) < 0;
      const contact = collide(a, b);
      expect([overlaps(a, b), contact !== undefined], `trial ${trial}`).toEqual([
        expected,
        expected,
      ]);
      if (!contact) continue;
      overlapping++;
      const { normalX, normalY, depth } = contact;
      const moved = (distance, dx = -normalX, dy = -normalY) =>
        shifted(a, dx * distance, dy * distance);
      expect(Math.hypot(normalX, normalY)).toBeCloseTo(1, 12);
      expect(overlaps(moved(depth), b)).toBe(false);
      expect(clearance(moved(depth + 1e-12), b)).toBeGreaterThan(-1e-9);
      expect(clearance(moved(depth * 0.999), b)).toBeLessThan(0);

      // Convex shapes part where their shadows on the normal do, and in no direction sooner.
      const isShorter =
        isConvex(first) && isConvex(second)
          ? ([dx, dy]) => reach(a, dx, dy) + reach(b, -dx, -dy) < depth - 1e-9
          : ([dx, dy]) => clearance(moved(depth * 0.999, dx, dy), b) > 0;
      expect(directions(isConvex(first) && isConvex(second) ? 48 : 8).filter(isShorter)).toEqual(
        [],
      );
    }
    expect(overlapping).toBeGreaterThan(5);
  });

  test("a cast stops where the reference does, with a normal against the move", () => {
    const random = seededRandom(100 + seedOf(first, second));
    let hits = 0;
    for (let trial = 0; trial < 16; trial++) {
      const [dx, dy] = random.pick(directions(24));
      const a = shifted(randomPlacement(random, 4, first), -40 * dx, -40 * dy);
      const world = new CollisionWorld();
      const b = world.add(randomPlacement(random, 6, second));
      const expected = travel(a, dx, dy, b, 100);
      const hit = world.shapeCast(a, 3 * dx, 3 * dy);
      expect(hit?.distance ?? Infinity, `trial ${trial}`).toBeCloseTo(expected, 5);
      if (!hit || hit.distance === 0) continue;
      hits++;
      expect(hit.normalX * dx + hit.normalY * dy).toBeLessThan(0);
      const backedOff = { ...a, x: hit.x + hit.normalX * 1e-5, y: hit.y + hit.normalY * 1e-5 };
      expect(clearance(backedOff, b)).toBeCloseTo(1e-5, 7);
    }
    expect(hits).toBeGreaterThan(0);
  });
});

test("on whole pixels, masks and boxes overlap only if they share a pixel", () => {
  const random = seededRandom(3);
  for (let trial = 0; trial < 3000; trial++) {
    const [a, b] = [0, 1].map(() => {
      const [x, y, width, height] = [0, 0, 1, 1].map((least) => random.whole(least, 6));
      const isBox = random.chance(0.3);
      const mask = Mask.from(width, height, () => isBox || random.chance(0.4));
      const placement = isBox
        ? { shape: box(width, height), x: x + width / 2, y: y + height / 2 }
        : { shape: pixels(mask), x, y };
      return { ...placement, has: (column, row) => mask.get(column - x, row - y) };
    });
    const shared = Mask.from(12, 12, (x, y) => a.has(x, y) && b.has(x, y));
    expect(overlaps(a, b)).toBe(shared.words.some((word) => word !== 0));
  }
});

test("shapes with no area are not lost in the seams inside a mask", () => {
  const stairs = { shape: pixels(Mask.from(8, 8, (x, y) => x <= y)), x: 0, y: 0 };
  for (const shape of [circle(0), box(1, 0), segment(...points(-0.5, 0, 0.5, 0))]) {
    expect(overlaps({ shape, x: 2, y: 5 }, stairs)).toBe(true);
    expect(collide({ shape, x: 2, y: 7 }, stairs).depth).toBeCloseTo(1, 6);
    expect(overlaps({ shape, x: 2, y: 8 }, stairs)).toBe(false);
    expect(overlaps({ shape, x: 3.5, y: 3 }, stairs)).toBe(false);
  }
  expect(overlaps({ shape: circle(0), x: 3, y: 3 }, stairs)).toBe(false);
});

test("the way out through hundreds of a polygon's parts is as short as any along an axis", () => {
  const corners = directions(400).map(([x, y], at) => {
    const radius = at % 2 ? 60 : 100;
    return { x: radius * x, y: radius * y };
  });
  const star = { shape: polygon(corners), x: 0, y: 0 };
  for (const x of [0, 40, 70, 95]) {
    const ball = { shape: circle(10), x, y: 3 };
    const { normalX, normalY, depth } = collide(ball, star);
    const gapAfter = (distance, dx, dy) =>
      clearance(shifted(ball, dx * distance, dy * distance), star);
    expect(gapAfter(depth, -normalX, -normalY)).toBeCloseTo(0, 8);
    for (const [dx, dy] of directions(8)) expect(gapAfter(0.999 * depth, dx, dy)).toBeLessThan(0);
  }
});

test("a box that covers hundreds of a polygon's parts is just parted from it, by no detour", () => {
  const corners = directions(400).map(([x, y], at) => {
    const radius = at % 2 ? 60 : 100;
    return { x: radius * x, y: radius * y };
  });
  const star = { shape: polygon(corners), x: 0, y: 0 };
  for (const size of [150, 400]) {
    const cover = { shape: box(size, size), x: 40, y: 3 };
    const { normalX, normalY, depth } = collide(cover, star);
    // The star's rightmost point is at 100.
    expect(depth).toBeCloseTo(100 - (40 - size / 2), 8);
    expect([normalX, normalY]).toEqual([expect.closeTo(-1), expect.closeTo(0)]);
  }
});

test("two polygons of many parts are just parted by their contact, and by no less along an axis", () => {
  const random = seededRandom(4);
  const blob = () => {
    const lobes = random.whole(3, 7);
    const corners = directions(90).map(([x, y], at) => {
      const radius = 40 + 12 * Math.sin((2 * Math.PI * lobes * at) / 90);
      return { x: radius * x, y: radius * y };
    });
    return {
      shape: polygon(corners),
      x: random.between(-25, 25),
      y: random.between(-25, 25),
      angle: random.between(0, 7),
    };
  };
  for (let trial = 0; trial < 8; trial++) {
    const [a, b] = [blob(), blob()];
    const { normalX, normalY, depth } = collide(a, b);
    const gapAfter = (distance, dx, dy) => clearance(shifted(a, dx * distance, dy * distance), b);
    expect(gapAfter(depth + 1e-9, -normalX, -normalY)).toBeCloseTo(0, 7);
    for (const [dx, dy] of [[-normalX, -normalY], ...directions(8)]) {
      for (const share of [0.5, 0.9, 0.999])
        expect(gapAfter(share * depth, dx, dy)).toBeLessThan(0);
    }
  }
});
