// Set SEEDS to try more scenes than the usual few.
import { IsoScene } from "abut/iso";
import { findIsoPath } from "abut/navigation";
import { describe, expect, it } from "vitest";
import { seededRandom } from "../support/random.js";

const FALL = 1000;

function sceneOf(boxes, [x, y, z], [width, depth, height] = [8, 8, 20]) {
  const scene = new IsoScene();
  for (const [x, y, z, width, depth, height, slope] of boxes) {
    scene.add({ x, y, z, width, depth, height, slope });
  }
  return { scene, walker: scene.add({ x, y, z, width, depth, height }) };
}

/** One tick of a game: a move along the ground, and then gravity. Returns how far it fell. */
function stride(scene, walker, dx, dy, stepHeight) {
  scene.move(walker, dx, dy, 0, { stepHeight });
  const { z } = walker;
  scene.move(walker, 0, 0, -FALL);
  return z - walker.z;
}

function expectToWalk(scene, walker, path, { stepHeight = 0, dropHeight = stepHeight }, speed) {
  walker.setPosition(path[0].x, path[0].y, path[0].z);
  for (const point of path.slice(1)) {
    const distance = () => Math.hypot(point.x - walker.x, point.y - walker.y);
    for (let ticks = Math.ceil(distance() / speed) + 1; ticks > 0; ticks--) {
      const share = Math.min(speed / distance(), 1);
      const [dx, dy] = [(point.x - walker.x) * share, (point.y - walker.y) * share];
      expect(stride(scene, walker, dx, dy, stepHeight)).toBeLessThanOrEqual(dropHeight + speed * 2);
    }
    for (const axis of ["x", "y", "z"]) expect(walker[axis]).toBeCloseTo(point[axis], 1);
  }
  walker.setPosition(path[0].x, path[0].y, path[0].z);
}

const FLOOR = [0, 0, -4, 120, 120, 4];
const lengthOf = (path) =>
  path.slice(1).reduce((sum, { x, y }, at) => sum + Math.hypot(x - path[at].x, y - path[at].y), 0);

