import { Mask } from "abut";
import { IsoScene } from "abut/iso";
import { expect, test } from "vitest";
import { seededRandom } from "../support/random.js";
import { castRay, screenExtent, turnBox } from "../support/ray-caster.js";
import { boxOf, fill, KINDS, solidOf, withFrame } from "./layouts.js";

test("a wall hides the hero from one side, faded or not, and the floor never does", () => {
  const scene = new IsoScene();
  scene.add(boxOf([-50, -50, 0, 100, 100, 0]));
  const hero = scene.add(boxOf([0, 0, 0, 8, 8, 20]));
  const wall = scene.add({ ...boxOf([12, -40, 0, 4, 80, 40]), opacity: 0 });
  const hidden = [0, 1, 2, 3].map((turn) => {
    scene.turn = turn;
    return scene.hiding(hero);
  });
  expect(hidden).toEqual([[wall], [wall], [], []]);
  scene.turn = 0;
  expect(scene.hiding(hero, { filter: (other) => other !== wall })).toEqual([]);
  wall.set({ visible: false });
  expect([scene.hiding(hero), scene.hiding(wall)]).toEqual([[], []]);
  expect(() => new IsoScene().hiding(hero)).toThrow(/not in this scene/);
});

/** The slow reference: for each object, those that are drawn after it on some pixel. */
function drawnOver(scene, scale) {
  const over = new Map([...scene.objects()].map((object) => [object, new Set()]));
  const stacks = new Map();
  for (const { object, left, right } of scene.drawList({ scale })) {
    const solid = turnBox(solidOf(object), scene.turn);
    const { x, y, height } = object.screenBounds;
    const mask = object.sprite?.mask;
    const { top, bottom } = mask ? { top: y, bottom: y + height } : screenExtent([solid]);
    for (let column = left * scale; column < right * scale; column++) {
      for (let row = Math.floor(top * scale); row < bottom * scale; row++) {
        const [atX, atY] = [(column + 0.5) / scale, (row + 0.5) / scale];
        const covers = mask
          ? mask.get(Math.floor(atX - x), Math.floor(atY - y))
          : castRay([solid], atX, atY).length > 0;
        if (!covers) continue;
        const stack = stacks.get(row * 4096 + column) ?? [];
        for (const under of stack) over.get(under).add(object.id);
        stacks.set(row * 4096 + column, [...stack, object]);
      }
    }
  }
  return over;
}

const idsHiding = (scene, object) => scene.hiding(object).map(({ id }) => id);

test("with masks, it is what the draw list puts on the object's pixels, even in a heap", () => {
  const makeBox = (random) => {
    const { sprite, ...box } = withFrame(KINDS.sloping(random), random, 4);
    const { width, height } = sprite.image;
    const mask = Mask.from(
      width,
      height,
      (x, y) => Math.hypot(x / width - 0.5, y / height - 0.5) < 0.3,
    );
    return width && height ? { ...box, sprite: { ...sprite, mask } } : makeBox(random);
  };
  let found = 0;
  for (let seed = 0; seed < 8; seed++) {
    const scene = fill(new IsoScene(), seededRandom(seed), makeBox, 16, { disjoint: seed < 4 });
    scene.turn = seed;
    for (const [object, ids] of drawnOver(scene, 1)) {
      expect(idsHiding(scene, object), `seed ${seed}`).toEqual([...ids].sort((a, b) => a - b));
      found += ids.size;
    }
  }
  expect(found).toBeGreaterThan(100);
});

test("with outlines, it is what the draw list puts on the object", () => {
  // On a coarse grid, so that no overlap is too small for the reference to see.
  const makeBox = (random) => ({
    ...boxOf(
      [0, 0, 0, 1, 1, 1].map((size) => 4 * (size ? random.whole(1, 3) : random.whole(-2, 2))),
    ),
    slope: random.pick([undefined, undefined, "+x", "-x", "+y", "-y"]),
  });
  let found = 0;
  for (let seed = 0; seed < 8; seed++) {
    const scene = fill(new IsoScene(), seededRandom(seed), makeBox, 14, { disjoint: seed < 6 });
    scene.turn = seed;
    for (const [object, ids] of drawnOver(scene, 3)) {
      expect(idsHiding(scene, object), `seed ${seed}`).toEqual([...ids].sort((a, b) => a - b));
      found += ids.size;
    }
  }
  expect(found).toBeGreaterThan(100);
});
