// The columns of the screen in which two objects overlap, and so in which their order matters.

import type { IsoObject } from "../model/iso-object.ts";
import {
  BOX,
  LEFT,
  MAX_X,
  MAX_Y,
  MAX_Z,
  MIN_X,
  MIN_Y,
  MIN_Z,
  RECTANGLE,
  RIGHT,
  WEDGE,
} from "../store/layout.ts";
import type { Shapes } from "../store/shapes.ts";
import type { Span } from "./span.ts";
import { columnsOfWedges } from "./wedge-columns.ts";

/**
 * The columns in which the outlines of two boxes overlap, if they do. The differences x − z, y − z
 * and x − y are each constant along a line of sight, and an outline is a range of each. So is the
 * overlap of two outlines.
 */
export function columnsOfOutlines(
  { boxes, flags, objects, ratio }: Shapes,
  slot: number,
  other: number,
): Span | undefined {
  if ((flags[slot] | flags[other]) & WEDGE) {
    const turned = (each: number) => (objects[each] as IsoObject).turned;
    return columnsOfWedges(turned(slot), turned(other), ratio);
  }
  const own = (field: number, less: number) => boxes[slot * BOX + field] - boxes[slot * BOX + less];
  const others = (field: number, less: number) =>
    boxes[other * BOX + field] - boxes[other * BOX + less];
  const leastXZ = Math.max(own(MIN_X, MAX_Z), others(MIN_X, MAX_Z));
  const leastYZ = Math.max(own(MIN_Y, MAX_Z), others(MIN_Y, MAX_Z));
  const leastXY = Math.max(own(MIN_X, MAX_Y), others(MIN_X, MAX_Y));
  const mostXZ = Math.min(own(MAX_X, MIN_Z), others(MAX_X, MIN_Z));
  const mostYZ = Math.min(own(MAX_Y, MIN_Z), others(MAX_Y, MIN_Z));
  const mostXY = Math.min(own(MAX_X, MIN_Y), others(MAX_X, MIN_Y));

  // A column is a value of x − y. That is (x − z) − (y − z), so the other two ranges limit it too.
  const from = (Math.max(leastXY, leastXZ - mostYZ) * ratio) / 2;
  const to = (Math.min(mostXY, mostXZ - leastYZ) * ratio) / 2;
  return leastXZ < mostXZ && leastYZ < mostYZ && from < to ? { from, to } : undefined;
}

/** The columns in which the rectangles of two linked slots overlap. */
export function columnsOfRectangles({ rectangles }: Shapes, slot: number, other: number): Span {
  return {
    from: Math.max(rectangles[slot * RECTANGLE + LEFT], rectangles[other * RECTANGLE + LEFT]),
    to: Math.min(rectangles[slot * RECTANGLE + RIGHT], rectangles[other * RECTANGLE + RIGHT]),
  };
}
