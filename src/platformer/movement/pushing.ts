// The step, on which every movement is built, and what a step of something solid does to others.

import { covers, heedsOneWays, isBlocked } from "../sensing/obstacles.ts";
import { type Actor, type Body, CRUSHED, type Platform } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { LEFT, STEP_X, STEP_Y, UP } from "../units.ts";

// Values of `space.restraint`, which says what becomes of an actor that cannot give way.
/** It halts the pusher, and is reported as crushed. With 0 its own `crush` option decides. */
const HALT = 1;
/** It halts the pusher silently: nobody is crushed by what is only carried or shoved by hand. */
export const GENTLE = 2;

/** Moves an actor one pixel, if the line beyond that side is free. */
export function step(space: Space, actor: Actor, direction: number): boolean {
  if (isBlocked(space, actor, direction)) return false;
  if (actor.blocks) return shift(space, actor, direction);
  if (direction & 1) actor.x += 2 - direction;
  else actor.y += 1 - direction;
  return true;
}

/** Whether a mover that has just stepped is now in an actor's place. */
function intrudes(mover: Body, actor: Actor, direction: number): boolean {
  const { x, y, width, height } = actor;
  if (!((mover.planes >> actor.plane) & 1)) return false;
  if (!mover.oneWay) return covers(mover, x, y, width, height);
  return direction === UP && heedsOneWays(actor) && covers(mover, x, y + height - 1, width, 1);
}

/**
 * Moves a blocker one pixel whatever the terrain, and pushes, crushes and carries actors. If one
 * halts it, nothing has moved.
 */
export function shift(space: Space, mover: Body, direction: number): boolean {
  const mark = space.record(mover);
  mover.x += STEP_X[direction];
  mover.y += STEP_Y[direction];
  space.moved(mover);

  const { stack, stackTop: start, restraint } = space;
  const end = space.actorsNear(mover, 2);
  if (space.hasCrates) putForemostFirst(stack, start, end, direction);
  const wasBusy = mover.busy;
  mover.busy = true;
  space.stackTop = end;
  let halted: Actor | undefined;
  for (let at = start; at < end && !halted; at++) {
    const actor = stack[at];
    if (actor === mover || actor === mover.pusher || !actor.active) continue;
    if (intrudes(mover, actor, direction)) {
      const halts = (mover as Platform | Actor).settings.options.crush === "stop";
      space.restraint = restraint || (halts ? HALT : 0);
      halted = push(space, mover, actor, direction);
    } else if (actor.riding === mover && !actor.busy) {
      space.restraint = GENTLE;
      space.record(actor);
      step(space, actor, direction);
      space.moved(actor);
    }
  }
  mover.busy = wasBusy;
  space.stackTop = start;
  space.restraint = restraint;
  space.halted = halted;
  if (halted) space.undo(mark);
  return !halted;
}

/** So that neighbours on one platform do not block each other. Equals stay in the order of ids. */
export function putForemostFirst(
  actors: Actor[],
  start: number,
  end: number,
  direction: number,
): void {
  for (let next = start + 1; next < end; next++) {
    const actor = actors[next];
    let at = next;
    for (; at > start && front(actors[at - 1], direction) < front(actor, direction); at--) {
      actors[at] = actors[at - 1];
    }
    actors[at] = actor;
  }
}

function front({ x, y, width, height }: Actor, direction: number): number {
  return (2 * x + width) * STEP_X[direction] + (2 * y + height) * STEP_Y[direction];
}

/** Clears an actor out of a mover's way, or crushes it. Returns whoever halts the mover instead. */
function push(space: Space, mover: Body, actor: Actor, direction: number): Actor | undefined {
  if (actor.busy) return actor;
  space.halted = undefined;
  actor.pusher = mover;
  // Going as far aside as the hull is long could take it through a thin part of the mover.
  const across = direction & 1 ? actor.height : actor.width;
  const most = mover.oneWay ? 0 : Math.min(actor.settings.squeeze, across - 1);
  const side = direction & 1 ? UP : LEFT;
  let free = giveWay(space, mover, actor, direction, side, 0);
  for (let distance = 1; !free && distance <= most; distance++) {
    free =
      giveWay(space, mover, actor, direction, side, distance) ||
      giveWay(space, mover, actor, direction, side ^ 2, distance);
  }
  actor.pusher = undefined;
  if (free || mover.oneWay) return undefined;
  if (space.halted) return space.halted;
  if (space.restraint === GENTLE) return actor;
  actor.events |= CRUSHED;
  if (space.restraint || actor.settings.crush === "stop") return actor;
  space.record(actor);
  actor.active = false;
  space.moved(actor);
  return undefined;
}

/** Steps `distance` to one side and then, if still need be, ahead; or else undoes it all. */
function giveWay(
  space: Space,
  mover: Body,
  actor: Actor,
  direction: number,
  side: number,
  distance: number,
): boolean {
  const mark = space.record(actor);
  let done = 0;
  while (done < distance && step(space, actor, side)) done++;
  const clear =
    done === distance &&
    ((distance > 0 && !intrudes(mover, actor, direction)) ||
      (step(space, actor, direction) && (mover.oneWay || !intrudes(mover, actor, direction))));
  if (clear) space.moved(actor);
  else space.undo(mark);
  return clear;
}
