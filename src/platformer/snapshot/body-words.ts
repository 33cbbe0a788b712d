// The state of each kind of body as words of a snapshot. Reading mirrors writing, line for line.
// A state grows only at its end, and only by words in which 0 means "as in version 1".

import { hasBit } from "../math/bit-lines.ts";
import { FULL, toAxis } from "../math/units.ts";
import { type Body, CharacterBody, NO_ID, SolidBody, TriggerBody } from "../state/bodies.ts";
import { ProjectileBody } from "../state/projectile-body.ts";
import { ABILITY_WORDS, readAbilities, writeAbilities } from "./ability-words.ts";
import { readProjectile, writeProjectile } from "./projectile-words.ts";
import { readTrigger, writeTrigger } from "./trigger-words.ts";

export const BODY_WORDS = 12;
/** Those of its abilities follow, if it has any. */
export const CHARACTER_WORDS: number = BODY_WORDS + 19;
export const SOLID_WORDS: number = BODY_WORDS + 10;

// Where each of a character's flags and small numbers starts, in the word that they share.
const JUMP_INPUT_BIT = 0;
const JUMP_HELD_BIT = 1;
const GROUNDED_BIT = 2;
const CLIMBING_BIT = 3;
const CROUCHING_BIT = 4;
const ROLLING_BIT = 5;
const PUSHING_BIT = 6;
const DROPPING_BIT = 7;
const WET_BIT = 8;
const SAW_WATER_BIT = 9;
const TURNED_BIT = 10;
const FACES_LEFT_BIT = 11;
const RISING_BIT = 12;
const PLANE_BIT = 14;
const WANTED_PLANE_BIT = 16;
const DOWN_BIT = 18;
const LEFT_LADDER_BIT = 20;
const DASH_INPUT_BIT = 21;
/** The angle is the top byte, so that a shift brings back its sign. */
const ANGLE_BIT = 24;
const TWO_BITS = 0b11;

/** The two axes of input are the halves of one word. */
const HALF_WORD_BITS = 16;
const LOW_HALF = 0xffff;

export function characterWords({ settings }: CharacterBody): number {
  return CHARACTER_WORDS + (settings.hasAbilities ? ABILITY_WORDS : 0);
}

/** The `birth` in a state that starts at `start`. */
export function birthIn(words: Int32Array, start: number): number {
  return words[start];
}

export function writeState(body: Body, words: Int32Array, start: number): void {
  let at = start;
  words[at++] = body.birth;
  words[at++] = +body.active;
  words[at++] = body.x;
  words[at++] = body.y;
  words[at++] = body.width;
  words[at++] = body.height;
  words[at++] = body.previousX;
  words[at++] = body.previousY;
  words[at++] = body.velocityX;
  words[at++] = body.velocityY;
  words[at++] = body.remainderX;
  words[at++] = body.remainderY;
  if (body instanceof CharacterBody) writeCharacter(body, words, at);
  else if (body instanceof SolidBody) writeSolid(body, words, at);
  else if (body instanceof TriggerBody) writeTrigger(body, words, at);
  else if (body instanceof ProjectileBody) writeProjectile(body, words, at);
}

export function readState(
  body: Body,
  words: Int32Array,
  start: number,
  bodies: Map<number, Body>,
): void {
  let at = start;
  body.birth = words[at++];
  body.active = words[at++] > 0;
  body.x = words[at++];
  body.y = words[at++];
  body.width = words[at++];
  body.height = words[at++];
  body.previousX = words[at++];
  body.previousY = words[at++];
  body.velocityX = words[at++];
  body.velocityY = words[at++];
  body.remainderX = words[at++];
  body.remainderY = words[at++];
  if (body instanceof CharacterBody) readCharacter(body, words, at, bodies);
  else if (body instanceof SolidBody) readSolid(body, words, at);
  else if (body instanceof TriggerBody) readTrigger(body, words, at, bodies);
  else if (body instanceof ProjectileBody) readProjectile(body, words, at);
}

function writeCharacter(character: CharacterBody, words: Int32Array, start: number): void {
  const { moveX, moveY } = character.input;
  let at = start;
  words[at++] = character.riding?.id ?? NO_ID;
  words[at++] = (toAxis(moveX) << HALF_WORD_BITS) | (toAxis(moveY) & LOW_HALF);
  words[at++] = packFlags(character);
  words[at++] = character.groundSpeed;
  words[at++] = character.beltRemainder;
  words[at++] = character.momentumX;
  words[at++] = character.momentumY;
  words[at++] = character.momentumTimer;
  words[at++] = character.coyoteTimer;
  words[at++] = character.bufferTimer;
  words[at++] = character.slipTimer;
  words[at++] = character.lockTimer;
  words[at++] = character.wetTicks;
  words[at++] = character.seenX;
  words[at++] = character.seenY;
  words[at++] = character.events;
  words[at++] = character.landingSpeed;
  words[at++] = character.displacementX;
  words[at++] = character.displacementY;
  if (character.settings.hasAbilities) writeAbilities(character, words, at);
}