describe("findIsoPath", () => {
  /** The path from (10, 50) to a goal, having been walked. */
  function trip(boxes, [x, y, z], options = {}, start = [10, 50, 0]) {
    const { scene, walker } = sceneOf([FLOOR, ...boxes], start);
    const { version } = scene;
    const path = findIsoPath(scene, walker, { x, y, z }, options);
    expect(scene.version).toBe(version);
    if (path) expectToWalk(scene, walker, path, options, 1.5);
    return path;
  }
  /** A wall across the whole floor, and beyond its edges, where the walker could lean out. */
  const across = (z, height, slope) => [50, -20, z, 20, 160, height, slope];

  it("goes straight where nothing is in the way", () => {
    expect(trip([], [90.3, 20.1, 0])).toEqual([
      { x: 10, y: 50, z: 0 },
      { x: 90.3, y: 20.1, z: 0 },
    ]);
    expect(trip([], [10, 50, 0])).toHaveLength(2);
  });

  it("goes round furniture by the nearer side", () => {
    const path = trip([[50, 40, 0, 20, 60, 10]], [100, 50, 0]);
    const shortest = Math.hypot(32, 18) + 28 + Math.hypot(30, 18);
    expect(lengthOf(path)).toBeLessThan(shortest * 1.03);
  });

  it("passes a gap that the walker fits exactly", () => {
    const walls = (gap) => [
      [50, -20, 0, 20, 53, 30],
      [50, 33 + gap, 0, 20, 120, 30],
    ];
    expect(trip(walls(8), [100, 50, 0])).toBeDefined();
    expect(trip(walls(7.9), [100, 50, 0])).toBeUndefined();
  });

  it("climbs a step no higher than stepHeight, and drops no farther than dropHeight", () => {
    expect(trip([across(0, 6)], [100, 50, 0], { stepHeight: 6 })).toBeDefined();
    expect(trip([across(0, 6)], [100, 50, 0], { stepHeight: 5.9, dropHeight: 9 })).toBeUndefined();
    expect(trip([across(0, 6)], [100, 50, 0], { stepHeight: 6, dropHeight: 5 })).toBeUndefined();
  });

  it("goes up a ramp and off its end, with a point where it lands", () => {
    const path = trip([across(0, 16, "+x")], [100, 50, 0], { dropHeight: Infinity });
    expect(path).toContainEqual({ x: 70, y: 50, z: 0 });
    expect(trip([across(0, 16, "-x")], [100, 50, 0], { dropHeight: Infinity })).toBeUndefined();
  });

  it("goes under what is high enough", () => {
    expect(trip([across(20, 5)], [100, 50, 0])).toHaveLength(2);
    expect(trip([across(19, 5)], [100, 50, 0])).toBeUndefined();
  });

  it("crosses a floor of tiles, and goes round its holes", () => {
    const tiles = Array.from({ length: 25 }, (_, at) => [at % 5, Math.floor(at / 5)])
      .filter(([column, row]) => column !== 2 || row === 4)
      .map(([column, row]) => [column * 16, row * 16, 0, 16, 16, 0]);
    const { scene, walker } = sceneOf(tiles, [4, 4, 0]);
    const path = findIsoPath(scene, walker, { x: 68, y: 4, z: 0 });
    expect(path.at(-1)).toEqual({ x: 68, y: 4, z: 0 });
    expectToWalk(scene, walker, path, {}, 1);
  });

  it("tells a bridge from the ground beneath it", () => {
    const bridge = [
      [80, 60, 24, 30, 40, 4],
      [80, 10, 0, 30, 50, 28, "+y"],
    ];
    expect(trip(bridge, [90, 80, 0])).toHaveLength(2);
    expect(trip(bridge, [90, 80, 28]).at(-1)).toEqual({ x: 90, y: 80, z: 28 });
  });

  it("lands first if it is in the air, and ends on the ground under the goal", () => {
    expect(trip([], [30, 50, 9], { dropHeight: 7 }, [10, 50, 7]).map(({ z }) => z)).toEqual([
      7, 0, 0,
    ]);
  });

  it("goes near a goal that it cannot reach, if asked to", () => {
    const end = trip([across(0, 30)], [100, 80, 0], { nearest: true }).at(-1);
    expect(end).toEqual({ x: 41, y: 80, z: 0 });
  });

  it("walks on the level in a scene with no floor, past triggers and what the filter leaves out", () => {
    const { scene, walker } = sceneOf([across(0, 30)], [10, 50, 0]);
    scene.add({ x: 20, y: 40, z: 0, width: 9, depth: 30, height: 9, trigger: true });
    const goal = { x: 100, y: 50, z: 0 };
    const path = findIsoPath(scene, walker, goal);
    expect(path.filter(({ z }) => z !== 0)).toEqual([]);
    expect(Math.min(...path.map(({ y }) => y))).toBeLessThanOrEqual(-28);
    expect(findIsoPath(scene, walker, goal, { filter: ({ id }) => id !== 1 })).toHaveLength(2);
  });

  it("names a bad argument", () => {
    const { scene, walker } = sceneOf([FLOOR], [10, 50, 0]);
    const goal = { x: 0, y: 0, z: 0 };
    expect(() => findIsoPath({}, walker, goal)).toThrow("scene must be an IsoScene");
    expect(() => findIsoPath(new IsoScene(), walker, goal)).toThrow("walker must be an object of");
    expect(() => findIsoPath(scene, walker, { x: 0, y: 0 })).toThrow("goal.z must be a finite");
    for (const name of ["stepHeight", "dropHeight", "filter"]) {
      expect(() => findIsoPath(scene, walker, goal, { [name]: -1 })).toThrow(`${name} must be`);
    }
  });
});

const seeds = Array.from({ length: Number(process.env.SEEDS ?? 12) }, (_, seed) => seed);
it.each(seeds)("finds a path that `move` walks, to wherever a stroll gets, seed %i", (seed) => {
  const random = seededRandom(seed);
  const number = seed % 2 ? random.between : (least, most) => 4 * random.whole(least / 4, most / 4);
  const boxes = Array.from({ length: 18 }, () => [
    ...[number(0, 100), number(0, 100), random.pick([0, 0, 0, 4, 16, 24])],
    ...[number(12, 40), number(12, 40), random.pick([4, 4, 8, 12, 24])],
    random.pick([undefined, undefined, undefined, undefined, "+x", "-x", "+y", "-y"]),
  ]);
  const { scene, walker } = sceneOf([FLOOR, ...boxes], [number(0, 100), number(0, 100), 100]);
  scene.move(walker, 0, 0, -FALL);
  const options = { stepHeight: random.pick([0, 4, 8]), dropHeight: random.pick([8, 30, 100]) };
  const placeOf = ({ x, y, z }) => ({ x, y, z });
  const home = placeOf(walker);
  for (let trip = 0; trip < 3; trip++) {
    for (let turn = 0; turn < 10; turn++) {
      const [dx, dy] = [random.between(-1, 1), random.between(-1, 1)];
      for (let tick = 0; tick < 30; tick++) {
        const { x, y, z } = walker;
        stride(scene, walker, dx, dy, options.stepHeight);
        if (z - walker.z > options.dropHeight - 2) walker.setPosition(x, y, z);
      }
    }
    const goal = placeOf(walker);
    walker.setPosition(home.x, home.y, home.z);
    const path = findIsoPath(scene, walker, goal, options);
    expect(path?.at(-1).z).toBeCloseTo(goal.z, 1);
    expectToWalk(scene, walker, path, options, random.between(0.5, 3));
    walker.setPosition(goal.x, goal.y, goal.z);
  }
});
