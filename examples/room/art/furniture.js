// What stands in the room. The sizes of the boxes come from furniture.json, as the game's do.
import { readFileSync } from "node:fs";
import { hash, noise, Sheet, seeded } from "../../common/art/index.js";
import { ball, box, drum, inEveryTurn, render, shadow, tone, turnedSize } from "./model.js";
import * as colors from "./palette.js";

const { BLUE, CARD, CLAY, COAL, CREAM, GREEN, GREY, INK, NAVY, OAK, ORANGE, PINE, PINK } = colors;
const { PLUM, RED, TEAL, WALNUT, WHITE, YELLOW } = colors;
const SIZES = JSON.parse(readFileSync(new URL("../furniture.json", import.meta.url), "utf8"));

const frames = (length, draw) =>
  Array.from({ length }, (_, at) => draw(at, (at / length) * Math.PI * 2));
const wood =
  (ramp) =>
  ({ u, v }) =>
    tone(ramp, noise(u / 10, v * 0.8, 2) > 0.78 ? -1 : 0);
const corners = (width, depth, part) => [
  part(0, 0),
  part(width, 0),
  part(0, depth),
  part(width, depth),
];

function cabinet() {
  const doors = (hit) => {
    if (hit.face !== "left") return wood(WALNUT)(hit);
    if (Math.hypot(hit.u - 8, hit.v - 6) < 1.2) return YELLOW[4];
    return tone(OAK, hit.u < 1 || hit.u > 15 || hit.v < 1 ? -2 : Math.floor(hit.u) % 3 ? 0 : -1);
  };
  const recorder = ({ u, v, face }) =>
    face === "left" && v > 1 && v < 3 && u > 9 && u < 13 ? "#7dffb0" : GREY;
  return [
    ...corners(48, 14, (x, y) => box(x + 2, y + 1, 0, 3, 3, 3, WALNUT)),
    box(0, 0, 3, 56, 19, 1, WALNUT),
    box(16, 0, 4, 24, 2, 10, tone(WALNUT, -1)),
    box(20, 4, 4, 16, 14, 4, recorder),
    box(0, 0, 4, 16, 19, 10, doors),
    box(40, 0, 4, 16, 19, 10, doors),
    box(0, 0, 14, 56, 20, 2, wood(WALNUT)),
  ];
}

/** A running figure, a test card, and snow between the channels. */
function programme(frame, u, v) {
  if (frame === 8 || frame === 9 || frame === 15) {
    return ["#2e3350", "#8d97b8", "#e8f0ff"][Math.floor(hash(u, v, frame) * 3)];
  }
  if (frame > 9) {
    const bars = [WHITE, YELLOW, TEAL, GREEN, PINK, RED, BLUE];
    return v < 3 ? COAL[u % 6 < 3 ? 1 : 4] : bars[Math.floor(u / 3)][v === (frame - 9) * 3 ? 5 : 4];
  }
  const hop = [0, 0, 3, 5, 5, 3, 0, 0][frame];
  if (u > 5 && u < 9 && v >= 4 + hop && v < 8 + hop) return v === 7 + hop ? RED[3] : CREAM[5];
  if (v < 4) return v === 3 ? "#8be05a" : (u + frame * 3) % 6 < 3 ? CLAY[3] : CLAY[4];
  if ((u + frame * 3) % 24 > 16 && (u + frame * 3) % 24 < 20 && v < 7) return PINE[3];
  return Math.hypot((u - 15) / 2, v - 12) < 1.6 ? "#ffffff" : frame % 2 ? "#7fd4ff" : "#8adaff";
}

function television(frame) {
  const casing = ({ u, v, face, axis }) => {
    if (face === "behindRight" && u > 4 && u < 28 && v > 4 && v < 18)
      return tone(COAL, v > 9 && Math.floor(u) % 3 === 0 ? -1 : 1);
    if (axis === "x" && u > 2 && u < 10 && v > 12 && v < 19)
      return tone(RED, Math.floor(v) % 2 ? -1 : 0);
    if (face !== "left" || u < 1 || u > 31 || v < 1 || v > 21) return RED;
    const [across, up] = [Math.abs(u - 13.5), Math.abs(v - 11)];
    if (across < 10.5 && up < 8 && across + up < 17.5)
      return programme(frame, Math.floor(u - 3), Math.floor(v - 3));
    if (across < 11.5 && up < 9) return INK;
    if (Math.hypot(u - 28, (v % 5) - 2.5) < 1.6 && v > 10 && v < 20) return COAL;
    return tone(CREAM, u > 26 && u < 30 && v > 2 && v < 9 && Math.floor(v) % 2 ? -2 : 0);
  };
  return [box(4, 2, 0, 24, 12, 2, COAL), box(0, 0, 2, 32, 16, 22, casing)];
}

