// The churchyard's tiles and what stands in it.
import {
  ball,
  cobble,
  foliage,
  hash,
  layered,
  Sheet,
  shade,
  slab,
} from "../../common/art/index.js";
import { BONE, FLAME, GRASS, INK, MAPLE, PAVING, STONE, WOOD } from "./palette.js";

export const TILE = 16;
const SHADOW = `${INK}55`;

export function grass(seed) {
  const sheet = new Sheet(TILE, TILE).fill((x, y) => GRASS[hash(x >> 1, y, seed) < 0.1 ? 1 : 2]);
  for (let tuft = 0; tuft < seed % 4; tuft++) {
    const [x, y] = [1, 2].map((salt) => 2 + Math.floor(hash(tuft, salt, seed) * 12));
    sheet.line(x, y - 1, x, y, GRASS[3]).pixel(x - 2, y, GRASS[3]);
    sheet.line(x - 2, y + 1, x + 1, y + 1, GRASS[1]).pixel(x + 1, y - 2, GRASS[4]);
  }
  return sheet;
}

export function flowers(color, seed) {
  const sheet = new Sheet(TILE, TILE);
  for (let bloom = 0; bloom < 3; bloom++) {
    const [x, y] = [2 + bloom * 5, 2 + Math.floor(hash(bloom, 0, seed) * 10)];
    sheet.line(x, y, x, y + 3, GRASS[0]).line(x - 1, y, x + 1, y, color);
    sheet.line(x, y - 1, x, y + 1, color).pixel(x, y, FLAME[2]);
  }
  return sheet;
}

export const fallenLeaves = (seed) =>
  new Sheet(TILE, TILE).fill((x, y) =>
    hash(x >> 1, y, seed) < 0.06 ? MAPLE[2 + ((x + y) % 3 === 0)] : undefined,
  );

/** Cobbles that repeat every two tiles. A cobble is whole or absent, so a path's edge is ragged. */
export function pathPaint(isPath) {
  return (x, y) => {
    const { dx, dy, gap, tone } = cobble(x, y, 6.4, 2 * TILE, 3);
    if (!isPath(Math.floor((x - dx) / TILE), Math.floor((y - dy) / TILE))) return undefined;
    if (gap < 0.9) return PAVING[0];
    return shade(PAVING.slice(1), tone * 0.6 + 0.2 - (dx + dy) * 0.07);
  };
}

export function flagstone(column, row) {
  const sheet = new Sheet(TILE, TILE).fill(PAVING[0]);
  const ramp = (column + row) % 2 ? PAVING.slice(1) : [PAVING[0], PAVING[1], PAVING[2]];
  slab(sheet, 0, 0, 15, 15, ramp);
  return hash(column, row) < 0.15
    ? sheet.line(4, 3, 8, 7, ramp[0]).line(8, 7, 7, 11, ramp[0])
    : sheet;
}

export function carpet(isLeft) {
  const half = new Sheet(TILE, TILE).rectangle(2, 0, 14, TILE, (x, y) => {
    if (x === 3) return WOOD[3];
    return Math.abs(y - 7.5) + 15.5 - x === 6 ? MAPLE[3] : MAPLE[x === 2 ? 0 : 1];
  });
  return isLeft ? half : half.mirrored();
}

/** A wall shows its face in its lowest cell, and its top in the others. */
export function wall(isWall, column, row) {
  const sheet = new Sheet(TILE, TILE);
  const variant = Math.floor(hash(column, row, 9) * 3);
  const isTop = (across, down) =>
    isWall(column + across, row + down) && isWall(column + across, row + down + 1);
  if (!isTop(0, 0)) {
    sheet.fill((x, y) => {
      const along = x + (y & 4 ? 4 : 0);
      if (y % 4 === 3 || along % 8 === 7) return STONE[0];
      if (y > 8 && hash(x >> 1, y, variant) < (y - 8) * 0.07) return GRASS[1];
      return STONE[y % 4 === 0 || hash(along >> 3, y >> 2, variant) < 0.25 ? 2 : 1];
    });
  } else {
    sheet.fill((x, y) => {
      const joint = y % 8 === 7 || (x + (y & 8)) % 16 === 3;
      return STONE[joint || hash(x, y, variant) < 0.04 ? 2 : 3];
    });
    if (!isTop(0, 1)) sheet.line(0, 14, 15, 14, STONE[4]).line(0, 15, 15, 15, STONE[2]);
    if (!isTop(0, -1)) sheet.line(0, 1, 15, 1, STONE[4]).line(0, 0, 15, 0, INK);
    if (!isTop(-1, 0)) sheet.line(1, 1, 1, 14, STONE[4]).line(0, 0, 0, 15, INK);
    if (!isTop(1, 0)) sheet.line(14, 1, 14, 14, STONE[2]).line(15, 0, 15, 15, INK);
  }
  if (!isWall(column - 1, row)) sheet.line(0, 0, 0, 15, INK);
  if (!isWall(column + 1, row)) sheet.line(15, 0, 15, 15, INK);
  return sheet;
}

