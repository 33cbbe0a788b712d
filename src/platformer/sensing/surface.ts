// The angle of a surface, from its pixels alone. A trace follows the surface a little each way
// from one pixel, and the angle is that of the line between the trace's two ends.

import { cosine, EIGHTH_TURN, levelAngle, QUARTER_TURN, sine, wrapAngle } from "../math/angles.ts";
import { COLUMN, hasBit, ROW } from "../math/bit-lines.ts";
import { alongGround, isIncreasing, isSideways } from "../math/directions.ts";
import type { CharacterBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { NO_CONTEXT, UNKNOWN } from "../state/surface-cache.ts";
import { hasBlocker } from "./areas.ts";
import { edgeX, edgeY, findContact } from "./contacts.ts";
import { heedsOneWays, obstacleLine } from "./lines.ts";

/** Pixels traced each way. */
export const TRACE_LENGTH = 8;
/** A greater change of height from one pixel to the next ends the trace. */
const HIGHEST_STEP = 4;
/** The heights read at each pixel: those within a step, and one more on each side. */
const WINDOW = 2 * HIGHEST_STEP + 3;
const WINDOW_MIDDLE = HIGHEST_STEP + 1;
/** The bits of a window without its two outermost. */
const WINDOW_INSIDE = (1 << (WINDOW - 1)) - 2;
/** How far above and below its start a trace reads, on slopes of up to 45°. */
export const TRACE_DEPTH: number = TRACE_LENGTH + WINDOW_MIDDLE;
/** The same on any slope. */
export const FARTHEST_TRACE: number = TRACE_LENGTH * HIGHEST_STEP + WINDOW_MIDDLE;

const LONGEST_RUN = 2 * TRACE_LENGTH;
const RISES = LONGEST_RUN * HIGHEST_STEP + 1;
/** The angle nearest to each run and rise, plus 1. It is filled on demand, and never changes. */
const nearestAngles = /* @__PURE__ */ new Uint8Array((LONGEST_RUN + 1) * RISES);

function nearestAngle(run: number, rise: number): number {
  const height = Math.abs(rise);
  const at = run * RISES + height;
  if (nearestAngles[at] === 0) {
    let leastError = Infinity;
    for (let angle = 0; angle < QUARTER_TURN; angle++) {
      const error = Math.abs(run * sine(angle) - height * cosine(angle));
      if (error < leastError) nearestAngles[at] = angle + 1;
      leastError = Math.min(leastError, error);
    }
  }
  const angle = nearestAngles[at] - 1;
  return rise < 0 ? 0 - angle : angle;
}

/** The angle of the surface at one of its pixels, which is met by moving in the direction `down`. */
export function angleAt(
  space: Space,
  character: CharacterBody,
  down: number,
  x: number,
  y: number,
): number {
  // Blockers move, so the cache holds only what the terrain alone decides.
  if (space.hasBlockers && mayTraceBlocker(space, down, x, y))
    return trace(space, character, down, x, y, NO_CONTEXT);
  const context = space.angles.contextFor(
    character.plane,
    down,
    heedsOneWays(character),
    space.hasBlockers,
  );
  const known = space.angles.get(x, y, context);
  return known === UNKNOWN ? trace(space, character, down, x, y, context) : known;
}

function mayTraceBlocker(space: Space, down: number, x: number, y: number): boolean {
  const reachX = isSideways(down) ? TRACE_DEPTH : TRACE_LENGTH;
  const reachY = isSideways(down) ? TRACE_LENGTH : TRACE_DEPTH;
  return hasBlocker(space, x - reachX, y - reachY, 2 * reachX + 1, 2 * reachY + 1);
}

/** Works an angle out, and keeps it in the cache under a context, if one is given. */
function trace(
  space: Space,
  character: CharacterBody,
  down: number,
  x: number,
  y: number,
  context: number,
): number {
  // The trace runs along the screen's axes, whichever way the character's "forward" is.
  const upward = isIncreasing(down) ? -1 : 1;
  let staysNear = true;
  let run = 0;
  let rise = 0;
  /** Counts the ends that say it is a wall whose higher side has the greater coordinate. */
  let wallVotes = 0;
  for (let way = -1; way <= 1; way += 2) {
    let offset = 0;
    for (let along = way; Math.abs(along) <= TRACE_LENGTH; along += way) {
      const start = offset - WINDOW_MIDDLE;
      const bits = isSideways(down)
        ? obstacleLine(space, character, down, ROW, x + start, y + along, WINDOW)
        : obstacleLine(space, character, down, COLUMN, x + along, y + start, WINDOW);
      const tops = bits & ~(upward < 0 ? bits << 1 : bits >> 1) & WINDOW_INSIDE;
      if (tops === 0) {
        wallVotes += hasBit(bits, WINDOW_MIDDLE) ? way : -way;
        break;
      }
      offset += nearestTop(tops, upward);
      run++;
      staysNear &&= Math.abs(offset) <= TRACE_LENGTH;
    }
    rise += upward === way ? offset : 0 - offset;
  }
  const slope = run > 0 ? nearestAngle(run, rise) : wallVotes * EIGHTH_TURN;
  const angle = wrapAngle(
    levelAngle(down) + (isIncreasing(alongGround(down, 1)) ? slope : 0 - slope),
  );
  // Blockers are looked for only as far as a trace goes on slopes of up to 45°.
  if (context !== NO_CONTEXT && (staysNear || !space.hasBlockers))
    space.angles.set(x, y, context, angle);
  return angle;
}

/** How far from a window's middle its nearest top is; of two, the one nearer the character. */
function nearestTop(tops: number, upward: number): number {
  if (hasBit(tops, WINDOW_MIDDLE)) return 0;
  for (let offset = upward; ; offset += upward) {
    if (hasBit(tops, WINDOW_MIDDLE + offset)) return offset;
    if (hasBit(tops, WINDOW_MIDDLE - offset)) return -offset;
  }
}

/** The angle at a place along the line beyond one side. */
export function angleAlong(
  space: Space,
  character: CharacterBody,
  down: number,
  along: number,
): number {
  const x = edgeX(character, down) + (isSideways(down) ? 0 : along);
  const y = edgeY(character, down) + (isSideways(down) ? along : 0);
  return angleAt(space, character, down, x, y);
}

/** The angle under the foremost contact of one side, for travel forward (1) or back (-1). */
export function angleUnder(
  space: Space,
  character: CharacterBody,
  down: number,
  way: number,
): number {
  const along = findContact(space, character, down, isIncreasing(alongGround(down, way)));
  return along < 0 ? levelAngle(down) : angleAlong(space, character, down, along);
}

/** Of the angles at the two outermost contacts of a side, the nearer to level. */
export function flatterAngle(
  space: Space,
  character: CharacterBody,
  down: number,
  way: number,
): number {
  const level = levelAngle(down);
  const front = wrapAngle(angleUnder(space, character, down, way) - level);
  if (front === 0) return level;
  const back = wrapAngle(angleUnder(space, character, down, -way) - level);
  // Between two opposite slopes, it rests as on level ground.
  if (front * back < 0) return level;
  return wrapAngle(level + (Math.abs(back) < Math.abs(front) ? back : front));
}
