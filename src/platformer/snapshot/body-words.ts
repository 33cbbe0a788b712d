// The state of each kind of body as words of a snapshot. Reading mirrors writing, line for line.
import { Actor, type Body, Platform } from "../state/bodies.ts";
import { PIXEL, toAxis } from "../units.ts";

const BODY_WORDS = 12;
/** By kind: character, solid, plane switcher. */
export const STATE_WORDS: readonly number[] = [BODY_WORDS + 17, BODY_WORDS + 10, BODY_WORDS];

export function kindOf(body: Body): number {
  return body instanceof Actor ? 0 : body instanceof Platform ? 1 : 2;
}

export function writeState(body: Body, words: Int32Array, start: number): void {
  let at = start;
  words[at++] = body.birth;
  words[at++] = +body.active;
  words[at++] = body.x;
  words[at++] = body.y;
  words[at++] = body.width;
  words[at++] = body.height;
  words[at++] = body.previousX;
  words[at++] = body.previousY;
  words[at++] = body.velocityX;
  words[at++] = body.velocityY;
  words[at++] = body.remainderX;
  words[at++] = body.remainderY;
  if (body instanceof Actor) {
    words[at++] = body.riding?.id ?? 0;
    words[at++] = (toAxis(body.input.moveX) << 16) | (toAxis(body.input.moveY) & 0xffff);
    words[at++] =
      +!!body.input.jump |
      (+body.jumpHeld << 1) |
      (+body.grounded << 2) |
      (+body.climbing << 3) |
      (+body.crouching << 4) |
      (+body.rolling << 5) |
      (+body.pushing << 6) |
      (+body.dropping << 7) |
      (+body.wet << 8) |
      (+body.sawWater << 9) |
      (+body.turned << 10) |
      (+(body.facing < 0) << 11) |
      (body.rising << 12) |
      (body.plane << 14) |
      (body.wantedPlane << 16) |
      (body.down << 18) |
      (+body.leftLadder << 20) |
      (body.angle << 24);
    words[at++] = body.speed;
    words[at++] = body.beltRemainder;
    words[at++] = body.momentumX;
    words[at++] = body.momentumY;
    words[at++] = body.momentumTimer;
    words[at++] = body.coyoteTimer;
    words[at++] = body.bufferTimer;
    words[at++] = body.slipTimer;
    words[at++] = body.lockTimer;
    words[at++] = body.wetTicks;
    words[at++] = body.seenX;
    words[at++] = body.seenY;
    words[at++] = body.events;
    words[at++] = body.impact;
  } else if (body instanceof Platform) {
    words[at++] = body.fromX;
    words[at++] = body.fromY;
    words[at++] = body.target;
    words[at++] = body.heading;
    words[at++] = body.duration;
    words[at++] = body.progress;
    words[at++] = body.waiting;
    words[at++] = body.sunk;
    words[at++] = body.carryX;
    words[at++] = body.carryY;
  }
}

export function readState(
  body: Body,
  words: Int32Array,
  start: number,
  bodies: Map<number, Body>,
): void {
  let at = start;
  body.birth = words[at++];
  body.active = words[at++] > 0;
  body.x = words[at++];
  body.y = words[at++];
  body.width = words[at++];
  body.height = words[at++];
  body.previousX = words[at++];
  body.previousY = words[at++];
  body.velocityX = words[at++];
  body.velocityY = words[at++];
  body.remainderX = words[at++];
  body.remainderY = words[at++];
  if (body instanceof Actor) {
    const riding = words[at++];
    body.riding = riding ? bodies.get(riding) : undefined;
    const axes = words[at++];
    body.input.moveX = (axes >> 16) / PIXEL;
    body.input.moveY = ((axes << 16) >> 16) / PIXEL;
    const bits = words[at++];
    body.input.jump = !!(bits & 1);
    body.jumpHeld = !!(bits & 2);
    body.grounded = !!(bits & 4);
    body.climbing = !!(bits & 8);
    body.crouching = !!(bits & 16);
    body.rolling = !!(bits & 32);
    body.pushing = !!(bits & 64);
    body.dropping = !!(bits & 128);
    body.wet = !!(bits & 256);
    body.sawWater = !!(bits & 512);
    body.turned = !!(bits & 1024);
    body.facing = bits & 2048 ? -1 : 1;
    body.rising = (bits >> 12) & 3;
    body.plane = (bits >> 14) & 3;
    body.wantedPlane = (bits >> 16) & 3;
    body.down = (bits >> 18) & 3;
    body.leftLadder = !!(bits & (1 << 20));
    body.angle = bits >> 24;
    body.speed = words[at++];
    body.beltRemainder = words[at++];
    body.momentumX = words[at++];
    body.momentumY = words[at++];
    body.momentumTimer = words[at++];
    body.coyoteTimer = words[at++];
    body.bufferTimer = words[at++];
    body.slipTimer = words[at++];
    body.lockTimer = words[at++];
    body.wetTicks = words[at++];
    body.seenX = words[at++];
    body.seenY = words[at++];
    body.events = words[at++];
    body.impact = words[at++];
    body.due = 0;
  } else if (body instanceof Platform) {
    body.fromX = words[at++];
    body.fromY = words[at++];
    body.target = words[at++];
    body.heading = words[at++];
    body.duration = words[at++];
    body.progress = words[at++];
    body.waiting = words[at++];
    body.sunk = words[at++];
    body.carryX = words[at++];
    body.carryY = words[at++];
  }
}
