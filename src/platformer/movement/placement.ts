// Changes that are not steps: spawning, teleporting and editing. Each ends in surface correction.

import { blockerAt, isBlocked, overlapsSolid } from "../sensing/obstacles.ts";
import { isInWater, markCentre } from "../sensing/regions.ts";
import { type Actor, type Body, STUCK } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { clamp, DOWN, LEFT, RIGHT, STEP_X, STEP_Y, UP } from "../units.ts";
import { flatterAngle } from "./air.ts";
import { followGround, takeOff } from "./ground.ts";

const CORRECTION_RANGE = 32;
const CORRECTION_ORDER = [UP, LEFT, RIGHT, DOWN];

export function teleport(space: Space, body: Body, x: number, y: number): void {
  body.x = body.previousX = x;
  body.y = body.previousY = y;
  space.moved(body);
}

/** Parts a blocker from its riders, which find their support again on their next tick. */
export function unseatRiders(space: Space, body: Body): void {
  if (body.blockerSlot < 0) return;
  for (const actor of space.actors.bodies) if (actor.riding === body) actor.riding = undefined;
}

/** Corrects the actors inside a blocker that has appeared, jumped or changed its shape. */
export function evict(space: Space, body: Body): void {
  if (!body.blocks || !body.active) return;
  for (const actor of space.stack.slice(0, space.actorsNear(body, 0))) {
    if (actor !== body) correct(space, actor);
  }
}

/** Moves an actor that is inside something solid to the nearest free place, or deactivates it. */
export function correct(space: Space, actor: Actor): void {
  const { x, y, width, height, plane } = actor;
  if (!actor.active || !overlapsSolid(space, actor, plane, x, y, width, height)) return;
  unseatRiders(space, actor);
  for (let distance = 1; distance <= CORRECTION_RANGE; distance++) {
    for (const direction of CORRECTION_ORDER) {
      const freeX = x + STEP_X[direction] * distance;
      const freeY = y + STEP_Y[direction] * distance;
      if (overlapsSolid(space, actor, plane, freeX, freeY, width, height)) continue;
      teleport(space, actor, freeX | 0, freeY | 0);
      markCentre(actor);
      evict(space, actor);
      return;
    }
  }
  takeOff(actor);
  actor.active = false;
  actor.events |= STUCK;
  space.moved(actor);
}

/** Spawns or teleports an actor: upright, active, and grounded if it has support. */
export function place(space: Space, actor: Actor, x: number, y: number): void {
  const { width, height } = actor;
  takeOff(actor);
  if (actor.turned) {
    actor.width = height;
    actor.height = width;
  }
  if (!actor.active) actor.velocityX = actor.velocityY = actor.wetTicks = 0;
  actor.active = true;
  actor.turned = actor.dropping = false;
  actor.wantedPlane = actor.plane;
  actor.remainderX = actor.remainderY = actor.momentumX = actor.momentumY = actor.coyoteTimer = 0;
  unseatRiders(space, actor);
  teleport(space, actor, x, y);
  markCentre(actor);
  correct(space, actor);
  evict(space, actor);
  actor.wet = isInWater(space, actor);
  if (!actor.wet) actor.wetTicks = 0;
  standIfSupported(space, actor);
}

/** Makes an airborne actor grounded, without a landing, if it is on ground that it can stand on. */
export function standIfSupported(space: Space, actor: Actor): void {
  const { settings } = actor;
  if (!actor.active || actor.grounded || actor.climbing || actor.velocityY < 0) return;
  if (!isBlocked(space, actor, DOWN)) return;
  const angle = flatterAngle(space, actor, DOWN, actor.facing);
  if (Math.abs(angle) > settings.maxSlope) return;
  actor.grounded = true;
  actor.rising = actor.remainderY = 0;
  actor.angle = settings.is360 ? clamp(angle, -32, 32) : 0;
  actor.speed = actor.velocityX;
  actor.coyoteTimer = settings.coyoteTicks + 1;
  actor.riding = blockerAt(space, actor, DOWN);
  followGround(actor);
}