function bookcase() {
  const random = seeded(4);
  const parts = [
    box(0, 0, 0, 40, 2, 58, ({ u, face }) =>
      face === "left" ? tone(WALNUT, -1) : tone(OAK, u % 8 < 1 ? -2 : -1),
    ),
    box(0, 0, 58, 40, 16, 2, wood(OAK)),
  ];
  for (const x of [0, 38]) parts.push(box(x, 0, 0, 2, 16, 58, OAK));
  for (const z of [2, 16, 30, 44]) {
    parts.push(box(2, 2, z - 2, 36, 14, 2, OAK));
    for (let x = 2; x < 35; ) {
      const [thickness, height] = [random.between(2, 3), random.between(7, 10)];
      const cover = random.pick([RED, BLUE, YELLOW, TEAL, PLUM, CREAM, GREEN]);
      const spine = ({ v, face }) =>
        face === "top"
          ? CREAM[3]
          : cover[Math.floor(v) === height - 3 ? 5 : face === "left" ? 3 : 1];
      if (random() > 0.14) parts.push(box(x, 6, z, thickness, 9, height, spine));
      x += thickness;
    }
  }
  return parts;
}

const cloth =
  (ramp) =>
  ({ column, row }) =>
    tone(ramp, hash(column, row) < 0.03 ? -1 : 0);

// A sofa is four boxes, so that one can stand on its seat between the arms.
const sofaSeat = () => [
  box(0, 0, 2, 21, 56, 6, tone(NAVY, 0)),
  ...[0, 28].map((y) =>
    box(0, y + 0.5, 8, 22, 27, 5, ({ u, v, face }) =>
      tone(BLUE, face === "top" && (u < 2 || v < 1) ? -1 : 0),
    ),
  ),
];
const sofaBack = () => [
  box(0, 0, 2, 6, 56, 26, NAVY),
  ...[0, 28].map((y) =>
    box(2, y + 0.5, 13, 6, 27, 17, ({ u, v, face }) =>
      tone(
        BLUE,
        face === "right" && Math.hypot((u % 9) - 4.5, v - 9) < 1 ? -1 : face === "right" ? 1 : 0,
      ),
    ),
  ),
];
const sofaArm = () => [
  box(25, 2, 0, 3, 4, 2, WALNUT),
  box(2, 2, 0, 3, 4, 2, WALNUT),
  box(0, 0, 2, 30, 8, 18, cloth(BLUE)),
];

function table() {
  return [
    ...corners(19, 33, (x, y) => box(x + 1, y + 1, 0, 3, 3, 11, WALNUT)),
    box(2, 2, 3, 20, 34, 1, WALNUT),
    box(12, 20, 4, 9, 12, 2, TEAL),
    box(0, 0, 11, 24, 38, 3, ({ x, y }) => wood(OAK)({ u: y, v: x })),
  ];
}

function crate() {
  const slats = ({ u, v }) => {
    const rim = Math.min(u, v, 20 - u, 20 - v);
    if (rim < 3)
      return tone(CARD, Math.hypot(Math.abs(u - 10) - 8.2, Math.abs(v - 10) - 8.2) < 0.7 ? -2 : 0);
    if (Math.abs(u - v) < 2.2) return CARD;
    return tone(OAK, rim < 4 || u % 4 < 1 ? -2 : -1);
  };
  return [box(0, 0, 0, 20, 20, 20, slats)];
}

function lamp() {
  const shadeOf = ({ face, x, y, z }) => {
    if (face === "top") return Math.hypot(x, y) < 5.5 ? "#fffbe6" : YELLOW[3];
    return z < 1.5
      ? ORANGE[3]
      : Math.abs(x - y) < 5
        ? "#fff1b8"
        : Math.abs(x - y) < 8
          ? "#ffdf85"
          : YELLOW[3];
  };
  return [
    drum(7, 7, 0, 5, 2, COAL),
    drum(7, 7, 2, 1.2, 38, YELLOW),
    drum(7, 7, 40, 7, 12, shadeOf),
  ];
}

