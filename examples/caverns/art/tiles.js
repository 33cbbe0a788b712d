// A region's tileset, and the auto-layer rules that place it. All regions have the same layout.
import {
  ball,
  cobble,
  cycle,
  hash,
  noise,
  Sheet,
  seeded,
  shade,
  slab,
  wave,
} from "../../common/art/index.js";
import { DEEP, INK, LAVA, PINK, WOOD } from "./palette.js";

export const CELL = 16;
/** The IntGrid's values. Their names tell Abut what they are made of. */
export const VALUES = [
  { name: "rock", symbol: "#", color: "#4a6872" },
  { name: "one_way", symbol: "=", color: WOOD[2] },
  { name: "spikes", symbol: "^", color: PINK[2] },
  { name: "lava", symbol: "~", color: LAVA[2] },
  { name: "cracked", symbol: "B", color: WOOD[3] },
];
const [ROCK, PLANK, SPIKES, MOLTEN, CRACKED] = [1, 2, 3, 4, 5];
/** In a pattern, LDtk's number for a cell with no value. */
export const EMPTY = -1000001;
const FRAMES = 4;
const COLUMNS = 16;
const AROUND = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => [x, y]));
const QUARTERS = [0, 1].flatMap((y) => [0, 1].map((x) => [x, y]));
/** Stones whose middles are deeper than this, in pixels, are lost in the dark. */
const CRUST = 11.5;

const blank = () => new Sheet(CELL, CELL);
const column = (above, here, below) => [0, above, 0, 0, here, 0, 0, below, 0];

/** The 47 ways in which rock meets air. A corner counts only between two sides of rock. */
function rockPatterns() {
  const patterns = new Map();
  for (let bits = 0; bits < 512; bits++) {
    const isRock = (x, y) => (x === 0 && y === 0) || (bits >> (y * 3 + x + 4)) & 1;
    const pattern = AROUND.map(([x, y]) => {
      if (x && y && !(isRock(x, 0) && isRock(0, y))) return 0;
      return isRock(x, y) ? ROCK : -ROCK;
    });
    patterns.set(pattern.join(), pattern);
  }
  return [...patterns.values()];
}

/** The stones repeat every two cells, so each pattern has a tile for each quarter of that. */
function rockTile({ rock, turf }, pattern, [quarterX, quarterY]) {
  const air = AROUND.filter((_, at) => pattern[at] < 0);
  const isOpen = (x, y) => pattern[y * 3 + x + 4] < 0;
  const outside = (at, cell) => Math.max(cell * CELL - at, at - (cell + 1) * CELL, 0);
  const depthAt = (x, y) =>
    Math.min(...air.map(([airX, airY]) => Math.hypot(outside(x, airX), outside(y, airY))));
  const stoneAt = (x, y) => cobble(x + quarterX * CELL + 32, y + quarterY * CELL + 32, 8, 32, 5);
  const isCut = (x, y) => {
    const [sideX, sideY] = [x < 8 ? -1 : 1, y < 8 ? -1 : 1];
    const fromCorner = Math.min(x, 15 - x) + Math.min(y, 15 - y);
    if (isOpen(sideX, 0) && isOpen(0, sideY) && fromCorner < (sideY < 0 ? 2 : 4)) return true;
    const isTurf = isOpen(0, -1) && y < 4;
    return !isTurf && depthAt(x + 0.5, y + 0.5) < 1 && stoneAt(x, y).gap < 2.2;
  };
  return blank().fill((x, y) => {
    if (isCut(x, y)) return undefined;
    const turfDepth = 2.5 + 4 * noise((x + quarterX * CELL) / 2.67, 0, 3, 12);
    if (isOpen(0, -1) && y < turfDepth + 1) {
      if (y >= turfDepth) return INK;
      return turf[y === 0 ? 3 : y >= turfDepth - 1 ? 0 : y < turfDepth - 2.6 ? 2 : 1];
    }
    const { dx, dy, gap, tone } = stoneAt(x, y);
    const depth = depthAt(x - dx, y - dy);
    if (depth > CRUST || depthAt(x + 0.5, y + 0.5) > 15) return DEEP;
    if (gap < 1.1) return depth < 6 ? rock[0] : DEEP;
    return shade(rock, 0.72 - depth * 0.058 - dx * 0.035 - dy * 0.075 + tone * 0.16);
  });
}

