// Short cuts for a walk over level ground and gentle slopes, where most walking is done. Each ends
// as `moveAlongGround` would, or else declines and changes nothing.

import { EIGHTH_TURN, wrapAngle } from "../math/angles.ts";
import { bitRange, COLUMN, highestBit, LONGEST_LINE, lowestBit, ROW } from "../math/bit-lines.ts";
import { DOWN } from "../math/directions.ts";
import { PIXEL, wholePixels } from "../math/units.ts";
import { obstacleLine } from "../sensing/lines.ts";
import { isBareTerrain, isEmptySpace } from "../sensing/open-space.ts";
import { angleAt, TRACE_LENGTH } from "../sensing/surface.ts";
import type { CharacterBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { layerOf, SOLID } from "../terrain/materials.ts";

/** What `followBareGround` returns in place of an angle when it declines. */
export const NOT_EASY = 258;
/** The greatest rise or drop in one pixel that is still easy. */
const EASY_STEP = 2;

/** Spends all the whole pixels of `remainderX` at once, if the way is open and level. */
export function skipLevelGround(space: Space, character: CharacterBody): boolean {
  const { x, y, width, height } = character;
  const dx = wholePixels(character.remainderX);
  const distance = Math.abs(dx);
  if (distance === 0 || distance >= width) return false;
  const staysLevel = character.settings.is360
    ? isFlatUnderFoot(space, character, dx)
    : staysSupported(space, character, dx);
  if (
    !staysLevel ||
    !isEmptySpace(space, character, Math.min(x, x + dx), y, width + distance, height)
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
  return obstacleLine(space, character, DOWN, ROW, Math.max(x, x + dx), y + height, covered) !== 0;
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

/** Whether `followBareGround` may be used for all of `remainderX`, until it declines. */
export function isOnBareGround(space: Space, character: CharacterBody): boolean {
  const { x, y, width, height, plane } = character;
  if (character.blocks || width >= LONGEST_LINE || height > 2 * LONGEST_LINE) return false;
  const dx = wholePixels(character.remainderX);
  const distance = Math.abs(dx);
  const margin = distance * EASY_STEP + 1;
  const left = Math.min(x, x + dx);
  return isBareTerrain(space, plane, left, y - margin, width + distance, height + 2 * margin);
}

/** `moveAlongGround` for an upright hull among solid terrain alone, with half the lines read. */
export function followBareGround(space: Space, character: CharacterBody, way: number): number {
  const { grid, terrain } = space;
  const { width, height, settings } = character;
  const layer = layerOf(SOLID, character.plane);
  // Where the hull would be, from the terrain's corner.
  const left = character.x + way - terrain.x;
  const top = character.y - terrain.y;
  const front = way > 0 ? left + width - 1 : left;

  const upper = Math.max(height - LONGEST_LINE, 0);
  if (upper > 0 && grid.line(layer, COLUMN, front, top, upper) !== 0) return NOT_EASY;
  const ahead = grid.line(layer, COLUMN, front, top + upper, height - upper);
  let dy = ahead === 0 ? 0 : upper + lowestBit(ahead) - height;
  let contact = front;
  if (dy < 0) {
    if (dy < -EASY_STEP || dy < -settings.stepUp) return NOT_EASY;
    // It rises where it was, and then moves forward.
    for (let row = top + dy; row < top; row++) {
      if (grid.line(layer, ROW, Math.min(left, left - way), row, width + 1) !== 0) return NOT_EASY;
    }
  } else {
    let support = 0;
    for (; ; dy++) {
      if (dy > EASY_STEP || dy > settings.snapDown) return NOT_EASY;
      support = grid.line(layer, ROW, left, top + height + dy, width);
      if (support !== 0) break;
    }
    contact = left + (way > 0 ? highestBit(support) : lowestBit(support));
  }

  let { angle } = character;
  if (dy !== 0 || settings.is360) {
    angle = angleAt(space, character, DOWN, contact + terrain.x, character.y + height + dy);
    if (Math.abs(wrapAngle(angle - character.angle)) > settings.maxSlope) return NOT_EASY;
    // The hull would have to turn.
    if (Math.abs(angle) > EIGHTH_TURN) return NOT_EASY;
  }
  character.x += way;
  character.y += dy;
  return angle;
}
