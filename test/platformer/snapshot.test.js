import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { Mask } from "abut";
import { PlatformWorld, presets } from "abut/platformer";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../support/random.js";
import { ACTION_EVENTS, actionRun } from "./action-replay.js";
import { Cave } from "./caves.js";
import { giveAnotherPast } from "./properties.js";
import { finalBytes, makeTerrain, makeWorld, observedRun, play } from "./replay.js";
import { at, box, FLOOR, record, run, scene } from "./scenes.js";

const hash = (bytes) =>
  createHash("sha256").update(Uint8Array.from(bytes)).digest("hex").slice(0, 16);
const emptyWorld = () => new PlatformWorld({ terrain: makeTerrain() });

test("a restore and the same input give the same bytes, here and in a new world", () => {
  const world = makeWorld();
  for (let round = 0; round < 20; round++) {
    const saved = world.snapshot();
    const end = hash(play(world, 70).snapshot());
    for (const other of [emptyWorld(), world]) {
      other.restore(round % 2 ? saved : saved.slice());
      expect(hash(other.snapshot())).toBe(hash(saved));
      expect(hash(play(other, 70).snapshot())).toBe(end);
    }
  }
});

test("a world that is rolled back on every tick keeps pace with one that never is", () => {
  for (let seed = 1; seed <= 6; seed++) {
    const [steady, rolled] = [0, 1].map(() => new Cave(seed, { solids: true, crates: true }));
    for (let tick = 0; tick < 100; tick++) {
      const { world, random } = rolled;
      const saved = world.snapshot();
      rolled.random = seededRandom(tick);
      rolled.play();
      world.terrain.fill(box(tick, 50, 40, 40));
      world.restore(saved);
      rolled.random = random;
      steady.play();
      rolled.play();
      expect(hash(world.snapshot()), `seed ${seed}`).toBe(hash(steady.world.snapshot()));
    }
  }
});

// The hash was recorded on commit 822cfa4. It is of behaviour, as bytes change with the format.
test("the recorded run goes as it always has, tick for tick", () => {
  expect(hash(Buffer.from(observedRun()))).toBe("5e22c9a8ce108279");
});

test("the recorded run of abilities, triggers and shots has all their events, and goes as it did", () => {
  const seen = actionRun();
  expect(seen.map(([name]) => name)).toEqual(expect.arrayContaining(ACTION_EVENTS));
  expect(hash(Buffer.from(JSON.stringify(seen)))).toBe("af446e399543cba9");
});

test("a stored snapshot of version 1 restores with its terrain edits, and plays on", () => {
  const read = (name) => readFileSync(new URL(`./fixtures/${name}`, import.meta.url));
  const world = emptyWorld();
  world.restore(read("version-1.bin"));
  expect({
    tick: world.tick,
    solidPixels: world.terrain.count(),
    characters: world.characters.map((each) => [...at(each), each.velocityX, each.options.gravity]),
    solids: world.solids.map(at),
  }).toEqual(JSON.parse(read("version-1.json")));
  expect(world.terrain.count()).not.toBe(makeTerrain().count());
  expect(hash(play(world, 1300).snapshot())).toBe(hash(finalBytes()));
});

test("a snapshot of version 1 finds the handles of a world that was built by the same calls", () => {
  const world = makeWorld();
  const { solids } = world;
  world.restore(readFileSync(new URL("./fixtures/version-1.bin", import.meta.url)));
  expect(world.solids.map((solid, index) => solid === solids[index])).toEqual(Array(4).fill(true));
});

test("newer handles go, and removed ones come back as themselves with their options", () => {
  for (const copy of [false, true]) {
    const { world, hero } = scene([FLOOR], 50, 176, { data: "hero" });
    const saved = world.snapshot();
    hero.set({ topSpeed: 9 });
    world.remove(hero);
    const later = world.addSolid(box(40, 170, 40, 40));
    world.step();
    world.restore(copy ? saved.slice() : saved);
    expect([world.get(hero.id) === hero, hero.active, hero.data]).toEqual([true, true, "hero"]);
    expect([hero.options.topSpeed, world.tick]).toEqual([3.5, 0]);
    expect([later.active, world.get(later.id), world.isSolid(45, 175)]).toEqual([
      false,
      undefined,
      false,
    ]);
  }
});