function readCharacter(
  character: CharacterBody,
  words: Int32Array,
  start: number,
  bodies: Map<number, Body>,
): void {
  let at = start;
  const ridingId = words[at++];
  character.riding = ridingId === NO_ID ? undefined : bodies.get(ridingId);
  const axes = words[at++];
  character.input.moveX = (axes >> HALF_WORD_BITS) / FULL;
  character.input.moveY = ((axes << HALF_WORD_BITS) >> HALF_WORD_BITS) / FULL;
  unpackFlags(character, words[at++]);
  character.groundSpeed = words[at++];
  character.beltRemainder = words[at++];
  character.momentumX = words[at++];
  character.momentumY = words[at++];
  character.momentumTimer = words[at++];
  character.coyoteTimer = words[at++];
  character.bufferTimer = words[at++];
  character.slipTimer = words[at++];
  character.lockTimer = words[at++];
  character.wetTicks = words[at++];
  character.seenX = words[at++];
  character.seenY = words[at++];
  character.events = words[at++];
  character.landingSpeed = words[at++];
  character.displacementX = words[at++];
  character.displacementY = words[at++];
  if (character.settings.hasAbilities) readAbilities(character, words, at);
  // A delivery that is under way belongs to a time that is gone.
  character.dueEvents = 0;
}

function packFlags(character: CharacterBody): number {
  return (
    ((character.input.jump ? 1 : 0) << JUMP_INPUT_BIT) |
    (+character.jumpHeld << JUMP_HELD_BIT) |
    (+character.grounded << GROUNDED_BIT) |
    (+character.climbing << CLIMBING_BIT) |
    (+character.crouching << CROUCHING_BIT) |
    (+character.rolling << ROLLING_BIT) |
    (+character.pushing << PUSHING_BIT) |
    (+character.dropping << DROPPING_BIT) |
    (+character.wet << WET_BIT) |
    (+character.sawWater << SAW_WATER_BIT) |
    (+character.turned << TURNED_BIT) |
    (+(character.facing < 0) << FACES_LEFT_BIT) |
    (character.rising << RISING_BIT) |
    (character.plane << PLANE_BIT) |
    (character.wantedPlane << WANTED_PLANE_BIT) |
    (character.down << DOWN_BIT) |
    (+character.leftLadder << LEFT_LADDER_BIT) |
    ((character.input.dash ? 1 : 0) << DASH_INPUT_BIT) |
    (character.angle << ANGLE_BIT)
  );
}

function unpackFlags(character: CharacterBody, flags: number): void {
  character.input.jump = hasBit(flags, JUMP_INPUT_BIT);
  character.jumpHeld = hasBit(flags, JUMP_HELD_BIT);
  character.grounded = hasBit(flags, GROUNDED_BIT);
  character.climbing = hasBit(flags, CLIMBING_BIT);
  character.crouching = hasBit(flags, CROUCHING_BIT);
  character.rolling = hasBit(flags, ROLLING_BIT);
  character.pushing = hasBit(flags, PUSHING_BIT);
  character.dropping = hasBit(flags, DROPPING_BIT);
  character.wet = hasBit(flags, WET_BIT);
  character.sawWater = hasBit(flags, SAW_WATER_BIT);
  character.turned = hasBit(flags, TURNED_BIT);
  character.facing = hasBit(flags, FACES_LEFT_BIT) ? -1 : 1;
  character.rising = (flags >> RISING_BIT) & TWO_BITS;
  character.plane = (flags >> PLANE_BIT) & TWO_BITS;
  character.wantedPlane = (flags >> WANTED_PLANE_BIT) & TWO_BITS;
  character.down = (flags >> DOWN_BIT) & TWO_BITS;
  character.leftLadder = hasBit(flags, LEFT_LADDER_BIT);
  character.input.dash = hasBit(flags, DASH_INPUT_BIT);
  character.angle = flags >> ANGLE_BIT;
}

function writeSolid(solid: SolidBody, words: Int32Array, start: number): void {
  let at = start;
  words[at++] = solid.fromX;
  words[at++] = solid.fromY;
  words[at++] = solid.target;
  words[at++] = solid.heading;
  words[at++] = solid.duration;
  words[at++] = solid.progress;
  words[at++] = solid.waiting;
  words[at++] = solid.sunk;
  words[at++] = solid.carryX;
  words[at++] = solid.carryY;
}

function readSolid(solid: SolidBody, words: Int32Array, start: number): void {
  let at = start;
  solid.fromX = words[at++];
  solid.fromY = words[at++];
  solid.target = words[at++];
  solid.heading = words[at++];
  solid.duration = words[at++];
  solid.progress = words[at++];
  solid.waiting = words[at++];
  solid.sunk = words[at++];
  solid.carryX = words[at++];
  solid.carryY = words[at++];
}
