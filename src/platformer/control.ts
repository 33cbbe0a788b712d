// One tick of one character. This is the only place that calls the abilities, and so it alone
// decides their order: each has a line in the phases in which it acts.

import { finite } from "../core/checks.ts";
import { airJump, mayAirJump } from "./abilities/air-jump.ts";
import { bounce } from "./abilities/bounce.ts";
import { crouchOrRoll, staysStanding } from "./abilities/crouch.ts";
import { endDash, readDashButton, steerDash, stopBlockedDash, tryDash } from "./abilities/dash.ts";
import { tryDropThrough } from "./abilities/drop-through.ts";
import {
  cutJumpShort,
  hasFooting,
  jump,
  readJumpButton,
  regainFooting,
  updateCoyoteTime,
} from "./abilities/jump.ts";
import { leaveEndedLadder, steerOnLadder, tryGrabLadder } from "./abilities/ladder.ts";
import { hang, holdOrLetGo, tryGrabLedge } from "./abilities/ledge-grab.ts";
import { trySideNudge } from "./abilities/side-nudge.ts";
import { mayWallJump, updateWallTimers, wallJump } from "./abilities/wall-jump.ts";
import { updateWallSlide } from "./abilities/wall-slide.ts";
import { alongGround, DOWN } from "./math/directions.ts";
import { FULL, toAxis } from "./math/units.ts";
import { applyGravity, fly, type WallAction } from "./movement/air.ts";
import { addDisplacement } from "./movement/displacement.ts";
import { snapToGround, TOO_FAR } from "./movement/footing.ts";
import { slipIfSlow, walk } from "./movement/ground.ts";
import { mayHaveMomentum, noteMomentum } from "./movement/momentum.ts";
import { CRUSHING, hasHeadroom } from "./movement/pushing.ts";
import { pressedWayOf, steerInAir, steerOnGround } from "./movement/steering.ts";
import { alignVelocity, takeOff } from "./movement/take-off.ts";
import { floatOffGround, updateWetness } from "./movement/water.ts";
import type { CharacterSettings } from "./options/character-settings.ts";
import { blockerAt, isBlocked } from "./sensing/contacts.ts";
import { noteRegions } from "./sensing/regions.ts";
import type { CharacterBody } from "./state/bodies.ts";
import type { Space } from "./state/space.ts";

export function readInput(character: CharacterBody): void {
  const { moveX, moveY } = character.input;
  character.moveX = moveX === 0 ? 0 : toAxis(finite("input.moveX", moveX));
  character.moveY = moveY === 0 ? 0 : toWay(toAxis(finite("input.moveY", moveY)));
}

function toWay(axis: number): number {
  return Math.abs(axis) < FULL / 2 ? 0 : Math.sign(axis);
}

/**
 * Keep it in one piece. At this length V8 does not inline it into the loop over characters, and so
 * has room to inline the small phases into it, which is measurably quicker.
 */
export function advanceCharacter(space: Space, character: CharacterBody): void {
  const { pushing: wasPushing, settings } = character;
  const { hasAbilities } = settings;
  character.pushing = false;
  space.log.clear();
  noteRegions(space, character);

  readJumpButton(character);
  const mayStart = hasAbilities || character.moveY !== 0 || character.bufferTimer > 0;
  const spendsTick = mayStart && startAbilities(space, character);
  if (hasAbilities && character.hanging) {
    hang(space, character);
  } else if (!spendsTick) {
    if (!staysStanding(character)) crouchOrRoll(space, character);
    const { x, grounded: wasGrounded } = character;
    if (hasAbilities) {
      moveWithAbilities(space, character);
    } else {
      steer(space, character);
      travel(space, character, undefined);
      applyForces(space, character);
    }
    if (wasPushing && character.x === x) character.pushing ||= leansOnWall(space, character);
    // An upright walk has just found its support; anything else may have lost it.
    const hasWalked = wasGrounded && character.x !== x && !settings.is360;
    if (character.grounded && !hasWalked) keepFooting(space, character);
  }

  // Where the tick has left it.
  if (character.wet || character.sawWater) updateWetness(space, character);
  if (character.grounded) {
    alignVelocity(character);
    character.riding = space.hasBlockers ? blockerAt(space, character, character.down) : undefined;
  }
  if (mayHaveMomentum(character)) noteMomentum(character);
  space.moved(character);

  // Its timers.
  updateCoyoteTime(space, character);
  if (character.lockTimer > 0) character.lockTimer--;
  if (!hasAbilities) return;
  if (character.hanging || hasFooting(space, character)) regainFooting(character);
  updateWallTimers(space, character);
  if (character.dashCooldownTimer > 0) character.dashCooldownTimer--;
}

