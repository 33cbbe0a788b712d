// What a character can tell the game about its surroundings. All of it is worked out when read,
// and none of it moves anything.

import { hasBit, ROW } from "../math/bit-lines.ts";
import { DOWN, isSideways, UNIT_X, UNIT_Y } from "../math/directions.ts";
import type { Body, CharacterBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { edgeX, edgeY, footIsSupported, gapAt, sideLength } from "./contacts.ts";
import { bodyLine } from "./lines.ts";
import { angleAt } from "./surface.ts";

/** The side on which a grounded character's foot has no ground; `"both"` on a narrow post. */
export type Ledge = "none" | "left" | "right" | "both";

/** The first pixel that a sensor meets. */
export interface SensedPixel {
  readonly distance: number;
  readonly angle: number;
  /** Undefined for the terrain. */
  readonly blocker: Body | undefined;
  readonly x: number;
  readonly y: number;
}

const SENSOR_RANGE = 32;
/** With `balance: "centre"`, ground this near under the middle of the sole keeps it steady. */
const BALANCE_RANGE = 12;

/** Looks straight out from a place along one side. */
export function sense(
  space: Space,
  character: CharacterBody,
  side: number,
  along: number,
): SensedPixel | undefined {
  const range = Math.max(SENSOR_RANGE, character.settings.reach);
  const distance = gapAt(space, character, side, along, range);
  if (distance < 0) return undefined;
  const x = edgeX(character, side) + (isSideways(side) ? UNIT_X[side] * distance : along);
  const y = edgeY(character, side) + (isSideways(side) ? along : UNIT_Y[side] * distance);
  const blocker = space.nearBlockers
    .slice(0, space.focus(x, y, 1, 1))
    .find((near) => hasBit(near.planes, character.plane) && bodyLine(near, ROW, x, y, 1));
  return { distance, angle: angleAt(space, character, side, x, y), blocker, x, y };
}

export function readLedge(space: Space, character: CharacterBody): Ledge {
  if (!character.grounded) return "none";
  if (character.settings.balance === "centre") {
    if (character.groundSpeed !== 0 || hasGroundUnderMiddle(space, character)) return "none";
  }
  const rightIsSupported = footIsSupported(space, character, 1);
  if (footIsSupported(space, character, -1)) return rightIsSupported ? "none" : "right";
  return rightIsSupported ? "left" : "both";
}

/** The ground under the middle of a hull that rests on a slope by its corner, or else its sole. */
export function readFootY(space: Space, character: CharacterBody): number {
  const { y, width, height, settings } = character;
  if (!character.grounded || character.down !== DOWN) return y + height;
  // Anything deeper is no slope that it could stand on, but the far side of a ledge.
  const range = Math.ceil(settings.reach / 2);
  const gaps = [width >> 1, (width - 1) >> 1]
    .map((along) => gapAt(space, character, DOWN, along, range))
    .filter((gap) => gap >= 0);
  return y + height + (gaps.length > 0 ? Math.min(...gaps) : 0);
}

function hasGroundUnderMiddle(space: Space, character: CharacterBody): boolean {
  const { down } = character;
  const length = sideLength(character, down);
  return (
    gapAt(space, character, down, length >> 1, BALANCE_RANGE) >= 0 ||
    gapAt(space, character, down, (length - 1) >> 1, BALANCE_RANGE) >= 0
  );
}
