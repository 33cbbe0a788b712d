// Packs larger crowds for longer than the tests do, on the built library:
// `node test/collision/soak.js [side] [ticks]`.
import { crowdKinds, packCrowd } from "./support/crowd.js";

const [side = 45, ticks = 600] = process.argv.slice(2).map(Number);
for (const kind of crowdKinds) {
  for (const origin of [400, 6e7]) {
    const result = packCrowd({ kind, origin, side, ticks });
    console.log(`${side * side} ${kind}, ${origin} px out:`, result);
    if (result.overlapping > 0) process.exitCode = 1;
  }
}
