// What lies within a box.

import { hasBit, LONGEST_LINE, ROW } from "../math/bit-lines.ts";
import type { Body } from "../state/bodies.ts";
import { meets } from "../state/body-index.ts";
import type { Space } from "../state/space.ts";
import { SOLID } from "../terrain/materials.ts";
import { bodyLine, shapeLine } from "./lines.ts";

/** Whether a body has a pixel in a box. Of a one-way only the top edge counts, unless `whole`. */
export function covers(
  body: Body,
  x: number,
  y: number,
  width: number,
  height: number,
  whole = false,
): boolean {
  const left = Math.max(x, body.x);
  const top = Math.max(y, body.y);
  const right = Math.min(x + width, body.x + body.width);
  const bottom = Math.min(y + height, body.y + body.height);
  if (left >= right || top >= bottom) return false;
  if (!body.mask && !body.oneWay) return true;
  const readLine = whole ? shapeLine : bodyLine;
  for (let row = top; row < bottom; row++) {
    for (let at = left; at < right; at += LONGEST_LINE) {
      if (readLine(body, ROW, at, row, Math.min(right - at, LONGEST_LINE))) return true;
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
  if (space.isOutside(x, y, width, height)) return true;
  const count = space.focus(x, y, width, height);
  for (let at = 0; at < count; at++) {
    const blocker = space.nearBlockers[at];
    if (blocker === self || blocker.oneWay || !hasBit(blocker.planes, plane)) continue;
    if (covers(blocker, x, y, width, height)) return true;
  }
  return hasMaterial(space, SOLID, plane, x, y, width, height);
}

/** Whether the terrain has a pixel of a material in a box. */
export function hasMaterial(
  space: Space,
  material: number,
  plane: number,
  x: number,
  y: number,
  width: number,
  height: number,
): boolean {
  return hasAnyMaterial(space, 1 << material, plane, x, y, width, height);
}

/** The same for any of the materials whose bits are given. */
export function hasAnyMaterial(
  { grid, terrain }: Space,
  materials: number,
  plane: number,
  x: number,
  y: number,
  width: number,
  height: number,
): boolean {
  if ((grid.possibleMaterials & materials) === 0) return false;
  const left = Math.max(x - terrain.x, 0);
  const top = Math.max(y - terrain.y, 0);
  const right = Math.min(x - terrain.x + width, terrain.width);
  const bottom = Math.min(y - terrain.y + height, terrain.height);
  if (left >= right || top >= bottom) return false;
  return grid.holdsAny(materials, plane, left, top, right - left, bottom - top);
}

/** Whether the box of any blocker overlaps a box. */
export function hasBlocker(
  space: Space,
  x: number,
  y: number,
  width: number,
  height: number,
): boolean {
  const count = space.focus(x, y, width, height);
  for (let at = 0; at < count; at++) {
    if (meets(space.nearBlockers[at], x, y, x + width, y + height)) return true;
  }
  return false;
}
