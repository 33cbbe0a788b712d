import { Mask } from "abut";
import { IsoScene } from "abut/iso";
import { expect, test } from "vitest";
import { boxOf, drawn } from "./layouts.js";

test("intersecting boxes go by the least penetration, unless one is over the other", () => {
  const scene = new IsoScene();
  const chair = scene.add({ ...boxOf([0, 0, 0, 16, 16, 24]), data: "chair" });
  const sitter = scene.add({ ...boxOf([-6, 2, 2, 8, 8, 20]), data: "sitter" });
  expect(drawn(scene)).toEqual(["sitter", "chair"]);
  sitter.set({ over: chair });
  expect(drawn(scene)).toEqual(["chair", "sitter"]);
  sitter.setPosition(-8, 2, 2);
  expect(drawn(scene)).toEqual(["sitter", "chair"]);
});

test("tiles that overhang in a row of the screen take turns on top, whatever their age", () => {
  const sprite = { image: { width: 36, height: 20 }, pivotX: 18, pivotY: 2 };
  for (const columns of [
    [0, 1, 2, 3],
    [3, 2, 1, 0],
  ]) {
    const scene = new IsoScene();
    for (const data of columns) {
      scene.add({ ...boxOf([16 * data, -16 * data, 0, 16, 16, 0]), sprite, data });
    }
    const order = drawn(scene);
    const isOverLeft = (column) => order.indexOf(column) > order.indexOf(column - 1);
    expect([1, 2, 3].map(isOverLeft)).toEqual([true, false, true]);
  }
});

test("feet hang over the next floor tile, and tall grass over the feet", () => {
  const scene = new IsoScene();
  const feet = { image: { width: 16, height: 34 }, pivotX: 8, pivotY: 24 };
  scene.add({ ...boxOf([8, 4, 0, 8, 8, 24]), sprite: feet, data: "walker" });
  const flat = { image: { width: 32, height: 16 }, pivotX: 16, pivotY: 0 };
  const tile = scene.add({ ...boxOf([16, 0, 0, 16, 16, 0]), sprite: flat, data: "tile" });
  expect(drawn(scene)).toEqual(["tile", "walker"]);
  const tall = { image: { width: 32, height: 26 }, pivotX: 16, pivotY: 10 };
  tile.set({ sprite: tall });
  expect(drawn(scene)).toEqual(["walker", "tile"]);
  // A mask shows that the room above is empty.
  const mask = Mask.from(32, 26, (x, y) => Math.abs(x - 15.5) / 2 + Math.abs(y - 17.5) < 8);
  tile.set({ sprite: { ...tall, mask } });
  expect(drawn(scene)).toEqual(["tile", "walker"]);
});

test("a frame that is larger on all sides is padded, and only what is taller still is grass", () => {
  const scene = new IsoScene();
  const fitting = { image: { width: 16, height: 32 }, pivotX: 8, pivotY: 24 };
  scene.add({ ...boxOf([8, 4, 0, 8, 8, 24]), sprite: fitting, data: "walker" });
  const tile = scene.add({ ...boxOf([16, 0, 0, 16, 16, 0]), data: "tile" });
  const frontWith = ({ above, below, beside }) => {
    const image = { width: 32 + 2 * beside, height: 16 + above + below };
    tile.set({ sprite: { image, pivotX: 16 + beside, pivotY: above } });
    return drawn(scene).at(-1);
  };
  expect(frontWith({ above: 2, below: 2, beside: 2 })).toBe("walker");
  expect(frontWith({ above: 8, below: 2, beside: 2 })).toBe("tile");
  // Grass on a slab of earth.
  expect(frontWith({ above: 4, below: 12, beside: 0 })).toBe("tile");
});

test("floor tiles whose frames overlap go back to front, in whatever order they were added", () => {
  const scene = new IsoScene();
  const sprite = { image: { width: 32, height: 22 }, pivotX: 16, pivotY: 0 };
  for (const [x, y] of [
    [1, 1],
    [0, 1],
    [0, 0],
    [1, 0],
  ]) {
    scene.add({ ...boxOf([16 * x, 16 * y, 0, 16, 16, 0]), sprite, data: x + y });
  }
  expect(drawn(scene)).toEqual([0, 1, 1, 2]);
});
