import { describe, expect, test } from "vitest";
import { addCrate, at, box, driven, FLOOR, makeWorld, run, runUntil, scene, UP } from "./scenes.js";

const DECK = box(100, 200, 48, 8);

describe("pushed and stacked", () => {
  test("fall, stack, and are stood on", () => {
    const { world, hero } = scene([FLOOR], 102, 0);
    const stack = [addCrate(world, 100, 150), addCrate(world, 104, 100)];
    run(world, 100);
    expect([...stack, hero].map(({ y }) => y)).toEqual([184, 168, 144]);
    expect(hero.riding).toBe(stack[1]);
  });

  test("a stack is pushed whole, up a slope", () => {
    const { world, hero } = driven([FLOOR, UP], 40, 176);
    const stack = [addCrate(world, 60, 184), addCrate(world, 60, 168)];
    hero.velocityX = 2;
    run(world, 40);
    expect([hero, ...stack].map(at)).toEqual([
      [120, 144],
      [132, 136],
      [132, 120],
    ]);
  });

  test("a long row moves until it meets a wall, and crushes nobody in its way", () => {
    const { world, hero } = driven([FLOOR], 0, 176);
    for (let index = 0; index < 25; index++) addCrate(world, 20 + index * 17, 184);
    const bystander = world.addCharacter({ x: 470, y: 176 });
    run(world, 60, () => {
      hero.velocityX = 3;
    });
    expect([hero.x, hero.pushing, bystander.x, bystander.active]).toEqual([88, true, 500, true]);
  });

  test("a lift raises a stack, and neighbours on a shuttle keep their places", () => {
    const world = makeWorld([]);
    const deck = world.addSolid({ ...DECK, path: [DECK, { x: 160, y: 120 }], speed: 5 });
    const riders = [
      addCrate(world, 100, 184),
      addCrate(world, 116, 184),
      addCrate(world, 116, 168),
    ];
    riders.push(world.addCharacter({ x: 132, y: 176 }));
    const offsets = () => riders.map(({ x, y }) => [x - deck.x, y - deck.y]);
    const before = offsets();
    run(world, 90, undefined, () => expect(offsets()).toEqual(before));
  });

  test("a solid character that is not pushable is a wall, and carries as it walks", () => {
    const { world, hero } = scene([FLOOR], 60, 176);
    const giant = world.addCharacter({ x: 100, y: 176, solid: true });
    const rider = world.addCharacter({ x: 100, y: 152 });
    hero.input.moveX = 1;
    run(world, 30);
    expect([hero.x, hero.blocked.right === giant]).toEqual([88, true]);
    giant.input.moveX = 1;
    run(world, 30);
    expect([rider.x, giant.x > 150]).toEqual([giant.x, true]);
  });
});

test("a jump from one on a shuttle comes down on it again", () => {
  const world = makeWorld([]);
  world.addSolid({ x: 50, y: 200, width: 100, height: 8, velocityX: 2 });
  const crate = addCrate(world, 80, 184);
  const hero = world.addCharacter({ x: 82, y: 160 });
  run(world, 10);
  hero.input.jump = true;
  runUntil(world, () => hero.grounded);
  expect(hero.riding?.id).toBe(crate.id);
});

test("neighbours on a belt all go at its speed", () => {
  const world = makeWorld([]);
  world.addSolid({ x: 0, y: 200, width: 500, height: 8, beltSpeed: 1 });
  const crates = [124, 140, 156].map((x) => addCrate(world, x, 184));
  run(world, 40);
  expect(crates.map(({ x }) => x)).toEqual([164, 180, 196]);
});

test("one on a belt stops at a character by a wall, and does not crush", () => {
  const world = makeWorld([box(200, 100, 16, 100)]);
  world.addSolid({ x: 0, y: 200, width: 300, height: 8, beltSpeed: 1 });
  const hero = world.addCharacter({ x: 180, y: 176 });
  const crate = addCrate(world, 140, 184);
  run(world, 90);
  expect([hero.active, hero.x, crate.x]).toEqual([true, 188, 172]);
});

test.each([16, 20])("one that is pushed over a pit %d px wide falls in", (gap) => {
  const ground = [box(0, 200, 160, 16), box(160 + gap, 200, 300, 16), box(0, 216, 512, 16)];
  const { world, hero } = scene(ground, 20, 176);
  const crate = addCrate(world, 81, 184);
  hero.input.moveX = 1;
  run(world, 70);
  expect(crate.y).toBe(200);
});

test.each([
  [0, 1, 2],
  [1, 0, 2],
  [2, 1, 0],
])("one on two others rides a sinking lift (added as %d, %d, %d)", (...order) => {
  const world = makeWorld([], { height: 1000 });
  const lift = world.addSolid(box(300, 400, 96, 8));
  const places = [
    [310, 384],
    [326, 384],
    [318, 368],
  ];
  const crates = order.map((index) => addCrate(world, ...places[index]));
  world.step();
  lift.velocityY = 6;
  run(world, 30);
  expect(crates.map(({ x, y }) => [x, y - 180])).toEqual(order.map((index) => places[index]));
});
