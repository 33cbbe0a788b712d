// One path finder on one map, in a process of its own.
import { readGrid, readScenarios, worldOf } from "../../test/navigation/support/grid-maps.js";
import { lengthOf } from "../../test/navigation/support/walks.js";
import { seededRandom } from "../../test/support/random.js";
import { answer, median, retainedBytes } from "../harness.js";
import { finders } from "./path-finders.js";

const MILLISECONDS = 600;
/** A search of the maze takes the peers up to half a second, so they get an even sample. */
const MAZE_TRIPS = 10;
const SEEDED_TRIPS = 50;

/** Seeded pairs of cells that are connected, for the map that has no scenarios. */
function seededTrips(grid) {
  const random = seededRandom(1);
  const [middle] = grid.slice(grid.length >> 1);
  const cells = [{ x: middle.indexOf(0, middle.length >> 1), y: grid.length >> 1 }];
  const open = grid.map((row) => row.map((wall) => !wall));
  for (const { x, y } of cells) {
    for (const next of [
      { x: x - 1, y },
      { x: x + 1, y },
      { x, y: y - 1 },
      { x, y: y + 1 },
    ]) {
      if (!open[next.y]?.[next.x]) continue;
      open[next.y][next.x] = false;
      cells.push(next);
    }
  }
  return Array.from({ length: SEEDED_TRIPS }, () => ({
    from: random.pick(cells),
    to: random.pick(cells),
  }));
}

function tripsOn(map, grid) {
  if (map === "307") return seededTrips(grid);
  const all = readScenarios(`${map}.map`);
  if (map === "arena") return all;
  const step = all.length / MAZE_TRIPS;
  return Array.from({ length: MAZE_TRIPS }, (_, index) => all[Math.floor((index + 0.5) * step)]);
}

await answer(({ finder, map }) => {
  const grid = readGrid(`${map}.map`);
  const trips = tripsOn(map, grid);
  const scene = worldOf(grid);
  const before = retainedBytes();
  const start = performance.now();
  const { find, cellsOf, reset } = finders[finder](grid, scene);
  const build = performance.now() - start;
  const bytes = retainedBytes() - before;

  const passes = [];
  let length = 0;
  for (
    const end = performance.now() + MILLISECONDS;
    passes.length < 2 || performance.now() < end;
  ) {
    let time = 0;
    for (const { from, to } of trips) {
      const began = performance.now();
      const path = find(from, to);
      time += performance.now() - began;
      if (passes.length === 0) length += lengthOf(cellsOf(path));
      reset?.();
    }
    passes.push(time / trips.length);
  }
  // The first half warms it up.
  return { time: median(passes.slice(passes.length >> 1)), length, build, bytes };
});
