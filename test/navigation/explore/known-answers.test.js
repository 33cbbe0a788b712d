// Seeded levels in which the answer is known beforehand, or can be found by playing at random.
import { playerOptions, toPlatformWorld } from "abut/levels";
import { exploreLevel } from "abut/navigation";
import { describe, expect, it } from "vitest";
import { seededRandom } from "../../support/random.js";
import { CELL, elevator, falseProofs, newGame, replay, SIDE, sketch, thing } from "./support.js";

/** `EXPLORE_SEEDS` asks for more. */
const SEEDS = Array.from({ length: Number(process.env.EXPLORE_SEEDS ?? 4) }, (_, at) => at + 1);

function randomPlayer(random) {
  return {
    gravity: random.between(0.22, 0.4),
    jumpSpeed: random.between(4, 5.5),
    topSpeed: random.between(1.5, 3),
    stepUp: 4,
    coyoteTicks: random.whole(0, 6),
  };
}

/** The pixels that a held jump rises, measured on a real world. */
async function jumpHeightOf(player) {
  const level = await sketch(["   ", " P ", "###"]);
  const world = toPlatformWorld(level);
  const hero = world.addCharacter({ ...playerOptions(level, world), ...player });
  const floor = hero.y;
  let top = floor;
  hero.input.jump = true;
  for (let tick = 0; tick < 100; tick++) {
    world.step();
    top = Math.min(top, hero.y);
  }
  return { rise: floor - top, height: hero.height };
}

/** Each kind comes alone in some seed, since a world with only a belt takes a path of its own. */
function randomMachines(random, seed) {
  const deck = () => ({ x: random.whole(16, 200), y: random.whole(90, 150), width: 32, height: 4 });
  const travel = [random.whole(0, 60), -random.whole(0, 60)];
  const kinds = [
    () => thing("conveyor", { x: 120, y: 79, width: 32, height: 4 }, { beltSpeed: 1.5 }),
    () =>
      elevator(900, deck(), travel, {
        oneWay: random.chance(0.5),
        crush: random.pick(["stop", "remove"]),
      }),
    () => thing("float", deck(), { maxSink: 12 }),
    () => thing("spring", deck(), { velocityY: -6 }),
  ];
  return kinds
    .filter((_, at) => at === seed % kinds.length || (seed > kinds.length && random.chance(0.3)))
    .map((make) => make());
}

const wall = (box) => thing("wall", box, { solid: true });
const air = (width, rows) => Array(rows).fill(" ".repeat(width));

