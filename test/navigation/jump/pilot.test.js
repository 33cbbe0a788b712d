import { JumpMap } from "abut/navigation";
import { describe, expect, it } from "vitest";
import { seededRandom } from "../../support/random.js";
import { mapped, scene, tile } from "./scenes.js";
import { fly, overlaps } from "./trips.js";

const YARD = `
  ....................
  ....................
  .................*..
  ...H-----...########
  ...H................
  ...H................
  ...H................
  ...H......#.........
  .@.H......#.........
  ##############..####`;

const yard = mapped(YARD);
const yardAtStart = yard.world.snapshot();

/** One map serves most of the tests. */
function inYard() {
  yard.world.restore(yardAtStart);
  return yard;
}

function play(world, pilots, ticks, each = () => {}) {
  for (let tick = 0; tick < ticks; tick++) {
    each();
    for (const pilot of pilots) pilot.update();
    world.step();
  }
}

describe("a pilot", () => {
  it("catches a hero that keeps moving", () => {
    const { world, map, hero: enemy } = inYard();
    const hero = world.addCharacter({ x: 220, y: 24, topSpeed: 2 });
    const pilot = map.pilot(enemy);
    let caught = 0;
    play(world, [pilot], 600, () => {
      hero.input.moveX = hero.x < 210 ? 1 : hero.x > 290 ? -1 : hero.input.moveX || 1;
      pilot.goal = hero.bounds;
      if (overlaps(enemy, hero)) caught++;
    });
    expect(caught).toBeGreaterThan(60);
  });

  it("walks where it need not jump", () => {
    const { world, map, hero } = inYard();
    let jumps = 0;
    world.on("jump", () => jumps++);
    expect(fly(world, map.pilot(hero), tile(9, 8), 60)).toBeDefined();
    expect(jumps).toBe(0);
  });

  it("arrives however it is knocked back", () => {
    const { world, map, hero, goal } = mapped(YARD.replace("#..#", "####"));
    const pilot = map.pilot(hero);
    const start = world.snapshot();
    const random = seededRandom(5);
    for (let round = 0; round < 20; round++) {
      world.restore(start);
      pilot.goal = goal;
      play(world, [pilot], random.whole(5, 90));
      hero.launch(random.between(-6, 6), random.between(-6, 0), random.whole(0, 20));
      expect(fly(world, pilot, goal, 500)).toBeDefined();
    }
  });

  it("steers clear of a pit that it is thrown toward", () => {
    const { world, map, hero, goal } = inYard();
    hero.setPosition(228, 70);
    expect(fly(world, map.pilot(hero), goal, 700)).toBeDefined();
  });

  it("walks against a wind that no plan foresees", () => {
    const { world, map, hero } = inYard();
    const pilot = map.pilot(hero);
    pilot.goal = tile(8, 8);
    let arrived = false;
    play(world, [pilot], 120, () => {
      hero.displace(-0.7, 0);
      arrived ||= overlaps(hero, pilot.goal);
    });
    expect(arrived).toBe(true);
  });

  it("goes to the place nearest to a goal that is out of reach, and rests there", () => {
    const { world, map, hero } = inYard();
    const pilot = map.pilot(hero);
    pilot.goal = tile(15, -20);
    play(world, [pilot], 400);
    const { x, y } = hero;
    expect(y + hero.height).toBe(48);
    expect(Math.abs(x - 242)).toBeLessThan(20);
    play(world, [pilot], 100, () => expect([hero.x, hero.y]).toEqual([x, y]));
  });

  it("does not follow a goal into a pit", () => {
    const { world, map, hero } = inYard();
    const pilot = map.pilot(hero);
    pilot.goal = tile(14, 14);
    play(world, [pilot], 500);
    expect(hero.grounded).toBe(true);
    expect(Math.abs(hero.x - 226)).toBeLessThan(40);
  });

  it("leaves a goal under a crusher each time that it comes down", () => {
    const path = [tile(3, -2), tile(3, 1)];
    const { world, map, hero } = mapped("#########\n.........\n@........\n#########", {}, (world) =>
      world.addSolid({ ...tile(3, -2, 3, 2), path, speed: 2, wait: 60 }),
    );
    const pilot = map.pilot(hero);
    pilot.goal = tile(4, 2);
    const rounds = new Set();
    play(world, [pilot], 840, () => {
      if (overlaps(hero, pilot.goal)) rounds.add(Math.floor(world.tick / 168));
    });
    expect(hero.active).toBe(true);
    expect(rounds.size).toBe(5);
  });

  it("does not stay with a goal in water until it is hurt", () => {
    const { world, map, hero } = mapped("......\n......\n......\n@.....\n#~~~~#\n#~~~~#\n######");
    const pilot = map.pilot(hero);
    pilot.goal = tile(1, 4, 4, 1);
    const heard = new Set();
    for (const event of ["splash", "damage"]) world.on(event, () => heard.add(event));
    play(world, [pilot], 500);
    expect([...heard]).toEqual(["splash"]);
  });

  it("ends its jump when it loses its goal, and then stands", () => {
    const { world, map, hero } = inYard();
    const pilot = map.pilot(hero);
    pilot.goal = tile(19, 8);
    while (hero.x < 222) play(world, [pilot], 1);
    pilot.goal = undefined;
    play(world, [pilot], 100);
    expect([hero.grounded, hero.velocityX, hero.input.jump]).toEqual([true, 0, false]);
  });

  it("finds its way from where the map never went", () => {
    const { world, map, hero, goal } = mapped(`
      ........
      ........
      ####....
      ${"........\n".repeat(4)}*.....@.
      ########`);
    hero.setPosition(0, 8);
    expect(fly(world, map.pilot(hero), goal, 300)).toBeDefined();
  });

  it("does nothing once its character is removed", () => {
    const { world, map, hero, goal } = inYard();
    const pilot = map.pilot(hero);
    pilot.goal = goal;
    world.remove(hero);
    const before = world.snapshot();
    pilot.goal = tile(1, 1);
    pilot.update();
    expect(world.snapshot()).toEqual(before);
  });

  it("stands until its map is ready", () => {
    const { world, hero, goal } = scene(YARD);
    const map = new JumpMap(world, hero, { budget: 0 });
    const pilot = map.pilot(hero);
    expect(fly(world, pilot, goal, 20)).toBeUndefined();
    expect(hero.x).toBe(16);
    map.build();
    expect(fly(world, pilot, goal, 400)).toBeDefined();
  });
});

