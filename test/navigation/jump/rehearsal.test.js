import { PlatformWorld, Terrain } from "abut/platformer";
import { describe, expect, it } from "vitest";
import { Button, Mishap, Rehearsal, toInput } from "../../../src/platformer/internal.ts";
import { seededRandom } from "../../support/random.js";
import { clutter, randomPlayer } from "../support/clutter.js";

const SEEDS = Number(process.env.SEEDS ?? 24);
const WIDTH = 1600;
const HEIGHT = 320;

/** A long hall with every kind of ground and machine, so that most are far from the character. */
function randomHall(random) {
  const world = new PlatformWorld({ terrain: new Terrain({ width: WIDTH, height: HEIGHT }) });
  clutter(world, random, { x: 0, y: 150, width: WIDTH, height: HEIGHT - 150 }, 30);
  return { world, hero: world.addCharacter({ ...randomPlayer(random), x: WIDTH / 2, y: 20 }) };
}

function randomButtons(random, count) {
  let held = 0;
  return Array.from({ length: count }, () => {
    if (random.chance(0.04)) held = (held & ~3) | random.pick([Button.left, Button.right]);
    if (random.chance(0.2)) held ^= random.pick([Button.jump, Button.jump, Button.up, Button.dash]);
    return random.chance(0.03) ? held | Button.down : held;
  });
}

describe("a rehearsal", () => {
  it("goes tick for tick as the world does, through any saves, loads and syncs", () => {
    let compared = 0;
    let ridden = 0;
    for (let seed = 1; seed <= SEEDS; seed++) {
      const random = seededRandom(seed);
      const { world, hero } = randomHall(random);
      const rehearsal = new Rehearsal(world, hero);
      const state = new Int32Array(rehearsal.stateWords);
      let isCrushed = false;
      world.on("crushed", () => {
        isCrushed = true;
      });
      for (const buttons of randomButtons(random, 700)) {
        if (random.chance(0.01)) rehearsal.sync(hero);
        if (random.chance(0.03)) {
          rehearsal.save(state, 0);
          for (const other of randomButtons(random, 60)) rehearsal.step(other);
          rehearsal.load(state, 0);
        }
        const mishaps = rehearsal.step(buttons);
        toInput(buttons, hero.input);
        world.step();
        if (Boolean(mishaps & Mishap.crushed) !== isCrushed) expect.fail(`crush, seed ${seed}`);
        if (isCrushed) break;
        const { x, y, plane, riding } = rehearsal.character;
        const [real, rehearsed] = [
          `${hero.x} ${hero.y} ${hero.plane} ${hero.riding?.id} ${world.tick}`,
          `${x} ${y} ${plane} ${riding?.id} ${rehearsal.tick}`,
        ];
        if (real !== rehearsed) expect(rehearsed, `seed ${seed}`).toBe(real);
        compared++;
        if (riding) ridden++;
      }
    }
    expect(compared).toBeGreaterThan(9000);
    expect(ridden).toBeGreaterThan(500);
  });

  it("leaves the world as it was, and tells its listeners nothing", () => {
    const random = seededRandom(3);
    const { world, hero } = randomHall(random);
    const heard = [];
    for (const event of ["jump", "land"]) world.on(event, () => heard.push(event));
    const before = world.snapshot();
    const rehearsal = new Rehearsal(world, hero);
    for (const buttons of randomButtons(random, 500)) rehearsal.step(buttons);
    expect(rehearsal.character.x).not.toBe(hero.x);
    expect(world.snapshot()).toEqual(before);
    expect(heard).toEqual([]);
  });

  const floor = { x: 0, y: 100, width: 200, height: 8 };
  const ahead = { x: 60, y: 60, width: 140, height: 40 };
  it.each([
    ["hurt", ({ terrain }) => terrain.fill({ ...ahead, material: "hurt" })],
    ["hurtByWater", ({ terrain }) => terrain.fill({ ...ahead, material: "water" })],
    ["fellOut", ({ terrain }) => terrain.erase({ ...floor, x: 60 })],
    ["crushed", (world) => world.addSolid({ ...floor, y: 0, velocityY: 2 })],
    ["pushedCrate", (world) => world.addCharacter({ x: 60, y: 76, solid: true, pushable: true })],
  ])("tells of %s", (name, prepare) => {
    const terrain = new Terrain({ width: 200, height: 120, open: ["bottom"] });
    terrain.fill(floor);
    const world = new PlatformWorld({ terrain });
    const hero = world.addCharacter({ x: 10, y: 76 });
    prepare(world);
    const rehearsal = new Rehearsal(world, hero);
    let mishaps = 0;
    while (mishaps === 0 && rehearsal.tick < 200) mishaps = rehearsal.step(Button.right);
    expect(mishaps).toBe(Mishap[name]);
  });
});
