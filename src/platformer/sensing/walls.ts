// The walls and ledges beside a character that is off the ground.

import { bitRange, COLUMN, LONGEST_LINE, ROW } from "../math/bit-lines.ts";
import { DOWN, LEFT, leftOrRight, RIGHT } from "../math/directions.ts";
import { type Body, CharacterBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { ONE_WAY, SOLID } from "../terrain/materials.ts";
import { hasAnyMaterial, hasBlocker, overlapsSolid } from "./areas.ts";
import { edgeX, focusOn, isBlockedAt } from "./contacts.ts";
import { bodyLine, findObstacle, isObstacle, materialLine, obstacleLine } from "./lines.ts";

/** In pixels. A wall this near can be jumped from, and its ledge can be grabbed. */
export const WALL_REACH = 2;
/** In pixels. Anything shallower is a bump in the wall, and no ledge. */
const LEDGE_DEPTH = 3;
const WALL_MATERIALS = (1 << SOLID) | (1 << (ONE_WAY + LEFT)) | (1 << (ONE_WAY + RIGHT));

/** Only the middle half of the hull counts, since a sloping floor or ceiling meets its corners. */
export function hasWall(
  space: Space,
  character: CharacterBody,
  way: number,
  reach: number,
): boolean {
  const side = leftOrRight(way);
  const corner = character.height >> 2;
  const top = character.y + corner;
  const rows = character.height - 2 * corner;
  for (let gap = 0; gap <= reach; gap++) {
    const x = edgeX(character, side) + way * gap;
    if (findObstacle(space, character, side, COLUMN, x, top, rows, false) >= 0) return true;
  }
  return false;
}

/** False only if `hasWall` would find none within `WALL_REACH` on either side. */
export function mayBeNearWall(space: Space, character: CharacterBody): boolean {
  const corner = character.height >> 2;
  const left = character.x - WALL_REACH - 1;
  const top = character.y + corner;
  const columns = character.width + 2 * (WALL_REACH + 1);
  const rows = character.height - 2 * corner;
  if (space.isOutside(left, top, columns, rows)) return true;
  if (space.hasBlockers && hasBlocker(space, left, top, columns, rows)) return true;
  return hasAnyMaterial(space, WALL_MATERIALS, character.plane, left, top, columns, rows);
}

/** Whether some rows of the column beside a hull are all solid terrain, and hold no blocker. */
export function isSheerWall(
  space: Space,
  character: CharacterBody,
  way: number,
  top: number,
  rows: number,
): boolean {
  const x = edgeX(character, leftOrRight(way));
  for (let done = 0; done < rows; done += LONGEST_LINE) {
    const part = Math.min(rows - done, LONGEST_LINE);
    const bits = materialLine(space, SOLID, character.plane, COLUMN, x, top + done, part);
    if (bits !== bitRange(0, part)) return false;
  }
  return !(space.hasBlockers && hasBlocker(space, x, top, 1, rows));
}

/** Whether the hull touches a wall whose top is level with its own. */
export function isLevelWithLedge(space: Space, character: CharacterBody, way: number): boolean {
  const side = leftOrRight(way);
  return isBlockedAt(space, character, side, 0) && !isBlockedAt(space, character, side, -1);
}

/** Whether a hull that is level with a ledge could stand on it. */
export function hasRoomOnLedge(space: Space, character: CharacterBody, way: number): boolean {
  const { x, y, width, height, plane } = character;
  const lipX = edgeX(character, leftOrRight(way));
  if (!obstacleLine(space, character, DOWN, ROW, lipX, y, 1)) return false;
  const left = way > 0 ? x : x - LEDGE_DEPTH;
  // The ground may rise from the lip, by a little more than 45°.
  for (let rise = 0; rise <= LEDGE_DEPTH + 1; rise++) {
    const top = y - height - rise;
    if (!overlapsSolid(space, character, plane, left, top, width + LEDGE_DEPTH, height))
      return true;
  }
  return false;
}

/** The blocker that has the pixel beside the hull's top row. */
export function blockerAtHand(
  space: Space,
  character: CharacterBody,
  way: number,
): Body | undefined {
  const side = leftOrRight(way);
  const count = focusOn(space, character);
  for (let at = 0; at < count; at++) {
    const blocker = space.nearBlockers[at];
    const isThere = bodyLine(blocker, ROW, edgeX(character, side), character.y, 1) !== 0;
    if (isThere && isObstacle(blocker, character, side)) return blocker;
  }
  return undefined;
}

/** A character in the air gives no hold, or two could hold each other up. */
export function givesHold(blocker: Body | undefined): boolean {
  return !(blocker instanceof CharacterBody) || blocker.grounded;
}
