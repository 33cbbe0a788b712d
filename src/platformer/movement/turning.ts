// In 360 mode, "down" follows the ground, and the hull turns with it.

import { downFor, EIGHTH_TURN, levelAngle, wrapAngle } from "../math/angles.ts";
import { alongGround, DOWN, RIGHT } from "../math/directions.ts";
import { clamp } from "../math/units.ts";
import { hasBlocker } from "../sensing/areas.ts";
import { heedsOneWays } from "../sensing/lines.ts";
import { FARTHEST_TRACE } from "../sensing/surface.ts";
import type { CharacterBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { followBareGround, isOnBareGround, NOT_EASY } from "./easy-ground.ts";
import { LEFT_GROUND, MET_WALL, moveAlongGround, snapToGround, TOO_FAR } from "./footing.ts";
import { centreAlong, GENTLE } from "./pushing.ts";
import { fitHull } from "./reshape.ts";
import { takeOff } from "./take-off.ts";

/** A walk that covers less ground than one pixel in this many moves is getting nowhere. */
const MOVES_PER_PIXEL = 3;

/** The nearest angle that counts as a floor. */
export function uprightAngle(angle: number): number {
  return clamp(angle, -EIGHTH_TURN, EIGHTH_TURN);
}

/** An angle near this one for which a character would not turn from `down`. */
function angleWithoutTurning(angle: number, down: number): number {
  const level = levelAngle(down);
  return wrapAngle(level + clamp(wrapAngle(angle - level), 1 - EIGHTH_TURN, EIGHTH_TURN - 1));
}

/**
 * Takes the ground's angle and the "down" that goes with it, if the hull can turn. A hull that has
 * turned out of reach of the ground takes off.
 */
export function turnToGround(
  space: Space,
  character: CharacterBody,
  angle: number,
  force: number,
): boolean {
  const outcome = turnHull(space, character, angle, force);
  if (outcome === LEFT_GROUND) takeOff(character);
  return outcome !== MET_WALL;
}

/** The geometry of a turn. Like `moveAlongGround`, it returns the angle or what went wrong. */
function turnHull(space: Space, character: CharacterBody, angle: number, force: number): number {
  const downBefore = character.down;
  character.down = downFor(angle);
  const turns = character.down !== downBefore;
  if (turns && !fitHull(space, character)) {
    character.down = downBefore;
    return MET_WALL;
  }
  character.angle = angle;
  return turns && snapToGround(space, character, force) === TOO_FAR ? LEFT_GROUND : angle;
}

/**
 * The angle that a walker should take from ground of this one. A turn shifts the hull, and on bumpy
 * ground near 45° that can undo the walk that led to it: the walker would turn to and fro on one
 * spot, while the slope added to its speed for ever. There it goes on without turning.
 */
export function angleForWalk(
  space: Space,
  character: CharacterBody,
  angle: number,
  way: number,
): number {
  if (downFor(angle) === character.down || !turnLeadsNowhere(space, character, angle, way))
    return angle;
  return angleWithoutTurning(angle, character.down);
}

/** The outcome of `tryTurn`, from the cache if it is there. */
function turnLeadsNowhere(
  space: Space,
  character: CharacterBody,
  angle: number,
  way: number,
): boolean {
  // Blockers move, so the cache holds only what the terrain alone decides.
  if (space.hasBlockers && mayTryNearBlocker(space, character))
    return tryTurn(space, character, angle, way);
  const { plane, down } = character;
  const context = space.angles.contextFor(plane, down, heedsOneWays(character), false);
  const known = space.turns.get(character, angle, way, context);
  if (known !== undefined) return known;
  const leadsNowhere = tryTurn(space, character, angle, way);
  space.turns.set(character, angle, way, context, leadsNowhere);
  return leadsNowhere;
}

function mayTryNearBlocker(
  space: Space,
  { x, y, width, height, settings }: CharacterBody,
): boolean {
  const size = Math.max(width, height, settings.width, settings.height);
  // The walk, its last move, the turn after that and the hull itself each reach no farther than this.
  const stage = size + settings.snapDown + 2 * settings.stepUp;
  const reach = 4 * stage + FARTHEST_TRACE;
  return hasBlocker(space, x - reach, y - reach, width + 2 * reach, height + 2 * reach);
}

/** Tries the turn and the walk after it, with nothing giving way, and then puts all back. */
function tryTurn(space: Space, character: CharacterBody, angle: number, way: number): boolean {
  const { x, y, width, height, previousX, previousY, turned, down, blocks } = character;
  const angleBefore = character.angle;
  const { hasCrates } = space;
  const logLength = space.log.length;
  character.blocks = false;
  space.hasCrates = false;

  const staysPut = walksOnTheSpot(space, character, angle, way);

  character.x = x;
  character.y = y;
  character.width = width;
  character.height = height;
  character.previousX = previousX;
  character.previousY = previousY;
  character.turned = turned;
  character.down = down;
  character.angle = angleBefore;
  character.blocks = blocks;
  space.hasCrates = hasCrates;
  space.log.length = logLength;
  space.moved(character);
  return staysPut;
}

function walksOnTheSpot(
  space: Space,
  character: CharacterBody,
  firstAngle: number,
  way: number,
): boolean {
  const { width, height, down, settings } = character;
  const forward = alongGround(down, way);
  // Centres are doubled.
  const start = centreAlong(character, forward);
  const startX = centreAlong(character, RIGHT);
  const startY = centreAlong(character, DOWN);
  // No turn shifts the hull this far, so a walk that does is under way.
  const farEnough = Math.max(width, height) + settings.snapDown;
  // Twice that allows for the hull's lying either way round.
  const isBare = isOnBareGround(space, character, 2 * farEnough);
  let outcome = turnHull(space, character, firstAngle, GENTLE);
  // A hull that is pushed back as it turns off the ground comes down where it had already been.
  if (outcome === LEFT_GROUND) return start - centreAlong(character, forward) > 1;

  const turnedDown = character.down;
  for (let moves = 0; moves < farEnough * MOVES_PER_PIXEL; moves++) {
    const goesOnRound = character.down !== down && character.down !== turnedDown;
    if (!isAngle(outcome) || goesOnRound) return false;
    outcome = isBare ? followBareGround(space, character, way) : NOT_EASY;
    if (outcome === NOT_EASY) outcome = moveAlongGround(space, character, way, GENTLE);
    if (!isAngle(outcome)) return false;
    outcome = turnHull(space, character, outcome, GENTLE);
    if (outcome === LEFT_GROUND) return centreAlong(character, forward) < start;
    const dx = centreAlong(character, RIGHT) - startX;
    const dy = centreAlong(character, DOWN) - startY;
    if (Math.max(Math.abs(dx), Math.abs(dy)) >= 2 * farEnough) return false;
  }
  return true;
}

function isAngle(outcome: number): boolean {
  return outcome !== MET_WALL && outcome !== LEFT_GROUND;
}
