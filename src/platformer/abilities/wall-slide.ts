// A slider falls as any flier does, only more slowly. It rides its wall, if that is a blocker.

import { leftOrRight } from "../math/directions.ts";
import { isBuoyed } from "../movement/water.ts";
import { blockerAt } from "../sensing/contacts.ts";
import { givesHold, hasWall } from "../sensing/walls.ts";
import { BEGAN_WALL_SLIDE, type CharacterBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";

/** Starts, keeps or ends a slide. Call it after gravity. */
export function updateWallSlide(space: Space, character: CharacterBody): void {
  const { wallSliding: wasSliding, pressedWay, settings } = character;
  character.wallSliding =
    pressedWay !== 0 && isFalling(character) && hasWall(space, character, pressedWay, 0);
  if (!character.wallSliding) {
    if (wasSliding) character.riding = undefined;
    return;
  }
  const wall = blockerAt(space, character, leftOrRight(pressedWay));
  character.riding = givesHold(wall) ? wall : undefined;
  character.velocityY = Math.min(character.velocityY, settings.wallSlideSpeed);
  if (!wasSliding) character.events |= BEGAN_WALL_SLIDE;
}

function isFalling(character: CharacterBody): boolean {
  const { grounded, climbing, dashing, velocityY } = character;
  return velocityY > 0 && !grounded && !climbing && !dashing && !isBuoyed(character);
}
