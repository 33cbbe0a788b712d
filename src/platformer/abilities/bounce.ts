// Bouncing gives back a share of the speed that a floor, wall or ceiling took, each on its own axis.

import { DOWN } from "../math/directions.ts";
import { limitSpeed, PIXEL, scale } from "../math/units.ts";
import { motionOf } from "../movement/steering.ts";
import { startRise } from "../movement/take-off.ts";
import { blockerAt } from "../sensing/contacts.ts";
import { BOUNCED, type CharacterBody, LAUNCH, SolidBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { regainFooting } from "./jump.ts";

/** Rebounds from whatever this tick's travel met. Call it after gravity. */
export function bounce(space: Space, character: CharacterBody): void {
  const { impactX, impactY, climbing, dashing, down } = character;
  if (climbing || dashing || down !== DOWN) return;
  if (impactX !== 0) bounceOffWall(character);
  if (impactY > 0) bounceOffFloor(space, character);
  else if (impactY < 0 && !character.grounded) bounceOffCeiling(character);
}

function bounceOffWall(character: CharacterBody): void {
  const { impactX, pressedWay, settings } = character;
  // One who steers into a wall means to stay at it.
  if (settings.steersByInput && pressedWay === Math.sign(impactX)) return;
  const speed = scale(-impactX, settings.bounce);
  if (speed === 0) return;
  if (character.grounded) character.groundSpeed = speed;
  else character.velocityX = speed;
  character.events |= BOUNCED;
}

function bounceOffCeiling(character: CharacterBody): void {
  const speed = scale(-character.impactY, character.settings.bounce);
  if (speed <= character.velocityY) return;
  character.velocityY = speed;
  character.events |= BOUNCED;
}

function bounceOffFloor(space: Space, character: CharacterBody): void {
  const floor = blockerAt(space, character, DOWN);
  const floorSpeed = floor instanceof SolidBody ? floor.carryY : 0;
  // A rising floor adds no impact, or one who rests on a lift would never stop bouncing.
  const speed = scale(character.impactY - Math.max(floorSpeed, 0), character.settings.bounce);
  const risesAPixel = speed > 0 && speed * speed >= 2 * motionOf(character).gravity * PIXEL;
  if (!risesAPixel) return;
  startRise(character, LAUNCH);
  character.velocityY = limitSpeed(floorSpeed - speed);
  character.events |= BOUNCED;
  // It may jump as if it had stood there, and the end of this tick takes nothing from that time.
  regainFooting(character);
  character.coyoteTimer++;
}
