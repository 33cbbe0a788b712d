// What touches a hull: each query reads the line of pixels just beyond one of its sides.

import { COLUMN, countBits, highestBit, LONGEST_LINE, lowestBit, ROW } from "../math/bit-lines.ts";
import {
  alongGround,
  DOWN,
  isIncreasing,
  isSideways,
  LEFT,
  RIGHT,
  UP,
} from "../math/directions.ts";
import type { Body, CharacterBody } from "../state/bodies.ts";
import { meets } from "../state/body-index.ts";
import type { Space } from "../state/space.ts";
import { hasMaterial } from "./areas.ts";
import { bodyLine, findObstacle, isObstacle, obstacleLine } from "./lines.ts";

/** Where the line beyond a side starts. */
export function edgeX({ x, width }: Body, side: number): number {
  if (side === RIGHT) return x + width;
  return side === LEFT ? x - 1 : x;
}

export function edgeY({ y, height }: Body, side: number): number {
  if (side === DOWN) return y + height;
  return side === UP ? y - 1 : y;
}

export function sideLength({ width, height }: Body, side: number): number {
  return isSideways(side) ? height : width;
}

/** How far along a side its first obstacle is, or its last; -1 if it is free. */
export function findContact(
  space: Space,
  character: CharacterBody,
  side: number,
  last = false,
): number {
  const axis = isSideways(side) ? COLUMN : ROW;
  const length = sideLength(character, side);
  const x = edgeX(character, side);
  const y = edgeY(character, side);
  if (length > LONGEST_LINE) return findObstacle(space, character, side, axis, x, y, length, last);
  // Most hulls need one line, and this is the hottest path of all.
  const bits = obstacleLine(space, character, side, axis, x, y, length);
  return last ? highestBit(bits) : lowestBit(bits);
}

export function isBlocked(space: Space, character: CharacterBody, side: number): boolean {
  return findContact(space, character, side) >= 0;
}

/** Whether the one pixel beyond a place along a side is an obstacle. */
export function isBlockedAt(
  space: Space,
  character: CharacterBody,
  side: number,
  along: number,
): boolean {
  const x = edgeX(character, side) + (isSideways(side) ? 0 : along);
  const y = edgeY(character, side) + (isSideways(side) ? along : 0);
  return obstacleLine(space, character, side, ROW, x, y, 1) !== 0;
}

/** Along how many pixels a blocker stops one side of a character. */
export function contactLength(blocker: Body, character: CharacterBody, side: number): number {
  const sideways = isSideways(side);
  const length = sideLength(character, side);
  const x = edgeX(character, side);
  const y = edgeY(character, side);
  if (!meets(blocker, x, y, x + (sideways ? 1 : length), y + (sideways ? length : 1))) return 0;
  let count = 0;
  for (let at = 0; at < length; at += LONGEST_LINE) {
    const part = Math.min(length - at, LONGEST_LINE);
    const bits = sideways
      ? bodyLine(blocker, COLUMN, x, y + at, part)
      : bodyLine(blocker, ROW, x + at, y, part);
    count += countBits(bits);
  }
  return count > 0 && isObstacle(blocker, character, side) ? count : 0;
}

/** Makes `space.nearBlockers` hold all that may touch a character, and returns how many. */
export function focusOn(space: Space, { x, y, width, height }: CharacterBody): number {
  return space.focus(x - 1, y - 1, width + 2, height + 2);
}

/** The blocker along most of one side; the lowest id on ties. */
export function blockerAt(space: Space, character: CharacterBody, side: number): Body | undefined {
  let best: Body | undefined;
  let longest = 0;
  const count = focusOn(space, character);
  for (let at = 0; at < count; at++) {
    const blocker = space.nearBlockers[at];
    const length = contactLength(blocker, character, side);
    if (length > longest) {
      longest = length;
      best = blocker;
    }
  }
  return best;
}

/** The free pixels straight out from a place along one side; -1 if more than `range`. */
export function gapAt(
  space: Space,
  character: CharacterBody,
  side: number,
  along: number,
  range: number,
): number {
  // Lines run right or down, so to the left and above the nearest obstacle is a line's last.
  const backward = !isIncreasing(side);
  const start = backward ? 0 - range : 0;
  const sideways = isSideways(side);
  const x = edgeX(character, side) + (sideways ? start : along);
  const y = edgeY(character, side) + (sideways ? along : start);
  const axis = sideways ? ROW : COLUMN;
  const found = findObstacle(space, character, side, axis, x, y, range + 1, backward);
  return backward && found >= 0 ? range - found : found;
}

/** The place along the sole, or along the head, of its forward (1) or rear (-1) end. */
export function endOfSole(character: CharacterBody, way: number): number {
  const { down } = character;
  return isIncreasing(alongGround(down, way)) ? sideLength(character, down) - 1 : 0;
}

export function footIsSupported(space: Space, character: CharacterBody, way: number): boolean {
  const { down, settings } = character;
  return gapAt(space, character, down, endOfSole(character, way), settings.reach) >= 0;
}

/** Whether the terrain has a material just beyond one side. */
export function touchesMaterial(
  space: Space,
  character: CharacterBody,
  side: number,
  material: number,
): boolean {
  const x = edgeX(character, side);
  const y = edgeY(character, side);
  const width = isSideways(side) ? 1 : character.width;
  const height = isSideways(side) ? character.height : 1;
  return hasMaterial(space, material, character.plane, x, y, width, height);
}
