import { IsoScene } from "abut/iso";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../support/random.js";
import { castRay, turnBox } from "../support/ray-caster.js";
import { boxOf, CUBE, fill, heightAt, KINDS, SPRITE, solidOf } from "./layouts.js";

const TURNS = [0, 1, 2, 3];

test("a turn moves the picture clockwise, and leaves the world as it is", () => {
  const scene = new IsoScene();
  const bench = scene.add(boxOf([10, 0, 0, 30, 8, 5]));
  const seen = TURNS.map((turn) => {
    scene.turn = turn;
    const { x, y } = scene.toScreen(10, 0, 3);
    expect(scene.toWorld(x, y, 3)).toEqual({ x: 10, y: 0, z: 3 });
    return [x, y, bench.screenX, bench.screenY];
  });
  expect(seen).toEqual([
    [10, 2, 10, 5],
    [-10, 2, -18, 1],
    [-10, -8, -32, -24],
    [10, -8, 40, -20],
  ]);
  expect(bench.bounds).toEqual(boxOf([10, 0, 0, 30, 8, 5]));
});

test("turn takes any whole number, and a new one asks for a full repaint", () => {
  const scene = new IsoScene();
  scene.add(CUBE);
  const { version } = scene;
  scene.turn = 4;
  expect(scene.changedSince(version)).toEqual([]);
  scene.turn--;
  expect([scene.turn, scene.changedSince(version)]).toEqual([3, undefined]);
  expect(() => {
    scene.turn = 0.5;
  }).toThrow(/turn must be a whole number/);
  expect(scene.turn).toBe(3);
});

describe("sprites", () => {
  const sprites = TURNS.map((turn) => ({ ...SPRITE, pivotX: turn }));

  test("are shown by turn, until a single sprite replaces them", () => {
    const scene = new IsoScene();
    scene.turn = 2;
    const television = scene.add({ ...CUBE, sprites });
    expect(television.sprite).toBe(sprites[2]);
    scene.turn = 3;
    expect(television.sprite).toBe(sprites[3]);
    expect(television.screenBounds.x).toBe(television.screenX - 3);
    const { version } = scene;
    television.set({ sprites: sprites.map((sprite) => ({ ...sprite })) });
    expect(scene.version).toBe(version);

    television.set({ sprite: SPRITE });
    scene.turn = 0;
    television.set({ sprites: undefined });
    expect([television.sprite, television.sprites]).toEqual([SPRITE, undefined]);
    television.set({ sprites });
    television.set({ sprites: undefined });
    expect(television.sprite).toBeUndefined();
  });

  test.each([
    [sprites.slice(1), /sprites must be an array of four/],
    [sprites.with(2, undefined), /sprites\[2\] must be a sprite/],
    [sprites.with(3, { ...SPRITE, pivotY: Number.NaN }), /pivotY/],
  ])("that are wrong are refused, and change nothing", (wrong, message) => {
    const object = new IsoScene().add({ ...CUBE, sprites });
    expect(() => object.set({ x: 9, sprites: wrong })).toThrow(message);
    expect([object.x, object.sprites]).toEqual([0, sprites]);
  });
});

test.each(TURNS)("pick finds what the ray caster does, and a point on it, in turn %d", (turn) => {
  const random = seededRandom(turn);
  const scene = fill(new IsoScene(), random, KINDS.sloping, 25);
  scene.turn = turn;
  const solids = [...scene.objects()].map((object) =>
    turnBox({ ...solidOf(object), order: object.order, id: object.id }, turn),
  );
  let onSlopes = 0;
  for (let count = 0; count < 800; count++) {
    const [x, y] = [random.whole(-80, 80) / 2, random.whole(-80, 80) / 2];
    const picked = scene.pick(x, y);
    expect(picked?.object.id, `${x}, ${y}`).toBe(castRay(solids, x, y).at(-1)?.id);
    if (!picked) continue;
    const seen = scene.toScreen(picked.x, picked.y, picked.z);
    expect(Math.hypot(seen.x - x, seen.y - y)).toBeLessThan(0.05);
    if (picked.face !== "top") continue;
    expect(picked.z).toBeCloseTo(heightAt(picked.object, picked), 1);
    if (picked.object.slope) onSlopes++;
  }
  expect(onSlopes).toBeGreaterThan(10);
});
