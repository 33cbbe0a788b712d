// Compares the two kernels on more and larger games than the tests do, on the built library:
// `node test/collision/soak-kernels.js [seeds]`.
import { compareKernels, populations } from "./support/twins.js";

const COUNTS = [3, 30, 100, 250, 600];
const TICKS = 12;

const seeds = Number(process.argv[2] ?? 100);
for (const [name, population] of Object.entries(populations)) {
  let compared = 0;
  for (let seed = 0; seed < seeds; seed++) {
    const count = COUNTS[seed % COUNTS.length];
    const { firstDifference, eventBytes } = compareKernels(population, seed, count, TICKS);
    compared += eventBytes;
    if (firstDifference < 0) continue;
    console.log(`${name}: seed ${seed} differs at tick ${firstDifference}`);
    process.exitCode = 1;
  }
  console.log(`${name}: ${compared.toLocaleString("en")} bytes of events compared`);
}
