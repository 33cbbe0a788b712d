// Where one pixel's walk takes a hull on solid terrain that rises or drops only a little. A step is
// one number, which holds the drop, the place of contact and the ground's angle there.

import { wrapAngle } from "../math/angles.ts";
import { COLUMN, highestBit, LONGEST_LINE, lowestBit, ROW } from "../math/bit-lines.ts";
import { alongGround, isIncreasing, isSideways, UNIT_X, UNIT_Y } from "../math/directions.ts";
import type { CharacterBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { UNKNOWN } from "../state/surface-cache.ts";
import type { CellGrid } from "../terrain/cell-grid.ts";
import { layerOf, SOLID } from "../terrain/materials.ts";
import { edgeX, edgeY } from "./contacts.ts";
import { heedsOneWays } from "./lines.ts";
import { angleAt } from "./surface.ts";

/** The greatest rise or drop in one pixel that is still easy. */
export const EASY_STEP = 2;
/** In place of a step, where there is no easy one. */
export const NO_STEP = -1;

// The parts of a step, from its lowest bit.
const ANGLE_MASK = 0xff;
const CONTACT_SHIFT = 8;
const CONTACT_MASK = 0x1f;
const DROP_SHIFT = 13;

// The parts of a variant in the cache, above a bit for the way and one for 360 mode.
const BREADTH_SHIFT = 2;
const STATURE_SHIFT = 7;

/** A rise is a negative drop. */
export function dropOf(step: number): number {
  return (step >> DROP_SHIFT) - EASY_STEP;
}

/** Only in a world without blockers, and only if the hull rises or drops, or is in 360 mode. */
export function angleOf(step: number): number {
  return wrapAngle(step);
}

/** The angle of the ground that a step leads to, blockers included. */
export function angleAfter(
  space: Space,
  character: CharacterBody,
  way: number,
  step: number,
): number {
  const { down } = character;
  const forward = alongGround(down, way);
  const along = ((step >> CONTACT_SHIFT) & CONTACT_MASK) + UNIT_X[forward] + UNIT_Y[forward];
  const across = isIncreasing(down) ? dropOf(step) : 0 - dropOf(step);
  const x = edgeX(character, down) + (isSideways(down) ? across : along);
  const y = edgeY(character, down) + (isSideways(down) ? along : across);
  return angleAt(space, character, down, x, y);
}

/** The step forward (1) or back (-1), whatever the character's own limits are; or `NO_STEP`. */
export function easyStepAhead(space: Space, character: CharacterBody, way: number): number {
  const { x, y, width, height, down, plane } = character;
  const { steps, hasBlockers } = space;
  const breadth = isSideways(down) ? height : width;
  const stature = isSideways(down) ? width : height;
  if (breadth >= LONGEST_LINE || stature > 2 * LONGEST_LINE) return NO_STEP;
  const { is360 } = character.settings;
  const flags = (is360 ? 2 : 0) | (way >>> 31);
  const variant = (stature << STATURE_SHIFT) | (breadth << BREADTH_SHIFT) | flags;
  const context = steps.contextFor(plane, down, heedsOneWays(character), hasBlockers, variant);
  let step = steps.get(x, y, context);
  if (step !== UNKNOWN) return step;

  step = measureStep(space, character, way, breadth, stature);
  // Blockers move, so an angle that they may have a part in is not kept.
  if (step !== NO_STEP && !hasBlockers && (is360 || dropOf(step) !== 0))
    step |= angleAfter(space, character, way, step) & ANGLE_MASK;
  steps.set(x, y, context, step);
  return step;
}

/** A step without its angle. */
function measureStep(
  { grid, terrain }: Space,
  character: CharacterBody,
  way: number,
  breadth: number,
  stature: number,
): number {
  const { down } = character;
  const layer = layerOf(SOLID, character.plane);
  // Places are along the sole or across it, from the terrain's corner.
  const turned = isSideways(down);
  const soleAxis = turned ? COLUMN : ROW;
  const along = turned ? character.y - terrain.y : character.x - terrain.x;
  const across = turned ? character.x - terrain.x : character.y - terrain.y;
  const forward = isIncreasing(alongGround(down, way)) ? 1 : -1;
  const downward = isIncreasing(down) ? 1 : -1;
  const front = forward > 0 ? along + breadth : along - 1;
  const floor = downward > 0 ? across + stature : across - 1;

  const rise = riseAhead(grid, layer, soleAxis ^ 1, front, across, stature, downward);
  if (rise > EASY_STEP) return NO_STEP;
  // It rises where it was, and then moves forward.
  for (let line = 1; line <= rise; line++) {
    const head = floor - downward * (stature + line);
    if (lineAt(grid, layer, soleAxis, Math.min(along, front), head, breadth + 1) !== 0)
      return NO_STEP;
  }
  if (rise > 0) return stepOf(0 - rise, forward > 0 ? breadth - 1 : 0);
  for (let drop = 0; drop <= EASY_STEP; drop++) {
    const line = downward > 0 ? floor + drop : floor - drop;
    const support = lineAt(grid, layer, soleAxis, along + forward, line, breadth);
    if (support !== 0) return stepOf(drop, forward > 0 ? highestBit(support) : lowestBit(support));
  }
  return NO_STEP;
}

/** `contact` is the place along the sole, after the step, of its foremost support. */
function stepOf(drop: number, contact: number): number {
  return ((drop + EASY_STEP) << DROP_SHIFT) | (contact << CONTACT_SHIFT);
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
