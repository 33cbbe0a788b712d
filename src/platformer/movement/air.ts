// Travel through the air and on ladders, and landing.

import { blockerAt, isBlocked, isVoid } from "../sensing/obstacles.ts";
import { centreY, inMiddle, isBuoyed, isInWater, visit } from "../sensing/regions.ts";
import { angleUnder, footIsSupported } from "../sensing/surface.ts";
import { type Actor, LANDED } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { LADDER } from "../terrain/materials.ts";
import { DOWN, PIXEL, UP, wholePixels, wrap } from "../units.ts";
import { orient, takeOff } from "./ground.ts";
import { step } from "./pushing.ts";
import { fitHull } from "./reshape.ts";
import { inheritedSpeed } from "./steering.ts";
import { climb, mountOneWay, rewind, stepOrShove } from "./stride.ts";

/** The steepest floor, short of a wall, on which 360 mode lands. */
const STEEPEST_LANDING = 63;

/** Whether the next step of a straight path is along x. It is on ties. */
export function xIsNext(doneX: number, totalX: number, doneY: number, totalY: number): boolean {
  if (doneX >= totalX || doneY >= totalY) return doneX < totalX;
  return (2 * doneX + 1) * totalY <= (2 * doneY + 1) * totalX;
}

/** Spends the remainders along a straight path, until the actor lands. */
export function fly(space: Space, actor: Actor): void {
  const wayX = actor.remainderX < 0 ? -1 : 1;
  const wayY = actor.remainderY < 0 ? -1 : 1;
  const totalX = Math.abs(actor.remainderX) >> 8;
  const totalY = Math.abs(actor.remainderY) >> 8;
  const { x, y, width, height } = actor;
  const left = wayX < 0 ? x - totalX : x;
  const top = wayY < 0 ? y - totalY : y;
  const isPlain = !actor.wet && !actor.climbing && !actor.dropping;
  // Unless it rises, it would also look for support in the row below.
  const rows = height + totalY + (actor.velocityY < 0 ? 0 : 1);
  if (isPlain && isVoid(space, actor, left, top, width + totalX, rows)) {
    actor.x += wholePixels(actor.remainderX);
    actor.y += wholePixels(actor.remainderY);
    actor.remainderX -= (actor.x - x) * PIXEL;
    actor.remainderY -= (actor.y - y) * PIXEL;
    return;
  }
  let doneX = 0;
  let doneY = 0;
  while (doneX < totalX || doneY < totalY) {
    space.logLength = 0;
    if (xIsNext(doneX, totalX, doneY, totalY)) {
      doneX++;
      actor.remainderX -= wayX * PIXEL;
      if (!flyAcross(space, actor, wayX)) {
        doneX = totalX;
        actor.velocityX = actor.remainderX = actor.momentumX = 0;
        actor.pushing = true;
      }
    } else {
      doneY++;
      actor.remainderY -= wayY * PIXEL;
      if (!(wayY < 0 ? rise(space, actor) : fall(space, actor))) {
        if (actor.grounded || wayY > 0) break;
        doneY = totalY;
        actor.velocityY = actor.remainderY = 0;
      }
      // Slipping off a ledge may have stopped it sideways.
      if (!actor.velocityX && !actor.remainderX) doneX = totalX;
    }
    visit(space, actor);
  }
  const sinks = !actor.grounded && actor.velocityY >= 0 && !(actor.climbing && actor.moveY <= 0);
  if (sinks && isBlocked(space, actor, DOWN)) touchDown(space, actor);
}

function flyAcross(space: Space, actor: Actor, way: number): boolean {
  if (actor.climbing) return step(space, actor, way & 3);
  const { x, y } = actor;
  const rise = climb(space, actor, way & 3);
  if (rise > 0) {
    const uphill = angleUnder(space, actor, DOWN, way) * way;
    // A rising actor is helped up a slope, but not round a ledge's corner.
    // Nor is any helped onto a perch from which it would slip again.
    const helped = uphill > 0 || (actor.velocityY >= 0 && !slipWay(space, actor));
    if (helped && uphill <= actor.settings.maxSlope) return true;
  } else if (rise === 0) {
    // Only a one-way slope lifts it; a level one-way that is already inside the hull does not.
    const { x: aheadX } = actor;
    const mark = space.logLength;
    if (mountOneWay(space, actor, way) && angleUnder(space, actor, DOWN, way) * way <= 0) {
      rewind(space, actor, aheadX, y, mark);
    }
    return true;
  }
  rewind(space, actor, x, y, 0);
  return false;
}

/** Steps up or down round a corner that is within `cornerNudge`, never against the x speed. */
export function nudge(space: Space, actor: Actor, direction: number): boolean {
  const { x, y, velocityX, settings } = actor;
  const first = Math.sign(velocityX) || actor.facing;
  for (let distance = 1; distance <= settings.cornerNudge; distance++) {
    for (let way = first, tries = velocityX ? 1 : 2; tries > 0; way = -way, tries--) {
      let done = 0;
      while (done < distance && step(space, actor, way & 3)) done++;
      if (done === distance && step(space, actor, direction)) return true;
      rewind(space, actor, x, y, 0);
    }
  }
  return false;
}