export function crate() {
  const sheet = new Sheet(TILE, TILE).fill(INK);
  sheet.rectangle(1, 1, 14, 6, (x) => WOOD[x % 5 === 0 ? 2 : 3]);
  sheet.rectangle(1, 7, 14, 8, WOOD[2]).rectangle(3, 8, 10, 6, WOOD[1]);
  return sheet.line(3, 13, 12, 8, WOOD[2]).line(3, 8, 12, 13, WOOD[2]).line(1, 7, 14, 7, WOOD[0]);
}

/** Stands a thing on a shadow, which is too faint to count as its foot. */
function shadowed(thing, radius) {
  const { width, height } = thing;
  return new Sheet(width, height).ellipse(width / 2, height - 4, radius, 4, SHADOW).draw(thing);
}

export function tree(ramp, seed) {
  const trunk = (sheet) =>
    sheet
      .rectangle(20, 30, 8, 23, (x, y) =>
        shade(WOOD.slice(0, 3), (28 - x) / 9 - hash(x, y >> 2) * 0.4),
      )
      .rectangle(18, 51, 12, 2, (x) => WOOD[x < 24 ? 1 : 0]);
  return shadowed(layered(48, 56, INK, trunk).draw(foliage(48, 42, ramp, seed)), 14);
}

export function gravestone(isCross) {
  const draw = (sheet) => {
    const ramp = STONE.slice(2);
    if (isCross) slab(slab(sheet, 6, 1, 4, 15, ramp), 2, 4, 12, 4, ramp);
    else
      slab(sheet, 3, 3, 10, 13, ramp, 3).line(6, 7, 9, 7, STONE[1]).line(5, 10, 10, 10, STONE[1]);
    slab(sheet, 2, 14, 12, 3, STONE.slice(1, 4)).line(3, 16, 6, 16, GRASS[3]);
  };
  return shadowed(layered(16, 20, INK, draw), 8);
}

export function pillar() {
  const draw = (sheet) => {
    sheet.rectangle(4, 4, 10, 26, (x) => STONE[[3, 4, 3, 4, 3, 2, 3, 2, 2, 1][x - 4]]);
    slab(slab(sheet, 2, 1, 14, 5, STONE.slice(2)), 2, 28, 14, 5, STONE.slice(1, 4));
  };
  return shadowed(layered(18, 36, INK, draw), 9);
}

export function brazier() {
  const foot = (sheet) =>
    slab(slab(sheet, 9, 8, 6, 10, STONE.slice(1, 4)), 5, 16, 14, 5, STONE.slice(2));
  const bowl = (sheet) => {
    ball(sheet, 12, 6, 10, 5, WOOD).ellipse(12, 4, 8, 2.6, INK);
    sheet.line(7, 4, 15, 3, WOOD[1]).line(9, 3, 16, 5, WOOD[1]);
  };
  return shadowed(layered(24, 24, INK, foot, bowl), 11);
}

export function bell() {
  const frame = (sheet) => {
    for (const x of [2, 26]) slab(sheet, x, 4, 4, 31, WOOD.slice(0, 3));
    slab(sheet, 1, 2, 30, 5, WOOD.slice(1));
  };
  const bronze = (sheet) => {
    const ramp = [WOOD[1], WOOD[2], WOOD[3], FLAME[2], FLAME[3]];
    const paint = (x) => shade(ramp, 1 - Math.abs(x - 13) / 10);
    sheet.circle(16, 26, 2, WOOD[1]).circle(16, 13, 5, paint).rectangle(10, 13, 12, 8, paint);
    sheet.rectangle(8, 21, 16, 3, paint).line(10, 20, 21, 20, WOOD[1]);
  };
  return shadowed(layered(32, 38, INK, frame, bronze), 16);
}

/** An open grave, out of which the horde climbs. */
export function pit() {
  const sheet = new Sheet(24, 16).ellipse(12, 8, 12, 7, WOOD[0]).ellipse(12, 7, 11, 6, WOOD[1]);
  sheet.ellipse(12, 8, 9, 4.5, WOOD[0]).ellipse(12, 9, 8, 3.5, INK);
  return sheet.line(17, 13, 21, 12, BONE[1]).rectangle(2, 3, 2, 2, BONE[1]);
}
