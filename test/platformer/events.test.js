import { expect, test } from "vitest";
import { box, driven, FLOOR, record, run, runUntil, scene } from "./scenes.js";

test.each([false, true])("touch gives the side of a stomp at any speed (solid: %s)", (solid) => {
  const { world, hero } = driven([box(0, 500, 512, 9)], 54, 0, { gravity: 0, maxFall: 999 });
  const enemy = world.addCharacter({ x: 50, y: 200, gravity: 0, solid });
  const touches = record(world, "touch");
  world.addCharacter({ x: 66, y: 100, gravity: 0 });
  hero.velocityY = 400;
  world.step();
  expect(touches.map(([, other, side]) => [other.id, side])).toEqual([[enemy.id, "down"]]);
});

test("touch is sideways between walkers, who pass through each other", () => {
  const { world, hero } = scene([FLOOR], 100, 176);
  world.addCharacter({ x: 50, y: 176 });
  const touches = record(world, "touch");
  hero.input.moveX = -1;
  run(world, 60);
  expect([touches[0][2], hero.x]).toEqual(["left", 0]);
});

test("a listener may remove and add, and the removed hear no more", () => {
  const { world } = scene([FLOOR], 50, 170);
  const second = world.addCharacter({ x: 55, y: 170 });
  const lift = world.addSolid(box(300, 100, 9, 9));
  const landed = [];
  world.on("land", ({ id }) => {
    landed.push(id);
    world.remove(second);
    world.remove(lift);
    world.addCharacter({ x: 300, y: 176 });
  });
  run(world, 30);
  expect([landed, world.characters.length, world.solids]).toEqual([[1], 2, []]);
});

test("unsubscribing works, and a listener that throws or steps leaves the world usable", () => {
  const { world, hero } = scene([FLOOR], 50, 175);
  const stop = world.on("land", () => world.step());
  expect(() => run(world, 9)).toThrow(/listener/);
  stop();
  hero.input.jump = true;
  run(world, 60);
  expect(hero.grounded).toBe(true);
});

test("a listener that throws costs nobody an event, and the first error comes out of step", () => {
  const { world } = scene([FLOOR], 50, 170);
  world.addCharacter({ x: 55, y: 170 });
  world.on("land", ({ id }) => {
    throw new Error(`landed ${id}`);
  });
  const landings = record(world, "land");
  const touches = record(world, "touch");
  expect(() => run(world, 30)).toThrow("landed 1");
  expect([landings.length, touches.length]).toEqual([2, world.tick]);
});

test("a listener may take a snapshot", () => {
  const { world } = scene([FLOOR], 50, 170);
  let saved;
  world.on("land", () => {
    saved = world.snapshot();
  });
  runUntil(world, () => saved);
  expect(saved).toEqual(world.snapshot());
});

test("a restore ends the delivery once all listeners have heard the event in hand", () => {
  const { world } = scene([FLOOR], 50, 170);
  world.addCharacter({ x: 90, y: 170 });
  const saved = world.snapshot();
  world.on("land", () => world.restore(saved));
  const landed = [];
  world.on("land", ({ id }) => landed.push(id));
  runUntil(world, () => landed.length > 0);
  expect(landed).toEqual([1]);
});

test.each([
  ["enter", ["enter", "exit"]],
  ["hit", ["enter", "hit", "exit"]],
  ["touch", []],
])("when a listener of %s removes the character, later ones hear %j", (event, expected) => {
  const { world, hero } = scene([FLOOR], 50, 176);
  world.addTrigger(box(50, 176, 9, 9));
  if (event === "hit") world.addProjectile({ x: 40, y: 180, velocityX: 20 });
  if (event === "touch") world.addCharacter({ x: 60, y: 176 });
  world.on(event, () => world.remove(hero));
  const heard = [];
  for (const name of ["touch", "enter", "exit", "hit"]) world.on(name, () => heard.push(name));
  run(world, 2);
  expect(heard).toEqual(expected);
});
