// How moving solids travel: by velocity, along paths, and under the weight of riders.

import type { Character } from "../handles/character.ts";
import type { SpringOptions } from "../options/solid-options.ts";
import { visit } from "../sensing/regions.ts";
import type { Actor, Platform } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import {
  approach,
  clamp,
  DOWN,
  FARTHEST,
  LEFT,
  limitSpeed,
  PIXEL,
  RIGHT,
  round,
  UP,
  wholePixels,
} from "../units.ts";
import { xIsNext } from "./air.ts";
import { shift } from "./pushing.ts";

/** Moves along a straight path. Returns the direction in which an actor halted it, or -1. */
export function drive(space: Space, platform: Platform, dx: number, dy: number): number {
  const totalX = Math.abs(dx);
  const totalY = Math.abs(dy);
  if (!dx && !dy) return -1;
  const far = Math.max(totalX, totalY);
  if (!platform.blocks || (far > 1 && !space.actorsNear(platform, far + 1))) {
    platform.x = clamp(platform.x + dx, -FARTHEST, FARTHEST);
    platform.y = clamp(platform.y + dy, -FARTHEST, FARTHEST);
    space.moved(platform);
    return -1;
  }
  for (let doneX = 0, doneY = 0; doneX < totalX || doneY < totalY; ) {
    const sideways = xIsNext(doneX, totalX, doneY, totalY);
    if (sideways) doneX++;
    else doneY++;
    const direction = sideways ? (dx > 0 ? RIGHT : LEFT) : dy > 0 ? DOWN : UP;
    space.logLength = 0;
    if (!shift(space, platform, direction)) return direction;
    // The log now holds the platform, and then all whom it moved.
    for (let at = 1; at < space.logLength; at++) {
      const actor = space.logBodies[at] as Actor;
      if (actor.active) visit(space, actor);
    }
  }
  return -1;
}

/** Begins a stretch, at `speed`, from where the platform is to the point it is heading for. */
export function rejoinPath(platform: Platform): void {
  platform.fromX = platform.x;
  platform.fromY = platform.y - (platform.sunk >> 8);
  platform.progress = platform.duration = 0;
  const point = platform.settings.options.path[platform.target];
  if (platform.heading && point?.x === platform.fromX && point.y === platform.fromY) {
    arrive(platform);
  }
}

function arrive(platform: Platform): void {
  const { path, mode, wait } = platform.settings.options;
  const { target } = platform;
  const point = path[target];
  platform.fromX = point.x;
  platform.fromY = point.y;
  platform.progress = 0;
  platform.waiting = point.wait ?? wait;
  if (mode !== "pingPong" || !target) platform.heading = 1;
  if (target === path.length - 1 && (mode !== "loop" || !target)) {
    platform.heading = mode === "once" || !target ? 0 : -1;
  }
  platform.target = (target + platform.heading) % path.length;
  const { ticks } = path[platform.heading < 0 ? platform.target : target];
  platform.duration = ticks === undefined ? 0 : Math.max(ticks, 1);
}

function bounce(space: Space, platform: Platform, spring: SpringOptions): void {
  const { velocityX, velocityY, lockTicks = velocityX ? 12 : 0 } = spring;
  for (let at = space.actorsNear(platform, +platform.blocks); at--; ) {
    const { riding, plane, handle } = space.stack[at];
    if (platform.blocks ? riding !== platform : !((platform.planes >> plane) & 1)) continue;
    const character = handle as Character;
    character.launch(velocityX ?? character.velocityX, velocityY ?? character.velocityY, lockTicks);
  }
}

export function advancePlatform(space: Space, platform: Platform): void {
  const { path, running, speed, float, spring } = platform.settings.options;
  if (spring && running) bounce(space, platform, spring);
  const { y, sunk: sunkBefore, fromX, fromY, duration } = platform;
  let sunk = 0;
  if (float) {
    const depth = Math.min(float.maxSink, platform.riders * float.sinkPerRider) * PIXEL;
    const pace = depth > sunkBefore ? float.sinkSpeed : float.riseSpeed;
    sunk = approach(sunkBefore, depth, (pace * PIXEL) | 0);
  }
  let dx = 0;
  let dy = (sunk >> 8) - (sunkBefore >> 8);
  let { progress } = platform;
  let arrives = false;
  platform.carryX = platform.carryY = 0;

  if (running && !path.length) {
    platform.carryX = platform.velocityX;
    platform.carryY = platform.velocityY;
    platform.remainderX += platform.velocityX;
    platform.remainderY += platform.velocityY;
    dx = wholePixels(platform.remainderX);
    const wholeY = wholePixels(platform.remainderY);
    dy += wholeY;
    platform.remainderX -= dx * PIXEL;
    platform.remainderY -= wholeY * PIXEL;
  } else if (running && platform.waiting) {
    platform.waiting--;
  } else if (running && platform.heading) {
    const spanX = path[platform.target].x - fromX;
    const spanY = path[platform.target].y - fromY;
    // Square roots are correctly rounded in every engine.
    const length = Math.sqrt(spanX * spanX + spanY * spanY);
    const total = duration || Math.min(Math.ceil(length * PIXEL), 2 ** 30) | 0 || 1;
    const pace = duration ? 1 : (speed * PIXEL) | 0;
    progress = Math.min(progress + pace, total);
    arrives = progress === total;
    dx = fromX + round((spanX * progress) / total) - platform.x;
    dy = fromY + round((spanY * progress) / total) + (sunk >> 8) - y;
    platform.carryX = limitSpeed(((spanX * pace * PIXEL) / total) | 0);
    platform.carryY = limitSpeed(((spanY * pace * PIXEL) / total) | 0);
  }

  if (drive(space, platform, dx, dy) < 0) {
    platform.sunk = sunk;
    platform.progress = progress;
    if (arrives) arrive(platform);
  } else {
    const reached = sunkBefore + (platform.y - y) * PIXEL;
    platform.sunk = clamp(reached, Math.min(sunk, sunkBefore), Math.max(sunk, sunkBefore));
    platform.carryX = platform.carryY = 0;
  }
}
