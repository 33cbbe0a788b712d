import { ball, layered, poseSheet, Sheet, slab, wave } from "../../common/art/index.js";
import { AMBER, CYAN, INK, LIME, RED, SHELL, STEEL } from "./palette.js";

const eyes = (grid) => Sheet.fromGrid(grid, { c: CYAN[2], w: CYAN[3], r: RED[2] });
const FACES = {
  calm: eyes("wc...wc.. \n cc...cc.. \n cc...cc.. \n cc...cc.."),
  blink: eyes("......... \n ......... \n cc...cc.."),
  glad: eyes(".c....c.. \n c.c..c.c. \n ......... \n ..c..c... \n ...cc...."),
  alarmed: eyes("www..www \n w.w..w.w \n www..www \n ........ \n ...cc... \n ...cc..."),
  hurt: eyes("r.r..r.r \n .r....r. \n r.r..r.r \n ........ \n ..rrrr.."),
};

/** One frame. Hands and feet are `[x, y]` from the middle of the soles, the near one first. */
function robotPose({ bob = 0, lean = 0, feet, hands, face = "calm", aerial = 0 }) {
  const [middle, sole] = [28, 54];
  const [chestX, chestY] = [middle + (lean >> 1), sole - 21 + bob];
  const [headX, headY] = [middle + lean, chestY - 17];
  const leg = (side) => (part) => {
    const [x, y] = [middle + feet[side][0], sole + feet[side][1]];
    part.line(middle - 3 + side * 5, chestY + 11, x - 1, y - 4, STEEL[4 - side], 3);
    slab(part, x - 4, y - 4, 9, 4, AMBER.slice(1 - side, 4 - side));
  };
  const arm = (side) => (part) => {
    const [x, y] = [middle + hands[side][0], sole + hands[side][1]];
    part.line(chestX - 6 + side * 11, chestY + 3, x, y, STEEL[4 - side], 2);
    ball(part, x + 0.5, y + 0.5, 2.8, 2.8, SHELL.slice(0, 4 - side));
  };
  const chest = (part) => {
    slab(part, chestX - 7, chestY, 14, 12, AMBER.slice(1, 4), 2);
    if (face)
      part
        .rectangle(chestX - 1, chestY + 4, 6, 4, INK)
        .rectangle(chestX, chestY + 5, 3, 2, LIME[2]);
  };
  const head = (part) => {
    part.line(headX - 3, headY, headX - 3 + aerial, headY - 5, STEEL[4]);
    ball(part, headX - 2.5 + aerial, headY - 6, 2.4, 2.4, RED.slice(1));
    slab(part, headX - 11, headY, 22, 16, SHELL.slice(1), 3);
    if (!face) return part.rectangle(headX - 5, headY + 5, 10, 7, (_, y) => SHELL[y % 2 ? 0 : 2]);
    slab(part, headX - 5, headY + 3, 14, 10, ["#1a3350", "#10203a", INK], 1);
    slab(part, headX - 10, headY + 5, 3, 6, AMBER.slice(1, 4), 0);
    return part.draw(
      FACES[face],
      headX - 1 - (face === "calm" || face === "blink" ? 0 : 1),
      headY + 5,
    );
  };
  return layered(56, 56, INK, arm(1), leg(1), chest, leg(0), head, arm(0));
}

const stride = (phase) => [wave(phase, 8), -Math.max(0, wave(phase + 1.6, 5))];
const whirl = (x, phase) => [x + wave(phase + 1.57, 5), -22 + wave(phase, 7)];

/** A row of eight frames for each of: idle, run, jump, fall, teeter, swim, climb, push and hurt. */
export function robot() {
  return poseSheet(8, robotPose, [
    (phase, frame) => ({
      bob: frame % 4 > 1 ? 1 : 0,
      feet: [
        [-4, 0],
        [5, 0],
      ],
      hands: [
        [-9, -10],
        [9, -11],
      ],
      face: frame === 7 ? "blink" : "calm",
      aerial: wave(phase, 1),
    }),
    (phase, frame) => ({
      bob: frame % 4 < 2 ? -1 : 1,
      lean: 2,
      feet: [stride(phase), stride(phase + Math.PI)],
      hands: [
        [-4 - wave(phase, 7), -12],
        [6 + wave(phase, 7), -14],
      ],
      aerial: -3,
    }),
    () => ({
      bob: -2,
      feet: [
        [-6, 0],
        [6, -5],
      ],
      hands: [
        [-12, -12],
        [15, -28],
      ],
      face: "glad",
      aerial: -2,
    }),
    (phase) => ({
      feet: [
        [-5, -3],
        [7, 0],
      ],
      hands: [
        [-15, -24 + wave(phase, 2)],
        [15, -24],
      ],
      aerial: 2,
    }),
    (phase) => ({
      lean: 4 + wave(phase, 3),
      feet: [
        [-4, 0],
        [9, -5 - wave(phase, 3)],
      ],
      hands: [whirl(-13, phase * 2), whirl(17, phase * 2 + 3)],
      face: "alarmed",
      aerial: wave(phase - 1, 4),
    }),
    (phase) => ({
      feet: [
        [-4 + wave(phase, 4), -1],
        [3 - wave(phase, 4), -2],
      ],
      hands: [
        [-14, -22 + wave(phase, 6)],
        [15, -22 - wave(phase, 6)],
      ],
      face: "alarmed",
    }),
    (phase) => ({
      feet: [
        [-4, -3 + wave(phase, 3)],
        [5, -3 - wave(phase, 3)],
      ],
      hands: [
        [-12, -23 - wave(phase, 5)],
        [11, -23 + wave(phase, 5)],
      ],
      face: null,
    }),
    (phase) => ({
      bob: 2,
      feet: [
        [-7 + wave(phase, 4), 0],
        [-3 - wave(phase, 4), 0],
      ],
      hands: [
        [8, -13],
        [9, -17],
      ],
      face: "blink",
      lean: -1,
    }),
    (phase) => ({
      lean: -3,
      feet: [
        [0, -2],
        [9, -5],
      ],
      hands: [
        [-15, -25],
        [13, -26],
      ],
      face: "hurt",
      aerial: wave(phase * 2, 3),
    }),
  ]);
}

/** One row: a beetle-like machine that drains batteries. */
export function crawler() {
  const draw = (phase) => {
    const bob = wave(phase * 2, 0.7);
    const leg = (index) => (part) => {
      const step = phase + index * Math.PI;
      part.line(
        12 + index * 7,
        20,
        10 + index * 9 + wave(step, 3),
        26 - Math.max(0, wave(step + 1.6, 2)),
        STEEL[4],
        2,
      );
    };
    return layered(
      40,
      28,
      INK,
      leg(0),
      leg(1),
      leg(2),
      (part) => {
        for (const y of [14, 18]) part.rectangle(33, y + bob, 5, 1, AMBER[3]);
        slab(part, 26, 11 + bob, 8, 10, STEEL.slice(2, 5), 2).rectangle(
          29,
          13 + bob,
          3,
          3,
          AMBER[4],
        );
      },
      (part) => {
        ball(part, 17, 18 + bob, 13, 13, RED).rectangle(0, 19 + bob, 40, 20, null);
        for (const x of [12, 21]) part.rectangle(x, 0, 1, 28, (_x, _y, old) => old && RED[0]);
        slab(part, 4, 18 + bob, 26, 3, STEEL.slice(3), 0);
      },
    );
  };
  return poseSheet(8, draw, [(phase) => phase]);
}
