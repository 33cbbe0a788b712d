// Short cuts for a walk over level ground and gentle slopes, where most walking is done. Each ends
// as `moveAlongGround` would, or else declines and changes nothing.

import { downFor, wrapAngle } from "../math/angles.ts";
import { bitRange, LONGEST_LINE, ROW } from "../math/bit-lines.ts";
import { alongGround, DOWN, UNIT_X, UNIT_Y } from "../math/directions.ts";
import { negativePart, PIXEL, positivePart, wholePixels } from "../math/units.ts";
import { focusOn } from "../sensing/contacts.ts";
import {
  angleAfter,
  angleOf,
  dropOf,
  EASY_STEP,
  easyStepAhead,
  NO_STEP,
} from "../sensing/easy-steps.ts";
import { materialLine, obstacleLine } from "../sensing/lines.ts";
import { isBareTerrain, isEmptySpace } from "../sensing/open-space.ts";
import { TRACE_LENGTH } from "../sensing/surface.ts";
import type { CharacterBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { SOLID } from "../terrain/materials.ts";

/** What `followBareGround` returns in place of an angle when it declines. */
export const NOT_EASY = 258;

/** Spends all the whole pixels of `remainderX` at once, if the way is open and level. */
export function skipLevelGround(space: Space, character: CharacterBody): boolean {
  const { x, y, width, height } = character;
  const dx = wholePixels(character.remainderX);
  const distance = Math.abs(dx);
  if (distance === 0 || distance >= width) return false;
  // One focus then serves both queries.
  if (space.hasBlockers) focusOn(space, character);
  const staysLevel = character.settings.is360
    ? isFlatUnderFoot(space, character, dx)
    : staysSupported(space, character, dx);
  if (
    !staysLevel ||
    !isEmptySpace(space, character, x + negativePart(dx), y, width + distance, height)
  )
    return false;
  character.x += dx;
  character.remainderX -= dx * PIXEL;
  return true;
}

/** Whether there is ground under the part of the sole that stays covered. */
function staysSupported(space: Space, character: CharacterBody, dx: number): boolean {
  const { x, y, width, height } = character;
  const covered = Math.min(width - Math.abs(dx), LONGEST_LINE);
  const left = x + positivePart(dx);
  // Most ground is plain terrain, which is the quickest to read.
  if (materialLine(space, SOLID, character.plane, ROW, left, y + height, covered) !== 0)
    return true;
  return obstacleLine(space, character, DOWN, ROW, left, y + height, covered) !== 0;
}

/** Whether every trace from under the leading foot would find the ground flat. */
function isFlatUnderFoot(space: Space, character: CharacterBody, dx: number): boolean {
  const length = Math.abs(dx) + 2 * TRACE_LENGTH;
  if (character.angle !== 0 || length > LONGEST_LINE) return false;
  const left = (dx > 0 ? character.x + character.width : character.x + dx) - TRACE_LENGTH;
  const sole = character.y + character.height;
  return (
    obstacleLine(space, character, DOWN, ROW, left, sole, length) === bitRange(0, length) &&
    obstacleLine(space, character, DOWN, ROW, left, sole - 1, length) === 0
  );
}

/** Whether `followBareGround` may be used while a hull stays within `margin` of where it is. */
export function isOnBareGround(space: Space, character: CharacterBody, margin: number): boolean {
  const { x, y, width, height, plane } = character;
  const reach = margin + EASY_STEP + 1;
  if (character.blocks) return false;
  return isBareTerrain(space, plane, x - reach, y - reach, width + 2 * reach, height + 2 * reach);
}

/**
 * `moveAlongGround` among solid terrain alone, by steps that are mostly known already. It also
 * declines ground to which the hull would have to turn.
 */
export function followBareGround(space: Space, character: CharacterBody, way: number): number {
  const step = easyStepAhead(space, character, way);
  if (step === NO_STEP) return NOT_EASY;
  const { down, settings } = character;
  const drop = dropOf(step);
  if (drop > settings.snapDown || 0 - drop > settings.stepUp) return NOT_EASY;
  let { angle } = character;
  if (drop !== 0 || settings.is360) {
    angle = space.hasBlockers ? angleAfter(space, character, way, step) : angleOf(step);
    const isSharp = Math.abs(wrapAngle(angle - character.angle)) > settings.maxSlope;
    if (isSharp || downFor(angle) !== down) return NOT_EASY;
  }
  const forward = alongGround(down, way);
  character.x += UNIT_X[forward] + Math.imul(UNIT_X[down], drop);
  character.y += UNIT_Y[forward] + Math.imul(UNIT_Y[down], drop);
  return angle;
}
