// What an actor passes through: water, ladders, hurting terrain and plane switchers.
import {
  type Actor,
  DROWNED,
  ENTERED_WATER,
  HURT_BY_TERRAIN,
  HURT_BY_WATER,
  LEFT_WATER,
  type Switcher,
} from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { HURT, WATER } from "../terrain/materials.ts";
import { limitSpeed, PIXEL } from "../units.ts";
import { hasMaterial, overlapsSolid } from "./obstacles.ts";

const FASTEST_EXIT = 16 * PIXEL;

/**
 * Whether a material is in the hull's middle column, in `rows` rows from `top`. An even width has
 * two middle columns, and either will do, so that left and right behave alike.
 */
export function inMiddle(
  space: Space,
  { x, width, plane }: Actor,
  material: number,
  top: number,
  rows: number,
): boolean {
  const left = x + ((width - 1) >> 1);
  return hasMaterial(space, material, plane, left, top, 2 - (width & 1), rows);
}

export function centreY({ y, height }: Actor): number {
  return y + (height >> 1);
}

export function isInWater(space: Space, actor: Actor, offsetY = 0): boolean {
  return inMiddle(space, actor, WATER, centreY(actor) + offsetY, 1);
}

export function isBuoyed(actor: Actor): boolean {
  return actor.wet && actor.wetTicks < actor.settings.floatTicks && !actor.rising;
}

/** Notes what an actor is in. Called at every pixel of its path, so that nothing is skipped. */
export function visit(space: Space, actor: Actor): void {
  if (space.switchers.length || actor.wantedPlane !== actor.plane) switchPlanes(space, actor);
  if (!(space.grid.materials & ((1 << WATER) | (1 << HURT)))) return;
  actor.sawWater ||= isInWater(space, actor);
  const { x, y, width, height, plane } = actor;
  if (hasMaterial(space, HURT, plane, x, y, width, height)) actor.events |= HURT_BY_TERRAIN;
}

/** Starts the centre's path afresh, so that no switcher lies on it. */
export function markCentre(actor: Actor): void {
  actor.seenX = 2 * actor.x + actor.width;
  actor.seenY = 2 * actor.y + actor.height;
}

function switchPlanes(space: Space, actor: Actor): void {
  const { seenX, seenY, x, y, width, height } = actor;
  markCentre(actor);
  const { switchers } = space;
  for (let at = 0; at < switchers.length; at++) cross(switchers[at], actor, seenX, seenY);
  const { wantedPlane } = actor;
  if (wantedPlane === actor.plane) return;
  if (!overlapsSolid(space, actor, wantedPlane, x, y, width, height)) actor.plane = wantedPlane;
}

/** All positions here are doubled, since a centre may lie between two pixels. */
function cross(switcher: Switcher, actor: Actor, fromX: number, fromY: number): void {
  const { dx, dy, leftPlane, rightPlane, groundedOnly } = switcher.settings.options;
  const startX = fromX - 2 * switcher.x;
  const startY = fromY - 2 * switcher.y;
  const moveX = actor.seenX - fromX;
  const moveY = actor.seenY - fromY;
  const orientation = Math.sign(dy || -dx);
  const before = (startX * dy - startY * dx) * orientation;
  const after = before + (moveX * dy - moveY * dx) * orientation;
  // Reaching the line is not yet crossing it; leaving it is.
  if (!after || before * after > 0 || !switcher.active) return;
  if (groundedOnly && !actor.grounded) return;
  const oneEnd = startX * moveY - startY * moveX;
  const otherEnd = oneEnd - 2 * (dx * moveY - dy * moveX);
  if (oneEnd * otherEnd <= 0) actor.wantedPlane = after < 0 ? leftPlane : rightPlane;
}

/** Applies entering, leaving and staying in water, once the actor has moved. */
export function soak(space: Space, actor: Actor): void {
  const wasWet = actor.wet;
  const entered = actor.sawWater && !wasWet;
  actor.sawWater = false;
  if (!wasWet && !entered) return;
  actor.wet = isInWater(space, actor);
  if (entered) {
    actor.events |= ENTERED_WATER;
    actor.speed = (actor.speed / 2) | 0;
    actor.velocityX = (actor.velocityX / 2) | 0;
    actor.velocityY = (actor.velocityY / 4) | 0;
  }
  if (!actor.wet) {
    actor.events |= LEFT_WATER;
    actor.velocityY = limitSpeed(Math.max(actor.velocityY * 2, -FASTEST_EXIT));
    actor.wetTicks = 0;
  } else if (wasWet) {
    const { damageTicks, airTicks, floatTicks } = actor.settings;
    // Buoyancy ends at rest, or its last push could lift the actor out and start the timers anew.
    if (++actor.wetTicks === floatTicks && !actor.rising && actor.velocityY < 0)
      actor.velocityY = 0;
    if (damageTicks && actor.wetTicks % damageTicks === 0) actor.events |= HURT_BY_WATER;
    if (actor.wetTicks === airTicks) actor.events |= DROWNED;
  }
}
