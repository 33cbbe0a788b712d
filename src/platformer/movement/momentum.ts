// The velocity that a jump inherits from a moving support.

import { clamp } from "../math/units.ts";
import { type CharacterBody, SolidBody } from "../state/bodies.ts";

/** Ends the search through a ring of crates that ride each other, which 360 mode allows. */
const TALLEST_STACK = 64;

export function mayHaveMomentum(character: CharacterBody): boolean {
  const { riding, momentumX, momentumY, momentumTimer } = character;
  return riding !== undefined || (momentumX | momentumY | momentumTimer) !== 0;
}

/** Remembers for `momentumTicks` how a character's support moves. */
export function noteMomentum(character: CharacterBody): void {
  let velocityX = 0;
  let velocityY = 0;
  // A crate may itself ride something.
  let support = character.riding;
  for (let depth = 0; support && depth < TALLEST_STACK; depth++) {
    if (support instanceof SolidBody) {
      // A belt runs only along the top, and not where a character holds on.
      const holdsOn = depth === 0 && !character.grounded;
      velocityX += support.carryX + (holdsOn ? 0 : support.beltSpeed);
      velocityY += support.carryY;
      break;
    }
    velocityX += support.velocityX;
    velocityY += support.velocityY;
    support = (support as CharacterBody).riding;
  }

  if ((velocityX !== 0 || velocityY !== 0) && character.settings.momentumTicks > 0) {
    character.momentumX = velocityX;
    character.momentumY = Math.min(velocityY, 0);
    character.momentumTimer = character.settings.momentumTicks;
  } else if (character.momentumTimer > 0) {
    character.momentumTimer--;
    if (character.momentumTimer === 0) forgetMomentum(character);
  } else if (character.grounded) {
    forgetMomentum(character);
  }
}

export function forgetMomentum(character: CharacterBody): void {
  character.momentumX = 0;
  character.momentumY = 0;
}

/** The part of an airborne character's x speed that came from a moving support. */
export function inheritedSpeed({ velocityX, momentumX, momentumTimer }: CharacterBody): number {
  // While the timer runs, no jump has taken the momentum up.
  return momentumTimer > 0 ? 0 : clamp(velocityX, Math.min(momentumX, 0), Math.max(momentumX, 0));
}