describe("after the level has changed, a pilot", () => {
  const HALL = `
    ............
    ............
    ..H-------..
    ..H.........
    ..H.........
    ..H.........
    ..H..@.....*
    ############`;

  it("goes the long way round a new wall", () => {
    const { world, terrain, map, hero, goal } = mapped(HALL);
    const pilot = map.pilot(hero);
    fly(world, pilot, goal, 3);
    terrain.fill(tile(9, 2, 1, 5));
    expect(fly(world, pilot, goal, 400)).toBeDefined();
  });

  it("jumps a hole that opens on its route", () => {
    const { world, terrain, map, hero, goal } = mapped(HALL, { jumpSpeed: 3.5 });
    const pilot = map.pilot(hero);
    fly(world, pilot, goal, 2);
    terrain.erase(tile(8, 7, 2));
    expect(fly(world, pilot, goal, 200)).toBeDefined();
    expect(hero.y).toBeLessThan(100);
  });

  it.each([
    [
      "terrain",
      (world) => world.terrain.fill(tile(7, 0, 1, 7)),
      (world) => world.terrain.erase(tile(7, 0, 1, 7)),
    ],
    [
      "a solid",
      (world) => world.addSolid(tile(7, 0, 1, 7)),
      (world) => world.remove(world.solids[0]),
    ],
  ])("goes through a door of %s into rooms that were not mapped", (_, close, open) => {
    const { world, map, hero, goal } = mapped(HALL, {}, close);
    const pilot = map.pilot(hero);
    const { length } = map.places;
    expect(fly(world, pilot, goal, 100)).toBeUndefined();
    open(world);
    expect(fly(world, pilot, goal, 100)).toBeDefined();
    expect(map.places.length).toBeGreaterThan(length);
  });

  it("takes a lift that has been started", () => {
    const path = [tile(0, 9), tile(0, 3)];
    const { world, map, hero, goal } = mapped(
      `......\n.....*\n${"....##\n".repeat(7)}...@##\n######`,
      {},
      (world) => world.addSolid({ ...tile(0, 9, 2), path, running: false, oneWay: true }),
    );
    expect(map.plan(hero, goal)).toBeUndefined();
    world.solids[0].set({ running: true });
    expect(fly(world, map.pilot(hero), goal, 600)).toBeDefined();
  });

  it("jumps over a solid that the map does not have", () => {
    const { world, map, hero, goal } = mapped(HALL);
    world.addSolid(tile(8, 5, 2, 2));
    expect(fly(world, map.pilot(hero), goal, 300)).toBeDefined();
  });
});

