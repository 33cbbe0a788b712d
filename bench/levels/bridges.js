// Levels at the limits must give a world, and those beyond them a quick error, under a 2 GB heap.
import { checkGoal, printTable, runAlone } from "../harness.js";

const LARGEST = { columns: 8192, rows: 4096 };
const square = (side) => ({ columns: side, rows: side });
const diamond = { orientation: "isometric", pattern: "full" };

const cases = [
  ["toCollisionWorld", { ...LARGEST, pattern: "full" }, "1 colliders"],
  ["toCollisionWorld", { ...LARGEST, pattern: "stripes" }, "4096 colliders"],
  ["toCollisionWorld", { ...square(1500), pattern: "checkerboard" }, "1125000 colliders"],
  ["toCollisionWorld", { ...square(2896), pattern: "checkerboard" }, "4193408 colliders"],
  ["toCollisionWorld", { ...LARGEST, pattern: "checkerboard" }, "refused"],
  ["toCollisionWorld", { ...LARGEST, pattern: "ragged" }, "refused"],
  ["toPlatformWorld", { ...LARGEST, pattern: "full" }, "a world"],
  ["toPlatformWorld", { ...LARGEST, pattern: "checkerboard" }, "a world"],
  ["toPlatformWorld", { ...square(1000), pattern: "ragged" }, "a world"],
  ["toPlatformWorld", { ...square(2896), pattern: "ragged" }, "a world"],
  ["toPlatformWorld", { ...LARGEST, pattern: "ragged" }, "refused"],
  ["toIsoScene", { ...square(1024), ...diamond }, "a world"],
  ["toIsoScene", { ...square(724), ...diamond, layers: 2 }, "a world"],
  ["toIsoScene", { ...square(1025), ...diamond }, "refused"],
];
const SLOWEST_REFUSAL_SECONDS = 10;

/** `chosen` are the numbers of the cases to run, from 1; with none, all are run. */
export default function run(chosen) {
  const rows = cases
    .filter((_, at) => chosen.length === 0 || chosen.includes(String(at + 1)))
    .map(([bridge, map, expected]) => {
      const script = new URL("bridge-job.js", import.meta.url);
      const result = runAlone(script, { bridge, map }, ["--max-old-space-size=2048"]);
      const size = `${map.columns} × ${map.rows}${map.layers ? ` × ${map.layers}` : ""}`;
      const title = `${size}, ${map.pattern}`;
      if (result.outcome !== expected) {
        throw new Error(`${bridge} of ${title} gave ${result.outcome}, not ${expected}.`);
      }
      const { outcome, seconds, megabytes } = result;
      return { Bridge: bridge, Map: title, Gives: outcome, s: seconds, "Peak MB": megabytes };
    });
  printTable("Bridges at the limits, under a heap of 2 GB", rows);
  const refusals = rows.filter(({ Gives }) => Gives === "refused").map(({ s }) => s);
  if (refusals.length === 0) return;
  checkGoal("The slowest refusal, s", Math.max(...refusals), { atMost: SLOWEST_REFUSAL_SECONDS });
}
