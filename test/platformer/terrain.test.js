import { Mask } from "abut";
import { PlatformWorld, Terrain } from "abut/platformer";
import { expect, test } from "vitest";
import { seededRandom } from "../support/random.js";
import { at, box, driven, FLOOR, makeWorld, record, run } from "./scenes.js";

const FACES = { oneWay: [0, -1], oneWayDown: [0, 1], oneWayLeft: [-1, 0], oneWayRight: [1, 0] };
const MATERIALS = ["solid", "ice", "water", "ladder", "hurt", ...Object.keys(FACES)];

/** A terrain as a set of pixels for each material and plane. */
class PlainTerrain {
  pixels = new Set();

  edit({ x, y, mask, width = mask.width, height = mask.height, material, plane }, erase) {
    const inside = (column, row) =>
      mask ? mask.get(column, row) : column >= 0 && row >= 0 && column < width && row < height;
    const face = erase ? undefined : FACES[material];
    for (const each of plane === undefined ? [0, 1, 2, 3] : [plane]) {
      for (let row = 0; row < height; row++) {
        for (let column = 0; column < width; column++) {
          if (!inside(column, row) || (face && inside(column + face[0], row + face[1]))) continue;
          const key = (name) => `${name} ${each} ${x + column} ${y + row}`;
          if (material === "solid") this.pixels.delete(key("ice"));
          if (material === "ice" && !erase) this.pixels.add(key("solid"));
          if (material === "ice" && erase && this.pixels.has(key("ice"))) {
            this.pixels.delete(key("solid"));
          }
          this.pixels[erase ? "delete" : "add"](key(material));
        }
      }
    }
  }
}

test("fills and erases agree with a plain set of pixels", () => {
  const random = seededRandom(5);
  const extent = { x: -37, y: -21, width: 90, height: 70 };
  const masks = [31, 33, 45].map((size) => Mask.from(size, size - 9, () => random.chance(0.6)));
  const terrain = new Terrain(extent);
  const plain = new PlainTerrain();
  for (let count = 0; count < 150; count++) {
    const size = { width: random.whole(0, 50), height: random.whole(0, 40) };
    const area = {
      x: random.whole(-60, 50),
      y: random.whole(-40, 50),
      ...(random.chance(0.5) ? size : { mask: random.pick(masks) }),
      material: random.pick(["solid", "ice", ...MATERIALS]),
      plane: random.pick([undefined, 0, 1, 3]),
    };
    const erase = random.chance(0.3);
    terrain[erase ? "erase" : "fill"](area);
    plain.edit(area, erase);
  }
  for (const material of MATERIALS) {
    for (const plane of [0, 1, 3]) {
      const has = (x, y) => plain.pixels.has(`${material} ${plane} ${x - 37} ${y - 21}`);
      let count = 0;
      const expected = Mask.from(90, 70, (x, y) => has(x, y) && ++count);
      expect(terrain.read(extent, { material, plane })).toEqual(expected);
      expect(terrain.count({ material, plane })).toBe(count);
    }
  }
});

test.each(["solid", "oneWay", "oneWayRight"])("a large mask of %s is exact", (material) => {
  const isSet = (x, y) => y >= 64 && x < 352 && y > 400 - 2 * x;
  const [dx, dy] = FACES[material] ?? [999, 999];
  const { terrain } = makeWorld([{ x: 0, y: 0, mask: Mask.from(400, 300, isSet), material }]);
  const expected = Mask.from(400, 300, (x, y) => isSet(x, y) && !isSet(x + dx, y + dy));
  expect(terrain.read(box(0, 0, 400, 300), { material }).words.join()).toBe(expected.words.join());
});

test("thousands of edits leave the pixels, the baseline and snapshots right", () => {
  const random = seededRandom(6);
  const world = makeWorld([FLOOR]);
  const { terrain } = world;
  const first = world.snapshot();
  terrain.fill(box(300, 300, 9, 9));
  const second = world.snapshot();
  for (let count = 0; count < 3000; count++) {
    const area = box(random.whole(0, 60), random.whole(0, 60), random.whole(1, 30), 7);
    terrain.fill(area);
    terrain.erase(area);
  }
  expect(world.snapshot()).toEqual(second);
  world.restore(first);
  expect(terrain.count()).toBe(512 * 16);
});