describe("pilots under rollback", () => {
  const END = 360;

  /** A game in which all that happens follows from the tick: moving goals, blows and edits. */
  function makeGame() {
    const path = [tile(14, 8), tile(10, 4)];
    const { world, terrain, hero } = scene(YARD, { width: 24 }, (world) =>
      world.addSolid({ ...tile(14, 8, 2, 0.5), path, oneWay: true }),
    );
    const enemies = [hero, world.addCharacter({ x: 280, y: 120, width: 24 })];
    const map = new JumpMap(world, hero);
    const pilots = enemies.map((enemy) => map.pilot(enemy));
    const step = () => {
      const { tick } = world;
      pilots[0].goal = { x: 20 + ((tick * 2) % 280), y: 30, width: 8, height: 8 };
      if (tick % 120 === 10) pilots[1].goal = tick % 240 === 10 ? tile(0, 8) : tile(19, 2);
      if (tick === 70) terrain.fill(tile(6, 7, 2, 2));
      if (tick === 150) terrain.erase(tile(10, 7, 1, 2));
      if (tick === 200) world.solids[0].set({ speed: 2 });
      if (tick % 97 === 50) hero.launch(-2, -4, 10);
      for (const pilot of pilots) pilot.update();
      const inputs = JSON.stringify(enemies.map(({ input }) => input));
      world.step();
      return inputs;
    };
    return { world, step };
  }

  const original = makeGame();
  const snapshots = [];
  const inputs = Array.from({ length: END }, () => {
    snapshots.push(original.world.snapshot());
    return original.step();
  });

  function expectReplay({ world, step }, from, to) {
    world.restore(snapshots[from].slice());
    expect(Array.from({ length: to - from }, step)).toEqual(inputs.slice(from, to));
    expect(world.snapshot()).toEqual(snapshots[to]);
  }

  it("give the same inputs again", () => {
    expect(new Set(inputs).size).toBeGreaterThan(15);
    for (const from of [300, 181, 140, 66]) expectReplay(original, from, from + 55);
  });

  it("give them in another world too, whatever its map has been through", () => {
    const other = makeGame();
    for (const from of [250, 100, 0]) expectReplay(other, from, from + 100);
  });

  it("keep their goals in a world that has no pilots yet", () => {
    const { world, hero } = scene(YARD);
    world.restore(snapshots[20]);
    expect(world.snapshot()).toEqual(snapshots[20]);
    const second = world.get(3);
    expect(second).not.toBe(hero);
    expect(new JumpMap(world, second, { budget: 0 }).pilot(second).goal).toEqual(tile(0, 8));
  });
});
