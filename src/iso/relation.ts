// Which of two objects is behind the other, in which columns, and how sure that is.

import { boxLayout, flagBits, hexagonLayout, rectangleLayout, relationBits } from "./layout.ts";
import type { Shapes } from "./shapes.ts";

const { MIN_X, MIN_Y, MIN_Z, MAX_X, MAX_Y, MAX_Z, BOX } = boxLayout;
const { LEFT, TOP, RIGHT, BOTTOM, RECTANGLE } = rectangleLayout;
const { LOW_A, HIGH_A, LOW_B, HIGH_B, LOW_C, HIGH_C, HEXAGON } = hexagonLayout;
const { HAS_SPRITE, HAS_OVER } = flagBits;
const { APART, BEHIND, INTERSECTS, AMBIGUOUS, REQUESTED } = relationBits;

/** How `other` stands to `slot`. Swapping the two flips `BEHIND` and nothing else. */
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

  const flags = shapes.flags[slot] | shapes.flags[other];
  if (flags & HAS_SPRITE) {
    // Whole frames count, not masks: a mask may leave out faint pixels, which need an order too.
    if (!rectanglesOverlap(shapes.rectangles, slot * RECTANGLE, other * RECTANGLE)) return APART;
  } else {
    // The outlines' ranges of a, b and c must all overlap.
    const overlaps =
      +(pastX + otherPastZ > 0) &
      +(otherPastX + pastZ > 0) &
      +(pastY + otherPastZ > 0) &
      +(otherPastY + pastZ > 0) &
      +(pastX + otherPastY > 0) &
      +(otherPastX + pastY > 0);
    if (overlaps === 0) return APART;
  }

  // A bit for each axis on which the box ends before the other starts.
  const axes = +(pastX <= 0) | (+(pastY <= 0) << 1) | (+(pastZ <= 0) << 2);
  const otherAxes = +(otherPastX <= 0) | (+(otherPastY <= 0) << 1) | (+(otherPastZ <= 0) << 2);
  if (+(axes === 0) ^ +(otherAxes === 0)) return BEHIND * +(axes === 0);

  // Positive when `slot` is in front. For intersecting boxes, this is the least penetration.
  const lead = Math.min(pastX, pastY, pastZ) - Math.min(otherPastX, otherPastY, otherPastZ);
  if (axes === otherAxes) {
    // They intersect, or lie flat on each other.
    if (flags & HAS_OVER) {
      const request = +isOver(shapes, slot, other) - +isOver(shapes, other, slot);
      if (request !== 0) return REQUESTED | INTERSECTS | +(request > 0);
    }
    const inFront = lead || byOrder(shapes, slot, other) || byAge(shapes, slot, other);
    return (axes === 0 ? INTERSECTS : 0) | +(inFront > 0);
  }
  return AMBIGUOUS | +(guess(shapes, slot, other, axes, otherAxes, lead) > 0);
}

const Z_AXIS = 4;

/** Orders two boxes whose outlines do not overlap. Positive when `slot` is in front. */
function guess(
  shapes: Shapes,
  slot: number,
  other: number,
  axes: number,
  otherAxes: number,
  lead: number,
): number {
  const shared = axes & otherAxes;
  if (shared !== 0) {
    // Flat and side by side in one plane, as floor tiles are.
    const { depths } = shapes;
    const ahead = +(axes === shared) - +(otherAxes === shared);
    return (
      byOrder(shapes, slot, other) ||
      ahead ||
      lead ||
      depths[slot] - depths[other] ||
      byAge(shapes, slot, other)
    );
  }
  if (otherAxes & Z_AXIS) return upperLead(shapes.overhangs, slot, other, axes);
  if (axes & Z_AXIS) return -upperLead(shapes.overhangs, other, slot, otherAxes);
  return lead || byOrder(shapes, slot, other) || byAge(shapes, slot, other);
}

/**
 * One box is higher, but further back along `axes`. The art that hangs further toward the other
 * wins: feet over the next floor tile, or tall grass over the feet. Level, the higher box does.
 */
function upperLead(overhangs: Float64Array, upper: number, lower: number, axes: number): number {
  const alongX = (axes & 1) !== 0;
  const down = overhangs[upper * HEXAGON + (alongX ? HIGH_A : HIGH_B)];
  const up = overhangs[lower * HEXAGON + (alongX ? LOW_A : LOW_B)];
  // Rounding a frame out to whole pixels is not overhang.
  return up > down + 1 ? -1 : 1;
}

function rectanglesOverlap(rectangles: Float64Array, p: number, q: number): boolean {
  return (
    rectangles[p + LEFT] < rectangles[q + RIGHT] &&
    rectangles[q + LEFT] < rectangles[p + RIGHT] &&
    rectangles[p + TOP] < rectangles[q + BOTTOM] &&
    rectangles[q + TOP] < rectangles[p + BOTTOM]
  );
}

function isOver(shapes: Shapes, slot: number, other: number): boolean {
  return shapes.objectAt(slot).over.includes(shapes.objectAt(other));
}

function byOrder(shapes: Shapes, slot: number, other: number): number {
  return shapes.objectAt(slot).order - shapes.objectAt(other).order;
}

function byAge(shapes: Shapes, slot: number, other: number): number {
  return shapes.ids[slot] - shapes.ids[other];
}

/** A range of screen x, from `from` up to but not including `to`. */
export interface Span {
  from: number;
  to: number;
}

/**
 * Writes where two outlines overlap, and returns whether they do. With `art` at 1 the outlines are
 * grown by their overhangs, and at 0 they are the boxes' own.
 */
export function outlinesMeet(
  shapes: Shapes,
  slot: number,
  other: number,
  art: 0 | 1,
  span: Span,
): boolean {
  const { boxes, overhangs, stretch } = shapes;
  let lowA = -Infinity;
  let lowB = -Infinity;
  let lowC = -Infinity;
  let highA = Infinity;
  let highB = Infinity;
  let highC = Infinity;
  for (let turn = 0; turn < 2; turn++) {
    const box = (turn === 0 ? slot : other) * BOX;
    const at = (turn === 0 ? slot : other) * HEXAGON;
    lowA = Math.max(lowA, boxes[box + MIN_X] - boxes[box + MAX_Z] - art * overhangs[at + LOW_A]);
    lowB = Math.max(lowB, boxes[box + MIN_Y] - boxes[box + MAX_Z] - art * overhangs[at + LOW_B]);
    lowC = Math.max(lowC, boxes[box + MIN_X] - boxes[box + MAX_Y] - art * overhangs[at + LOW_C]);
    highA = Math.min(highA, boxes[box + MAX_X] - boxes[box + MIN_Z] + art * overhangs[at + HIGH_A]);
    highB = Math.min(highB, boxes[box + MAX_Y] - boxes[box + MIN_Z] + art * overhangs[at + HIGH_B]);
    highC = Math.min(highC, boxes[box + MAX_X] - boxes[box + MIN_Y] + art * overhangs[at + HIGH_C]);
  }
  span.from = Math.max(lowC, lowA - highB) * stretch;
  span.to = Math.min(highC, highA - lowB) * stretch;
  return lowA < highA && lowB < highB && span.from < span.to;
}
