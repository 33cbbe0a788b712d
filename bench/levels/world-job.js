// Reads one level of a project, or all of it, in a process of its own.
import { answer, median } from "../harness.js";
import { releasedModule } from "../released.js";

const REPEATS = 7;

await answer(async ({ released, path, task }) => {
  const { readLevel, readWorldMap } = await (released
    ? releasedModule("node")
    : import("abut/node"));
  const map = task === "merge" ? await readWorldMap(path) : undefined;
  const work = { level: readLevel, world: readWorldMap, merge: () => map.merge() }[task];
  const times = [];
  for (let repeat = 0; repeat <= REPEATS; repeat++) {
    const start = performance.now();
    await work(path);
    times.push(performance.now() - start);
  }
  return { first: times[0], later: median(times.slice(1)) };
});
