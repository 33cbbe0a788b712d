// The move of one pixel, on which all movement is built, and what it does to others when the mover
// is a blocker. A pushed crate is a blocker too, so the functions here call each other in a chain.

import { wrapAngle } from "../math/angles.ts";
import { hasBit } from "../math/bit-lines.ts";
import { alongGround, isSideways, LEFT, opposite, UNIT_X, UNIT_Y, UP } from "../math/directions.ts";
import { covers } from "../sensing/areas.ts";
import { isBlocked, sideLength } from "../sensing/contacts.ts";
import { heedsOneWays } from "../sensing/lines.ts";
import { angleUnder } from "../sensing/surface.ts";
import { type Body, type CharacterBody, CRUSHED, type SolidBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";

// The force of a move says what becomes of a character that cannot give way to it.
/** It is crushed, unless its own `crush` option or the mover's is `"stop"`. */
export const CRUSHING = 0;
/** It halts the mover, and is reported as crushed. */
const HALTING = 1;
/** It halts the mover silently: nobody is crushed by what is only carried, or pushed by hand. */
export const GENTLE = 2;

/** A rider touches its support, which has then moved by a pixel. */
const RIDER_MARGIN = 2;

/** Moves a character one pixel, if the line beyond that side is free. */
export function movePixel(
  space: Space,
  character: CharacterBody,
  direction: number,
  force: number = CRUSHING,
): boolean {
  if (isBlocked(space, character, direction)) return false;
  if (character.blocks) return moveBlockerPixel(space, character, direction, force);
  character.x += UNIT_X[direction];
  character.y += UNIT_Y[direction];
  return true;
}

/** Moves a character by `distance`, or as far as it can. Returns whether it went all the way. */
export function movePixels(
  space: Space,
  character: CharacterBody,
  direction: number,
  distance: number,
  force: number = CRUSHING,
): boolean {
  for (let done = 0; done < distance; done++) {
    if (!movePixel(space, character, direction, force)) return false;
  }
  return true;
}

/** Puts a character back at `x`, `y`, and takes back whatever it moved since `mark`. */
export function rewind(
  space: Space,
  character: CharacterBody,
  x: number,
  y: number,
  mark: number,
): void {
  space.undo(mark);
  character.x = x;
  character.y = y;
}

/** Whether a character could move this far away from its ground. It ends where it was. */
export function hasHeadroom(space: Space, character: CharacterBody, distance: number): boolean {
  const { x, y } = character;
  const mark = space.log.length;
  const isFree = movePixels(space, character, opposite(character.down), distance);
  rewind(space, character, x, y, mark);
  return isFree;
}

/**
 * Moves a blocker one pixel whatever the terrain, and pushes, crushes and carries characters. If
 * one halts it, nothing has moved, and `mover.haltedBy` says who.
 */
export function moveBlockerPixel(
  space: Space,
  mover: SolidBody | CharacterBody,
  direction: number,
  force: number,
): boolean {
  // Only the movers earlier in a chain keep a part of `found`.
  const startsChain = space.foundTop === 0;
  if (startsChain) space.log.chainStart = space.log.length;
  const mark = space.log.record(mover);
  mover.x += UNIT_X[direction];
  mover.y += UNIT_Y[direction];
  space.moved(mover);

  const { found, foundTop: start } = space;
  const end = space.findCharacters(mover, RIDER_MARGIN);
  if (space.hasCrates) putForemostFirst(found, start, end, direction);
  const wasMovingOthers = mover.isMovingOthers;
  mover.isMovingOthers = true;
  space.foundTop = end;
  let haltedBy: CharacterBody | undefined;
  for (let at = start; at < end && !haltedBy; at++) {
    const character = found[at];
    if (character === mover || character === mover.pusher || !character.active) continue;
    if (intrudes(mover, character, direction)) {
      const halts = force === CRUSHING && mover.settings.options.crush === "stop";
      haltedBy = pushOrCrush(space, mover, character, direction, halts ? HALTING : force);
    } else if (character.riding === mover && lagsBehind(space, character, direction)) {
      carryPixel(space, character, direction);
    }
  }
  if (startsChain && space.hasCrates && !haltedBy) carryStragglers(space, direction);
  mover.isMovingOthers = wasMovingOthers;
  mover.haltedBy = haltedBy;
  space.foundTop = start;
  if (haltedBy) space.undo(mark);
  return !haltedBy;
}

/** Whether a rider has yet to go as far as its support. In a stack, it may have been pushed there. */
function lagsBehind({ log }: Space, rider: CharacterBody, direction: number): boolean {
  const { riding, isMovingOthers } = rider;
  if (!riding || isMovingOthers) return false;
  return log.travelOf(rider, direction) < log.travelOf(riding, direction);
}

/** Carries the riders that were held back by a crate which has moved since, so a stack moves as one. */
function carryStragglers(space: Space, direction: number): void {
  const { log } = space;
  let anyMoved: boolean;
  do {
    anyMoved = false;
    for (let at = log.chainStart + 1; at < log.length; at++) {
      const rider = log.bodies[at] as CharacterBody;
      if (rider.firstEntry !== at || !rider.active || !lagsBehind(space, rider, direction))
        continue;
      if (carryPixel(space, rider, direction)) anyMoved = true;
    }
  } while (anyMoved);
}

/** Moves a rider along with its support, unless something is in its way. */
function carryPixel(space: Space, rider: CharacterBody, direction: number): boolean {
  space.log.record(rider);
  const moved = movePixel(space, rider, direction, GENTLE);
  space.moved(rider);
  return moved;
}

/** Whether a mover that has just moved is now in a character's place. */
function intrudes(mover: Body, character: CharacterBody, direction: number): boolean {
  const { x, y, width, height } = character;
  if (!hasBit(mover.planes, character.plane)) return false;
  if (!mover.oneWay) return covers(mover, x, y, width, height);
  // A one-way only lifts, and only by the sole.
  return direction === UP && heedsOneWays(character) && covers(mover, x, y + height - 1, width, 1);
}

/** Clears a character out of a mover's way, or crushes it. Returns whoever halts the mover. */
function pushOrCrush(
  space: Space,
  mover: Body,
  character: CharacterBody,
  direction: number,
  force: number,
): CharacterBody | undefined {
  if (character.isMovingOthers) return character;
  character.haltedBy = undefined;
  character.pusher = mover;
  const isClear = giveWay(space, mover, character, direction, force);
  character.pusher = undefined;
  if (isClear || mover.oneWay) return undefined;
  // A crate is not to blame for someone farther along the chain.
  if (character.haltedBy) return character.haltedBy;
  if (force === GENTLE) return character;
  character.events |= CRUSHED;
  if (force === HALTING || character.settings.crush === "stop") return character;
  space.log.record(character);
  character.active = false;
  space.moved(character);
  return undefined;
}

/** Moves a character ahead of a mover, or squeezes it aside by as little as will do, or up a step. */
function giveWay(
  space: Space,
  mover: Body,
  character: CharacterBody,
  direction: number,
  force: number,
): boolean {
  const side = isSideways(direction) ? UP : LEFT;
  if (dodge(space, mover, character, direction, side, 0, force)) return true;
  if (mover.oneWay) return false;
  // Going as far aside as the hull is long could take it through a thin part of the mover.
  const farthest = sideLength(character, direction) - 1;
  const squeeze = Math.min(character.settings.squeeze, farthest);
  for (let distance = 1; distance <= squeeze; distance++) {
    if (dodge(space, mover, character, direction, side, distance, force)) return true;
    if (dodge(space, mover, character, direction, opposite(side), distance, force)) return true;
  }
  const highestStep = Math.min(character.settings.stepUp, farthest);
  return pushUpStep(space, mover, character, direction, highestStep, force);
}

/** Pushes a grounded character along its ground, onto a step that it could have walked up. */
function pushUpStep(
  space: Space,
  mover: Body,
  character: CharacterBody,
  direction: number,
  highestStep: number,
  force: number,
): boolean {
  const { down, settings } = character;
  if (!character.grounded || isSideways(direction) === isSideways(down)) return false;
  // What holds it back must be a step, and not someone farther along the chain.
  if (!isBlocked(space, character, direction)) return false;
  const way = direction === alongGround(down, 1) ? 1 : -1;
  const mark = space.log.record(character);
  const { haltedBy } = character;
  for (let rise = 1; rise <= highestStep; rise++) {
    if (!movePixel(space, character, opposite(down), GENTLE)) break;
    if (isBlocked(space, character, direction)) continue;
    if (!movePixel(space, character, direction, force)) break;
    const uphill = wrapAngle(angleUnder(space, character, down, way) - character.angle) * way;
    if (uphill > settings.maxSlope || intrudes(mover, character, direction)) break;
    space.moved(character);
    return true;
  }
  space.undo(mark);
  character.haltedBy = haltedBy;
  return false;
}

/** Moves `distance` to one side and then, if still need be, ahead; or else undoes it all. */
function dodge(
  space: Space,
  mover: Body,
  character: CharacterBody,
  direction: number,
  side: number,
  distance: number,
  force: number,
): boolean {
  const mark = space.log.record(character);
  let isClear = false;
  if (movePixels(space, character, side, distance, force)) {
    isClear = distance > 0 && !intrudes(mover, character, direction);
    if (!isClear && movePixel(space, character, direction, force)) {
      isClear = mover.oneWay || !intrudes(mover, character, direction);
    }
  }
  if (isClear) space.moved(character);
  else space.undo(mark);
  return isClear;
}

/**
 * Sorts part of a list so that neighbours who move together do not block each other. It is an
 * insertion sort, which allocates nothing and leaves equals in the order of ids.
 */
export function putForemostFirst(
  characters: CharacterBody[],
  start: number,
  end: number,
  direction: number,
): void {
  for (let next = start + 1; next < end; next++) {
    const character = characters[next];
    const own = centreAlong(character, direction);
    let at = next;
    for (; at > start && centreAlong(characters[at - 1], direction) < own; at--) {
      characters[at] = characters[at - 1];
    }
    characters[at] = character;
  }
}

/** Twice the position of the centre, along a direction. */
export function centreAlong({ x, y, width, height }: CharacterBody, direction: number): number {
  return (2 * x + width) * UNIT_X[direction] + (2 * y + height) * UNIT_Y[direction];
}
