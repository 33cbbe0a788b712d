// Conveyor belts walk their riders, and leave the riders' own speed alone.

import { RIGHT } from "../math/directions.ts";
import { PIXEL } from "../math/units.ts";
import { blockerAt } from "../sensing/contacts.ts";
import { type Body, type CharacterBody, SolidBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { dropBeyondReach, MET_WALL, moveAlongGround } from "./footing.ts";
import { walkPixel } from "./ground.ts";
import { GENTLE, putForemostFirst, rewind } from "./pushing.ts";

/** Walks the first `count` riders, the foremost first, so that none is both pushed and conveyed. */
export function conveyAll(space: Space, riders: CharacterBody[], count: number): void {
  if (space.hasCrates) putForemostFirst(riders, 0, count, RIGHT);
  for (let at = 0; at < count; at++) convey(space, riders[at], 1);
  for (let at = count - 1; at >= 0; at--) convey(space, riders[at], -1);
}

export function beltSpeedOf(support: Body | undefined): number {
  return support instanceof SolidBody ? support.beltSpeed : 0;
}

/** Walks a rider if its belt runs to the right (1) or left (-1). */
function convey(space: Space, rider: CharacterBody, heading: number): void {
  const beltSpeed = beltSpeedOf(rider.riding);
  if (!rider.active || Math.sign(beltSpeed) !== heading) return;
  const { groundSpeed } = rider;
  rider.beltRemainder += beltSpeed;
  while (rider.grounded && Math.abs(rider.beltRemainder) >= PIXEL) {
    const way = rider.beltRemainder > 0 ? 1 : -1;
    rider.beltRemainder -= way * PIXEL;
    const rests = groundSpeed === 0 && leadsOntoOpposingBelt(space, rider, way);
    if (rests || !walkPixel(space, rider, way, GENTLE)) rider.beltRemainder = 0;
  }
  // One that loses its race with the belt goes too low to step back on, or it would hang there.
  const losesRace = groundSpeed * heading < 0 && Math.abs(groundSpeed) < Math.abs(beltSpeed);
  if (!rider.grounded && losesRace) dropBeyondReach(space, rider);
  space.moved(rider);
}

/** Whether one more pixel would hand a rider to a belt that brings it straight back. */
function leadsOntoOpposingBelt(space: Space, rider: CharacterBody, way: number): boolean {
  const { x, y } = rider;
  space.log.clear();
  const moved = moveAlongGround(space, rider, way, GENTLE) !== MET_WALL;
  const isOpposed = moved && beltSpeedOf(blockerAt(space, rider, rider.down)) * way < 0;
  rewind(space, rider, x, y, 0);
  return isOpposed;
}
