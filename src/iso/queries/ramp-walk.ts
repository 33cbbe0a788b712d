// What moves on the level keeps to the ramps that it touches, down as well as up. It goes as far
// along the ground as it would have, and the ramp decides its z.

import { snap } from "../model/box.ts";
import {
  reachOn,
  runOf,
  type Solid,
  topUnder,
  touchesSlopePlane,
  uphillOf,
} from "../model/solid.ts";
import {
  axisOf,
  cornerOf,
  type Leg,
  moverAt,
  pointAlong,
  sizeOf,
  type Vector,
  X,
  Y,
  Z,
} from "./leg.ts";

/** Where to go next: along a ramp or, with none, on the level to where one begins. */
export interface Stretch<Ramp> {
  readonly ramp: Ramp | undefined;
  readonly end: Vector;
  /** Whether it completes the leg. */
  readonly isLast: boolean;
}

/** Some of a leg, in fractions of it. */
interface Period {
  readonly start: number;
  readonly end: number;
}

/** The period for which a mover's uphill side is over a ramp's slope. */
interface Track<Ramp> extends Period {
  readonly ramp: Ramp;
  /** How far the slope would lift the mover in the whole leg. */
  readonly rise: number;
  /** Whether it ends at the top or the foot, and not at a side or with the leg. */
  readonly runsOut: boolean;
}

/** A mover that is no further than this from an end of a ramp, in pixels, has come to it. */
const ARRIVED = 2 ** -20;
const ALWAYS: Period = { start: 0, end: Infinity };

/** The first stretch of a level leg, unless none of the ramps has a say in it. */
export function firstStretch<Ramp extends Solid>(
  ramps: readonly Ramp[],
  leg: Leg,
): Stretch<Ramp> | undefined {
  // Of several that are underfoot, the mover stays on the one that ends up highest.
  const [track] = ramps
    .flatMap((ramp) => trackOn(ramp, leg) ?? [])
    .sort((a, b) => a.start - b.start || b.rise - a.rise);
  if (!track) return undefined;
  if (track.start > 0) return { ramp: undefined, end: pointAlong(leg, track.start), isLast: false };

  const { ramp, rise, runsOut } = track;
  const isLast = track.end >= 1;
  const end: Vector = isLast ? [...leg.to] : pointAlong(leg, track.end);
  if (runsOut) end[Z] = rise > 0 ? ramp.z + ramp.height : ramp.z;
  else end[Z] = rise === 0 ? leg.from[Z] : topUnder(ramp, moverAt(leg, end));
  return { ramp, end, isLast };
}

/** There is none unless the mover touches the slope when it comes over it. */
function trackOn<Ramp extends Solid>(ramp: Ramp, leg: Leg): Track<Ramp> | undefined {
  const axis = axisOf(ramp);
  const advance = (leg.to[axis] - leg.from[axis]) * uphillOf(ramp);
  const along = periodAlong(reachOn(ramp, moverAt(leg, leg.from)), advance, runOf(ramp));
  const across = periodAcross(ramp, leg, axis === X ? Y : X);
  if (!along || !across) return undefined;
  const start = Math.max(along.start, across.start);
  const limit = Math.min(across.end, 1);
  if (start >= limit || !touchesSlopePlane(moverAt(leg, pointAlong(leg, start)), ramp)) {
    return undefined;
  }
  // Rounding can leave a mover at the high end but a step under the top, to which it must yet rise.
  const isShortOfTop = advance > 0 && snap(leg.from[Z]) < snap(ramp.z + ramp.height);
  if (along.end <= start && !isShortOfTop) return undefined;
  const end = Math.min(Math.max(along.end, start), limit);
  const rise = (advance * ramp.height) / runOf(ramp);
  return { ramp, start, end, rise, runsOut: along.end <= end };
}

/** While the mover's reach past the foot of a ramp is between 0 and the ramp's run. */
function periodAlong(reach: number, advance: number, run: number): Period | undefined {
  if (advance === 0) return reach > 0 && reach <= run ? ALWAYS : undefined;
  const toNearEnd = advance > 0 ? -reach : reach - run;
  const speed = Math.abs(advance);
  return { start: toNearEnd > ARRIVED ? toNearEnd / speed : 0, end: (toNearEnd + run) / speed };
}

/** While the mover is between the sides of a ramp. As in `contactWith`, faces are snapped. */
function periodAcross(ramp: Solid, { from, to, size }: Leg, axis: number): Period | undefined {
  const corner = cornerOf(ramp)[axis];
  const low = snap(corner);
  const high = snap(corner + sizeOf(ramp)[axis]);
  const [start, end, side] = [from[axis], to[axis], size[axis]];
  if (snap(Math.max(start, end) + side) <= low || snap(Math.min(start, end)) >= high) {
    return undefined;
  }
  if (start === end) return ALWAYS;
  const [touching, parting] = end > start ? [low - side, high] : [high, low - side];
  const isApart = snap(start + side) < low || snap(start) > high;
  return {
    start: isApart ? (touching - start) / (end - start) : 0,
    end: (parting - start) / (end - start),
  };
}
