// A hull grows only into lines of pixels that were found free.

import { alongGround, isSideways, LEFT, NO_DIRECTION, opposite, UP } from "../math/directions.ts";
import { isBlocked } from "../sensing/contacts.ts";
import { isOpenBeyond } from "../sensing/open-space.ts";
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

/** The lines that `firstSide` takes, if it and its opposite take them in turn. */
function shareOf(firstSide: number, lines: number, anchor: number): number {
  if (anchor === firstSide) return 0;
  return anchor === opposite(firstSide) ? lines : (lines + 1) >> 1;
}

function shrink(character: CharacterBody, firstSide: number, lines: number, anchor: number): void {
  const share = shareOf(firstSide, lines, anchor);
  extendSide(character, firstSide, 0 - share);
  extendSide(character, opposite(firstSide), share - lines);
}

/** Lines for which one side has no room go to the other. */
function grow(
  space: Space,
  character: CharacterBody,
  firstSide: number,
  lines: number,
  anchor: number,
): boolean {
  if (lines <= 0) return true;
  let added = growSide(space, character, firstSide, shareOf(firstSide, lines, anchor));
  added += growSide(space, character, opposite(firstSide), lines - added);
  added += growSide(space, character, firstSide, lines - added);
  return added === lines;
}

/** Adds up to `lines` to one side, and returns how many there was room for. */
function growSide(space: Space, character: CharacterBody, side: number, lines: number): number {
  if (lines > 0 && isOpenBeyond(space, character, side, lines)) {
    extendSide(character, side, lines);
    return lines;
  }
  let added = 0;
  for (; added < lines && !isBlocked(space, character, side); added++)
    extendSide(character, side, 1);
  return added;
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
