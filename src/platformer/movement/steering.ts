// How input, friction and slopes change an actor's speed.

import type { MotionOptions } from "../options/character-options.ts";
import { edgeX, edgeY, hasMaterial } from "../sensing/obstacles.ts";
import { type Actor, JUMP, Platform } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { ICE } from "../terrain/materials.ts";
import { approach, clamp, limitSpeed, PIXEL, scale, sine, UP } from "../units.ts";

/** The speed in the new direction once braking has crossed zero. */
const TURN_SPEED = PIXEL / 2;
/** Air drag acts while rising no faster than this. */
const DRAG_SPEED = 4 * PIXEL;

export function motionOf(actor: Actor): Required<MotionOptions> {
  return actor.wet ? actor.settings.wet : actor.settings;
}

/** The part of an airborne actor's x speed that came from a moving support. */
export function inheritedSpeed({ velocityX, momentumX, momentumTimer }: Actor): number {
  return momentumTimer ? 0 : clamp(velocityX, Math.min(momentumX, 0), Math.max(momentumX, 0));
}

function isOnIce(space: Space, actor: Actor): boolean {
  const { down, riding } = actor;
  if (riding instanceof Platform && riding.settings.options.ice) return true;
  const width = down & 1 ? 1 : actor.width;
  const height = down & 1 ? actor.height : 1;
  return hasMaterial(
    space,
    ICE,
    actor.plane,
    edgeX(actor, down),
    edgeY(actor, down),
    width,
    height,
  );
}

/** Rounds up, so that a little grip is never none. */
function gripped(rate: number, grip: number): number {
  return grip === 256 ? rate : (rate * grip + 255) >> 8;
}

export function steerOnGround(space: Space, actor: Actor): void {
  const { settings, rolling } = actor;
  let { speed } = actor;
  if (actor.angle && speed && actor.down !== UP) {
    const slope = sine(actor.angle);
    const rollFactor = slope > 0 === speed > 0 ? settings.rollUpFactor : settings.rollDownFactor;
    speed = limitSpeed(speed - scale(rolling ? rollFactor : settings.slopeFactor, slope));
  }
  if (settings.byInput) {
    const motion = motionOf(actor);
    const move = actor.slipTimer || actor.lockTimer ? 0 : actor.moveX;
    const way = Math.sign(move);
    const grip = isOnIce(space, actor) ? settings.iceGrip : 256;
    if (rolling) {
      const braking = speed && way === -Math.sign(speed) ? settings.rollBraking : 0;
      speed = approach(speed, 0, gripped(motion.rollFriction + braking, grip));
    } else if (!move) {
      speed = approach(speed, 0, gripped(motion.friction, grip));
    } else {
      const top = scale(actor.crouching ? settings.crouchSpeed : motion.topSpeed, Math.abs(move));
      let ahead = way < 0 ? 0 - speed : speed;
      if (ahead < 0) {
        ahead += gripped(motion.braking, grip);
        if (ahead > 0) ahead = Math.min(TURN_SPEED, top);
      } else if (ahead < top) {
        const faster = ahead + gripped(motion.acceleration, grip);
        ahead = Math.min(top, Math.max(faster, gripped(settings.startSpeed, grip)));
      } else if (top < motion.topSpeed) {
        ahead = approach(ahead, top, gripped(motion.friction, grip));
      }
      speed = way < 0 ? 0 - ahead : ahead;
      actor.facing = way;
    }
  }
  if (!speed) actor.rolling = false;
  else if (rolling || !settings.byInput) actor.facing = speed > 0 ? 1 : -1;
  actor.speed = speed;
}

export function steerInAir(actor: Actor): void {
  const { settings } = actor;
  const move = actor.lockTimer ? 0 : actor.moveX;
  const heading = settings.byInput ? move : actor.velocityX;
  if (heading) actor.facing = heading > 0 ? 1 : -1;
  if (actor.climbing) {
    actor.velocityY = (actor.moveY * settings.climbSpeed) | 0;
    if (settings.byInput) actor.velocityX = scale(settings.climbSpeed, move);
    return;
  }
  if (!settings.byInput) return;

  const motion = motionOf(actor);
  if (actor.rising === JUMP && !actor.jumpHeld) {
    actor.velocityY = Math.max(actor.velocityY, actor.momentumY - motion.releaseSpeed);
  }
  let speed = actor.velocityX;
  if (move) {
    const top = scale(motion.topSpeed, move);
    if (move > 0 ? speed < top : speed > top) speed = approach(speed, top, motion.airAcceleration);
  } else if (!actor.lockTimer) {
    // Friction spares what a jump inherited, so that a rider comes down on the same platform.
    speed = approach(speed, inheritedSpeed(actor), motion.airFriction);
  }
  if (settings.airDrag && actor.velocityY < 0 && actor.velocityY >= -DRAG_SPEED) {
    speed -= scale(speed, settings.airDrag);
  }
  actor.velocityX = speed;
}
