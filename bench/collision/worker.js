// Runs one contender on one scene, in a process of its own.
import { allocationPerCall, answer, retainedBytes, timePerCall } from "../harness.js";
import { advance, buildScene } from "./scenes.js";

/** One tick of a scene. It returns the number of pairs, or the mean length of the rays. */
function workOf(name, scene, contender) {
  const { motion, movers, rays } = scene;
  const shoot = (moves) => {
    let total = 0;
    for (let at = 0; at < rays.length; at += 4) {
      if (moves) contender.move(at / 4);
      total += contender.ray(at);
    }
    return total / (rays.length / 4);
  };
  if (name === "rays") return () => shoot(false);
  let replaced = 0;
  return () => {
    advance(motion);
    if (name === "alternating") return shoot(true);
    if (name === "churn" && contender.replace) {
      for (let left = movers / 100; left > 0; left--) {
        replaced = (replaced + 7919) % movers;
        contender.replace(replaced);
      }
    }
    return contender.step();
  };
}

/** Node counts WebAssembly's memory as external, but not among the buffers. */
function kernelBytes() {
  const { external, arrayBuffers } = process.memoryUsage();
  return external - arrayBuffers;
}

/** All that a world holds after some steps and a query: handles, grids and scratch memory too. */
function bytesPerCollider(scene, create) {
  const use = (contender, ticks) => {
    for (let tick = 0; tick < ticks; tick++) contender.step(advance(scene.motion));
    return contender.ray(0);
  };
  const rays = Float64Array.of(0, 0, 1, 0);
  const options = { shareShape: true };
  // A small world first, so that compiled code is not counted.
  use(create({ ...scene, rays, bodies: scene.bodies.slice(0, 300), movers: 300 }, options), 2000);
  const before = retainedBytes();
  const kernelBefore = kernelBytes();
  const contender = create({ ...scene, rays }, options);
  use(contender, 30);
  const bytes = retainedBytes() - before;
  contender.step();
  const count = scene.bodies.length;
  return { own: bytes / count, kernel: (kernelBytes() - kernelBefore) / count };
}

await answer(async ({ name, n, contender: kind, task, options = {}, rayShare = 1 }) => {
  const scene = buildScene(name, n);
  scene.rays = scene.rays.subarray(0, 4 * Math.ceil((scene.rays.length / 4) * rayShare));
  const { create } = await import(`./contenders/${kind}.js`);
  if (task === "memory") return bytesPerCollider(scene, create);
  const contender = await create(scene, options);
  const work = workOf(name, scene, contender);
  // Rapier's rays need its broad phase to have been built.
  if (kind === "rapier" && name === "rays") contender.step();

  const start = performance.now();
  const check = work();
  if (task === "check") return { check };
  if (task === "allocation") {
    // Code that runs once a step boxes its numbers until it is optimised.
    for (let tick = 0; tick < 3000; tick++) work();
    return allocationPerCall(work);
  }

  if (kind === "check2d" && performance.now() - start > 700) {
    // Too slow for many samples: the quickest of two more ticks stands for it, or of one if that
    // takes over 2 s.
    let time = Infinity;
    for (let left = 2; left > 0 && (time < 2000 || time === Infinity); left--) {
      const before = performance.now();
      work();
      time = Math.min(time, performance.now() - before);
    }
    return { check, time: time / rayShare };
  }
  return { check, time: timePerCall(work, { warmUp: 400, duration: 400, samples: 3 }) / rayShare };
});
