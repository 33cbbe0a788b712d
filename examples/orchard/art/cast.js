import { ball, cycle, layered, poseSheet, Sheet, wave } from "../../common/art/index.js";
import { GRASS, INK, RED, WHITE, WOOD } from "../../meadow/art/palette.js";
import { FUR, QUILLS, SHELL } from "./palette.js";

/** Each quill's direction from the middle of the back, in radians. */
const QUILL_ANGLES = [-1.15, -1.65, -2.15, -2.65, -3.15, -3.65];

/** One frame. Paws are `[x, y]` from the middle of the soles, and `bristle` lengthens the quills. */
function hedgehogPose({ bob = 0, feet, hand, bristle = 0, blink = false }) {
  const middle = 14 + bob;
  const foot =
    ([x, y], color) =>
    (sheet) =>
      sheet.rectangle(11 + x, 21 + y, 3, 2, color);
  const quills = (sheet) => {
    QUILL_ANGLES.forEach((angle, index) => {
      const at = (turn, radius) => [
        11 + Math.cos(angle + turn) * radius,
        middle + Math.sin(angle + turn) * radius,
      ];
      sheet.polygon([at(0.5, 5), at(-0.15, 10 + bristle), at(-0.5, 5)], QUILLS[2 + (index % 2)]);
    });
    ball(sheet, 11, middle, 6.5, 6.5, QUILLS, (x, y) => ((x + y * 2) % 5 ? -0.15 : 0.25));
  };
  const front = (sheet) => {
    ball(sheet, 14, middle + 3.5, 3.5, 3.5, FUR);
    ball(sheet, 15, middle - 2, 4.5, 4, FUR, () => 0.25);
    sheet.polygon(
      [
        [17, middle - 4],
        [23, middle - 2],
        [17, middle + 2],
      ],
      FUR[2],
    );
    sheet.rectangle(21, middle - 3, 2, 2, INK).rectangle(14, middle - 1, 2, 1, RED[3]);
    sheet.rectangle(17, middle - (blink ? 3 : 4), 1, blink ? 1 : 2, INK);
    sheet.rectangle(11, middle - 6, 2, 2, FUR[0]).rectangle(11, middle + 2, 7, 1, RED[2]);
    sheet.rectangle(13 + hand[0], middle + 4 + hand[1], 2, 2, FUR[0]);
  };
  return layered(24, 24, INK, foot(feet[1], FUR[0]), quills, front, foot(feet[0], FUR[1]));
}

const stride = (phase) => [wave(phase, 4), -Math.max(0, wave(phase + 1.6, 2))];

/** A row of eight frames for each of: idle, run and jump. */
export function hedgehog() {
  const apart = (left, right) => [left, right];
  return poseSheet(8, hedgehogPose, [
    (_, frame) => ({
      bob: frame % 4 > 1 ? 1 : 0,
      feet: apart([-2, 0], [3, 0]),
      hand: [0, 0],
      blink: frame === 7,
    }),
    (phase, frame) => ({
      bob: frame % 4 < 2 ? -1 : 0,
      feet: apart(stride(phase), stride(phase + Math.PI)),
      hand: [-wave(phase, 2), 0],
    }),
    (phase) => ({
      bob: -1,
      feet: apart([-4, 0], [4, -2]),
      hand: [4, -1],
      bristle: 0.5 + wave(phase * 2, 1) / 2,
    }),
  ]);
}

/** Eight frames of a walk. */
export function beetle() {
  const frames = cycle(8, (phase, frame) => {
    const bob = frame % 4 < 2 ? 0 : 1;
    const sheet = layered(
      22,
      16,
      INK,
      (head) => {
        ball(head, 16, 10, 3.5, 3, SHELL.slice(0, 3));
        head
          .line(18, 8, 20, 4 + bob, SHELL[3])
          .rectangle(16, 9, 2, 2, WHITE)
          .pixel(17, 10, INK);
      },
      (back) => {
        ball(back, 8.5, 10 + bob, 7, 7, SHELL).rectangle(0, 12, 22, 6, null);
        back.line(11, 5 + bob, 12, 11, SHELL[0]);
      },
    );
    [4, 8, 13].forEach((x, leg) => {
      sheet.line(x, 13, x + wave(phase + leg * 2.1, 2), 15, INK);
    });
    return sheet;
  });
  return Sheet.fromFrames(frames);
}

/** Eight frames, in which a glint passes. */
export function apple() {
  const frames = cycle(8, (_, frame) => {
    const sheet = new Sheet(12, 14);
    for (const x of [5, 7]) ball(sheet, x, 8.5, 4, 4.5, RED.slice(0, 4));
    sheet.fill((x, y, old) => (old && x + y === 7 + frame * 3 ? RED[4] : undefined));
    sheet.line(6, 4, 5, 1, WOOD[2]).line(7, 2, 9, 1, GRASS[3]).pixel(3, 6, WHITE);
    return sheet.outline(INK);
  });
  return Sheet.fromFrames(frames);
}
