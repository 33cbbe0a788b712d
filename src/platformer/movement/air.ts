// Travel off the ground: through air and water, and on ladders.

import { DOWN, leftOrRight, UP } from "../math/directions.ts";
import { xIsNext } from "../math/straight-path.ts";
import { negativePart, PIXEL, wholePixels } from "../math/units.ts";
import { isBlocked } from "../sensing/contacts.ts";
import { isEmptySpace } from "../sensing/open-space.ts";
import { markCentre, maySwitchPlane } from "../sensing/plane-switching.ts";
import { hasLadderBelow, isOnLadder, noteRegions } from "../sensing/regions.ts";
import { angleUnder } from "../sensing/surface.ts";
import { isSheerWall, WALL_REACH } from "../sensing/walls.ts";
import { type CharacterBody, NOT_RISING } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { isBlown } from "./displacement.ts";
import { mountOneWay, moveOverStep, movePixelPushingCrates } from "./footing.ts";
import {
  clingToOverhang,
  isAtFullFall,
  speedWithoutFall,
  stopSideways,
  touchDown,
  unsupportedSide,
  wayOf,
  wouldSlip,
} from "./landing.ts";
import { CRUSHING, movePixel, movePixels, rewind } from "./pushing.ts";
import { motionOf } from "./steering.ts";
import { applyBuoyancy, isAtSurface, isBuoyed, mayReachSurface } from "./water.ts";

/** Lets abilities act on a wall within reach. Returns whether that ends the flight. */
export type WallAction = (space: Space, character: CharacterBody) => boolean;

/** Spends the remainders along a straight path, until the character lands. `atWalls` is called at each pixel. */
export function fly(space: Space, character: CharacterBody, atWalls?: WallAction): void {
  const dx = wholePixels(character.remainderX);
  const dy = wholePixels(character.remainderY);
  // One who rises grabs no ledge, and so minds only a wall that it touches.
  const reach = character.velocityY < 0 ? 1 : WALL_REACH + 1;
  const margin = atWalls ? character.pressedWay * reach : 0;
  if (skipEmptySpace(space, character, dx, dy, margin)) return;
  if (margin !== 0 && skipAlongWall(space, character, dx, dy)) return;
  flyByPixels(space, character, dx, dy, atWalls);
}

/** A short cut for a flight that presses against a wall with no ledge or corner to act on. */
function skipAlongWall(space: Space, character: CharacterBody, dx: number, dy: number): boolean {
  const { pressedWay, height, settings } = character;
  const isLow = height <= settings.stepUp || height <= settings.sideNudge;
  if (Math.sign(dx) === -pressedWay || isLow || space.hasCrates) return false;
  // A ledge shows in the row above the hull.
  const top = character.y + negativePart(dy) - 1;
  if (!isSheerWall(space, character, pressedWay, top, height + Math.abs(dy) + 1)) return false;
  if (!skipEmptySpace(space, character, 0, dy, 0)) return false;
  if (dx !== 0) stopAtWall(character, pressedWay);
  return true;
}

/** A short cut for a flight that meets nothing, even at `margin` along x. Returns whether it was taken. */
function skipEmptySpace(
  space: Space,
  character: CharacterBody,
  dx: number,
  dy: number,
  margin: number,
): boolean {
  if (character.climbing || character.dropping) return false;
  if (character.wet && dy < 0 && mayReachSurface(space, character, dx, dy)) return false;
  const left = character.x + negativePart(dx) + negativePart(margin);
  const top = character.y + negativePart(dy);
  const columns = character.width + Math.abs(dx) + Math.abs(margin);
  // Unless it rises, it would also look for support in the row below.
  const rows = character.height + Math.abs(dy) + (character.velocityY < 0 ? 0 : 1);
  if (!isEmptySpace(space, character, left, top, columns, rows)) return false;
  character.x += dx;
  character.y += dy;
  character.remainderX -= dx * PIXEL;
  character.remainderY -= dy * PIXEL;
  if ((dx | dy) !== 0 && maySwitchPlane(space, character)) markCentre(character);
  return true;
}

function flyByPixels(
  space: Space,
  character: CharacterBody,
  dx: number,
  dy: number,
  atWalls: WallAction | undefined,
): void {
  if (atWalls?.(space, character)) return;
  const wayX = dx < 0 ? -1 : 1;
  const wayY = dy < 0 ? -1 : 1;
  const totalX = Math.abs(dx);
  const totalY = Math.abs(dy);
  let doneX = 0;
  let doneY = 0;
  while (doneX < totalX || doneY < totalY) {
    space.log.clear();
    if (xIsNext(doneX, totalX, doneY, totalY)) {
      doneX++;
      character.remainderX -= wayX * PIXEL;
      if (!flyPixelAcross(space, character, wayX)) {
        doneX = totalX;
        stopAtWall(character, wayX);
      }
    } else {
      doneY++;
      character.remainderY -= wayY * PIXEL;
      const goesOn = wayY < 0 ? risePixel(space, character) : fallPixel(space, character);
      if (!goesOn) {
        if (character.grounded || wayY > 0) break;
        doneY = totalY;
        if (!isBlown(character, character.velocityY, wayY)) character.velocityY = 0;
        character.remainderY = 0;
      }
      // Slipping off a ledge may have stopped it sideways.
      if (character.velocityX === 0 && character.remainderX === 0) doneX = totalX;
    }
    noteRegions(space, character);
    if (atWalls?.(space, character)) return;
  }
  const holdsLadder = character.climbing && character.moveY <= 0;
  const sinks = !character.grounded && character.velocityY >= 0 && !holdsLadder;
  if (sinks && isBlocked(space, character, DOWN)) touchDown(space, character, character.remainderY);
}

