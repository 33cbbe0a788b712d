import { JumpMap } from "abut/navigation";
import { describe, expect, it } from "vitest";
import { seededRandom } from "../../support/random.js";
import { mapped, scene, tile } from "./scenes.js";
import { arrives } from "./trips.js";

const STEPS = `
  ..........
  .........*
  .......###
  ..........
  ....##....
  @...##....
  ########.#`;

describe("a JumpMap", () => {
  it("changes nothing in the world, and delivers none of its events", () => {
    const { world, hero, goal } = scene(STEPS);
    world.addTrigger(tile(4, 0, 1, 4));
    const heard = [];
    for (const event of ["jump", "land", "enter"]) world.on(event, () => heard.push(event));
    const before = world.snapshot();
    expect(new JumpMap(world, hero).plan(hero, goal).length).toBeGreaterThan(30);
    expect(world.snapshot()).toEqual(before);
    expect(heard).toEqual([]);
  });

  it("ends a plan on the tick that touches the goal", () => {
    const { map, hero, goal } = mapped(STEPS);
    const inputs = map.plan(hero, goal);
    expect(arrives(scene(STEPS), inputs, goal)).toBe(true);
    expect(arrives(scene(STEPS), inputs.slice(0, -1), goal)).toBe(false);
    expect(map.plan(hero, hero.bounds)).toEqual([]);
  });

  it("takes a goal without size for the pixel that holds it", () => {
    const { map, hero } = mapped(STEPS);
    const inputs = map.plan(hero, { x: 150.5, y: 20.5, width: 0, height: 0 });
    expect(arrives(scene(STEPS), inputs, { x: 150, y: 20, width: 1, height: 1 })).toBe(true);
  });

  it("is the same when it is built a little at a time, while the world goes on", () => {
    const addLift = (world) =>
      world.addSolid({ ...tile(1, 3), path: [tile(1, 3), tile(3, 1)], oneWay: true });
    const whole = mapped(STEPS, {}, addLift);
    const { world, hero, goal } = scene(STEPS, {}, addLift);
    const map = new JumpMap(world, hero, { budget: 10_000 });
    expect(map.ready).toBe(false);
    while (!map.build(10_000)) {
      world.step();
      whole.world.step();
    }
    expect(world.tick).toBeGreaterThan(10);
    expect(map.places.map(({ key }) => key)).toEqual(whole.map.places.map(({ key }) => key));
    expect(map.plan(hero, goal)).toEqual(whole.map.plan(whole.hero, goal));
  });

  it("is the same after an edit, whatever was done and undone before", () => {
    const random = seededRandom(2);
    const hall = `${".".repeat(40)}\n`.repeat(5);
    const picture = `${hall}@${".".repeat(39)}\n${"#".repeat(40)}`;
    const [busy, calm] = [0, 1].map(() => mapped(picture, { width: 24 }));
    const describeMap = ({ map, hero }) => {
      map.plan(hero, tile(3, 5));
      return map.places.map(({ key, edges }) => `${key} ${edges.unpack().map(({ to }) => to)}`);
    };
    const before = describeMap(calm);
    for (let round = 0; round < 4; round++) {
      const [passing, lasting] = [0, 1].map(() => tile(random.whole(4, 38), random.whole(3, 5), 2));
      const saved = busy.world.snapshot();
      busy.terrain.fill(passing);
      describeMap(busy);
      busy.world.restore(saved);
      for (const { terrain } of [busy, calm]) terrain.fill(lasting);
      describeMap(busy);
    }
    expect(describeMap(busy)).toEqual(describeMap(calm));
    expect(describeMap(calm).length).toBeGreaterThan(before.length);
  });

  it("maps only what is `within` a rectangle, and finds the ways there", () => {
    const { world, hero } = scene(STEPS);
    const within = tile(0, 0, 6, 7);
    const map = new JumpMap(world, hero, { within });
    expect(Math.max(...map.places.map(({ x }) => x))).toBeLessThan(within.width);
    expect(arrives(scene(STEPS), map.plan(hero, tile(5, 3)), tile(5, 3))).toBe(true);
    expect(() => new JumpMap(world, hero, { within: tile(8, 0) })).toThrow("round the character");
    expect(() => new JumpMap(world, hero, { within: { x: 0, y: 0 } })).toThrow("within.width");
  });

  it("also maps from where the others with the same options stand", () => {
    const { world, hero } = scene("...#...\n@..#...\n#######");
    const twin = world.addCharacter({ x: 80, y: 8 });
    expect(new JumpMap(world, hero).places.some(({ x }) => x > 60)).toBe(true);
    twin.set({ topSpeed: 1 });
    expect(new JumpMap(world, hero).places.some(({ x }) => x > 60)).toBe(false);
  });

  it("climbs on a crate and does not push it", () => {
    const picture = "......\n.....*\n....##\n....##\n....##\n@...##\n######";
    const addCrate = (world) => world.addCharacter({ ...tile(2, 5), solid: true, pushable: true });
    const { map, hero, goal } = mapped(picture, {}, addCrate);
    const game = scene(picture, {}, addCrate);
    expect(arrives(game, map.plan(hero, goal), goal)).toBe(true);
    expect(game.world.characters[0].x).toBe(32);
  });

  it("names what is wrong with an argument", () => {
    const { world, map, hero, goal } = mapped("....\n@..*\n####");
    const pilot = map.pilot(hero);
    const add = (options) => world.addCharacter({ x: 0, y: 0, ...options });
    const refusals = [
      [() => new JumpMap(world.terrain, hero), "world must be a PlatformWorld"],
      [() => new JumpMap(world), "character must be an object; got undefined"],
      [() => new JumpMap(world, scene(STEPS).hero), "belongs to another"],
      [() => new JumpMap(world, world.addTrigger(goal)), "character must be a character"],
      [() => new JumpMap(world, add({ steering: "velocity" })), 'steering must be "input"'],
      [() => new JumpMap(world, add({ width: 500 })), "character must be active"],
      [() => new JumpMap(world, hero, null), "options must be an object"],
      [() => new JumpMap(world, hero, { budget: -1 }), "budget must be a number of ticks"],
      [() => map.build(Number.NaN), "budget must be a number of ticks"],
      [() => map.pilot(add({ topSpeed: 1 })), "options differ"],
      [() => map.plan(hero), "goal must be an object"],
      [() => map.plan(hero, { x: 1, y: 1 }), "goal.width must be a number"],
      [() => Object.assign(pilot, { goal: { ...goal, y: Number.NaN } }), "goal.y must be a number"],
    ];
    for (const [call, message] of refusals) {
      expect(call).toThrow(RangeError);
      expect(call).toThrow(message);
    }
    expect(pilot.goal).toBeUndefined();
  });
});
