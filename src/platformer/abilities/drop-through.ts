import { DOWN } from "../math/directions.ts";
import { movePixel } from "../movement/pushing.ts";
import { takeOff } from "../movement/take-off.ts";
import { isBlocked } from "../sensing/contacts.ts";
import { type CharacterBody, SolidBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";

/** Drops through the one-way that a character stands on, if its input asks for that. */
export function tryDropThrough(space: Space, character: CharacterBody): void {
  const { dropThrough } = character.settings;
  if (character.moveY <= 0 || !character.grounded || character.down !== DOWN) return;
  if (dropThrough === "never") return;
  if (dropThrough === "downJump" && character.bufferTimer === 0) return;
  if (!isBlocked(space, character, DOWN)) return;

  // One who is dropping passes one-ways, so the move fails only if something solid is there too.
  character.dropping = true;
  if (!movePixel(space, character, DOWN)) {
    character.dropping = false;
    return;
  }
  const { riding } = character;
  takeOff(character);
  // It keeps the speed of a sinking lift, which would otherwise overtake it.
  if (riding instanceof SolidBody) character.velocityY += Math.max(riding.carryY, 0);
  character.coyoteTimer = 0;
  character.bufferTimer = 0;
}
