// `npm run bench -- collision` runs it all. Further words choose parts: `scenes`, `large`,
// `kernels`, `chromium`, `shapes`, `small`, `growth`, `memory`, `moves` and `crowds`, or the names
// of single scenes.
import { fileURLToPath } from "node:url";
import { bundleLibrary } from "../../scripts/bundle-library.js";
import { checkGoal, median, medianRatio, printTable, runAlone, runInTurns } from "../harness.js";
import { crowds } from "./crowd.js";
import { GROWTH_CASES } from "./growth.js";
import { compareInChromium, compareWithRelease } from "./kernels.js";
import { moves } from "./moves.js";

const worker = new URL("./worker.js", import.meta.url);
/** How many times as fast as the fastest peer each scene must be at 10,000; at 100,000, half that. */
const GOALS = { circles: 10, mixed: 5, sizes: 10, static: 5, rays: 3, bullets: 5 };
const SCENES = Object.keys(GOALS);
const PEERS = ["rapier", "flatbush", "check2d"];
const N = 10_000;

/** check2d's rays are so slow that it shoots one in fifty, and its time is scaled up. */
const CHECK2D_RAY_SHARE = 0.02;

function jobsOf(name, n, contenders) {
  const jobs = contenders.map((contender) => {
    const hasRays = name === "rays" || name === "alternating";
    const rayShare = contender === "check2d" && hasRays ? (CHECK2D_RAY_SHARE * N) / n : 1;
    return [contender, { name, n, contender, rayShare }];
  });
  // Flatbush can index either the targets or the bullets, and the quicker way counts.
  if (name === "bullets" && contenders.includes("flatbush")) {
    jobs.push([
      "flatbush, other way",
      { name, n, contender: "flatbush", options: { indexBullets: true } },
    ]);
  }
  return Object.fromEntries(jobs);
}

const timesOf = (results) => results.map(({ time }) => time);
const bruteForce = (name, n) =>
  runAlone(worker, { name, n, contender: "brute-force", task: "check" }).check;

/** Rapier works in 32-bit floats, so it may differ on pairs that all but touch. */
function verify(name, contender, found, expected) {
  const tolerance = contender === "rapier" ? 2e-3 : 1e-9;
  if (Math.abs(found - expected) <= tolerance * expected) return;
  throw new Error(`On ${name}, ${contender} found ${found}, but ${expected} is right.`);
}

function compareWithPeers(names, n, rounds, shareOfGoal) {
  const rows = names.map((name) => {
    // At 100,000 brute force would take minutes, and Flatbush, checked at 10,000, stands in for it.
    const expected = n === N ? bruteForce(name, n) : undefined;
    const results = runInTurns(worker, jobsOf(name, n, ["abut", "rapier", "flatbush"]), rounds);
    Object.assign(results, runInTurns(worker, jobsOf(name, n, ["check2d"]), 1));
    for (const [contender, [{ check }]] of Object.entries(results)) {
      // check2d shoots other rays, and does not hit what one starts inside.
      if (contender === "check2d" && name === "rays") continue;
      verify(name, contender, check, expected ?? results.flatbush[0].check);
    }
    const { abut, ...peers } = results;
    const fastest = abut.map((_, round) =>
      Math.min(...Object.values(peers).map((runs) => runs[round % runs.length].time)),
    );
    const best = (peer) =>
      Math.min(
        ...Object.keys(peers)
          .filter((key) => key.startsWith(peer))
          .map((key) => median(timesOf(peers[key]))),
      );
    return {
      scene: name,
      pairs: name === "rays" ? "" : abut[0].check,
      abut: median(timesOf(abut)),
      ...Object.fromEntries(PEERS.map((peer) => [peer, best(peer)])),
      ratio: medianRatio(fastest, timesOf(abut)),
    };
  });
  printTable(`Milliseconds a step, ${n.toLocaleString("en")} bodies`, rows);
  for (const { scene, ratio } of rows)
    checkGoal(`${scene}, fastest peer / Abut`, ratio, { atLeast: GOALS[scene] * shareOfGoal });
}

