// The viewer's character: a small robot in a scarf, put together from parts for each pose.
import type { Pixels, Rectangle } from "abut";
import type { Painter } from "abut/render";

const COLORS: Record<string, number> = {
  w: 0xfff8ec,
  g: 0xc4bfd6,
  d: 0x262b55,
  e: 0x74f7e0,
  y: 0xffcf5c,
  r: 0xff6b4a,
  R: 0xc73e3e,
  b: 0x5688f5,
  B: 0x3655b3,
};
const OUTLINE = 0x14162b;

const HEAD = [
  "..y.......",
  "..g.......",
  ".wwwwwwww.",
  "wwwwwwwwww",
  "gwwddddddw",
  "gwwddddddw",
  "gwwddddddw",
  "ggwddddddw",
  ".gggwwwww.",
];
const BODY = ["Rrrrrrrr", ".Bbbbbb.", ".Bbbyyb.", ".Bbbbbb.", ".BBBBBB."];
const SCARVES = {
  hanging: ["....", "...R", "..RR", "..R."],
  up: ["rr..", ".rrR", "....", "...."],
  down: ["....", ".rrR", "rr..", "...."],
};

type Pair = readonly [x: number, y: number];

/** Limbs are far one first, measured from the middle of the sole. */
interface Pose {
  drop?: number;
  lean?: number;
  feet: [Pair, Pair];
  hands: [Pair, Pair];
  scarf: keyof typeof SCARVES;
  blink?: boolean;
}

// biome-ignore format: one pose a line reads as a table
const STANDING: Pose = { feet: [[1, 0], [-3, 0]], hands: [[3, -5], [-5, -5]], scarf: "hanging" };

// biome-ignore format: one pose a line reads as a table
const ANIMATIONS = {
  idle: [STANDING, STANDING, { ...STANDING, drop: 1 }, { ...STANDING, drop: 1 },
    STANDING, { ...STANDING, blink: true }, { ...STANDING, drop: 1 }, { ...STANDING, drop: 1 }],
  run: [
    { lean: 1, drop: 1, feet: [[-5, -1], [2, 0]], hands: [[4, -7], [-5, -6]], scarf: "up" },
    { lean: 1, feet: [[-2, -1], [-1, 0]], hands: [[2, -6], [-2, -5]], scarf: "down" },
    { lean: 1, drop: -1, feet: [[2, -2], [-4, -1]], hands: [[-4, -7], [1, -7]], scarf: "down" },
    { lean: 1, drop: 1, feet: [[2, 0], [-5, -1]], hands: [[-5, -6], [3, -7]], scarf: "up" },
    { lean: 1, feet: [[-1, 0], [-2, -1]], hands: [[-2, -6], [0, -5]], scarf: "down" },
    { lean: 1, drop: -1, feet: [[-4, -1], [2, -2]], hands: [[4, -8], [-4, -7]], scarf: "down" },
  ],
  jump: [{ feet: [[2, -2], [-3, 0]], hands: [[5, -11], [-6, -6]], scarf: "down" }],
  fall: [
    { feet: [[2, 0], [-4, -1]], hands: [[5, -10], [-7, -10]], scarf: "up" },
    { feet: [[2, -1], [-4, 0]], hands: [[5, -11], [-7, -9]], scarf: "up" },
  ],
  teeter: [
    { lean: 1, feet: [[2, -2], [-2, 0]], hands: [[6, -10], [-6, -6]], scarf: "up" },
    { lean: 2, feet: [[3, -1], [-2, 0]], hands: [[6, -6], [-6, -10]], scarf: "down", blink: true },
  ],
  climb: [
    { feet: [[1, -2], [-3, 0]], hands: [[5, -8], [-7, -12]], scarf: "hanging" },
    { feet: [[1, 0], [-3, -2]], hands: [[5, -12], [-7, -8]], scarf: "hanging" },
  ],
  curl: [{ drop: 3, feet: [[2, 0], [-4, 0]], hands: [[3, -3], [-4, -3]], scarf: "up", blink: true }],
} satisfies Record<string, Pose[]>;

export type Animation = keyof typeof ANIMATIONS;

const CELL = 24;
/** The middle of the sole, in a cell. */
const FOOT_X = 12;
const FOOT_Y = 22;
/** From the sole to the top of the head, which is what fills a hull. */
export const ROBOT_HEIGHT = 16;

function drawPose({ drop = 0, lean = 0, feet, hands, scarf, blink }: Pose): Pixels {
  const colors = new Array<number | undefined>(CELL * CELL);
  const part = (rows: string[], left: number, top: number) => {
    rows.forEach((row, y) => {
      [...row].forEach((letter, x) => {
        if (letter !== ".") colors[(FOOT_Y + top + y) * CELL + FOOT_X + left + x] = COLORS[letter];
      });
    });
  };
  part(["gg", "gg"], hands[0][0], hands[0][1] + drop - 1);
  part(["d..", "d..", "ggg"], feet[0][0], feet[0][1] - 3);
  part([".d.", ".d.", "www"], feet[1][0], feet[1][1] - 3);
  part(SCARVES[scarf], -8, drop - 9);
  part(BODY, -4, drop - 8);
  part(HEAD, lean - 5, drop - 17);
  part(blink ? ["....", "e..e"] : ["e..e", "e..e"], lean - 1, drop - 12);
  part(["ww", "ww"], hands[1][0], hands[1][1] + drop - 1);

  const data = new Uint8ClampedArray(CELL * CELL * 4);
  for (let at = 0; at < colors.length; at++) {
    const edge = [-1, 1, -CELL, CELL].some((step) => colors[at + step] !== undefined);
    const color = colors[at] ?? (edge && at < FOOT_Y * CELL ? OUTLINE : undefined);
    if (color !== undefined) data.set([color >> 16, (color >> 8) & 255, color & 255, 255], at * 4);
  }
  return { width: CELL, height: CELL, data };
}

const pictures = new Map<Pose, Pixels>();

/** A frame of an animation, facing right, with the point of it that is the middle of the sole. */
export function robotFrame(animation: Animation, step: number) {
  const poses: Pose[] = ANIMATIONS[animation];
  const pose = poses[Math.floor(Math.abs(step)) % poses.length];
  const image = pictures.get(pose) ?? drawPose(pose);
  pictures.set(pose, image);
  return { image, pivotX: FOOT_X, pivotY: FOOT_Y };
}

export interface RobotLook {
  animation: Animation;
  step: number;
  facing: number;
  /** Radians clockwise, about the hull's centre. */
  angle: number;
  tint?: number;
}

/** Draws the robot `height` pixels tall, standing on the side of `hull` that is down for it. */
export function drawRobot(painter: Painter, hull: Rectangle, height: number, look: RobotLook) {
  const { animation, step, facing, angle, tint } = look;
  const scale = height / ROBOT_HEIGHT;
  const size = CELL * scale;
  const toSole = (Math.abs(Math.sin(angle)) > Math.SQRT1_2 ? hull.width : hull.height) / 2;
  const down =
    animation === "curl" && angle !== 0 ? -scale * 3 : toSole - (FOOT_Y - CELL / 2) * scale;
  const x = hull.x + hull.width / 2 - Math.sin(angle) * down - size / 2;
  const y = hull.y + hull.height / 2 + Math.cos(angle) * down - size / 2;
  const style = { flips: facing < 0 ? 2 : 0, angle, tint };
  painter.drawImage(robotFrame(animation, step).image, undefined, x, y, size, size, style);
}
