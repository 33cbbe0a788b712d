// Solids move in turn. So what rides across two of them is held up by one while the other sinks,
// or is pushed by one and then carried by the other. This mends that, once all have moved.

import { DOWN, LEFT, RIGHT } from "../math/directions.ts";
import { noteRegions } from "../sensing/regions.ts";
import { type Body, CharacterBody, SolidBody } from "../state/bodies.ts";
import type { Space } from "../state/space.ts";
import { GENTLE, movePixel } from "./pushing.ts";

/** Takes the first `count` riders as far as their supports have gone in this tick. */
export function catchUpWithSupports(space: Space, riders: CharacterBody[], count: number): void {
  // A crate may have to wait for another to make way, but never for more than all the others.
  for (let pass = 0; pass < count; pass++) {
    let anyMoved = false;
    for (let at = 0; at < count; at++) if (catchUp(space, riders[at])) anyMoved = true;
    if (!anyMoved) return;
  }
}

/** Returns whether the rider moved. */
function catchUp(space: Space, rider: CharacterBody): boolean {
  const { riding, x, y } = rider;
  if (!riding || !rider.active || rider.down !== DOWN) return false;
  const lift = bottomOfStack(rider);
  const lagX = travelX(lift) - travelX(rider);
  const lagY = travelY(lift) - travelY(rider);
  if (lagX === 0 && lagY === 0) return false;

  if (lift instanceof SolidBody && hasTwin(space, lift, rider.width)) {
    const isAboard = carry(space, rider, DOWN, lagY);
    if (isAboard) carry(space, rider, lagX > 0 ? RIGHT : LEFT, Math.abs(lagX));
  } else if (isOverSupport(rider, riding)) {
    const gap = travelY(riding) - travelY(rider);
    // Its own tick closes a smaller one.
    if (gap > rider.settings.snapDown) carry(space, rider, DOWN, gap);
  }
  if (rider.x === x && rider.y === y) return false;
  space.moved(rider);
  return true;
}

/** One that a wall has scraped off its support falls by itself. One that holds on is beside it. */
function isOverSupport({ x, width, grounded }: CharacterBody, support: Body): boolean {
  const reach = grounded ? 0 : 1;
  return x - reach < support.x + support.width && x + width + reach > support.x;
}

/** What a rider rides, through any crates between. */
function bottomOfStack(rider: CharacterBody): Body {
  let body: Body = rider;
  // Characters on walls can ride each other, so it only goes down.
  while (body instanceof CharacterBody && body.riding && body.riding.previousY > body.previousY) {
    body = body.riding;
  }
  return body;
}

/** Whether a lift has moved, and another within `reach` to either side has gone the same way. */
function hasTwin(space: Space, lift: SolidBody, reach: number): boolean {
  const dx = travelX(lift);
  const dy = travelY(lift);
  if (dx === 0 && dy === 0) return false;
  const left = lift.x - reach;
  const right = lift.x + lift.width + reach;
  const count = space.focus(left, lift.y, right - left, lift.height);
  for (let at = 0; at < count; at++) {
    const other = space.nearBlockers[at];
    if (other === lift || !other.active || !(other instanceof SolidBody)) continue;
    // The focus may hold more than was asked for.
    const isNear = other.x < right && other.x + other.width > left;
    const isLevel = other.y < lift.y + lift.height && other.y + other.height > lift.y;
    if (isNear && isLevel && travelX(other) === dx && travelY(other) === dy) return true;
  }
  return false;
}

/** Returns whether the rider went all the way. */
function carry(space: Space, rider: CharacterBody, direction: number, distance: number): boolean {
  for (let done = 0; done < distance; done++) {
    if (!movePixel(space, rider, direction, GENTLE)) return false;
    noteRegions(space, rider);
  }
  return true;
}

function travelX(body: Body): number {
  return body.x - body.previousX;
}

function travelY(body: Body): number {
  return body.y - body.previousY;
}
