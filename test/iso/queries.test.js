import { Mask } from "abut";
import { IsoScene } from "abut/iso";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../support/random.js";
import { castRay } from "../support/ray-caster.js";
import { boxOf, CUBE, fill, intersect, KINDS, SPRITE } from "./layouts.js";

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
      for (let count = 0; count < 600; count++) {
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
