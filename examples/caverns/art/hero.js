import { layered, poseSheet, Sheet, slab, wave } from "../../common/art/index.js";
import { AMBER, BLUE, CREAM, CYAN, INK, RED, STEEL, WOOD } from "./palette.js";

const HEAD = Sheet.fromGrid(
  `
  ....aAAAa.....
  ..aaAWWAAAsL..
  .aaAAWAAAAsLW.
  .aaaAAAAAAsLW.
  .daaaaaaaaasL.
  dddaaaaaaaaaa.
  .hhfffffffff..
  .hfFFFFFFFFF..
  .hfFFFFFFFFF..
  ..ffFpFFFFFp..
  ...ffFFFFFf...`,
  {
    d: AMBER[1],
    a: AMBER[2],
    A: AMBER[3],
    W: AMBER[4],
    s: STEEL[1],
    L: CYAN[3],
    h: WOOD[1],
    f: CREAM[1],
    F: CREAM[2],
    p: RED[3],
  },
);
const [MIDDLE, SOLE] = [16, 31];

/** One frame. Feet are `[x, y]` from the middle of the soles, and `wind` is the scarf's slope. */
function pose({ phase, bob = 0, lean = 0, feet, wind = 0.9, scarf = 6, blink, aim = [1, 0] }) {
  const [chestX, chestY] = [MIDDLE + (lean >> 1), SOLE - 10 + bob];
  const [headX, headY] = [MIDDLE - 7 + lean, chestY - 11];
  const leg = (side) => (part) => {
    const [x, y] = [MIDDLE + feet[side][0], SOLE + feet[side][1]];
    part.line(MIDDLE - 2 + side * 3, chestY + 5, x, y - 2, BLUE[0], 2);
    part.rectangle(x - 1, y - 2, 4, 2, WOOD[3 - side]);
  };
  const tail = (part) => {
    for (let along = 0; along < scarf; along++) {
      const y = chestY + along * wind + wave(phase * 2 - along * 0.9, along / 6);
      part.rectangle(chestX - 4 - along, y, 1, 2, RED[along % 4 === 3 ? 1 : 2]);
    }
  };
  const body = (part) => {
    slab(part, chestX - 4, chestY, 8, 7, BLUE).rectangle(chestX - 4, chestY, 8, 2, RED[2]);
    part.draw(HEAD, headX, headY);
    for (const x of [6, 10])
      part.rectangle(headX + x, headY + (blink ? 8 : 7), 1, blink ? 1 : 2, INK);
  };
  const blaster = (part) => {
    const [x, y] = aim[1] < 0 ? [chestX + 6, chestY] : [chestX + 2, chestY + 3];
    const [tipX, tipY] = [x + aim[0] * 5, y + aim[1] * 5];
    part.line(x, y, tipX, tipY, STEEL[3], 2).rectangle(tipX - 0.5, tipY - 1, 2, 3, CYAN[2]);
    part.rectangle(x - 1, y, 2, 2, CREAM[2]);
  };
  return layered(32, 32, INK, tail, leg(1), leg(0), body, blaster);
}

const stride = (phase) => [wave(phase, 4) - 1, -Math.max(0, wave(phase + 1.6, 3))];
const apart = (back, front) => [
  [-3, back],
  [2, front],
];

/** A row of eight frames for each of: idle, run, jump, fall, slide, dash, hurt, aim up and down. */
export function hero() {
  return poseSheet(8, pose, [
    (phase, frame) => ({
      phase,
      bob: frame % 4 > 1 ? 1 : 0,
      feet: apart(0, 0),
      scarf: 4,
      blink: frame === 7,
    }),
    (phase, frame) => ({
      phase,
      bob: frame % 4 < 2 ? -1 : 0,
      lean: 1,
      feet: [stride(phase), stride(phase + Math.PI)],
      wind: 0,
      scarf: 8,
    }),
    (phase) => ({ phase, bob: -1, feet: apart(0, -3), wind: 0.8 }),
    (phase) => ({
      phase,
      feet: [
        [-4, -2],
        [3, 0],
      ],
      wind: -0.7,
      scarf: 8,
    }),
    (phase) => ({
      phase,
      lean: 1,
      feet: [
        [-4, -3],
        [-3, 0],
      ],
      wind: -2,
      scarf: 4,
    }),
    (phase) => ({
      phase,
      bob: 1,
      lean: 4,
      feet: [
        [-8, -3],
        [-4, -1],
      ],
      wind: 0,
      scarf: 12,
    }),
    (phase) => ({
      phase,
      lean: -2,
      feet: [
        [1, -1],
        [5, -3],
      ],
      wind: -0.4,
      blink: true,
    }),
    (phase) => ({ phase, lean: -2, feet: apart(0, 0), scarf: 4, aim: [0, -1] }),
    (phase) => ({
      phase,
      bob: -2,
      feet: [
        [-5, -3],
        [-2, -2],
      ],
      wind: -0.7,
      aim: [0, 1],
    }),
  ]);
}