function pebbles({ rock }, count, seed) {
  const sheet = blank().fill(DEEP);
  const random = seeded(seed);
  for (const [x, y] of QUARTERS.filter((_, at) => (at + seed) % 4 < count)) {
    const [atX, atY] = [x * 7 + random.between(4, 5), y * 7 + random.between(4, 5)];
    ball(sheet, atX, atY, 2 + random() * 2, 1.6 + random() * 1.4, [rock[0], rock[0], rock[1]]);
  }
  return sheet;
}

function plank(wall) {
  const sheet = blank();
  if (wall) sheet.line(0, 13, 9, 4, WOOD[0], 3).line(0, 12, 8, 4, WOOD[1]);
  sheet.rectangle(0, 0, 16, 6, INK);
  slab(sheet, 0, 0, 16, 5, WOOD.slice(1), 0).rectangle(5, 2, 5, 1, WOOD[1]);
  return sheet.pixel(2, 2, WOOD[0]).pixel(13, 2, WOOD[0]);
}

function spikes(seed) {
  const sheet = blank();
  [8, 3, 13].forEach((x, at) => {
    const [top, lean] = [at ? 3 + hash(at, seed) * 4 : 0, at ? Math.sign(x - 8) : 0];
    const corners = [
      [x - 3, 16],
      [x + lean, top - 1],
      [x + 3, 16],
    ];
    const paint = (atX, y) => shade(PINK, 1 - y / 22 - (atX >= x ? 0.25 : 0));
    sheet.draw(blank().polygon(corners, paint).outline(INK));
  });
  return sheet;
}

function lava(phase, isSurface) {
  return blank().fill((x, y) => {
    const turn = (x / CELL) * 2 * Math.PI;
    const below = isSurface ? y - 1 - wave(turn + phase, 1) : y + CELL;
    if (below < 0) return undefined;
    const swirl = Math.sin(turn - phase + y * 0.7) * 0.07;
    return below < 1 ? LAVA[4] : shade(LAVA, 0.72 - Math.sqrt(below) * 0.115 + swirl, x, y);
  });
}

function crackedBlock(seed) {
  const sheet = slab(blank().fill(INK), 0, 0, 15, 15, WOOD.slice(1), 1);
  sheet.fill((x, y, old) => (old === WOOD[2] && hash(x, y, seed) < 0.1 ? WOOD[3] : undefined));
  const [x, y] = [6 + seed * 2, 8 - seed];
  for (const [toX, toY] of [
    [4 + seed * 5, 0],
    [14, 10 + seed],
    [3, 14],
    [1, 5],
  ]) {
    sheet.line(x, y + 1, toX, toY + 1, WOOD[3]).line(x, y, toX, toY, WOOD[0]);
  }
  return sheet;
}

function grass({ turf }, phase, seed) {
  const sheet = blank();
  for (let x = 2; x < 15; x += 2) {
    const height = Math.floor(hash(x, seed) ** 2 * 8);
    const tip = x + wave(phase + x * 0.4, height / 5);
    if (height > 0) sheet.line(x, 15, tip, 16 - height, (_, y) => turf[y < 12 ? 3 : 2]);
  }
  return sheet;
}

function gravel({ rock }, seed) {
  const sheet = blank();
  for (const x of [4, 11])
    ball(sheet, x + seed, 16, 2 + hash(x, seed) * 2, 2 + hash(seed, x) * 2, rock.slice(1));
  return sheet;
}

function sprouts({ shine, rock }, seed) {
  const sheet = blank();
  for (const [x, height] of [
    [5 + seed, 8 + seed],
    [11, 5 - seed],
  ]) {
    const cap = ball(blank(), x, 17 - height, height / 2.6 + 1, 3.5, shine);
    sheet.rectangle(x - 1, 16 - height, 2, height, (atX) => rock[atX < x ? 4 : 3]);
    sheet.draw(cap.rectangle(0, 17 - height, 16, 16, null));
  }
  return sheet;
}

function shards({ shine }, seed, scale = 1) {
  const sheet = blank();
  for (const [x, height, lean] of [
    [5, 7 + seed, -3],
    [11, 7 - seed, 3],
    [8, 11 + seed, seed - 1],
  ]) {
    const top = 16 - height * scale;
    const corners = [
      [x - 2, 16],
      [x + lean - 2, top + 3],
      [x + lean, top],
      [x + lean + 2, top + 3],
      [x + 2, 16],
    ];
    const paint = (atX, y) =>
      shine[(atX < x + (lean * (16 - y)) / height ? 2 : 1) + (y < top + 4 ? 1 : 0)];
    sheet.draw(blank().polygon(corners, paint).outline(shine[0]));
  }
  return sheet;
}