function plant() {
  const random = seeded(9);
  const pot = ({ face, x, y }) => (face === "top" && Math.hypot(x, y) < 5.5 ? WALNUT[1] : CLAY);
  const parts = [
    drum(9, 9, 0, 5.5, 10, CLAY),
    drum(9, 9, 10, 6.8, 3, pot),
    drum(9, 9, 13, 0.9, 14, WALNUT),
  ];
  for (let leaf = 0; leaf < 34; leaf++) {
    const up = leaf / 34;
    const reach = Math.sin(0.6 + up * 2.4) * 6;
    const [x, y] = [9 + Math.cos(leaf * 2.4) * reach, 9 + Math.sin(leaf * 2.4) * reach];
    parts.push(ball(x, y, 21 + up * 16, [2.8, 2.8, 2.2], random.pick([GREEN, GREEN, PINE])));
  }
  return parts;
}

/** Clear but for its edges and a streak of reflection. The far edges show through. */
function glass(width, depth, height, tint) {
  return ({ x, y, z, u, v, face }) => {
    const edges = (point) =>
      [width, depth, height].filter((size, axis) => Math.min(point[axis], size - point[axis]) < 1)
        .length;
    if (edges([x, y, z]) > 1) return "#eaffffe6";
    const through = Math.min(x, y, z);
    if (edges([x - through, y - through, z - through]) > 1) return "#d5faff88";
    const streak = face === "left" && [2, 3, 4, 5, 9, 10].includes(Math.floor(v * 0.5 - u + 12));
    return streak ? "#ffffff80" : tint + { top: "70", left: "48", right: "60" }[face];
  };
}

function aquarium(phase, turn) {
  const size = turnedSize(SIZES.aquarium, turn);
  const sheet = render(size, [box(0, 0, 0, ...size, glass(...size, "#3cc3e8"))], { edge: "none" });
  const fishX = 16 - Math.cos(phase) * 8;
  const tailX = fishX - (phase < Math.PI ? 4 : -4);
  const weed = [6, 9, 26].flatMap((x) =>
    frames(5, (up) =>
      ball(x + Math.sin(phase * 2 + up + x) * 0.8, 5, 4 + up * 2.2, 1.3, GREEN[3 + (up % 2)]),
    ),
  );
  const inside = [
    box(1, 1, 0, 30, 14, 3, ({ column, row }) => CARD[hash(column, row) < 0.25 ? 3 : 5]),
    ...weed,
    ball(fishX, 12, 11, [3.2, 1.2, 2.2], ORANGE[3]),
    ball(tailX, 12, 11, [1.2, 0.8, 2.4], RED[4]),
    ball(22, 9, 4 + ((phase * 4.4) % 14), 0.8, "#ffffff"),
  ];
  const contents = render(SIZES.aquarium, inside, { edge: "none", turn });
  return sheet.fill((x, y, old) => (old?.endsWith("e6") ? old : contents.get(x, y)));
}

const CAT = `
  ..l.....l...........
  .lpl...lpl.lldlld...
  .lpollloposodoodool.
  .ooododooosodoodoool
  oooooooooosooooooddo
  okkoooookksooooooooo
  oowwwpwwwosoosssoodd
  .swwwwwwwsoosooooooo
  ..ssssssssoosoooooos
  .www.wwwsssssssssss.`;

function cat(frame, turn) {
  const [, , s, o, l] = ORANGE;
  const fur = { s, o, l, d: CLAY[3] };
  const face = turn < 2 ? { p: PINK[3], k: INK, w: CREAM[4] } : { p: o, k: CLAY[3], w: s };
  const body = Sheet.fromGrid(CAT, { ...fur, ...face });
  const drawn = new Sheet(30, 26);
  // Its back rises with each breath, and the tip of its tail curls.
  if (frame > 2) drawn.draw(body.crop(11, 0, 9, 6), 16, 9);
  drawn.draw(body, 5, 10).line(24, 19, 19, 21, o, 2).line(18, 21, 15, 21, CLAY[3], 2);
  drawn.rectangle(13, 21 - [0, 0, 1, 1, 0, 0][frame], 2, 2, CREAM[4]).outline(ORANGE[0]);
  const headsRight = turn === 1 || turn === 2;
  const sheet = headsRight ? drawn.mirrored() : drawn;
  const [x, y] = [(headsRight ? 17 : 7) + (frame >> 1), 5 - frame];
  sheet.draw(Sheet.fromGrid("zzzz\n..z.\n.z..\nzzzz", { z: "#ffffff" }), x, y);
  return Object.assign(sheet, { pivot: [turn % 2 ? 14 : 16, 11] });
}

