import { hash, noise, shade, wave } from "../../common/art/index.js";
import { GEM, INK, ROCK, SCALES, STONE, TURF } from "./palette.js";

const FRINGE = [0, 2, 4, 6, 3, 1, 0, 3, 5, 2, 0, 1, 4, 7, 4, 2];
const BEDS = [0.1, 0.1, 0.1, 0.1, 0.1, -0.2, 0.22, 0, 0, 0, 0, 0, -0.1, -0.1, -0.1, -0.24];

/** Wavy beds of sandstone under dry grass, or under paving where it is `paved`. */
export function groundPaint(land, paved) {
  return (x, y) => {
    if (!land.has(x, y)) return undefined;
    const depth = land.depth(x, y);
    const paving = paved(x, y, depth);
    if (paving) return paving;
    const down = land.reach(x, y, 0, -1, 24);
    const turf = 8 + FRINGE[x % 16];
    if (down <= turf)
      return TURF[
        down <= 2 ? 4 : down <= 4 + (x % 2) ? 3 : down < turf - 2 ? 2 : down < turf ? 1 : 0
      ];
    if (depth <= 1) return INK;
    if (down <= turf + 4) return ROCK[1];

    const bed = (y + wave((x / 64) * 2 * Math.PI, 2) + 64) % 64;
    const crack = (x + Math.floor(hash(bed >> 4) * 64) + (bed >> 2)) % 32 === 0 ? -0.25 : 0;
    const grit = hash(x % 64, y % 64) > 0.975 ? 0.15 : 0;
    const light = 0.72 - Math.min(Math.floor(depth / 20), 3) * 0.15;
    return shade(ROCK, light + (BEDS[(bed >> 1) % 16] + crack + grit) * (depth < 60 ? 1 : 0.6));
  };
}

export function bladePaint(land, paved) {
  return (x, y) => {
    const blade = [0, 3, 5, 0, 0, 2, 0, 0, 6, 3, 0, 0, 0, 4, 0, 1][x % 16];
    const rooted = !land.has(x, y) && land.has(x, y + blade) && !paved(x, y + blade, 1);
    return rooted ? TURF[land.has(x, y + 2) ? 3 : 4] : undefined;
  };
}

/** A band of carved blocks, `depth` pixels in from the running surface and `along` it. */
export function trackColor(along, depth) {
  const inBlock = ((along % 24) + 24) % 24;
  if (depth < 3) return STONE[4];
  if (depth < 5) return STONE[2];
  if (depth < 17) {
    const zigzag = Math.abs(inBlock - 12) - (depth - 5);
    return Math.abs(zigzag) < 1.6 ? TURF[3] : SCALES[zigzag > 0 ? 1 : 0];
  }
  if (depth < 19) return STONE[3];
  if (depth < 30)
    return inBlock < 1.5 ? STONE[0] : STONE[inBlock < 3.5 || depth < 21 ? 3 : depth > 27 ? 1 : 2];
  return INK;
}

/** A loop of `radius` round a centre: a ring that stands on two buttresses. */
export function loopPaint(centerX, centerY, radius) {
  const blocks = Math.round((radius * 2 * Math.PI) / 48) * 2;
  return (x, y) => {
    const [across, down] = [x + 0.5 - centerX, y + 0.5 - centerY];
    const depth = Math.hypot(across, down) - radius;
    if (depth < 0 || down >= radius) return undefined;
    if (depth < 32)
      return trackColor((Math.atan2(down, across) / (2 * Math.PI)) * blocks * 24, depth);
    if (down < 0 || Math.abs(across) > radius + 32) return undefined;
    if (Math.abs(across) > radius + 31) return INK;
    const [column, row] = [(x + (y & 16)) % 32, y % 16];
    if (column === 0 || row === 15) return STONE[0];
    if (Math.abs(Math.abs(across) - radius - 10) + Math.abs(down - radius + 24) < 6)
      return GEM[across * down > 0 ? 1 : 2];
    return STONE[row === 0 || column === 1 || noise(column / 3, row / 2) > 0.8 ? 2 : 1];
  };
}
