// `move`, against the release before it was made cheap.
import { checkGoal, median, medianRatio, printTable, runInTurns } from "../harness.js";

const worker = new URL("./moves-worker.js", import.meta.url);
const HITS_OF_A_MOVE = { open: 0, sliding: 1 };
/** What V8 takes for `{ hits: [] }` in Node. */
const BYTES_OF_A_RESULT = 64;

export function moves() {
  const rows = Object.entries(HITS_OF_A_MOVE).map(([scene, hits]) => {
    const jobs = ["abut", "released"].map((contender) => [contender, { scene, contender }]);
    const { abut, released } = runInTurns(worker, Object.fromEntries(jobs));
    if ([...abut, ...released].some((run) => run.hits !== hits)) {
      throw new Error(`In the ${scene} scene, each move should have ${hits} hits.`);
    }
    const [now, before] = [abut, released].map((runs) => runs.map((run) => run.nanoseconds));
    return {
      scene,
      abut: median(now),
      released: median(before),
      ratio: medianRatio(before, now),
      bytes: Math.round(median(abut.map(({ bytes }) => bytes))),
      "released bytes": Math.round(median(released.map(({ bytes }) => bytes))),
    };
  });
  printTable("Nanoseconds and bytes allocated a move, 2,000 movers", rows);
  const [open] = rows;
  checkGoal("a move with nothing to hit, released / Abut", open.ratio, { atLeast: 6 });
  checkGoal("bytes allocated by such a move", open.bytes, { atMost: BYTES_OF_A_RESULT });
}
