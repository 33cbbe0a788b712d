import { finite, nonNegative } from "../core/checks.ts";
import type { MovementOptions } from "../platformer/index.ts";
import { PIXEL } from "../platformer/internal.ts";

/** A body's figures in Arcade Physics, which counts in pixels and seconds. */
export interface ArcadeFigures {
  /** The world's `gravity.y` plus the body's own. Default 0. */
  readonly gravity?: number;
  /** What `setVelocityX` gets while a key is held. Its sign is ignored. Default 0. */
  readonly speed?: number;
  /** What `setVelocityY` gets for a jump. Its sign is ignored. Default 0. */
  readonly jump?: number;
}

/** Arcade's steps, and the plugin's ticks, in a second. */
const SECOND = 60;
/** Arcade's default `maxVelocity`. */
const ARCADE_MAX_VELOCITY = 10_000;

/**
 * Options for a character that runs and jumps as an Arcade body does whose velocity is set from
 * the keys: it starts and stops at once, and every jump has the same height.
 */
export function fromArcade({ gravity = 0, speed = 0, jump = 0 }: ArcadeFigures): MovementOptions {
  const exactGravity = nonNegative("gravity", gravity) / SECOND ** 2;
  const topSpeed = Math.abs(finite("speed", speed)) / SECOND;
  const arcadeJump = Math.abs(finite("jump", jump)) / SECOND;

  // A world rounds gravity, which can be several pixels of a high jump. The jump makes up for it.
  const pull = gravity > 0 ? Math.max(Math.round(exactGravity * PIXEL), 1) / PIXEL : 0;
  const makeUp = gravity > 0 ? Math.sqrt(pull / exactGravity) : 1;
  // Arcade applies gravity before it moves and Abut after, so each is half a tick off the true arc.
  const jumpSpeed = Math.max((arcadeJump - exactGravity / 2) * makeUp - pull / 2, 0);
  // Enough to go from top speed one way to top speed the other in a tick.
  const atOnce = 2 * topSpeed;
  return {
    gravity: pull,
    maxFall: ARCADE_MAX_VELOCITY / SECOND,
    topSpeed,
    acceleration: atOnce,
    braking: atOnce,
    friction: atOnce,
    airAcceleration: atOnce,
    airFriction: atOnce,
    jumpSpeed,
    releaseSpeed: jumpSpeed,
  };
}