const beam = (name, ramp) => {
  const size = SIZES[name];
  const long = size.indexOf(Math.max(...size));
  const paint = ({ x, y, z, axis }) => {
    const end = axis === "xyz"[long];
    const [a, b] = [x, y, z].filter((_, at) => at !== long);
    if (end) return tone(CARD, Math.floor(Math.hypot(a - 6, b - 6)) % 3 === 1 ? -1 : 0);
    const along = [x, y, z][long];
    return Math.abs(Math.abs(along - 24) - 19) < 1 ? CREAM : ramp;
  };
  return [box(0, 0, 0, ...size, paint)];
};

export function drawFurniture() {
  const stripes = ({ x, y, z }) =>
    z > 5.3 ? WHITE : [RED, WHITE, BLUE, YELLOW][Math.floor((Math.atan2(y, x) + 7) * 1.27) % 4];
  const drawers = ({ u, v, face }) => {
    if (face !== "left") return TEAL;
    return Math.hypot(u - 17, (v % 8) - 4.5) < 1.2
      ? YELLOW[4]
      : tone(TEAL, v % 8 < 1 || u < 2 || u > 32 ? -1 : 0);
  };
  const models = {
    cabinet: cabinet(),
    bookcase: bookcase(),
    sofaSeat: sofaSeat(),
    sofaBack: sofaBack(),
    sofaArm: sofaArm(),
    table: table(),
    crate: crate(),
    lamp: lamp(),
    plant: plant(),
    chest: [
      ...corners(28, 12, (x, y) => box(x + 2, y + 2, 0, 3, 3, 2, WALNUT)),
      box(1, 0, 2, 34, 19, 16, drawers),
      box(0, 0, 18, 36, 20, 2, CREAM),
    ],
    pouffe: [
      drum(9, 9, 0, 7.5, 2, WALNUT),
      drum(9, 9, 2, 9, 10, ({ x, y, face }) =>
        tone(
          YELLOW,
          (face === "top" ? Math.hypot(x, y) < 1.3 : (Math.atan2(y, x) + 7) % 0.5 < 0.1) ? -1 : 0,
        ),
      ),
    ],
    ball: [ball(6, 6, 6, 6, stripes)],
    books: [
      box(0, 0, 0, 9, 12, 2, RED),
      box(1, 1, 2, 8, 11, 1, CREAM),
      box(0, 1, 3, 8, 10, 2, PLUM),
    ],
    redBeam: beam("redBeam", RED),
    greenBeam: beam("greenBeam", GREEN),
    blueBeam: beam("blueBeam", BLUE),
  };
  const sprites = {
    ...inEveryTurn("tv", (turn) => frames(16, (at) => render(SIZES.tv, television(at), { turn }))),
    ...inEveryTurn("aquarium", (turn) => frames(16, (_, phase) => aquarium(phase, turn))),
    ...inEveryTurn("cat", (turn) => frames(6, (frame) => cat(frame, turn))),
    glass: render(SIZES.glass, [box(0, 0, 0, ...SIZES.glass, glass(...SIZES.glass, "#7fdcff"))], {
      edge: "none",
    }),
  };
  for (const [name, parts] of Object.entries(models)) {
    Object.assign(
      sprites,
      inEveryTurn(name, (turn) => render(SIZES[name], parts, { turn })),
    );
  }
  for (const [name, size] of Object.entries(SIZES)) {
    const round = ["lamp", "plant", "pouffe", "ball", "cat"].includes(name);
    const draw = (turn) => {
      const [width, depth] = turnedSize(size, turn);
      return shadow(width + 4, depth + 4, round);
    };
    Object.assign(sprites, inEveryTurn(`${name}Shadow`, draw));
  }
  return sprites;
}