/** Starts and ends what the input asks for. Returns whether that takes the whole tick. */
function startAbilities(space: Space, character: CharacterBody): boolean {
  const { hasAbilities, is360 } = character.settings;
  if (hasAbilities) {
    if (character.dashing && character.dashTimer === 0) endDash(character);
    readDashButton(character);
    if (character.hanging) holdOrLetGo(space, character);
  }
  if (character.moveY !== 0 && !character.dashing) {
    tryGrabLadder(space, character);
    tryDropThrough(space, character);
  }
  if (hasAbilities && tryDash(character)) return false;
  // In 360 mode, as in the games it follows, the tick of a jump only sets the velocity.
  return character.bufferTimer > 0 && tryJump(space, character) && is360;
}

function tryJump(space: Space, character: CharacterBody): boolean {
  const chosen = chooseJump(space, character);
  if (!chosen) return false;
  if (character.dashing) endDash(character);
  chosen(space, character);
  return true;
}

/** The kind of jump that a press would now make. One that costs nothing comes first. */
function chooseJump(space: Space, character: CharacterBody): typeof jump | undefined {
  const { settings } = character;
  if (!settings.steersByInput || character.lockTimer > 0) return undefined;
  let chosen: typeof jump | undefined;
  if (character.coyoteTimer > 0) chosen = jump;
  else if (mayWallJump(space, character)) chosen = wallJump;
  else if (mayAirJump(character)) chosen = airJump;
  return chosen && hasHeadroom(space, character, settings.headroom) ? chosen : undefined;
}

export function canJump(space: Space, character: CharacterBody): boolean {
  // A blocker would push others as it tries its headroom, and a question must change nothing.
  const { blocks } = character;
  character.blocks = false;
  const isAble = character.active && chooseJump(space, character) !== undefined;
  character.blocks = blocks;
  return isAble;
}

/** Ends whatever a character is doing by an ability that its next settings lack. */
export function endLostAbilities(character: CharacterBody, next: CharacterSettings): void {
  if (character.dashing && !next.dash) endDash(character);
  if (character.hanging && !next.ledgeGrab) takeOff(character);
  if (character.wallSliding && next.wallSlideSpeed === 0) takeOff(character);
}

/** The phases from steering to forces, with what abilities replace in them and add to them. */
function moveWithAbilities(space: Space, character: CharacterBody): void {
  const { settings, grounded: wasGrounded, dashing } = character;
  character.pressedWay = pressedWayOf(character);
  character.impactX = 0;
  character.impactY = 0;

  if (dashing) steerDash(character);
  else if (character.wallLockTimer > 0 && !wasGrounded && !character.climbing)
    cutJumpShort(character);
  else steer(space, character);

  const seeksWalls = character.pressedWay !== 0 && (settings.ledgeGrab || settings.sideNudge > 0);
  travel(space, character, seeksWalls ? actAtWalls : undefined);
  if (character.hanging) return;

  if (dashing) stopBlockedDash(character, wasGrounded);
  else applyForces(space, character);
  if (settings.bounce > 0) bounce(space, character);
  if (settings.wallSlideSpeed > 0) updateWallSlide(space, character);
}

function actAtWalls(space: Space, character: CharacterBody): boolean {
  const { settings, pressedWay, velocityX, climbing } = character;
  if (climbing || Math.sign(velocityX) === -pressedWay) return false;
  if (settings.sideNudge > 0) trySideNudge(space, character, pressedWay);
  return settings.ledgeGrab && tryGrabLedge(space, character, pressedWay);
}

/** Sets the velocity. */
function steer(space: Space, character: CharacterBody): void {
  if (character.wet) floatOffGround(space, character);
  if (character.grounded) {
    steerOnGround(space, character);
  } else if (character.climbing) {
    steerOnLadder(character);
  } else {
    cutJumpShort(character);
    steerInAir(character);
  }
}

/**
 * Goes by the velocity and any displacement. What a walk leaves unspent goes to a flight, and the
 * other way round.
 */
function travel(space: Space, character: CharacterBody, atWalls: WallAction | undefined): void {
  if (character.grounded) {
    character.remainderX += character.groundSpeed;
  } else {
    character.remainderX += character.velocityX;
    character.remainderY += character.velocityY;
  }
  character.isDisplaced = false;
  if ((character.displacementX | character.displacementY) !== 0) addDisplacement(character);
  let wasGrounded: boolean;
  do {
    wasGrounded = character.grounded;
    if (wasGrounded) walk(space, character);
    else fly(space, character, atWalls);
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
