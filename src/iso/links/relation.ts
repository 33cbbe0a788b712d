// Which of two objects is behind the other, in which columns, and how sure that is.

import type { IsoObject } from "../model/iso-object.ts";
import * as layout from "../store/layout.ts";
import type { Shapes } from "../store/shapes.ts";

// V8 folds a module's own constants into a loop, but reloads imported ones at every use.
const MIN_X = layout.MIN_X;
const MIN_Y = layout.MIN_Y;
const MIN_Z = layout.MIN_Z;
const MAX_X = layout.MAX_X;
const MAX_Y = layout.MAX_Y;
const MAX_Z = layout.MAX_Z;
const BOX = layout.BOX;
const HAS_SPRITE = layout.HAS_SPRITE;
const LINK_SHIFT = layout.LINK_SHIFT;
const LINK_BITS = layout.LINK_BITS;

const X_AXIS = 1;
const Z_AXIS = 4;

/**
 * Of the first `count` of `others`, whose rectangles must overlap a slot's, writes each that it
 * meets to `pairs` as [slot, link], from `start` on. Returns where that ends.
 */
export function linkAll(
  shapes: Shapes,
  slot: number,
  others: Int32Array,
  count: number,
  pairs: Int32Array,
  start: number,
): number {
  const { boxes, flags } = shapes;
  const minX = boxes[slot * BOX + MIN_X];
  const minY = boxes[slot * BOX + MIN_Y];
  const minZ = boxes[slot * BOX + MIN_Z];
  const maxX = boxes[slot * BOX + MAX_X];
  const maxY = boxes[slot * BOX + MAX_Y];
  const maxZ = boxes[slot * BOX + MAX_Z];
  let length = start;
  for (let at = 0; at < count; at++) {
    const other = others[at];
    const q = other * BOX;
    const pastX = maxX - boxes[q + MIN_X];
    const pastY = maxY - boxes[q + MIN_Y];
    const pastZ = maxZ - boxes[q + MIN_Z];
    const otherPastX = boxes[q + MAX_X] - minX;
    const otherPastY = boxes[q + MAX_Y] - minY;
    const otherPastZ = boxes[q + MAX_Z] - minZ;
    // Outlines meet where their ranges of a and b overlap, as those of c do already. Sprites count
    // by whole frames, not masks: a mask may leave out faint pixels, which need an order too.
    const apart =
      pastX + otherPastZ <= 0 ||
      otherPastX + pastZ <= 0 ||
      pastY + otherPastZ <= 0 ||
      otherPastY + pastZ <= 0;
    if (apart && !((flags[slot] | flags[other]) & HAS_SPRITE)) continue;
    const isBehind = pastZ <= 0 || pastX <= 0 || pastY <= 0;
    const otherIsBehind = otherPastZ <= 0 || otherPastX <= 0 || otherPastY <= 0;
    const relation = isBehind === otherIsBehind ? relate(shapes, slot, other) : +otherIsBehind;
    pairs[length++] = slot;
    pairs[length++] = (other << LINK_SHIFT) | (relation & LINK_BITS);
  }
  return length;
}

