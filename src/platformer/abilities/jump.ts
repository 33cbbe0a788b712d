// Jumping, with a buffer for early presses, coyote time for late ones, and a variable height.

import { cosine, sine } from "../math/angles.ts";
import { limitSpeed, scale } from "../math/units.ts";
import { hasHeadroom } from "../movement/pushing.ts";
import { fitHull } from "../movement/reshape.ts";
import { motionOf } from "../movement/steering.ts";
import { startRise } from "../movement/take-off.ts";
import { isAtSurface } from "../movement/water.ts";
import { type CharacterBody, JUMP, JUMPED } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";

export function readJumpButton(character: CharacterBody): void {
  const isHeld = Boolean(character.input.jump);
  // The tick of the press itself counts too.
  if (isHeld && !character.jumpHeld) character.bufferTimer = character.settings.bufferTicks + 1;
  else if (character.bufferTimer > 0) character.bufferTimer--;
  character.jumpHeld = isHeld;
}

/** Jumps if that was asked for and is possible, and returns whether it did. */
export function tryJump(space: Space, character: CharacterBody): boolean {
  const { settings } = character;
  if (character.bufferTimer === 0 || !settings.steersByInput) return false;
  if (character.coyoteTimer === 0 || character.lockTimer > 0) return false;
  if (!hasHeadroom(space, character, settings.headroom)) return false;
  jump(space, character);
  return true;
}

/** A jump is straight out from the ground, and adds the velocity of a moving support. */
function jump(space: Space, character: CharacterBody): void {
  const { angle } = character;
  const impulse = jumpImpulse(character);
  if (character.settings.is360) {
    character.rolling = true;
    character.crouching = false;
    fitHull(space, character);
  }
  if (!character.grounded) character.velocityY = 0;
  startRise(character, JUMP);
  const { velocityX, velocityY, momentumX, momentumY } = character;
  character.velocityX = limitSpeed(velocityX + momentumX - scale(impulse, sine(angle)));
  character.velocityY = limitSpeed(velocityY + momentumY - scale(impulse, cosine(angle)));
  character.bufferTimer = 0;
  character.events |= JUMPED;
}

function jumpImpulse(character: CharacterBody): number {
  const { jumpSpeed, topSpeed } = motionOf(character);
  const { jumpBoost } = character.settings;
  const pace = Math.abs(character.grounded ? character.groundSpeed : character.velocityX);
  const boost = pace >= topSpeed ? jumpBoost : (jumpBoost * pace) / topSpeed;
  return (jumpSpeed + boost) | 0;
}

/** Once the button is released, a jump keeps only `releaseSpeed` beyond what it inherited. */
export function cutJumpShort(character: CharacterBody): void {
  if (character.rising !== JUMP || character.jumpHeld || !character.settings.steersByInput) return;
  const fastestRise = character.momentumY - motionOf(character).releaseSpeed;
  character.velocityY = Math.max(character.velocityY, fastestRise);
}

export function updateCoyoteTime(space: Space, character: CharacterBody): void {
  if (character.grounded || character.climbing || isAtSurface(space, character)) {
    character.coyoteTimer = character.settings.coyoteTicks + 1;
  } else if (character.coyoteTimer > 0) {
    character.coyoteTimer--;
  }
}
