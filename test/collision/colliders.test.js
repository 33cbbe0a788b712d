import { inspect } from "node:util";
import { box, CollisionWorld } from "abut/collision";
import { describe, expect, test } from "vitest";
import { circleAt, outline } from "./support/builders.js";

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

test("console.log shows a collider's options, and nothing of its inside", () => {
  const data = {};
  const shape = outline(0, 0, 4, 0, 0, 4);
  data.collider = new CollisionWorld().add({ shape, x: 3, y: 7, trigger: true, data });
  const shown = inspect(data.collider, { depth: null, breakLength: Infinity });
  for (const option of ["id: 1", "kind: 'polygon'", "x: 3", "y: 7", "trigger: true", "data: "]) {
    expect(shown).toContain(option);
  }
  expect(shown).not.toMatch(/Array|store|parts/);
});
