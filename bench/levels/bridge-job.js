// Takes one made-up level through one bridge, in a process of its own.
import { LevelError, toCollisionWorld, toIsoScene, toPlatformWorld } from "abut/levels";
import { answer } from "../harness.js";
import { levelOf } from "./bridge-levels.js";

const bridges = { toCollisionWorld, toPlatformWorld, toIsoScene };

await answer(async ({ map, bridge }) => {
  const level = await levelOf(map);
  const start = performance.now();
  let outcome = "a world";
  try {
    const world = bridges[bridge](level);
    // The first query builds the index, which is part of having a world.
    world.at?.(0, 0);
    if (world.colliders) outcome = `${world.colliders().length} colliders`;
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    outcome = "refused";
  }
  const seconds = (performance.now() - start) / 1000;
  return { outcome, seconds, megabytes: (process.resourceUsage().maxRSS * 1024) / 1e6 };
});
