// What is in an actor's way. Terrain and moving solids are read alike, as lines of pixels.
import { countBits, LONGEST_LINE, lowestBit, maskRow, span } from "./bit-lines.ts";
import type { Actor, Body } from "./bodies.ts";
import { meets } from "./body-index.ts";
import { PLANES } from "./chunk-store.ts";
import { LADDER, ONE_WAY } from "./materials.ts";
import type { Space } from "./space.ts";
import { DOWN, LEFT, RIGHT, UP } from "./units.ts";

/** Bits of `grid.materials` that block only some steps. */
export const PARTIAL_MATERIALS: number = (15 << ONE_WAY) | (1 << LADDER);

/** Pixels of one material on an actor's plane, rightward or downward from a point. */
export function materialLine(
  { grid, terrain }: Space,
  actor: Actor,
  material: number,
  vertical: number,
  x: number,
  y: number,
  length: number,
): number {
  if (!((grid.materials >> material) & 1)) return 0;
  return grid.line(material * PLANES + actor.plane, vertical, x - terrain.x, y - terrain.y, length);
}

function shapeLine(body: Body, vertical: number, x: number, y: number, length: number): number {
  const column = x - body.x;
  const row = y - body.y;
  const { mask, width, height } = body;
  if (vertical ? column < 0 || column >= width : row < 0 || row >= height) return 0;
  const from = vertical ? -row : -column;
  let bits = span(from, Math.min(from + (vertical ? height : width), length));
  if (!mask || !bits) return bits;
  if (!vertical) return bits & maskRow(mask, column, row);
  for (let at = 0; at < length; at++) if (!mask.get(column, row + at)) bits &= ~(1 << at);
  return bits;
}

/** The pixels of a line that belong to a blocker: of a one-way, only the top edge. */
export function bodyLine(
  body: Body,
  vertical: number,
  x: number,
  y: number,
  length: number,
): number {
  const bits = shapeLine(body, vertical, x, y, length);
  return bits && body.oneWay ? bits & ~shapeLine(body, vertical, x, y - 1, length) : bits;
}

export function heedsOneWays(actor: Actor): boolean {
  return !actor.dropping && !actor.climbing;
}

/** Whether a blocker's pixels stop an actor that steps in a direction. */
function stops(blocker: Body, actor: Actor, direction: number): boolean {
  if (blocker === actor || blocker === actor.pusher) return false;
  if (!((blocker.planes >> actor.plane) & 1)) return false;
  if (blocker.oneWay) return direction === DOWN && heedsOneWays(actor);
  // A crate that is being pushed passes the push on to the crates ahead.
  return !(actor.pusher && actor.blocks && blocker.actorSlot >= 0 && !blocker.busy);
}

/** What the edges and the one-ways add to a line. */
function rareLine(
  space: Space,
  actor: Actor,
  direction: number,
  vertical: number,
  x: number,
  y: number,
  length: number,
): number {
  const { left, top, right, bottom } = space;
  const inside = vertical
    ? x >= left && x < right && span(top - y, bottom - y)
    : y >= top && y < bottom && span(left - x, right - x);
  let bits = ~inside & span(0, length);
  if (direction === DOWN && !heedsOneWays(actor)) return bits;
  bits |= materialLine(space, actor, ONE_WAY + direction, vertical, x, y, length);
  const ladder =
    direction === DOWN ? materialLine(space, actor, LADDER, vertical, x, y, length) : 0;
  return ladder
    ? bits | (ladder & ~materialLine(space, actor, LADDER, vertical, x, y - 1, length))
    : bits;
}

/** The pixels of a line that would stop an actor's step in a direction. */
export function obstacleLine(
  space: Space,
  actor: Actor,
  direction: number,
  vertical: number,
  x: number,
  y: number,
  length: number,
): number {
  const { grid, terrain } = space;
  const width = vertical ? 1 : length;
  const height = vertical ? length : 1;
  let bits = grid.line(actor.plane, vertical, x - terrain.x, y - terrain.y, length);
  if (grid.materials & PARTIAL_MATERIALS || isOutside(space, x, y, width, height)) {
    bits |= rareLine(space, actor, direction, vertical, x, y, length);
  }
  for (let at = 0, count = space.focus(x, y, width, height); at < count; at++) {
    const blocker = space.near[at];
    if (!meets(blocker, x, y, x + width, y + height)) continue;
    const own = bodyLine(blocker, vertical, x, y, length);
    if (own && stops(blocker, actor, direction)) bits |= own;
  }
  return bits;
}

/** Where the line just beyond one side of a body starts. */
export function edgeX({ x, width }: Body, direction: number): number {
  return direction === RIGHT ? x + width : direction === LEFT ? x - 1 : x;
}

export function edgeY({ y, height }: Body, direction: number): number {
  return direction === DOWN ? y + height : direction === UP ? y - 1 : y;
}

/**
 * How far along the line beyond a side the first obstacle is, or with `last` the last one;
 * -1 if the line is free.
 */
export function contact(space: Space, actor: Actor, direction: number, last: boolean): number {
  const vertical = direction & 1;
  const size = vertical ? actor.height : actor.width;
  const x = edgeX(actor, direction);
  const y = edgeY(actor, direction);
  let found = -1;
  for (let at = 0; at < size; at += LONGEST_LINE) {
    const length = Math.min(size - at, LONGEST_LINE);
    const bits = vertical
      ? obstacleLine(space, actor, direction, 1, x, y + at, length)
      : obstacleLine(space, actor, direction, 0, x + at, y, length);
    if (!bits) continue;
    if (!last) return at + lowestBit(bits);
    found = at + 31 - Math.clz32(bits);
  }
  return found;
}

