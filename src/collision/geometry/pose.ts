// A pose is how a shape is turned about its position and set off from it, packed as doubles.

import type { Body } from "./body.ts";

export const ANGLE = 0;
export const COS = 1;
export const SIN = 2;
export const OFFSET_X = 3;
export const OFFSET_Y = 4;
export const POSE_STRIDE = 5;

const QUARTER_TURN = Math.PI / 2;
/** Larger angles lose their whole turns first, so that the count of quarters stays small. */
const LARGEST_PLAIN_ANGLE = 1000;
/** Within an eighth of a turn, later terms of the series are below a double's last bit. */
const HIGHEST_POWER = 16;

/**
 * Works out a pose's cosine and sine from its angle. `Math.sin` differs between engines in its last
 * bit, so this sums Taylor series with the operations that all round alike. Multiples of
 * `Math.PI / 2` give exactly 0 and 1, which keeps turned tiles flush.
 */
export function resolveAngle(poses: Float64Array, at: number): void {
  const given = poses[at + ANGLE];
  const angle = Math.abs(given) < LARGEST_PLAIN_ANGLE ? given : given % (4 * QUARTER_TURN);
  const quarters = Math.round(angle / QUARTER_TURN);
  const rest = angle - quarters * QUARTER_TURN;
  let cos = 1;
  let sin = 1;
  for (let power = HIGHEST_POWER; power > 0 && rest !== 0; power -= 2) {
    cos = 1 - cos * ((rest * rest) / (power * (power - 1)));
    sin = 1 - sin * ((rest * rest) / (power * (power + 1)));
  }
  sin *= rest;
  // A quarter turn swaps the two, and a half turn negates them.
  const hasQuarterTurn = (quarters & 1) !== 0;
  const sign = (quarters & 2) !== 0 ? -1 : 1;
  poses[at + COS] = sign * (hasQuarterTurn ? -sin : cos);
  poses[at + SIN] = sign * (hasQuarterTurn ? cos : sin);
}

/** Turns a body by a resolved pose, and moves it by the pose's offset. */
export function applyPose(body: Body, poses: Float64Array, at: number): void {
  body.cos = poses[at + COS];
  body.sin = poses[at + SIN];
  body.x += poses[at + OFFSET_X] * body.cos - poses[at + OFFSET_Y] * body.sin;
  body.y += poses[at + OFFSET_X] * body.sin + poses[at + OFFSET_Y] * body.cos;
}