function stopAtWall(character: CharacterBody, way: number): void {
  character.remainderX = 0;
  if (isBlown(character, character.velocityX, way)) return;
  character.impactX = character.velocityX;
  stopSideways(character);
  character.pushing = true;
}

function flyPixelAcross(space: Space, character: CharacterBody, way: number): boolean {
  const direction = leftOrRight(way);
  if (character.climbing) return movePixel(space, character, direction);
  const { x, y } = character;
  const rise = moveOverStep(space, character, direction, CRUSHING);
  if (rise === 0 && mountOneWaySlope(space, character, way)) return true;
  if (rise > 0 && mayKeepRise(space, character, way)) return true;
  rewind(space, character, x, y, 0);
  return false;
}

/**
 * Only a one-way slope lifts a flier; a level one-way that is already inside the hull does not.
 * Returns false if the slope is a wall, as one too steep to land on is to a full fall: the lifts
 * would undo its slips for ever.
 */
function mountOneWaySlope(space: Space, character: CharacterBody, way: number): boolean {
  const { x, y } = character;
  const mark = space.log.length;
  if (!mountOneWay(space, character, way, CRUSHING)) return true;
  const uphill = angleUnder(space, character, DOWN, way) * way;
  if (uphill <= 0) rewind(space, character, x, y, mark);
  const fallsOnSteep = uphill > character.settings.maxSlope && isAtFullFall(character);
  return !(fallsOnSteep && wouldSlip(space, character));
}

/**
 * A flier is helped up a walkable slope. It is helped round a ledge's corner only while it falls,
 * and not onto a perch from which it would slip again.
 */
function mayKeepRise(space: Space, character: CharacterBody, way: number): boolean {
  const uphill = angleUnder(space, character, DOWN, way) * way;
  if (uphill > 0) return uphill <= character.settings.maxSlope;
  return character.velocityY >= 0 && unsupportedSide(space, character) === 0;
}

/** Moves up or down round a corner that is within `cornerNudge`, never against the x speed. */
export function nudgeRoundCorner(
  space: Space,
  character: CharacterBody,
  direction: number,
): boolean {
  const way = wayOf(character);
  const mayGoEitherWay = character.velocityX === 0;
  for (let distance = 1; distance <= character.settings.cornerNudge; distance++) {
    if (sidestep(space, character, way, distance, direction)) return true;
    if (mayGoEitherWay && sidestep(space, character, -way, distance, direction)) return true;
  }
  return false;
}

/** Moves `distance` to one side and then a pixel in a direction, or else not at all. */
function sidestep(
  space: Space,
  character: CharacterBody,
  way: number,
  distance: number,
  direction: number,
): boolean {
  const { x, y } = character;
  const isAside = movePixels(space, character, leftOrRight(way), distance);
  if (isAside && movePixel(space, character, direction)) return true;
  rewind(space, character, x, y, 0);
  return false;
}

/** Returns whether the rise goes on. */
function risePixel(space: Space, character: CharacterBody): boolean {
  if (character.climbing) {
    if (!isOnLadder(space, character)) return false;
    return movePixel(space, character, UP) || nudgeRoundCorner(space, character, UP);
  }
  if (isAtSurface(space, character)) return false;
  if (movePixelPushingCrates(space, character, UP, CRUSHING)) return true;
  if (nudgeRoundCorner(space, character, UP)) return true;
  character.impactY = Math.min(character.velocityY, 0);
  if (character.settings.is360) clingToOverhang(space, character);
  return false;
}

/** Returns whether the fall goes on. */
function fallPixel(space: Space, character: CharacterBody): boolean {
  if (isAtLadderFoot(space, character) || !movePixel(space, character, DOWN)) {
    const { x } = character;
    if (touchDown(space, character, character.remainderY + PIXEL)) return false;
    if (character.settings.bounce > 0) forgoPixelOfFall(character, character.x - x);
    return true;
  }
  if (character.dropping) endDropOnceThrough(space, character);
  return true;
}

/**
 * A slip takes the place of a pixel of fall, so a bounce would turn that pixel's speed into height
 * that was never lost. One who moves against the slip keeps it, as only a faster fall gets it down.
 */
function forgoPixelOfFall(character: CharacterBody, slipWay: number): void {
  const { velocityX, velocityY } = character;
  // The slope may already have stopped it sideways in this tick.
  const movesAgainstSlip = character.pushing || slipWay * velocityX < 0;
  if (velocityY <= 0 || movesAgainstSlip) return;
  character.velocityY = speedWithoutFall(character, PIXEL);
}

/** The hull holds no solid pixel, so whatever its lowest row holds is a one-way. */
function endDropOnceThrough(space: Space, character: CharacterBody): void {
  character.dropping = false;
  character.y--;
  character.dropping = isBlocked(space, character, DOWN);
  character.y++;
}

/** Whether a climber is on something, one-ways included, with no more ladder below. */
function isAtLadderFoot(space: Space, character: CharacterBody): boolean {
  if (!character.climbing || hasLadderBelow(space, character)) return false;
  character.climbing = false;
  const isSupported = isBlocked(space, character, DOWN);
  character.climbing = true;
  return isSupported;
}

/** Changes the fall speed of an airborne character, once it has moved. */
export function applyGravity(space: Space, character: CharacterBody): void {
  if (isBuoyed(character) && character.moveY <= 0) {
    applyBuoyancy(space, character);
  } else {
    const { gravity, maxFall } = motionOf(character);
    character.velocityY = Math.min(character.velocityY + gravity, maxFall);
  }
  if (character.velocityY >= 0) character.rising = NOT_RISING;
}
