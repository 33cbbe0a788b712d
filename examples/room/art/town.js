// The city. The frames of each sprite are its variants, and the sizes come from town.json.
import { readFileSync } from "node:fs";
import { hash, seeded } from "../../common/art/index.js";
import { ball, box, drum, gable, inEveryTurn, render, tone } from "./model.js";
import * as colors from "./palette.js";

const { BLUE, CARD, CLAY, COAL, CREAM, GREEN, GREY, NAVY, OAK, ORANGE, PINE, PINK, PLUM } = colors;
const { RED, TEAL, WALNUT, WHITE, YELLOW, ramp } = colors;
const SIZES = JSON.parse(readFileSync(new URL("../town.json", import.meta.url), "utf8"));
const PANE = ramp("#5d8fc9");
const LIT = "#ffe9a3";

const flat = (paint) => [box(0, 0, 0, 32, 32, 0, paint)];
const asphalt = (x, y) => (hash(Math.floor(x), Math.floor(y)) < 0.04 ? "#625f7d" : "#55526e");

/** The first and last piece of a street have a crossing. */
function road(piece, along, across) {
  const fromJunction = [along, 99, 32 - along][piece];
  if (fromJunction > 3 && fromJunction < 12)
    return (across + 3) % 5 < 2.5 && Math.abs(across - 16) < 14
      ? "#dcd8e0"
      : asphalt(along, across);
  if (across < 1 || across > 31) return "#44415c";
  const dash = Math.abs(across - 16) < 0.6 && (along + 4) % 16 < 8 && fromJunction > 14;
  return dash ? YELLOW[3] : asphalt(along, across);
}

/** One of the nine pieces of a block: pavement on the outside, and grass within. */
function lot(piece, x, y) {
  const depth = Math.min([x, 99, 32 - x][piece % 3], [y, 99, 32 - y][Math.floor(piece / 3)]);
  if (depth < 1.5) return "#e8dfd3";
  if (depth < 13) return x % 8 < 1 || y % 8 < 1 ? "#b3a6ad" : "#c9bdb9";
  if (depth < 14) return "#4d9159";
  const speck = hash(Math.floor(x / 2), Math.floor(y), 2);
  return speck < 0.07 ? "#8acb6c" : speck > 0.95 ? "#5aa35c" : "#6fb862";
}

/** A wall with rows of windows, some of them lit. */
function storeys(wall, seed, { pitch = 9, pane = 5, storey = 11 } = {}) {
  return ({ u, v, face }) => {
    if (face === "top") return GREY;
    const [across, up] = [(u % pitch) - (pitch - pane) / 2, v % storey];
    const [bay, floor] = [Math.floor(u / pitch), Math.floor(v / storey)];
    if (across < 0 || across > pane) return tone(wall, v < 2 ? -1 : 0);
    if (floor === 0 && bay === 1 && face === "left") return v < 9 ? tone(WALNUT, -1) : CREAM;
    if (up < 2 || up > 9) return tone(wall, v < 2 ? -1 : 0);
    if (up < 3) return tone(CREAM, 1);
    if (up > 8) return tone(wall, -2);
    return hash(bay, floor + (face === "left" ? 20 : 0), seed) < 0.28
      ? LIT
      : tone(PANE, up - across > 4 ? 1 : 0);
  };
}

const roof = (width, depth, z, trim) =>
  box(0, 0, z, width, depth, 3, ({ x, y, face, column, row }) => {
    if (face !== "top" || Math.min(x, y, width - x, depth - y) < 2) return trim;
    return tone(GREY, Math.min(x, y) < 4 ? -2 : hash(column, row) < 0.06 ? 0 : -1);
  });

const block = (wall, at) => [
  box(0, 0, 0, 35, 35, 49, storeys(wall, at, { pitch: 8.75, storey: 12 })),
  roof(36, 36, 49, CREAM),
];
const tower = (wall, at) => [
  box(
    0,
    0,
    0,
    33,
    33,
    85,
    storeys(wall, at, { pitch: at % 2 ? 11 : 5.5, pane: at % 2 ? 9 : 4, storey: 10.5 }),
  ),
  roof(34, 34, 85, wall),
];