function awkwardShapes() {
  const names = ["circles", "stray", "row", "column", "churn"];
  const jobs = names.map((name) => [name, { name, n: N, contender: "abut" }]);
  const results = runInTurns(worker, Object.fromEntries(jobs));
  const rows = names.map((name) => {
    verify(name, "abut", results[name][0].check, bruteForce(name, N));
    const times = timesOf(results[name]);
    const ratio = medianRatio(times, timesOf(results.circles));
    return { scene: name, pairs: results[name][0].check, abut: median(times), ratio };
  });
  printTable("Milliseconds a step, 10,000 circles", rows);
  for (const { scene, ratio } of rows.slice(1))
    checkGoal(`${scene} / circles`, ratio, { atMost: 2 });
}

function smallWork() {
  const rows = [
    ["alternating", N],
    ["mixed", 20],
  ].map(([name, n]) => {
    const { abut, check2d } = runInTurns(worker, jobsOf(name, n, ["abut", "check2d"]));
    verify(name, "abut", abut[0].check, bruteForce(name, n));
    const ratio = medianRatio(timesOf(check2d), timesOf(abut));
    return {
      scene: `${name}, ${n}`,
      abut: median(timesOf(abut)),
      check2d: median(timesOf(check2d)),
      ratio,
    };
  });
  printTable("Milliseconds a tick", rows);
  for (const { scene, ratio } of rows) checkGoal(`${scene}, check2d / Abut`, ratio, { atLeast: 1 });
}

/** Ten times the input may cost ten times as much and a logarithm, but not a hundred times. */
function growth() {
  const growthWorker = new URL("./growth-worker.js", import.meta.url);
  const rows = Object.keys(GROWTH_CASES).map((name) => {
    const { rounds } = runInTurns(growthWorker, { rounds: { name, sizes: [200, 2000] } });
    const [small, large] = [0, 1].map((size) => rounds.map((times) => times[size]));
    const ratio = medianRatio(large, small);
    return { case: name, "n = 200": median(small), "n = 2,000": median(large), ratio };
  });
  printTable("Milliseconds", rows);
  for (const row of rows) {
    checkGoal(`${row.case}, 2,000 / 200`, row.ratio, { atMost: 25 });
  }
}

function memory() {
  const ask = (task, name, n) => runAlone(worker, { name, n, contender: "abut", task });
  for (const name of SCENES.filter((scene) => scene !== "rays")) {
    checkGoal(`${name}, bytes allocated by a step`, ask("allocation", name, N), { atMost: 0 });
  }
  for (const n of [N, 10 * N]) {
    const { own, kernel } = ask("memory", "circles", n);
    checkGoal(`bytes a collider, of ${n} with a shared shape`, own, { atMost: 299 });
    console.log(`       and ${Math.round(kernel)} in the kernel's memory, which all worlds share`);
  }
}

/** Flatbush borrows Abut's narrow phase, which the package does not export. */
function bundleNarrowPhase() {
  const beside = (name) => fileURLToPath(new URL(name, import.meta.url));
  return bundleLibrary({ "narrow-phase": beside("narrow-phase.js") }, beside("dist"));
}

export default async function run(words) {
  await bundleNarrowPhase();
  const wants = (part) => words.length === 0 || words.includes(part);
  const named = SCENES.filter((name) => words.includes(name));
  const scenes = named.length > 0 ? named : SCENES;
  if (wants("scenes") || named.length === words.length) compareWithPeers(scenes, N, 5, 1);
  if (wants("large")) compareWithPeers(scenes, 10 * N, 1, 1 / 2);
  const steps = scenes.filter((name) => name !== "rays");
  if (wants("kernels")) compareWithRelease([...steps.map((name) => [name, N]), ["mixed", 20]]);
  if (wants("chromium")) {
    await compareInChromium(steps, N, (name) => jobsOf(name, N, ["rapier", "flatbush"]));
  }
  if (wants("shapes")) awkwardShapes();
  if (wants("small")) smallWork();
  if (wants("growth")) growth();
  if (wants("memory")) memory();
  if (wants("moves")) moves();
  if (wants("crowds")) crowds();
}
