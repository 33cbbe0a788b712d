// Signs of a level's view in its shape and its art. Gravity makes up unlike down.
import { hasTurf, isGreen, isSkyBlue } from "./art.ts";
import { areaOf, countCells, cover, type Part } from "./clues.ts";
import { cellsAround } from "./figures.ts";
import { OUTSIDE } from "./grid.ts";
import { hides, picturesIn } from "./played.ts";
import { jumpFrom } from "./reach.ts";
import { type FindSign, type Readings, ramp, type Sign } from "./sign.ts";

/** Each sign's weight at its clearest. */
const WEIGHTS = {
  resting: 5,
  floating: -3.5,
  startRests: 1.5,
  startFalls: -1.5,
  ornaments: 2,
  heavyBottom: 2.5,
  wide: 2.5,
  square: -0.75,
  ledges: 2,
  uprights: -1.5,
  corridors: -5,
  partitions: -3,
  emptyAir: 3,
  paved: -1.25,
  sky: 3,
  lawn: -2.5,
  sea: -3,
  turf: 2,
  slopes: 1,
  outOfReach: -2.5,
};
/** So many figures or ornaments make a pattern, where fewer may be chance. */
const MANY = 5;
/** In cells. A start may be put a little above the ground. */
const SHORT_DROP = 3;
/** In cells. An upright wall that is thicker is a hill or a block. */
const THIN = 2;

function whatFiguresRestOn({ clues, side, blocked }: Readings): Sign[] {
  const touching = { below: 0, above: 0, left: 0, right: 0 };
  let [all, heavy, heavyResting] = [0, 0, 0];
  for (const figure of side.figures.filter(({ cell }) => !blocked[cell])) {
    const around = cellsAround(clues, figure);
    for (const edge of ["below", "above", "left", "right"] as const) {
      touching[edge] += blocked[around[edge]] ?? 0;
    }
    const rests = blocked[around.below] || blocked[around.below + clues.grid.columns];
    if (!figure.floats || blocked[around.below]) all++;
    if (!figure.floats) heavy++;
    if (!figure.floats && rests) heavyResting++;
  }
  const chance = Math.max(touching.above, (touching.left + touching.right) / 2);
  const resting = ramp((touching.below - chance) / all, 0.15, 0.6) * ramp(all, 1, MANY);
  const floating = ramp(heavyResting / heavy, 0.55, 0.2) * ramp(heavy, 1, MANY);
  return [
    { weight: WEIGHTS.resting * resting, why: "things rest on the ground" },
    { weight: WEIGHTS.floating * floating, why: "things would hang in the air" },
  ];
}

function whatIsUnderTheStart({ clues, side, blocked }: Readings): Sign | undefined {
  const start = side.figures.find(({ isStart }) => isStart);
  if (!start) return undefined;
  let cell = cellsAround(clues, start).below;
  let drop = 0;
  for (; cell !== OUTSIDE && !blocked[cell]; cell = clues.grid.beside(cell, 0, 1)) drop++;
  if (cell !== OUTSIDE && drop <= 1) {
    return { weight: WEIGHTS.startRests / (1 + drop), why: "the start is on the ground" };
  }
  const falls = cell === OUTSIDE ? 1 : ramp(drop, 1, SHORT_DROP * 2);
  return { weight: WEIGHTS.startFalls * falls, why: "the start has no ground under it" };
}

/** Tufts, signs and bushes stand on the ground, or are strewn over a floor. */
function whereOrnamentsAre(readings: Readings): Sign | undefined {
  const { blocked, clues } = readings;
  const { columns } = clues.grid;
  const parts = picturesIn(readings.side);
  const drawn = cover(
    clues.grid,
    parts.filter((part) => !hides(part)),
  );
  const dressed = new Set(parts.filter((part) => !hides(part)).map(({ sheet }) => sheet));
  // A roof is above its house in either view, but is one drawing with it.
  const joined = cover(
    clues.grid,
    parts.filter(({ sheet }) => dressed.has(sheet) && !sheet.isDressing),
  );
  let [on, under, all] = [0, 0, 0];
  for (let cell = 0; cell < drawn.length; cell++) {
    if (!drawn[cell] || blocked[cell] || drawn[cell + columns]) continue;
    all++;
    // The crown of a tree is above its trunk in either view, so only broad ground counts.
    const below = cell + columns;
    if (blocked[below] && blocked[below - 1] && blocked[below + 1] && !joined[below]) on++;
    if (blocked[cell - columns]) under++;
  }
  const clearness = ramp((on - under) / all, 0.2, 0.6) * ramp(all, 1, MANY);
  return { weight: WEIGHTS.ornaments * clearness, why: "ornaments stand on the ground" };
}

/** Whether the player cannot get to the top of the map. */
function isRoofed({ clues, played }: Readings): boolean {
  return played.every((cell) => cell >= clues.grid.columns);
}

