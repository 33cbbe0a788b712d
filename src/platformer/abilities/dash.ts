// A dash travels as a walk or a flight does, with a velocity that is set here and no gravity.

import { cosine, EIGHTH_TURN, sine } from "../math/angles.ts";
import { DOWN } from "../math/directions.ts";
import { clamp, FULL, scale } from "../math/units.ts";
import { motionOf } from "../movement/steering.ts";
import { startRise } from "../movement/take-off.ts";
import { burstSpeed } from "../movement/water.ts";
import { type CharacterBody, DASHED, LAUNCH } from "../state/bodies.ts";

export function readDashButton(character: CharacterBody): void {
  const { settings, dashHeld, dashing } = character;
  character.dashHeld = Boolean(character.input.dash);
  const isPressed = character.dashHeld && !dashHeld && !dashing;
  if (isPressed) character.dashBufferTimer = settings.bufferTicks + 1;
  else if (character.dashBufferTimer > 0) character.dashBufferTimer--;
}

/** Starts a dash if that was asked for and is possible, and returns whether it did. */
export function tryDash(character: CharacterBody): boolean {
  const { dash } = character.settings;
  if (!dash || character.dashBufferTimer === 0) return false;
  if (character.dashCooldownTimer > 0 || character.lockTimer > 0) return false;
  // Wherever it could jump from, a dash is free.
  if (!character.grounded && character.coyoteTimer === 0) {
    if (character.airDashesUsed >= dash.airDashes) return false;
    character.airDashesUsed++;
  }
  aim(character);
  if (!character.grounded || character.dashY < 0) startRise(character, LAUNCH);
  character.dashing = true;
  character.dashTimer = dash.ticks | 0;
  character.dashBufferTimer = 0;
  character.bufferTimer = 0;
  character.remainderX = 0;
  character.events |= DASHED;
  return true;
}

/** Picks one of eight directions. On the ground, down counts for nothing. */
function aim(character: CharacterBody): void {
  const { moveX, moveY, grounded } = character;
  const wayY = grounded && moveY > 0 ? 0 : moveY;
  // A stick that is pushed up is seldom quite in the middle.
  const goesAcross = wayY === 0 || Math.abs(moveX) >= FULL / 2;
  if (goesAcross && moveX !== 0) character.facing = Math.sign(moveX);
  const share = goesAcross && wayY !== 0 ? sine(EIGHTH_TURN) : FULL;
  character.dashX = goesAcross ? character.facing * share : 0;
  character.dashY = wayY * share;
}

/** Takes the place of steering. A dash follows the ground, and goes straight on where that ends. */
export function steerDash(character: CharacterBody): void {
  const { settings, facing, angle } = character;
  const speed = burstSpeed(character, settings.dash ? settings.dash.speed : 0);
  character.dashTimer--;
  if (character.grounded) {
    character.groundSpeed = (facing * speed) | 0;
    character.dashX = (facing * cosine(angle)) | 0;
    character.dashY = (-facing * sine(angle)) | 0;
  } else {
    character.velocityX = scale(speed, character.dashX);
    character.velocityY = scale(speed, character.dashY);
  }
}

/** Makes this tick the last of a dash that has nowhere left to go. Call it after travel. */
export function stopBlockedDash(character: CharacterBody, wasGrounded: boolean): void {
  const { grounded, groundSpeed, velocityX, velocityY, dashX, down } = character;
  const hasStopped = grounded ? groundSpeed === 0 : velocityX === 0 && velocityY === 0;
  const landedHeadOn = grounded && !wasGrounded && (dashX === 0 || down !== DOWN);
  if (hasStopped || landedHeadOn) character.dashTimer = 0;
}

/** Steering never reduces a great speed, so only that of a run and a released jump is kept. */
export function endDash(character: CharacterBody): void {
  const { dash } = character.settings;
  const { topSpeed, releaseSpeed, maxFall } = motionOf(character);
  character.dashing = false;
  character.dashCooldownTimer = dash ? dash.cooldownTicks | 0 : 0;
  character.groundSpeed = clamp(character.groundSpeed, 0 - topSpeed, topSpeed);
  character.velocityX = clamp(character.velocityX, 0 - topSpeed, topSpeed);
  character.velocityY = clamp(character.velocityY, 0 - releaseSpeed, maxFall);
}
