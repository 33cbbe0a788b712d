// Times one contender's step on one scene, in a page of its own.
import { create as abut } from "./contenders/abut.js";
import { create as flatbush } from "./contenders/flatbush.js";
import { create as rapier } from "./contenders/rapier.js";
import { advance, buildScene } from "./scenes.js";

const CONTENDERS = { abut, flatbush, rapier };
/** A page's clock is coarse, so steps are timed in batches of at least this many milliseconds. */
const BATCH = 20;
const BATCHES = 20;

/** Returns the first step's number of pairs, and the milliseconds a step of each warm batch. */
export async function timeSteps({ name, n, contender: kind, options = {} }) {
  const scene = buildScene(name, n);
  const contender = await CONTENDERS[kind](scene, options);
  const work = () => {
    advance(scene.motion);
    return contender.step();
  };
  const timeBatch = () => {
    const start = performance.now();
    let steps = 0;
    for (; performance.now() - start < BATCH; steps++) work();
    return (performance.now() - start) / steps;
  };
  const check = work();
  return { check, times: Array.from({ length: 2 * BATCHES }, timeBatch).slice(BATCHES) };
}
