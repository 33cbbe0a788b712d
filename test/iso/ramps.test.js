import { IsoScene } from "abut/iso";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../support/random.js";
import { turnBox } from "../support/ray-caster.js";
import {
  boxOf,
  fill,
  heightAt,
  intersect,
  KINDS,
  overlapOn,
  sharedCorners,
  solidOf,
} from "./layouts.js";

// For a long run, set ISO_SEEDS to some thousands.
const SEEDS = Number(process.env.ISO_SEEDS ?? 8);
const positionOf = ({ x, y, z }) => [x, y, z];

/** A ramp that rises 16 from x = 0 to 32, a floor, and a landing at its top. */
function stairs(heroAt) {
  const scene = new IsoScene();
  scene.add(boxOf([-100, -100, 0, 200, 200, 0]));
  const ramp = scene.add({ ...boxOf([0, 0, 0, 32, 32, 16]), slope: "+x" });
  scene.add(boxOf([32, 0, 0, 32, 32, 16]));
  return { scene, ramp, hero: scene.add(boxOf([...heroAt, 8, 8, 20])) };
}

describe("a walker", () => {
  test("stands on a ramp without sliding, and is told the slope's normal", () => {
    const { scene, ramp, hero } = stairs([8, 8, 50]);
    for (let tick = 0; tick < 3; tick++) {
      const [hit, ...others] = scene.move(hero, 0, 0, -100).hits;
      expect([hit.object, hit.normalY, others]).toEqual([ramp, 0, []]);
      expect(hit.normalX).toBeCloseTo(-1 / Math.sqrt(5));
      expect(hit.normalZ).toBeCloseTo(2 / Math.sqrt(5));
      expect(positionOf(hero)).toEqual([8, 8, 8]);
    }
  });

  test("leaves it by jumping, and by walking off its side", () => {
    const { scene, hero } = stairs([8, 8, 8]);
    expect(scene.move(hero, -2, 0, 1).hits).toEqual([]);
    expect(hero.z).toBe(9);
    hero.setPosition(8, 30, 8);
    scene.move(hero, -4, 4, 0);
    expect(positionOf(hero)).toEqual([4, 34, 7]);
  });

  test("is stopped by its side, unless that is within the step height", () => {
    const { scene, hero } = stairs([0, -10, 0]);
    scene.move(hero, 0, 5, -1, { stepHeight: 3 });
    expect(positionOf(hero)).toEqual([0, -8, 0]);
    scene.move(hero, 0, 5, -1, { stepHeight: 4 });
    expect(positionOf(hero)).toEqual([0, -3, 4]);
  });

  test("passes beside it without rising", () => {
    const { scene, hero } = stairs([-20, -8, 0]);
    scene.move(hero, 40, 0, -1);
    expect(positionOf(hero)).toEqual([20, -8, 0]);
  });

  test("is stopped by a ceiling on the way up, and goes on across", () => {
    const { scene, hero } = stairs([-10, 0, 0]);
    const ceiling = scene.add(boxOf([-50, 0, 26, 100, 32, 2]));
    const { hits } = scene.move(hero, 30, 6, -1);
    expect(positionOf(hero)).toEqual([4, 6, 6]);
    expect(hits.at(-1)).toEqual({ object: ceiling, normalX: 0, normalY: 0, normalZ: -1 });
  });

  test("gets over the top from a rounding under it", () => {
    const { scene, hero } = stairs([24, 8, 15.997]);
    scene.move(hero, 4, 0, 0);
    expect(positionOf(hero)).toEqual([28, 8, 16]);
  });

  test("falls onto the top from the air where the slope's plane would go on", () => {
    const { scene, hero } = stairs([28, 8, 18]);
    expect(scene.move(hero, 0, 0, -1).hits).toEqual([]);
    scene.move(hero, 0, 0, -5);
    expect(positionOf(hero)).toEqual([28, 8, 16]);
  });

  test("stops at the slope if it may not slide", () => {
    const { scene, hero } = stairs([-20, 8, 4]);
    scene.move(hero, 40, 0, 0, { slide: false });
    expect(positionOf(hero)).toEqual([0, 8, 4]);
  });

  /** Ramps and landings end to end, in two lanes whose seam the walker crosses. */
  function makeHills(random, turn) {
    const unit = random.pick([4, 3.1, 1 / 3]);
    const solids = [];
    let [x, level] = [0, 0];
    while (x < 300) {
      const width = unit * random.whole(Math.ceil(3 / unit), Math.ceil(30 / unit));
      const rise = random.pick([0, 1, 1, -1, -1]) * random.pick([4, 9.3, 16, 40]);
      const slope = rise === 0 ? undefined : rise > 0 ? "+x" : "-x";
      const z = Math.min(level, level + rise);
      for (const y of [-200, 0]) {
        if (slope) solids.push({ ...boxOf([x, y, z, width, 200, Math.abs(rise)]), slope });
        if (!slope || random.chance(0.5)) solids.push(boxOf([x, y, z - 5, width, 200, 5]));
      }
      x += width;
      level += rise;
    }
    return solids.map((solid) => turnBox(solid, turn));
  }

  /** The slow reference: the highest point of the ground under a box. */
  function groundUnder(box, solids) {
    const below = solids.filter(
      (solid) => overlapOn("x", box, solid) && overlapOn("y", box, solid),
    );
    const heights = (solid) => sharedCorners(box, solid).map((corner) => heightAt(solid, corner));
    return Math.max(...below.flatMap(heights));
  }

  test.each([0, 0.001, 0.25, 30])("keeps to hills at any speed, with gravity %d", (gravity) => {
    for (let seed = 0; seed < 2 * SEEDS; seed++) {
      const random = seededRandom(seed);
      const solids = makeHills(random, seed % 4);
      const scene = new IsoScene();
      for (const solid of solids) scene.add(solid);
      const side = random.pick([8, 2.5, 6.2]);
      const placed = (along, across) =>
        turnBox(boxOf([along, across, 900, side, side, 20]), seed % 4);
      const hero = scene.add(placed(150, 0));
      scene.move(hero, 0, 0, -2000);
      let [along, across] = [150, 0];
      for (let tick = 0; tick < 100; tick++) {
        const speed = random.pick([0, 0.01, 0.5, 1, 3.1, 4, random.between(0, 90)]);
        along = Math.min(Math.max(along + speed * random.pick([1, -1]), 1), 280);
        across = Math.min(Math.max(across + random.pick([0, 0, 3.1, -3.1, 8, -8]), -20), 20);
        const { x, y } = placed(along, across);
        const { hits } = scene.move(hero, x - hero.x, y - hero.y, -gravity);
        const isRight =
          Math.hypot(hero.x - x, hero.y - y) < 1e-6 &&
          Math.abs(hero.z - groundUnder(hero.bounds, solids)) < 0.06 &&
          hits.every(({ normalZ }) => normalZ > 0) &&
          (gravity < 0.25 || hits.length > 0) &&
          scene.overlapping(hero).length === 0;
        if (!isRight) expect.fail(`seed ${seed}, tick ${tick}`);
      }
    }
  });
});

