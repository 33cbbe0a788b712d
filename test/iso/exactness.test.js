import { IsoScene } from "abut/iso";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../support/random.js";
import { countWrongPixels } from "../support/ray-caster.js";
import { changeAtRandom, fill, intersect, KINDS, THREE_BARS, withFrame } from "./layouts.js";

// For a long run, set ISO_SEEDS to some thousands.
const SEEDS = Number(process.env.ISO_SEEDS ?? 8);

describe("against a ray caster, over whole stacks", () => {
  test.each(Object.keys(KINDS))(
    "%s boxes have no wrong pixel, also after changes and turns",
    (kind) => {
      let covered = 0;
      let cuts = 0;
      for (let seed = 0; seed < SEEDS; seed++) {
        const random = seededRandom(seed);
        const ratio = random.pick([2, 2, 1, 4, 1.75]);
        // Overhanging frames add doubtful links, which must never displace the certain ones.
        const makeBox = (random) => {
          const box = KINDS[kind](random);
          return seed % 2 && random.chance(0.8) ? withFrame(box, random, 6, ratio) : box;
        };
        const scene = fill(new IsoScene({ ratio }), random, makeBox, 30);
        for (let round = 0; round < 4; round++) {
          const scale = random.pick([1, 1, 0.5, 1.37, 2]);
          const { turn } = scene;
          const list = scene.drawList({ scale });
          const result = countWrongPixels([...scene.objects()], list, { scale, ratio, turn });
          expect(result.wrong, `seed ${seed}, round ${round}`).toBe(0);
          covered += result.covered;
          cuts += list.length - scene.size;
          if (seed % 4 < 3) scene.turn++;
          for (let change = 0; change < 8; change++) {
            changeAtRandom(scene, random, makeBox);
            if (random.chance(0.5)) scene.drawList({ scale });
          }
        }
      }
      expect(covered).toBeGreaterThan(25_000);
      if (kind === "cyclic" || kind === "sloping") expect(cuts).toBeGreaterThan(50);
    },
  );

  test("what has settled on ramps has no wrong pixel, in any turn", () => {
    let onSlopes = 0;
    for (let seed = 0; seed < SEEDS; seed++) {
      const random = seededRandom(seed);
      const scene = fill(new IsoScene(), random, KINDS.sloping, 24);
      const objects = [...scene.objects()];
      for (const object of [...objects, ...objects]) {
        const { hits } = scene.move(object, -object.x / 3, -object.y / 3, -12);
        if (hits.some(({ normalZ }) => normalZ % 1 !== 0)) onSlopes++;
      }
      for (const turn of [0, 1, 2, 3]) {
        scene.turn = turn;
        const { wrong } = countWrongPixels(objects, scene.drawList(), { turn });
        expect(wrong, `seed ${seed}, turn ${turn}`).toBe(0);
      }
    }
    expect(onSlopes).toBeGreaterThan(30);
  });

  test.each(["cyclic", "sloping"])(
    "%s boxes that intersect nothing stay right among boxes that do",
    (kind) => {
      for (let seed = 0; seed < SEEDS; seed++) {
        const random = seededRandom(seed);
        const scene = fill(new IsoScene(), random, KINDS[kind], 20);
        fill(scene, random, KINDS.fractional, 5, { disjoint: false });
        const objects = [...scene.objects()];
        const clean = objects.filter((a) => objects.every((b) => a === b || !intersect(a, b)));
        expect(countWrongPixels(clean, scene.drawList()).wrong, `seed ${seed}`).toBe(0);
      }
    },
  );

  test("the reference finds fault with every order of three interlocked whole sprites", () => {
    const scene = new IsoScene();
    const bars = THREE_BARS.map((box) => scene.add(box));
    for (const order of ["012", "021", "102", "120", "201", "210"]) {
      const list = [...order].map((at) => ({ object: bars[at], left: -99, right: 99 }));
      expect(countWrongPixels(bars, list).wrong).toBeGreaterThan(0);
    }
  });
});

