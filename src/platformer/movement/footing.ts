// One pixel along the ground: up steps, down drops, and against crates. Only positions change
// here, so all of it can be undone. A pushed crate follows the ground by these same functions.

import { wrapAngle } from "../math/angles.ts";
import { COLUMN, highestBit, LONGEST_LINE } from "../math/bit-lines.ts";
import { alongGround, DOWN, isSideways, opposite, UNIT_X, UP } from "../math/directions.ts";
import {
  contactLength,
  endOfSole,
  findContact,
  focusOn,
  isBlockedAt,
} from "../sensing/contacts.ts";
import { heedsOneWays, ONE_WAY_MATERIALS, obstacleLine } from "../sensing/lines.ts";
import { angleAlong, angleUnder } from "../sensing/surface.ts";
import { CharacterBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { GENTLE, movePixel, movePixels, rewind } from "./pushing.ts";

// What `moveAlongGround` returns in place of an angle. No angle is this large.
/** Nothing has moved. */
export const MET_WALL = 256;
/** It has moved, and has no ground there. */
export const LEFT_GROUND = 257;

/** What a rise or a drop is when it could not be made. */
export const TOO_FAR = -1;

// What `pushCrates` returns.
const NO_CRATES = 0;
const CRATES_MOVED = 1;
const CRATES_BLOCKED = 2;

/** Follows the ground one pixel forward (1) or back (-1), and returns its angle there. */
export function moveAlongGround(
  space: Space,
  character: CharacterBody,
  way: number,
  force: number,
): number {
  const { x, y, down, settings } = character;
  const mark = space.log.length;
  const rise = moveOverStep(space, character, alongGround(down, way), force);
  if (rise === TOO_FAR) {
    rewind(space, character, x, y, mark);
    return MET_WALL;
  }
  const rose = mountOneWay(space, character, way, force) || rise > 0;
  const { x: aheadX, y: aheadY } = character;
  const aheadMark = space.log.length;
  // A rise nearly always ends on the pixel that caused it, which spares the search for support.
  const isOnLeadingFoot = rose && isBlockedAt(space, character, down, endOfSole(character, way));
  const drop = isOnLeadingFoot ? 0 : snapToGround(space, character, force);
  if (drop === TOO_FAR) return LEFT_GROUND;
  if (!rose && drop === 0 && !settings.is360) return character.angle;

  const angle = isOnLeadingFoot
    ? angleAlong(space, character, down, endOfSole(character, way))
    : angleUnder(space, character, down, way);
  const uphill = wrapAngle(angle - character.angle) * way;
  if (Math.abs(uphill) <= settings.maxSlope) return angle;
  if (uphill > 0 && (rose || settings.is360)) {
    rewind(space, character, x, y, mark);
    return MET_WALL;
  }
  if (uphill < 0 && !rose) {
    rewind(space, character, aheadX, aheadY, aheadMark);
    return LEFT_GROUND;
  }
  return character.angle;
}

/** Moves forward, first rising as little as need be. Returns the rise; rewind after `TOO_FAR`. */
export function moveOverStep(
  space: Space,
  character: CharacterBody,
  forward: number,
  force: number,
): number {
  if (!space.hasCrates && character.down === DOWN)
    return moveOverFixedStep(space, character, forward);
  // One try is all that crates get, or a row of them would take exponential time to refuse.
  let mayPush = space.hasCrates;
  for (let rise = 0; ; rise++) {
    if (movePixel(space, character, forward, force)) return rise;
    if (mayPush) {
      const outcome = pushCrates(space, character, forward);
      if (outcome === CRATES_MOVED && movePixel(space, character, forward, force)) return rise;
      mayPush = outcome === NO_CRATES;
    }
    if (rise === character.settings.stepUp) return TOO_FAR;
    if (!movePixelPushingCrates(space, character, opposite(character.down), force)) return TOO_FAR;
  }
}

/** The same for an upright hull where nothing gives way: the highest pixel ahead tells the rise. */
function moveOverFixedStep(space: Space, character: CharacterBody, forward: number): number {
  let rise = 0;
  for (;;) {
    const row = findContact(space, character, forward);
    if (row < 0) break;
    const stepHeight = character.height - row;
    rise += stepHeight;
    if (rise > character.settings.stepUp) return TOO_FAR;
    if (!movePixels(space, character, UP, stepHeight)) return TOO_FAR;
  }
  character.x += UNIT_X[forward];
  return rise;
}

/** After a move sideways, rises onto any one-way pixel just above the sole's leading end. */
export function mountOneWay(
  space: Space,
  character: CharacterBody,
  way: number,
  force: number,
): boolean {
  if (character.down !== DOWN || !heedsOneWays(character)) return false;
  if (!(space.grid.possibleMaterials & ONE_WAY_MATERIALS) && !space.mayHaveOneWaySolids)
    return false;
  const { x, y, width, height } = character;
  const reach = Math.min(character.settings.stepUp, height, LONGEST_LINE);
  if (reach === 0) return false;
  // The hull holds no solid pixel, so all that is found inside it is one-way.
  const front = way > 0 ? x + width - 1 : x;
  const bits = obstacleLine(space, character, DOWN, COLUMN, front, y + height - reach, reach);
  if (bits === 0) return false;
  const mark = space.log.length;
  if (movePixels(space, character, UP, reach - highestBit(bits), force)) return true;
  rewind(space, character, x, y, mark);
  return false;
}

/** Moves down to support and returns the drop. Beyond `snapDown` it stays, and returns `TOO_FAR`. */
export function snapToGround(space: Space, character: CharacterBody, force: number): number {
  const { x, y } = character;
  const mark = space.log.length;
  for (let drop = 0; drop <= character.settings.snapDown; drop++) {
    if (!movePixel(space, character, character.down, force)) return drop;
  }
  rewind(space, character, x, y, mark);
  return TOO_FAR;
}

/** Moves a character down until it could no longer step back up to where it was. */
export function dropBeyondReach(space: Space, character: CharacterBody): void {
  movePixels(space, character, DOWN, character.settings.stepUp + 1, GENTLE);
}

export function movePixelPushingCrates(
  space: Space,
  character: CharacterBody,
  direction: number,
  force: number,
): boolean {
  if (movePixel(space, character, direction, force)) return true;
  if (!space.hasCrates || pushCrates(space, character, direction) !== CRATES_MOVED) return false;
  return movePixel(space, character, direction, force);
}

/** Moves all the crates on one side of a character out of its way, or else none. */
function pushCrates(space: Space, character: CharacterBody, direction: number): number {
  const mark = space.log.length;
  const wasMovingOthers = character.isMovingOthers;
  space.moved(character);
  character.isMovingOthers = true;
  let outcome = NO_CRATES;
  while (outcome !== CRATES_BLOCKED) {
    const crate = lowestCrateAt(space, character, direction);
    if (!crate) break;
    outcome = pushCrate(space, crate, direction) ? CRATES_MOVED : CRATES_BLOCKED;
  }
  character.isMovingOthers = wasMovingOthers;
  if (outcome === CRATES_BLOCKED) space.undo(mark);
  return outcome;
}

/** Of the crates that would yield on one side: pushable ones beside it, and its riders above. */
function lowestCrateAt(
  space: Space,
  character: CharacterBody,
  side: number,
): CharacterBody | undefined {
  let lowest: CharacterBody | undefined;
  const count = focusOn(space, character);
  for (let at = 0; at < count; at++) {
    const crate = space.nearBlockers[at];
    if (!(crate instanceof CharacterBody) || crate.isMovingOthers) continue;
    const yields =
      side === UP ? crate.riding === character : isSideways(side) && crate.settings.pushable;
    if (!yields || contactLength(crate, character, side) === 0) continue;
    if (!lowest || crate.y + crate.height > lowest.y + lowest.height) lowest = crate;
  }
  return lowest;
}

function pushCrate(space: Space, crate: CharacterBody, direction: number): boolean {
  const followsGround = isSideways(direction) && crate.grounded && crate.down === DOWN;
  if (!followsGround) return movePixelPushingCrates(space, crate, direction, GENTLE);
  const outcome = moveAlongGround(space, crate, UNIT_X[direction], GENTLE);
  // Over a pit it goes too low to be pushed on to the far side.
  if (outcome === LEFT_GROUND) dropBeyondReach(space, crate);
  return outcome !== MET_WALL;
}
