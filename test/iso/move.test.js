import { IsoScene } from "abut/iso";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../support/random.js";
import { boxOf, fill, intersect, KINDS, solidOf } from "./layouts.js";

function setUp(hero, ...obstacles) {
  const scene = new IsoScene();
  const others = obstacles.map((box) => scene.add(boxOf(box)));
  return { scene, hero: scene.add(boxOf(hero)), others };
}
const positionOf = ({ x, y, z }) => [x, y, z];
const normalsOf = ({ hits }) => hits.map((hit) => [hit.normalX, hit.normalY, hit.normalZ]);

describe("move", () => {
  test("slides along a wall, or stops at it", () => {
    const { scene, hero, others } = setUp([0, 0, 0, 8, 8, 20], [18, -50, 0, 4, 100, 30]);
    expect(scene.move(hero, 20, 10, 0).hits).toEqual([
      { object: others[0], normalX: -1, normalY: 0, normalZ: 0 },
    ]);
    expect(positionOf(hero)).toEqual([10, 10, 0]);
    hero.setPosition(0, 0, 0);
    scene.move(hero, 20, 10, 0, { slide: false });
    expect(positionOf(hero)).toEqual([10, 5, 0]);
  });

  test("lands on a flat floor at any speed, and hits a ceiling", () => {
    const { scene, hero } = setUp([0, 0, 9, 8, 8, 20], [-9, -9, 0, 30, 30, 0], [0, 0, 40, 8, 8, 0]);
    expect(normalsOf(scene.move(hero, 0, 0, -1e6))).toEqual([[0, 0, 1]]);
    expect(hero.z).toBe(0);
    expect(normalsOf(scene.move(hero, 0, 0, 99))).toEqual([[0, 0, -1]]);
    expect(hero.z).toBe(20);
  });

  test.each([16, 3.1])("is not caught by the seams of tiles %d wide", (side) => {
    const tiles = Array.from({ length: 40 }, (_, at) => [
      [at * side, 0, -side, side, 2 * side, side],
      [at * side, -side, 0, side, side, side],
    ]);
    const { scene, hero } = setUp([0, 0, 0, side, side, side], ...tiles.flat());
    for (let tick = 0; tick < 60; tick++) {
      const normals = normalsOf(scene.move(hero, side / 2, -1, -1));
      expect(new Set(normals.map(String))).toEqual(new Set(["0,0,1", "0,1,0"]));
    }
    expect(hero.x).toBeCloseTo(30 * side, 9);
  });

  test("passes triggers, what the filter refuses, and what it starts inside", () => {
    const { scene, hero, others } = setUp(
      [0, 0, 0, 8, 8, 8],
      ...[4, 20, 40, 60].map((x) => [x, 0, 0, 8, 8, 8]),
    );
    others[1].set({ trigger: true });
    others[3].set({ visible: false });
    scene.move(hero, 100, 0, 0, { filter: (other) => other !== others[2] });
    expect(hero.x).toBe(52);
  });

  test("climbs stairs within the step height, where there is headroom", () => {
    const stairs = [0, 1, 2].map((step) => [10 + 10 * step, 0, 0, 10, 8, 4 + 4 * step]);
    const { scene, hero } = setUp([0, 0, 0, 8, 8, 20], [-20, 0, 0, 99, 8, 0], ...stairs);
    scene.move(hero, 30, 0, -1, { stepHeight: 3 });
    expect(positionOf(hero)).toEqual([2, 0, 0]);
    const result = scene.move(hero, 28, 0, -1, { stepHeight: 4 });
    expect(positionOf(hero)).toEqual([30, 0, 12]);
    expect(normalsOf(result)).toEqual([[0, 0, 1]]);

    hero.setPosition(0, 0, 0);
    scene.add(boxOf([10, 0, 22, 10, 8, 4]));
    scene.move(hero, 30, 0, -1, { stepHeight: 4 });
    expect(positionOf(hero)).toEqual([2, 0, 0]);
  });

  test.each(Object.keys(KINDS))("never enters or crosses %s boxes", (kind) => {
    const random = seededRandom(3);
    let hits = 0;
    for (let round = 0; round < 12; round++) {
      const scene = fill(new IsoScene(), random, KINDS[kind], 30);
      const objects = [...scene.objects()];
      for (let count = 0; count < 100; count++) {
        const mover = random.pick(objects);
        const others = objects.filter((other) => other !== mover);
        const from = solidOf(mover);
        // Toward the middle, so that the boxes jam.
        const motion = positionOf(from).map(
          (at) =>
            random.pick([0, 0.001, 3.1, 4.5, random.between(0, 30)]) *
            (at > random.whole(-9, 9) ? -1 : 1),
        );
        const options = random.pick([{}, { slide: false }, { stepHeight: 5 }]);
        const result = scene.move(mover, ...motion, options);
        hits += result.hits.length;
        expect(
          others.some((other) => intersect(mover, other)),
          `round ${round}, move ${count}`,
        ).toBe(false);
        if (options.stepHeight) continue;
        if (result.hits.length === 0) {
          expect(positionOf(mover)).toEqual(positionOf(from).map((at, axis) => at + motion[axis]));
        }
        if (options.slide !== false) continue;
        for (const part of [0.2, 0.4, 0.6, 0.8]) {
          const [x, y, z] = positionOf(from).map(
            (at, axis) => at + (positionOf(mover)[axis] - at) * part,
          );
          expect(others.some((other) => intersect({ ...from, x, y, z }, other))).toBe(false);
        }
      }
    }
    expect(hits).toBeGreaterThan(200);
  });
});
