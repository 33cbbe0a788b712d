// What a whole LDtk world costs beside one of its rooms.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { root } from "../../scripts/source-alias.js";
import { checkGoal, median, medianRatio, printTable, runInTurns } from "../harness.js";
import { releasedModule } from "../released.js";

const corpus = resolve(root, process.env.ABUT_CORPUS ?? "../shared/levels");
const path = resolve(corpus, "ldtk/samples/WorldMap_GridVania_layout.ldtk");

export async function runWorld() {
  if (!existsSync(path)) {
    console.log(`Skipped the world map: ${path} does not exist.`);
    return;
  }
  // Built here, so that no job waits for it.
  await releasedModule("node");
  const job = (task, released = false) => ({ released, path, task });
  const jobs = {
    "One room, by the baseline": job("level", true),
    "One room": job("level"),
    "All 21 rooms": job("world"),
    "Merging the 17 of depth 0": job("merge"),
  };
  const results = runInTurns(new URL("world-job.js", import.meta.url), jobs, 5);
  const times = (name, which) => results[name].map((result) => result[which]);
  printTable(
    "LDtk's GridVania sample",
    Object.keys(jobs).map((name) => ({
      Load: name,
      "First, ms": median(times(name, "first")),
      "Later, ms": median(times(name, "later")),
    })),
  );
  const [one] = Object.keys(jobs);
  for (const which of ["first", "later"]) {
    const ratio = medianRatio(times("All 21 rooms", which), times(one, which));
    checkGoal(`All rooms against ${one.toLowerCase()}, ${which}`, ratio, { atMost: 3 });
  }
}
