import { IsoScene } from "abut/iso";
import { expect, test } from "vitest";
import { weave } from "../../bench/iso/scenes.js";
import { boxOf, CUBE, drawn, THREE_BARS } from "./layouts.js";

test("conversions go both ways, at any ratio", () => {
  expect(new IsoScene().toScreen(10, 4, 3)).toEqual({ x: 6, y: 4 });
  const scene = new IsoScene({ ratio: 96 / 32 });
  expect(scene.toScreen(32, 0)).toEqual({ x: 48, y: 16 });
  expect(scene.toWorld(48, 11, 5)).toEqual({ x: 32, y: 0, z: 5 });
});

test("a sprite is mirrored and scaled about its pivot", () => {
  const object = new IsoScene().add({ ...CUBE, x: 20 });
  expect([object.screenX, object.screenY]).toEqual([20, 10]);
  expect(object.screenBounds).toEqual({ x: 4, y: -6, width: 32, height: 32 });
  const sprite = { image: {}, frame: { x: 7, y: 7, width: 10, height: 6 }, pivotX: 2, pivotY: 1 };
  object.set({ sprite });
  expect(object.screenBounds).toEqual({ x: 18, y: 9, width: 10, height: 6 });
  object.set({ sprite: { ...sprite, flipX: true, flipY: true, scaleX: 2 } });
  expect(object.screenBounds).toEqual({ x: 4, y: 5, width: 20, height: 6 });
});

test("a view lists just the pieces that reach into it, in the same order", () => {
  const scene = new IsoScene();
  for (const box of weave(300)) scene.add(box);
  const view = { x: -40, y: 100, width: 90, height: 60 };
  const expected = scene.drawList().filter(({ object, left, right }) => {
    const { y, height } = object.screenBounds;
    return left < 50 && right > -40 && y < 160 && y + height > 100;
  });
  expect(expected.length).toBeGreaterThan(20);
  expect(scene.drawList({ view })).toEqual(expected);
});

test("boxes of wildly different sizes, far from the origin, keep their order", () => {
  const scene = new IsoScene();
  const far = (box) => ({ ...box, x: box.x - 3e11, y: box.y + 2e11 });
  const bars = THREE_BARS.map((bar) => scene.add(far(bar)));
  scene.add({ ...boxOf([-1e12 / 2, -1e12 / 2, 0, 1e12, 1e12, 0]), data: "ground" });
  scene.add({ ...boxOf([0, 0, 0, 0.01, 0.01, 0.01]), data: "speck" });
  expect(scene.drawList()).toHaveLength(6);
  bars[0].setPosition(bars[0].x + 1, bars[0].y);
  expect(scene.drawList()).toHaveLength(6);
  expect(drawn(scene)[0]).toBe("ground");
  expect(drawn(scene, { view: { x: -1, y: -1, width: 2, height: 2 } })).toEqual([
    "ground",
    "speck",
  ]);
});
