// What the suites share: running contenders in turns, timing, counting allocation and reporting.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { getHeapSpaceStatistics } from "node:v8";

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Runs a script in a process of its own, where `answer` receives `job`; returns its result. */
export function runAlone(scriptUrl, job, nodeFlags = []) {
  const output = execFileSync(
    process.execPath,
    ["--expose-gc", ...nodeFlags, fileURLToPath(scriptUrl), JSON.stringify(job)],
    { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] },
  );
  return JSON.parse(output.trim().split("\n").at(-1));
}

/** The other end of `runAlone`. */
export async function answer(work) {
  console.log(JSON.stringify(await work(JSON.parse(process.argv[2]))));
}

/**
 * Runs each of the named `jobs` alone, in turns, so that a change in the machine's pace touches
 * all alike. Returns each name's results, one a round.
 */
export function runInTurns(scriptUrl, jobs, rounds = 3) {
  const results = Object.fromEntries(Object.keys(jobs).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, job] of Object.entries(jobs)) results[name].push(runAlone(scriptUrl, job));
  }
  return results;
}

/** The median of the ratios of two lists of figures, round by round. */
export function medianRatio(numerators, denominators) {
  return median(numerators.map((value, round) => value / denominators[round]));
}

/** Median milliseconds a call, after a warm-up. Quick calls are timed in batches. */
export function timePerCall(work, { warmUp = 300, duration = 500, samples = 5 } = {}) {
  let calls = 0;
  const start = performance.now();
  for (; calls < 2 || performance.now() - start < warmUp; calls++) work();
  const batch = Math.ceil((2 * calls) / (performance.now() - start));

  const times = [];
  const end = performance.now() + duration;
  while (times.length < samples || performance.now() < end) {
    const before = performance.now();
    for (let call = 0; call < batch; call++) work();
    times.push((performance.now() - before) / batch);
  }
  return median(times);
}

function heapBytes() {
  return getHeapSpaceStatistics().reduce((sum, space) => sum + space.space_used_size, 0);
}

/**
 * Heap bytes allocated by a warm call, less the cost of measuring. It is the median of several
 * batches, because a collection in the middle of one hides what that batch allocated.
 */
export function allocationPerCall(work, calls = 20) {
  const measure = (count) => {
    globalThis.gc({ type: "minor" });
    const before = heapBytes();
    for (let call = 0; call < count; call++) work();
    return heapBytes() - before;
  };
  const batches = (count) => median(Array.from({ length: 9 }, () => measure(count)));
  batches(0);
  return Math.max(0, Math.round((batches(calls) - batches(0)) / calls));
}

/** Bytes in use, heap and buffers together, after a full collection. */
export function retainedBytes() {
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function show(value) {
  if (typeof value !== "number") return String(value ?? "");
  const options = Math.abs(value) < 1000 ? { maximumSignificantDigits: 3 } : {};
  return value.toLocaleString("en", { maximumFractionDigits: 0, ...options });
}

/** Prints rows, objects with the same keys, as a Markdown table. */
export function printTable(title, rows) {
  const columns = Object.keys(rows[0]);
  const line = (cells) => `| ${cells.join(" | ")} |`;
  console.log(`\n### ${title}\n\n${line(columns)}\n${line(columns.map(() => "---"))}`);
  for (const row of rows) console.log(line(columns.map((column) => show(row[column]))));
  console.log();
}

/** Prints a figure against its goal, `{ atLeast }` or `{ atMost }`. A miss fails the run. */
export function checkGoal(title, value, { atLeast = -Infinity, atMost = Infinity }) {
  const met = value >= atLeast && value <= atMost;
  const goal = atMost === Infinity ? `at least ${show(atLeast)}` : `at most ${show(atMost)}`;
  console.log(`${met ? "met   " : "MISSED"} ${title}: ${show(value)} (${goal})`);
  if (!met) process.exitCode = 1;
}
