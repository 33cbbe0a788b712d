// Travel on the ground.

import { cosine, QUARTER_TURN } from "../math/angles.ts";
import { LONGEST_LINE, ROW } from "../math/bit-lines.ts";
import { DOWN } from "../math/directions.ts";
import { FULL, PIXEL, wholePixels } from "../math/units.ts";
import { isEmptySpace } from "../sensing/areas.ts";
import { focusOn } from "../sensing/contacts.ts";
import { obstacleLine } from "../sensing/lines.ts";
import { noteRegions } from "../sensing/regions.ts";
import type { CharacterBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { SOLID } from "../terrain/materials.ts";
import { isBlown } from "./displacement.ts";
import { LEFT_GROUND, MET_WALL, moveAlongGround } from "./footing.ts";
import { CRUSHING, rewind } from "./pushing.ts";
import { takeOff } from "./take-off.ts";
import { angleForWalk, turnToGround } from "./turning.ts";

/** A pixel along an axis is never counted as more than two along the ground. */
const LEAST_COSINE = FULL / 2;

/** Spends `remainderX` on the ground, until a wall or the air ends that. */
export function walk(space: Space, character: CharacterBody): void {
  if (!character.settings.is360) skipLevelGround(space, character);
  while (character.grounded) {
    // On a slope, a pixel along the axis is more than a pixel of ground.
    const tilt = character.angle - character.down * QUARTER_TURN;
    const cost = tilt === 0 ? PIXEL : ((PIXEL * FULL) / Math.max(LEAST_COSINE, cosine(tilt))) | 0;
    if (Math.abs(character.remainderX) < cost) return;
    const way = character.remainderX > 0 ? 1 : -1;
    character.remainderX -= way * cost;
    if (!walkPixel(space, character, way, CRUSHING)) stopAtWall(character, way);
  }
}

function stopAtWall(character: CharacterBody, way: number): void {
  character.remainderX = 0;
  if (isBlown(character, character.groundSpeed, way)) return;
  if (character.down === DOWN) character.impactX = character.groundSpeed;
  character.groundSpeed = 0;
  character.pushing = true;
}

/** A short cut for an open way, with support under the part of the sole that stays covered. */
function skipLevelGround(space: Space, character: CharacterBody): void {
  const { x, y, width, height } = character;
  const dx = wholePixels(character.remainderX);
  const distance = Math.abs(dx);
  if (distance === 0 || distance >= width) return;
  // One focus then serves both queries.
  focusOn(space, character);
  const covered = Math.min(width - distance, LONGEST_LINE);
  if (!obstacleLine(space, character, DOWN, ROW, Math.max(x, x + dx), y + height, covered)) return;
  // The hull holds no solid pixel, so where nothing else exists the strip ahead is all to test.
  const isAllSolid = space.grid.possibleMaterials === 1 << SOLID && !space.mayHaveOneWaySolids;
  const behind = isAllSolid ? 0 : width;
  const left = dx < 0 ? x + dx : x + width - behind;
  if (!isEmptySpace(space, character, left, y, behind + distance, height)) return;
  character.x += dx;
  character.remainderX -= dx * PIXEL;
}

/** Walks one pixel forward (1) or back (-1), for good. Returns false at a wall. */
export function walkPixel(
  space: Space,
  character: CharacterBody,
  way: number,
  force: number,
): boolean {
  const { x, y } = character;
  space.log.clear();
  const outcome = moveAlongGround(space, character, way, force);
  if (outcome === MET_WALL) return false;
  if (outcome === LEFT_GROUND) {
    takeOff(character);
  } else if (character.settings.is360) {
    const angle = angleForWalk(space, character, outcome, way);
    if (!turnToGround(space, character, angle, force)) {
      rewind(space, character, x, y, 0);
      return false;
    }
  }
  noteRegions(space, character);
  return true;
}

/** Drops a slow character from a wall or ceiling. One that has just slipped may slide down a wall. */
export function slipIfSlow(character: CharacterBody): void {
  const { slipSpeed, slipTicks } = character.settings;
  const isSliding = character.slipTimer > 0 && Math.abs(character.angle) <= QUARTER_TURN;
  if (character.slipTimer > 0) character.slipTimer--;
  if (character.down === DOWN || isSliding || Math.abs(character.groundSpeed) >= slipSpeed) return;
  character.groundSpeed = 0;
  character.remainderX = 0;
  character.slipTimer = slipTicks;
  takeOff(character);
}
