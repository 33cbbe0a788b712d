import { Mask } from "abut";
import { presets } from "abut/platformer";
import { describe, expect, test } from "vitest";
import {
  addCrate,
  at,
  box,
  driven,
  FLOOR,
  makeWorld,
  record,
  run,
  scene,
  valuesOver,
} from "./scenes.js";

test.each([1, 3])("a tap of down drops through a one-way lift that sinks at %d", (velocityY) => {
  const { world, hero } = scene([], 60, 76);
  const lift = world.addSolid({ width: 48, height: 8, x: 50, y: 100, velocityY, oneWay: true });
  run(world, 3);
  hero.input.moveY = 1;
  world.step();
  hero.input.moveY = 0;
  run(world, 30);
  expect(hero.y).toBeGreaterThan(lift.y);
});

test("a rider is hurt and splashed by what it is carried through", () => {
  const areas = [box(200, 150, 1, 50, "hurt"), box(300, 150, 4, 50, "water")];
  const { world } = scene(areas, 60, 176);
  world.addSolid({ width: 48, height: 8, x: 50, y: 200, velocityX: 40 });
  const damage = record(world, "damage");
  const splashes = record(world, "splash");
  run(world, 8);
  expect(damage).toEqual([[4, "hurt"]]);
  expect(splashes.map(([, entering]) => entering)).toEqual([true, false]);
});

test("a float does not shake under one who also stands on the bank", () => {
  const { world } = scene([box(0, 200, 50, 50)], 46, 176);
  const float = world.addSolid({ width: 48, height: 8, x: 50, y: 200, float: true });
  run(world, 30);
  expect(valuesOver(world, 20, () => float.y)).toHaveLength(1);
});

test("a sunken float that is teleported rests where it was put", () => {
  const { world } = scene([], 60, 176);
  const float = world.addSolid({ width: 48, height: 8, x: 50, y: 200, float: true });
  run(world, 40);
  float.setPosition(300, 200);
  run(world, 60);
  expect(at(float)).toEqual([300, 200]);
});

test.each(Object.keys(presets))("%s never crosses a thin wall that meets it head on", (name) => {
  const options = { ...presets[name], crush: "stop" };
  const { world, hero } = scene([box(0, 200, 4000, 16)], 2000, 150, options, { width: 4000 });
  const wall = world.addSolid({ x: 1500, y: 0, width: 1, height: 200, velocityX: 300 });
  const charge = () => {
    hero.velocityX = -300;
  };
  run(world, 20, charge, () => expect(hero.x).toBeGreaterThan(wall.x));
  expect(hero.x + hero.width).toBe(4000);
});

test.each([false, true])("a lift takes a character off the floor (oneWay: %s)", (oneWay) => {
  const { world, hero } = scene([FLOOR], 80, 176);
  const lift = world.addSolid({ width: 100, height: 8, x: 50, y: 220, velocityY: -7, oneWay });
  run(world, 10);
  expect([hero.y, hero.riding?.id]).toEqual([126, lift.id]);
});

test("a sinking lift leaves its rider on a one-way", () => {
  const { world, hero } = scene([box(0, 220, 512, 1, "oneWay")], 60, 176);
  world.addSolid({ width: 100, height: 8, x: 50, y: 200, velocityY: 2 });
  run(world, 30);
  expect([...at(hero), hero.grounded, hero.riding]).toEqual([60, 196, true, undefined]);
});

test("a character in 360 mode rides a diagonal lift", () => {
  const { world, hero } = scene([], 80, 211, presets.sonic);
  world.addSolid({ width: 100, height: 8, x: 50, y: 250, velocityX: 3, velocityY: 3 });
  run(world, 40, undefined, () => expect(hero.grounded).toBe(true));
  expect(at(hero)).toEqual([200, 331]);
});

test("a switcher sees a rider that is carried across it", () => {
  const { world, hero } = scene([], 60, 176);
  world.addPlaneSwitcher({ x: 200, y: 0, dy: 300 });
  world.addSolid({ width: 100, height: 8, x: 50, y: 200, velocityX: 40 });
  run(world, 6);
  expect(hero.plane).toBe(1);
});

test("a rider keeps a lift that turns downward", () => {
  const { world, hero } = driven([], 110, 176);
  const lift = world.addSolid(box(100, 200, 48, 8));
  const steer = (tick) => {
    lift.velocityY = tick <= 20 ? -2 : 12;
  };
  run(world, 40, steer, () => expect([hero.grounded, hero.y + 24]).toEqual([true, lift.y]));
  expect(at(hero)).toEqual([110, 376]);
});

