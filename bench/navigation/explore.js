// The ticks a second that `exploreLevel` makes, against those of a world that only steps.
import { fileURLToPath } from "node:url";
import { toPlatformWorld } from "abut/levels";
import { exploreLevel } from "abut/navigation";
import { readLevel } from "abut/node";
import { presets } from "abut/platformer";
import { checkGoal, median, medianRatio, printTable } from "../harness.js";

const ROUNDS = 3;
const MOST_STATES = 15_000;
const BARE_TICKS = 500_000;
const LEVELS = [
  ["Meadow", "meadow/public/meadow.tmx", {}],
  ["Battery", "battery/public/battery.tmx", {}],
  ["Loop", "loop/public/loop.tmx", presets.sonic],
  ["Meadow, with all abilities", "meadow/public/meadow.tmx", presets.modern],
];

/** All of a search is timed, with building its world and writing its report. */
function search(level, player) {
  const start = performance.now();
  const report = exploreLevel(level, { markup: {}, player, maxStates: MOST_STATES });
  return { report, rate: report.ticks / (performance.now() - start) };
}

/** The same player replays the proofs on one world, with no trigger or listener. Only steps are timed. */
function bareRate(level, { player, targets }) {
  const world = toPlatformWorld(level);
  for (const solid of world.solids) solid.set({ running: true });
  const { input } = world.addCharacter(player);
  const saved = world.snapshot();
  // Frozen objects are slower to read than those that a game would hold.
  const proofs = targets.flatMap(({ inputs }) =>
    inputs ? [inputs.map((held) => ({ ...held }))] : [],
  );
  let [ticks, time] = [0, 0];
  for (let at = 0; ticks < BARE_TICKS; at++) {
    const proof = proofs[at % proofs.length];
    world.restore(saved);
    const start = performance.now();
    for (const { moveX, moveY, jump, dash } of proof) {
      input.moveX = moveX;
      input.moveY = moveY;
      input.jump = jump;
      input.dash = dash;
      world.step();
    }
    time += performance.now() - start;
    ticks += proof.length;
  }
  return ticks / time;
}

export default async function run() {
  const rows = [];
  for (const [name, file, player] of LEVELS) {
    const level = await readLevel(
      fileURLToPath(new URL(`../../examples/${file}`, import.meta.url)),
    );
    const { report } = search(level, player);
    bareRate(level, report);
    const [searching, bare] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      searching.push(search(level, player).rate);
      bare.push(bareRate(level, report));
    }
    rows.push({
      Level: name,
      "Search, ticks a ms": median(searching),
      "Bare step, ticks a ms": median(bare),
      Ratio: medianRatio(searching, bare),
    });
  }
  printTable(`Exploring ${MOST_STATES.toLocaleString("en")} states`, rows);
  const least = Math.min(...rows.map((row) => row.Ratio));
  checkGoal("Search against bare step, at worst", least, { atLeast: 0.5 });
}
