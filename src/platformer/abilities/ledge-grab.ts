// Hanging from a ledge, with the hull's top level with it, and pulling up onto it. The ledge is
// on the side that the character faces, and the character rides it if it is a blocker's.

import { DOWN, leftOrRight, UP } from "../math/directions.ts";
import { PIXEL } from "../math/units.ts";
import { forgetDisplacement } from "../movement/displacement.ts";
import { LEFT_GROUND, MET_WALL, moveAlongGround } from "../movement/footing.ts";
import { forgetMomentum } from "../movement/momentum.ts";
import { standIfSupported } from "../movement/placement.ts";
import { GENTLE, movePixel, movePixels, rewind } from "../movement/pushing.ts";
import { fitHull } from "../movement/reshape.ts";
import { pressedWayOf } from "../movement/steering.ts";
import { takeOff } from "../movement/take-off.ts";
import { gapAt, isBlocked } from "../sensing/contacts.ts";
import { noteRegions } from "../sensing/regions.ts";
import {
  blockerAtHand,
  givesHold,
  hasRoomOnLedge,
  isLevelWithLedge,
  WALL_REACH,
} from "../sensing/walls.ts";
import {
  BEGAN_PULL_UP,
  type CharacterBody,
  GRABBED_LEDGE,
  LANDED,
  NOT_RISING,
} from "../state/bodies.ts";
import type { Space } from "../state/space.ts";

/** Call at each pixel of a flight that presses toward `way`. Returns whether it now hangs. */
export function tryGrabLedge(space: Space, character: CharacterBody, way: number): boolean {
  const { x, y, velocityY, moveY, dashing, turned } = character;
  if (velocityY < 0 || moveY > 0 || dashing || turned) return false;
  space.log.clear();
  if (!reachForLedge(space, character, way) || !hasRoomOnLedge(space, character, way)) {
    rewind(space, character, x, y, 0);
    return false;
  }
  if (character.rolling) {
    // It uncurls upward, and so comes level with the ledge again a few pixels later.
    const { height } = character;
    character.rolling = false;
    character.rolling = !fitHull(space, character);
    if (character.rolling || character.height !== height) return false;
  }
  takeOff(character);
  forgetMomentum(character);
  character.hanging = true;
  character.facing = way;
  character.riding = blockerAtHand(space, character, way);
  character.rising = NOT_RISING;
  character.dropping = false;
  character.velocityX = 0;
  character.velocityY = 0;
  character.remainderX = 0;
  character.remainderY = 0;
  character.events |= GRABBED_LEDGE;
  return true;
}

/** Moves to a ledge within reach, if there is one. Rewind if there is none. */
function reachForLedge(space: Space, character: CharacterBody, way: number): boolean {
  const side = leftOrRight(way);
  const gap = gapAt(space, character, side, 0, WALL_REACH);
  if (gap < 0 || !movePixels(space, character, side, gap, GENTLE)) return false;
  // A lift has already moved in this tick, and its ledge may have risen past the hand.
  const wall = blockerAtHand(space, character, way);
  for (let risen = wall ? wall.previousY - wall.y : 0; !canHang(space, character, way); risen--) {
    if (risen <= 0 || !movePixel(space, character, UP, GENTLE)) return false;
  }
  return true;
}

function canHang(space: Space, character: CharacterBody, way: number): boolean {
  if (!isLevelWithLedge(space, character, way) || isBlocked(space, character, DOWN)) return false;
  return givesHold(blockerAtHand(space, character, way));
}

/** Lets go, or starts to pull up, as the input asks. It also lets go of a ledge that has gone. */
export function holdOrLetGo(space: Space, character: CharacterBody): void {
  const { facing, moveY, settings } = character;
  if (moveY > 0) {
    takeOff(character);
    // Out of the ledge's reach, or it would grab it again.
    if (movePixel(space, character, DOWN, GENTLE)) noteRegions(space, character);
  } else if (!character.pullingUp) {
    if (pressedWayOf(character) === -facing || !canHang(space, character, facing)) {
      takeOff(character);
      return;
    }
    character.riding = blockerAtHand(space, character, facing);
    if (moveY < 0 && settings.climbSpeed > 0 && hasRoomOnLedge(space, character, facing)) {
      character.pullingUp = true;
      character.events |= BEGAN_PULL_UP;
    }
  }
}

/** Takes the place of steering, travel and gravity. It holds on against any wind. */
export function hang(space: Space, character: CharacterBody): void {
  character.velocityX = 0;
  character.velocityY = 0;
  forgetDisplacement(character);
  if (!character.pullingUp) return;
  character.remainderY += character.settings.climbSpeed;
  while (character.remainderY >= PIXEL) {
    character.remainderY -= PIXEL;
    const goesOn = pullUpPixel(space, character);
    noteRegions(space, character);
    if (!goesOn) endPullUp(space, character);
  }
}

/** The path is up by the hull's height, and then forward by its width. Returns whether it goes on. */
function pullUpPixel(space: Space, character: CharacterBody): boolean {
  const { facing, width, height } = character;
  space.log.clear();
  character.pulledPixels++;
  if (character.pulledPixels <= height) {
    const holdsOn = isBlocked(space, character, leftOrRight(facing));
    return holdsOn && movePixel(space, character, UP, GENTLE);
  }
  const outcome = moveAlongGround(space, character, facing, GENTLE);
  return outcome !== MET_WALL && outcome !== LEFT_GROUND && character.pulledPixels < height + width;
}

function endPullUp(space: Space, character: CharacterBody): void {
  takeOff(character);
  character.remainderY = 0;
  standIfSupported(space, character);
  if (!character.grounded) return;
  character.landingSpeed = 0;
  character.events |= LANDED;
}
