import { limitSpeed } from "../math/units.ts";
import { forgetMomentum } from "../movement/momentum.ts";
import { burstSpeed } from "../movement/water.ts";
import { hasWall, mayBeNearWall, WALL_REACH } from "../sensing/walls.ts";
import { type CharacterBody, WALL_JUMPED } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { beginJump } from "./jump.ts";

export function mayWallJump(space: Space, character: CharacterBody): boolean {
  if (!character.settings.wallJump || character.grounded) return false;
  return character.wallCoyoteTimer > 0 || wayToWall(space, character) !== 0;
}

/** Like any jump, it can be cut short, and adds the velocity of what the character rode. */
export function wallJump(space: Space, character: CharacterBody): void {
  const { wallJump: options } = character.settings;
  if (!options) return;
  character.wallWay = wayToWall(space, character) || character.wallWay;
  character.facing = -character.wallWay;
  if (character.momentumTimer === 0) forgetMomentum(character);
  // A wall that it rides has carried it in this tick already, and would be in the way of more.
  character.remainderX = character.riding ? 0 - character.momentumX : 0;
  beginJump(space, character);
  const away = burstSpeed(character, options.velocityX * character.facing);
  character.velocityX = limitSpeed(away + character.momentumX);
  character.velocityY = limitSpeed(burstSpeed(character, options.velocityY) + character.momentumY);
  character.wallLockTimer = options.lockTicks | 0;
  character.events |= WALL_JUMPED;
}

/** Remembers a wall for `coyoteTicks`, so that steering away just before the jump is forgiven. */
export function updateWallTimers(space: Space, character: CharacterBody): void {
  const { grounded, climbing, hanging, settings } = character;
  if (grounded || climbing || hanging || !settings.wallJump) {
    character.wallCoyoteTimer = 0;
    character.wallLockTimer = 0;
    return;
  }
  const way = wayToWall(space, character);
  if (character.wallLockTimer > 0) character.wallLockTimer--;
  if (way !== 0) {
    character.wallWay = way;
    character.wallCoyoteTimer = settings.coyoteTicks + 1;
  } else if (character.wallCoyoteTimer > 0) {
    character.wallCoyoteTimer--;
  }
}

/** The way to a wall within reach, or 0. The wall that it has just jumped from does not count. */
function wayToWall(space: Space, character: CharacterBody): number {
  if (!mayBeNearWall(space, character)) return 0;
  const { facing } = character;
  if (hasWall(space, character, facing, WALL_REACH)) return facing;
  if (character.wallLockTimer > 0) return 0;
  return hasWall(space, character, -facing, WALL_REACH) ? -facing : 0;
}