function house([wall, tiles], at) {
  const slates = ({ x, z, axis }) =>
    axis === "x" ? wall : tone(tiles, z % 3 < 1 ? -1 : (x + Math.floor(z / 3) * 2) % 5 < 1 ? 0 : 1);
  return [
    box(1, 3, 0, 30, 22, 15, storeys(wall, at, { pitch: 10, storey: 16 })),
    gable(0, 0, 15, 31, 28, 12, slates),
    box(6, 11, 22, 5, 5, 10, ({ face }) => (face === "top" ? COAL : CLAY)),
  ];
}

function shop([wall, awning]) {
  const front = ({ u, v, face }) => {
    if (face === "left" && v > 14 && v < 18 && u > 6 && u < 30)
      return hash(Math.floor(u), Math.floor(v / 2)) < 0.45 ? awning : tone(CREAM, 2);
    return v > 2 && v < 10 && u % 12 > 2 && u % 12 < 11 ? (face === "left" ? LIT : PANE) : wall;
  };
  const stripes = ({ x }) => (x % 6 < 3 ? awning : WHITE);
  return [
    box(0, 0, 0, 37, 28, 19, front),
    roof(38, 29, 19, wall),
    box(1, 28, 11, 36, 3, 2, stripes),
    box(1, 31, 9, 36, 3, 2.5, stripes),
  ];
}

function tree(leaves, seed) {
  const random = seeded(seed);
  const clumps = Array.from({ length: 14 }, (_, at) => {
    const reach = Math.sin(0.7 + at / 6) * 3.8;
    return ball(
      8 + Math.cos(at * 2.4) * reach,
      8 + Math.sin(at * 2.4) * reach,
      12.5 + at * 0.85,
      3.3 + random(),
      leaves,
    );
  });
  return [drum(8, 8, 0, 1.6, 12, WALNUT), ...clumps];
}

/** A vehicle along x, or along y when `turned`, seen from behind when `leaving`. A cabin of `[start, length]` sits on its body. */
function vehicle([length, width, height], paint, [start, span], turned, leaving) {
  const part = (x, y, z, w, d, h, material) =>
    turned ? box(y, x, z, d, w, h, material) : box(x, y, z, w, d, h, material);
  const end = turned ? "y" : "x";
  const lamp = (face) => (face.startsWith("behind") === leaving ? LIT : "#ff3b4e");
  const waist = Math.floor(height * 0.55) + 1;
  const body = ({ u, v, face, axis }) =>
    axis === end && v > 1.5 && v < 3.2 && Math.abs(Math.abs(u - width / 2) - 2.6) < 1
      ? lamp(face)
      : paint;
  const cabin = ({ u, v, face, axis }) => {
    if (face === "top" || v > height - waist - 1) return length > 20 ? WHITE : paint;
    return axis !== end && u % 5.5 < 1 ? paint : tone(NAVY, axis === end ? 2 : 0);
  };
  return [
    ...[2, length - 6].map((x) => part(x, 0, 0, 4, width, 3, COAL[1])),
    part(0, 0.4, 1, length, width - 0.8, waist - 1, body),
    part(
      leaving ? length - start - span : start,
      0.8,
      waist,
      span,
      width - 1.6,
      height - waist,
      cabin,
    ),
  ];
}

/** Even frames come towards the viewer, and odd ones leave. */
const fleet = (size, paints, cabin, turned) =>
  paints.flatMap((paint) =>
    [false, true].map((leaving) => vehicle(size, paint, cabin, turned, leaving)),
  );

