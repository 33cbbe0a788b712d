// The scene that every contender runs: 200 x 50 tiles of 16 px, and 1,000 runners on it.
import { seededRandom } from "../../test/support/random.js";

export const TILE = 16;
export const COLUMNS = 200;
export const ROWS = 50;
export const RUNNERS = 1000;
export const WIDTH = 12;
export const HEIGHT = 24;
/** In pixels and ticks. */
export const SPEED = 3;
export const GRAVITY = 0.25;
export const MAX_FALL = 8;
export const JUMP_SPEED = 5;
/** The chance, on each tick, that a grounded runner jumps. */
const JUMP_CHANCE = 1 / 60;

/** For each column, its top tile's row and the ground's height at the tile's two sides. */
export function makeColumns({ kinds = ["steep", "gentle", "step"], staysLevel } = {}) {
  const random = seededRandom(1);
  const columns = [];
  let ground = 30;
  const add = (row, left, right) => columns.push({ row, left, right });
  while (columns.length < COLUMNS) {
    const rises = ground > 40 || (ground > 20 && random.chance(0.5));
    const row = rises ? --ground : ground++;
    const kind = random.pick(kinds);
    const heights = { steep: [0, 16], gentle: [0, 8, 16], step: [] }[kind];
    if (!rises) heights.reverse();
    for (let at = 1; at < heights.length; at++) add(row, heights[at - 1], heights[at]);
    for (let count = random.whole(1, 5); count > 0; count--) add(ground, TILE, TILE);
    while (staysLevel?.(columns.length) || staysLevel?.(columns.length + 1))
      add(ground, TILE, TILE);
  }
  columns.length = COLUMNS;
  columns[0] = columns[COLUMNS - 1] = { row: 0, left: TILE, right: TILE };
  return columns;
}

/** Where the runners start: a little above the ground. */
export function makeStarts(columns) {
  const random = seededRandom(2);
  return Array.from({ length: RUNNERS }, () => {
    const column = random.whole(2, COLUMNS - 3);
    const y = (columns[column].row - 1) * TILE - HEIGHT;
    return { x: column * TILE + 2, y, way: random.pick([-1, 1]) };
  });
}

/** Whether to jump, for runner after runner and tick after tick. It allocates nothing. */
export function makeJumps() {
  const random = seededRandom(3);
  const rolls = Uint8Array.from({ length: 65521 }, () => random.chance(JUMP_CHANCE));
  let at = 0;
  return () => {
    at = at + 1 === rolls.length ? 0 : at + 1;
    return rolls[at] === 1;
  };
}
