// The property test at length, outside CI: `npx tsc && node test/platformer/soak.js [ticks] [seed]`.
import { Cave } from "./caves.js";

const TICKS_PER_CAVE = 2000;
const [ticks = 10_000_000, firstSeed = 1000] = process.argv.slice(2).map(Number);

let steps = 0;
for (let count = 0; count * TICKS_PER_CAVE < ticks; count++) {
  const seed = firstSeed + count;
  const features = { solids: seed % 4 > 0, crates: seed % 3 === 0, edits: seed % 5 > 1 };
  features.characters = features.crates ? 4 : 1;
  const cave = new Cave(seed, features);
  for (let tick = 0; tick < TICKS_PER_CAVE; tick++) cave.play();
  steps += cave.world.characters.length * TICKS_PER_CAVE;
}
console.log(`No breach in ${ticks} ticks and ${steps} character steps.`);