/** How `other` stands to `slot`, which it meets. Swapping the two flips only `BEHIND`. */
export function relate(shapes: Shapes, slot: number, other: number): number {
  const { boxes } = shapes;
  const p = slot * BOX;
  const q = other * BOX;
  // How far each box reaches past the start of the other. At 0 or less it is behind on that axis.
  const pastX = boxes[p + MAX_X] - boxes[q + MIN_X];
  const pastY = boxes[p + MAX_Y] - boxes[q + MIN_Y];
  const pastZ = boxes[p + MAX_Z] - boxes[q + MIN_Z];
  const otherPastX = boxes[q + MAX_X] - boxes[p + MIN_X];
  const otherPastY = boxes[q + MAX_Y] - boxes[p + MIN_Y];
  const otherPastZ = boxes[q + MAX_Z] - boxes[p + MIN_Z];

  // A bit for each axis on which the box ends before the other starts.
  const axes = +(pastX <= 0) | (+(pastY <= 0) << 1) | (+(pastZ <= 0) << 2);
  const otherAxes = +(otherPastX <= 0) | (+(otherPastY <= 0) << 1) | (+(otherPastZ <= 0) << 2);
  if (!axes !== !otherAxes) return axes ? 0 : layout.BEHIND;

  // Positive when `slot` is in front. For intersecting boxes, this is the least penetration.
  const lead = Math.min(pastX, pastY, pastZ) - Math.min(otherPastX, otherPastY, otherPastZ);
  const object = shapes.objects[slot] as IsoObject;
  const otherObject = shapes.objects[other] as IsoObject;
  const byOrder = object.order - otherObject.order;
  if (axes === otherAxes) {
    // They intersect, or lie flat on each other.
    const request = +object.over.includes(otherObject) - +otherObject.over.includes(object);
    const kind = request ? layout.REQUESTED | layout.INTERSECTS : axes ? 0 : layout.INTERSECTS;
    return kind | +((request || lead || byOrder || object.id - otherObject.id) > 0);
  }

  // Their outlines do not overlap, so what follows is a guess about their art.
  const shared = axes & otherAxes;
  let guess = Math.min(pastX, pastY) - Math.min(otherPastX, otherPastY);
  // Flat and side by side in one plane, as floor tiles are.
  if (shared) {
    guess = byOrder || +(axes === shared) - +(otherAxes === shared) || lead;
    guess ||= parity(object) - parity(otherObject);
  } else if (otherAxes & Z_AXIS && !hangsOver(shapes.overhangs, other, slot, axes)) guess = 1;
  else if (axes & Z_AXIS && !hangsOver(shapes.overhangs, slot, other, otherAxes)) guess = -1;
  return layout.AMBIGUOUS | +((guess || byOrder || shapes.compare(slot, other)) > 0);
}

/**
 * Tiles in a row of the screen take turns to be on top where their art meets. Going by age would
 * chain the whole row, and a change at one end would have to solve it all again.
 */
function parity({ x, y, width, depth }: IsoObject): number {
  return Math.floor((x - y) / (width + depth)) & 1;
}

/**
 * One box is higher, but further back along `axes`. It is in front, as feet are over the next floor
 * tile, unless the lower one's art hangs further toward it, as tall grass does.
 */
function hangsOver(overhangs: Float64Array, lower: number, upper: number, axes: number): boolean {
  const up = overhangs[lower * layout.OVERHANGS + (axes & X_AXIS ? layout.LOW_A : layout.LOW_B)];
  const down =
    overhangs[upper * layout.OVERHANGS + (axes & X_AXIS ? layout.HIGH_A : layout.HIGH_B)];
  // Rounding a frame out to whole pixels is not overhang.
  return up > down + 1;
}

/** A range of screen x, from `from` up to but not including `to`. */
export interface Span {
  from: number;
  to: number;
}

/** The columns in which the outlines of two boxes overlap, if they do. */
export function outlinesMeet(
  { boxes, stretch }: Shapes,
  slot: number,
  other: number,
): Span | undefined {
  const p = slot * BOX;
  const q = other * BOX;
  const low = (from: number, less: number) =>
    Math.max(boxes[p + from] - boxes[p + less], boxes[q + from] - boxes[q + less]);
  const lowA = low(MIN_X, MAX_Z);
  const lowB = low(MIN_Y, MAX_Z);
  const highA = -low(MIN_Z, MAX_X);
  const highB = -low(MIN_Z, MAX_Y);
  const from = Math.max(low(MIN_X, MAX_Y), lowA - highB) * stretch;
  const to = Math.min(-low(MIN_Y, MAX_X), highA - lowB) * stretch;
  return lowA < highA && lowB < highB && from < to ? { from, to } : undefined;
}
