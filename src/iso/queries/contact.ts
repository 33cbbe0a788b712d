// When and how a solid that moves in a straight line meets another.

import { snap } from "../model/box.ts";
import { type Solid, solidsIntersect } from "../model/solid.ts";
import { AXES, type Contact, cornerOf, type Leg, moverAt, sizeOf } from "./leg.ts";
import { contactOfWedges } from "./slope-contact.ts";

/**
 * The slab test: two boxes meet when they have come to overlap on the last axis, unless they have
 * parted on another by then. As everywhere in the scene, faces are compared after snapping. Boxes
 * that intersect from the start have no contact, which leaves the mover free to get out.
 */
export function contactWith<Obstacle extends Solid>(
  object: Obstacle,
  leg: Leg,
): Contact<Obstacle> | undefined {
  const corner = cornerOf(object);
  const sides = sizeOf(object);
  let latest: Contact<Obstacle> | undefined;
  let partingTime = Infinity;
  for (const axis of AXES) {
    const start = leg.from[axis];
    const end = leg.to[axis];
    const size = leg.size[axis];
    const low = snap(corner[axis]);
    const high = snap(corner[axis] + sides[axis]);
    const staysClear =
      snap(Math.max(start, end) + size) <= low || snap(Math.min(start, end)) >= high;
    if (staysClear) return undefined;
    const distance = end - start;
    if (distance === 0) continue;

    // The mover's positions on this axis when the two first touch, and when they part.
    const isForward = distance > 0;
    const touching = isForward ? low - size : high;
    const parting = isForward ? high : low - size;
    partingTime = Math.min(partingTime, (parting - start) / distance);
    const gap = isForward ? low - snap(start + size) : snap(start) - high;
    if (gap < 0) continue;

    const time = gap > 0 ? (touching - start) / distance : 0;
    if (!latest || time > latest.time) {
      const stop = gap > 0 ? stopAgainst(corner[axis], sides[axis], size, isForward) : start;
      latest = { object, time, axis, isGlancing: false, stop };
    } else if (time === latest.time) {
      latest.isGlancing = true;
    }
  }
  if (object.slope || leg.slope) return contactOfWedges(object, leg, latest, partingTime);
  return latest && latest.time < partingTime ? latest : undefined;
}

/** The fraction of a leg after which the mover first intersects an object, if it ever does. */
export function timeOfEntering(object: Solid, leg: Leg): number | undefined {
  return solidsIntersect(moverAt(leg, leg.from), object) ? 0 : contactWith(object, leg)?.time;
}

/**
 * Where a mover stops on one axis. The face as the game gave it reads better than the snapped one,
 * so that is used, unless rounding would then put the mover's own face on another step.
 */
function stopAgainst(corner: number, side: number, moverSize: number, isForward: boolean): number {
  if (!isForward) return corner + side;
  const asGiven = corner - moverSize;
  return snap(asGiven + moverSize) === snap(corner) ? asGiven : snap(corner) - moverSize;
}
