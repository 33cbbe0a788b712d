// Makes one map ready to play some number of times, in a process of its own.
import { LevelError, playerOptions, toPlatformWorld } from "abut/levels";
import { readLevel } from "abut/node";
import { answer } from "../harness.js";

async function makeReady(path) {
  const level = await readLevel(path);
  const world = toPlatformWorld(level);
  const hero = world.addCharacter(playerOptions(level, world));
  world.step();
  if (!hero.grounded) throw new Error(`${path} has no ground to stand on.`);
  return { level, world };
}

await answer(async ({ path, warmUp, times = 1, bad = false }) => {
  // Loading the image decoder is no part of any one map's cost.
  await makeReady(warmUp);
  const kept = [];
  const start = performance.now();
  try {
    for (let time = 0; time < times; time++) kept.push(await makeReady(path));
  } catch (error) {
    if (!bad || !(error instanceof LevelError)) throw error;
  }
  const milliseconds = performance.now() - start;
  if (bad && kept.length > 0) throw new Error(`${path} was not refused.`);
  return { milliseconds, megabytes: (process.resourceUsage().maxRSS * 1024) / 1e6 };
});
