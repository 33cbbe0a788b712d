// What is in a character's way. Terrain and blockers are read alike, as lines of pixels: each
// starts at `x`, `y` and runs for `length` along an `axis`, which is `ROW` or `COLUMN`.

import {
  bitRange,
  COLUMN,
  hasBit,
  highestBit,
  LONGEST_LINE,
  lowestBit,
  maskRow,
  ROW,
} from "../math/bit-lines.ts";
import { DOWN } from "../math/directions.ts";
import { type Body, type CharacterBody, NO_SLOT } from "../state/bodies.ts";
import { meets } from "../state/body-index.ts";
import type { Space } from "../state/space.ts";
import { LADDER, layerOf, ONE_WAY, SOLID } from "../terrain/materials.ts";

/** The bits of the materials that block only some moves: the four one-ways, and a ladder's top. */
export const ONE_WAY_MATERIALS: number = (0b1111 << ONE_WAY) | (1 << LADDER);

/** The pixels of a line that would stop a character's move in a direction. */
export function obstacleLine(
  space: Space,
  character: CharacterBody,
  direction: number,
  axis: number,
  x: number,
  y: number,
  length: number,
): number {
  const { grid, terrain } = space;
  const width = axis === COLUMN ? 1 : length;
  const height = axis === COLUMN ? length : 1;
  let bits = grid.line(layerOf(SOLID, character.plane), axis, x - terrain.x, y - terrain.y, length);
  if (space.isOutside(x, y, width, height)) bits |= outsideLine(space, axis, x, y, length);
  const mayBeOneWay = grid.possibleMaterials & ONE_WAY_MATERIALS;
  if (mayBeOneWay && (direction !== DOWN || heedsOneWays(character))) {
    bits |= oneWayLine(space, character.plane, direction, axis, x, y, length);
  }
  const count = space.focus(x, y, width, height);
  for (let at = 0; at < count; at++) {
    const blocker = space.nearBlockers[at];
    if (!meets(blocker, x, y, x + width, y + height)) continue;
    const own = bodyLine(blocker, axis, x, y, length);
    if (own && isObstacle(blocker, character, direction)) bits |= own;
  }
  return bits;
}

/** The pixels of a line that lie beyond a closed edge. */
export function outsideLine(
  space: Space,
  axis: number,
  x: number,
  y: number,
  length: number,
): number {
  const { left, top, right, bottom } = space;
  let inside = 0;
  if (axis === COLUMN && x >= left && x < right) inside = bitRange(top - y, bottom - y);
  if (axis === ROW && y >= top && y < bottom) inside = bitRange(left - x, right - x);
  return ~inside & bitRange(0, length);
}

/** The terrain's one-ways that stop a move in a direction. The top of a ladder is one. */
export function oneWayLine(
  space: Space,
  plane: number,
  direction: number,
  axis: number,
  x: number,
  y: number,
  length: number,
): number {
  const bits = materialLine(space, ONE_WAY + direction, plane, axis, x, y, length);
  if (direction !== DOWN) return bits;
  const ladder = materialLine(space, LADDER, plane, axis, x, y, length);
  if (ladder === 0) return bits;
  return bits | (ladder & ~materialLine(space, LADDER, plane, axis, x, y - 1, length));
}

export function materialLine(
  { grid, terrain }: Space,
  material: number,
  plane: number,
  axis: number,
  x: number,
  y: number,
  length: number,
): number {
  if (!hasBit(grid.possibleMaterials, material)) return 0;
  return grid.line(layerOf(material, plane), axis, x - terrain.x, y - terrain.y, length);
}

/** The pixels of a line that belong to a blocker: of a one-way, only the top edge. */
export function bodyLine(body: Body, axis: number, x: number, y: number, length: number): number {
  const bits = shapeLine(body, axis, x, y, length);
  return bits && body.oneWay ? bits & ~shapeLine(body, axis, x, y - 1, length) : bits;
}

export function shapeLine(body: Body, axis: number, x: number, y: number, length: number): number {
  const column = x - body.x;
  const row = y - body.y;
  const { mask, width, height } = body;
  if (axis === ROW) {
    if (row < 0 || row >= height) return 0;
    const inBox = bitRange(0 - column, Math.min(width - column, length));
    return mask && inBox ? inBox & maskRow(mask, column, row) : inBox;
  }
  if (column < 0 || column >= width) return 0;
  let bits = bitRange(0 - row, Math.min(height - row, length));
  if (!mask || !bits) return bits;
  for (let at = 0; at < length; at++) if (!mask.get(column, row + at)) bits &= ~(1 << at);
  return bits;
}

/** Whether the one-ways that face up can hold a character. */
export function heedsOneWays(character: CharacterBody): boolean {
  return !character.dropping && !character.climbing;
}

/** Whether a blocker's pixels stop a character that moves in a direction. */
export function isObstacle(blocker: Body, character: CharacterBody, direction: number): boolean {
  if (blocker === character || blocker === character.pusher) return false;
  if (!hasBit(blocker.planes, character.plane)) return false;
  if (blocker.oneWay) return direction === DOWN && heedsOneWays(character);
  // A crate that is being pushed passes the push on to the crates ahead.
  const isPushedCrate = character.pusher !== undefined && character.blocks;
  return !(isPushedCrate && blocker.characterSlot !== NO_SLOT && !blocker.isMovingOthers);
}

/** How far along a line of any length its first obstacle is, or its last; -1 if it is free. */
export function findObstacle(
  space: Space,
  character: CharacterBody,
  direction: number,
  axis: number,
  x: number,
  y: number,
  length: number,
  last: boolean,
): number {
  for (let done = 0; done < length; done += LONGEST_LINE) {
    const part = Math.min(length - done, LONGEST_LINE);
    const start = last ? length - done - part : done;
    const partX = axis === ROW ? x + start : x;
    const partY = axis === ROW ? y : y + start;
    const bits = obstacleLine(space, character, direction, axis, partX, partY, part);
    if (bits) return start + (last ? highestBit(bits) : lowestBit(bits));
  }
  return -1;
}
