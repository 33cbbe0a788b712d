// `world.move`: travel by a given distance, at once and outside the physics.

import { DOWN, isSideways, NO_DIRECTION, UNIT_X } from "../math/directions.ts";
import { nextDirection } from "../math/straight-path.ts";
import { blockerAt, isBlocked } from "../sensing/contacts.ts";
import { noteRegions } from "../sensing/regions.ts";
import { noteTriggers } from "../sensing/triggers.ts";
import type { Body, CharacterBody, SolidBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { BlockerFilter } from "./blocker-filter.ts";
import { movePixelPushingCrates } from "./footing.ts";
import { walkPixel } from "./ground.ts";
import { rejoinPath } from "./paths.ts";
import { correctOverlap, evictFrom, standIfSupported } from "./placement.ts";
import { CRUSHING } from "./pushing.ts";
import { moveSolid } from "./solids.ts";
import { takeOff } from "./take-off.ts";

/** One thing that a move ran into. */
export interface Obstruction {
  /** Undefined for the terrain. */
  readonly body: Body | undefined;
  /** In which the move was going. */
  readonly direction: number;
}

export function sweepSolid(space: Space, solid: SolidBody, dx: number, dy: number): Obstruction[] {
  const direction = moveSolid(space, solid, dx, dy);
  rejoinPath(solid);
  return direction === NO_DIRECTION ? [] : [{ body: solid.haltedBy, direction }];
}

/** `blocks` is asked which blockers count; without it, all do. */
export function sweepCharacter(
  space: Space,
  character: CharacterBody,
  dx: number,
  dy: number,
  slides: boolean,
  blocks: ((blocker: Body) => boolean) | undefined,
): Obstruction[] {
  if (space.mayHaveTriggers) noteTriggers(space, character);
  if ((character.hanging || character.wallSliding) && (dx !== 0 || dy !== 0)) takeOff(character);
  const filter = blocks && new BlockerFilter(space, character, blocks);
  try {
    return sweep(space, character, dx, dy, slides, filter);
  } finally {
    // Even after a filter that throws, nobody is left inside a solid.
    space.moved(character);
    filter?.reveal();
    settle(space, character, filter?.passed ?? []);
  }
}

function sweep(
  space: Space,
  character: CharacterBody,
  dx: number,
  dy: number,
  slides: boolean,
  filter: BlockerFilter | undefined,
): Obstruction[] {
  filter?.askAlong(dx, dy);
  const obstructions: Obstruction[] = [];
  let doneX = 0;
  let doneY = 0;
  while (doneX < Math.abs(dx) || doneY < Math.abs(dy)) {
    // A slope can lead away from the straight path, to blockers that were not asked about.
    filter?.askAlong(0, 0);
    if (!character.active) break;
    const direction = nextDirection(doneX, dx, doneY, dy);
    if (isSideways(direction)) doneX++;
    else doneY++;
    if (sweepPixel(space, character, direction, slides && dy >= 0)) continue;
    const body = obstructionAt(space, character, direction);
    const isKnown = obstructions.some(
      (known) => known.body === body && known.direction === direction,
    );
    if (!isKnown) obstructions.push({ body, direction });
    if (!slides || dx === 0 || dy === 0) break;
  }
  return obstructions;
}

function sweepPixel(
  space: Space,
  character: CharacterBody,
  direction: number,
  mayWalk: boolean,
): boolean {
  space.log.clear();
  character.haltedBy = undefined;
  const walks = mayWalk && isSideways(direction) && character.grounded && character.down === DOWN;
  const moved = walks
    ? walkPixel(space, character, UNIT_X[direction], CRUSHING)
    : movePixelPushingCrates(space, character, direction, CRUSHING);
  if (moved) noteRegions(space, character);
  return moved;
}

/** A side that is free was stopped by someone whom the character could not push, or by a slope. */
function obstructionAt(space: Space, character: CharacterBody, side: number): Body | undefined {
  return isBlocked(space, character, side) ? blockerAt(space, character, side) : character.haltedBy;
}

/** Parts a character from the blockers that it passed into, and finds what it now stands on. */
function settle(space: Space, character: CharacterBody, passed: readonly Body[]): void {
  correctOverlap(space, character);
  evictFrom(space, character);
  for (const blocker of passed) evictFrom(space, blocker);
  if (character.grounded && !isBlocked(space, character, character.down)) takeOff(character);
  if (character.grounded) character.riding = blockerAt(space, character, character.down);
  standIfSupported(space, character);
}
