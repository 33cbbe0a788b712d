// The room's floor and walls, and what lies or hangs on them.
import { hash, noise, shade } from "../../common/art/index.js";
import { box, inEveryTurn, render, tone } from "./model.js";
import * as colors from "./palette.js";

const { CLAY, COAL, CREAM, GREEN, INK, NAVY, OAK, PLUM, RED, TEAL, WALNUT, WHITE, YELLOW, ramp } =
  colors;
const PAPER = ramp("#79b5a8");
const PARQUET = ramp("#b9784a");
const DUSK = ["#ffd98a", "#ffab73", "#f07d7d", "#b564a0", "#6d55a8"];

/** The walls start this far below the floor, and one that is cut away ends at its skirting. */
const [FOUNDATION, SKIRTING] = [8, 4];

const slab = (size, paint, turn) =>
  render(size, [box(0, 0, 0, ...size, paint)], { edge: "none", turn });

/** Three boards, laid along x or y. */
function tile(variant, turn) {
  const paint = ({ x, y, z, face }) => {
    if (face !== "top") return z > 5 ? WALNUT : tone(COAL, z < 1 ? -1 : 0);
    const [along, across] = variant % 2 ? [x, y] : [y, x];
    if (across % 8 < 1 || along < 1) return PARQUET[2];
    const board = Math.floor(across / 8) + variant * 3;
    const grain = noise(along / 9, across * 0.9, board) > 0.74;
    const light = hash(board, 1) > 0.45;
    return grain ? (light ? PARQUET[3] : "#ad6e4a") : light ? "#c48856" : PARQUET[3];
  };
  return slab([24, 24, 8], paint, turn);
}

/** Glazed squares for the bathroom, and terracotta for the hall. */
function flagstone(variant, turn) {
  const paint = ({ x, y, face }) => {
    if (face !== "top") return COAL;
    const isDark = (Math.floor(x / 12) + Math.floor(y / 12)) % 2 === 1;
    const isJoint = x % 12 < 1 || y % 12 < 1;
    if (variant === 1) return isJoint ? WHITE[2] : isDark ? "#8fd0d6" : WHITE[4];
    return isJoint ? CLAY[1] : isDark ? CLAY[2] : "#b9634a";
  };
  return slab([24, 24, 8], paint, turn);
}

/** How far a point is inside a rectangle; negative outside. */
export const inset = (u, v, left, bottom, width, height) =>
  Math.min(u - left, v - bottom, left + width - u, bottom + height - v);

export function wallpaper(u, v) {
  if (v < 4) return tone(CREAM, v > 3 ? 1 : -1);
  if (v < 20) return tone(CREAM, Math.abs(inset(u % 18, v, 3, 7, 13, 10)) < 0.6 ? -1 : 0);
  if (v < 23) return tone(CREAM, v > 22 ? 2 : v < 21 ? -1 : 1);
  if (v > 72) return CREAM;
  const sprig = Math.abs((u % 12) - 3.5) + Math.abs(((v + Math.floor(u / 12) * 5) % 10) - 5) < 1.6;
  return tone(PAPER, v > 71 ? -1 : sprig || Math.floor(u % 12) === 9 ? 1 : 0);
}

function windowOnDusk(u, v, { column, row }) {
  if (inset(u, v, 126, 68, 74, 2) > 0) return WALNUT;
  const gather = 9 + Math.abs(v - 38) * 0.2;
  if (inset(u, v, 128, 24, 70, 44) > 0 && Math.min(u - 128, 198 - u) < gather) {
    return Math.abs(v - 38) < 1 ? YELLOW : tone(RED, [0, 1, 0, -1][Math.floor(u) % 4]);
  }
  const depth = inset(u, v, 134, 28, 58, 38);
  if (depth < 0) return undefined;
  if (depth < 2 || Math.abs(u - 163) < 1 || Math.abs(v - 52) < 0.6) return tone(CREAM, 2);
  if (v < 33 + hash(Math.floor(u / 5), 3) * 11) {
    return Math.floor(u) % 2 && Math.floor(v) % 3 === 0 && hash(column, row) < 0.5
      ? DUSK[0]
      : "#4b3a78";
  }
  if (Math.hypot(u - 152, v - 43) < 5) return "#fff6d0";
  return v > 54 && hash(column, row) < 0.03 ? "#ffffff" : shade(DUSK, (v - 38) / 24, column, row);
}

/** A framed picture. `scene` paints from its bottom-left corner. */
function picture(u, v, [left, bottom, width, height], frame, scene) {
  const depth = inset(u, v, left, bottom, width, height);
  if (depth < 0)
    return inset(u, v + 1.5, left, bottom, width, height) > 0 ? tone(PAPER, -1) : undefined;
  return depth < 2 ? tone(frame, depth < 1 ? 0 : 1) : scene(u - left, v - bottom);
}

function clock(u, v) {
  const [x, y] = [u - 86, v - 60];
  const radius = Math.hypot(x, y);
  if (radius > 7) return undefined;
  const hand = (Math.abs(x) < 0.6 && y > -0.5 && y < 4.5) || (Math.abs(y) < 0.6 && x > 0 && x < 3);
  return radius > 5.5 ? RED : hand ? INK : CREAM[5];
}

function door(u, v) {
  const depth = inset(u, v, 172, -9, 32, 65);
  if (depth < 0) return undefined;
  if (depth < 3) return tone(CREAM, depth < 2 ? 2 : -1);
  if (Math.hypot(u - 179, v - 25) < 1.8) return YELLOW[4];
  const panel = Math.max(inset(u, v, 181, 6, 15, 16), inset(u, v, 181, 29, 15, 19));
  return tone(OAK, panel > 1 ? 1 : panel > 0 ? -1 : 0);
}

