// Slipping up or down round a corner that is in the way sideways, such as that of an opening.

import { DOWN, leftOrRight, opposite, UP } from "../math/directions.ts";
import { wouldSlip } from "../movement/landing.ts";
import { GENTLE, movePixel, movePixels, rewind } from "../movement/pushing.ts";
import { endOfSole, findContact, isBlockedAt } from "../sensing/contacts.ts";
import { noteRegions } from "../sensing/regions.ts";
import type { CharacterBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";

/** Call at each pixel of a flight that presses toward `way`, so that no fall is too fast for it. */
export function trySideNudge(space: Space, character: CharacterBody, way: number): void {
  const side = leftOrRight(way);
  const firstRow = findContact(space, character, side);
  if (firstRow < 0) return;
  const rise = character.height - firstRow;
  const drop = findContact(space, character, side, true) + 1;
  const distance = Math.min(rise, drop);
  if (distance > character.settings.sideNudge) return;
  const direction = rise <= drop ? UP : DOWN;
  // A gentle slope is in the way too, but it goes on under the hull's corner.
  if (isBlockedAt(space, character, opposite(direction), endOfSole(character, way))) return;

  const { x, y } = character;
  space.log.clear();
  if (!slipIn(space, character, direction, distance, side)) {
    rewind(space, character, x, y, 0);
    return;
  }
  noteRegions(space, character);
  // With no speed at all, `cornerNudge` would take it out again. One subpixel is enough.
  if (character.velocityX === 0) character.velocityX = way;
}

/** Moves `distance` up or down, and one pixel into the opening. Rewind if it fails. */
function slipIn(
  space: Space,
  character: CharacterBody,
  direction: number,
  distance: number,
  side: number,
): boolean {
  if (!movePixels(space, character, direction, distance, GENTLE)) return false;
  if (!movePixel(space, character, side, GENTLE)) return false;
  // An opening is deeper than the shift, which a steep slope never is.
  const { x, y } = character;
  const mark = space.log.length;
  const isOpen = movePixels(space, character, side, distance, GENTLE);
  rewind(space, character, x, y, mark);
  return isOpen && !wouldSlip(space, character);
}