function rise(space: Space, actor: Actor): boolean {
  if (actor.climbing) {
    return isOnLadder(space, actor) && (step(space, actor, UP) || nudge(space, actor, UP));
  }
  if (isBuoyed(actor) && !isInWater(space, actor, -1)) return false;
  if (stepOrShove(space, actor, UP) || nudge(space, actor, UP)) return true;

  const { velocityX, velocityY, settings } = actor;
  if (settings.is360 && -velocityY > Math.abs(velocityX)) {
    const angle = flatterAngle(space, actor, UP, -(Math.sign(velocityX) || actor.facing));
    if (Math.abs(angle) <= 96) attach(space, actor, UP, angle, -velocityY * Math.sign(angle));
  }
  return false;
}

function fall(space: Space, actor: Actor): boolean {
  if (isAtLadderFoot(space, actor) || !step(space, actor, DOWN)) return !touchDown(space, actor);
  if (actor.dropping) {
    // The hull holds no solid pixel, so whatever its lowest row holds is one-way.
    actor.dropping = false;
    actor.y--;
    const inside = isBlocked(space, actor, DOWN);
    actor.y++;
    actor.dropping = inside;
  }
  return true;
}

/** Whether a climber is on something, one-ways included, with no more ladder below. */
function isAtLadderFoot(space: Space, actor: Actor): boolean {
  if (!actor.climbing || inMiddle(space, actor, LADDER, actor.y + actor.height, 1)) return false;
  actor.climbing = false;
  const supported = isBlocked(space, actor, DOWN);
  actor.climbing = true;
  return supported;
}

/** Whether a ladder runs anywhere from the centre to the sole, so that it is climbed to its top. */
export function isOnLadder(space: Space, actor: Actor): boolean {
  const top = centreY(actor);
  return inMiddle(space, actor, LADDER, top, actor.y + actor.height - top);
}

/** Of the angles at the two outermost contacts of a side, the nearer to level. */
export function flatterAngle(space: Space, actor: Actor, down: number, way: number): number {
  const front = wrap(angleUnder(space, actor, down, way) - down * 64);
  const back = front && wrap(angleUnder(space, actor, down, -way) - down * 64);
  // Between two opposite slopes, it rests as on level ground.
  const angle = front * back < 0 ? 0 : Math.abs(back) < Math.abs(front) ? back : front;
  return wrap(angle + down * 64);
}

/** The way that an actor on support must slide instead of landing, or 0. Sets `space.angle`. */
function slideWay(space: Space, actor: Actor): number {
  const { settings } = actor;
  const angle = flatterAngle(space, actor, DOWN, Math.sign(actor.velocityX) || actor.facing);
  space.angle = angle;
  if (Math.abs(angle) > (settings.is360 ? STEEPEST_LANDING : settings.maxSlope)) {
    return angle > 0 ? -1 : 1;
  }
  return slipWay(space, actor);
}

/** With two-foot landing, the side of the one foot that has no ground, or 0. */
function slipWay(space: Space, actor: Actor): number {
  if (actor.settings.landing === "any" || actor.climbing) return 0;
  return +footIsSupported(space, actor, -1) - +footIsSupported(space, actor, 1);
}

/** Lands, or slides a pixel off what it cannot land on. Returns whether it landed. */
function touchDown(space: Space, actor: Actor): boolean {
  const { x, y, velocityX, velocityY, settings } = actor;
  const way = slideWay(space, actor);
  const { angle } = space;
  space.logLength = 0;
  if (way && step(space, actor, way & 3)) {
    // Speed toward the ledge would undo each slip, and leave it hovering at the corner.
    if (way * velocityX < 0 && Math.abs(angle) <= settings.maxSlope) {
      actor.velocityX = actor.remainderX = actor.momentumX = 0;
    }
    // In a gap just too narrow, it would slide to and fro for ever.
    if (!isBlocked(space, actor, DOWN) || slideWay(space, actor) !== -way) return false;
    rewind(space, actor, x, y, 0);
  }

  actor.impact = Math.max(velocityY, 0);
  let speed = velocityX;
  if (!settings.is360) {
    // What a jump inherited from a moving support is given back on one, or it would skid.
    const inherited = inheritedSpeed(actor);
    if (inherited && blockerAt(space, actor, DOWN)) speed -= inherited;
  } else if (Math.abs(angle) > 15 && Math.abs(velocityX) <= velocityY) {
    speed = (velocityY >> (Math.abs(angle) < 32 ? 1 : 0)) * -Math.sign(angle);
  }
  attach(space, actor, DOWN, Math.abs(angle) > STEEPEST_LANDING ? 0 : angle, speed);
  return true;
}

function attach(space: Space, actor: Actor, down: number, angle: number, speed: number): void {
  actor.events |= LANDED;
  actor.grounded = true;
  actor.climbing = actor.dropping = false;
  actor.rising = actor.remainderY = actor.momentumX = actor.momentumY = 0;
  actor.speed = speed | 0;
  if (!actor.settings.is360) return;
  actor.remainderX = 0;
  actor.down = down;
  actor.angle = wrap(down * 64);
  if (!orient(space, actor, angle) && down === UP) takeOff(actor);
  actor.rolling &&= actor.moveY > 0;
  fitHull(space, actor);
}
