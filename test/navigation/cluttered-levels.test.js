// Whatever is in a level, what is claimed of it must come true on a new world.
import { exploreLevel, JumpMap } from "abut/navigation";
import { PlatformWorld, Terrain } from "abut/platformer";
import { describe, expect, it } from "vitest";
import { seededRandom } from "../support/random.js";
import { falseProofs, SIDE, sketch } from "./explore/support.js";
import { clutter, randomPlayer } from "./support/clutter.js";

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 2) }, (_, at) => at + 1);
const AREA = { x: 100, y: 50, width: 100, height: 50 };
const ROWS = [
  ...Array(3).fill("     c  c  c  c "),
  "        c  B  c ",
  "       c  c  c  ",
  "     c  D  c  c ",
  " P     c  c  c  ",
  "################",
];

describe.each(SEEDS)("among the clutter of seed %i", (seed) => {
  const player = randomPlayer(seededRandom(-seed));
  const prepare = (world) => clutter(world, seededRandom(seed), AREA, 2);

  it("every proof replays", async () => {
    const level = await sketch(ROWS);
    const upgrades = { Boots: { airJumps: 1, topSpeed: 3.5 }, Cape: { dash: true } };
    const options = { markup: SIDE, player, prepare, upgrades, traps: false, maxStates: 3000 };
    const report = exploreLevel(level, options);
    expect(report.targets.some(({ reached }) => reached)).toBe(true);
    expect(falseProofs(level, report, options)).toEqual([]);
  });

  it("every plan arrives unharmed, and changes nothing until it is played", () => {
    const world = new PlatformWorld({ terrain: new Terrain({ width: 256, height: 128 }) });
    prepare(world);
    const hero = world.addCharacter({ ...player, x: 4, y: 60 });
    const harms = [];
    for (const event of ["damage", "crushed"]) world.on(event, () => harms.push(event));
    const map = new JumpMap(world, hero);
    const random = seededRandom(seed);
    let arrivals = 0;
    for (let trip = 0; trip < 6; trip++) {
      const { x, y } = random.pick(map.places);
      const before = world.snapshot();
      const inputs = map.plan(hero, { x, y, width: 1, height: 1 });
      expect(world.snapshot()).toEqual(before);
      if (!inputs) continue;
      for (const input of inputs) {
        Object.assign(hero.input, input);
        world.step();
      }
      const [across, down] = [x - hero.x, y - hero.y];
      expect(across >= 0 && across < hero.width && down >= 0 && down < hero.height).toBe(true);
      arrivals++;
    }
    expect(arrivals).toBeGreaterThan(0);
    expect(harms).toEqual([]);
  });
});
