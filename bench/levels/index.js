// How the time and memory to make a map ready to play grow with its size, and what bad ones cost.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { checkGoal, median, medianRatio, printTable, runInTurns } from "../harness.js";
import runBridges from "./bridges.js";
import runEdits from "./edits.js";
import { measureGuess } from "./guess.js";
import { writeMaps } from "./maps.js";
import { runWorld } from "./world.js";

const scenes = {
  small: { title: "Ten maps of 316 × 316 tiles of 32 px", times: 10 },
  large: { title: "1,000 × 1,000 tiles of 32 px" },
  large70: { title: "1,000 × 1,000 tiles of 70 px" },
  large128: { title: "1,000 × 1,000 tiles of 128 px" },
  near: { title: "Two chunks side by side, 30 times", times: 30 },
  far: { title: "Two chunks 100,000 cells apart, 30 times", times: 30 },
  bomb: { title: "Refusing a decompression bomb", bad: true },
  billion: { title: "Refusing a billion cells", bad: true },
};

/** The words `world`, `edits` and `bridges` run those alone. The bridges take minutes, and run only so. */
export default async function run([part, ...rest] = []) {
  if (part === "bridges") return runBridges(rest);
  if (part === "world") return runWorld();
  if (part === "edits") return runEdits();
  const folder = mkdtempSync(join(tmpdir(), "abut-bench-"));
  try {
    const paths = writeMaps(folder);
    const jobs = Object.entries(scenes).map(([name, scene]) => [
      name,
      { ...scene, path: paths[name], warmUp: paths.near },
    ]);
    report(runInTurns(new URL("job.js", import.meta.url), Object.fromEntries(jobs)));
    measureGuess(folder, paths);
  } finally {
    rmSync(folder, { recursive: true });
  }
  await runWorld();
  await runEdits();
}

function report(results) {
  const times = (name) => results[name].map(({ milliseconds }) => milliseconds);
  const peak = (name) => Math.max(...results[name].map(({ megabytes }) => megabytes));
  printTable(
    "From a file to a character on the ground",
    Object.entries(scenes).map(([name, { title }]) => ({
      Map: title,
      ms: median(times(name)),
      "Peak MB": peak(name),
    })),
  );
  checkGoal("One large map against ten small", medianRatio(times("large"), times("small")), {
    atMost: 1.5,
  });
  checkGoal("The large map's peak MB", peak("large"), { atMost: 300 });
  checkGoal("Chunks far apart against side by side", medianRatio(times("far"), times("near")), {
    atMost: 1.5,
  });
  for (const name of ["bomb", "billion"]) {
    checkGoal(`${scenes[name].title}, ms`, Math.max(...times(name)), { atMost: 1000 });
    checkGoal(`${scenes[name].title}, peak MB`, peak(name), { atMost: 200 });
  }
}
