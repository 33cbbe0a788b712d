import { inspect } from "node:util";
import { describe, expect, it } from "vitest";
import { collision, iso, kinds, platformer } from "./worlds.js";

const NOT_NUMBERS = [
  ["5", '"5"'],
  [true, "true"],
  [null, "null"],
  [Number.NaN, "NaN"],
  [Number.POSITIVE_INFINITY, "Infinity"],
];

/** A world with one handle at x = 20. */
function prepare(kind) {
  const world = kind.create();
  return { world, handle: kind.add(world, { x: 20, data: "mine" }) };
}

function expectRefusal(call, name, shown) {
  expect(call).toThrow(RangeError);
  expect(call).toThrow(new RegExp(`^${name} must be .*; got ${shown}\\.`));
}

function expectHandleRefused(call) {
  expect(call).toThrow(RangeError);
  expect(call).toThrow(/\b(collider|handle|object)\b/);
}

describe.each(kinds)("a handle of $name", (kind) => {
  it("is found by its id, moves, and teleports", () => {
    const { world, handle } = prepare(kind);
    expect(world.get(handle.id)).toBe(handle);
    expect([world.move(handle, 5, 0), handle.x]).toEqual([{ hits: [] }, 25]);
    handle.setPosition(60, 0, 0);
    expect([handle.x, handle.active, handle.data]).toEqual([60, true, "mine"]);
  });

  it("shows its place and data when it is logged", () => {
    expect(inspect(prepare(kind).handle)).toMatch(/x: 20,.*data: 'mine'|data: 'mine'.*x: 20,/s);
  });

  it("stays readable once removed, can be removed again, and cannot be moved", () => {
    const { world, handle } = prepare(kind);
    const { bounds } = handle;
    world.remove(handle);
    world.remove(handle);
    world.step();
    expectHandleRefused(() => world.move(handle, 5, 0));
    expect([handle.active, handle.x, handle.bounds, handle.data]).toEqual([
      false,
      20,
      bounds,
      "mine",
    ]);
    expect([world.get(handle.id), kind.handles(world)]).toEqual([undefined, []]);
  });

  it("cannot be moved by another world, which has a handle of the same id", () => {
    const [ours, theirs] = [prepare(kind), prepare(kind)];
    expectHandleRefused(() => ours.world.move(theirs.handle, 5, 0));
    expect([ours.handle.x, theirs.handle.x]).toEqual([20, 20]);
  });

  it.each([undefined, null, 1, {}])("cannot be stood in for by %o", (value) => {
    expectHandleRefused(() => prepare(kind).world.move(value, 5, 0));
  });

  it.each(NOT_NUMBERS)("refuses %o for a number, names it, and changes nothing", (value, shown) => {
    const { world, handle } = prepare(kind);
    expectRefusal(() => world.move(handle, value, 0), "dx", shown);
    expectRefusal(() => world.move(handle, 5, value), "dy", shown);
    expectRefusal(() => handle.setPosition(60, value, 0), "y", shown);
    // For an option, null may ask for the default.
    if (value !== null) expectRefusal(() => kind.add(world, { y: value }), "y", shown);
    expect([handle.x, handle.y, kind.handles(world).length]).toEqual([20, 0, 1]);
    expect(kind.add(world, { x: 200 }).id).toBe(handle.id + 1);
  });
});

describe("removing another world's handle", () => {
  it.each([collision, iso])("is refused by $name", (kind) => {
    const [ours, theirs] = [prepare(kind), prepare(kind)];
    expectHandleRefused(() => ours.world.remove(theirs.handle));
    expect([ours.handle.active, theirs.handle.active]).toEqual([true, true]);
  });

  it("does nothing in a PlatformWorld", () => {
    const [ours, theirs] = [prepare(platformer), prepare(platformer)];
    ours.world.remove(theirs.handle);
    expect([ours.handle.active, theirs.handle.active]).toEqual([true, true]);
  });
});
