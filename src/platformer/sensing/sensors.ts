// What a character can tell about its surroundings. All of it is worked out when read.

import type { Character } from "../handles/character.ts";
import type { Solid } from "../handles/solid.ts";
import type { Actor, Body } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import type { Terrain } from "../terrain/terrain.ts";
import { STEP_X, STEP_Y, toRadians } from "../units.ts";
import { blockerAt, bodyLine, edgeX, edgeY, isBlocked } from "./obstacles.ts";
import { angleAt, endOfSole, footIsSupported, gapAt } from "./surface.ts";

/** What a pixel belongs to. The terrain also owns its closed edges. */
export type Owner<Data = unknown> = Terrain | Solid<Data> | Character<Data>;

/** What a sensor found. */
export interface SensorReading<Data = unknown> {
  /** Free pixels between the hull and the surface; 0 when they touch. */
  readonly distance: number;
  /** The surface's tilt in radians, clockwise: 0 is a floor and -π/2 a wall on the right. */
  readonly angle: number;
  /** What the surface belongs to. */
  readonly owner: Owner<Data>;
  /** The pixel found. */
  readonly x: number;
  /** The pixel found. */
  readonly y: number;
}

/**
 * The six sensors, which turn with the character in 360 mode. One is undefined while it is off,
 * or finds nothing within 32 px or `footReach`, whichever is more.
 */
export interface Sensors<Data = unknown> {
  /** Down from the sole's left end. Off while rising. */
  readonly a: SensorReading<Data> | undefined;
  /** Down from the sole's right end. Off while rising. */
  readonly b: SensorReading<Data> | undefined;
  /** Up from the head's left end. On only while rising. */
  readonly c: SensorReading<Data> | undefined;
  /** Up from the head's right end. On only while rising. */
  readonly d: SensorReading<Data> | undefined;
  /** Left from the centre. */
  readonly e: SensorReading<Data> | undefined;
  /** Right from the centre. */
  readonly f: SensorReading<Data> | undefined;
}

/** The side on which a grounded character's foot has no ground; `"both"` on a narrow post. */
export type Ledge = "none" | "left" | "right" | "both";

const SENSOR_RANGE = 32;
/** With `balance: "centre"`, ground this near under the middle of the sole keeps it steady. */
const BALANCE_RANGE = 12;

function toOwner<Data>(space: Space, body: Body | undefined): Owner<Data> {
  return (body?.handle as Owner<Data> | undefined) ?? space.terrain;
}

export function ownerAt<Data>(space: Space, actor: Actor, side: number): Owner<Data> | undefined {
  return isBlocked(space, actor, side) ? toOwner(space, blockerAt(space, actor, side)) : undefined;
}

export function readSensors<Data>(space: Space, actor: Actor): Sensors<Data> {
  const { down, width, height } = actor;
  const range = Math.max(SENSOR_RANGE, actor.settings.reach);
  const sense = (on: boolean, side: number, along: number) => {
    const distance = on ? gapAt(space, actor, side, along, range) : -1;
    if (distance < 0) return undefined;
    const x = edgeX(actor, side) + (side & 1 ? STEP_X[side] * distance : along);
    const y = edgeY(actor, side) + (side & 1 ? along : STEP_Y[side] * distance);
    const body = space.near
      .slice(0, space.focus(x, y, 1, 1))
      .find((blocker) => (blocker.planes >> actor.plane) & 1 && bodyLine(blocker, 0, x, y, 1));
    const angle = toRadians(angleAt(space, actor, side, x, y));
    return { distance, angle, owner: toOwner<Data>(space, body), x, y };
  };
  const rising = !actor.grounded && actor.velocityY < 0;
  const middle = (down & 1 ? width : height) >> 1;
  return {
    a: sense(!rising, down, endOfSole(actor, -1)),
    b: sense(!rising, down, endOfSole(actor, 1)),
    c: sense(rising, down ^ 2, endOfSole(actor, -1)),
    d: sense(rising, down ^ 2, endOfSole(actor, 1)),
    e: sense(true, (down + 3) & 3, middle),
    f: sense(true, (down + 1) & 3, middle),
  };
}

export function readLedge(space: Space, actor: Actor): Ledge {
  if (!actor.grounded) return "none";
  if (actor.settings.balance === "centre") {
    const size = actor.down & 1 ? actor.height : actor.width;
    const hasGround = (along: number) => gapAt(space, actor, actor.down, along, BALANCE_RANGE) >= 0;
    if (actor.speed || hasGround(size >> 1) || hasGround((size - 1) >> 1)) return "none";
  }
  const right = footIsSupported(space, actor, 1);
  if (footIsSupported(space, actor, -1)) return right ? "none" : "right";
  return right ? "left" : "both";
}
