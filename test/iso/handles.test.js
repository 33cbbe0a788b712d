import { inspect } from "node:util";
import { Mask } from "abut";
import { IsoScene } from "abut/iso";
import { expect, test } from "vitest";
import { CUBE, drawn, SPRITE } from "./layouts.js";

test("handles keep what they were given, and change only what is set", () => {
  const scene = new IsoScene();
  const tv = scene.add({
    x: 0.1,
    y: 16,
    z: 0,
    width: 48,
    depth: 16,
    height: 16,
    data: "tv",
    order: 2,
  });
  tv.setPosition(1.1, 2, 3);
  tv.set({ width: 16, depth: 48, sprite: SPRITE });
  expect(tv.bounds).toEqual({ x: 1.1, y: 2, z: 3, width: 16, depth: 48, height: 16 });
  expect([tv.data, tv.order, tv.active, tv.trigger]).toEqual(["tv", 2, true, false]);
  expect(tv.sprite).toBe(SPRITE);
  expect(scene.get(tv.id)).toBe(tv);
  tv.set({ sprite: undefined, data: "box" });
  expect([tv.sprite, tv.data]).toEqual([undefined, "box"]);
});

test("handles stay readable once removed, and never stand for another object", () => {
  const scene = new IsoScene();
  const old = scene.add({ ...CUBE, x: 5 });
  scene.remove(old);
  const next = scene.add({ ...CUBE, data: "next" });
  scene.remove(old);
  expect([old.active, old.x, scene.get(old.id), scene.size]).toEqual([false, 5, undefined, 1]);
  expect(next.id).not.toBe(old.id);
  expect(() => old.setPosition(0, 0, 0)).toThrow(/removed/);
  expect(() => old.set({ tint: 0 })).toThrow(RangeError);
  expect(() => scene.move(old, 1, 0, 0)).toThrow(/not in this scene/);
  expect(() => new IsoScene().remove(next)).toThrow(/not in this scene/);
  expect(drawn(scene)).toEqual(["next"]);
});

test.each([
  [{ x: NaN }, /^x /],
  [{ z: Infinity }, /^z /],
  [{ y: "3" }, /^y /],
  [{ y: 1e300 }, /^y /],
  [{ depth: -1 }, /^depth /],
  [{ order: NaN }, /^order /],
  [{ opacity: 2 }, /^opacity /],
  [{ tint: "red" }, /^tint /],
  [{ over: new IsoScene().add(CUBE) }, /^over /],
  [{ sprite: { ...SPRITE, pivotX: undefined } }, /^sprite.pivotX /],
  [{ sprite: { ...SPRITE, image: "tv.png" } }, /^sprite.image /],
  [{ sprite: { ...SPRITE, image: { width: 0, height: 0 } } }, /^sprite.image.width /],
  [{ sprite: { ...SPRITE, scaleX: 0 } }, /^sprite.scaleX /],
  [{ sprite: { ...SPRITE, mask: Mask.from(2, 2, () => true) } }, /^sprite.mask /],
  [{ sprite: { ...SPRITE, mask: { width: 32, height: 32 } } }, /^sprite.mask /],
])("bad option %# is refused, and changes nothing", (bad, message) => {
  const scene = new IsoScene();
  const object = scene.add(CUBE);
  const { version } = scene;
  for (const attempt of [
    () => scene.add({ ...CUBE, ...bad }),
    () => object.set({ width: 3, data: 1, ...bad }),
  ]) {
    expect(attempt).toThrow(RangeError);
    expect(attempt).toThrow(message);
  }
  expect([scene.size, scene.version, object.bounds, object.data]).toEqual([
    1,
    version,
    CUBE,
    undefined,
  ]);
});

test.each([
  ["options", () => new IsoScene(null)],
  ["ratio", () => new IsoScene({ ratio: 0 })],
  ["options", (scene) => scene.add()],
  ["object", (scene) => scene.remove()],
  ["object", (scene) => scene.remove(new IsoScene().add(CUBE))],
  ["object", (scene) => scene.move("hero", 1, 0)],
  ["object", (scene) => scene.move(new IsoScene().add(CUBE), 1, 0)],
  ["dx", (scene, object) => scene.move(object, "5", 0)],
  ["dy", (scene, object) => scene.move(object, 5, null)],
  ["dz", (scene, object) => scene.move(object, 1, 0, NaN)],
  ["options", (scene, object) => scene.move(object, 1, 0, 0, null)],
  ["stepHeight", (scene, object) => scene.move(object, 1, 0, 0, { stepHeight: -1 })],
  ["filter", (scene, object) => scene.move(object, 1, 0, 0, { filter: "walls" })],
  ["y", (_, object) => object.setPosition(1, NaN, 0)],
  ["changes", (_, object) => object.set()],
  ["screenX", (scene) => scene.pick(NaN, 0)],
  ["filter", (scene) => scene.pick(0, 0, { filter: true })],
  ["options", (scene) => scene.drawList("all")],
  ["scale", (scene) => scene.drawList({ scale: 0 })],
  ["view.width", (scene) => scene.drawList({ view: { x: 0, y: 0, width: -1, height: 1 } })],
  ["version", (scene) => scene.changedSince()],
  ["z", (scene) => scene.toScreen(0, 0, "1")],
  ["screenY", (scene) => scene.toWorld(0)],
  ["box", (scene) => scene.overlapping()],
  ["height", (scene) => scene.overlapping({ ...CUBE, height: -1 })],
  ["filter", (scene) => scene.overlapping(CUBE, { filter: 1 })],
  ["event", (scene) => scene.on("stay", () => {})],
])("a bad %s is named, and changes nothing (%#)", (name, call) => {
  const scene = new IsoScene();
  const object = scene.add(CUBE);
  const { version } = scene;
  expect(() => call(scene, object)).toThrow(RangeError);
  expect(() => call(scene, object)).toThrow(new RegExp(`^${name} `));
  expect([scene.version, object.bounds]).toEqual([version, CUBE]);
});

test("console.log shows an object's options, and not the scene's insides", () => {
  const object = new IsoScene().add({ ...CUBE, x: 5, trigger: true, data: "coin" });
  const shown = inspect(object);
  for (const part of ["x: 5", "height: 16", "trigger: true", "data: 'coin'"]) {
    expect(shown).toContain(part);
  }
  expect(shown).not.toContain("slot");
});
