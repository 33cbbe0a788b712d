import { cobble, cycle, hash, mix, Sheet, shade } from "../../common/art/index.js";
import { EARTH, GRASS, INK, WHITE, WOOD } from "./palette.js";

const FRINGE = [0, 1, 2, 3, 2, 0, 1, 1, 0, 2, 3, 3, 1, 0, 2, 1];
const SAND = ["#6b5548", "#a08658", "#d2b877", "#ecd99a"];

/** Clods of earth that darken away from the air, under turf, or sand where it is `bare`. */
export function groundPaint(land, bare) {
  return (x, y) => {
    if (!land.has(x, y)) return undefined;
    const depth = land.depth(x, y);
    const down = land.reach(x, y, 0, -1, 12);
    const turf = 5 + FRINGE[x % 16];
    if (bare(x, y)) {
      if (down < turf) return SAND[Math.max(0, 3 - (down >> 1))];
    } else if (down <= turf) {
      if (down === turf) return GRASS[0];
      return GRASS[down === 1 ? 4 : down <= 2 + (x % 3 ? 0 : 1) ? 3 : down < turf - 1 ? 2 : 1];
    }
    if (depth <= 1) return INK;
    if (down <= turf + 2) return EARTH[1];

    const { dx, dy, gap, tone } = cobble(x, y, 8, 32, 4);

    const level = depth < 12 + tone * 5 ? 3 : depth < 22 + tone * 7 ? 2 : 1;
    if (gap < 1.1) return EARTH[Math.max(0, level - 2)];
    if (level === 1) return EARTH[tone > 0.55 && gap > 2 ? 1 : 0];
    const edge = gap < 3.2 ? -Math.sign(dx * 0.6 + dy) : 0;
    return EARTH[level + (edge > 0 && tone < 0.4 ? 0 : edge)];
  };
}

/** Blades that stand on the turf and roots that hang from overhangs. Neither is solid. */
export function fringePaint(land, bare) {
  return (x, y) => {
    if (land.has(x, y)) return undefined;
    const blade = [0, 2, 0, 0, 1, 3, 0, 0, 0, 1, 0, 2, 3, 0, 0, 0][x % 16];
    if (blade && land.has(x, y + blade) && !bare(x, y + blade))
      return GRASS[land.has(x, y + 1) ? 3 : 4];
    const root = [0, 0, 3, 6, 0, 0, 0, 0, 0, 2, 0, 0, 4, 0, 0, 0][x % 16];
    return root && land.has(x, y - root) ? EARTH[1] : undefined;
  };
}

export function cavePaint(x, y) {
  const { dx, dy, gap } = cobble(x, y, 11, 32, 9);
  return gap < 1.3 ? "#1d1830" : gap < 3.5 && dx + dy < 0 ? "#352e4e" : "#292340";
}

/** The left end, middle and right end of a platform. */
export function planks() {
  const strip = new Sheet(48, 16);
  for (const [x, lean] of [
    [4, 1],
    [43, -1],
  ]) {
    strip.line(x, 11, x + lean * 6, 5, WOOD[1], 2).rectangle(x - 1, 5, 2, 8, WOOD[2]);
  }
  strip.rectangle(1, 1, 46, 5, (x, y) => {
    if (x % 8 === 0) return WOOD[1];
    return x % 8 === 4 && y === 3 ? WOOD[1] : WOOD[[4, 3, 3, 2, 1][y - 1]];
  });
  strip.outline(WOOD[0]);
  return [0, 16, 32].map((x) => strip.crop(x, 0, 16, 16));
}

export function stilt() {
  return new Sheet(16, 16).rectangle(
    6,
    0,
    4,
    16,
    (x, y) => WOOD[x === 6 || x === 9 ? 0 : x === 7 && y % 7 ? 2 : 1],
  );
}

/** The far bank of the pond, with weed growing up it. */
export function bankPaint(x, y) {
  const stem = Math.round(x + Math.sin(y / 3) * 1.2) % 16;
  const tall = [38, 16, 28][Math.floor(x / 16) % 3];
  if (stem > 5 && stem < 8 + (y % 5 < 2 ? 1 : 0) && y > 368 - tall) return GRASS[1];
  return y < 322 + Math.sin((x / 32) * 2 * Math.PI) * 1.5 ? "#7cc4a8" : "#5aa8a0";
}

export function handrail() {
  const sheet = new Sheet(16, 16).rectangle(7, 5, 2, 11, (x) => WOOD[x === 7 ? 3 : 1]);
  for (let x = 0; x < 16; x++) {
    sheet.pixel(x, 7 + 2.4 * Math.abs(Math.sin(((x - 7.5) / 16) * Math.PI)), WOOD[x % 2 ? 4 : 2]);
  }
  return sheet;
}

export function ladder() {
  const sheet = new Sheet(16, 16);
  sheet.rectangle(3, 0, 10, 16, (_, y) => [undefined, WOOD[4], WOOD[2]][y % 8]);
  for (const x of [2, 12]) sheet.rectangle(x, 0, 2, 16, (at) => WOOD[at === x ? 3 : 2]);
  return sheet.outline(WOOD[0]);
}

/** Frames of water, `row` tiles below the surface. */
export function water(row) {
  return cycle(8, (phase, frame) =>
    new Sheet(16, 16).fill((x, y) => {
      const down = row * 16 + y - Math.round(4 + Math.sin((x / 16) * 2 * Math.PI + phase) * 0.9);
      if (down < 0) return undefined;
      if (down < 2) return down === 0 ? WHITE : "#a5ecf0e0";
      const glint = down < 14 && y % 4 === 1 && (x + frame * 2 + Math.floor(hash(y) * 16)) % 16 < 3;
      const ramp = [0, 0.33, 0.66, 1].map((part) => mix("#45bfe078", "#2f78c888", part));
      return glint ? "#a5ecf0b0" : shade(ramp, (row * 16 + y) / 56, x, y);
    }),
  );
}
