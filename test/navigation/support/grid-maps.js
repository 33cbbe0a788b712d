// The Moving AI Lab's grid maps and scenarios, for the corpus test and the benchmark.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CollisionWorld } from "abut/collision";
import { corpusFolder } from "../../support/corpus.js";
import { addBox } from "./walks.js";

export const pathsFolder = join(corpusFolder, "paths");
export const TILE = 16;
const HEADER_LINES = 4;

const linesOf = (name) => readFileSync(join(pathsFolder, name), "utf8").trim().split(/\r?\n/);

/** Rows of 1 for a wall and 0 for a free cell. */
export function readGrid(name) {
  return linesOf(name)
    .slice(HEADER_LINES)
    .map((line) => Array.from(line, (cell) => (".G".includes(cell) ? 0 : 1)));
}

/** Trips between cells, each with its shortest length over eight directions, in cells. */
export function readScenarios(name) {
  return linesOf(`${name}.scen`)
    .slice(1)
    .map((line) => {
      const [fromX, fromY, toX, toY, optimum] = line.split("\t").slice(4).map(Number);
      return { from: { x: fromX, y: fromY }, to: { x: toX, y: toY }, optimum };
    });
}

export const centreOf = ({ x, y }) => ({ x: (x + 0.5) * TILE, y: (y + 0.5) * TILE });

/** Each row's runs of walls are boxes, joined to equal runs above, as a level's bridge makes them. */
export function worldOf(grid) {
  const runs = [];
  let above = new Map();
  for (const [y, row] of grid.entries()) {
    const here = new Map();
    for (const { index: x, 0: walls } of row.join("").matchAll(/1+/g)) {
      const key = `${x} ${walls.length}`;
      if (!above.has(key)) runs.push({ x, y, width: walls.length, height: 0 });
      here.set(key, above.get(key) ?? runs.at(-1));
      here.get(key).height++;
    }
    above = here;
  }
  const world = new CollisionWorld();
  for (const { x, y, width, height } of runs) {
    addBox(world, x * TILE, y * TILE, width * TILE, height * TILE);
  }
  const bounds = { x: 0, y: 0, width: grid[0].length * TILE, height: grid.length * TILE };
  return { world, bounds };
}
