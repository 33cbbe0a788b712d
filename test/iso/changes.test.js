import { IsoScene } from "abut/iso";
import { expect, test } from "vitest";
import { CUBE, drawn, SPRITE } from "./layouts.js";

test("setting what is already so changes nothing", () => {
  const scene = new IsoScene();
  const object = scene.add({ ...CUBE, sprite: SPRITE });
  const list = scene.drawList();
  const { version } = scene;
  object.setPosition(0, 0, 0);
  object.set({ ...CUBE, sprite: { ...SPRITE }, opacity: 1, over: [], data: "new" });
  expect([scene.version, object.version]).toEqual([version, version]);
  expect(scene.drawList()).toBe(list);
  expect(scene.changedSince(version)).toEqual([]);
});

test("a list that was returned is never changed", () => {
  const scene = new IsoScene();
  const [first] = ["a", "b", "c"].map((data, at) => scene.add({ ...CUBE, x: 16 * at, data }));
  const list = scene.drawList();
  first.setPosition(48, 0, 0);
  expect(drawn(scene)).toEqual(["b", "c", "a"]);
  expect(list.map(({ object, left }) => object.data + left)).toEqual(["a-16", "b0", "c16"]);
});

test("each reader gets the regions since its own version, rounded outward", () => {
  const scene = new IsoScene();
  const object = scene.add({ ...CUBE, sprite: SPRITE });
  scene.drawList();
  const early = scene.version;
  object.setPosition(100.5, 0, 0);
  const moved = { x: 84, y: 34, width: 33, height: 33 };
  expect(scene.changedSince(early)).toEqual([{ x: -16, y: -16, width: 32, height: 32 }, moved]);
  const late = scene.version;
  object.set({ sprite: { ...SPRITE, image: { ...SPRITE.image } } });
  expect(scene.changedSince(late)).toEqual([moved]);
  expect(scene.changedSince(early)).toHaveLength(3);
});

test("a version that was read between two moves, with no list made, reports both places", () => {
  const scene = new IsoScene();
  const object = scene.add(CUBE);
  object.setPosition(100, 0, 0);
  const { version } = scene;
  object.setPosition(200, 0, 0);
  expect(scene.changedSince(version)).toEqual([
    { x: 84, y: 34, width: 32, height: 32 },
    { x: 184, y: 84, width: 32, height: 32 },
  ]);
});

test("a reader that has fallen far behind is told to repaint everything", () => {
  const scene = new IsoScene();
  const object = scene.add(CUBE);
  for (let x = 1; x < 6000; x++) {
    object.setPosition(x, 0, 0);
    const { version } = scene;
    if (x % 100 === 0) expect(scene.changedSince(version - 1)).toHaveLength(2);
  }
  expect(scene.changedSince(1)).toBeUndefined();
});
