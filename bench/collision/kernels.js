// The step beyond the main table: on the JavaScript path, in a small world, and in Chromium.
import { fileURLToPath } from "node:url";
import { launchBrowser } from "../../test/support/browser.js";
import { checkGoal, median, medianRatio, printTable, runInTurns } from "../harness.js";

const worker = new URL("./worker.js", import.meta.url);
const page = new URL("./page.js", import.meta.url);
const built = fileURLToPath(new URL("../../dist/collision/index.js", import.meta.url));
const ROUNDS = 3;
/** Rapier works in 32-bit floats, so it may differ on pairs that all but touch. */
const PAIR_TOLERANCE = 2e-3;

const timesOf = (results) => results.map(({ time }) => time);

function kernelJobs(name, n) {
  return {
    wasm: { name, n, contender: "abut", options: { kernel: "wasm" } },
    javascript: { name, n, contender: "abut", options: { kernel: "javascript" } },
  };
}

function verifyPairs(name, results, tolerance) {
  const expected = results.wasm[0].check;
  for (const [contender, [{ check }]] of Object.entries(results)) {
    if (Math.abs(check - expected) <= tolerance * expected) continue;
    throw new Error(`On ${name}, ${contender} found ${check} pairs, and the kernel ${expected}.`);
  }
}

/** Neither kernel may be slower than the last release, in any of the `[name, n]` scenes. */
export function compareWithRelease(scenes) {
  const rows = scenes.map(([name, n]) => {
    const jobs = { ...kernelJobs(name, n), released: { name, n, contender: "released" } };
    const results = runInTurns(worker, jobs, ROUNDS);
    verifyPairs(name, results, 0);
    const [wasm, javascript, released] = Object.values(results).map(timesOf);
    return {
      scene: `${name}, ${n.toLocaleString("en")}`,
      wasm: median(wasm),
      javascript: median(javascript),
      released: median(released),
      "released / wasm": medianRatio(released, wasm),
      "released / javascript": medianRatio(released, javascript),
    };
  });
  printTable("Milliseconds a step, by kernel", rows);
  for (const row of rows) {
    for (const ratio of ["released / wasm", "released / javascript"]) {
      checkGoal(`${row.scene}, ${ratio}`, row[ratio], { atLeast: 1 });
    }
  }
}

/** `peerJobsOf(name)` gives the jobs of the peers, by name. */
export async function compareInChromium(names, n, peerJobsOf) {
  const browser = await launchBrowser();
  const runInPage = async (job) => {
    const opened = await browser.openModule(page, { alias: { "abut/collision": built } });
    const { check, times } = await opened.call("timeSteps", job);
    await opened.page.close();
    return { check, time: median(times) };
  };
  const rows = [];
  try {
    for (const name of names) {
      const jobs = Object.entries({ ...kernelJobs(name, n), ...peerJobsOf(name) });
      const results = Object.fromEntries(jobs.map(([contender]) => [contender, []]));
      for (let round = 0; round < ROUNDS; round++) {
        for (const [contender, job] of jobs) results[contender].push(await runInPage(job));
      }
      verifyPairs(name, results, PAIR_TOLERANCE);
      const [wasm, javascript, ...peers] = Object.values(results).map(timesOf);
      const fastest = wasm.map((_, round) => Math.min(...peers.map((times) => times[round])));
      rows.push({
        scene: name,
        wasm: median(wasm),
        javascript: median(javascript),
        "fastest peer": median(fastest),
        ratio: medianRatio(fastest, wasm),
      });
    }
  } finally {
    await browser.close();
  }
  printTable(`Milliseconds a step in Chromium, ${n.toLocaleString("en")} bodies`, rows);
}
