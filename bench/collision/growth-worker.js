// Times one case of growth.js at each of some sizes, in a process of its own.
import { answer, timePerCall } from "../harness.js";
import { GROWTH_CASES } from "./growth.js";

await answer(({ name, sizes }) =>
  sizes.map((n) => timePerCall(GROWTH_CASES[name](n), { warmUp: 200, duration: 200, samples: 3 })),
);
