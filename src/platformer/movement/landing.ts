// What happens when a flight meets a surface.

import { EIGHTH_TURN, HALF_TURN, levelAngle, QUARTER_TURN } from "../math/angles.ts";
import { DOWN, leftOrRight, RIGHT, UP } from "../math/directions.ts";
import { clamp, PIXEL } from "../math/units.ts";
import { blockerAt, footIsSupported, isBlocked } from "../sensing/contacts.ts";
import { flatterAngle } from "../sensing/surface.ts";
import { type CharacterBody, LANDED, NOT_RISING } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { snapToGround, TOO_FAR } from "./footing.ts";
import { forgetMomentum, inheritedSpeed } from "./momentum.ts";
import { CRUSHING, centreAlong, GENTLE, movePixel, movePixels, rewind } from "./pushing.ts";
import { fitHull } from "./reshape.ts";
import { motionOf } from "./steering.ts";
import { takeOff } from "./take-off.ts";
import { turnToGround, uprightAngle } from "./turning.ts";

/** The steepest floor, short of a wall, on which 360 mode lands. */
const STEEPEST_LANDING = QUARTER_TURN - 1;
/** On ground no steeper than this, about 21°, a landing in 360 mode keeps its x speed. */
const NEARLY_LEVEL = 15;
/** The flattest overhang to which 360 mode clings. */
const FLATTEST_OVERHANG = HALF_TURN - EIGHTH_TURN;

/**
 * Lands, or slides a pixel off what it cannot land on. Returns whether it landed. `unspent` is
 * the subpixels of this tick's fall that are left.
 */
export function touchDown(space: Space, character: CharacterBody, unspent: number): boolean {
  const { velocityX, velocityY } = character;
  const angle = landingAngle(space, character);
  if (slideOff(space, character, angle)) return false;

  character.landingSpeed = Math.max(velocityY, 0);
  const mayBounce = character.settings.bounce > 0 && !character.climbing;
  character.impactY = mayBounce ? speedAtContact(character, unspent) : 0;
  let speed = velocityX;
  if (!character.settings.is360) {
    // What a jump inherited from a moving support is given back on one, or it would skid.
    const inherited = inheritedSpeed(character);
    if (inherited !== 0 && blockerAt(space, character, DOWN)) speed -= inherited;
  } else if (Math.abs(angle) > NEARLY_LEVEL && Math.abs(velocityX) <= velocityY) {
    // A fall onto a slope runs on down it: all of the fall if that is steep, and otherwise half.
    const downhill = Math.abs(angle) < EIGHTH_TURN ? velocityY >> 1 : velocityY;
    speed = angle > 0 ? 0 - downhill : downhill;
    character.impactY = 0;
  }
  land(space, character, DOWN, Math.abs(angle) > STEEPEST_LANDING ? 0 : angle, speed);
  return true;
}

/** Gravity is added a whole tick at a time. Without the part not yet due, a full bounce keeps its height. */
function speedAtContact(character: CharacterBody, unspent: number): number {
  const { velocityY } = character;
  if (velocityY <= 0) return 0;
  return speedWithoutFall(character, clamp(unspent, 0, velocityY));
}

/** The speed of one who is falling, less what gravity adds over so many subpixels. */
export function speedWithoutFall(character: CharacterBody, subpixels: number): number {
  const { velocityY } = character;
  const excess = (motionOf(character).gravity * subpixels) / velocityY;
  return Math.max(velocityY - Math.ceil(excess), 0) | 0;
}

/** In 360 mode, a rise into a steep overhang goes on along it. */
export function clingToOverhang(space: Space, character: CharacterBody): void {
  const { velocityX, velocityY } = character;
  if (-velocityY <= Math.abs(velocityX)) return;
  const angle = flatterAngle(space, character, UP, -wayOf(character));
  if (Math.abs(angle) > FLATTEST_OVERHANG) return;
  land(space, character, UP, angle, -velocityY * Math.sign(angle));
}

/** The way that an airborne character goes, or else faces. */
export function wayOf({ velocityX, facing }: CharacterBody): number {
  return Math.sign(velocityX) || facing;
}

function landingAngle(space: Space, character: CharacterBody): number {
  return flatterAngle(space, character, DOWN, wayOf(character));
}

/** Whether a character could not land where it is. */
export function wouldSlip(space: Space, character: CharacterBody): boolean {
  return slideWay(space, character, landingAngle(space, character)) !== 0;
}

/** Moves a pixel off ground of this angle, if the character cannot land there. */
function slideOff(space: Space, character: CharacterBody, angle: number): boolean {
  const { x, y, velocityX } = character;
  const way = slideWay(space, character, angle);
  space.log.clear();
  if (way === 0 || !movePixel(space, character, leftOrRight(way))) return false;
  // Speed toward the ledge would undo each slip, and leave it hovering at the corner.
  const isAtLedge = Math.abs(angle) <= character.settings.maxSlope;
  if (way * velocityX < 0 && (isAtLedge || stepsKeepPaceWithSlips(character)))
    stopSideways(character);
  if (!isBlocked(space, character, DOWN)) return true;
  if (slideWay(space, character, landingAngle(space, character)) !== -way) return true;
  // In a gap just too narrow, it would slide to and fro for ever.
  rewind(space, character, x, y, 0);
  return false;
}