describe("among ramps and boxes", () => {
  test("a move that may not slide ends where small steps first meet something", () => {
    let stopped = 0;
    for (let seed = 0; seed < SEEDS; seed++) {
      const random = seededRandom(seed);
      const scene = fill(new IsoScene(), random, KINDS.sloping, 12);
      const objects = [...scene.objects()];
      for (let count = 0; count < 25; count++) {
        const mover = random.pick(objects);
        const others = objects.filter((other) => other !== mover).map(solidOf);
        const from = solidOf(mover);
        const motion = positionOf(from).map((at) => random.between(-15, 15) - at);
        const isInside = (part) => {
          const [x, y, z] = positionOf(from).map((at, axis) => at + motion[axis] * part);
          return others.some((other) => intersect({ ...from, x, y, z }, other));
        };
        const { hits } = scene.move(mover, ...motion, { slide: false });
        const travel = positionOf(mover).map((at, axis) => at - positionOf(from)[axis]);
        const made = Math.hypot(...travel) / Math.hypot(...motion);
        const steps = Array.from({ length: 50 }, (_, step) => (made * step) / 50);
        expect(steps.some(isInside), `seed ${seed}, move ${count}`).toBe(false);
        if (hits.length === 0) continue;
        stopped++;
        // It may be a corner that is met, and soon left again.
        const beyond = Array.from({ length: 160 }, (_, step) => made + 1e-6 * 1.09 ** step);
        expect(beyond.some(isInside), `seed ${seed}, move ${count}`).toBe(true);
        mover.setPosition(...positionOf(from));
      }
    }
    expect(stopped).toBeGreaterThan(80);
  });

  test("overlapping finds what the reference does, in any turn", () => {
    const random = seededRandom(1);
    const scene = fill(new IsoScene(), random, KINDS.sloping, 60, { disjoint: false });
    const objects = [...scene.objects()];
    for (const object of objects) {
      scene.turn++;
      const expected = objects.filter((other) => other !== object && intersect(object, other));
      expect(scene.overlapping(object).map(({ id }) => id)).toEqual(expected.map(({ id }) => id));
    }
  });

  test("a ramp that goes foot first is stopped where its slope meets a beam", () => {
    const scene = new IsoScene();
    const ramp = scene.add({ ...boxOf([20, 0, 0, 32, 8, 16]), slope: "+x" });
    scene.add(boxOf([0, 0, 4, 8, 8, 4]));
    const [{ normalX, normalZ }] = scene.move(ramp, -50, 0, 0).hits;
    expect(ramp.x).toBeCloseTo(0, 9);
    expect([Math.sign(normalX), Math.sign(normalZ)]).toEqual([1, -1]);
  });
});

test("a trigger with a slope is entered only under the slope", () => {
  const scene = new IsoScene();
  scene.add({ ...boxOf([0, 0, 0, 32, 8, 32]), slope: "+x", trigger: true });
  const bird = scene.add(boxOf([0, -20, 16, 4, 4, 4]));
  const events = [];
  for (const event of ["enter", "exit"]) scene.on(event, () => events.push(event));
  const fly = (dx, dy) => {
    scene.move(bird, dx, dy, 0);
    scene.step();
    return events.splice(0);
  };
  expect([fly(0, 40), fly(0, -18), fly(12, 0), fly(1, 0)]).toEqual([[], [], [], ["enter"]]);
  expect([fly(0, 20), fly(0, -40)]).toEqual([["exit"], ["enter", "exit"]]);
});

test("a slope can be changed and cleared, and a wrong one changes nothing", () => {
  const { scene, ramp, hero } = stairs([0, 8, 4]);
  expect(scene.overlapping(hero)).toEqual([]);
  expect(() => ramp.set({ x: 5, slope: "x" })).toThrow(/slope must be one of/);
  expect([ramp.x, ramp.slope]).toEqual([0, "+x"]);
  ramp.set({ slope: undefined });
  expect(scene.overlapping(hero)).toEqual([ramp]);
});
