// The line of sight through a point of the screen is (ground.x + z, ground.y + z, z), where `ground`
// is its point at z = 0. So a place on it is named by its z, and the viewer looks from high to low.

import { type Box, type Point3, snap } from "../model/box.ts";
import type { IsoObject } from "../model/iso-object.ts";
import { maskCovers } from "../model/look.ts";
import { toWorld } from "../model/projection.ts";
import type { Ordering } from "../order/ordering.ts";
import { type DrawPiece, listPieces } from "../order/pieces.ts";
import { SEARCH_MARGIN } from "./nearby.ts";

/** What is seen at a point of the screen, and the point of its box that is seen there. */
export interface IsoPick<Data = unknown> extends Point3 {
  object: IsoObject<Data>;
  /** As seen on screen: `"left"` faces along y, and `"right"` along x. */
  face: "top" | "left" | "right";
}

/** Picking cuts this many columns to a pixel, so that it agrees with a picture at any zoom. */
const PICK_SCALE = 4096;

/** The frontmost object at a point that passes a filter. The ordering must be current. */
export function pick<Data>(
  ordering: Ordering,
  screenX: number,
  screenY: number,
  filter: (object: IsoObject<Data>) => boolean,
): IsoPick<Data> | undefined {
  const { shapes, grid } = ordering.store;
  const ground = toWorld(screenX, screenY, 0, shapes.ratio);
  const slots = grid.search(
    screenX - SEARCH_MARGIN,
    screenY - SEARCH_MARGIN,
    screenX + SEARCH_MARGIN,
    screenY + SEARCH_MARGIN,
  );
  const pieces = listPieces(ordering, slots, PICK_SCALE).pieces as DrawPiece<Data>[];
  for (const { object, left, right } of pieces.reverse()) {
    if (screenX < left || screenX >= right) continue;
    const { look } = object;
    const isSeen = look?.mask
      ? maskCovers(look, look.mask, screenX - object.screenX, screenY - object.screenY)
      : passesThrough(object, ground);
    if (!isSeen) continue;
    const picked = pointSeen(object, ground);
    if (filter(object)) return picked;
  }
  return undefined;
}

/** The slab test: the line must come between each pair of faces before it leaves any other pair. */
function passesThrough({ x, y, z, width, depth, height }: Box, ground: Point3): boolean {
  const entryX = snap(x + width) - ground.x;
  const entryY = snap(y + depth) - ground.y;
  const entryZ = snap(z + height);
  const exitX = snap(x) - ground.x;
  const exitY = snap(y) - ground.y;
  const exitZ = snap(z);
  // Each comparison is one side of the outline. A point on a side counts as the point just to its
  // right does, as a pixel's centre would, so the three sides on the left are the inclusive ones.
  const isPastLeftSides = exitX <= entryZ && exitX <= entryY && exitZ <= entryY;
  const isShortOfRightSides = exitY < entryZ && exitY < entryX && exitZ < entryX;
  return isPastLeftSides && isShortOfRightSides;
}

/** The line enters a box at the last of the three near faces' planes that it crosses. */
function pointSeen<Data>(object: IsoObject<Data>, ground: Point3): IsoPick<Data> {
  const { x, y, z, width, depth, height } = object;
  const right = snap(x + width) - ground.x;
  const left = snap(y + depth) - ground.y;
  const top = snap(z + height);
  const entry = Math.min(right, left, top);
  const side = entry === right ? "right" : "left";
  return {
    object,
    // Art may hang outside the box; the point is then brought back onto it.
    x: clamp(ground.x + entry, x, x + width),
    y: clamp(ground.y + entry, y, y + depth),
    z: clamp(entry, z, z + height),
    face: entry === top ? "top" : side,
  };
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