const mountains = (u, v) => {
  const peak = 18 - Math.min(Math.abs(u - 15), Math.abs(u - 29) + 4) * 0.9;
  if (v < 5 + Math.sin(u / 4) * 1.5) return GREEN[3];
  if (v < peak) return v > 13 ? "#ffffff" : NAVY[4];
  return Math.hypot(u - 35, v - 17) < 2.5 ? YELLOW[4] : "#a8dcf0";
};
const planet = (u, v) => {
  if (Math.hypot(u - 9, v - 12) < 4.5) return Math.floor(v) % 3 ? YELLOW[3] : CLAY[3];
  return hash(Math.floor(u), Math.floor(v)) < 0.06 ? "#ffffff" : PLUM[1];
};

const sailing = (u, v) => {
  if (v < 7) return (u + Math.floor(v) * 3) % 7 < 2 ? TEAL[5] : TEAL[3];
  if (v < 9.5 && Math.abs(u - 17) < v - 1) return RED[3];
  return v > 10 && u > 12 && u < 32 - v ? "#ffffff" : "#ffd9a8";
};

export function glazedTiles(u, v) {
  if (v > 40) return undefined;
  if (v > 37) return tone(TEAL, v > 39 ? 2 : 0);
  return tone(WHITE, u % 6 < 1 || v % 6 < 1 ? -1 : 1);
}

/** The turns of the view in which each face is seen. */
const SEEN_IN = { left: [0, 3], right: [0, 1], behindRight: [1, 2], behindLeft: [2, 3] };

/** An outer wall. Seen from outside it is cut away, as in a doll's house. */
function wall(name, size, inside, decorate) {
  const paint = (hit) => {
    const [u, v] = [hit.u - (size[0] > size[1] ? 6 : 0), hit.v - FOUNDATION];
    if (hit.face === "top") return tone(CREAM, 1);
    if (hit.face === inside) return decorate(u, v, hit) ?? wallpaper(u, v);
    const course = Math.floor((v + FOUNDATION) / 4);
    const isMortar = (v + FOUNDATION) % 4 < 1 || (hit.u + course * 5) % 10 < 1;
    return tone(course === 0 ? COAL : CLAY, isMortar ? -1 : 0);
  };
  return inEveryTurn(name, (turn) => {
    const height = SEEN_IN[inside].includes(turn) ? size[2] : FOUNDATION + SKIRTING;
    return render(size, [box(0, 0, 0, size[0], size[1], height, paint)], { edge: "none", turn });
  });
}

function rug(turn) {
  const paint = ({ x, y }) => {
    const depth = inset(x, y, 0, 3, 76, 82);
    if (depth < 0) return Math.floor(x) % 3 ? CREAM[3] : "#00000000";
    if (depth < 2) return NAVY[2];
    if (depth < 9)
      return Math.abs(((x + y) % 8) - 4) + Math.abs(depth - 5.5) < 2.6 ? YELLOW[3] : NAVY[3];
    if (depth < 10.5) return CREAM[3];
    const diamond = Math.abs(x - 38) + Math.abs(y - 44);
    const rings = [YELLOW[3], NAVY[3], CREAM[3], RED[2], TEAL[3]];
    if (diamond < 25) return rings[Math.floor(diamond / 5)];
    return x % 6 < 2 && y % 6 < 2 ? RED[3] : RED[2];
  };
  return slab([76, 88, 0], paint, turn);
}

/** The window's light on the floor. */
function sunlight(turn) {
  const paint = ({ x, y }) => {
    const across = x - y * 0.3;
    const lit = across > 0 && across < 46 && Math.abs(across - 23) > 1.5 && Math.abs(y - 27) > 1;
    return lit ? "#ffd98a48" : "#00000000";
  };
  return slab([60, 44, 0], paint, turn);
}

export function drawInterior() {
  const long = [300, 6, 84];
  const short = [6, 216, 84];
  return {
    ...inEveryTurn("tile", (turn) => [0, 1, 2, 3, 4, 5].map((variant) => tile(variant, turn))),
    ...inEveryTurn("flagstone", (turn) => [0, 1].map((variant) => flagstone(variant, turn))),
    ...wall("northWall", long, "left", (u, v, hit) => windowOnDusk(u, v, hit) ?? clock(u, v)),
    ...wall(
      "westWall",
      short,
      "right",
      (u, v) =>
        door(u, v) ??
        picture(u, v, [66, 38, 44, 25], WALNUT, mountains) ??
        picture(u, v, [6, 42, 18, 24], YELLOW, planet),
    ),
    ...wall("southWall", long, "behindRight", (u, v, hit) =>
      u > 228
        ? glazedTiles(u, v)
        : (windowOnDusk(u + 104, v, hit) ?? picture(u, v, [140, 38, 36, 24], OAK, sailing)),
    ),
    ...wall("eastWall", short, "behindLeft", (u, v) =>
      u > 170 ? glazedTiles(u, v) : picture(u, v, [116, 42, 44, 25], RED, mountains),
    ),
    ...inEveryTurn("rug", rug),
    ...inEveryTurn("sunlight", sunlight),
    ...inEveryTurn("shelf", (turn) =>
      render([14, 32, 3], [box(0, 0, 0, 14, 32, 3, OAK)], { turn }),
    ),
  };
}