function whereTheMassIs(readings: Readings): Sign | undefined {
  const { grid } = readings.clues;
  const { blocked } = readings;
  // A closed level may be drawn anywhere on its map.
  if (isRoofed(readings)) return undefined;
  // Each column has ground under open sky, or a ceiling over a pit, or both or neither.
  let grounded = 0;
  for (let column = 0; column < grid.columns; column++) {
    let [first, last] = [grid.rows, -1];
    for (let row = 0; row < grid.rows; row++) {
      if (blocked[row * grid.columns + column]) [first, last] = [Math.min(first, row), row];
    }
    if (last >= 0) grounded += Math.sign(Math.trunc((first - (grid.rows - 1 - last)) / SHORT_DROP));
  }
  const weight = WEIGHTS.heavyBottom * ramp(grounded / grid.columns, 0.25, 0.75);
  return { weight, why: "the ground is at the bottom and the top is open" };
}

function proportions({ clues: { level } }: Readings): Sign[] {
  const ratio = level.bounds.width / level.bounds.height;
  const squareness = ramp(Math.max(ratio, 1 / ratio), 1.4, 1.1);
  return [
    { weight: WEIGHTS.wide * ramp(ratio, 1.9, 4), why: "it is long and low" },
    { weight: WEIGHTS.square * squareness, why: "it is about square" },
  ];
}

/** The stretches of wall that lie between open cells, along some lines of cells. */
function countCrossings(
  blocked: Uint8Array,
  [lines, lineStep]: [number, number],
  [cells, cellStep]: [number, number],
): number {
  let count = 0;
  for (let line = 0; line < lines; line++) {
    let gaps = 0;
    for (let at = 0, cell = line * lineStep; at < cells; at++, cell += cellStep) {
      if (!blocked[cell] && (at === 0 || blocked[cell - cellStep])) gaps++;
    }
    count += Math.max(0, gaps - 1);
  }
  return count;
}

/** The level's shell is alike in both views, so only the walls within it count. */
function howWallsLie({ clues: { grid }, blocked }: Readings): Sign[] {
  const level = countCrossings(blocked, [grid.columns, 1], [grid.rows, grid.columns]);
  const upright = countCrossings(blocked, [grid.rows, grid.columns], [grid.columns, 1]);
  const ratio = (level + MANY) / (upright + MANY);
  const enough = ramp(Math.min(level * 2, upright), MANY, MANY * 6);
  return [
    { weight: WEIGHTS.ledges * ramp(ratio, 1.4, 2.5), why: "its walls are mostly ledges" },
    {
      weight: WEIGHTS.uprights * ramp(ratio, 1.3, 1) * enough,
      why: "its walls run both ways alike",
    },
  ];
}

/** A jump needs headroom, which a maze has nowhere. */
function howNarrowTheWaysAre({ clues: { grid }, blocked, played }: Readings): Sign {
  const shareBetweenWalls = (step: number): number =>
    played.filter((cell) => blocked[cell - step] && blocked[cell + step]).length / played.length;
  const [low, narrow] = [shareBetweenWalls(grid.columns), shareBetweenWalls(1)];
  const clearness = ramp(low + narrow, 0.3, 0.55) * ramp(Math.min(low, narrow), 0.03, 0.1);
  return { weight: WEIGHTS.corridors * clearness, why: "it is a maze of narrow ways" };
}

/** Thin walls that run up the screen part the rooms of a plan, and would only be in a jumper's way. */
function howRoomsAreParted({ clues: { grid }, blocked }: Readings): Sign {
  const { columns } = grid;
  let [all, parting, across] = [0, 0, 0];
  for (let first = 0; first < grid.size; first += columns) {
    for (let column = 0, run = 0; column < columns; column++) {
      const cell = first + column;
      all += blocked[cell];
      if (blocked[cell] && run > 0) across++;
      const isThin = !blocked[cell] && run > 0 && run <= THIN && run < column;
      if (isThin && blocked[cell - 1 - columns] && blocked[cell - 1 + columns]) parting += run;
      run = blocked[cell] ? run + 1 : 0;
    }
  }
  // Uprights alone are ladders or poles, and enclose nothing.
  const encloses = ramp(across / all, 0.1, 0.25);
  const clearness = ramp(parting / all, 0.15, 0.35) * ramp(parting, MANY, MANY * 4) * encloses;
  return { weight: WEIGHTS.partitions * clearness, why: "thin walls part it into rooms" };
}

