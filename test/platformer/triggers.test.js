import { describe, expect, it } from "vitest";
import { box, driven, FLOOR, makeWorld, run, runAt, scene, UP } from "./scenes.js";

/** Returns a function that gives the events since it was last called. */
function listen(world) {
  const log = [];
  for (const name of ["enter", "exit"]) {
    world.on(name, (character, trigger) => log.push(`${name} ${character.id} ${trigger.data}`));
  }
  return () => log.splice(0);
}

function stage() {
  const { world, hero } = driven([FLOOR], 20, 176);
  return { world, hero, heard: listen(world) };
}

describe("a trigger 1 px wide", () => {
  it.each([1, 7, 300])(
    "is entered and left once by a run over a slope at %i px a tick",
    (speed) => {
      const { world, hero } = driven([FLOOR, UP, box(164, 136, 300, 4)], 20, 176);
      const heard = listen(world);
      world.addTrigger({ ...box(130, 0, 1, 200), data: "line" });
      run(world, Math.ceil(300 / speed), runAt(hero, speed));
      expect(heard()).toEqual(["enter 1 line", "exit 1 line"]);
    },
  );

  it.each([
    ["along the ground", 176, { moveX: 1 }, box(130, 0, 1, 200)],
    ["through the air", 50, { moveX: 1 }, box(130, 0, 1, 200)],
    ["upward", 176, { moveY: -1 }, box(0, 90, 512, 1)],
    ["at a slant", 176, { moveX: 1, moveY: -1 }, box(96, 118, 1, 1)],
  ])("is not skipped by a dash %s", (_, y, input, area) => {
    const { world, hero } = scene([FLOOR], 20, y, { dash: { speed: 150, ticks: 1 } });
    const heard = listen(world);
    world.addTrigger({ ...area, data: "line" });
    Object.assign(hero.input, input, { dash: true });
    world.step();
    expect([hero.dashing, heard()]).toEqual([true, ["enter 1 line", "exit 1 line"]]);
  });

  it("is not skipped by one who is pushed, or conveyed", () => {
    for (const solid of [
      { ...box(0, 150, 20, 50), velocityX: 200 },
      { ...box(0, 200, 400, 8), beltSpeed: 200 },
    ]) {
      const { world, heard } = stage();
      world.addSolid(solid);
      world.addTrigger({ ...box(130, 0, 1, 200), data: "line" });
      run(world, 2);
      expect(heard()).toEqual(["enter 1 line", "exit 1 line"]);
    }
  });

  it("meets whom a move of it passes, and nobody whom a teleport passes", () => {
    const { world, heard } = stage();
    const beam = world.addTrigger({ ...box(0, 0, 1, 200), data: "beam" });
    expect(world.move(beam, 400, 0)).toEqual({ hits: [] });
    world.step();
    expect([beam.x, heard()]).toEqual([400, ["enter 1 beam", "exit 1 beam"]]);
    beam.setPosition(0, 0);
    world.step();
    expect(heard()).toEqual([]);
  });
});

describe("listeners", () => {
  it("give a coin that one removes to one character only, with its exit", () => {
    const { world, heard } = stage();
    world.addCharacter({ x: 22, y: 176 });
    world.addTrigger({ ...box(20, 180, 8, 8), data: "coin" });
    world.on("enter", (_, coin) => world.remove(coin));
    const late = listen(world);
    run(world, 3);
    expect(heard()).toEqual(["enter 1 coin", "exit 1 coin"]);
    expect(late()).toEqual(["enter 1 coin", "exit 1 coin"]);
  });

  it("lose nothing when one throws", () => {
    const { world, hero, heard } = stage();
    world.on("enter", () => {
      throw new Error("mine");
    });
    world.addTrigger({ ...box(60, 180, 8, 8), data: "a" });
    world.move(hero, 100, 0);
    expect(() => world.step()).toThrow("mine");
    expect(heard()).toEqual(["enter 1 a", "exit 1 a"]);
  });

  it("may save at a checkpoint, which is then not entered again, while the next one is", () => {
    const { world, heard } = stage();
    const checkpoint = world.addTrigger({ ...box(20, 180, 8, 8), data: "checkpoint" });
    world.addTrigger({ ...box(20, 180, 8, 8), data: "coin" });
    let saved;
    world.on("enter", (_, trigger) => {
      if (trigger === checkpoint) saved = world.snapshot();
    });
    world.step();
    heard();
    world.restore(saved);
    world.step();
    expect(heard()).toEqual(["enter 1 coin"]);
  });

  it("hear after a restore the exit that a removed trigger owed, and it stays removed", () => {
    const { world, heard } = stage();
    const coin = world.addTrigger({ ...box(20, 180, 8, 8), data: "coin" });
    world.step();
    world.remove(coin);
    const saved = world.snapshot().slice();
    run(world, 2);
    heard();
    world.restore(saved);
    expect([coin.active, world.get(coin.id), world.triggers]).toEqual([false, undefined, []]);
    run(world, 2);
    expect(heard()).toEqual(["exit 1 coin"]);
  });
});

