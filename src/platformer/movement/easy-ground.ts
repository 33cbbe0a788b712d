// Short cuts for a walk over level ground and gentle slopes, where most walking is done. Each ends
// as `moveAlongGround` would, or else declines and changes nothing.

import { downFor, wrapAngle } from "../math/angles.ts";
import { bitRange, COLUMN, highestBit, LONGEST_LINE, lowestBit, ROW } from "../math/bit-lines.ts";
import { alongGround, DOWN, isIncreasing, isSideways } from "../math/directions.ts";
import { negativePart, PIXEL, positivePart, wholePixels } from "../math/units.ts";
import { focusOn } from "../sensing/contacts.ts";
import { materialLine, obstacleLine } from "../sensing/lines.ts";
import { isBareTerrain, isEmptySpace } from "../sensing/open-space.ts";
import { angleAt, TRACE_LENGTH } from "../sensing/surface.ts";
import type { CharacterBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import type { CellGrid } from "../terrain/cell-grid.ts";
import { layerOf, SOLID } from "../terrain/materials.ts";

/** What `followBareGround` returns in place of an angle when it declines. */
export const NOT_EASY = 258;
/** The greatest rise or drop in one pixel that is still easy. */
export const EASY_STEP = 2;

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
 * `moveAlongGround` among solid terrain alone, with half as many lines read. It also declines
 * ground to which the hull would have to turn.
 */
export function followBareGround(space: Space, character: CharacterBody, way: number): number {
  const { grid, terrain } = space;
  const { down, settings } = character;
  const layer = layerOf(SOLID, character.plane);
  // Places are along the sole or across it, from the terrain's corner.
  const turned = isSideways(down);
  const soleAxis = turned ? COLUMN : ROW;
  const breadth = turned ? character.height : character.width;
  const stature = turned ? character.width : character.height;
  if (breadth >= LONGEST_LINE || stature > 2 * LONGEST_LINE) return NOT_EASY;
  const along = turned ? character.y - terrain.y : character.x - terrain.x;
  const across = turned ? character.x - terrain.x : character.y - terrain.y;
  const forward = isIncreasing(alongGround(down, way)) ? 1 : -1;
  const downward = isIncreasing(down) ? 1 : -1;
  const front = forward > 0 ? along + breadth : along - 1;
  const floor = downward > 0 ? across + stature : across - 1;

  const rise = riseAhead(grid, layer, soleAxis ^ 1, front, across, stature, downward);
  if (rise > EASY_STEP || rise > settings.stepUp) return NOT_EASY;
  // It rises where it was, and then moves forward.
  for (let line = 1; line <= rise; line++) {
    const head = floor - downward * (stature + line);
    if (lineAt(grid, layer, soleAxis, Math.min(along, front), head, breadth + 1) !== 0)
      return NOT_EASY;
  }
  let drop = 0 - rise;
  let contact = front;
  if (rise === 0) {
    const start = along + forward;
    let support = lineAt(grid, layer, soleAxis, start, floor, breadth);
    while (support === 0) {
      if (drop === EASY_STEP || drop === settings.snapDown) return NOT_EASY;
      drop++;
      support = lineAt(grid, layer, soleAxis, start, floor + downward * drop, breadth);
    }
    contact = start + (forward > 0 ? highestBit(support) : lowestBit(support));
  }

  let { angle } = character;
  const shift = drop === 0 ? 0 : downward * drop;
  if (drop !== 0 || settings.is360) {
    const x = (turned ? floor + shift : contact) + terrain.x;
    const y = (turned ? contact : floor + shift) + terrain.y;
    angle = angleAt(space, character, down, x, y);
    const isSharp = Math.abs(wrapAngle(angle - character.angle)) > settings.maxSlope;
    if (isSharp || downFor(angle) !== down) return NOT_EASY;
  }
  character.x += turned ? shift : forward;
  character.y += turned ? forward : shift;
  return angle;
}

/** How far a hull must rise to clear the line ahead of it, which takes two reads if it is tall. */
function riseAhead(
  grid: CellGrid,
  layer: number,
  axis: number,
  front: number,
  start: number,
  stature: number,
  downward: number,
): number {
  const legs = Math.min(stature, LONGEST_LINE);
  const head = stature - legs;
  const headStart = downward > 0 ? start : start + legs;
  if (head > 0 && lineAt(grid, layer, axis, headStart, front, head) !== 0) return stature;
  const bits = lineAt(grid, layer, axis, downward > 0 ? start + head : start, front, legs);
  if (bits === 0) return 0;
  return downward > 0 ? legs - lowestBit(bits) : highestBit(bits) + 1;
}

/** A line by its start on its own axis, and its place on the other. */
function lineAt(
  grid: CellGrid,
  layer: number,
  axis: number,
  start: number,
  place: number,
  length: number,
): number {
  return grid.line(layer, axis, axis === ROW ? start : place, axis === ROW ? place : start, length);
}
