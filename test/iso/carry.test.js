import { IsoScene } from "abut/iso";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../support/random.js";
import { boxOf, fill, intersect, KINDS, solidOf } from "./layouts.js";

// For a long run, set ISO_SEEDS to some thousands.
const SEEDS = Number(process.env.ISO_SEEDS ?? 8);
const CARRY = { carry: true };
const positionOf = ({ x, y, z }) => [x, y, z];

function setUp() {
  const scene = new IsoScene();
  const add = (box, options) => scene.add({ ...boxOf(box), ...options });
  return { scene, add, lift: add([0, 0, 0, 32, 32, 4]) };
}

describe("a lift", () => {
  test("raises a rider that has gravity, and brings it down to a floor that is not marked", () => {
    const { scene, add, lift } = setUp();
    const floor = add([-50, -50, 0, 100, 100, 0]);
    const rider = add([8, 8, 4, 8, 8, 20]);
    const run = (speed, ticks) => {
      for (let tick = 0; tick < ticks; tick++) {
        scene.move(lift, 0, 0, speed, CARRY);
        expect(scene.move(rider, 0, 0, -0.25).hits[0].object).toBe(lift);
      }
      return [floor.z, lift.z, rider.z];
    };
    expect(run(0.5, 60)).toEqual([0, 30, 34]);
    expect(run(-7, 10)).toEqual([0, 0, 4]);
  });

  test("stops when its rider meets a fixed ceiling, and lifts no other rider further", () => {
    const { scene, add, lift } = setUp();
    const [short, tall] = [add([0, 0, 4, 8, 8, 8]), add([16, 0, 4, 8, 8, 20])];
    const ceiling = add([0, 0, 30, 32, 32, 2], { fixed: true });
    const { hits } = scene.move(lift, 0, 0, 50, CARRY);
    expect([lift.z, short.z, tall.z, ceiling.z]).toEqual([6, 10, 10, 30]);
    expect(hits).toEqual([{ object: tall, normalX: 0, normalY: 0, normalZ: -1 }]);
  });

  test("that is a ramp leaves what flies over its high end", () => {
    const { scene, add, lift } = setUp();
    lift.set({ slope: "+x" });
    const bird = add([28, 0, 4.5, 8, 8, 8]);
    scene.move(lift, 0, 50, 0, CARRY);
    expect([lift.y, bird.y]).toEqual([50, 0]);
  });

  test("goes on under a wall that wipes its rider off", () => {
    const { scene, add, lift } = setUp();
    const rider = add([20, 0, 4, 8, 8, 20]);
    const wall = add([30, 0, 10, 4, 32, 20]);
    scene.move(lift, 10, 0, 0, CARRY);
    expect([lift.x, rider.x, wall.x]).toEqual([10, 22, 30]);
  });

  test("passes what its filter refuses, which still stops its rider", () => {
    const { scene, add, lift } = setUp();
    const rider = add([0, 0, 4, 8, 8, 8]);
    const grille = add([-20, -20, -10, 60, 60, 2]);
    scene.move(lift, 0, 0, -30, { carry: true, filter: (other) => other !== grille });
    expect([lift.z, rider.z, grille.z]).toEqual([-30, -8, -10]);
  });

  test("takes riders through triggers, and takes along a trigger unless it is fixed", () => {
    const { scene, add, lift } = setUp();
    const rider = add([20, 0, 4, 8, 8, 20], { data: "rider" });
    const coin = add([0, 0, 4, 4, 4, 4], { trigger: true, data: "coin" });
    const zone = add([0, 20, 4, 4, 4, 4], { trigger: true, fixed: true, data: "zone" });
    add([50, 0, 15, 2, 8, 2], { trigger: true, data: "beam" });
    const events = [];
    for (const event of ["enter", "exit"]) {
      scene.on(event, (trigger, other) => events.push(`${event} ${trigger.data} ${other.data}`));
    }
    scene.move(lift, 100, 0, 0, CARRY);
    scene.step();
    expect([rider.x, coin.x, zone.x]).toEqual([120, 100, 0]);
    expect(events).toEqual(["enter beam rider", "exit beam rider"]);
  });

  test("keeps any pile as it is, in whatever order that was added", () => {
    for (let seed = 0; seed < SEEDS; seed++) {
      const random = seededRandom(seed);
      const plan = new IsoScene();
      plan.add(boxOf([0, 0, 0, 60, 60, 4]));
      for (let count = 0; count < 14; count++) {
        const [x, y] = [0, 0].map(() => 6.2 * random.whole(0, 4));
        const slope = random.pick([undefined, undefined, undefined, "+x", "-y"]);
        plan.move(plan.add({ ...boxOf([x, y, 500, 12.4, 12.4, 6.2]), slope }), 0, 0, -999);
      }
      const scene = new IsoScene();
      const shuffled = [...plan.objects()].map((object) => [random.next(), solidOf(object)]);
      const objects = shuffled.sort(([a], [b]) => a - b).map(([, solid]) => scene.add(solid));
      const lift = objects.find(({ width }) => width === 60);
      const offsets = () => objects.flatMap(({ x, y, z }) => [x - lift.x, y - lift.y, z - lift.z]);
      const before = offsets();
      for (let tick = 0; tick < 25; tick++) {
        const motion = [0, 0, 0].map(
          () => random.pick([0, 0.001, 0.3, 6, 45]) * random.pick([1, -1]),
        );
        expect(scene.move(lift, ...motion, CARRY).hits, `seed ${seed}, tick ${tick}`).toEqual([]);
        const drift = Math.max(...offsets().map((offset, at) => Math.abs(offset - before[at])));
        expect(drift, `seed ${seed}, tick ${tick}`).toBeLessThan(0.05);
      }
    }
  });
});

