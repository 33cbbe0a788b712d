// Which of two objects is behind the other. A box is behind another on an axis if it ends where or
// before the other starts. If that holds for only one of the two, their order is certain. A wedge
// goes by its box, unless the other reaches into that.

import type { IsoObject } from "../model/iso-object.ts";
import { facingOf } from "../model/sight.ts";
import { isAboveSlope, type Solid } from "../model/solid.ts";
import {
  BOX,
  HAS_SPRITE,
  LOWER_LEFT,
  LOWER_RIGHT,
  MAX_X,
  MAX_Y,
  MAX_Z,
  MIN_X,
  MIN_Y,
  MIN_Z,
  OVERHANGS,
  PAINTED,
  UPPER_LEFT,
  UPPER_RIGHT,
  WEDGE,
} from "../store/layout.ts";
import type { Shapes } from "../store/shapes.ts";
import {
  AMBIGUOUS,
  BEHIND,
  IN_FRONT,
  INTERSECTS,
  linkTo,
  type PairList,
  REQUESTED,
} from "./link.ts";

// The bits of a set of axes.
const NO_AXES = 0;
const X_AXIS = 1;
const Y_AXIS = 2;
const Z_AXIS = 4;

/** Rounding a frame out to whole pixels adds up to this much, which is not overhang. */
const FRAME_ROUNDING = 1;

/**
 * Appends to `pairs` the links from a slot to the first `count` of `others`, whose rectangles must
 * overlap its own. This is the hottest loop: it settles the certain pairs itself, and leaves the
 * rest to `relate`.
 */
export function linkAll(
  shapes: Shapes,
  slot: number,
  others: Int32Array,
  count: number,
  pairs: PairList,
): void {
  const { boxes, flags, ids } = shapes;
  const isPainted = (flags[slot] & PAINTED) !== 0;
  const minX = boxes[slot * BOX + MIN_X];
  const minY = boxes[slot * BOX + MIN_Y];
  const minZ = boxes[slot * BOX + MIN_Z];
  const maxX = boxes[slot * BOX + MAX_X];
  const maxY = boxes[slot * BOX + MAX_Y];
  const maxZ = boxes[slot * BOX + MAX_Z];
  pairs.makeRoomFor(count);
  const { slots, links } = pairs;
  let { length } = pairs;
  for (let index = 0; index < count; index++) {
    const other = others[index];
    // How far each box reaches past the start of the other. At 0 or less it is behind on that axis.
    const pastX = maxX - boxes[other * BOX + MIN_X];
    const pastY = maxY - boxes[other * BOX + MIN_Y];
    const pastZ = maxZ - boxes[other * BOX + MIN_Z];
    const otherPastX = boxes[other * BOX + MAX_X] - minX;
    const otherPastY = boxes[other * BOX + MAX_Y] - minY;
    const otherPastZ = boxes[other * BOX + MAX_Z] - minZ;

    // Plain boxes need no link if a slanted side of one's outline separates them. Sprites count by
    // whole frames, not masks: a mask may leave out faint pixels, which need an order too.
    const outlinesAreApart =
      pastX + otherPastZ <= 0 ||
      otherPastX + pastZ <= 0 ||
      pastY + otherPastZ <= 0 ||
      otherPastY + pastZ <= 0;
    if (outlinesAreApart && !((flags[slot] | flags[other]) & HAS_SPRITE)) continue;

    const isBehind = pastZ <= 0 || pastX <= 0 || pastY <= 0;
    const otherIsBehind = otherPastZ <= 0 || otherPastX <= 0 || otherPastY <= 0;
    let relation = otherIsBehind ? BEHIND : IN_FRONT;
    if (isBehind === otherIsBehind) relation = relate(shapes, slot, other);
    if (isPainted && flags[other] & PAINTED) {
      relation = (relation & ~BEHIND) | sideFor(ids[slot] - ids[other]);
    }
    slots[length] = slot;
    links[length] = linkTo(other, relation);
    length++;
  }
  pairs.length = length;
}

/**
 * How `other` stands to `slot`, which it overlaps on screen. Swapping the two flips only `BEHIND`.
 *
 * Where the order is not certain, rules are tried in turn. Each gives a lead, which is positive to
 * put `slot` in front, negative to put it behind, and 0 to leave it to the next rule.
 */