/**
 * Whether each slip down a steep slope would be undone by one step toward it. With fewer steps it
 * gets down, and with more the slope stops it. A flight ends with one slip beyond those of its fall.
 */
function stepsKeepPaceWithSlips(character: CharacterBody): boolean {
  const lead = Math.abs(character.velocityX) - character.velocityY;
  return lead >= 0 && lead <= PIXEL && isAtFullFall(character);
}

/** Whether a fall can get no faster. Until then, gravity upsets any balance with a slope. */
export function isAtFullFall(character: CharacterBody): boolean {
  return character.velocityY >= motionOf(character).maxFall;
}

/** The way that a character must slide instead of landing on ground of this angle, or 0. */
function slideWay(space: Space, character: CharacterBody, angle: number): number {
  const { is360, maxSlope } = character.settings;
  if (Math.abs(angle) > (is360 ? STEEPEST_LANDING : maxSlope)) return angle > 0 ? -1 : 1;
  return unsupportedSide(space, character);
}

/** With two-foot landing, the way to the one foot that has no ground, or 0. */
export function unsupportedSide(space: Space, character: CharacterBody): number {
  if (character.settings.landing === "any" || character.climbing) return 0;
  const leftIsSupported = footIsSupported(space, character, -1);
  if (leftIsSupported === footIsSupported(space, character, 1)) return 0;
  return leftIsSupported ? 1 : -1;
}

export function stopSideways(character: CharacterBody): void {
  character.velocityX = 0;
  character.remainderX = 0;
  character.momentumX = 0;
}

function land(
  space: Space,
  character: CharacterBody,
  down: number,
  angle: number,
  speed: number,
): void {
  character.events |= LANDED;
  character.grounded = true;
  character.climbing = false;
  character.dropping = false;
  character.rising = NOT_RISING;
  character.remainderY = 0;
  character.groundSpeed = speed | 0;
  forgetMomentum(character);
  if (character.settings.is360) turnOnLanding(space, character, down, angle);
}

/**
 * Turns the hull to the ground that it has met. A character that is too slow to hold a wall must
 * not be left to turn, slip and land on one spot for ever, so where that looms it stays upright.
 */
function turnOnLanding(space: Space, character: CharacterBody, down: number, angle: number): void {
  const { x, y, width, height, previousX, previousY, groundSpeed, settings } = character;
  const isSlowOnFloor = down === DOWN && Math.abs(groundSpeed) < settings.slipSpeed;
  character.remainderX = 0;
  character.down = down;
  character.angle = levelAngle(down);
  const wanted = isSlowOnFloor && groundSpeed === 0 ? uprightAngle(angle) : angle;
  const hadRoom = turnToGround(space, character, wanted, CRUSHING);
  if (!hadRoom && down === UP) takeOff(character);
  character.rolling &&= character.moveY > 0;
  fitHull(space, character);
  // It is wedged between two slopes.
  if (isSlowOnFloor && !hadRoom) character.groundSpeed = 0;
  if (character.grounded || down !== DOWN) return;

  // The turn took it out of reach of the slope. Left where the tick began, it would hang there.
  const slipsBack = x === previousX && y === previousY && wouldSlip(space, character);
  // A turn can lift a hull by more than it fell. If that is slow or wide, and has got no farther,
  // it would fall back to the same spot for ever.
  const rise = 2 * previousY + height - centreAlong(character, DOWN);
  const advance = centreAlong(character, RIGHT) - 2 * previousX - width;
  const isSlowOrWide = isSlowOnFloor || settings.width > settings.height;
  const isLifted = isSlowOrWide && rise > 0 && advance * groundSpeed <= 0;
  // The hull may have another size by now, so its centre counts, to the half pixel, and no corner.
  const isBack = Math.abs(advance) <= 1 && Math.abs(rise) <= 1;
  const isUndone = slipsBack || isLifted || isBack;
  if (!isSlowOnFloor && !isUndone) return;
  character.grounded = true;
  character.angle = uprightAngle(angle);
  character.groundSpeed = isLifted ? 0 : groundSpeed;
  if (isUndone && !hasGroundInReach(space, character)) {
    returnToContact(space, character, 2 * x + width, y);
  }
}

function hasGroundInReach(space: Space, character: CharacterBody): boolean {
  const { x, y } = character;
  const mark = space.log.length;
  const drop = snapToGround(space, character, GENTLE);
  rewind(space, character, x, y, mark);
  return drop !== TOO_FAR;
}

/**
 * Moves back over the place where a character touched down, from which a turn has shifted it.
 * `centre` is doubled, as that of `centreAlong`.
 */
function returnToContact(space: Space, character: CharacterBody, centre: number, y: number): void {
  const dx = ((centre - centreAlong(character, RIGHT)) / 2) | 0;
  movePixels(space, character, UP, Math.max(character.y - y, 0), GENTLE);
  movePixels(space, character, leftOrRight(dx), Math.abs(dx), GENTLE);
}
