import { ball, layered, poseSheet, wave } from "../../common/art/index.js";
import { AMBER, CREAM, INK, PINK, STEEL } from "./palette.js";

const HIDE = PINK.slice(0, 4);

function crawler(phase) {
  const bob = wave(phase * 2, 0.6);
  const legs = (part) => {
    for (const at of [0, 1, 2]) {
      const step = phase + at * 2.1;
      part.line(
        11 + at * 4,
        27,
        10 + at * 5 + wave(step, 2),
        30 - Math.max(0, wave(step + 1.6, 1)),
        STEEL[2],
      );
    }
  };
  const head = (part) => {
    ball(part, 23, 26 + bob, 4, 3.2, CREAM).rectangle(24, 24 + bob, 1, 2, INK);
  };
  const shell = (part) => {
    for (const [x, y] of [
      [8, 19],
      [13, 16],
      [19, 17],
    ]) {
      part.polygon(
        [
          [x - 1, y + 6 + bob],
          [x, y - 1 + bob],
          [x + 4, y + 5 + bob],
        ],
        PINK[4],
      );
    }
    ball(part, 15, 27 + bob, 8, 7.5, HIDE).rectangle(0, 28 + bob, 32, 8, null);
    part.rectangle(7, 27 + bob, 16, 1, PINK[0]);
  };
  return layered(32, 32, INK, legs, head, shell);
}

function bat(phase) {
  const [lift, y] = [wave(phase, 6), 25 + wave(phase, 1)];
  const wings = (part) => {
    for (const side of [-1, 1]) {
      const at = (out, down) => [16 + side * out, y + down];
      const [elbow, tip] = [at(7, -3 - lift * 0.8), at(13, -lift)];
      part.polygon(
        [at(2, -2), elbow, tip, at(9, 1 - lift / 2), at(7, 3 - lift / 3), at(2, 2)],
        PINK[1],
      );
      part.line(...at(2, -2), ...elbow, PINK[2]).line(...elbow, ...tip, PINK[2]);
    }
  };
  const body = (part) => {
    for (const x of [13, 18]) part.rectangle(x, y - 6, 1, 4, PINK[3]);
    ball(part, 16, y, 4, 4.2, HIDE);
    for (const x of [14, 17]) part.rectangle(x, y - 1, 2, 2, AMBER[4]).pixel(x + 1, y, INK);
  };
  return layered(32, 32, INK, wings, body);
}

/** `reach` is how far the paws are stretched, and `rear` how far the head is raised. */
function hound({ phase, reach, gallop = 0, rear = 0, bob = 0, jaw = 0 }) {
  const y = 22 + bob;
  const legs = (lag, color) => (part) => {
    for (const [hip, side] of [
      [10, -1],
      [19, 1],
    ]) {
      const step = phase + lag + side * 1.4;
      const paw = [
        hip + side * reach + lag * 2 + wave(step, gallop),
        30 - Math.max(0, wave(step + 1.6, gallop * 0.7)),
      ];
      part.line(hip, y + 1, paw[0], paw[1] - 1, color, 2).rectangle(paw[0], paw[1], 3, 1, PINK[3]);
    }
  };
  const body = (part) => {
    part.line(8, y - 1, 3, y - 5 + wave(phase, 2), PINK[2], 2);
    for (const x of [9, 13, 17])
      part.polygon(
        [
          [x, y - 2],
          [x - 1, y - 7 - x / 8],
          [x + 4, y - 3],
        ],
        PINK[4],
      );
    ball(part, 14.5, y, 8, 4.4, HIDE);
  };
  const head = (part) => {
    const top = y - 3 - rear;
    part.polygon(
      [
        [20, top - 1],
        [19, top - 8],
        [24, top - 3],
      ],
      PINK[2],
    );
    part.line(23, top + 3, 28, top + 3 + jaw, PINK[1], 2);
    ball(part, 23, top, 4.4, 4, HIDE)
      .rectangle(25, top - 1, 5, 3, PINK[2])
      .pixel(29, top - 1, INK);
    part.rectangle(23, top - 2, 3, 2, AMBER[3]).pixel(25, top - 1, INK);
    for (const x of [26, 28]) part.pixel(x, top + 2, PINK[4]);
  };
  return layered(32, 32, INK, legs(0.9, PINK[0]), body, legs(0, PINK[1]), head);
}

/** A row of eight frames for each of: crawler, bat, and a hound that waits, runs and leaps. */
export function creatures() {
  return poseSheet(8, (frame) => frame, [
    crawler,
    bat,
    (phase) => hound({ phase, reach: 0, bob: wave(phase, 0.6) + 1 }),
    (phase) => hound({ phase, reach: 1, gallop: 4, bob: wave(phase, 1), jaw: 1 }),
    (phase) => hound({ phase, reach: 6, rear: 2, jaw: 2 }),
  ]);
}
