// How input, friction and slopes change a character's speed.

import { sine } from "../math/angles.ts";
import { hasBit } from "../math/bit-lines.ts";
import { UP } from "../math/directions.ts";
import { approach, FULL, limitSpeed, PIXEL, scale } from "../math/units.ts";
import type { MotionOptions } from "../options/character-options.ts";
import { touchesMaterial } from "../sensing/contacts.ts";
import { type CharacterBody, SolidBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { ICE } from "../terrain/materials.ts";
import { inheritedSpeed } from "./momentum.ts";

/** The speed in the new direction once braking has crossed zero. */
const TURN_SPEED = PIXEL / 2;
/** Air drag acts while rising no faster than this. */
const DRAG_SPEED = 4 * PIXEL;

/** The rates that apply where a character is: in water or out of it. */
export function motionOf(character: CharacterBody): Required<MotionOptions> {
  return character.wet ? character.settings.wet : character.settings;
}

export function steerOnGround(space: Space, character: CharacterBody): void {
  const { settings, rolling } = character;
  if (character.angle !== 0) pullDownhill(character);
  if (settings.steersByInput) {
    const move = character.slipTimer > 0 || character.lockTimer > 0 ? 0 : character.moveX;
    const grip = isOnIce(space, character) ? settings.iceGrip : FULL;
    if (rolling) brakeRoll(character, move, grip);
    else if (move === 0) slowDown(character, motionOf(character).friction, grip);
    else run(character, move, grip);
  }
  if (character.groundSpeed === 0) character.rolling = false;
  else if (rolling || !settings.steersByInput)
    character.facing = character.groundSpeed > 0 ? 1 : -1;
}

/** A slope does not start one who stands still, nor act on a ceiling. */
function pullDownhill(character: CharacterBody): void {
  const { settings, groundSpeed } = character;
  if (groundSpeed === 0 || character.down === UP) return;
  const slope = sine(character.angle);
  const goesUphill = slope > 0 === groundSpeed > 0;
  const rollFactor = goesUphill ? settings.rollUpFactor : settings.rollDownFactor;
  const factor = character.rolling ? rollFactor : settings.slopeFactor;
  character.groundSpeed = limitSpeed(groundSpeed - scale(factor, slope));
}

function slowDown(character: CharacterBody, rate: number, grip: number): void {
  character.groundSpeed = approach(character.groundSpeed, 0, gripped(rate, grip));
}

function brakeRoll(character: CharacterBody, move: number, grip: number): void {
  const { groundSpeed, settings } = character;
  const steersAgainst = groundSpeed > 0 ? move < 0 : move > 0;
  const braking = steersAgainst ? settings.rollBraking : 0;
  slowDown(character, motionOf(character).rollFriction + braking, grip);
}

function run(character: CharacterBody, move: number, grip: number): void {
  const { settings, groundSpeed } = character;
  const motion = motionOf(character);
  const way = Math.sign(move);
  const top = scale(character.crouching ? settings.crouchSpeed : motion.topSpeed, Math.abs(move));
  // The speed is worked out toward the way that is steered.
  let speed = way < 0 ? 0 - groundSpeed : groundSpeed;
  if (speed < 0) {
    speed += gripped(motion.braking, grip);
    if (speed > 0) speed = Math.min(TURN_SPEED, top);
  } else if (speed < top) {
    const faster = speed + gripped(motion.acceleration, grip);
    speed = Math.min(top, Math.max(faster, gripped(settings.startSpeed, grip)));
  } else if (top < motion.topSpeed) {
    speed = approach(speed, top, gripped(motion.friction, grip));
  }
  character.groundSpeed = way < 0 ? 0 - speed : speed;
  character.facing = way;
}

function isOnIce(space: Space, character: CharacterBody): boolean {
  const { riding } = character;
  if (riding instanceof SolidBody && riding.settings.options.ice) return true;
  const mayBeIce = hasBit(space.grid.possibleMaterials, ICE);
  return mayBeIce && touchesMaterial(space, character, character.down, ICE);
}

/** Rounds up, so that a little grip is never none. */
function gripped(rate: number, grip: number): number {
  return grip === FULL ? rate : ((rate * grip + FULL - 1) / FULL) | 0;
}

/** Turns a character that is off the ground to face where it is going, and returns its steering. */
export function faceHeading(character: CharacterBody): number {
  const move = character.lockTimer > 0 ? 0 : character.moveX;
  const heading = character.settings.steersByInput ? move : character.velocityX;
  if (heading !== 0) character.facing = heading > 0 ? 1 : -1;
  return move;
}

export function steerInAir(character: CharacterBody): void {
  const { settings, velocityY } = character;
  const move = faceHeading(character);
  if (!settings.steersByInput) return;

  const motion = motionOf(character);
  let speed = character.velocityX;
  if (move !== 0) {
    const top = scale(motion.topSpeed, move);
    const isSlower = move > 0 ? speed < top : speed > top;
    if (isSlower) speed = approach(speed, top, motion.airAcceleration);
  } else if (character.lockTimer === 0) {
    // Friction spares what a jump inherited, so that a rider comes down on the same solid.
    speed = approach(speed, inheritedSpeed(character), motion.airFriction);
  }
  if (settings.airDrag > 0 && velocityY < 0 && velocityY >= -DRAG_SPEED) {
    speed -= scale(speed, settings.airDrag);
  }
  character.velocityX = speed;
}

/** The way that a character is steered, by its input, its dash or the game; or 0. */
export function pressedWayOf(character: CharacterBody): number {
  if (character.dashing) return Math.sign(character.dashX);
  if (!character.settings.steersByInput) return Math.sign(character.velocityX);
  return character.lockTimer > 0 ? 0 : Math.sign(character.moveX);
}
