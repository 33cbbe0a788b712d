import { Mask } from "abut";
import { IsoScene } from "abut/iso";
import { describe, expect, test } from "vitest";
import { city, weave } from "../../bench/iso/scenes.js";
import { seededRandom } from "../support/random.js";
import { castRay, countWrongPixels } from "../support/ray-caster.js";
import { boxOf, fill, intersect, KINDS, THREE_BARS } from "./layouts.js";

const CUBE = boxOf([0, 0, 0, 16, 16, 16]);
const image = { width: 32, height: 32 };
const SPRITE = { image, pivotX: 16, pivotY: 16 };
const drawn = (scene, options) => scene.drawList(options).map(({ object }) => object.data);

describe("handles", () => {
  test("keep what they were given, and change only what is set", () => {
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

  test("stay readable once removed, and never stand for another object", () => {
    const scene = new IsoScene();
    const old = scene.add({ ...CUBE, x: 5 });
    scene.remove(old);
    const next = scene.add({ ...CUBE, data: "next" });
    scene.remove(old);
    expect([old.active, old.x, scene.get(old.id), scene.size]).toEqual([false, 5, undefined, 1]);
    expect(next.id).not.toBe(old.id);
    expect(() => old.setPosition(0, 0, 0)).toThrow(/removed/);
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
  ])("refuse bad option %#, and change nothing", (bad, message) => {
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

  test("bad arguments are named", () => {
    const scene = new IsoScene();
    const object = scene.add(CUBE);
    expect(() => object.setPosition(1, NaN, 0)).toThrow(/^y /);
    expect(() => scene.move(object, 1, 0, NaN)).toThrow(/^dz /);
    expect(() => scene.pick(NaN, 0)).toThrow(/^screenX /);
    expect(() => scene.drawList({ scale: 0 })).toThrow(/^scale /);
    expect(() => scene.drawList({ view: { x: 0, y: 0, width: -1, height: 1 } })).toThrow(
      /^view.width /,
    );
    expect(() => scene.overlapping({ ...CUBE, height: -1 })).toThrow(/^height /);
    expect(() => scene.on("stay", () => {})).toThrow(/^event /);
    expect(() => new IsoScene({ ratio: 0 })).toThrow(/^ratio /);
    expect(object.bounds).toEqual(CUBE);
  });
});

describe("the screen", () => {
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
});

describe("best effort", () => {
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
});

describe("changes", () => {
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
    object.set({ sprite: { ...SPRITE, image: { ...image } } });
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
      expect(scene.changedSince(scene.version - 1).length).toBeGreaterThan(0);
    }
    expect(scene.changedSince(1)).toBeUndefined();
  });
});

describe("pick", () => {
  test("gives the face and the point on it", () => {
    const scene = new IsoScene();
    const object = scene.add(CUBE);
    expect(scene.pick(2, -9)).toEqual({ object, x: 8, y: 6, z: 16, face: "top" });
    expect(scene.pick(8, 6)).toEqual({ object, x: 16, y: 8, z: 6, face: "right" });
    expect(scene.pick(-8, 6)).toEqual({ object, x: 8, y: 16, z: 6, face: "left" });
    expect(scene.pick(-15, -15)).toBeUndefined();
    object.set({ visible: false });
    expect(scene.pick(2, -9)).toBeUndefined();
  });

  test("sees through a mask's holes, and finds art outside the box", () => {
    const scene = new IsoScene();
    const wall = scene.add(boxOf([-4, -30, -20, 4, 80, 60]));
    const sprite = { ...SPRITE, mask: Mask.from(32, 32, (x) => x < 8) };
    const object = scene.add({ ...CUBE, sprite });
    expect(scene.pick(0, 0).object).toBe(wall);
    expect(scene.pick(-15, -15)).toMatchObject({ object, x: 0, z: 16 });
    object.set({ sprite: { ...sprite, flipX: true } });
    expect([-8.1, 7.9, 8].map((x) => scene.pick(x, 0).object.id)).toEqual([
      wall.id,
      wall.id,
      object.id,
    ]);
  });

  test("agrees with the ray caster, on outlines too", () => {
    const random = seededRandom(1);
    for (const makeBox of Object.values(KINDS)) {
      const scene = fill(new IsoScene(), random, makeBox, 30);
      for (let count = 0; count < 1500; count++) {
        const [x, y] = [0, 0].map(() =>
          count % 2 ? random.whole(-30, 30) : random.between(-30, 30),
        );
        expect(scene.pick(x, y)?.object.id).toBe(castRay(scene.objects(), x, y).at(-1)?.id);
      }
    }
  });
});

test("overlapping finds what a search of everything does", () => {
  const random = seededRandom(2);
  for (const makeBox of Object.values(KINDS)) {
    const scene = fill(new IsoScene({ ratio: 3 }), random, makeBox, 150, { disjoint: false });
    const objects = [...scene.objects()];
    for (const object of objects) {
      object.set(makeBox(random));
      const expected = objects.filter((other) => other !== object && intersect(object, other));
      expect(scene.overlapping(object).map(({ id }) => id)).toEqual(expected.map(({ id }) => id));
    }
  }
});

describe("size", () => {
  test.each([
    ["city", city],
    ["weave", weave],
  ])("a %s of 100,000 is solved", (_, makeBoxes) => {
    const scene = new IsoScene();
    for (const box of makeBoxes(100_000)) scene.add(box);
    const list = scene.drawList();
    expect(new Set(list.map(({ object }) => object)).size).toBe(100_000);
    const sample = scene.overlapping(boxOf([1500, 1500, -1, 100, 100, 100]));
    const { wrong, covered } = countWrongPixels(
      sample,
      list.filter(({ object }) => sample.includes(object)),
    );
    expect(wrong).toBe(0);
    expect(covered).toBeGreaterThan(10_000);
  });
});
