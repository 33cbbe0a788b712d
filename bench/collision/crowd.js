// `moveCrowd` against Rapier's dynamic bodies.
import { checkGoal, median, medianRatio, printTable, runInTurns } from "../harness.js";

const worker = new URL("./crowd-worker.js", import.meta.url);
/** Rapier's solver iterations, of which 4 is its default. */
const ITERATIONS = [1, 2, 4];
const MOST_HALF_SUNK_PERCENT = 0.5;

const timesOf = (results) => results.map(({ time }) => time);

function compare(n, rounds) {
  const jobs = {
    abut: { contender: "abut", n },
    "abut, with a step": { contender: "abut", n, steps: true },
  };
  for (const iterations of ITERATIONS) {
    jobs[`rapier, ${iterations} iterations`] = { contender: "rapier", n, iterations };
  }
  const results = runInTurns(worker, jobs, rounds);
  const rows = Object.entries(results).map(([contender, runs]) => ({
    contender,
    milliseconds: median(timesOf(runs)),
    "% half sunk": (100 * runs[0].halfSunk) / n,
    "in a wall": runs[0].inWall,
    "pixels gained": runs[0].progress,
  }));
  printTable(`A tick of ${n.toLocaleString("en")} chasers`, rows);

  // Rapier at its best is the quickest setting that keeps its crowd apart too, or else its default.
  const [abut, , ...settings] = rows;
  const sound = settings.filter((row) => row["% half sunk"] < MOST_HALF_SUNK_PERCENT);
  const [rapier = settings.at(-1)] = sound.sort((a, b) => a.milliseconds - b.milliseconds);
  const ratio = medianRatio(timesOf(results[rapier.contender]), timesOf(results.abut));
  checkGoal(`crowd of ${n}, ${rapier.contender} / Abut`, ratio, { atLeast: 6 });
  checkGoal(`crowd of ${n}, % half sunk`, abut["% half sunk"], { atMost: MOST_HALF_SUNK_PERCENT });
  checkGoal(`crowd of ${n}, in a wall`, abut["in a wall"], { atMost: 0 });
  const progress = abut["pixels gained"] / rapier["pixels gained"];
  checkGoal(`crowd of ${n}, progress of Abut / Rapier`, progress, { atLeast: 0.9 });
}

export function crowds() {
  compare(2000, 3);
  compare(10_000, 1);
}
