// Where short cuts may be taken. None of this decides a result: going a pixel at a time, with
// every test, would end in the same place.

import { isIncreasing, isSideways } from "../math/directions.ts";
import type { CharacterBody } from "../state/bodies.ts";
import { meets } from "../state/body-index.ts";
import type { Space } from "../state/space.ts";
import { ICE, LADDER, ONE_WAY, SOLID, WATER } from "../terrain/materials.ts";
import { hasAnyMaterial, hasBlocker, hasMaterial } from "./areas.ts";
import { edgeX, edgeY } from "./contacts.ts";
import { ONE_WAY_MATERIALS } from "./lines.ts";
import { mayCrossSwitcher, maySwitchPlane } from "./plane-switching.ts";

/** What can hold a character up, but is nothing to the rest of its hull. */
const FOOT_MATERIALS = (1 << ONE_WAY) | (1 << LADDER);
/** What matters to some part of a hull only. */
const PARTIAL_MATERIALS = FOOT_MATERIALS | (1 << WATER);
/** Ice is solid too, and so is found as that. */
const HULL_MATERIALS = ~(PARTIAL_MATERIALS | (1 << ICE));

/** Whether nothing would happen to a character as its hull crossed a box, which holds it now. */
export function isEmptySpace(
  space: Space,
  character: CharacterBody,
  x: number,
  y: number,
  width: number,
  height: number,
): boolean {
  const { grid, terrain } = space;
  if (character.blocks || space.isOutside(x, y, width, height)) return false;
  if (grid.holdsAny(HULL_MATERIALS, character.plane, x - terrain.x, y - terrain.y, width, height))
    return false;
  if (space.hasBlockers && hasBlocker(space, x, y, width, height)) return false;
  if (maySwitchPlane(space, character) && mayCrossSwitcher(space, character, x, width))
    return false;
  if (space.mayHaveTriggers && mayMeetTriggers(space, character, x, y, width, height)) return false;
  if ((grid.possibleMaterials & PARTIAL_MATERIALS) === 0) return true;
  return !mayMeetPartialMaterial(space, character, x, y, width, height);
}

/** Whether the feet may meet a one-way within a step of the sole, or the centre may meet water. */
function mayMeetPartialMaterial(
  space: Space,
  character: CharacterBody,
  x: number,
  y: number,
  width: number,
  height: number,
): boolean {
  const { plane, settings } = character;
  const aboveFeet = Math.max(character.height - settings.stepUp, 0);
  if (hasAnyMaterial(space, FOOT_MATERIALS, plane, x, y + aboveFeet, width, height - aboveFeet))
    return true;
  if (character.sawWater) return false;
  const beside = (character.width - 1) >> 1;
  const top = y + (character.height >> 1);
  const rows = height - character.height + 1;
  return hasMaterial(space, WATER, plane, x + beside, top, width - 2 * beside, rows);
}

/** Whether a character carries a trigger, or one that it has not met lies in a box. */
function mayMeetTriggers(
  { triggers }: Space,
  character: CharacterBody,
  x: number,
  y: number,
  width: number,
  height: number,
): boolean {
  if (character.carried.length > 0) return true;
  const count = triggers.focus(x, y, width, height);
  for (let at = 0; at < count; at++) {
    const trigger = triggers.near[at];
    const isNew = (character.visits?.indexOf(trigger) ?? -1) < 0;
    if (isNew && meets(trigger, x, y, x + width, y + height)) return true;
  }
  return false;
}

/** Whether the terrain's solid pixels are all that could stop a move within a box. */
export function isBareTerrain(
  space: Space,
  plane: number,
  x: number,
  y: number,
  width: number,
  height: number,
): boolean {
  if (space.isOutside(x, y, width, height)) return false;
  if (space.hasBlockers && hasBlocker(space, x, y, width, height)) return false;
  if ((space.grid.possibleMaterials & ONE_WAY_MATERIALS) === 0) return true;
  return !hasAnyMaterial(space, ONE_WAY_MATERIALS, plane, x, y, width, height);
}

/** Whether nothing at all could stop one side of a hull within a distance. */
export function isOpenBeyond(
  space: Space,
  character: CharacterBody,
  side: number,
  distance: number,
): boolean {
  const back = isIncreasing(side) ? 0 : distance - 1;
  const sideways = isSideways(side);
  const x = edgeX(character, side) - (sideways ? back : 0);
  const y = edgeY(character, side) - (sideways ? 0 : back);
  const width = sideways ? distance : character.width;
  const height = sideways ? character.height : distance;
  return (
    !hasMaterial(space, SOLID, character.plane, x, y, width, height) &&
    isBareTerrain(space, character.plane, x, y, width, height)
  );
}
