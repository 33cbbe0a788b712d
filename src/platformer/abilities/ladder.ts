// Climbing. A climber travels as a flier does, with a velocity that is set here and no gravity.

import { DOWN } from "../math/directions.ts";
import { scale } from "../math/units.ts";
import { fly, nudgeRoundCorner } from "../movement/air.ts";
import { standIfSupported } from "../movement/placement.ts";
import { movePixel } from "../movement/pushing.ts";
import { faceHeading } from "../movement/steering.ts";
import { takeOff } from "../movement/take-off.ts";
import { centreY, hasLadderBelow, isInMiddle, isOnLadder } from "../sensing/regions.ts";
import { type CharacterBody, LANDED, NOT_RISING } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { LADDER } from "../terrain/materials.ts";

/** Call while up or down is held. */
export function tryGrabLadder(space: Space, character: CharacterBody): void {
  if (character.climbing || character.lockTimer > 0 || character.down !== DOWN) return;
  if (character.rising !== NOT_RISING && character.leftLadder) return;
  const grabs =
    character.grounded && character.moveY > 0
      ? hasLadderBelow(space, character) && stepOntoLadder(space, character)
      : isInMiddle(space, character, LADDER, centreY(character), 1);
  if (!grabs) return;
  takeOff(character);
  character.climbing = true;
  character.rolling = false;
  character.dropping = false;
  character.rising = NOT_RISING;
  character.velocityX = 0;
  character.remainderX = 0;
  character.remainderY = 0;
}

/** Moves down through a ladder's top, which holds only those who are not climbing. */
function stepOntoLadder(space: Space, character: CharacterBody): boolean {
  character.climbing = true;
  const moved = movePixel(space, character, DOWN) || nudgeRoundCorner(space, character, DOWN);
  character.climbing = false;
  return moved;
}

export function steerOnLadder(character: CharacterBody): void {
  const { climbSpeed, steersByInput } = character.settings;
  const move = faceHeading(character);
  character.velocityY = (character.moveY * climbSpeed) | 0;
  if (steersByInput) character.velocityX = scale(climbSpeed, move);
}

/** Lets go if a climber has travelled beyond its ladder. */
export function leaveEndedLadder(space: Space, character: CharacterBody): void {
  if (isOnLadder(space, character)) return;
  character.climbing = false;
  character.velocityY = Math.max(character.velocityY, 0);
  // At the top it stands, though only one foot may be on the ladder.
  standIfSupported(space, character);
  if (character.grounded) character.events |= LANDED;
  else fly(space, character);
}
