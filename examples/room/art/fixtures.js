// What is built in: the loft, the ways up to it, and the bathroom. The sizes come from fixtures.json.
import { readFileSync } from "node:fs";
import { hash, noise } from "../../common/art/index.js";
import { glazedTiles, inset, wallpaper } from "./interior.js";
import { ball, box, drum, inEveryTurn, render, tone } from "./model.js";
import * as colors from "./palette.js";

const { CLAY, COAL, CREAM, GREY, NAVY, OAK, ORANGE, PINK, PLUM, RED, TEAL, WALNUT, WHITE, YELLOW } =
  colors;
const SIZES = JSON.parse(readFileSync(new URL("../fixtures.json", import.meta.url), "utf8"));
const STEPS = 11;

/** To the scene they are one ramp, which passes through the middle of each tread. */
function stairs() {
  const [width, depth, height] = SIZES.stairs;
  const [tread, riser] = [depth / STEPS, height / STEPS];
  return Array.from({ length: STEPS }, (_, step) => {
    const top = height - (step + 0.5) * riser;
    return box(0, step * tread, 0, width, tread, top, ({ x, y, z, axis, face }) => {
      if (axis === "x" || face === "behindRight") {
        return z > top - 2 ? OAK : tone(CREAM, z < 3 || (axis === "x" ? y : x % 6) < 1 ? -1 : 0);
      }
      const fromMiddle = Math.abs(x - width / 2);
      return fromMiddle < 6.5 ? RED : fromMiddle < 8 ? YELLOW : OAK;
    });
  });
}

function loft() {
  const boards = ({ x, y, u, v, face }) => {
    if (face !== "top") return tone(WALNUT, u % 12 < 2 && v < 3 ? 1 : 0);
    const fromMat = Math.hypot(x - 30, y - 50);
    if (fromMat < 15) return [YELLOW, CREAM, TEAL, CREAM, PINK][Math.floor(fromMat / 3)][3];
    const board = Math.floor(y / 6);
    const isJoint = y % 6 < 1 || (x + hash(board, 5) * 40) % 40 < 1;
    return tone(OAK, isJoint ? -2 : noise(x / 9, y, board) > 0.7 ? -1 : 0);
  };
  return [box(0, 0, 0, ...SIZES.loft, boards)];
}

function railing() {
  const balusters = Array.from({ length: 11 }, (_, at) => box(0, at * 7, 0, 2, 2, 12, CREAM[4]));
  return [...balusters, box(0, 0, 12, 2, 72, 2, WALNUT)];
}

function bed() {
  const quilt = ({ x, y, z, face }) => {
    if (x < 5) return WHITE;
    const patch = Math.floor((x - 5) / 7) + Math.floor((face === "top" ? y : z) / 7);
    return [PLUM, PINK, NAVY][patch % 3];
  };
  return [
    box(0, 0, 0, 2, 28, 10, WALNUT),
    box(48, 0, 0, 2, 28, 9, WALNUT),
    box(2, 1, 1, 46, 26, 3, WALNUT),
    box(2, 1, 4, 46, 26, 3, WHITE),
    box(14, 0, 3, 34, 28, 5, quilt),
    ball(8, 14, 7.5, [4.5, 9, 2.4], WHITE),
  ];
}

function lift() {
  const plate = ({ x, y, u, v, face }) => {
    if (face !== "top") return (u + v) % 8 < 4 ? YELLOW : COAL;
    const depth = inset(x, y, 0, 0, 28, 28);
    if (depth < 3) return (x + y) % 8 < 4 ? YELLOW : COAL;
    return tone(GREY, depth < 4 || (x % 4 < 1.5 && y % 4 < 1.5) ? -1 : 0);
  };
  return [box(0, 0, 0, ...SIZES.lift, plate)];
}

const mast = () => [
  box(0, 0, 0, 4, 4, 48, ({ z }) => tone(GREY, z % 4 < 1 ? -2 : 0)),
  ball(2, 2, 50, 2, ORANGE[4]),
];

function partition() {
  const paint = ({ u, v, face }) => {
    if (face === "top") return tone(CREAM, 1);
    if (face === "behindRight") return wallpaper(u, v);
    if (face !== "left") return tone(CLAY, v % 5 < 1 ? -1 : 0);
    const fromMirror = Math.hypot(u - 36, v - 32);
    if (fromMirror < 9)
      return fromMirror > 7.5 ? YELLOW : Math.abs(u - v - 2) < 1.5 ? "#ffffff" : "#b5e3f5";
    if (inset(u, v, 3, 29, 14, 1.5) > 0) return GREY;
    if (inset(u, v, 5, 14, 10, 15) > 0) return Math.abs(v - 17) < 1 ? WHITE : ORANGE;
    return glazedTiles(u, v) ?? tone(TEAL, 1);
  };
  return [box(0, 0, 0, ...SIZES.partition, paint)];
}

function bath() {
  const water = ({ x, y }) => (noise(x / 4, y / 3, 7) > 0.62 ? "#ffffff" : "#6fcdee");
  const enamel = ({ z, face }) => (face !== "top" && Math.abs(z - 6) < 1 ? TEAL : WHITE);
  return [
    ...[3, 38].flatMap((x) => [1, 18].map((y) => box(x, y, 0, 3, 3, 2, YELLOW))),
    ...[0, 20].map((y) => box(0, y, 2, 44, 2, 10, enamel)),
    ...[0, 42].map((x) => box(x, 2, 2, 2, 18, 10, enamel)),
    box(2, 2, 2, 40, 18, 8, water),
    drum(42.5, 11, 12, 1.4, 2, YELLOW),
    ball(16, 10, 10.6, [3, 2.2, 1.6], YELLOW),
    ball(18, 10, 12.6, 1.5, YELLOW),
    ball(19.8, 10, 12.4, 0.8, RED[3]),
  ];
}

export function drawFixtures() {
  const models = {
    bath: bath(),
    bed: bed(),
    lift: lift(),
    loft: loft(),
    mast: mast(),
    partition: partition(),
    post: [box(0, 0, 0, ...SIZES.post, OAK)],
    railing: railing(),
    stairs: stairs(),
  };
  const sprites = Object.entries(models).map(([name, parts]) => {
    const edge = ["partition", "railing"].includes(name) ? "none" : "inner";
    return inEveryTurn(name, (turn) => render(SIZES[name], parts, { edge, turn }));
  });
  return Object.assign({}, ...sprites);
}