function vines({ turf }, phase, seed) {
  const sheet = blank();
  for (const x of [3, 8, 12]) {
    for (let y = 0; y < 4 + hash(x, seed, 4) * 12; y++) {
      const atX = x + wave(phase + x, y / 11);
      sheet.pixel(atX, y, turf[1]);
      if (y % 3 === 1) sheet.pixel(atX + (y % 2 ? 1 : -1), y, turf[y > 8 ? 2 : 1]);
    }
  }
  return sheet;
}

function stalactites({ rock }, seed) {
  const sheet = blank();
  for (const [x, length] of [
    [4 + seed, 14 - seed * 3],
    [11, 6 + seed * 2],
  ]) {
    const paint = (atX, y) => rock[(atX < x ? 2 : 1) + (atX < x - 1 && y > 0 ? 1 : 0)];
    sheet.polygon(
      [
        [x - 3, 0],
        [x + 3, 0],
        [x, length + 1],
      ],
      paint,
    );
  }
  return sheet;
}

/** The region's sheet, the ids of the tiles that begin an animation, and two layers' rule groups. */
export function terrain(name, region) {
  const tiles = [];
  const animated = [];
  const add = (tile) => tiles.push(tile) - 1;
  const several = (count, draw) => cycle(count, (_, seed) => add(draw(seed)));
  /** Frames lie side by side, in one row. */
  const animation = (draw) => {
    while (tiles.length % FRAMES) add(blank());
    const [first] = cycle(FRAMES, (phase) => add(draw(phase)));
    animated.push(first);
    return first;
  };
  const swaying = (draw) => [0, 1, 2].map((seed) => animation((phase) => draw(phase, seed)));
  const isMoss = name === "Moss";

  const edges = rockPatterns()
    .filter((pattern) => pattern.includes(-ROCK))
    .flatMap((pattern) =>
      QUARTERS.map((quarter) => {
        const tile = add(rockTile(region, pattern, quarter));
        return { pattern, tiles: [tile], quarter, outside: ROCK };
      }),
    );
  const rubble = several(4, (seed) => pebbles(region, 3, seed));
  const nearAir = [2, 10, 14, 22].map((airAt) => ({
    pattern: cycle(25, (_, at) => ({ 12: ROCK, [airAt]: -ROCK })[at] ?? 0),
    tiles: rubble,
    outside: ROCK,
  }));
  const ground = {
    Edges: edges,
    Depths: [
      ...nearAir,
      { pattern: [ROCK], tiles: several(4, (seed) => pebbles(region, 1, seed + 4)), chance: 0.2 },
      { pattern: [ROCK], tiles: [add(blank().fill(DEEP))] },
    ],
    Planks: [
      { pattern: [0, 0, 0, ROCK, PLANK, 0, 0, 0, 0], tiles: [add(plank(true))] },
      { pattern: [0, 0, 0, 0, PLANK, ROCK, 0, 0, 0], tiles: [add(plank(true).mirrored())] },
      { pattern: [PLANK], tiles: [add(plank(false))] },
    ],
    Hazards: [
      { pattern: [SPIKES], tiles: several(3, spikes) },
      { pattern: column(EMPTY, MOLTEN, 0), tiles: [animation((phase) => lava(phase, true))] },
      { pattern: [MOLTEN], tiles: [animation((phase) => lava(phase, false))] },
    ],
    Blocks: [{ pattern: [CRACKED], tiles: several(2, crackedBlock) }],
  };

  const [onFloor, onCeiling] = [column(0, EMPTY, ROCK), column(ROCK, EMPTY, 0)];
  const growth = {
    Floors: [
      {
        pattern: onFloor,
        tiles: several(3, (seed) => (isMoss ? sprouts(region, seed) : shards(region, seed, 0.8))),
        chance: 0.14,
      },
      {
        pattern: onFloor,
        tiles: swaying((phase, seed) =>
          isMoss ? grass(region, phase, seed) : gravel(region, seed),
        ),
        chance: 0.7,
      },
    ],
    Ceilings: [
      { pattern: onCeiling, tiles: several(3, (seed) => stalactites(region, seed)), chance: 0.3 },
      {
        pattern: onCeiling,
        tiles: swaying((phase, seed) =>
          isMoss ? vines(region, phase, seed) : stalactites(region, seed + 2),
        ),
        chance: 0.6,
      },
    ],
  };
  return { sheet: Sheet.fromFrames(tiles, COLUMNS), animated, ground, growth };
}
