// WalkMap against three grid path finders on the Moving AI Lab's maps, and what a field and an
// update cost. Add a map's name, or `fields`, for that alone.
import { existsSync } from "node:fs";
import { pathsFolder } from "../../test/navigation/support/grid-maps.js";
import { checkGoal, median, medianRatio, printTable, runAlone, runInTurns } from "../harness.js";
import { finders } from "./path-finders.js";

const PATHS = new URL("./paths-job.js", import.meta.url);
const FIELDS = new URL("./fields-job.js", import.meta.url);
const MAPS = ["arena", "307", "maze512-32-9"];

function comparePaths(map) {
  const jobs = Object.fromEntries(Object.keys(finders).map((finder) => [finder, { finder, map }]));
  const results = runInTurns(PATHS, jobs);
  const figures = (finder, name) => results[finder].map((result) => result[name]);
  printTable(
    `Paths on ${map}.map`,
    Object.keys(finders).map((finder) => ({
      Finder: finder,
      "µs a path": 1000 * median(figures(finder, "time")),
      "Length, Abut's being 1": results[finder][0].length / results.Abut[0].length,
      "Build, ms": median(figures(finder, "build")),
      "Memory, kB": median(figures(finder, "bytes")) / 1000,
    })),
  );
  const ratios = Object.keys(finders)
    .filter((finder) => finder !== "Abut")
    .map((finder) => medianRatio(figures(finder, "time"), figures("Abut", "time")));
  checkGoal(`${map}.map, times as fast as the fastest peer`, Math.min(...ratios), { atLeast: 5 });
}

function timeFields() {
  const scenes = [
    { scene: "rooms", size: 64 },
    { scene: "rooms", size: 256 },
    { scene: "forest", size: 128 },
  ];
  const results = scenes.map((job) => runAlone(FIELDS, job));
  printTable(
    "A field for 2,000 chasers, and updates, ms",
    results.map((result, index) => ({
      Scene: `${scenes[index].scene}, ${scenes[index].size} tiles square`,
      Colliders: result.colliders,
      Build: result.build,
      "Update, one tile": result.update,
      "Steering all": result.steer,
      "The same, aimed anew": result.aimed,
      moveCrowd: result.crowd,
      "Bytes a frame": result.bytes,
    })),
  );
  checkGoal(
    "An update of 16 times the map, over the small one's",
    results[1].update / results[0].update,
    {
      atMost: 2,
    },
  );
  checkGoal(
    "Bytes for each chaser in a frame",
    Math.max(...results.map(({ bytes }) => bytes)) / 2000,
    {
      atMost: 1,
    },
  );
}

export default function run(words) {
  const chosen = [...MAPS, "fields"].filter((name) => words.includes(name));
  const wants = (name) => chosen.length === 0 || chosen.includes(name);
  if (existsSync(pathsFolder)) MAPS.filter(wants).forEach(comparePaths);
  else console.log(`Skipped the comparison of paths: ${pathsFolder} does not exist.`);
  if (wants("fields")) timeFields();
}
