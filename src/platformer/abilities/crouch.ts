import { DOWN } from "../math/directions.ts";
import { fitHull } from "../movement/reshape.ts";
import type { CharacterBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";

/** Whether `crouchOrRoll` would change nothing, as it does on most ticks. */
export function staysStanding(character: CharacterBody): boolean {
  const { moveY, crouching, rolling, turned, down, width, height, settings } = character;
  if (moveY > 0 || crouching || rolling || turned) return false;
  return down === DOWN && width === settings.width && height === settings.height;
}

/** Starts and ends crouching and, in 360 mode, rolling, and gives the hull the size for them. */
export function crouchOrRoll(space: Space, character: CharacterBody): void {
  const { settings, crouching: wasCrouching } = character;
  const ducks = character.moveY > 0 && !character.climbing && (character.grounded || wasCrouching);
  if (!settings.is360) {
    character.rolling = false;
  } else if (ducks && !wasCrouching && Math.abs(character.groundSpeed) >= settings.rollSpeed) {
    character.rolling = true;
  }
  character.crouching = ducks && !character.rolling && settings.crouchHeight > 0;
  // Under a low ceiling it stays down.
  if (!fitHull(space, character)) character.crouching ||= wasCrouching;
}
