// The property tests at length, outside CI. Build the library, and then run
// `node test/platformer/soak.js [ticks] [seed]`.
import { setImmediate as nextTask } from "node:timers/promises";
import * as action from "./action-properties.js";
import { Cave } from "./caves.js";
import {
  checkDifferentPasts,
  checkHills,
  checkMirror,
  checkNeverFrozen,
  checkNeverHovers,
  checkRestores,
  checkSeams,
  checkStack,
} from "./properties.js";

const TICKS_PER_CAVE = 2000;
/** Twin worlds are compared on every tick, so they play fewer. */
const TICKS_PER_TWIN = 50;
/** Rays, shots and paths in each scene, whose references are slow. */
const QUERIES = 12;
const [ticks = 10_000_000, firstSeed = 1000] = process.argv.slice(2).map(Number);

let steps = 0;
let count = 0;
for (; count * TICKS_PER_CAVE < ticks; count++) {
  const seed = firstSeed + count;
  const features = { solids: seed % 4 > 0, crates: seed % 3 === 0, edits: seed % 5 > 1 };
  features.characters = features.crates ? 4 : 1;
  const cave = new Cave(seed, features);
  for (let tick = 0; tick < TICKS_PER_CAVE; tick++) cave.play();
  steps += cave.world.characters.length * TICKS_PER_CAVE;

  checkDifferentPasts(seed, TICKS_PER_TWIN);
  checkRestores(seed, TICKS_PER_TWIN);
  checkMirror(seed, 4 * TICKS_PER_TWIN);
  checkNeverFrozen(seed);
  checkNeverHovers(seed);
  checkHills(seed);
  checkSeams(seed);
  checkStack(seed);
  action.checkRays(seed, QUERIES);
  action.checkOverlapping(seed, QUERIES);
  action.checkFlights(seed, QUERIES);
  action.checkPassages(seed, QUERIES);
  action.checkGrenades(seed);
  action.checkVisits(seed, TICKS_PER_TWIN);
  action.checkRestores(seed, TICKS_PER_TWIN);
  // Terrains hold their worlds weakly, and such objects are freed only between tasks.
  await nextTask();
}
console.log(`No breach in ${ticks} ticks and ${steps} character steps in caves,`);
console.log(`nor in ${count} scenes each of twin worlds, mirrors, held input, hills, seams,`);
console.log("stacks, rays, triggers and shots.");
