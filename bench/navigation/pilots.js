// What a JumpMap costs to build and to keep up, and what its pilots cost in a chase.
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { root } from "../../scripts/source-alias.js";
import { CORPUS_LEVELS, SUPERTUX_LEVEL } from "../../test/navigation/jump/trips.js";
import { checkGoal, printTable, runAlone } from "../harness.js";

const MOST_SIMULATED = 20;
const JOB = new URL("./pilots-job.js", import.meta.url);
const CORPUS = process.env.ABUT_CORPUS ?? join(root, "../shared/levels");
const SUPERTUX = process.env.SUPERTUX_DATA ?? "/usr/share/games/supertux2";
const BATTERY = join(root, "examples/battery/public/battery.tmx");
const FILES = [
  ...CORPUS_LEVELS.map((name) => join(CORPUS, name)),
  join(SUPERTUX, SUPERTUX_LEVEL),
  BATTERY,
];

export default function run() {
  const results = FILES.filter((file) => existsSync(file)).map((file) => ({
    name: basename(file),
    ...runAlone(JOB, { file, isBattery: file === BATTERY }),
  }));
  const rowsOf = (part) => results.map((result) => ({ Level: result.name, ...result[part] }));
  printTable("JumpMap", rowsOf("map"));
  printTable("100 pilots chase a hero who is as quick as they are, for 30 s", rowsOf("chase"));
  const worst = Math.max(...results.map(({ chase }) => chase["Simulated for each played"]));
  checkGoal("simulated ticks for each one played", worst, { atMost: MOST_SIMULATED });
}