/** Scenes with everything that makes ordering hard, spread over several groups. */
function makeAwkward(random) {
  const box = random.pick(Object.values(KINDS))(random);
  box.x += 45 * random.whole(0, 2);
  box.y += 45 * random.whole(0, 1);
  return random.chance(0.6) ? withFrame(box, random, 5) : box;
}

function rebuilt(scene) {
  const copy = new IsoScene();
  copy.turn = scene.turn;
  const copies = new Map();
  for (const object of scene.objects()) {
    const { bounds, slope, sprite, order, visible, id } = object;
    copies.set(object, copy.add({ ...bounds, slope, sprite, order, visible, data: id }));
  }
  for (const [{ over }, twin] of copies) {
    twin.set({ over: over.flatMap((other) => copies.get(other) ?? []) });
  }
  return copy;
}

function changeAnything(scene, random, disjoint) {
  const objects = [...scene.objects()];
  const object = random.pick(objects);
  if (random.chance(0.8)) changeAtRandom(scene, random, makeAwkward, { disjoint });
  else if (random.chance(0.5)) object.set({ visible: !object.visible });
  else object.set({ over: scene.overlapping(object).slice(0, 2), order: random.whole(0, 2) });
}

describe("after any history", () => {
  test("the list is the one that a new scene gives, with or without a view", () => {
    const describeList = (list, name) =>
      list.map(({ object, left, right }) => `${object[name]} ${left} ${right}`).join();
    for (let seed = 0; seed < SEEDS; seed++) {
      const random = seededRandom(seed);
      const disjoint = seed % 2 === 0;
      const scene = fill(new IsoScene(), random, makeAwkward, 50, { disjoint });
      for (let round = 0; round < 20; round++) {
        const changes = random.pick([1, 1, 2, 5, 60]);
        for (let change = 0; change < changes; change++) changeAnything(scene, random, disjoint);
        if (random.chance(0.15)) scene.turn += random.whole(1, 3);
        const view = { x: random.whole(-60, 40), y: random.whole(-20, 40), width: 50, height: 40 };
        const options = random.pick([{}, {}, { scale: 3 }, { view }]);
        expect(describeList(scene.drawList(options), "id"), `seed ${seed}, round ${round}`).toBe(
          describeList(rebuilt(scene).drawList(options), "data"),
        );
      }
    }
  });

  /** For each pixel that a sprite's frame covers, the ids drawn there, in order. */
  function stacksOf(scene) {
    const stacks = new Map();
    for (const { object, left, right } of scene.drawList()) {
      const { x, y, width, height } = object.screenBounds;
      const end = Math.min(right, x + width - 0.5);
      for (let column = Math.max(left, Math.ceil(x - 0.5)); column < end; column++) {
        for (let row = Math.ceil(y - 0.5); row < y + height - 0.5; row++) {
          const pixel = (row + 500) * 1000 + column + 500;
          stacks.set(pixel, (Math.imul(stacks.get(pixel) ?? 0, 8191) + object.id) >> 1);
        }
      }
    }
    return stacks;
  }

  test("no stack changes outside the regions that the scene reports", () => {
    const makeBox = (random) => withFrame(random.pick(Object.values(KINDS))(random), random, 3);
    let farChanges = 0;
    for (let seed = 0; seed < SEEDS; seed++) {
      const random = seededRandom(seed);
      const scene = fill(new IsoScene(), random, makeBox, 20, { disjoint: false });
      let before = stacksOf(scene);
      for (let round = 0; round < 10; round++) {
        const { version } = scene;
        changeAtRandom(scene, random, makeBox, { disjoint: false });
        const regions = scene.changedSince(version);
        const after = stacksOf(scene);
        const missed = [...new Set([...before.keys(), ...after.keys()])].filter((pixel) => {
          if (before.get(pixel) === after.get(pixel)) return false;
          const [column, row] = [(pixel % 1000) - 500, Math.floor(pixel / 1000) - 500];
          return !regions.some(
            ({ x, y, width, height }) =>
              column >= x && column < x + width && row >= y && row < y + height,
          );
        });
        expect(missed, `seed ${seed}, round ${round}`).toEqual([]);
        if (regions.length > 2) farChanges++;
        before = after;
      }
    }
    expect(farChanges).toBeGreaterThan(0);
  });
});
