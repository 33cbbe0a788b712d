import { box, CollisionWorld } from "abut/collision";
import { expect, test } from "vitest";
import { seededRandom } from "../support/random.js";
import { boxAt, circleAt, kinds, randomPlacement } from "./support/builders.js";
import { clearance } from "./support/reference.js";

/** A room from (0, 0) to ten tiles each way, inside a ring of flush tiles. */
function tiledRoom(size = 10, origin = 0) {
  const world = new CollisionWorld();
  for (let row = -1; row <= 10; row++) {
    for (let column = -1; column <= 10; column++) {
      if (row >= 0 && row < 10 && column >= 0 && column < 10) continue;
      const [x, y] = [column, row].map((at) => origin + (at + 0.5) * size);
      world.add({ shape: box(size, size), x, y, static: true });
    }
  }
  return world;
}

const rounded = (points) => points.map(({ x, y }) => [x, y].map((at) => +at.toFixed(5) + 0));

function areaOf(points) {
  const [origin] = points;
  const triangles = points.map((a, index) => {
    const b = points[(index + 1) % points.length];
    return (a.x - origin.x) * (b.y - origin.y) - (a.y - origin.y) * (b.x - origin.x);
  });
  return triangles.reduce((sum, twice) => sum + twice / 2, 0);
}

/** How far an outline around (x, y) reaches in a unit direction. */
function reachOf(points, x, y, dx, dy) {
  const reaches = points.map((a, index) => {
    const b = points[(index + 1) % points.length];
    const [asideA, asideB] = [a, b].map((end) => (end.y - y) * dx - (end.x - x) * dy);
    if (asideA * asideB > 0 || asideA === asideB) return 0;
    const share = asideA / (asideA - asideB);
    return (a.x + (b.x - a.x) * share - x) * dx + (a.y + (b.y - a.y) * share - y) * dy;
  });
  return Math.max(...reaches);
}

test("a room of tiles is its four corners, and a pillar casts a shadow", () => {
  const world = tiledRoom();
  expect(rounded(world.visibility(20, 50)).join(" ")).toBe("100,0 100,100 0,100 0,0");
  world.add(boxAt(60, 40, 70, 60));
  expect(rounded(world.visibility(20, 50)).join(" ")).toBe(
    "100,0 100,30 60,40 60,60 100,70 100,100 0,100 0,0",
  );
});

test("a cone begins at the eye, and goes clockwise from one angle to the other", () => {
  const world = tiledRoom();
  const cone = (from, to) => rounded(world.visibility(30, 50, { from, to })).join(" ");
  expect(cone(0, Math.PI / 2)).toBe("30,50 100,50 100,100 30,100");
  expect(cone(Math.PI / 2, 0)).toBe("30,50 30,100 0,100 0,0 100,0 100,50");
  expect(cone(1, 1)).toBe("");
  expect(cone(1, 1 + 2 * Math.PI)).toBe("100,0 100,100 0,100 0,0");
});

test("nothing is seen from inside a collider, unless it does not count", () => {
  const world = tiledRoom();
  const hero = world.add({ ...circleAt(50, 50, 4), category: 2 });
  world.add({ ...circleAt(70, 50, 4), trigger: true });
  expect(world.visibility(50, 50)).toEqual([]);
  expect(world.visibility(50, 50, { collidesWith: 1 })).toHaveLength(4);
  expect(world.visibility(50, 50, { filter: (other) => other !== hero })).toHaveLength(4);
  expect(world.visibility(50, 50, { collidesWith: 1, triggers: true }).length).toBeGreaterThan(4);
});

test.each([
  [10, 0],
  [0.7, 0.1],
  [10.3, 6e7],
])("no light leaks between tiles of %d px at %d, even from a wall or a seam", (size, origin) => {
  const world = tiledRoom(size, origin);
  for (const column of [0, 1, 2.5, 5, 10]) {
    for (const row of [0, 0.3, 5, 9, 10]) {
      const points = world.visibility(origin + column * size, origin + row * size, { radius: 500 });
      expect(areaOf(points) / (10 * size) ** 2).toBeCloseTo(1, 5);
      const places = points.flatMap(({ x, y }) => [x - origin, y - origin]);
      expect(Math.min(...places)).toBeGreaterThan(-1e-4);
      expect(Math.max(...places)).toBeLessThan(10 * size + 1e-4);
    }
  }
});

test.each([
  ["polygons, exactly", kinds.filter((kind) => kind !== "circle" && kind !== "capsule"), 1e-6],
  ["round shapes, to a twentieth of a pixel", kinds, 0.05],
])("visibility agrees with rays among %s", (_, someKinds, tolerance) => {
  const random = seededRandom(2);
  let compared = 0;
  for (let round = 0; round < 60; round++) {
    const world = new CollisionWorld();
    for (let count = 0; count < 25; count++) {
      world.add(randomPlacement(random, 60, random.pick(someKinds)));
    }
    const [x, y, from] = [50, 50, 7].map((most) => random.between(-most, most));
    const radius = random.pick([30, 200]);
    const sweep = random.pick([2 * Math.PI, random.between(0.1, 6)]);
    const points = world.visibility(x, y, { radius, from, to: from + sweep });
    expect(points.length === 0).toBe(world.at(x, y).length > 0);
    for (let ray = 0; ray < 100 && points.length > 0; ray++, compared++) {
      const angle = from + random.between(0, sweep);
      const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
      const reach = reachOf(points, x, y, dx, dy);
      const hit = world.raycast(x, y, dx, dy, { maxDistance: radius - 0.05 });
      if (!hit) {
        expect(Math.abs(reach - (radius - 0.025))).toBeLessThan(0.026);
      } else if (Math.abs(reach - hit.distance) > tolerance) {
        // A ray that glances off a round shape goes on a little, just under its surface.
        expect(["circle", "capsule"]).toContain(hit.collider.shape.kind);
        expect(reach).toBeGreaterThan(hit.distance);
        const depth = -clearance(circleAt(x + dx * reach, y + dy * reach, 0), hit.collider);
        expect(Math.abs(depth - tolerance / 2)).toBeLessThan(tolerance / 2 + 1e-6);
      }
    }
  }
  expect(compared).toBeGreaterThan(3000);
});

test("a bare radius in place of the options is refused", () => {
  expect(() => new CollisionWorld().visibility(0, 0, 120)).toThrow("options must be an object");
});

test("with no end, the view is a whole turn from however large an angle", () => {
  const world = new CollisionWorld();
  const whole = world.visibility(0, 0, { radius: 9 });
  expect(world.visibility(0, 0, { radius: 9, from: 1e7 + 0.1 })).toEqual(whole);
});
