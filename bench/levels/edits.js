// What a tile edit costs on a small map and on a large one.
import { circle } from "abut/collision";
import { TileEditor, toCollisionWorld, toPlatformWorld } from "abut/levels";
import { seededRandom } from "../../test/support/random.js";
import { checkGoal, median, medianRatio, printTable } from "../harness.js";
import { levelOf } from "./bridge-levels.js";

const SIDES = [100, 1000];
const CELLS = 150;
const ROUNDS = 7;
const bridges = { "Platform world": toPlatformWorld, "Collision world": toCollisionWorld };

/** Returns what edits random cells, steps after each, undoes it all, and gives the µs an edit. */
async function editsOn(side, pattern, toWorld) {
  const level = await levelOf({ columns: side, rows: side, pattern });
  const world = toWorld(level);
  // With no one in it, a step would have nothing to catch up with.
  if (world.terrain) world.addCharacter({ x: 0, y: -64, width: 8, height: 8, gravity: 0 });
  else world.add({ shape: circle(4), x: 0, y: 0 });
  const editor = new TileEditor(level, world);
  const random = seededRandom(side);
  const toggle = ([column, row]) => {
    const isFull = editor.at(column * level.tileWidth, row * level.tileHeight).length > 0;
    editor.set(level.layers[0], column, row, isFull ? null : 0);
    world.step();
  };
  return () => {
    const cells = Array.from({ length: CELLS }, () => [0, 0].map(() => random.whole(0, side - 1)));
    const start = performance.now();
    for (const cell of [...cells, ...cells]) toggle(cell);
    return ((performance.now() - start) * 1000) / (2 * CELLS);
  };
}

export default async function run() {
  const rows = [];
  for (const [name, toWorld] of Object.entries(bridges)) {
    for (const pattern of ["full", "checkerboard"]) {
      const maps = [];
      for (const side of SIDES) maps.push(await editsOn(side, pattern, toWorld));
      const rounds = Array.from({ length: ROUNDS }, () => maps.map((edit) => edit()));
      const [small, large] = SIDES.map((_, at) => rounds.map((round) => round[at]));
      rows.push({
        World: name,
        Map: pattern,
        "100 × 100, µs": median(small),
        "1,000 × 1,000, µs": median(large),
        Ratio: medianRatio(large, small),
      });
    }
  }
  printTable("Finding a tile, changing it and stepping", rows);
  const worst = Math.max(...rows.map(({ Ratio }) => Ratio));
  checkGoal("An edit on a map with 100 times the cells", worst, { atMost: 2 });
}
