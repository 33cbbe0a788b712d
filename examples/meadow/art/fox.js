import { poseSheet, Sheet, wave } from "../../common/art/index.js";
import { INK, WHITE } from "./palette.js";

const COLORS = {
  l: "#ffa04d",
  o: "#f07830",
  d: "#bd4a2c",
  k: INK,
  b: "#6b3040",
  w: WHITE,
  g: "#e3c9c0",
  s: "#3f7fe0",
  S: "#8cc4ff",
};
const grid = (text) => Sheet.fromGrid(text, COLORS);

const HEAD = grid(`
  .b......b...
  .bb....bb...
  .ogo..odd...
  .oggoolod...
  .ooollllll..
  dooollllllo.
  dooolklllkl.
  wwoolklllkl.
  .wwwowwwkwww
  ..ggwwwwwww.`);
const BLINK = HEAD.crop(0, 0, 12, 10).pixel(5, 6, COLORS.l).pixel(9, 6, COLORS.l).pixel(4, 7, INK);
const BACK_OF_HEAD = grid(`
  .b.......b.
  .bb.....bb.
  .odo...odo.
  .oooollooo.
  .oollllloo.
  doollllllod
  doooolloood
  wdooooooodw
  .wddooooddw
  ...ddddd...`);
const TAIL_TIP = grid(`
  ww..
  wwww
  gww.
  .gw.`);
const BODY = grid(`
  sSSSss
  dosswg
  dooww.
  dooww.
  .ddgg.`);

/** One frame. Paws are `[x, y]` from the middle of the soles; the tail's tip is `tail` px high. */
function pose({ bob = 0, lean = 0, feet, hands, tail = 8, head = HEAD }) {
  const sheet = new Sheet(28, 26);
  const limb = (fromX, fromY, [x, y], fur) => {
    sheet.line(14 + fromX, 24 + fromY + bob, 14 + x, 24 + y, fur);
    sheet
      .line(13 + fromX, 24 + fromY + bob, 13 + x, 24 + y, fur)
      .rectangle(13 + x, 24 + y, 2, 1, COLORS.b);
  };
  const tipY = 24 - tail + bob;
  sheet.line(11, 21 + bob, 8, (tipY + 22 + bob) / 2, COLORS.d, 3);
  sheet.circle(7.5, (tipY * 2 + 23 + bob) / 3 + 0.5, 2.9, (_, y) =>
    y > tipY + 2 ? COLORS.d : COLORS.o,
  );
  sheet.draw(TAIL_TIP, 3, tipY - 2);
  limb(1, -3, feet[1], COLORS.d);
  limb(2, -6, hands[1], COLORS.d);
  sheet.draw(BODY, 11, 17 + bob).draw(head, 8 + lean, 7 + bob);
  limb(-1, -3, feet[0], COLORS.o);
  limb(-1, -5, hands[0], COLORS.l);
  return sheet.outline(INK);
}

const stride = (phase) => [wave(phase, 4), -Math.max(0, wave(phase + 1.6, 2.4))];
const standing = [
  [-1, 0],
  [2, 0],
];

/** A row of eight frames for each of: idle, run, jump, fall, teeter, swim and climb. */
export function fox() {
  return poseSheet(8, pose, [
    (phase, frame) => ({
      bob: frame % 4 > 1 ? 1 : 0,
      feet: standing,
      hands: [
        [-2, -3],
        [3, -4],
      ],
      tail: 8 + wave(phase, 1.4),
      head: frame === 7 ? BLINK : HEAD,
    }),
    (phase, frame) => ({
      bob: frame % 4 < 2 ? -1 : 0,
      lean: 1,
      feet: [stride(phase), stride(phase + Math.PI)],
      hands: [
        [-wave(phase, 3), -4],
        [2 + wave(phase, 2), -5],
      ],
      tail: 6 + wave(phase * 2, 1),
    }),
    () => ({
      bob: -1,
      feet: [
        [-3, 0],
        [3, -2],
      ],
      hands: [
        [-4, -4],
        [6, -8],
      ],
      tail: 3,
    }),
    (phase) => ({
      feet: [
        [-2, -1],
        [4, 0],
      ],
      hands: [
        [-5, -7],
        [6, -7],
      ],
      tail: 11 + wave(phase * 2, 1),
    }),
    (phase) => ({
      lean: 1 + wave(phase, 1),
      feet: [
        [-4, -2 + wave(phase, 1)],
        [1, 0],
      ],
      hands: [
        [-5, -6 + wave(phase * 2, 2)],
        [7, -6 - wave(phase * 2, 2)],
      ],
      tail: 9 + wave(phase, 3),
    }),
    (phase) => ({
      lean: 2,
      feet: [
        [-4, -1 + wave(phase, 1)],
        [-2, -1 - wave(phase, 1)],
      ],
      hands: [
        [3 + wave(phase, 2), -4],
        [5 - wave(phase, 2), -5],
      ],
      tail: 5 + wave(phase, 1),
    }),
    (phase) => ({
      lean: 1,
      head: BACK_OF_HEAD,
      feet: [
        [-2, -1 + wave(phase, 1)],
        [2, -1 - wave(phase, 1)],
      ],
      hands: [
        [-5, -7 - wave(phase, 2)],
        [6, -7 + wave(phase, 2)],
      ],
      tail: 3,
    }),
  ]);
}