describe.each(SEEDS)("seed %i", (seed) => {
  it("reaches a prize at the top of a jump, but none a pixel higher or walled in", async () => {
    const random = seededRandom(seed);
    const player = randomPlayer(random);
    const { rise, height } = await jumpHeightOf(player);
    const headY = 8 * CELL - height - rise;
    const prize = (name, x, y) => thing("coin", { name, x, y, width: 4, height: 4 });
    // A box of walls a pixel thick hangs from above, so that nobody can stand on it.
    const box = { x: random.whole(4, 30), y: 8 * CELL - 40 };
    const level = await sketch(
      [...air(10, 7), "    P     ", "##########"],
      prize("just", random.whole(60, 150), headY - 3),
      prize("too high", random.whole(60, 150), headY - 4),
      prize("walled in", box.x + 1, box.y + 1),
      wall({ x: box.x, y: 0, width: 6, height: box.y + 1 }),
      wall({ x: box.x, y: box.y, width: 1, height: 6 }),
      wall({ x: box.x + 5, y: box.y, width: 1, height: 6 }),
      wall({ x: box.x, y: box.y + 5, width: 6, height: 1 }),
    );
    const report = exploreLevel(level, { markup: SIDE, player, traps: false });
    const verdicts = report.targets.map(({ object, reached }) => [object.name, reached]);
    expect(Object.fromEntries(verdicts)).toEqual({
      just: true,
      "too high": false,
      "walled in": false,
    });
    expect(report.complete).toBe(true);
    expect(falseProofs(level, report)).toEqual([]);
  });

  it("reports a pit that is a pixel too deep, and not one that can just be left", async () => {
    const random = seededRandom(seed);
    const player = randomPlayer(random);
    const { rise } = await jumpHeightOf(player);
    // At the top of a jump, a player is helped round a corner as it is up a step.
    const limit = rise + player.stepUp;
    const depths = random.chance(0.5) ? [limit, limit + 1] : [limit + 1, limit];
    const top = 4 * CELL;
    const pits = depths.map((depth, at) => ({
      x: 64 + 96 * at,
      width: random.whole(20, 40),
      depth,
    }));
    const banks = [0, ...pits.flatMap(({ x, width }) => [x, x + width]), 16 * CELL];
    const level = await sketch(
      [...air(16, 3), " P            G ", ...air(16, 6)],
      ...[0, 2, 4].map((at) =>
        wall({ x: banks[at], y: top, width: banks[at + 1] - banks[at], height: 96 }),
      ),
      ...pits.map(({ x, width, depth }) => wall({ x, y: top + depth, width, height: 8 })),
    );
    const report = exploreLevel(level, { markup: SIDE, player });
    const deep = pits.find(({ depth }) => depth > limit);
    expect(report.traps).toHaveLength(1);
    const [trap] = report.traps;
    expect([trap.x, trap.width, trap.y + trap.height]).toEqual([
      deep.x,
      deep.width,
      top + deep.depth,
    ]);
    const { hero } = replay(level, report, trap.inputs);
    expect([hero.grounded, hero.y + hero.height]).toEqual([true, top + deep.depth]);
  });

  it("finds whatever random play reaches in a random cave", async () => {
    const random = seededRandom(seed);
    const [columns, rows] = [16, 11];
    const letters = `${" ".repeat(22)}cccccc########--H~^`;
    const cave = Array.from({ length: rows }, (_, y) =>
      Array.from({ length: columns }, (_, x) => {
        if (x === 0 || y === 0 || x === columns - 1 || y === rows - 1) return "#";
        if (x === columns / 2 && y >= 3 && y <= 5) return " P#"[y - 3];
        return random.pick(letters);
      }).join(""),
    );
    const level = await sketch(cave, ...randomMachines(random, seed));
    const abilities = random.pick([{}, { airJumps: 1 }, { wallJump: true }, { dash: true }]);
    const player = { ...randomPlayer(random), ...abilities };
    const report = exploreLevel(level, { markup: SIDE, player, traps: false });
    expect(falseProofs(level, report)).toEqual([]);

    const played = playAtRandom(level, report, random);
    expect(played.length).toBeGreaterThan(0);
    expect(played.filter(({ reached }) => !reached).map(({ bounds }) => bounds)).toEqual([]);
  });
});

/** The targets that are touched in many short lives. */
function playAtRandom(level, report, random) {
  const { world, hero } = newGame(level, report);
  for (const target of report.targets) world.addTrigger({ ...target.bounds, data: target });
  const touched = new Set();
  let isHurt = false;
  world.on("damage", (_, cause) => {
    isHurt ||= cause === "hurt";
  });
  world.on("enter", (_, { data }) => isHurt || touched.add(data));
  const start = world.snapshot();
  const { input } = hero;
  for (let tick = 0; tick < 100_000; tick++) {
    if (random.chance(0.08)) input.moveX = random.whole(-1, 1);
    if (random.chance(0.04)) input.moveY = random.pick([-1, 0, 0, 1]);
    if (random.chance(0.08)) input.jump = !input.jump;
    input.dash = random.chance(0.02);
    world.step();
    if (!isHurt && hero.active && world.tick < 3000) continue;
    world.restore(start);
    isHurt = false;
  }
  return [...touched];
}