export function relate(shapes: Shapes, slot: number, other: number): number {
  const { boxes } = shapes;
  const pastX = boxes[slot * BOX + MAX_X] - boxes[other * BOX + MIN_X];
  const pastY = boxes[slot * BOX + MAX_Y] - boxes[other * BOX + MIN_Y];
  const pastZ = boxes[slot * BOX + MAX_Z] - boxes[other * BOX + MIN_Z];
  const otherPastX = boxes[other * BOX + MAX_X] - boxes[slot * BOX + MIN_X];
  const otherPastY = boxes[other * BOX + MAX_Y] - boxes[slot * BOX + MIN_Y];
  const otherPastZ = boxes[other * BOX + MAX_Z] - boxes[slot * BOX + MIN_Z];
  const axes = axesBehindOn(pastX, pastY, pastZ);
  const otherAxes = axesBehindOn(otherPastX, otherPastY, otherPastZ);
  if (axes !== NO_AXES && otherAxes === NO_AXES) return IN_FRONT;
  if (axes === NO_AXES && otherAxes !== NO_AXES) return BEHIND;

  const object = shapes.objects[slot] as IsoObject;
  const otherObject = shapes.objects[other] as IsoObject;
  if (axes === NO_AXES && (shapes.flags[slot] | shapes.flags[other]) & WEDGE) {
    const bySlope = leadOverSlope(object, otherObject) || -leadOverSlope(otherObject, object);
    if (bySlope !== 0) return sideFor(bySlope);
  }
  const byOrder = object.order - otherObject.order;
  // This favours the box that the shorter push would bring out in front.
  const byPush = Math.min(pastX, pastY, pastZ) - Math.min(otherPastX, otherPastY, otherPastZ);

  if (axes === otherAxes) {
    // With no axis they intersect. With one, they are flat and lie on each other.
    const byRequest =
      Number(object.over.includes(otherObject)) - Number(otherObject.over.includes(object));
    if (byRequest !== 0) return REQUESTED | INTERSECTS | sideFor(byRequest);
    const byAge = object.id - otherObject.id;
    return (axes === NO_AXES ? INTERSECTS : 0) | sideFor(byPush || byOrder || byAge);
  }

  // Their outlines do not overlap, so all that follows is a guess about their art.
  const sharedAxes = axes & otherAxes;
  let lead: number;
  if (sharedAxes !== NO_AXES) {
    // They are flat and side by side in one plane, as floor tiles are. If only one is behind along
    // that plane too, it goes behind.
    const byPlane = Number(axes === sharedAxes) - Number(otherAxes === sharedAxes);
    lead = byOrder || byPlane || byPush || turnInRow(object.turned) - turnInRow(otherObject.turned);
  } else {
    const byGround = Math.min(pastX, pastY) - Math.min(otherPastX, otherPastY);
    lead = byHeight(shapes, slot, axes, other, otherAxes) || byGround || byOrder;
  }
  return AMBIGUOUS | sideFor(lead || shapes.compare(slot, other));
}

/**
 * What is above a slope is in front of its wedge, unless the slope faces away from the viewer. Two
 * wedges that meet foot to foot may each touch the other's slope, and then only the newer is above.
 */
function leadOverSlope(object: IsoObject, wedge: IsoObject): number {
  if (!isAboveSlope(object, wedge)) return 0;
  if (object.id < wedge.id && isAboveSlope(wedge, object)) return 0;
  return facingOf(wedge.turned) >= 0 ? 1 : -1;
}

function axesBehindOn(pastX: number, pastY: number, pastZ: number): number {
  return (pastX <= 0 ? X_AXIS : 0) | (pastY <= 0 ? Y_AXIS : 0) | (pastZ <= 0 ? Z_AXIS : 0);
}

/** Which side the other object is on, given this one's lead. */
function sideFor(lead: number): number {
  return lead > 0 ? BEHIND : IN_FRONT;
}

/**
 * 0 or 1: tiles in a row of the screen take turns to be on top where their art meets. Going by age
 * would chain the whole row, and a change at one end would have to rank it all again.
 */
function turnInRow({ x, y, width, depth }: Solid): number {
  return Math.floor((x - y) / (width + depth)) & 1;
}

/**
 * The rule for a box that is higher than another, but further back along the ground. It is in
 * front, as feet are over the next floor tile, unless the lower one's art reaches up over it.
 */
function byHeight(
  { overhangs }: Shapes,
  slot: number,
  axes: number,
  other: number,
  otherAxes: number,
): number {
  if (otherAxes & Z_AXIS) return reachesUpOver(overhangs, other, slot, axes) ? 0 : 1;
  if (axes & Z_AXIS) return reachesUpOver(overhangs, slot, other, otherAxes) ? 0 : -1;
  return 0;
}

/** Whether the lower one's art hangs further toward the upper than the reverse, as tall grass does. */
function reachesUpOver(
  overhangs: Float64Array,
  lower: number,
  upper: number,
  upperAxes: number,
): boolean {
  // What is behind on x lies up and to the left on screen, and on y, up and to the right.
  const isToTheLeft = (upperAxes & X_AXIS) !== 0;
  const up = overhangs[lower * OVERHANGS + (isToTheLeft ? UPPER_LEFT : UPPER_RIGHT)];
  const down = overhangs[upper * OVERHANGS + (isToTheLeft ? LOWER_RIGHT : LOWER_LEFT)];
  return up > down + FRAME_ROUNDING;
}
