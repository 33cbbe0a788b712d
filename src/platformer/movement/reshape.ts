import { isBlocked } from "../sensing/obstacles.ts";
import type { Actor } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { LEFT, UP } from "../units.ts";

/** Moves one side of the hull outward, or inward if `lines` is negative. */
function extend(actor: Actor, side: number, lines: number): void {
  if (side & 1) actor.width += lines;
  else actor.height += lines;
  if (side === LEFT) actor.x -= lines;
  if (side === UP) actor.y -= lines;
}

/** The side that takes the first line of a change in size; the other takes the next. */
function firstSide(actor: Actor, vertical: boolean): number {
  const forward = (actor.down + actor.facing) & 3;
  return !(forward & 1) === vertical ? forward : actor.down ^ 2;
}

/** Changes the size on one axis, a line at a time. The side `fixed` moves only if it must. */
function resize(space: Space, actor: Actor, side: number, lines: number, fixed: number): boolean {
  for (let line = 0; line < Math.abs(lines); line++) {
    let next = line & 1 ? side ^ 2 : side;
    if (next === fixed) next ^= 2;
    if (lines > 0 && isBlocked(space, actor, next)) {
      next ^= 2;
      if (isBlocked(space, actor, next)) return false;
    }
    extend(actor, next, Math.sign(lines));
  }
  return true;
}

/** Whether a solid actor's hull holds another actor. */
function crowds(space: Space, actor: Actor): boolean {
  for (let at = space.stackTop, end = space.actorsNear(actor, 0); at < end; at++) {
    if (space.stack[at] !== actor) return true;
  }
  return false;
}

/**
 * Gives the hull the size that its pose calls for, or returns false and changes nothing. A turn
 * keeps the centre where it is, and any other change keeps the sole.
 */
export function fitHull(space: Space, actor: Actor): boolean {
  const { settings, x, y, width, height } = actor;
  const turned = (actor.down & 1) === 1;
  let across = settings.width;
  let tall = settings.height;
  if (actor.rolling) {
    across = Math.min(across, settings.rollWidth);
    tall = Math.min(tall, settings.rollHeight);
  } else if (actor.crouching) {
    tall = Math.min(tall, settings.crouchHeight || tall);
  }
  const wider = (turned ? tall : across) - width;
  const taller = (turned ? across : tall) - height;
  if (wider || taller) {
    const fixed = turned === actor.turned ? actor.down : -1;
    const sideX = firstSide(actor, false);
    const sideY = firstSide(actor, true);
    resize(space, actor, sideX, Math.min(wider, 0), fixed);
    resize(space, actor, sideY, Math.min(taller, 0), fixed);
    if (
      !resize(space, actor, sideX, Math.max(wider, 0), fixed) ||
      !resize(space, actor, sideY, Math.max(taller, 0), fixed) ||
      (actor.blocks && crowds(space, actor))
    ) {
      actor.x = x;
      actor.y = y;
      actor.width = width;
      actor.height = height;
      return false;
    }
    // The corner jumps though the character does not, so interpolation must not see it.
    actor.previousX += actor.x - x;
    actor.previousY += actor.y - y;
    space.moved(actor);
    // Earlier positions belong to another size, so nothing before this can be undone.
    space.logLength = 0;
  }
  actor.turned = turned;
  return true;
}