test("a character pushed into a wall is crushed, not squeezed through", () => {
  const { world, hero } = driven([FLOOR, box(200, 100, 16, 100)], 184, 176);
  world.addSolid({ ...box(150, 168, 32, 32), velocityX: 2 });
  const crushes = record(world, "crushed");
  const places = [];
  run(world, 5, undefined, () => places.push(hero.x));
  expect(places).toEqual([184, 186, 188, 188, 188]);
  expect(crushes).toEqual([[4]]);
  expect(hero.active).toBe(false);
});

test.each([
  [3, true],
  [4, true],
  [5, false],
])("one who is pushed into a kerb of %d px goes up it: %s", (height, survives) => {
  const { world, hero } = scene([FLOOR, box(200, 200 - height, 300, height)], 170, 176);
  world.addSolid({ ...box(150, 140, 10, 60), velocityX: 1 });
  run(world, 80);
  expect([hero.active, ...at(hero)]).toEqual(
    survives ? [true, 240, 176 - height] : [false, 188, 176],
  );
});

test("nobody is pushed up a slope that is too steep to walk", () => {
  const steep = { x: 200, y: 80, mask: Mask.from(40, 120, (x, y) => y >= 117 - 3 * x) };
  const { world, hero } = scene([FLOOR, steep], 170, 176);
  world.addSolid({ ...box(150, 0, 10, 200), velocityX: 1 });
  run(world, 70);
  expect(hero.active).toBe(false);
});

describe("a character on the seam of two solids", () => {
  function onSeam(left, right) {
    const world = makeWorld([], { height: 1000 });
    const solids = [
      world.addSolid({ ...box(236, 400, 64, 8), ...left }),
      world.addSolid({ ...box(300, 400, 64, 8), ...right }),
    ];
    return { world, solids, hero: world.addCharacter({ x: 294, y: 376 }) };
  }

  test.each([
    ["two floats", { float: true }, { float: true }, [294, 384, 408, 408]],
    ["a float and a plain one", { float: true }, {}, [294, 376, 400, 400]],
    ["belts that meet", { beltSpeed: 1 }, { beltSpeed: -1 }, [294, 376, 400, 400]],
  ])("comes to rest on %s", (_, left, right, rest) => {
    const { world, solids, hero } = onSeam(left, right);
    run(world, 60);
    const read = () => [...at(hero), solids[0].y, solids[1].y].join();
    expect(valuesOver(world, 30, read)).toEqual([rest.join()]);
  });

  test.each([
    [2, 3],
    [-3, 2],
    [3, -2],
    [6, 6],
    [-5, -6],
  ])("keeps its place while both go by %d, %d", (velocityX, velocityY) => {
    for (const oneWay of [false, true]) {
      for (const x of [290, 294, 298]) {
        const lift = { velocityX, velocityY, oneWay };
        const { world, solids, hero } = onSeam(lift, lift);
        hero.setPosition(x, 376);
        const read = () => [hero.x - solids[1].x, hero.y - solids[1].y].join();
        expect(valuesOver(world, 25, read)).toEqual([`${x - 300},-24`]);
      }
    }
  });

  test("is left where it is on a ledge that both sink past", () => {
    const { world, hero } = onSeam({ velocityX: 2, velocityY: 6 }, { velocityX: 2, velocityY: 6 });
    world.terrain.fill(box(0, 400, 512, 1, "oneWay"));
    run(world, 1);
    expect(hero.y).toBe(376);
    expect(hero.x).toBeLessThan(296);
  });

  test("sinks with both", () => {
    const { world, solids, hero } = onSeam({ velocityY: 6 }, { velocityY: 6 });
    run(world, 30, undefined, () => expect(hero.y + 24).toBe(solids[0].y));
  });
});

test.each([
  [0, 6],
  [3, 0],
  [-3, 2],
  [6, 6],
  [-5, -6],
])("a wall of crates rides as one across two lifts that go by %d, %d", (velocityX, velocityY) => {
  const places = [
    [8, -16],
    [24, -16],
    [40, -16],
    [16, -32],
    [32, -32],
  ];
  for (const starts of [
    [200, 234],
    [234, 200],
  ]) {
    const world = makeWorld([]);
    const [lift] = starts.map((x) =>
      world.addSolid({ ...box(x, 250, 34, 8), velocityX, velocityY }),
    );
    const crates = places.map(([x, y]) => addCrate(world, 200 + x, 250 + y));
    const read = () => crates.map(({ x, y }) => [x - lift.x, y - lift.y]).join();
    const before = read();
    expect(valuesOver(world, 20, read)).toEqual([before]);
  }
});

test("one whom a wall scrapes off a fast, sinking lift falls, and is not pulled down after it", () => {
  const { world, hero } = scene([box(112, 0, 4, 500)], 100, 76);
  world.addSolid({ ...box(70, 100, 32, 8), velocityX: 60, velocityY: 60 });
  world.step();
  // The lift carried it down only until its far end had passed.
  expect([...at(hero), hero.grounded]).toEqual([100, 119, false]);
});