test("a handle never stands for another that had its id on an abandoned timeline", () => {
  const { world } = scene([FLOOR], 50, 176);
  const start = world.snapshot();
  const first = world.addCharacter({ x: 100, y: 176 });
  const withFirst = world.snapshot();
  world.restore(start);
  const second = world.addCharacter({ x: 200, y: 176 });
  world.restore(withFirst);
  expect([first.id, first.active, second.active, second.x]).toEqual([second.id, true, false, 200]);
});

test("held input, open edges and undelivered events are kept", () => {
  const { world, hero } = scene([box(100, 100, 128, 128)], 158, 152);
  const stuck = record(world, "stuck");
  hero.input.moveX = -0.5;
  const saved = world.snapshot();
  hero.input.moveX = 1;
  world.terrain.open = ["top"];
  world.step();
  world.restore(saved);
  run(world, 2);
  expect([hero.input.moveX, world.terrain.open, stuck]).toEqual([-0.5, [], [[1], [1]]]);
});

test("the identity of a level is its pixels, not the order of its fills", () => {
  const saved = scene([FLOOR], 50, 176).world.snapshot();
  const { world } = scene([box(100, 200, 412, 16), box(0, 200, 150, 16)], 0, 0);
  world.restore(saved);
  expect(at(world.characters[0])).toEqual([50, 176]);
});

test("damaged or foreign bytes throw, and change nothing", () => {
  const saved = play(makeWorld(), 50).snapshot();
  const world = play(makeWorld(), 200);
  const before = hash(world.snapshot());
  for (let index = 0; index < saved.length; index += 7) {
    expect(() => world.restore(saved.with(index, saved[index] ^ 4))).toThrow(/snapshot/);
  }
  expect(() => world.restore(saved.subarray(0, -4))).toThrow(/damaged/);
  const terrain = makeTerrain();
  terrain.fill(box(0, 0, 1, 1));
  expect(() => world.restore(new PlatformWorld({ terrain }).snapshot())).toThrow(/different level/);
  expect(hash(world.snapshot())).toBe(before);
});

describe("a snapshot", () => {
  test("that a listener restores ends the delivery", () => {
    const { world } = scene([FLOOR], 20, 170);
    world.addCharacter({ x: 60, y: 170 });
    const saved = world.snapshot();
    const landings = record(world, "land");
    world.on("land", () => world.restore(saved));
    run(world, 8);
    expect(landings).toHaveLength(1);
    expect(world.snapshot()).toEqual(saved);
  });

  test("that was copied brings back the handle that it held, not a later one with its id", () => {
    const world = makeWorld([FLOOR]);
    const empty = world.snapshot().slice();
    const first = world.addCharacter({ x: 20, y: 176, data: "first" });
    const saved = world.snapshot().slice();
    world.restore(empty);
    const second = world.addCharacter({ x: 90, y: 176, data: "second" });
    world.restore(saved);
    expect([world.get(first.id).data, first.active, second.active]).toEqual(["first", true, false]);
  });
});

test("a run down a wall onto a one-way solid does not depend on what the terrain once held", () => {
  const pipe = Mask.from(256, 128, (x, y) => Math.hypot(x + 0.5 - 128, y + 0.5) > 128);
  const areas = [{ x: 100, y: 272, mask: pipe }, box(356, 0, 100, 400), box(0, 400, 512, 9)];
  const [fresh, used] = [false, true].map((hasPast) => {
    const { world, hero } = scene(areas, 218, 361, { ...presets.sonic, slipSpeed: 0 });
    world.addSolid({ ...box(350, 290, 20, 4), oneWay: true });
    hero.groundSpeed = 9;
    if (hasPast) giveAnotherPast(world, seededRandom(1));
    const path = [];
    run(world, 200, undefined, (tick) => {
      if (tick === 26) hero.groundSpeed = 7;
      if (hero.y < 200) hero.groundSpeed = -3;
      path.push(at(hero));
    });
    return path;
  });
  expect(used).toEqual(fresh);
});
