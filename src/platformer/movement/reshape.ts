// A hull changes size a line of pixels at a time, so that it never grows into anything solid.

import { alongGround, isSideways, LEFT, NO_DIRECTION, opposite, UP } from "../math/directions.ts";
import { isBlocked } from "../sensing/contacts.ts";
import type { CharacterBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";

/**
 * Gives the hull the size that its pose calls for, or returns false and changes nothing. A turn
 * keeps the centre where it is, and any other change keeps the sole.
 */
export function fitHull(space: Space, character: CharacterBody): boolean {
  const { settings } = character;
  let breadth = settings.width;
  let stature = settings.height;
  if (character.rolling) {
    breadth = Math.min(breadth, settings.rollWidth);
    stature = Math.min(stature, settings.rollHeight);
  } else if (character.crouching && settings.crouchHeight > 0) {
    stature = Math.min(stature, settings.crouchHeight);
  }
  const turned = isSideways(character.down);
  const wider = (turned ? stature : breadth) - character.width;
  const taller = (turned ? breadth : stature) - character.height;
  if (wider !== 0 || taller !== 0) {
    const anchor = turned === character.turned ? character.down : NO_DIRECTION;
    if (!resize(space, character, wider, taller, anchor)) return false;
  }
  character.turned = turned;
  return true;
}

/** The side `anchor` moves only if it must. */
function resize(
  space: Space,
  character: CharacterBody,
  wider: number,
  taller: number,
  anchor: number,
): boolean {
  const { x, y, width, height, down } = character;
  // The front and the head take the first line, so that left and right behave alike.
  const front = alongGround(down, character.facing);
  const sideX = isSideways(front) ? front : opposite(down);
  const sideY = isSideways(front) ? opposite(down) : front;
  // Shrinking comes first, as it makes room to grow.
  if (wider < 0) shrink(character, sideX, -wider, anchor);
  if (taller < 0) shrink(character, sideY, -taller, anchor);
  const fits =
    grow(space, character, sideX, wider, anchor) &&
    grow(space, character, sideY, taller, anchor) &&
    !(character.blocks && holdsAnother(space, character));
  if (!fits) {
    character.x = x;
    character.y = y;
    character.width = width;
    character.height = height;
    return false;
  }
  // The corner jumps though the character does not, so interpolation must not see it.
  character.previousX += character.x - x;
  character.previousY += character.y - y;
  space.moved(character);
  // Earlier positions belong to another size, so nothing before this can be undone.
  space.log.clear();
  return true;
}

/** Takes lines from `firstSide` and its opposite in turn. */
function shrink(character: CharacterBody, firstSide: number, lines: number, anchor: number): void {
  let fromFirst = (lines + 1) >> 1;
  if (anchor === firstSide) fromFirst = 0;
  if (anchor === opposite(firstSide)) fromFirst = lines;
  extendSide(character, firstSide, 0 - fromFirst);
  extendSide(character, opposite(firstSide), fromFirst - lines);
}

/** Adds lines on `firstSide` and its opposite in turn. */
function grow(
  space: Space,
  character: CharacterBody,
  firstSide: number,
  lines: number,
  anchor: number,
): boolean {
  for (let line = 0; line < lines; line++) {
    let side = line % 2 === 0 ? firstSide : opposite(firstSide);
    if (side === anchor) side = opposite(side);
    if (isBlocked(space, character, side)) {
      side = opposite(side);
      if (isBlocked(space, character, side)) return false;
    }
    extendSide(character, side, 1);
  }
  return true;
}

/** Moves one side of the hull outward, or inward if `lines` is negative. */
function extendSide(character: CharacterBody, side: number, lines: number): void {
  if (isSideways(side)) character.width += lines;
  else character.height += lines;
  if (side === LEFT) character.x -= lines;
  if (side === UP) character.y -= lines;
}

function holdsAnother(space: Space, character: CharacterBody): boolean {
  const end = space.findCharacters(character, 0);
  for (let at = space.foundTop; at < end; at++) if (space.found[at] !== character) return true;
  return false;
}
