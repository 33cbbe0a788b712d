import { bitRange, LONGEST_LINE, ROW } from "../math/bit-lines.ts";
import { limitSpeed, PIXEL } from "../math/units.ts";
import { materialLine } from "../sensing/lines.ts";
import { centreY, isInWater, isSubmerged } from "../sensing/regions.ts";
import {
  type CharacterBody,
  DROWNED,
  ENTERED_WATER,
  HURT_BY_WATER,
  LEFT_WATER,
  NOT_RISING,
} from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { WATER } from "../terrain/materials.ts";
import { hasHeadroom } from "./pushing.ts";
import { motionOf } from "./steering.ts";
import { takeOff } from "./take-off.ts";

/** In subpixels. Leaving water doubles a rise, up to this. */
const FASTEST_EXIT = 16 * PIXEL;

/** Whether water bears a character up. */
export function isBuoyed({ wet, wetTicks, settings, rising }: CharacterBody): boolean {
  return wet && wetTicks < settings.floatTicks && rising === NOT_RISING;
}

export function isAtSurface(space: Space, character: CharacterBody): boolean {
  return isBuoyed(character) && !isSubmerged(space, character);
}

/** False only if a rise by `dx`, `dy` would not be held at the surface. */
export function mayReachSurface(
  space: Space,
  character: CharacterBody,
  dx: number,
  dy: number,
): boolean {
  if (!isBuoyed(character)) return false;
  const length = Math.abs(dx) + 1;
  if (length > LONGEST_LINE) return true;
  const left = character.x + (character.width >> 1) + Math.min(dx, 0);
  const y = centreY(character);
  for (let row = y + dy; row < y; row++) {
    const water = materialLine(space, WATER, character.plane, ROW, left, row, length);
    if (water !== bitRange(0, length)) return true;
  }
  return false;
}

/** Lifts a buoyed character off the bottom, unless it dives. */
export function floatOffGround(space: Space, character: CharacterBody): void {
  if (!character.grounded || !isBuoyed(character) || character.moveY > 0) return;
  if (!isSubmerged(space, character) || !hasHeadroom(space, character, 1)) return;
  takeOff(character);
  character.velocityY -= character.settings.buoyancy;
}

/** Takes the place of gravity for a buoyed character, and holds it at the surface. */
export function applyBuoyancy(space: Space, character: CharacterBody): void {
  const { velocityY, settings } = character;
  if (velocityY > 0 || isSubmerged(space, character)) {
    const fastestRise = Math.min(velocityY, 0 - motionOf(character).maxFall);
    character.velocityY = Math.max(velocityY - settings.buoyancy, fastestRise);
  } else {
    character.velocityY = 0;
  }
}

/** Applies entering, leaving and staying in water, once a character that met water has moved. */
export function updateWetness(space: Space, character: CharacterBody): void {
  const wasWet = character.wet;
  character.sawWater = false;
  character.wet = isInWater(space, character);
  // A fast character may both enter and leave within one tick.
  if (!wasWet) enterWater(character);
  if (!character.wet) leaveWater(character);
  else if (wasWet) stayInWater(character);
}

function enterWater(character: CharacterBody): void {
  character.events |= ENTERED_WATER;
  character.groundSpeed = (character.groundSpeed / 2) | 0;
  character.velocityX = (character.velocityX / 2) | 0;
  character.velocityY = (character.velocityY / 4) | 0;
}

function leaveWater(character: CharacterBody): void {
  character.events |= LEFT_WATER;
  character.velocityY = limitSpeed(Math.max(character.velocityY * 2, -FASTEST_EXIT));
  character.wetTicks = 0;
}

function stayInWater(character: CharacterBody): void {
  const { damageTicks, airTicks, floatTicks } = character.settings;
  const wetTicks = ++character.wetTicks;
  // Buoyancy ends at rest, or its last push could lift the character out and start the timers anew.
  if (wetTicks === floatTicks && character.rising === NOT_RISING) {
    character.velocityY = Math.max(character.velocityY, 0);
  }
  if (damageTicks > 0 && wetTicks % damageTicks === 0) character.events |= HURT_BY_WATER;
  if (wetTicks === airTicks) character.events |= DROWNED;
}

/** The speed of a dash or wall jump, given in pixels a tick, in subpixels. Water halves it. */
export function burstSpeed(character: CharacterBody, speed: number): number {
  return (speed * (character.wet ? PIXEL / 2 : PIXEL)) | 0;
}