export function drawTown() {
  const paints = [RED, YELLOW, BLUE, WHITE, TEAL, PINK, ORANGE];
  const water = ({ x, y, face }) =>
    face === "top" && Math.hypot(x, y) < 13
      ? Math.floor(Math.hypot(x, y)) % 4
        ? "#5cc4e8"
        : "#b5ecf7"
      : CREAM;
  const models = {
    block: [CLAY, CARD, PINK, TEAL, PLUM].map(block),
    tower: [WHITE, NAVY, CREAM, TEAL].map(tower),
    house: [
      [CREAM, RED],
      [YELLOW, NAVY],
      [WHITE, TEAL],
      [PINK, PLUM],
      [CREAM, CLAY],
    ].map(house),
    shop: [
      [CREAM, RED],
      [CLAY, GREEN],
      [TEAL, ORANGE],
      [YELLOW, BLUE],
    ].map(shop),
    tree: [GREEN, PINE, GREEN, PINK, ORANGE].map(tree),
    sapling: [GREEN, PINE].map((leaves) => [
      drum(3, 3, 0, 1, 7, WALNUT),
      ball(3, 3, 11.5, [3, 3, 6.5], leaves),
    ]),
    lamppost: [
      [
        drum(2, 2, 0, 1.4, 3, COAL[2]),
        drum(2, 2, 3, 0.6, 15, COAL[1]),
        ball(2, 2, 19.5, [1.8, 1.8, 2.4], LIT),
      ],
    ],
    bench: [
      [
        box(0, 0, 0, 1, 4, 3, COAL),
        box(11, 0, 0, 1, 4, 3, COAL),
        box(0, 0, 2, 12, 4, 1, OAK),
        box(0, 0, 3, 12, 1, 3, OAK),
      ],
    ],
    fountain: [
      [
        drum(16, 16, 0, 16, 4, water),
        drum(16, 16, 4, 2, 5, CREAM),
        drum(16, 16, 8, 6, 2, ({ face }) => (face === "top" ? "#8adcf2" : CREAM)),
        ball(16, 16, 11, [1.5, 1.5, 3], "#e3faff"),
      ],
    ],
    vent: [
      [
        box(0, 0, 0, 10, 8, 6, ({ x, y, z, face }) =>
          tone(WHITE, (face === "top" ? Math.hypot(x - 5, y - 4) < 2.6 : z % 2 < 1) ? -2 : 0),
        ),
      ],
    ],
    waterTank: [
      [
        box(2, 2, 0, 8, 8, 4, COAL),
        drum(6, 6, 4, 5.5, 9, ({ z }) => tone(OAK, z % 4 < 1 ? -1 : 0)),
        ball(6, 6, 13, [6, 6, 3], CLAY),
      ],
    ],
    pillar: [[box(1, 1, 0, 4, 4, 37, WHITE), box(0, 0, 37, 6, 6, 3, WHITE)]],
    track: [
      [
        box(0, 0, 0, 192, 6, 4, ({ y, face }) =>
          face === "top" && Math.abs(y - 3) < 1 ? COAL : WHITE,
        ),
      ],
    ],
    train: [vehicle(SIZES.train, ORANGE, [1, 50], false, false)],
    carX: fleet(SIZES.carX, paints, [2, 10], false),
    carY: fleet(SIZES.carX, paints, [2, 10], true),
    busX: fleet(SIZES.busX, [RED, YELLOW], [0, 34], false),
    busY: fleet(SIZES.busX, [GREEN, YELLOW], [0, 34], true),
  };
  const ground = {
    junction: [flat(({ x, y }) => (Math.hypot(x - 22, y - 10) < 2.5 ? "#44415c" : asphalt(x, y)))],
    roadX: [0, 1, 2].map((piece) => flat(({ x, y }) => road(piece, x, y))),
    roadY: [0, 1, 2].map((piece) => flat(({ x, y }) => road(piece, y, x))),
    lot: Array.from({ length: 9 }, (_, piece) => flat(({ x, y }) => lot(piece, x, y))),
  };
  const sprites = {};
  for (const [name, variants] of Object.entries({ ...ground, ...models })) {
    const [size, edge] = name in ground ? [[32, 32, 0], "none"] : [SIZES[name], "inner"];
    const draw = (turn) => variants.map((parts) => render(size, parts, { edge, turn }));
    Object.assign(sprites, inEveryTurn(name, draw));
  }
  return sprites;
}