describe("pushing", () => {
  test("moves a row of crates and what is on them, until a fixed wall stops them all", () => {
    const { scene, add, lift: pusher } = setUp();
    const row = [add([34, 0, 0, 8, 8, 8]), add([44, 0, 0, 8, 8, 8]), add([44, 0, 8, 8, 8, 8])];
    const aside = add([32, 20, 0, 8, 8, 8]);
    add([60, 0, 0, 4, 8, 8], { fixed: true });
    const { hits } = scene.move(pusher, 100, 0, 0, CARRY);
    expect([pusher, ...row, aside].map(({ x }) => x)).toEqual([12, 44, 52, 52, 44]);
    expect(hits).toEqual([{ object: row[0], normalX: -1, normalY: 0, normalZ: 0 }]);
  });

  test.each([
    [256, 1],
    [257, 0],
    [4000, 0],
  ])("moves a row of %d by %d", (length, distance) => {
    const { scene, add, lift: pusher } = setUp();
    const row = Array.from({ length }, (_, at) => add([32 + 8 * at, 0, 0, 8, 8, 8]));
    const { hits } = scene.move(pusher, 1, 0, 0, CARRY);
    expect([pusher.x, row.at(-1).x - 24 - 8 * length]).toEqual([distance, distance]);
    expect(hits.map(({ object }) => object)).toEqual(distance ? [] : [row[0]]);
  });

  test("a walker pushes a stack up a ramp and onto the landing", () => {
    const scene = new IsoScene();
    const add = (box, options) => scene.add({ ...boxOf(box), ...options });
    add([-50, 0, 0, 200, 32, 0], { fixed: true });
    add([0, 0, 0, 32, 32, 16], { slope: "+x", fixed: true });
    add([32, 0, 0, 64, 32, 16], { fixed: true });
    const [hero, crate, top] = [
      [-30, 8, 0, 8, 8, 20],
      [-20, 8, 0, 8, 8, 8],
      [-20, 8, 8, 8, 8, 8],
    ].map((box) => add(box));
    for (let tick = 0; tick < 50; tick++) {
      const { hits } = scene.move(hero, 1.5, 0, -0.25, CARRY);
      expect(hits.some(({ normalZ }) => normalZ > 0)).toBe(true);
    }
    expect([hero, crate, top].map(positionOf)).toEqual([
      [45, 8, 16],
      [53, 8, 16],
      [53, 8, 24],
    ]);
  });

  test("a walker climbs a step with a load on its head", () => {
    const { scene, add, lift: step } = setUp();
    const [hero, load] = [add([-10, 0, 0, 8, 8, 20]), add([-10, 0, 20, 8, 8, 8])];
    scene.move(hero, 10, 0, 0, { carry: true, stepHeight: 4 });
    expect([step, hero, load].map(positionOf)).toEqual([
      [0, 0, 0],
      [0, 0, 4],
      [0, 0, 24],
    ]);
  });

  test.each(Object.keys(KINDS))(
    "leaves no %s box inside another, and moves none that is fixed",
    (kind) => {
      let pushed = 0;
      for (let seed = 0; seed < SEEDS / 2; seed++) {
        const random = seededRandom(seed);
        const makeBox = (random) => ({ ...KINDS[kind](random), fixed: random.chance(0.2) });
        const scene = fill(new IsoScene(), random, makeBox, 20);
        const objects = [...scene.objects()];
        for (let count = 0; count < 60; count++) {
          const mover = random.pick(objects);
          const before = objects.map((object) => String(positionOf(object)));
          // Toward the middle, so that the boxes jam.
          const motion = positionOf(mover).map(
            (at) => random.pick([0, 0.001, 3.1, 4.5, random.between(0, 30)]) * (at > 0 ? -1 : 1),
          );
          const options = random.pick([{}, {}, { slide: false }, { stepHeight: 5 }]);
          scene.move(mover, ...motion, { carry: true, ...options });
          const moved = objects.filter((object, at) => String(positionOf(object)) !== before[at]);
          const isWrong = (object) =>
            (object.fixed && object !== mover) ||
            objects.some((other) => other !== object && intersect(object, other));
          expect(moved.some(isWrong), `seed ${seed}, move ${count}`).toBe(false);
          if (moved.length > 1) pushed++;
        }
      }
      expect(pushed).toBeGreaterThan(30);
    },
  );
});
