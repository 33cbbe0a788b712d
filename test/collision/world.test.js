import { Mask } from "abut";
import { box, CollisionWorld, circle, pixels, polygon } from "abut/collision";
import { describe, expect, test } from "vitest";
import { boxAt, circleAt, points, recordEvents } from "./support/builders.js";

const read = (collider) => {
  const { id, data, active, x, y, angle, offset, shape, trigger, category, collidesWith, bounds } =
    collider;
  return {
    id,
    data,
    active,
    x,
    y,
    angle,
    offset,
    shape,
    trigger,
    category,
    collidesWith,
    bounds,
    static: collider.static,
  };
};

describe("handles", () => {
  test("have the defaults, and set changes only what it is given", () => {
    const world = new CollisionWorld();
    const collider = world.add(circleAt(4, 3, 2));
    const defaults = {
      ...circleAt(4, 3, 2),
      id: 1,
      data: undefined,
      active: true,
      angle: 0,
      offset: { x: 0, y: 0 },
      static: false,
      trigger: false,
      category: 1,
      collidesWith: 0xffffffff,
      bounds: { x: 2, y: 1, width: 4, height: 4 },
    };
    expect(read(collider)).toEqual(defaults);
    const changes = {
      shape: box(2, 6),
      x: 1,
      angle: Math.PI,
      offset: { x: 5, y: 0 },
      static: true,
      trigger: true,
      category: 2 ** 31,
      collidesWith: 0,
      data: "fish",
    };
    for (const [name, value] of Object.entries(changes)) collider.set({ [name]: value });
    const bounds = { x: -5, y: 0, width: 2, height: 6 };
    expect(read(collider)).toEqual({ ...defaults, ...changes, bounds });
  });

  test("stay readable once removed, and never stand for another", () => {
    const world = new CollisionWorld();
    const first = world.add({ ...circleAt(4, 3, 2), angle: 1, category: 8, data: "first" });
    const before = read(first);
    world.remove(first);
    world.remove(first);
    const others = Array.from({ length: 100 }, () => world.add(circleAt(9, 9, 1)));
    world.step();
    expect(read(first)).toEqual({ ...before, active: false });
    first.setPosition(9, 9);
    first.set({ static: true });
    expect(world.at(9, 9).map(({ id }) => id)).toEqual(others.map(({ id }) => id));
    expect(world.get(first.id)).toBeUndefined();
    expect(world.get(others[57].id)).toBe(others[57]);
    expect(() => world.move(first, 1, 0)).toThrow(/collider must be/);
    expect(() => new CollisionWorld().remove(others[0])).toThrow(/collider must be/);
  });
});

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
])("a bad %s throws a RangeError that names it, and changes nothing", (name, call) => {
  const world = new CollisionWorld();
  const ball = world.add({ ...circleAt(1, 2, 3), angle: 1 });
  const before = world.snapshot();
  expect(() => call(world, ball)).toThrow(RangeError);
  expect(() => call(world, ball)).toThrow(new RegExp(`^${name} must be`));
  expect(world.snapshot()).toEqual(before);
  expect(ball.data).toBeUndefined();
});

describe("listeners", () => {
  function touching() {
    const world = new CollisionWorld();
    return { world, colliders: [0, 3, 6].map((x) => world.add(circleAt(x, 0, 2))) };
  }

  test("a collider's own get it first, with the normal turned to match", () => {
    const { world, colliders } = touching();
    const log = [];
    for (const event of ["enter", "stay", "exit"]) {
      colliders[1].on(event, (self, other, contact) =>
        log.push([event, self.id, other.id, contact?.normalX]),
      );
    }
    world.step();
    colliders[0].setPosition(-50, 0);
    world.step();
    expect(log).toEqual([
      ["enter", 2, 1, -1],
      ["enter", 2, 3, 1],
      ["exit", 2, 1, undefined],
      ["stay", 2, 3, 1],
    ]);
  });

  test("they run after the tick has advanced, until unsubscribed", () => {
    const { world } = touching();
    const ticks = [];
    const stop = world.on("stay", () => ticks.push(world.tick));
    world.step();
    world.step();
    stop();
    world.step();
    expect(ticks).toEqual([2, 2]);
    expect(() => world.on("hit", () => {})).toThrow(/event must be enter/);
  });

  test("contacts are those of the moment of detection", () => {
    const { world, colliders } = touching();
    const depths = [];
    world.on("enter", (_a, _b, { depth }) => {
      depths.push(depth);
      colliders[2].setPosition(99, 0);
    });
    world.step();
    expect(depths).toEqual([1, 1]);
  });

  test("one that throws costs no other its events", () => {
    const { world } = touching();
    world.on("enter", () => world.step());
    const log = recordEvents(world);
    expect(() => world.step()).toThrow(/from a listener/);
    world.step();
    expect(log).toEqual(["enter 1 2", "enter 2 3", "stay 1 2", "stay 2 3"]);
  });
});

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
