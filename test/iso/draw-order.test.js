// Faults reported against other engines, rebuilt as small layouts.
import { IsoScene } from "abut/iso";
import { expect, test } from "vitest";
import { countWrongPixels } from "../support/ray-caster.js";
import { boxOf, THREE_BARS } from "./layouts.js";

/** The objects drawn in a pixel's column, back to front. */
function orderAt(scene, column, objects) {
  return scene
    .drawList()
    .filter(
      ({ object, left, right }) => objects.includes(object) && left <= column && column < right,
    )
    .map(({ object }) => object.data);
}

/** Checks `[front, back, x, y]` claims, with the boxes added in every rotation, both ways round. */
function expectOver(boxes, claims) {
  const names = Object.keys(boxes);
  for (const order of [names, names.toReversed()]) {
    for (let turn = 0; turn < order.length; turn++) {
      const scene = new IsoScene();
      const named = {};
      for (const name of [...order.slice(turn), ...order.slice(0, turn)]) {
        named[name] = scene.add({ ...boxes[name], data: name });
      }
      for (const [front, back, x, y] of claims) {
        expect(orderAt(scene, x, [named[front], named[back]])).toEqual([back, front]);
        expect(scene.pick(x, y).object.data).toBe(front);
        const filter = (object) => object.data !== front;
        expect(scene.pick(x + 0.5, y + 0.5, { filter }).object.data).toBe(back);
      }
      expect(countWrongPixels([...scene.objects()], scene.drawList()).wrong).toBe(0);
    }
  }
}

// https://github.com/lewster32/phaser-plugin-isometric/issues/2
test("a rider at the back corner of a crate is over it", () => {
  const boxes = { crate: boxOf([0, 0, 0, 32, 32, 16]), rider: boxOf([-4, -4, 16, 8, 8, 8]) };
  expectOver(boxes, [["rider", "crate", -3, -14]]);
});

// https://github.com/mapeditor/tiled/issues/3140
test("a long house goes between the small things behind and in front of it", () => {
  const boxes = {
    house: boxOf([0, 16, 0, 64, 32, 32]),
    front: boxOf([0, 48, 0, 16, 16, 24]),
    back: boxOf([48, 0, 0, 16, 16, 24]),
  };
  expectOver(boxes, [
    ["front", "house", -48, 16],
    ["house", "back", 32, 21],
  ]);
});

// https://github.com/OpenRCT2/OpenRCT2/issues/2239
test("a thin wall does not show through the mound before it", () => {
  const boxes = { wall: boxOf([0, 0, 0, 1, 32, 32]), mound: boxOf([1, 0, 0, 31, 32, 16]) };
  expectOver(boxes, [["mound", "wall", -15, 0]]);
});

// https://github.com/OpenRCT2/OpenRCT2/pull/23229
test("paths in one place go by order and then age, whatever else moves", () => {
  const scene = new IsoScene();
  const paths = [..."abc"].map((data) => scene.add({ ...boxOf([0, 0, 0, 32, 32, 0]), data }));
  const walker = scene.add(boxOf([0, 0, 0, 6, 6, 20]));
  const expectThroughout = (order) => {
    for (let x = -30; x < 60; x += 7) {
      walker.setPosition(x, 4, 0);
      expect(orderAt(scene, -31, paths).join("")).toBe(order);
      expect(scene.pick(-31, 16, { filter: (other) => other !== walker }).object.data).toBe(
        order[2],
      );
    }
  };
  expectThroughout("abc");
  paths[0].set({ order: 1 });
  expectThroughout("bca");
  paths[1].setPosition(500, 0, 0);
  scene.drawList();
  paths[1].setPosition(0, 0, 0);
  expectThroughout("bca");
});

test("three interlocked bars are drawn right, in four pieces", () => {
  const [a, b, c] = THREE_BARS;
  expectOver({ a, b, c }, [
    ["b", "a", -28, 2],
    ["c", "b", 0, -16],
    ["a", "c", 23, 13],
  ]);
  const scene = new IsoScene();
  for (const bar of THREE_BARS) scene.add(bar);
  expect(
    scene
      .drawList()
      .map(({ cut }) => cut)
      .toSorted(),
  ).toEqual([false, false, true, true]);
});

test("a cycle inside one column ends, with the same list every time", () => {
  const boxes = [
    [0, 0, 8, 24, 24, 4],
    [10, 10, 0, 4, 4, 20],
    [4, 4, 12, 6, 6, 8],
    [14, 14, 0, 6, 6, 8],
  ].map(boxOf);
  const listOf = (scene) =>
    scene.drawList().map(({ object, left, right }) => [object.id, left, right]);
  const lists = [undefined, 0, 1, 2, 3].map((wanderer) => {
    const scene = new IsoScene();
    const objects = boxes.map((box) => scene.add(box));
    objects[wanderer]?.setPosition(3, -9, 2);
    scene.drawList();
    objects[wanderer]?.set(boxes[wanderer]);
    // No order is right for every pair, but each box is still drawn once in each of its columns.
    for (const object of objects)
      expect(countWrongPixels([object], scene.drawList()).wrong).toBe(0);
    return listOf(scene);
  });
  for (const list of lists) expect(list).toEqual(lists[0]);
});
