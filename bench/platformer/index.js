// `npm run bench -- platformer` runs every part; for one, add `runners`, `input`, `water`,
// `loops`, `abilities`, `action` or `terrain`.
import { checkGoal, median, medianRatio, printTable, runAlone, runInTurns } from "../harness.js";
import { RUNNERS } from "./level.js";
import { SCENES } from "./scenes.js";

const WITH_SOLIDS = "Abut, 200 moving solids";
const RELEASED = "Abut, the release";
const RELEASED_WITH_SOLIDS = "The release, 200 moving solids";
const ARCADE = "Phaser Arcade";
const MEGABYTE = 2 ** 20;
/** What each scene is about, which the runners are seen to do. */
const SPECIALS = { water: "In water", loops: "On a loop", abilities: "Dashing or on a wall" };

/** Runs the contenders and prints their table. Returns the means to read their figures. */
function race(title, jobs, special) {
  const results = runInTurns(new URL("./contender.js", import.meta.url), jobs);
  const all = (name, field = "time") => results[name].map((result) => result[field]);
  const typical = (name, field) => median(all(name, field));
  const ratio = (name) => medianRatio(all(name), all("Abut"));
  printTable(
    title,
    Object.keys(results).map((name) => ({
      Contender: name,
      "Million steps a second": RUNNERS / typical(name) / 1000,
      "Time over Abut's": ratio(name),
      "Heap bytes a tick": typical(name, "bytes"),
      "Mean px a tick": typical(name, "travel"),
      "Grounded, %": 100 * typical(name, "grounded"),
      ...(special && { [`${special}, %`]: 100 * typical(name, "special") }),
    })),
  );
  return { all, typical, ratio };
}

function runners() {
  const jobs = {
    Abut: { engine: "abut" },
    [WITH_SOLIDS]: { engine: "abut", solids: 200 },
    [RELEASED]: { engine: "abut", released: true },
    [RELEASED_WITH_SOLIDS]: { engine: "abut", solids: 200, released: true },
    Rapier: { engine: "rapier" },
    [ARCADE]: { engine: "phaser" },
  };
  const { all, typical, ratio } = race("1,000 characters running and jumping", jobs, "Riding");
  checkGoal("times Rapier's steps", ratio("Rapier"), { atLeast: 10 });
  checkGoal("times Phaser Arcade's steps", ratio(ARCADE), { atLeast: 2 });
  checkGoal("bytes allocated in a step", typical("Abut", "bytes"), { atMost: 0 });
  checkGoal("the same with solids", typical(WITH_SOLIDS, "bytes"), { atMost: 0 });
  checkGoal("time with 200 solids over time with none", ratio(WITH_SOLIDS), { atMost: 2 });
  checkGoal(
    `snapshot plus restore of ${typical(WITH_SOLIDS, "size")} bytes, in steps`,
    medianRatio(all(WITH_SOLIDS, "rollback"), all(WITH_SOLIDS)),
    { atMost: 5 },
  );
}

function steered(scene) {
  const jobs = {
    Abut: { engine: "abut-scenes", scene },
    // The release has no abilities.
    ...(scene !== "abilities" && { [RELEASED]: { engine: "abut-scenes", scene, released: true } }),
    [ARCADE]: { engine: "phaser-scenes", scene },
  };
  const { typical, ratio } = race(SCENES[scene].title, jobs, SPECIALS[scene]);
  checkGoal("times Phaser Arcade's steps", ratio(ARCADE), { atLeast: 1 });
  checkGoal("bytes allocated in a step", typical("Abut", "bytes"), { atMost: 0 });
}

function action() {
  const results = runAlone(new URL("./action.js", import.meta.url), {});
  const { characters, projectiles, triggers, farTriggers } = results;
  const titles = {
    characters: "1,000 characters",
    projectiles: "1,000 projectiles, 20 characters",
    triggers: "1,000 characters, 210 triggers",
    farTriggers: "The same, and 10,000 triggers far away",
  };
  printTable(
    "Projectiles and triggers",
    Object.entries(results).map(([name, { times, bytes }]) => ({
      Scene: titles[name],
      "ms a tick": median(times),
      "Heap bytes a tick": bytes,
    })),
  );
  const ratio = (scene, other) => medianRatio(scene.times, other.times);
  checkGoal("share of the projectiles still in flight", projectiles.left, { atLeast: 1 });
  checkGoal("a projectile's step over a character's", ratio(projectiles, characters), {
    atMost: 1,
  });
  checkGoal("time with far triggers over time without", ratio(farTriggers, triggers), {
    atMost: 1.5,
  });
  checkGoal("bytes allocated in a step with projectiles", projectiles.bytes, { atMost: 0 });
  checkGoal("the same with triggers", triggers.bytes, { atMost: 0 });
}

function terrain() {
  const jobs = {
    "1,000 x 1,000 tiles of 32 px": { tile: 32, tiles: 1000 },
    "1,000 x 1,000 tiles of 70 px": { tile: 70, tiles: 1000 },
    "1,000 x 1,000 tiles of 128 px": { tile: 128, tiles: 1000 },
    "Twice 100 x 100 tiles of 32 px, 3,200,000 px apart": { tile: 32, tiles: 100, apart: 3.2e6 },
  };
  const rows = Object.entries(jobs).map(([name, job]) => {
    const { time, bytes, peak } = runAlone(new URL("./big-terrain.js", import.meta.url), job);
    return { Terrain: name, ms: time, "MB kept": bytes / MEGABYTE, "Peak MB": peak / MEGABYTE };
  });
  printTable("Filling a terrain", rows);
  checkGoal("peak MB", Math.max(...rows.map((row) => row["Peak MB"])), { atMost: 300 });
}

export default function run([part]) {
  const scenes = Object.fromEntries(Object.keys(SCENES).map((scene) => [scene, steered]));
  for (const [name, runPart] of Object.entries({ runners, ...scenes, action, terrain })) {
    if (part === undefined || part === name) runPart(name);
  }
}
