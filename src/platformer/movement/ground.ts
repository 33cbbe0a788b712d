// Travel on the ground.

import { cosine, QUARTER_TURN } from "../math/angles.ts";
import { DOWN } from "../math/directions.ts";
import { FULL, PIXEL, wholePixels } from "../math/units.ts";
import { EASY_STEP } from "../sensing/easy-steps.ts";
import { noteRegions } from "../sensing/regions.ts";
import type { CharacterBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { isBlown } from "./displacement.ts";
import { followBareGround, isOnBareGround, NOT_EASY, skipLevelGround } from "./easy-ground.ts";
import { LEFT_GROUND, MET_WALL, moveAlongGround } from "./footing.ts";
import { CRUSHING, rewind } from "./pushing.ts";
import { takeOff } from "./take-off.ts";
import { angleForWalk, turnToGround } from "./turning.ts";

/** A pixel along an axis is never counted as more than two along the ground. */
const LEAST_COSINE = FULL / 2;

/** Spends `remainderX` on the ground, until a wall or the air ends that. */
export function walk(space: Space, character: CharacterBody): void {
  const distance = Math.abs(wholePixels(character.remainderX));
  if (distance === 0 || (character.down === DOWN && skipLevelGround(space, character))) return;
  const { plane } = character;
  let isEasy = isOnBareGround(space, character, distance * EASY_STEP);
  while (character.grounded) {
    const cost = costOfPixel(character);
    if (Math.abs(character.remainderX) < cost) return;
    const way = character.remainderX > 0 ? 1 : -1;
    character.remainderX -= way * cost;
    isEasy &&= character.plane === plane && walkEasyPixel(space, character, way);
    if (!isEasy && !walkPixel(space, character, way, CRUSHING)) stopAtWall(character, way);
  }
}

/** In subpixels of ground. On a slope, a pixel along the axis is more than a pixel of that. */
function costOfPixel({ angle, down }: CharacterBody): number {
  const tilt = angle - down * QUARTER_TURN;
  return tilt === 0 ? PIXEL : ((PIXEL * FULL) / Math.max(LEAST_COSINE, cosine(tilt))) | 0;
}

/** `walkPixel` on bare ground. Returns false if it declined. */
function walkEasyPixel(space: Space, character: CharacterBody, way: number): boolean {
  const angle = followBareGround(space, character, way);
  if (angle === NOT_EASY) return false;
  if (character.settings.is360) character.angle = angle;
  space.log.clear();
  noteRegions(space, character);
  return true;
}

function stopAtWall(character: CharacterBody, way: number): void {
  character.remainderX = 0;
  if (isBlown(character, character.groundSpeed, way)) return;
  if (character.down === DOWN) character.impactX = character.groundSpeed;
  character.groundSpeed = 0;
  character.pushing = true;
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
