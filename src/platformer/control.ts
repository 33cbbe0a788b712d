// One tick of one character. This is the only place that calls the abilities, and so it alone
// decides their order: each has a line in the phases in which it acts.

import { finite } from "../core/checks.ts";
import { crouchOrRoll } from "./abilities/crouch.ts";
import { tryDropThrough } from "./abilities/drop-through.ts";
import { cutJumpShort, readJumpButton, tryJump, updateCoyoteTime } from "./abilities/jump.ts";
import { leaveEndedLadder, steerOnLadder, tryGrabLadder } from "./abilities/ladder.ts";
import { alongGround, DOWN } from "./math/directions.ts";
import { FULL, toAxis } from "./math/units.ts";
import { applyGravity, fly } from "./movement/air.ts";
import { snapToGround, TOO_FAR } from "./movement/footing.ts";
import { slipIfSlow, walk } from "./movement/ground.ts";
import { noteMomentum } from "./movement/momentum.ts";
import { CRUSHING } from "./movement/pushing.ts";
import { steerInAir, steerOnGround } from "./movement/steering.ts";
import { alignVelocity, takeOff } from "./movement/take-off.ts";
import { floatOffGround, updateWetness } from "./movement/water.ts";
import { blockerAt, isBlocked } from "./sensing/contacts.ts";
import { noteRegions } from "./sensing/regions.ts";
import type { CharacterBody } from "./state/bodies.ts";
import type { Space } from "./state/space.ts";

export function readInput(character: CharacterBody): void {
  const { moveX, moveY } = character.input;
  character.moveX = toAxis(finite("input.moveX", moveX));
  const vertical = toAxis(finite("input.moveY", moveY));
  character.moveY = Math.abs(vertical) < FULL / 2 ? 0 : Math.sign(vertical);
}

export function advanceCharacter(space: Space, character: CharacterBody): void {
  const wasPushing = character.pushing;
  character.pushing = false;
  space.log.clear();
  noteRegions(space, character);

  const spendsTick = startAbilities(space, character);
  if (!spendsTick) {
    crouchOrRoll(space, character);
    const { x, grounded: wasGrounded } = character;
    steer(space, character);
    travel(space, character);
    applyForces(space, character);
    if (wasPushing && character.x === x) character.pushing ||= leansOnWall(space, character);
    // An upright walk has just found its support; anything else may have lost it.
    const hasWalked = wasGrounded && character.x !== x && !character.settings.is360;
    if (character.grounded && !hasWalked) keepFooting(space, character);
  }
  finishTick(space, character);
}

/** Starts what the input asks for. Returns whether that takes the whole tick. */
function startAbilities(space: Space, character: CharacterBody): boolean {
  readJumpButton(character);
  if (character.moveY !== 0) {
    tryGrabLadder(space, character);
    tryDropThrough(space, character);
  }
  // In 360 mode, as in the games it follows, the tick of a jump only sets the velocity.
  return tryJump(space, character) && character.settings.is360;
}

/** Sets the velocity, and adds it to the distance that is due. */
function steer(space: Space, character: CharacterBody): void {
  floatOffGround(space, character);
  if (character.grounded) {
    steerOnGround(space, character);
    character.remainderX += character.groundSpeed;
    return;
  }
  if (character.climbing) {
    steerOnLadder(character);
  } else {
    cutJumpShort(character);
    steerInAir(character);
  }
  character.remainderX += character.velocityX;
  character.remainderY += character.velocityY;
}

/** What a walk leaves unspent goes to a flight, and the other way round. */
function travel(space: Space, character: CharacterBody): void {
  let wasGrounded: boolean;
  do {
    wasGrounded = character.grounded;
    if (wasGrounded) walk(space, character);
    else fly(space, character);
  } while (character.grounded !== wasGrounded);
  noteRegions(space, character);
  if (character.climbing) leaveEndedLadder(space, character);
}

function applyForces(space: Space, character: CharacterBody): void {
  if (character.grounded) {
    if (character.down !== DOWN || character.slipTimer > 0) slipIfSlow(character);
  } else if (!character.climbing) {
    applyGravity(space, character);
  }
}

/** A wall takes all speed, so one who keeps pushing tries a pixel only every few ticks. */
function leansOnWall(space: Space, character: CharacterBody): boolean {
  const { settings, moveX, groundSpeed, velocityX, down } = character;
  const way = Math.sign(settings.steersByInput ? moveX : groundSpeed || velocityX);
  return way !== 0 && isBlocked(space, character, alongGround(down, way));
}

function keepFooting(space: Space, character: CharacterBody): void {
  space.log.clear();
  if (snapToGround(space, character, CRUSHING) === TOO_FAR) takeOff(character);
}

/** Notes where the tick has left a character, and runs its timers. */
function finishTick(space: Space, character: CharacterBody): void {
  updateWetness(space, character);
  if (character.grounded) {
    alignVelocity(character);
    character.riding = blockerAt(space, character, character.down);
  }
  noteMomentum(character);
  space.moved(character);
  updateCoyoteTime(space, character);
  if (character.lockTimer > 0) character.lockTimer--;
}
