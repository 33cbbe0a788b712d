// Changes that are not travel: spawning, teleporting and editing. Each can leave a character inside
// something, and so ends in surface correction.

import { DOWN, LEFT, RIGHT, UNIT_X, UNIT_Y, UP } from "../math/directions.ts";
import { overlapsSolid } from "../sensing/areas.ts";
import { blockerAt, isBlocked } from "../sensing/contacts.ts";
import { markCentre } from "../sensing/plane-switching.ts";
import { isInWater } from "../sensing/regions.ts";
import { flatterAngle } from "../sensing/surface.ts";
import { type Body, type CharacterBody, NO_SLOT, NOT_RISING, STUCK } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { forgetDisplacement } from "./displacement.ts";
import { forgetMomentum } from "./momentum.ts";
import { alignVelocity, takeOff } from "./take-off.ts";
import { uprightAngle } from "./turning.ts";

/** In pixels. A character with no free place this near is stuck. */
const CORRECTION_RANGE = 32;
const CORRECTION_ORDER = [UP, LEFT, RIGHT, DOWN];

export function teleport(space: Space, body: Body, x: number, y: number): void {
  body.x = x;
  body.y = y;
  body.previousX = x;
  body.previousY = y;
  space.moved(body);
}

/** Parts a blocker from its riders, which find their support again on their next tick. */
export function unseatRiders(space: Space, body: Body): void {
  if (body.blockerSlot === NO_SLOT) return;
  for (const character of space.characters.bodies) {
    if (character.riding === body) character.riding = undefined;
  }
}

/** Moves characters out of a blocker that has appeared, jumped or changed its shape. */
export function evictFrom(space: Space, body: Body): void {
  if (!body.blocks || !body.active) return;
  for (const character of space.listCharacters(body, 0)) {
    if (character !== body) correctOverlap(space, character);
  }
}

/** Moves a character that is inside something solid to the nearest free place, or deactivates it. */
export function correctOverlap(space: Space, character: CharacterBody): void {
  const { x, y, width, height, plane } = character;
  if (!character.active || !overlapsSolid(space, character, plane, x, y, width, height)) return;
  unseatRiders(space, character);
  for (let distance = 1; distance <= CORRECTION_RANGE; distance++) {
    for (const direction of CORRECTION_ORDER) {
      const freeX = (x + UNIT_X[direction] * distance) | 0;
      const freeY = (y + UNIT_Y[direction] * distance) | 0;
      if (overlapsSolid(space, character, plane, freeX, freeY, width, height)) continue;
      teleport(space, character, freeX, freeY);
      markCentre(character);
      evictFrom(space, character);
      return;
    }
  }
  takeOff(character);
  character.active = false;
  character.events |= STUCK;
  space.moved(character);
}

/** Spawns or teleports a character: upright, active, and grounded if it has support. */
export function placeCharacter(space: Space, character: CharacterBody, x: number, y: number): void {
  takeOff(character);
  standUpright(character);
  if (!character.active) revive(character);
  character.dropping = false;
  character.wantedPlane = character.plane;
  character.remainderX = 0;
  character.remainderY = 0;
  character.coyoteTimer = 0;
  character.wallCoyoteTimer = 0;
  forgetDisplacement(character);
  forgetMomentum(character);

  unseatRiders(space, character);
  teleport(space, character, x, y);
  markCentre(character);
  correctOverlap(space, character);
  evictFrom(space, character);
  character.wet = isInWater(space, character);
  if (!character.wet) character.wetTicks = 0;
  standIfSupported(space, character);
}

function standUpright(character: CharacterBody): void {
  if (!character.turned) return;
  const { width, height } = character;
  character.width = height;
  character.height = width;
  character.turned = false;
}

function revive(character: CharacterBody): void {
  character.active = true;
  character.velocityX = 0;
  character.velocityY = 0;
  character.wetTicks = 0;
  character.resetAbilities();
}

/** Makes an airborne character grounded, without a landing, if it can stand where it is. */
export function standIfSupported(space: Space, character: CharacterBody): void {
  const { settings, active, grounded, climbing, hanging, velocityY } = character;
  if (!active || grounded || climbing || hanging || velocityY < 0) return;
  if (!isBlocked(space, character, DOWN)) return;
  const angle = flatterAngle(space, character, DOWN, character.facing);
  if (Math.abs(angle) > settings.maxSlope) return;
  character.grounded = true;
  character.wallSliding = false;
  character.rising = NOT_RISING;
  character.remainderY = 0;
  character.angle = settings.is360 ? uprightAngle(angle) : 0;
  character.groundSpeed = character.velocityX;
  character.coyoteTimer = settings.coyoteTicks + 1;
  character.riding = blockerAt(space, character, DOWN);
  alignVelocity(character);
}
