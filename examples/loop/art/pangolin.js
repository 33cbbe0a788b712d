import { ball, layered, poseSheet, shade, wave } from "../../common/art/index.js";
import { INK, PINK, SCALES, SKIN, TURF } from "./palette.js";

const SIZE = 72;
/** The middle of a frame is the middle of the hull, so that the sprite can turn about it. */
const MIDDLE = SIZE / 2;
const SOLE = MIDDLE + 19;

/** One scale, pointing along `angle`. */
function scale(sheet, x, y, angle, size, light) {
  const at = (along, across) => [
    x + Math.cos(angle) * along * size - Math.sin(angle) * across * size,
    y + Math.sin(angle) * along * size + Math.cos(angle) * across * size,
  ];
  sheet.polygon([at(-0.6, -1), at(0.6, -0.95), at(1.7, 0), at(0.6, 0.95), at(-0.6, 1)], SCALES[0]);
  sheet.polygon(
    [at(-0.8, -0.8), at(0.4, -0.7), at(1.25, 0), at(0.4, 0.7), at(-0.8, 0.8)],
    (_, atY) => shade(SCALES.slice(1), light + ((y - atY) / size) * 0.4),
  );
}

/** One frame. Hands and feet are `[x, y]` from the middle of the soles, the near one first. */
function upright({ bob = 0, lean = 0, feet, hands, tail = 8, blink = false }) {
  const hip = [MIDDLE - 2, SOLE - 13 + bob];
  const head = [MIDDLE + 3 + lean, SOLE - 30 + bob + lean * 0.55];
  const leg = (side) => (part) => {
    const [x, y] = [MIDDLE + feet[side][0], SOLE + feet[side][1]];
    part.line(hip[0] + side * 3, hip[1] + 3, x - 1, y - 4, SKIN[1 - side], 3.4);
    ball(part, x + 1, y - 2, 5, 2.8, TURF.slice(1, 5 - side));
  };
  const arm = (side) => (part) => {
    const [x, y] = [MIDDLE + hands[side][0], SOLE + hands[side][1]];
    part
      .line(head[0] - 2, head[1] + 10, x, y, SKIN[1 - side], 3)
      .circle(x + 0.5, y + 0.5, 2.4, SKIN[2 - side]);
  };
  const belly = (part) =>
    ball(part, (hip[0] + head[0]) / 2 + 1, hip[1] - 4, 7 + lean / 4, 9, SKIN, () => 0.25);
  const face = (part) => {
    const [x, y] = head;
    ball(part, x, y, 7.5, 7, SKIN, () => 0.3);
    part.polygon(
      [
        [x + 3, y - 4],
        [x + 16, y + 2],
        [x + 15, y + 5],
        [x + 2, y + 7],
      ],
      (_, atY) => SKIN[atY > y + 3 ? 1 : 2],
    );
    part.rectangle(x + 14, y + 1, 3, 3, PINK[0]).line(x + 5, y + 4, x + 8, y + 5, SKIN[0]);
    if (blink) return part.rectangle(x + 2, y, 4, 1, INK);
    return part.rectangle(x + 2, y - 3, 4, 5, "#ffffff").rectangle(x + 4, y - 2, 2, 4, INK);
  };
  // The armour follows a line from the tail's tip, up the back and over the brow.
  const spine = [
    [hip[0] - 25, SOLE - tail - 2, 2.4],
    [hip[0] - 20, SOLE - tail * 0.7 - 2, 3.2],
    [hip[0] - 15, hip[1] + 7 - tail * 0.4, 4],
    [hip[0] - 10, hip[1] + 4 - tail * 0.2, 4.6],
    [hip[0] - 5, hip[1], 5.4],
    [hip[0] - 6 + lean * 0.3, hip[1] - 6, 5.4],
    [head[0] - 10, head[1] + 5, 5],
    [head[0] - 7, head[1] - 1, 4.8],
    [head[0] - 4, head[1] - 6, 4.2],
    [head[0] + 2, head[1] - 7, 3.2],
  ];
  const armor = (part) =>
    spine.forEach(([x, y, size], index) => {
      const [behindX, behindY] = spine[index - 1] ?? [x - 5, y - 1];
      const back = Math.atan2(behindY - y, behindX - x);
      scale(part, x, y, back + (index > 3 ? 0.75 : 0.2), size, 0.35 + index * 0.03);
    });
  return layered(SIZE, SIZE, INK, arm(1), leg(1), belly, leg(0), face, armor, arm(0));
}

function curled(turn) {
  return layered(SIZE, SIZE, INK, (part) => {
    part.circle(MIDDLE, MIDDLE, 12, SCALES[0]);
    for (let index = 0; index < 9; index++) {
      const angle = turn + (index / 9) * 2 * Math.PI;
      const [x, y] = [MIDDLE + Math.cos(angle) * 9.5, MIDDLE + Math.sin(angle) * 9.5];
      scale(part, x, y, angle - 1.1, 4.6, 0.45 - Math.sin(angle + 0.6) * 0.3);
    }
    ball(part, MIDDLE, MIDDLE, 5, 5, SKIN, () => 0.2);
    part.circle(MIDDLE + Math.cos(turn) * 3, MIDDLE + Math.sin(turn) * 3, 2.5, TURF[3]);
  });
}

const stride = (phase, reach) => [wave(phase, reach), -Math.max(0, wave(phase + 1.6, reach * 0.6))];
const strides = (phase, reach) => [stride(phase, reach), stride(phase + Math.PI, reach)];

/** A row of eight frames for each of: idle, walk, sprint, roll, fly, skid and teeter. */
export function pangolin() {
  return poseSheet(8, (pose) => (pose.turn === undefined ? upright(pose) : curled(pose.turn)), [
    (phase, frame) => ({
      bob: frame % 4 > 1 ? 1 : 0,
      feet: [
        [-3, 0],
        [5, 0],
      ],
      hands: [
        [6, -16],
        [10, -17],
      ],
      tail: 7 + wave(phase, 2),
      blink: frame === 7,
    }),
    (phase, frame) => ({
      bob: frame % 4 < 2 ? -1 : 0,
      lean: 3,
      feet: strides(phase, 8),
      hands: [
        [5 - wave(phase, 5), -14],
        [9 + wave(phase, 4), -16],
      ],
      tail: 10 + wave(phase * 2, 1),
    }),
    (phase, frame) => ({
      bob: frame % 4 < 2 ? 0 : 1,
      lean: 9,
      feet: strides(phase, 13),
      hands: [
        [2 - wave(phase, 3), -13],
        [12 + wave(phase, 3), -13],
      ],
      tail: 16 + wave(phase * 2, 1),
    }),
    (phase) => ({ turn: phase }),
    (phase) => ({
      bob: -2,
      feet: [
        [-3, 1],
        [5, -2],
      ],
      hands: [
        [-2, -19],
        [15, -24],
      ],
      tail: 2 + wave(phase, 2),
    }),
    () => ({
      bob: 3,
      lean: -4,
      feet: [
        [6, 0],
        [12, 0],
      ],
      hands: [
        [7, -17],
        [11, -20],
      ],
      tail: 2,
      blink: true,
    }),
    (phase) => ({
      lean: 4 + wave(phase, 2),
      feet: [
        [-3, 0],
        [9, -5 + wave(phase, 2)],
      ],
      hands: [
        [6 + wave(phase * 2, 4), -14],
        [15, -17 + wave(phase * 2, 4)],
      ],
      tail: 16 + wave(phase, 5),
    }),
  ]);
}
