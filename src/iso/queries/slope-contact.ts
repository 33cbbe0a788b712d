// A slope is one more face in the slab test, with nothing opposite it. Either the obstacle or the
// mover may have one, or both.

import {
  clearanceOver,
  isWedge,
  runOf,
  type Solid,
  slopeUnder,
  toleranceOf,
  uphillOf,
} from "../model/solid.ts";
import { axisOf, type Contact, type Leg, moverAt, pointAlong, type Vector, Z } from "./leg.ts";

/**
 * Finishes the slab test of two solids, given how their boxes meet, unless those intersect from
 * the start, and when they part.
 */
export function contactOfWedges<Obstacle extends Solid>(
  object: Obstacle,
  leg: Leg,
  ofBoxes: Contact<Obstacle> | undefined,
  boxesPart: number,
): Contact<Obstacle> | undefined {
  const start = moverAt(leg, leg.from);
  const end = moverAt(leg, leg.to);
  let latest = ofBoxes;
  let enteringTime = ofBoxes?.time ?? 0;
  let partingTime = boxesPart;
  for (const wedge of [object, start].filter(isWedge)) {
    const isOwn = wedge === start;
    const before = isOwn ? clearanceOver(start, object) : clearanceOver(object, start);
    const after = isOwn ? clearanceOver(end, object) : clearanceOver(object, end);
    const least = -toleranceOf(wedge);
    if (before >= least && after >= least) return undefined;
    if (before < least && after < least) continue;

    const crossingTime = (before - least) / (before - after);
    if (before < least) {
      partingTime = Math.min(partingTime, crossingTime);
    } else if (crossingTime >= enteringTime) {
      enteringTime = crossingTime;
      // It stops on the slope itself, which leaves the whole tolerance for rounding.
      const time = Math.max(before / (before - after), ofBoxes?.time ?? 0);
      latest = isOwn ? againstOwnSlope(object, leg, time) : ontoSlope(object, leg, time);
    }
  }
  return enteringTime < partingTime ? latest : undefined;
}

/** The unit vector that points out of a wedge's slope or, with a `side` of −1, into it. */
export function normalOf(wedge: Solid, side = 1): Vector {
  const length = Math.hypot(runOf(wedge), wedge.height);
  const normal: Vector = [0, 0, (side * runOf(wedge)) / length];
  normal[axisOf(wedge)] = (-side * uphillOf(wedge) * wedge.height) / length;
  return normal;
}

/** Meeting a slope is a landing, however the mover came. */
function ontoSlope<Obstacle extends Solid>(
  object: Obstacle,
  leg: Leg,
  time: number,
): Contact<Obstacle> {
  const mover = moverAt(leg, pointAlong(leg, time));
  // What is in the slope by a rounding is left there, as there may be no room to lift it.
  const stop = Math.min(mover.z, slopeUnder(object, mover));
  return { object, time, axis: Z, isGlancing: false, stop, slopeNormal: normalOf(object) };
}

/** A wedge is stopped along the ground if it goes foot first, and otherwise from rising. */
function againstOwnSlope<Obstacle extends Solid>(
  object: Obstacle,
  leg: Leg,
  time: number,
): Contact<Obstacle> {
  const point = pointAlong(leg, time);
  const wedge = moverAt(leg, point);
  const along = axisOf(wedge);
  const goesFootFirst = (leg.to[along] - leg.from[along]) * uphillOf(wedge) < 0;
  const axis = goesFootFirst ? along : Z;
  const slopeNormal = normalOf(wedge, -1);
  return { object, time, axis, isGlancing: false, stop: point[axis], slopeNormal };
}
