// The scenes that are steered by buttons. Each is plain data, from which every contender builds it.
import { seededRandom } from "../../test/support/random.js";
import { COLUMNS, HEIGHT, makeColumns, RUNNERS, SPEED, TILE, WIDTH } from "./level.js";

// The bits of a runner's buttons.
export const JUMP = 1;
export const DASH = 2;

/** Of a loop's inside and outside, in pixels. */
export const LOOP_RADIUS = 64;
export const LOOP_OUTER_RADIUS = LOOP_RADIUS + TILE;
/** From a loop's middle to the switchers at its two entrances. */
export const LOOP_REACH = LOOP_OUTER_RADIUS + 2 * TILE;
/** In columns. */
const LOOP_SPACING = 40;
const LOOP_FLAT = 16;

const plain = { width: WIDTH, height: HEIGHT, topSpeed: SPEED, oneWays: [], water: [], loops: [] };

/** Platforms of three tiles within a jump of the ground, and water over a third of it. */
function withOneWaysAndWater() {
  const columns = makeColumns();
  const rows = columns.map(({ row }) => row);
  // Water in the valleys would trap the runners, and the scene would change as it ran.
  const water = [];
  for (let first = 8; first < COLUMNS - 8; first += 24) {
    const row = Math.min(...rows.slice(first, first + 8)) - 2;
    for (let column = first; column < first + 8; column++) {
      water.push({ column, row, rows: rows[column] - row + 1 });
    }
  }
  const oneWays = [];
  for (let first = 4; first < COLUMNS - 4; first += 8) {
    const row = Math.min(...rows.slice(first, first + 3)) - 2;
    for (let column = first; column < first + 3; column++) oneWays.push({ column, row });
  }
  return { ...plain, columns, oneWays, water };
}

/** Slopes with no steps between five loops, for the hull and speed of `presets.sonic`. */
function withLoops() {
  const columns = makeColumns({
    kinds: ["steep", "gentle"],
    staysLevel: (column) => (column + LOOP_SPACING / 2 + LOOP_FLAT / 2) % LOOP_SPACING < LOOP_FLAT,
  });
  const loops = [];
  for (let column = LOOP_SPACING / 2; column < COLUMNS; column += LOOP_SPACING) {
    loops.push({ x: column * TILE, y: columns[column].row * TILE - LOOP_RADIUS });
  }
  return { ...plain, columns, loops, width: 19, height: 39, topSpeed: 6 };
}

/** Pillars of four tiles, to slide down, jump from and hang on. */
function withPillars() {
  const columns = makeColumns();
  for (let column = 10; column < COLUMNS - 10; column += 12) {
    columns[column] = { row: columns[column].row - 4, left: TILE, right: TILE };
  }
  return { ...plain, columns };
}

export const SCENES = {
  input: { title: "Input steering", make: () => ({ ...plain, columns: makeColumns() }) },
  water: { title: "One-ways and water", make: withOneWaysAndWater },
  loops: { title: "360 mode, plane switchers", make: withLoops },
  abilities: { title: "All abilities", make: withPillars },
};

/** Whether a loop has a pixel on a plane, from its middle. Each plane has one lower quarter. */
export function isInLoop(x, y, plane) {
  const distance = Math.hypot(x, y);
  if (distance <= LOOP_RADIUS || (y < 0 && distance > LOOP_OUTER_RADIUS)) return false;
  return y < 0 || (plane === 0 ? x > 0 : x < 0);
}

/** Where the runners start: a little above the ground, and outside the loops. */
export function makePlaces({ columns, loops, height }) {
  const random = seededRandom(2);
  const places = [];
  while (places.length < RUNNERS) {
    const column = random.whole(2, COLUMNS - 4);
    const x = column * TILE + 2;
    if (loops.some((loop) => Math.abs(x - loop.x) < LOOP_REACH + TILE)) continue;
    const y = (Math.min(columns[column].row, columns[column + 1].row) - 1) * TILE - height;
    places.push({ x, y, way: random.pick([-1, 1]) });
  }
  return places;
}

/** Buttons for runner after runner and tick after tick. Each reads one tape, from its own place. */
export function makeButtons() {
  const TICKS = 4096;
  const random = seededRandom(3);
  const tape = new Uint8Array(TICKS);
  for (let tick = 0; tick < TICKS; tick += random.whole(22, 120)) {
    tape.fill(JUMP, tick, tick + random.whole(4, 20));
  }
  for (let tick = 0; tick < TICKS; tick += random.whole(60, 180)) tape[tick] |= DASH;
  const starts = Uint16Array.from({ length: RUNNERS }, () => random.whole(0, TICKS - 1));
  return (runner, tick) => tape[(starts[runner] + tick) & (TICKS - 1)];
}
