// The angle of a surface, from its pixels alone.
import type { Actor } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { cosine, LEFT, RIGHT, sine, UP, wrap } from "../units.ts";
import {
  contact,
  edgeX,
  edgeY,
  hasBlocker,
  heedsOneWays,
  obstacleLine,
  search,
} from "./obstacles.ts";

/** Pixels traced each way. */
const REACH = 8;
/** A greater change of height from one pixel to the next ends the trace. */
const JUMP = 4;
/** The heights read at each pixel: those within a jump, and one more on each side. */
const WINDOW = 2 * JUMP + 3;
const MIDDLE = JUMP + 1;
/** How far from its start a trace reads, on slopes of up to 45°. */
const SPREAD = REACH + MIDDLE;

/** The table angle nearest to each (run, rise), plus 1; filled on demand. */
const nearestAngles = new Uint8Array((2 * REACH + 1) * 128);

function nearestAngle(run: number, rise: number): number {
  const height = Math.abs(rise);
  const at = run * 128 + height;
  if (!nearestAngles[at]) {
    let least = Infinity;
    for (let angle = 0; angle < 64; angle++) {
      const error = Math.abs(run * sine(angle) - height * cosine(angle));
      if (error < least) nearestAngles[at] = angle + 1;
      least = Math.min(least, error);
    }
  }
  return rise < 0 ? 1 - nearestAngles[at] : nearestAngles[at] - 1;
}

/**
 * The angle of the surface at one of its pixels, which is met by moving in the direction `down`.
 * The trace runs along the screen's axes, whichever way the actor's "forward" is.
 */
export function angleAt(space: Space, actor: Actor, down: number, x: number, y: number): number {
  // A trace is the dearest part of a step, and characters follow each other over the same ground.
  // So entries of x, y, context and angle remember the traces that only the terrain decided.
  const { angles } = space;
  const entry = (x * 4 + y * 1324) & (angles.length - 1);
  const context =
    (space.terrainVersion << 6) |
    (actor.plane << 4) |
    (down << 2) |
    (+heedsOneWays(actor) << 1) |
    1;
  const sideways = down & 1;
  const spreadX = sideways ? SPREAD : REACH;
  const spreadY = sideways ? REACH : SPREAD;
  let lasting = !hasBlocker(space, x - spreadX, y - spreadY, 2 * spreadX + 1, 2 * spreadY + 1);
  if (lasting && angles[entry] === x && angles[entry + 1] === y && angles[entry + 2] === context) {
    return angles[entry + 3];
  }

  let run = 0;
  let rise = 0;
  /** Positive if the stops say that it is a wall whose higher side has the greater coordinate. */
  let wall = 0;
  for (let way = -1; way <= 1; way += 2) {
    let depth = 0;
    for (let along = way; along * way <= REACH; along += way) {
      const bits = sideways
        ? obstacleLine(space, actor, down, 0, x + depth - MIDDLE, y + along, WINDOW)
        : obstacleLine(space, actor, down, 1, x + along, y + depth - MIDDLE, WINDOW);
      const tops = bits & ~(down < UP ? bits << 1 : bits >> 1) & ((1 << (WINDOW - 1)) - 2);
      if (!tops) {
        wall += (bits >> MIDDLE) & 1 ? way : -way;
        break;
      }
      // The nearest top; of two, the one nearer the actor.
      let jump = 0;
      const upward = down < UP ? -1 : 1;
      while (!((tops >> (MIDDLE + jump)) & 1)) jump = jump * upward > 0 ? -jump : upward - jump;
      depth += jump;
      run++;
      lasting &&= Math.abs(depth) <= REACH;
    }
    rise += down < UP === way > 0 ? 0 - depth : depth;
  }
  const slope = run ? nearestAngle(run, rise) : wall * 32;
  const angle = wrap(down * 64 + (forwardIsBackward(down) ? 0 - slope : slope));
  if (lasting) {
    angles[entry] = x;
    angles[entry + 1] = y;
    angles[entry + 2] = context;
    angles[entry + 3] = angle;
  }
  return angle;
}

/** Whether "forward" for this "down" runs toward lesser coordinates. */
function forwardIsBackward(down: number): boolean {
  return down === RIGHT || down === UP;
}

/** The angle under the foremost contact of one side, for travel forward (1) or back (-1). */
export function angleUnder(space: Space, actor: Actor, down: number, way: number): number {
  const along = contact(space, actor, down, way > 0 !== forwardIsBackward(down));
  return along < 0 ? wrap(down * 64) : angleAlong(space, actor, down, along);
}

/** The angle at a place along the line beyond one side. */
export function angleAlong(space: Space, actor: Actor, down: number, along: number): number {
  const x = edgeX(actor, down) + (down & 1 ? 0 : along);
  const y = edgeY(actor, down) + (down & 1 ? along : 0);
  return angleAt(space, actor, down, x, y);
}

/** The free pixels beyond one side, at a place along it; -1 if more than `range`. */
export function gapAt(
  space: Space,
  actor: Actor,
  side: number,
  along: number,
  range: number,
): number {
  const backward = side >= UP;
  const start = backward ? -range : 0;
  const x = edgeX(actor, side) + (side & 1 ? start : along);
  const y = edgeY(actor, side) + (side & 1 ? along : start);
  const found = search(space, actor, side, ~side & 1, x, y, range + 1, backward);
  return backward && found >= 0 ? range - found : found;
}

/** The place along the sole, or along the head, of its forward (1) or rear (-1) end. */
export function endOfSole({ down, width, height }: Actor, way: number): number {
  return way > 0 === (down === 0 || down === LEFT) ? (down & 1 ? height : width) - 1 : 0;
}

export function footIsSupported(space: Space, actor: Actor, way: number): boolean {
  return gapAt(space, actor, actor.down, endOfSole(actor, way), actor.settings.reach) >= 0;
}
