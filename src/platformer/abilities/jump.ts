// Jumping, with a buffer for early presses, coyote time for late ones, and a variable height.

import { cosine, sine } from "../math/angles.ts";
import { limitSpeed, scale } from "../math/units.ts";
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

/** A jump is straight out from the ground, and adds the velocity of a moving support. */
export function jump(space: Space, character: CharacterBody): void {
  const { angle } = character;
  const impulse = jumpImpulse(character);
  if (!character.grounded) character.velocityY = 0;
  beginJump(space, character);
  const { velocityX, velocityY, momentumX, momentumY } = character;
  character.velocityX = limitSpeed(velocityX + momentumX - scale(impulse, sine(angle)));
  character.velocityY = limitSpeed(velocityY + momentumY - scale(impulse, cosine(angle)));
}

/** What every kind of jump does, apart from setting the velocity. */
export function beginJump(space: Space, character: CharacterBody): void {
  if (character.settings.is360) {
    character.rolling = true;
    character.crouching = false;
    fitHull(space, character);
  }
  startRise(character, JUMP);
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

export function hasFooting(space: Space, character: CharacterBody): boolean {
  return (
    character.grounded || character.climbing || (character.wet && isAtSurface(space, character))
  );
}

export function updateCoyoteTime(space: Space, character: CharacterBody): void {
  if (hasFooting(space, character)) character.coyoteTimer = character.settings.coyoteTicks + 1;
  else if (character.coyoteTimer > 0) character.coyoteTimer--;
}

/** Notes that a character has something to jump from, which gives back what it spent in the air. */
export function regainFooting(character: CharacterBody): void {
  character.coyoteTimer = character.settings.coyoteTicks + 1;
  character.airJumpsUsed = 0;
  character.airDashesUsed = 0;
}
