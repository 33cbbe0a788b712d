// What is in an actor's way. Terrain and moving solids are read alike, as lines of pixels.
import { countBits, LONGEST_LINE, lowestBit, maskRow, span } from "../bit-lines.ts";
import type { Actor, Body } from "../state/bodies.ts";
import { meets } from "../state/body-index.ts";
import type { Space } from "../state/space.ts";
import { PLANES } from "../terrain/chunk-store.ts";
import { LADDER, ONE_WAY, SOLID } from "../terrain/materials.ts";
import { DOWN, LEFT, RIGHT, UP } from "../units.ts";

/** Bits of `grid.materials` that block only some steps. */
export const PARTIAL_MATERIALS: number = (15 << ONE_WAY) | (1 << LADDER);

/** Pixels of one material on an actor's plane, rightward or downward from a point. */
function materialLine(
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
  const count = space.focus(x, y, width, height);
  return count ? bits | blockerLine(space, actor, direction, vertical, x, y, length, count) : bits;
}

/** What the first `count` of the near blockers add to a line. */
function blockerLine(
  space: Space,
  actor: Actor,
  direction: number,
  vertical: number,
  x: number,
  y: number,
  length: number,
  count: number,
): number {
  let bits = 0;
  for (let at = 0; at < count; at++) {
    const blocker = space.near[at];
    if (!meets(blocker, x, y, x + (vertical ? 1 : length), y + (vertical ? length : 1))) continue;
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

/** How far along a line of any length its first obstacle is, or its `last`; -1 if it is free. */
export function search(
  space: Space,
  actor: Actor,
  direction: number,
  vertical: number,
  x: number,
  y: number,
  size: number,
  last: boolean,
): number {
  for (let done = 0; done < size; done += LONGEST_LINE) {
    const length = Math.min(size - done, LONGEST_LINE);
    const at = last ? size - done - length : done;
    const below = at * vertical;
    const bits = obstacleLine(space, actor, direction, vertical, x + at - below, y + below, length);
    if (bits) return at + (last ? 31 - Math.clz32(bits) : lowestBit(bits));
  }
  return -1;
}

/** Searches the line just beyond one side of the hull. */
export function contact(space: Space, actor: Actor, direction: number, last = false): number {
  const vertical = direction & 1;
  const size = vertical ? actor.height : actor.width;
  const x = edgeX(actor, direction);
  const y = edgeY(actor, direction);
  // Most hulls need one line, and this is the hottest path of all.
  if (size > LONGEST_LINE) return search(space, actor, direction, vertical, x, y, size, last);
  const bits = obstacleLine(space, actor, direction, vertical, x, y, size);
  return last ? 31 - Math.clz32(bits) : lowestBit(bits);
}

export function isBlocked(space: Space, actor: Actor, direction: number): boolean {
  return contact(space, actor, direction) >= 0;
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
  return hasMaterial(space, SOLID, plane, x, y, width, height);
}

/** Whether the terrain has a pixel of a material in a box. */
export function hasMaterial(
  { grid, terrain }: Space,
  material: number,
  plane: number,
  x: number,
  y: number,
  width: number,
  height: number,
): boolean {
  if (!((grid.materials >> material) & 1)) return false;
  const left = Math.max(x - terrain.x, 0);
  const top = Math.max(y - terrain.y, 0);
  const right = Math.min(x - terrain.x + width, terrain.width);
  const bottom = Math.min(y - terrain.y + height, terrain.height);
  return grid.overlaps(material * PLANES + plane, left, top, right - left, bottom - top);
}

export function standsOnTerrain(space: Space, { x, y, width, height, plane }: Actor): boolean {
  return (
    hasMaterial(space, SOLID, plane, x, y + height, width, 1) ||
    hasMaterial(space, ONE_WAY + DOWN, plane, x, y + height, width, 1)
  );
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
  const { left, top, right, bottom } = space;
  return ((x - left) | (y - top) | (right - x - width) | (bottom - y - height)) < 0;
}