test("areas millions of pixels apart both work, and the space between is empty", () => {
  const far = 3_200_000;
  const extent = { x: -1000, y: -1000, width: far + 2000, height: far + 2000 };
  const world = makeWorld([box(-900, -800, 64, 8), box(far, far, 64, 8)], extent);
  const near = world.addCharacter({ x: -890, y: -900 });
  const distant = world.addCharacter({ x: far + 10, y: far - 100 });
  run(world, 60);
  expect([at(near), at(distant)]).toEqual([
    [-890, -824],
    [far + 10, far - 24],
  ]);
  expect([world.terrain.count(), world.isSolid(far / 2, far / 2)]).toEqual([1024, false]);
});

test("edges are solid until opened, and closing one again corrects those beyond it", () => {
  const { world, hero } = driven([], 10, 480);
  run(world, 30);
  expect([hero.y, hero.grounded, world.isSolid(-1, 5)]).toEqual([488, true, true]);
  world.terrain.open = ["bottom"];
  run(world, 12);
  expect(hero.y).toBeGreaterThan(500);
  expect([world.isSolid(5, 900), world.isSolid(-1, 900)]).toEqual([false, true]);
  world.terrain.open = [];
  expect(hero.y).toBe(488);
});

test("an endless fall stays a whole number", () => {
  const { world, hero } = driven([], 10, 0, { maxFall: 4096, gravity: 4096 }, { open: ["bottom"] });
  run(world, 66_000);
  expect(hero.y).toBe(2 ** 28 - 24);
});

test("filling moves a buried character out at once, and erasing drops it", () => {
  const { world, hero } = driven([FLOOR], 50, 176);
  const stuck = record(world, "stuck");
  world.terrain.fill(box(0, 190, 200, 10));
  expect(at(hero)).toEqual([50, 166]);
  world.terrain.erase(box(0, 190, 200, 26));
  run(world, 100);
  expect(at(hero)).toEqual([50, 488]);
  world.terrain.fill(box(0, 300, 200, 212));
  world.step();
  expect([hero.active, stuck.length]).toEqual([false, 1]);
});

test("a slope that is edited is measured afresh", () => {
  const { world, hero } = driven([FLOOR], 50, 176);
  expect(hero.angle).toBe(0);
  world.terrain.fill({ x: 62, y: 190, mask: Mask.from(10, 10, (x, y) => y >= 9 - x) });
  expect(hero.angle).toBeLessThan(-0.4);
});

test("queries count ice and solids, but not one-ways, water or other planes", () => {
  const world = makeWorld([
    box(0, 0, 8, 8, "ice"),
    box(10, 0, 8, 8, "oneWay"),
    box(20, 0, 8, 8, "water"),
    { ...box(30, 0, 8, 8), plane: 1 },
  ]);
  world.addSolid(box(40, 0, 8, 8));
  world.addSolid({ ...box(50, 0, 8, 8), oneWay: true });
  world.addSolid({ ...box(60, 0, 8, 8), trigger: true });
  const solid = [0, 10, 20, 30, 40, 50, 60].filter((x) => world.isSolid(x + 0.5, 0));
  expect([solid, world.isSolid(30, 0, 1)]).toEqual([[0, 40], true]);
  expect(world.overlapsSolid(8, 0, 32, 100)).toBe(false);
  expect(world.overlapsSolid(8, 0, 32.1, 100)).toBe(true);
  expect(world.terrain.has(30, 0)).toBe(true);
});

test.each([
  [() => new Terrain({ width: -1, height: 1 }), /width/],
  [() => new Terrain({ width: 1, height: 1, open: ["up"] }), /open/],
  [() => makeWorld([box(Number.NaN, 0, 1, 1)]), /^x /],
  [() => makeWorld([box(0, 0, 1, -1)]), /height/],
  [() => makeWorld([box(0, 0, 1, 1, "lava")]), /material/],
  [() => makeWorld([{ ...FLOOR, plane: 4 }]), /plane/],
  [() => makeWorld([{ x: 0, y: 0, mask: {} }]), /mask/],
  [() => makeWorld([box(0, 0, 3e6, 3e6)], { width: 3e6, height: 3e6 }), /width x height/],
  [() => makeWorld([]).terrain.has(0, 0, "water"), /layer/],
  [() => new PlatformWorld({}), /terrain/],
])("bad input %# is a RangeError that names it", (act, name) => {
  expect(act).toThrow(RangeError);
  expect(act).toThrow(name);
});
