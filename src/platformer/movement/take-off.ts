// Leaving the ground: by running out of it, by a jump, or by a launch.

import { cosine, sine } from "../math/angles.ts";
import { DOWN } from "../math/directions.ts";
import { scale } from "../math/units.ts";
import { type CharacterBody, type JUMP, LAUNCH, NOT_RISING } from "../state/bodies.ts";
import { forgetMomentum } from "./momentum.ts";

/** Makes the velocity that of the ground speed. */
export function alignVelocity(character: CharacterBody): void {
  const { groundSpeed, angle } = character;
  character.velocityX = angle === 0 ? groundSpeed : scale(groundSpeed, cosine(angle));
  character.velocityY = angle === 0 ? 0 : scale(0 - groundSpeed, sine(angle));
}

/** Ends standing, climbing or holding on. From the ground, speed and unspent distance go on along it. */
export function takeOff(character: CharacterBody): void {
  if (character.grounded) {
    const { remainderX, angle } = character;
    alignVelocity(character);
    character.remainderX = scale(remainderX, cosine(angle));
    character.remainderY = scale(0 - remainderX, sine(angle));
  }
  character.grounded = false;
  character.climbing = false;
  character.wallSliding = false;
  character.hanging = false;
  character.pullingUp = false;
  character.pulledPixels = 0;
  character.down = DOWN;
  character.angle = 0;
  character.groundSpeed = 0;
  character.beltRemainder = 0;
  character.riding = undefined;
}

/** Leaves the ground, a ladder or a wall for good: no late jump can follow. It ends a dash. */
export function startRise(character: CharacterBody, cause: typeof JUMP | typeof LAUNCH): void {
  const isStillRising = character.rising !== NOT_RISING;
  character.leftLadder = character.climbing || (character.leftLadder && isStillRising);
  takeOff(character);
  character.rising = cause;
  character.dropping = false;
  character.remainderY = 0;
  character.dashing = false;
  character.coyoteTimer = 0;
  character.wallCoyoteTimer = 0;
  character.wallLockTimer = 0;
  character.momentumTimer = 0;
  if (cause === LAUNCH) forgetMomentum(character);
}

/** Throws a character into the air, with no steering for `lockTicks`. */
export function launch(
  character: CharacterBody,
  velocityX: number,
  velocityY: number,
  lockTicks: number,
): void {
  startRise(character, LAUNCH);
  character.velocityX = velocityX;
  character.velocityY = velocityY;
  character.lockTimer = lockTicks;
}
