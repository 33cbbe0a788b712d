// Runs one contender, in a process of its own.
import { allocationPerCall, answer, timePerCall } from "../harness.js";
import { releasedLibrary } from "./abut-ground.js";
import { RUNNERS } from "./level.js";

/**
 * How the runners fare, which shows that every contender does the work. A runner is `special` while
 * it does what its scene is about, such as riding or swimming.
 */
function observe(step, places, ticks = 30) {
  const totals = { travel: 0, grounded: 0, special: 0 };
  for (let tick = 0, before = places(); tick < ticks; tick++) {
    step();
    const after = places();
    after.forEach(({ x, grounded, special }, index) => {
      totals.travel += Math.abs(x - before[index].x) / (ticks * RUNNERS);
      totals.grounded += grounded / (ticks * RUNNERS);
      totals.special += Boolean(special) / (ticks * RUNNERS);
    });
    before = after;
  }
  return totals;
}

await answer(async (job) => {
  const { setUp } = await import(`./${job.engine}.js`);
  const { world, step, places } = await setUp(job, job.released && (await releasedLibrary()));
  const time = timePerCall(step, { warmUp: 1200, duration: 1000 });
  const bytes = allocationPerCall(step, 5);
  const rollback = job.solids && timePerCall(() => world.restore(world.snapshot()));
  return { time, bytes, rollback, size: world?.snapshot().length, ...observe(step, places) };
});
