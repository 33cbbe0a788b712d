// Runs one contender, in a process of its own.
import { allocationPerCall, answer, timePerCall } from "../harness.js";
import { RUNNERS } from "./level.js";

/** How the runners fare, which shows that every contender does the work. */
function observe(step, places, ticks = 30) {
  const totals = { travel: 0, grounded: 0, riding: 0 };
  for (let tick = 0, before = places(); tick < ticks; tick++) {
    step();
    const after = places();
    after.forEach(({ x, grounded, riding }, index) => {
      totals.travel += Math.abs(x - before[index].x) / (ticks * RUNNERS);
      totals.grounded += grounded / (ticks * RUNNERS);
      totals.riding += Boolean(riding) / (ticks * RUNNERS);
    });
    before = after;
  }
  return totals;
}

await answer(async (job) => {
  const { setUp } = await import(`./${job.engine}.js`);
  const { world, step, places } = await setUp(job);
  const time = timePerCall(step, { warmUp: 1200, duration: 1000 });
  const bytes = allocationPerCall(step, 5);
  const rollback = job.solids && timePerCall(() => world.restore(world.snapshot()));
  return { time, bytes, rollback, size: world?.snapshot().length, ...observe(step, places) };
});
