import { forgetMomentum, inheritedSpeed } from "../movement/momentum.ts";
import { motionOf } from "../movement/steering.ts";
import { AIR_JUMPED, type CharacterBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { jump } from "./jump.ts";

/** None is spent on slowing a faster rise, as from a spring. */
export function mayAirJump(character: CharacterBody): boolean {
  if (character.grounded || character.airJumpsUsed >= character.settings.airJumps) return false;
  return character.dashing || character.velocityY >= -motionOf(character).jumpSpeed;
}

export function airJump(space: Space, character: CharacterBody): void {
  // What an earlier jump inherited from a moving support stays, and is not added again.
  const inherited = inheritedSpeed(character);
  forgetMomentum(character);
  jump(space, character);
  character.momentumX = inherited;
  character.airJumpsUsed++;
  character.events |= AIR_JUMPED;
}