describe("a carried trigger", () => {
  function armed() {
    const { world, hero, heard } = stage();
    const sword = world.addTrigger({ ...box(32, 180, 10, 2), carrier: hero, data: "sword" });
    return { world, hero, heard, sword };
  }

  it("cuts a small enemy that its carrier dashes past, and never the carrier", () => {
    const { world, hero, heard, sword } = armed();
    const bat = world.addCharacter({ ...box(200, 181, 1, 1), gravity: 0 });
    sword.setPosition(25, 180);
    run(world, 1, runAt(hero, 400));
    expect(heard()).toEqual([`enter ${bat.id} sword`, `exit ${bat.id} sword`]);
    expect([sword.previousX, sword.x]).toEqual([25, 425]);
  });

  it("changes sides as its carrier turns, and goes with a teleport", () => {
    const { world, hero, sword } = armed();
    hero.set({ facing: -1 });
    world.step();
    expect(sword.bounds).toMatchObject({ x: 10, y: 180 });
    hero.setPosition(300, 100);
    expect([sword.x, sword.y, sword.previousX]).toEqual([290, 104, 290]);
  });

  it("does not reach one who stands just beyond it on the same lift", () => {
    const world = makeWorld([]);
    const heard = listen(world);
    world.addSolid({ ...box(200, 200, 100, 8), velocityX: -3 });
    world.addCharacter({ x: 232, y: 176 });
    const carrier = world.addCharacter({ x: 210, y: 176 });
    world.addTrigger({ ...box(222, 180, 10, 2), carrier });
    run(world, 20);
    expect([carrier.x, heard()]).toEqual([150, []]);
  });

  it("can be put down, or else is removed with its carrier and comes back with it", () => {
    const { world, hero, sword } = armed();
    const saved = world.snapshot();
    world.remove(hero);
    expect(sword.active).toBe(false);
    world.restore(saved);
    world.move(hero, 5, 0);
    expect([sword.carrier, sword.x]).toEqual([hero, 37]);
    sword.set({ carrier: null });
    world.remove(hero);
    expect(world.triggers).toEqual([sword]);
  });
});

it("a trigger and a solid of one size each come back as what they were", () => {
  const world = makeWorld([]);
  world.addSolid(box(0, 0, 8, 8));
  world.addTrigger(box(0, 0, 8, 8));
  const other = makeWorld([]);
  other.restore(world.snapshot());
  expect(other.triggers[0].options).toEqual({ width: 8, height: 8, mask: null, plane: null });
});

it("bad options are refused by name, and change nothing", () => {
  const { world } = stage();
  const trigger = world.addTrigger(box(0, 0, 8, 8));
  const before = world.snapshot();
  const bad = { x: "1", width: -1, plane: 9, mask: 1, carrier: trigger };
  for (const [name, value] of Object.entries(bad)) {
    const options = { ...box(5, 5, 9, 9), [name]: value };
    expect(() => world.addTrigger(options)).toThrow(`${name} must be`);
    expect(() => trigger.set(options)).toThrow(`${name} must be`);
  }
  expect(world.snapshot()).toEqual(before);
});