export function isBlocked(space: Space, actor: Actor, direction: number): boolean {
  const vertical = direction & 1;
  const size = vertical ? actor.height : actor.width;
  if (size > LONGEST_LINE) return contact(space, actor, direction, false) >= 0;
  const x = edgeX(actor, direction);
  return obstacleLine(space, actor, direction, vertical, x, edgeY(actor, direction), size) !== 0;
}

/** How many pixels of a blocker stop an actor's step. */
export function touching(blocker: Body, actor: Actor, direction: number): number {
  const vertical = direction & 1;
  const size = vertical ? actor.height : actor.width;
  const x = edgeX(actor, direction);
  const y = edgeY(actor, direction);
  if (!meets(blocker, x, y, x + (vertical ? 1 : size), y + (vertical ? size : 1))) return 0;
  let count = 0;
  for (let at = 0; at < size; at += LONGEST_LINE) {
    const length = Math.min(size - at, LONGEST_LINE);
    count += countBits(
      bodyLine(blocker, vertical, x + at * (1 - vertical), y + at * vertical, length),
    );
  }
  return count && stops(blocker, actor, direction) ? count : 0;
}

/** Makes `space.near` hold the blockers that may touch an actor, and returns how many. */
export function focusOn(space: Space, { x, y, width, height }: Actor): number {
  return space.focus(x - 1, y - 1, width + 2, height + 2);
}

/** The blocker along most of one side; the lowest id on ties. */
export function blockerAt(space: Space, actor: Actor, direction: number): Body | undefined {
  let best: Body | undefined;
  let most = 0;
  for (let at = 0, count = focusOn(space, actor); at < count; at++) {
    const pixels = touching(space.near[at], actor, direction);
    if (pixels > most) {
      most = pixels;
      best = space.near[at];
    }
  }
  return best;
}

/** The free pixels from a point in a direction, or -1 if there are more than `range`. */
export function distanceFrom(
  space: Space,
  actor: Actor,
  direction: number,
  x: number,
  y: number,
  range: number,
): number {
  const backward = direction >= UP;
  for (let at = 0; at <= range; at += LONGEST_LINE) {
    const length = Math.min(range + 1 - at, LONGEST_LINE);
    const start = backward ? 1 - at - length : at;
    const bits =
      direction & 1
        ? obstacleLine(space, actor, direction, 0, x + start, y, length)
        : obstacleLine(space, actor, direction, 1, x, y + start, length);
    if (bits) return at + (backward ? length - 32 + Math.clz32(bits) : lowestBit(bits));
  }
  return -1;
}

/** Whether a blocker has a pixel in a box. */
export function covers(body: Body, x: number, y: number, width: number, height: number): boolean {
  const left = Math.max(x, body.x);
  const top = Math.max(y, body.y);
  const right = Math.min(x + width, body.x + body.width);
  const bottom = Math.min(y + height, body.y + body.height);
  if (left >= right || top >= bottom) return false;
  if (!body.mask && !body.oneWay) return true;
  for (let row = top; row < bottom; row++) {
    for (let at = left; at < right; at += LONGEST_LINE) {
      if (bodyLine(body, 0, at, row, Math.min(right - at, LONGEST_LINE))) return true;
    }
  }
  return false;
}

/** Whether a box holds a solid pixel of anything but `self`. One-ways do not count. */
export function overlapsSolid(
  space: Space,
  self: Body | undefined,
  plane: number,
  x: number,
  y: number,
  width: number,
  height: number,
): boolean {
  if (isOutside(space, x, y, width, height)) return true;
  for (let at = 0, count = space.focus(x, y, width, height); at < count; at++) {
    const blocker = space.near[at];
    if (blocker === self || blocker.oneWay || !((blocker.planes >> plane) & 1)) continue;
    if (covers(blocker, x, y, width, height)) return true;
  }
  return overlapsLayer(space, plane, x, y, width, height);
}

export function overlapsLayer(
  { grid, terrain }: Space,
  layer: number,
  x: number,
  y: number,
  width: number,
  height: number,
): boolean {
  const left = Math.max(x - terrain.x, 0);
  const top = Math.max(y - terrain.y, 0);
  const right = Math.min(x - terrain.x + width, terrain.width);
  const bottom = Math.min(y - terrain.y + height, terrain.height);
  return grid.overlaps(layer, left, top, right - left, bottom - top);
}

/**
 * Whether steps within a box would meet nothing at all, so that an actor may skip them. It is
 * only ever a short cut: the steps themselves would end in the same place.
 */
export function isVoid(
  space: Space,
  actor: Actor,
  x: number,
  y: number,
  width: number,
  height: number,
): boolean {
  if (actor.blocks || space.switchers.length || actor.wantedPlane !== actor.plane) return false;
  if (isOutside(space, x, y, width, height) || hasBlocker(space, x, y, width, height)) return false;
  const { grid, terrain } = space;
  for (let materials = grid.materials; materials; materials &= materials - 1) {
    const layer = lowestBit(materials) * PLANES + actor.plane;
    if (grid.overlaps(layer, x - terrain.x, y - terrain.y, width, height)) return false;
  }
  return true;
}

/** Whether the box of any blocker overlaps a box. */
export function hasBlocker(
  space: Space,
  x: number,
  y: number,
  width: number,
  height: number,
): boolean {
  for (let at = space.focus(x, y, width, height); at--; ) {
    if (meets(space.near[at], x, y, x + width, y + height)) return true;
  }
  return false;
}

function isOutside(space: Space, x: number, y: number, width: number, height: number): boolean {
  return x < space.left || y < space.top || x + width > space.right || y + height > space.bottom;
}
