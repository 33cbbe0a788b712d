// Travel on the ground, and leaving it.

import { LONGEST_LINE } from "../bit-lines.ts";
import { focusOn, isVoid, obstacleLine } from "../sensing/obstacles.ts";
import { visit } from "../sensing/regions.ts";
import type { Actor, Platform } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { SOLID } from "../terrain/materials.ts";
import { cosine, DOWN, LEFT, PIXEL, RIGHT, scale, sine, UP, wholePixels } from "../units.ts";
import { GENTLE, putForemostFirst } from "./pushing.ts";
import { fitHull } from "./reshape.ts";
import { AIR, dropBeyondReach, rewind, snapDown, stride, WALL } from "./stride.ts";

/** Makes the velocity that of the ground speed. */
export function followGround(actor: Actor): void {
  const { speed, angle } = actor;
  actor.velocityX = angle ? scale(speed, cosine(angle)) : speed;
  actor.velocityY = angle ? scale(-speed, sine(angle)) : 0;
}

/** Ends standing or climbing. From the ground, speed and unspent distance go on along it. */
export function takeOff(actor: Actor): void {
  if (actor.grounded) {
    followGround(actor);
    actor.remainderY = scale(-actor.remainderX, sine(actor.angle));
    actor.remainderX = scale(actor.remainderX, cosine(actor.angle));
  }
  actor.grounded = actor.climbing = false;
  actor.down = DOWN;
  actor.angle = actor.speed = actor.beltRemainder = 0;
  actor.riding = undefined;
}

/** In 360 mode, takes the ground's angle and the "down" that goes with it, if the hull can turn. */
export function orient(space: Space, actor: Actor, angle: number): boolean {
  const steepness = Math.abs(angle);
  const before = actor.down;
  const down = steepness <= 32 ? DOWN : steepness >= 96 ? UP : angle > 0 ? RIGHT : LEFT;
  actor.down = down;
  if (down !== before && !fitHull(space, actor)) {
    actor.down = before;
    return false;
  }
  actor.angle = angle;
  if (down !== before && snapDown(space, actor) < 0) takeOff(actor);
  return true;
}

/** Walks one pixel forward (1) or back (-1). Returns false at a wall. */
export function walkPixel(space: Space, actor: Actor, way: number): boolean {
  const { x, y } = actor;
  space.logLength = 0;
  const result = stride(space, actor, way);
  if (result === WALL) return false;
  if (result === AIR) {
    takeOff(actor);
  } else if (actor.settings.is360 && !orient(space, actor, space.angle)) {
    rewind(space, actor, x, y, 0);
    return false;
  }
  visit(space, actor);
  return true;
}

/** Spends `remainderX` on the ground, until a wall or the air ends that. */
export function walk(space: Space, actor: Actor): void {
  const { x, y, width, height } = actor;
  const dx = wholePixels(actor.remainderX);
  const run = Math.abs(dx);
  // On open, level ground, support under the part of the sole that stays covered is proof enough.
  if (run && run < width && !actor.settings.is360) {
    const stays = Math.min(width - run, LONGEST_LINE);
    // The hull holds no solid pixel, so where nothing else exists the strip ahead is all to test.
    const behind = space.grid.materials === 1 << SOLID && !space.hasOneWays ? 0 : width;
    focusOn(space, actor);
    if (
      obstacleLine(space, actor, DOWN, 0, Math.max(x, x + dx), y + height, stays) &&
      isVoid(space, actor, dx < 0 ? x + dx : x + width - behind, y, behind + run, height)
    ) {
      actor.x += dx;
      actor.remainderX -= dx * PIXEL;
    }
  }
  while (actor.grounded) {
    const tilt = actor.angle - actor.down * 64;
    const cost = tilt ? (65536 / Math.max(128, cosine(tilt))) | 0 : PIXEL;
    if (Math.abs(actor.remainderX) < cost) return;
    const way = actor.remainderX > 0 ? 1 : -1;
    actor.remainderX -= way * cost;
    if (!walkPixel(space, actor, way)) {
      actor.speed = actor.remainderX = 0;
      actor.pushing = true;
    }
  }
}

/** Walks the riders of conveyors, the foremost first, so that none is both pushed and conveyed. */
export function conveyAll(space: Space, riders: Actor[], count: number): void {
  if (space.hasCrates) putForemostFirst(riders, 0, count, RIGHT);
  space.restraint = GENTLE;
  for (let at = 0; at < count; at++) convey(space, riders[at], 1);
  for (let at = count; at--; ) convey(space, riders[at], -1);
  space.restraint = 0;
}

/** Walks a rider if its belt runs to the right (1) or left (-1), leaving its own speed alone. */
function convey(space: Space, actor: Actor, heading: number): void {
  const belt = (actor.riding as Platform | undefined)?.belt ?? 0;
  if (!actor.active || Math.sign(belt) !== heading) return;
  const { speed } = actor;
  actor.beltRemainder += belt;
  while (actor.grounded && Math.abs(actor.beltRemainder) >= PIXEL) {
    const way = actor.beltRemainder > 0 ? 1 : -1;
    actor.beltRemainder -= way * PIXEL;
    if (!walkPixel(space, actor, way)) actor.beltRemainder = 0;
  }
  // One that loses its race with the belt goes too low to step back on, or it would hang there.
  if (!actor.grounded && speed * belt < 0 && Math.abs(speed) < Math.abs(belt)) {
    dropBeyondReach(space, actor);
  }
  space.moved(actor);
}
