import { IsoScene } from "abut/iso";
import { expect, test } from "vitest";
import { judgePictures } from "../../bench/iso/picture.js";
import { heap } from "../../bench/iso/scenes.js";
import { seededRandom } from "../support/random.js";
import { countWrongPixels } from "../support/ray-caster.js";
import { boxOf, fill, intersect, KINDS, withFrame } from "./layouts.js";

// For a long run, set ISO_SEEDS to some hundreds.
const SEEDS = Number(process.env.ISO_SEEDS ?? 3);

function sceneOf(boxes) {
  const scene = new IsoScene();
  return { scene, objects: boxes.map((box, data) => scene.add({ ...box, data })) };
}

/** Whether one object is drawn before another in every column that they share. */
function isDrawnBefore(list, back, front) {
  const shareColumns = (a, b) => a.left < b.right && b.left < a.right;
  return list.every(
    (piece, at) =>
      piece.object !== front ||
      !list.slice(at).some((later) => later.object === back && shareColumns(piece, later)),
  );
}

test.each([100, 400])(
  "a heap of %d has few cuts, and a move leaves few places to repaint",
  (count) => {
    const { scene, objects } = sceneOf(heap(count));
    const { version } = scene;
    objects[0].set({ x: objects[0].x + 5 });
    expect(scene.drawList().length).toBeLessThan(1.1 * count);
    expect(scene.changedSince(version).length).toBeLessThan(10);
  },
);

test("most of a heap's picture is the ray caster's, and a move stirs no other box", () => {
  const { wrong, inverted, flicker } = judgePictures(IsoScene, heap(100), 1);
  expect(wrong).toBeLessThan(0.4);
  expect(inverted).toBeLessThan(0.002);
  expect(flicker).toBe(0);
});

test("`over` wins in a heap", () => {
  const { scene, objects } = sceneOf(heap(100));
  const drawn = scene.drawList().map(({ object }) => object);
  for (const sitter of drawn.slice(10, 20)) {
    const chair = drawn.findLast((other) => intersect(sitter, other));
    sitter.set({ over: chair });
  }
  const list = scene.drawList();
  for (const object of objects) {
    for (const chair of object.over) expect(isDrawnBefore(list, chair, object)).toBe(true);
  }
});

test("a heap stays on the floor that it is sunk into, and in front of the wall behind it", () => {
  const floor = boxOf([-10, -10, -3, 90, 90, 5]);
  const wall = boxOf([-3, -10, 2, 5, 90, 70]);
  const { scene, objects } = sceneOf([floor, wall, ...heap(300)]);
  const list = scene.drawList();
  for (const object of objects.slice(2)) {
    for (const back of objects.slice(0, 2).filter((other) => intersect(other, object))) {
      expect(isDrawnBefore(list, back, object)).toBe(true);
    }
  }
});

/** A heap among planks that intersect nothing. Odd seeds give everything an overhanging frame. */
function heapAmongPlanks(seed) {
  const random = seededRandom(seed);
  const dress = (box) => (seed % 2 ? withFrame(box, random, 4) : box);
  const { scene, objects } = sceneOf(heap(70, seed).map(dress));
  const makePlank = () => {
    const plank = KINDS.cyclic(random);
    for (const axis of ["x", "y", "z"]) plank[axis] += random.whole(0, 55);
    return dress(plank);
  };
  fill(scene, random, makePlank, 40);
  const planks = [...scene.objects()].slice(objects.length);
  return { random, scene, objects, planks };
}

test("boxes that intersect nothing are right among themselves, and against each box of a heap", () => {
  for (let seed = 0; seed < SEEDS; seed++) {
    const { random, scene, objects, planks } = heapAmongPlanks(seed);
    const list = scene.drawList();
    expect(planks.length).toBeGreaterThan(30);
    for (let round = 0; round < 4; round++) {
      const judged = [random.pick(objects), ...planks];
      const pieces = list.filter(({ object }) => judged.includes(object));
      expect(countWrongPixels(judged, pieces).wrong, `seed ${seed}`).toBe(0);
    }
  }
});

/** For each column of pixels, the objects drawn in it, in order. */
function columnsOf(list) {
  const columns = new Map();
  for (const { object, left, right } of list) {
    for (let x = left; x < right; x++) {
      if (!columns.has(x)) columns.set(x, []);
      columns.get(x).push(object);
    }
  }
  return columns;
}

/** The pixels at which two objects, neither of them `mover`, overlap and have changed places. */
function* swappedPixels(before, after, mover) {
  for (const [x, drawn] of after) {
    const still = drawn.filter((object) => object !== mover);
    const places = still.map((object) => before.get(x).indexOf(object));
    for (let front = 0; front < still.length; front++) {
      for (let back = 0; back < front; back++) {
        if (places[back] < places[front]) continue;
        const [a, b] = [still[back].screenBounds, still[front].screenBounds];
        const [top, bottom] = [Math.max(a.y, b.y), Math.min(a.y + a.height, b.y + b.height)];
        if (top < bottom) yield* [top, bottom - 1].map((y) => [x, y]);
      }
    }
  }
}

test("as a heap forms and scatters, its list is a new scene's, and every change is reported", () => {
  const describeList = (list) => list.map(({ object, left }) => `${object.data} ${left}`).join();
  let swaps = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    const random = seededRandom(seed);
    const boxes = heap(45, seed).map((box) => withFrame(box, random, 2));
    const { scene, objects } = sceneOf(boxes);
    for (let round = 0; round < 12; round++) {
      const before = columnsOf(scene.drawList());
      const { version } = scene;
      const mover = random.pick(objects);
      const change = { x: random.whole(-20, 50), y: random.whole(0, 30) };
      mover.set(change);
      Object.assign(boxes[mover.data], change);

      const list = scene.drawList();
      expect(describeList(list), `seed ${seed}`).toBe(
        describeList(sceneOf(boxes).scene.drawList()),
      );
      const regions = scene.changedSince(version);
      const swapped = [...swappedPixels(before, columnsOf(list), mover)];
      const missed = swapped.filter(
        ([column, row]) =>
          !regions.some(
            ({ x, y, width, height }) =>
              column >= x && column < x + width && row >= y && row < y + height,
          ),
      );
      expect(missed, `seed ${seed}, round ${round}`).toEqual([]);
      swaps += swapped.length;
    }
  }
  expect(swaps).toBeGreaterThan(0);
});
