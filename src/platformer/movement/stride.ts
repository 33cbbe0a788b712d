// One pixel along the ground: geometry only, so that all of it can be undone.

import {
  contact,
  focusOn,
  heedsOneWays,
  obstacleLine,
  PARTIAL_MATERIALS,
  touching,
} from "../sensing/obstacles.ts";
import { angleAlong, angleUnder, endOfSole } from "../sensing/surface.ts";
import { Actor } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { DOWN, RIGHT, UP, wrap } from "../units.ts";
import { GENTLE, step } from "./pushing.ts";

/** How a stride ended. At a wall, nothing has moved. */
export const WALL = 0;
export const GROUND = 1;
export const AIR = 2;

/** Takes back an actor's own steps, and whatever they moved since `mark`. */
export function rewind(space: Space, actor: Actor, x: number, y: number, mark: number): void {
  space.undo(mark);
  actor.x = x;
  actor.y = y;
}

/**
 * Moves the crates on one side out of the way, lowest first, or those riding on top, and then
 * steps. Returns 1 if it did, 0 if there are none, and -1 if they or the step are blocked.
 */
function shove(space: Space, actor: Actor, direction: number): number {
  const { logLength: mark, restraint } = space;
  const wasBusy = actor.busy;
  let result = 0;
  space.moved(actor);
  actor.busy = true;
  space.restraint = GENTLE;
  while (result >= 0) {
    let crate: Actor | undefined;
    for (let at = 0, count = focusOn(space, actor); at < count; at++) {
      const other = space.near[at];
      if (!(other instanceof Actor) || other.busy || !touching(other, actor, direction)) continue;
      const yields =
        direction === UP ? other.riding === actor : direction & 1 && other.settings.pushable;
      if (yields && (!crate || other.y + other.height > crate.y + crate.height)) crate = other;
    }
    if (!crate) break;
    const walks = direction & 1 && crate.grounded && crate.down === DOWN;
    const ending = walks ? stride(space, crate, direction === RIGHT ? 1 : -1) : GROUND;
    // Over a pit it goes too low to be pushed on to the far side.
    if (ending === AIR) dropBeyondReach(space, crate);
    result = (walks ? ending !== WALL : stepOrShove(space, crate, direction)) ? 1 : -1;
  }
  actor.busy = wasBusy;
  space.restraint = restraint;
  if (result < 0) space.undo(mark);
  return result;
}

/** Steps down until an actor can no longer step back up to where it was. */
export function dropBeyondReach(space: Space, actor: Actor): void {
  for (let drop = 0; drop <= actor.settings.stepUp; drop++) step(space, actor, DOWN);
}

export function stepOrShove(space: Space, actor: Actor, direction: number): boolean {
  if (step(space, actor, direction)) return true;
  return space.hasCrates && shove(space, actor, direction) > 0 && step(space, actor, direction);
}

/** Steps forward, first rising as little as need be. Returns the rise, or -1 to be rewound. */
export function climb(space: Space, actor: Actor, forward: number): number {
  if (!space.hasCrates && actor.down === DOWN) return climbUpright(space, actor, forward);
  // One try is all that crates get, or a row of them would take exponential time to refuse.
  let shoved = !space.hasCrates;
  for (let rise = 0; ; rise++) {
    if (step(space, actor, forward)) return rise;
    const result = shoved ? 0 : shove(space, actor, forward);
    if (result > 0 && step(space, actor, forward)) return rise;
    shoved ||= result !== 0;
    if (rise === actor.settings.stepUp || !stepOrShove(space, actor, actor.down ^ 2)) return -1;
  }
}

/** `climb` where nothing gives way, so that the highest pixel ahead tells how far to rise. */
function climbUpright(space: Space, actor: Actor, forward: number): number {
  let rise = 0;
  for (let row = contact(space, actor, forward); row >= 0; row = contact(space, actor, forward)) {
    rise += actor.height - row;
    if (rise > actor.settings.stepUp) return -1;
    for (; row < actor.height; row++) if (!step(space, actor, UP)) return -1;
  }
  actor.x += 2 - forward;
  return rise;
}

/** After a step sideways, rises onto any one-way pixel just above the sole's leading end. */
export function mountOneWay(space: Space, actor: Actor, way: number): boolean {
  if (actor.down !== DOWN || !heedsOneWays(actor)) return false;
  if (!(space.grid.materials & PARTIAL_MATERIALS) && !space.hasOneWays) return false;
  const { x, y, width, height } = actor;
  const reach = Math.min(actor.settings.stepUp, height, 30);
  // The hull holds no solid pixel, so all that is found inside it is one-way.
  const front = way > 0 ? x + width - 1 : x;
  const bits = reach && obstacleLine(space, actor, DOWN, 1, front, y + height - reach, reach);
  if (!bits) return false;
  const mark = space.logLength;
  for (let rise = reach - 31 + Math.clz32(bits); rise > 0; rise--) {
    if (step(space, actor, UP)) continue;
    rewind(space, actor, x, y, mark);
    return false;
  }
  return true;
}

/** Steps down to support. Returns the drop, or -1, not having moved, if it is beyond `snapDown`. */
export function snapDown(space: Space, actor: Actor): number {
  const { x, y } = actor;
  const mark = space.logLength;
  let drop = 0;
  while (step(space, actor, actor.down)) {
    if (++drop <= actor.settings.snapDown) continue;
    rewind(space, actor, x, y, mark);
    return -1;
  }
  return drop;
}

/** Walks one pixel forward (1) or back (-1), and leaves the ground's angle in `space.angle`. */
export function stride(space: Space, actor: Actor, way: number): number {
  const { x, y, down, settings } = actor;
  const mark = space.logLength;
  const rise = climb(space, actor, (down + way) & 3);
  if (rise < 0) {
    rewind(space, actor, x, y, mark);
    return WALL;
  }
  const rose = mountOneWay(space, actor, way) || rise > 0;
  const { x: aheadX, y: aheadY } = actor;
  const aheadMark = space.logLength;
  // A rise ends on the very pixel that caused it, unless that was a one-way or a crate.
  const stands = rose && !space.hasCrates && !(space.grid.materials & PARTIAL_MATERIALS);
  const drop = stands ? 0 : snapDown(space, actor);
  if (drop < 0) return AIR;
  space.angle = actor.angle;
  if (!rose && !drop && !settings.is360) return GROUND;

  const angle = stands
    ? angleAlong(space, actor, down, endOfSole(actor, way))
    : angleUnder(space, actor, down, way);
  const uphill = wrap(angle - actor.angle) * way;
  if (Math.abs(uphill) <= settings.maxSlope) {
    space.angle = angle;
  } else if (uphill > 0 && (rose || settings.is360)) {
    rewind(space, actor, x, y, mark);
    return WALL;
  } else if (uphill < 0 && !rose) {
    rewind(space, actor, aheadX, aheadY, aheadMark);
    return AIR;
  }
  return GROUND;
}
