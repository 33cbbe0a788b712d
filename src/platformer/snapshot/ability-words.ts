// The state of a character's abilities. One that has none has no such words in its record.

import { hasBit } from "../math/bit-lines.ts";
import type { CharacterBody } from "../state/bodies.ts";

export const ABILITY_WORDS = 11;

const WALL_SLIDING_BIT = 0;
const WALL_ON_LEFT_BIT = 1;
const HANGING_BIT = 2;
const PULLING_UP_BIT = 3;
const DASHING_BIT = 4;
const DASH_HELD_BIT = 5;

export function writeAbilities(character: CharacterBody, words: Int32Array, start: number): void {
  let at = start;
  words[at++] =
    (+character.wallSliding << WALL_SLIDING_BIT) |
    (+(character.wallWay < 0) << WALL_ON_LEFT_BIT) |
    (+character.hanging << HANGING_BIT) |
    (+character.pullingUp << PULLING_UP_BIT) |
    (+character.dashing << DASHING_BIT) |
    (+character.dashHeld << DASH_HELD_BIT);
  words[at++] = character.airJumpsUsed;
  words[at++] = character.wallCoyoteTimer;
  words[at++] = character.wallLockTimer;
  words[at++] = character.pulledPixels;
  words[at++] = character.airDashesUsed;
  words[at++] = character.dashX;
  words[at++] = character.dashY;
  words[at++] = character.dashTimer;
  words[at++] = character.dashBufferTimer;
  words[at++] = character.dashCooldownTimer;
}

export function readAbilities(character: CharacterBody, words: Int32Array, start: number): void {
  let at = start;
  const flags = words[at++];
  character.wallSliding = hasBit(flags, WALL_SLIDING_BIT);
  character.wallWay = hasBit(flags, WALL_ON_LEFT_BIT) ? -1 : 1;
  character.hanging = hasBit(flags, HANGING_BIT);
  character.pullingUp = hasBit(flags, PULLING_UP_BIT);
  character.dashing = hasBit(flags, DASHING_BIT);
  character.dashHeld = hasBit(flags, DASH_HELD_BIT);
  character.airJumpsUsed = words[at++];
  character.wallCoyoteTimer = words[at++];
  character.wallLockTimer = words[at++];
  character.pulledPixels = words[at++];
  character.airDashesUsed = words[at++];
  character.dashX = words[at++];
  character.dashY = words[at++];
  character.dashTimer = words[at++];
  character.dashBufferTimer = words[at++];
  character.dashCooldownTimer = words[at++];
}
