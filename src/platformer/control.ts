// One tick of one actor: what its input asks for, and then the travel.
import { fly, isOnLadder, nudge } from "./movement/air.ts";
import { followGround, takeOff, walk } from "./movement/ground.ts";
import { standIfSupported } from "./movement/placement.ts";
import { step } from "./movement/pushing.ts";
import { fitHull } from "./movement/reshape.ts";
import { motionOf, steerInAir, steerOnGround } from "./movement/steering.ts";
import { rewind, snapDown } from "./movement/stride.ts";
import { blockerAt, isBlocked } from "./sensing/obstacles.ts";
import { centreY, inMiddle, isBuoyed, isInWater, soak, visit } from "./sensing/regions.ts";
import { type Actor, JUMP, JUMPED, LANDED, type LAUNCH, Platform } from "./state/bodies.ts";
import type { Space } from "./state/space.ts";
import { LADDER } from "./terrain/materials.ts";
import { cosine, DOWN, limitSpeed, scale, sine } from "./units.ts";

export function advanceActor(space: Space, actor: Actor): void {
  const { settings, pushing } = actor;
  const { jump: held } = actor.input;
  if (held && !actor.jumpHeld) actor.bufferTimer = settings.bufferTicks + 1;
  else if (actor.bufferTimer) actor.bufferTimer--;
  actor.jumpHeld = !!held;
  actor.pushing = false;
  space.logLength = 0;
  visit(space, actor);

  if (actor.moveY) {
    grabLadder(space, actor);
    dropThrough(space, actor);
  }
  const jumped = actor.bufferTimer > 0 && settings.byInput && jump(space, actor);
  // In 360 mode, as in the games it follows, the tick of a jump only sets the velocity.
  if (!(jumped && settings.is360)) {
    strikePose(space, actor);
    const { x, grounded } = actor;
    travel(space, actor);
    if (pushing && actor.x === x) actor.pushing ||= leansOnWall(space, actor);
    // An upright walk has just found its support; anything else may have lost it.
    const walked = grounded && actor.x !== x && !settings.is360;
    space.logLength = 0;
    if (actor.grounded && !walked && snapDown(space, actor) < 0) takeOff(actor);
  }
  soak(space, actor);
  noteSupport(space, actor);
  space.moved(actor);

  const afloat = isBuoyed(actor) && !isInWater(space, actor, -1);
  if (actor.grounded || actor.climbing || afloat) actor.coyoteTimer = settings.coyoteTicks + 1;
  else if (actor.coyoteTimer) actor.coyoteTimer--;
  if (actor.lockTimer) actor.lockTimer--;
}

/** A wall takes all speed, so one who keeps pushing tries a pixel only every few ticks. */
function leansOnWall(space: Space, actor: Actor): boolean {
  const way = Math.sign(actor.settings.byInput ? actor.moveX : actor.speed || actor.velocityX);
  return way !== 0 && isBlocked(space, actor, (actor.down + way) & 3);
}

function travel(space: Space, actor: Actor): void {
  const { settings } = actor;
  const floats = actor.grounded && isBuoyed(actor) && actor.moveY <= 0;
  if (floats && isInWater(space, actor, -1) && hasRoom(space, actor, 1)) {
    takeOff(actor);
    actor.velocityY -= settings.buoyancy;
  }
  if (actor.grounded) {
    steerOnGround(space, actor);
    actor.remainderX += actor.speed;
  } else {
    steerInAir(actor);
    actor.remainderX += actor.velocityX;
    actor.remainderY += actor.velocityY;
  }

  // What one medium leaves unspent goes to the other.
  for (let grounded = !actor.grounded; grounded !== actor.grounded; ) {
    grounded = actor.grounded;
    if (grounded) walk(space, actor);
    else fly(space, actor);
  }
  visit(space, actor);

  if (actor.climbing && !isOnLadder(space, actor)) {
    actor.climbing = false;
    actor.velocityY = Math.max(actor.velocityY, 0);
    // At the top it stands, though only one foot may be on the ladder.
    standIfSupported(space, actor);
    if (actor.grounded) actor.events |= LANDED;
    else fly(space, actor);
  }
  if (actor.grounded) {
    if (actor.down || actor.slipTimer) slip(actor);
  } else if (!actor.climbing) {
    const { gravity, maxFall } = motionOf(actor);
    const { velocityY } = actor;
    if (!isBuoyed(actor) || actor.moveY > 0) {
      actor.velocityY = Math.min(velocityY + gravity, maxFall);
    } else if (velocityY > 0 || isInWater(space, actor, -1)) {
      actor.velocityY = Math.max(velocityY - settings.buoyancy, Math.min(velocityY, 0 - maxFall));
    } else {
      actor.velocityY = 0;
    }
    if (actor.velocityY >= 0) actor.rising = 0;
  }
}

/** Drops a slow actor from a wall or ceiling. One that has just slipped may slide down a wall. */
function slip(actor: Actor): void {
  const { slipSpeed, slipTicks } = actor.settings;
  const sliding = actor.slipTimer > 0 && Math.abs(actor.angle) <= 64;
  if (actor.slipTimer) actor.slipTimer--;
  if (actor.down === DOWN || sliding || Math.abs(actor.speed) >= slipSpeed) return;
  actor.speed = actor.remainderX = 0;
  actor.slipTimer = slipTicks;
  takeOff(actor);
}