function whatIsBehindThePlayer(readings: Readings): Sign[] {
  const { clues, played } = readings;
  // For each cell, one more than the index of the frontmost picture that fills it.
  const fills = picturesIn(readings.side).filter(hides);
  const shown = new Uint32Array(clues.grid.size);
  fills.forEach(({ cells }, index) => {
    for (let at = 0; at < cells.length; at++) shown[cells[at]] = index + 1;
  });
  const counts = new Uint32Array(fills.length + 1);
  for (let at = 0; at < played.length; at++) counts[shown[played[at]]]++;
  const share = (test: (part: Part) => unknown): number =>
    fills.reduce((sum, part, index) => sum + (test(part) ? counts[index + 1] : 0), 0) /
    played.length;
  const isWater = ({ senses, sheet }: Part) => senses.has("water") || sheet.senses.has("water");
  const covered = share(() => true);
  const paved = share(({ sheet }) => !sheet.senses.has("backdrop"));
  const blue = share((part) => part.look && isSkyBlue(part.look.color) && !isWater(part));
  const green = share(({ look }) => look && isGreen(look.color));
  // A map that is one picture, or has none yet, shows neither air nor a floor in its tiles.
  const isTiled = clues.sheets.some(({ kind }) => kind === "tiles");
  // A maze is often left black, and so is the margin round a plan. Sky over ground is plainly air.
  const { figures } = readings.side;
  const isMargin =
    !readings.blocked.subarray(-clues.grid.columns * SHORT_DROP).includes(1) ||
    (figures.length > 0 && figures.every(({ cell }) => shown[cell]));
  const air = isTiled ? ramp(covered, 0.8, 0.4) / (isMargin || isRoofed(readings) ? 2 : 1) : 0;
  return [
    { weight: WEIGHTS.emptyAir * air, why: "nothing is drawn where the player goes" },
    { weight: WEIGHTS.paved * ramp(paved, 0.8, 1), why: "there are tiles wherever one can go" },
    { weight: WEIGHTS.sky * ramp(blue, 0.4, 0.7), why: "the open parts are as blue as sky" },
    { weight: WEIGHTS.sea * ramp(share(isWater), 0.6, 0.9), why: "water lies all around" },
    { weight: WEIGHTS.lawn * ramp(green, 0.25, 0.6), why: "the open parts are as green as grass" },
  ];
}

function howTheGroundIsDrawn({ clues: { grid, sheets }, blocked }: Readings): Sign[] {
  const tiles = sheets.flatMap(({ parts }) => parts.filter(({ look }) => look));
  const isSurface = (cell: number): boolean =>
    !!blocked[cell] && blocked[cell - grid.columns] === 0;
  const surface = blocked.reduce((sum, _, cell) => sum + Number(isSurface(cell)), 0);
  const onSurface = (parts: Part[]): number => countCells(parts, isSurface);
  const isDeep = (cell: number): unknown => blocked[cell] && blocked[cell - grid.columns];
  const greens = tiles.filter(
    ({ look, sheet }) => sheet.senses.has("ground") && look && isGreen(look.color),
  );
  const lawn = ramp(countCells(greens, isDeep) / grid.size, 0.15, 0.4);
  const turf = onSurface(tiles.filter(({ look }) => look && hasTurf(look)));
  const slopes = tiles.filter(({ look }) => look?.isSlope);
  const sloped = onSurface(slopes) * 2 > areaOf(slopes) ? onSurface(slopes) : 0;
  return [
    {
      weight: WEIGHTS.turf * ramp(turf / surface, 0.1, 0.4),
      why: "grass grows on top of the ground",
    },
    { weight: WEIGHTS.lawn * lawn, why: "the ground is green all through" },
    { weight: WEIGHTS.slopes * ramp(sloped, 1, MANY), why: "it has slopes" },
  ];
}

function whereJumpsReach({ clues: { grid }, side, blocked, played }: Readings): Sign | undefined {
  const ground = played.filter((cell) => blocked[cell + grid.columns]);
  const start = side.figures.find(({ isStart, cell }) => isStart && !blocked[cell]);
  const first = start?.cell ?? ground.reduce((a, b) => Math.max(a, b), OUTSIDE);
  if (first === OUTSIDE) return undefined;
  const holds = cover(grid, side.madeOf("solid", "ice", "oneWay", "ladder", "water"));
  const reached = jumpFrom(grid, cover(grid, side.madeOf("solid", "ice")), holds, first);
  const share = ground.filter((cell) => reached[cell]).length / ground.length;
  return {
    weight: WEIGHTS.outOfReach * ramp(share, 0.7, 0.3),
    why: "jumps would reach little of it",
  };
}

export const SIGNS_IN_LAYOUT: FindSign[] = [
  whatFiguresRestOn,
  whatIsUnderTheStart,
  whereOrnamentsAre,
  whereTheMassIs,
  proportions,
  howWallsLie,
  howNarrowTheWaysAre,
  howRoomsAreParted,
  whatIsBehindThePlayer,
  howTheGroundIsDrawn,
  whereJumpsReach,
];
