// What a character passes through: water, ladders, hurting terrain, plane switchers and triggers.

import { hasBit, ROW } from "../math/bit-lines.ts";
import { type CharacterBody, HURT_BY_TERRAIN } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { HURT, LADDER, REGION_MATERIALS, WATER } from "../terrain/materials.ts";
import { hasMaterial } from "./areas.ts";
import { materialLine } from "./lines.ts";
import { maySwitchPlane, switchPlanes } from "./plane-switching.ts";
import { noteTriggersOfChain } from "./triggers.ts";

/** Notes what a character is in. Called at every pixel of its path, so that nothing is skipped. */
export function noteRegions(space: Space, character: CharacterBody): void {
  if (space.mayHaveRegions || character.wantedPlane !== character.plane)
    noteEachKind(space, character);
}

function noteEachKind(space: Space, character: CharacterBody): void {
  if (maySwitchPlane(space, character)) switchPlanes(space, character);
  if (space.mayHaveTriggers) noteTriggersOfChain(space, character);
  if (!(space.grid.possibleMaterials & REGION_MATERIALS)) return;
  character.sawWater ||= isInWater(space, character);
  if (!hasBit(space.grid.possibleMaterials, HURT)) return;
  const { x, y, width, height, plane } = character;
  if (hasMaterial(space, HURT, plane, x, y, width, height)) character.events |= HURT_BY_TERRAIN;
}

/**
 * Whether a material is in the hull's middle column, in `rows` rows from `top`. An even width has
 * two middle columns, and either will do, so that left and right behave alike.
 */
export function isInMiddle(
  space: Space,
  { x, width, plane }: CharacterBody,
  material: number,
  top: number,
  rows: number,
): boolean {
  const left = x + ((width - 1) >> 1);
  const columns = 2 - (width & 1);
  return hasMaterial(space, material, plane, left, top, columns, rows);
}

export function centreY({ y, height }: CharacterBody): number {
  return y + (height >> 1);
}

export function isInWater(space: Space, character: CharacterBody): boolean {
  return hasWaterInMiddle(space, character, centreY(character));
}

/** Whether it would still be in water a pixel higher, and so is not yet at the surface. */
export function isSubmerged(space: Space, character: CharacterBody): boolean {
  return hasWaterInMiddle(space, character, centreY(character) - 1);
}

/** `isInMiddle` for one row, which is read at every pixel of a path and so is read as a line. */
function hasWaterInMiddle(space: Space, { x, width, plane }: CharacterBody, y: number): boolean {
  return materialLine(space, WATER, plane, ROW, x + ((width - 1) >> 1), y, 2 - (width & 1)) !== 0;
}

/** Whether a ladder runs anywhere from the centre to the sole, so that it is climbed to its top. */
export function isOnLadder(space: Space, character: CharacterBody): boolean {
  const top = centreY(character);
  return isInMiddle(space, character, LADDER, top, character.y + character.height - top);
}

export function hasLadderBelow(space: Space, character: CharacterBody): boolean {
  return isInMiddle(space, character, LADDER, character.y + character.height, 1);
}
