// What lies within a box.

import { hasBit, LONGEST_LINE, lowestBit, ROW } from "../math/bit-lines.ts";
import type { Body, CharacterBody } from "../state/bodies.ts";
import { meets } from "../state/body-index.ts";
import type { Space } from "../state/space.ts";
import { layerOf, SOLID } from "../terrain/materials.ts";
import { bodyLine, shapeLine } from "./lines.ts";

/** Whether a body has a pixel in a box. Of a one-way only the top edge counts, unless `whole`. */
export function covers(
  body: Body,
  x: number,
  y: number,
  width: number,
  height: number,
  whole = false,
): boolean {
  const left = Math.max(x, body.x);
  const top = Math.max(y, body.y);
  const right = Math.min(x + width, body.x + body.width);
  const bottom = Math.min(y + height, body.y + body.height);
  if (left >= right || top >= bottom) return false;
  if (!body.mask && !body.oneWay) return true;
  const readLine = whole ? shapeLine : bodyLine;
  for (let row = top; row < bottom; row++) {
    for (let at = left; at < right; at += LONGEST_LINE) {
      if (readLine(body, ROW, at, row, Math.min(right - at, LONGEST_LINE))) return true;
    }
  }
  return false;
}

/** Whether a box holds a solid pixel of anything but `self`. One-ways do not count. */
export function overlapsSolid(
  space: Space,
  self: Body | undefined,
  plane: number,
  x: number,
  y: number,
  width: number,
  height: number,
): boolean {
  if (space.isOutside(x, y, width, height)) return true;
  const count = space.focus(x, y, width, height);
  for (let at = 0; at < count; at++) {
    const blocker = space.nearBlockers[at];
    if (blocker === self || blocker.oneWay || !hasBit(blocker.planes, plane)) continue;
    if (covers(blocker, x, y, width, height)) return true;
  }
  return hasMaterial(space, SOLID, plane, x, y, width, height);
}

/** Whether the terrain has a pixel of a material in a box. */
export function hasMaterial(
  { grid, terrain }: Space,
  material: number,
  plane: number,
  x: number,
  y: number,
  width: number,
  height: number,
): boolean {
  if (!hasBit(grid.possibleMaterials, material)) return false;
  const left = Math.max(x - terrain.x, 0);
  const top = Math.max(y - terrain.y, 0);
  const right = Math.min(x - terrain.x + width, terrain.width);
  const bottom = Math.min(y - terrain.y + height, terrain.height);
  return grid.overlaps(layerOf(material, plane), left, top, right - left, bottom - top);
}

/** Whether the box of any blocker overlaps a box. */
export function hasBlocker(
  space: Space,
  x: number,
  y: number,
  width: number,
  height: number,
): boolean {
  const count = space.focus(x, y, width, height);
  for (let at = 0; at < count; at++) {
    if (meets(space.nearBlockers[at], x, y, x + width, y + height)) return true;
  }
  return false;
}

/**
 * Whether a character would meet nothing at all within a box, and so may cross it in one go. It is
 * only ever a short cut: going a pixel at a time would end in the same place.
 */
export function isEmptySpace(
  space: Space,
  character: CharacterBody,
  x: number,
  y: number,
  width: number,
  height: number,
): boolean {
  if (character.blocks || maySwitchPlane(space, character)) return false;
  if (space.isOutside(x, y, width, height) || hasBlocker(space, x, y, width, height)) return false;
  if (space.mayHaveTriggers && mayMeetTriggers(space, character, x, y, width, height)) return false;
  const { grid, terrain } = space;
  for (let materials = grid.possibleMaterials; materials; materials &= materials - 1) {
    const layer = layerOf(lowestBit(materials), character.plane);
    if (grid.overlaps(layer, x - terrain.x, y - terrain.y, width, height)) return false;
  }
  return true;
}

/** Whether a character carries a trigger, or one that it has not met lies in its hull or a box. */
function mayMeetTriggers(
  { triggers }: Space,
  character: CharacterBody,
  x: number,
  y: number,
  width: number,
  height: number,
): boolean {
  if (character.carried.length > 0) return true;
  const left = Math.min(x, character.x);
  const top = Math.min(y, character.y);
  const right = Math.max(x + width, character.x + character.width);
  const bottom = Math.max(y + height, character.y + character.height);
  const count = triggers.focus(left, top, right - left, bottom - top);
  for (let at = 0; at < count; at++) {
    const trigger = triggers.near[at];
    const isNew = (character.visits?.indexOf(trigger) ?? -1) < 0;
    if (isNew && meets(trigger, left, top, right, bottom)) return true;
  }
  return false;
}

export function maySwitchPlane(space: Space, character: CharacterBody): boolean {
  return space.switchers.length > 0 || character.wantedPlane !== character.plane;
}
