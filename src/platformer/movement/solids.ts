// One tick of a solid: its spring, and its travel by velocity or along its path.

import { hasBit } from "../math/bit-lines.ts";
import { isSideways, NO_DIRECTION } from "../math/directions.ts";
import { nextDirection } from "../math/straight-path.ts";
import { clamp, FARTHEST, limitSpeed, PIXEL, round, wholePixels } from "../math/units.ts";
import type { SpringOptions } from "../options/solid-options.ts";
import { noteRegions } from "../sensing/regions.ts";
import type { CharacterBody, SolidBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { nextSunk } from "./floats.ts";
import { beginNextStretch, stretchTotal } from "./paths.ts";
import { CRUSHING, moveBlockerPixel } from "./pushing.ts";
import { launch } from "./take-off.ts";

/** Ticks without steering after a sideways spring, or steering would cancel it at once. */
const SPRING_LOCK_TICKS = 12;

export function advanceSolid(space: Space, solid: SolidBody): void {
  const { path, running, spring } = solid.settings.options;
  if (spring && running) fireSpring(space, solid, spring);
  solid.carryX = 0;
  solid.carryY = 0;
  if (!running) {
    travelAndSink(space, solid, 0, 0);
  } else if (path.length === 0) {
    travelByVelocity(space, solid);
  } else if (solid.waiting === 0 && solid.heading !== 0) {
    travelAlongPath(space, solid);
  } else {
    if (solid.waiting > 0) solid.waiting--;
    travelAndSink(space, solid, 0, 0);
  }
}

function fireSpring(space: Space, solid: SolidBody, spring: SpringOptions): void {
  const { velocityX, velocityY, lockTicks = velocityX ? SPRING_LOCK_TICKS : 0 } = spring;
  const end = space.findCharacters(solid, solid.blocks ? 1 : 0);
  for (let at = space.foundTop; at < end; at++) {
    const character = space.found[at];
    const isOnSpring = solid.blocks
      ? character.riding === solid && character.grounded
      : hasBit(solid.planes, character.plane);
    if (!isOnSpring) continue;
    const speedX = velocityX === undefined ? character.velocityX : (velocityX * PIXEL) | 0;
    const speedY = velocityY === undefined ? character.velocityY : (velocityY * PIXEL) | 0;
    launch(character, limitSpeed(speedX), limitSpeed(speedY), lockTicks);
  }
}

function travelByVelocity(space: Space, solid: SolidBody): void {
  solid.carryX = solid.velocityX;
  solid.carryY = solid.velocityY;
  const dueX = solid.remainderX + solid.velocityX;
  const dueY = solid.remainderY + solid.velocityY;
  const dx = wholePixels(dueX);
  const dy = wholePixels(dueY);
  solid.remainderX = dueX - dx * PIXEL;
  solid.remainderY = dueY - dy * PIXEL;
  travelAndSink(space, solid, dx, dy);
}

function travelAlongPath(space: Space, solid: SolidBody): void {
  const { path, speed } = solid.settings.options;
  const { fromX, fromY } = solid;
  const spanX = path[solid.target].x - fromX;
  const spanY = path[solid.target].y - fromY;
  const total = stretchTotal(solid, spanX, spanY);
  const pace = solid.duration > 0 ? 1 : (speed * PIXEL) | 0;
  const progress = Math.min(solid.progress + pace, total);
  solid.carryX = limitSpeed(((spanX * pace * PIXEL) / total) | 0);
  solid.carryY = limitSpeed(((spanY * pace * PIXEL) / total) | 0);
  const dx = fromX + round((spanX * progress) / total) - solid.x;
  const dy = fromY + round((spanY * progress) / total) + wholePixels(solid.sunk) - solid.y;
  if (!travelAndSink(space, solid, dx, dy)) return;
  solid.progress = progress;
  if (progress === total) beginNextStretch(solid);
}

/** Moves by `dx`, `dy` and by whatever a float sinks or rises. Returns false if it was halted. */
function travelAndSink(space: Space, solid: SolidBody, dx: number, dy: number): boolean {
  const { y, sunk: sunkBefore } = solid;
  const sunk = nextSunk(solid);
  const sinking = wholePixels(sunk) - wholePixels(sunkBefore);
  if (moveSolid(space, solid, dx, dy + sinking) === NO_DIRECTION) {
    solid.sunk = sunk;
    return true;
  }
  const reached = sunkBefore + (solid.y - y) * PIXEL;
  solid.sunk = clamp(reached, Math.min(sunk, sunkBefore), Math.max(sunk, sunkBefore));
  solid.carryX = 0;
  solid.carryY = 0;
  return false;
}

/** Moves along a straight path. Returns the direction in which it was halted, or `NO_DIRECTION`. */
export function moveSolid(space: Space, solid: SolidBody, dx: number, dy: number): number {
  const totalX = Math.abs(dx);
  const totalY = Math.abs(dy);
  const distance = Math.max(totalX, totalY);
  if (distance === 0) return NO_DIRECTION;
  // For a single pixel, looking for company first would only search twice.
  const isAlone = distance > 1 && space.findCharacters(solid, distance + 1) === space.foundTop;
  if (isAlone || !solid.blocks) {
    solid.x = clamp(solid.x + dx, -FARTHEST, FARTHEST);
    solid.y = clamp(solid.y + dy, -FARTHEST, FARTHEST);
    space.moved(solid);
    return NO_DIRECTION;
  }
  const { log } = space;
  let doneX = 0;
  let doneY = 0;
  while (doneX < totalX || doneY < totalY) {
    const direction = nextDirection(doneX, dx, doneY, dy);
    if (isSideways(direction)) doneX++;
    else doneY++;
    log.clear();
    if (!moveBlockerPixel(space, solid, direction, CRUSHING)) return direction;
    // The log now holds the solid, and then all whom it moved.
    for (let at = 1; at < log.length; at++) {
      const character = log.bodies[at] as CharacterBody;
      if (character.active) noteRegions(space, character);
    }
  }
  return NO_DIRECTION;
}