/** Notes what an actor rides, and how that moves. */
function noteSupport(space: Space, actor: Actor): void {
  if (actor.grounded) {
    followGround(actor);
    actor.riding = blockerAt(space, actor, actor.down);
  }
  let speedX = 0;
  let speedY = 0;
  // A crate may itself ride something. The limit ends a ring of them, which 360 mode allows.
  for (let support = actor.riding, depth = 0; support && depth < 64; depth++) {
    if (support instanceof Platform) {
      speedX += support.carryX + support.belt;
      speedY += support.carryY;
      break;
    }
    speedX += support.velocityX;
    speedY += support.velocityY;
    support = (support as Actor).riding;
  }
  if ((speedX || speedY) && actor.settings.momentumTicks) {
    actor.momentumX = speedX;
    actor.momentumY = Math.min(speedY, 0);
    actor.momentumTimer = actor.settings.momentumTicks;
  } else if (actor.momentumTimer ? !--actor.momentumTimer : actor.grounded) {
    actor.momentumX = actor.momentumY = 0;
  }
}

function hasRoom(space: Space, actor: Actor, headroom: number): boolean {
  const { x, y } = actor;
  const mark = space.logLength;
  let room = 0;
  while (room < headroom && step(space, actor, actor.down ^ 2)) room++;
  rewind(space, actor, x, y, mark);
  return room === headroom;
}

function jump(space: Space, actor: Actor): boolean {
  const { settings, angle, speed } = actor;
  if (!actor.coyoteTimer || actor.lockTimer) return false;
  if (!hasRoom(space, actor, settings.headroom)) return false;
  const { jumpSpeed, topSpeed } = motionOf(actor);
  const pace = Math.abs(actor.grounded ? speed : actor.velocityX);
  const boost = pace >= topSpeed ? settings.jumpBoost : (settings.jumpBoost * pace) / topSpeed;
  const impulse = (jumpSpeed + boost) | 0;
  if (settings.is360) {
    actor.rolling = true;
    actor.crouching = false;
    fitHull(space, actor);
  }
  if (!actor.grounded) actor.velocityY = 0;
  leap(actor, JUMP);
  actor.velocityX = limitSpeed(actor.velocityX + actor.momentumX - scale(impulse, sine(angle)));
  actor.velocityY = limitSpeed(actor.velocityY + actor.momentumY - scale(impulse, cosine(angle)));
  actor.events |= JUMPED;
  return true;
}

/** Leaves the ground or a ladder for good: no late jump can follow. */
export function leap(actor: Actor, cause: typeof JUMP | typeof LAUNCH): void {
  actor.leftLadder = actor.climbing || (actor.leftLadder && actor.rising > 0);
  takeOff(actor);
  actor.rising = cause;
  actor.dropping = false;
  actor.remainderY = actor.coyoteTimer = actor.momentumTimer = 0;
  if (cause === JUMP) actor.bufferTimer = 0;
  else actor.momentumX = actor.momentumY = 0;
}

function grabLadder(space: Space, actor: Actor): void {
  if (actor.climbing || actor.lockTimer || actor.down !== DOWN) return;
  if (actor.rising && actor.leftLadder) return;
  const descends = actor.grounded && actor.moveY > 0;
  if (!inMiddle(space, actor, LADDER, descends ? actor.y + actor.height : centreY(actor), 1))
    return;
  actor.climbing = true;
  if (descends && !step(space, actor, DOWN) && !nudge(space, actor, DOWN)) {
    actor.climbing = false;
    return;
  }
  takeOff(actor);
  actor.climbing = true;
  actor.rolling = actor.dropping = false;
  actor.rising = actor.velocityX = actor.remainderX = actor.remainderY = 0;
}

function dropThrough(space: Space, actor: Actor): void {
  const { dropThrough } = actor.settings;
  if (actor.moveY < 0 || !actor.grounded || actor.down !== DOWN) return;
  if (dropThrough === "never" || (dropThrough === "downJump" && !actor.bufferTimer)) return;
  if (!isBlocked(space, actor, DOWN)) return;
  actor.dropping = true;
  actor.dropping = step(space, actor, DOWN);
  if (!actor.dropping) return;
  const { riding } = actor;
  takeOff(actor);
  // Or a sinking lift would overtake it.
  if (riding instanceof Platform) actor.velocityY += Math.max(riding.carryY, 0);
  actor.coyoteTimer = actor.bufferTimer = 0;
}

/** Starts and ends rolling and crouching, and gives the hull the size for them. */
function strikePose(space: Space, actor: Actor): void {
  const { settings, crouching } = actor;
  const ducks = actor.moveY > 0 && !actor.climbing && (actor.grounded || crouching);
  if (!settings.is360) actor.rolling = false;
  else if (ducks && !crouching && Math.abs(actor.speed) >= settings.rollSpeed) actor.rolling = true;
  actor.crouching = ducks && !actor.rolling && settings.crouchHeight > 0;
  // Under a low ceiling it stays down.
  if (!fitHull(space, actor)) actor.crouching ||= crouching;
}
