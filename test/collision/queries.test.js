import { CollisionWorld, circle, polygon } from "abut/collision";
import { describe, expect, test } from "vitest";
import { boxAt, circleAt, outline, points, tiledFloor } from "./support/builders.js";

describe("queries", () => {
  const tiles = () => {
    const world = new CollisionWorld();
    for (const [x, y] of [
      [0, 0],
      [16, 0],
      [0, 16],
      [16, 16],
    ])
      world.add({ ...boxAt(x, y, x + 16, y + 16), static: true });
    return world;
  };

  test("a point on a seam is in exactly one tile", () => {
    expect(
      tiles()
        .at(16, 16)
        .map(({ id }) => id),
    ).toEqual([4]);
    expect(tiles().at(32, 5)).toEqual([]);
  });

  test("a ray does not slip along a seam, or through a polygon's corner", () => {
    expect(tiles().raycast(-10, 16, 1, 0)).toMatchObject({ distance: 10, normalX: -1, normalY: 0 });
    const world = new CollisionWorld();
    world.add({ shape: polygon(points(0, 0, 9, 0, 9, 3, 3, 3, 3, 9, 0, 9)), x: 0, y: 0 });
    expect(world.raycast(8, 8, -1, -1)).toMatchObject({
      x: expect.closeTo(3),
      y: expect.closeTo(3),
    });
  });

  test("a ray may leave a surface, and one from inside hits at once", () => {
    expect(tiles().raycast(5, 0, 1, -1)).toBeUndefined();
    expect(tiles().raycast(5, 0, 1, 1)).toMatchObject({ distance: 0, normalY: -1 });
    expect(tiles().raycast(5, 5, 0, 9)).toMatchObject({ distance: 0, normalX: 0, normalY: -1 });
  });

  test("a ray reaches any distance by default, and passes through triggers", () => {
    const world = tiles();
    const mist = world.add({ ...circleAt(100, 5, 9), trigger: true });
    const far = world.add({ shape: circle(1), x: 1e9, y: 5 });
    expect(world.raycast(50, 5, 1e-200, 0).collider.id).toBe(far.id);
    expect(world.raycast(50, 5, 1, 0, { triggers: true }).collider.id).toBe(mist.id);
    expect(world.at(100, 5).length).toBe(1);
  });

  test("a filter may ask questions of its own", () => {
    const world = tiles();
    const filter = ({ x, y }) => world.raycast(x, y, 1, 0) && world.at(x + 16, y).length === 0;
    expect(world.raycast(-10, 5, 1, 0, { filter })).toMatchObject({ distance: 26, x: 16, y: 5 });
    const ball = world.add(circleAt(-10, 5, 1));
    world.move(ball, 99, 0, { filter });
    expect(ball.x).toBe(15);
  });
});

describe("at seams and from afar", () => {
  test.each([false, true])("a ray that lands on a seam gets the floor's normal", (reversed) => {
    const world = tiledFloor({ reversed });
    for (const dx of [-3, -1, 0, 1, 3]) {
      for (const dy of [-1, 1]) {
        const hit = world.raycast(50 - 5 * dx, 15 - 10 * dy, dx, dy);
        expect([dx, dy, hit.normalX, hit.normalY]).toEqual([dx, dy, 0, -dy]);
      }
    }
  });

  test("a point on the seam of two isometric tiles is in exactly one", () => {
    const world = new CollisionWorld();
    const shape = outline(0, -16, 32, 0, 0, 16, -32, 0);
    world.add({ shape, x: 0, y: 0 });
    world.add({ shape, x: 32, y: -16 });
    world.add({ shape, x: 32, y: 16 });
    expect([world.at(16, -8).length, world.at(16, 8).length]).toEqual([1, 1]);
  });

  test("a ray and a cast from a billion pixels away are still exact", () => {
    const world = new CollisionWorld();
    world.add({ shape: circle(5), x: 0, y: 3 });
    const hit = world.raycast(-1e9, 0, 1, 0);
    expect(hit.x).toBeCloseTo(-4, 5);
    expect(hit.normalX).toBeCloseTo(-0.8, 5);
    expect(world.shapeCast({ shape: circle(1), x: -1e9, y: 3 }, 1, 0).x).toBeCloseTo(-6, 5);
  });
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

describe("a ray through many colliders", () => {
  function row() {
    const world = new CollisionWorld();
    for (let x = 10; x <= 300; x += 10) world.add(circleAt(x, 0, 2));
    return world;
  }

  test.each([1, 8, 9, 30, 31])(
    "asks the filter about each once, nearest first, up to the %ith",
    (id) => {
      const asked = [];
      const hit = row().raycast(0, 0, 1, 0, { filter: (other) => asked.push(other.id) === id });
      expect(hit?.distance).toBe(id > 30 ? undefined : 10 * id - 2);
      expect(asked).toEqual(Array.from({ length: Math.min(id, 30) }, (_, index) => index + 1));
    },
  );

  test("does not hit what the filter has removed meanwhile", () => {
    const world = row();
    const filter = ({ id }) => {
      world.remove(world.get(id + 1));
      return true;
    };
    expect(world.raycastAll(0, 0, 1, 0, { filter })).toHaveLength(15);
  });
});
