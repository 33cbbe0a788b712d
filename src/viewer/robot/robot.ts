// The viewer's character: a small robot in a scarf, put together from parts for each pose.
import type { Pixels, Rectangle } from "abut";
import type { Painter } from "abut/render";
import {
  ANIMATIONS,
  type Animation,
  COLORS,
  type Look,
  OUTLINE,
  type Pose,
  SCARVES,
  TURNS,
  type Turn,
} from "./parts.ts";

const CELL = 24;
/** The middle of the sole, in a cell. */
const FOOT_X = 12;
const FOOT_Y = 22;
/** From the sole to the top of the head, which is what fills a hull. */
export const ROBOT_HEIGHT = 16;

function drawPose({ drop = 0, lean = 0, feet, hands, scarf, blink }: Pose, look: Look): Pixels {
  const { head, body, eyes } = look;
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
  if (look.scarf === "beside") part(SCARVES[scarf], -8, drop - 9);
  part(body, -4, drop - 8);
  if (look.scarf === "over") part(SCARVES[scarf], -3, drop - 8);
  part(head, lean - 5, drop - 17);
  if (eyes) part([blink ? "" : eyes.row, eyes.row], lean - 5 + eyes.left, drop - 12);
  part(["ww", "ww"], hands[1][0], hands[1][1] + drop - 1);

  const data = new Uint8ClampedArray(CELL * CELL * 4);
  for (let at = 0; at < colors.length; at++) {
    const edge = [-1, 1, -CELL, CELL].some((step) => colors[at + step] !== undefined);
    const color = colors[at] ?? (edge && at < FOOT_Y * CELL ? OUTLINE : undefined);
    if (color !== undefined) data.set([color >> 16, (color >> 8) & 255, color & 255, 255], at * 4);
  }
  return { width: CELL, height: CELL, data };
}

const pictures = new Map<string, Pixels>();

/** A frame of an animation, facing right, with the point of it that is the middle of the sole. */
export function robotFrame(animation: Animation, step: number, turn: Turn = "halfFront") {
  const poses: Pose[] = ANIMATIONS[animation];
  const frame = Math.floor(Math.abs(step)) % poses.length;
  const key = `${turn} ${animation} ${frame}`;
  const image = pictures.get(key) ?? drawPose(poses[frame], TURNS[turn]);
  pictures.set(key, image);
  return { image, pivotX: FOOT_X, pivotY: FOOT_Y };
}

export const HURT_TINT = 0xff6070;
export const WET_TINT = 0xa8d0ff;

export interface RobotLook {
  animation: Animation;
  step: number;
  facing: number;
  turn?: Turn;
  /** Radians clockwise, about the hull's centre. */
  angle: number;
  tint?: number;
}

/** Draws the robot `height` pixels tall, standing on the side of `hull` that is down for it. */
export function drawRobot(painter: Painter, hull: Rectangle, height: number, look: RobotLook) {
  const { animation, step, facing, turn, angle, tint } = look;
  const scale = height / ROBOT_HEIGHT;
  const size = CELL * scale;
  const toSole = (Math.abs(Math.sin(angle)) > Math.SQRT1_2 ? hull.width : hull.height) / 2;
  const down =
    animation === "curl" && angle !== 0 ? -scale * 3 : toSole - (FOOT_Y - CELL / 2) * scale;
  const x = hull.x + hull.width / 2 - Math.sin(angle) * down - size / 2;
  const y = hull.y + hull.height / 2 + Math.cos(angle) * down - size / 2;
  const style = { flips: facing < 0 ? 2 : 0, angle, tint };
  painter.drawImage(robotFrame(animation, step, turn).image, undefined, x, y, size, size, style);
}
