// Which of many obstacles a leg meets first, and where that leaves the mover.

import { type Solid, solidsIntersect } from "../model/solid.ts";
import { contactWith } from "./contact.ts";
import { AXES, type Contact, type Leg, moverAt, pointAlong, type Vector } from "./leg.ts";

/** A solid that can block a sweep. Of two that are met at once, the lower id is listed first. */
export interface Obstacle extends Solid {
  readonly id: number;
}

/** The obstacles that a leg meets first, all at once and on one axis, oldest first. */
export function firstContacts<Other extends Obstacle>(
  leg: Leg,
  obstacles: readonly Other[],
): Contact<Other>[] {
  const contacts = obstacles
    .flatMap((object) => contactWith(object, leg) ?? [])
    .sort((a, b) => compareContacts(a, b) || a.object.id - b.object.id);
  return contacts.filter((contact) => compareContacts(contact, contacts[0]) === 0);
}

/** A face goes before an edge, or the seams of a tiled wall would catch what slides along it. */
function compareContacts<Other>(a: Contact<Other>, b: Contact<Other>): number {
  return (
    a.time - b.time ||
    Number(a.isGlancing) - Number(b.isGlancing) ||
    AXES.indexOf(a.axis) - AXES.indexOf(b.axis)
  );
}

/**
 * Where a contact leaves the mover. Its `stop` may be a rounding off the leg. Boxes do not feel
 * that, but a slope that is already touched to the limit does, and then the mover stays on the leg.
 */
export function positionAt<Other extends Solid>(
  { time, axis, stop }: Contact<Other>,
  leg: Leg,
  obstacles: readonly Other[],
): Readonly<Vector> {
  const stopped = pointAlong(leg, time);
  stopped[axis] = stop;
  if (!leg.slope && !obstacles.some(({ slope }) => slope)) return stopped;

  const outside = obstacles.filter((other) => !solidsIntersect(moverAt(leg, leg.from), other));
  const isClear = (point: Vector) =>
    !outside.some((other) => solidsIntersect(moverAt(leg, point), other));
  return [stopped, pointAlong(leg, time)].find(isClear) ?? leg.from;
}

/** The normal of a face that is no slope opposes the motion on its axis. */
export function normalAt<Other>({ axis, slopeNormal }: Contact<Other>, { from, to }: Leg): Vector {
  if (slopeNormal) return slopeNormal;
  const normal: Vector = [0, 0, 0];
  normal[axis] = Math.sign(from[axis] - to[axis]);
  return normal;
}
