import { withRoom } from "./arrays.ts";
import { snap } from "./box.ts";
import type { IsoObject } from "./iso-object.ts";
import { boxLayout, flagBits, hexagonLayout, rectangleLayout } from "./layout.ts";
import { Sorter } from "./sorter.ts";
import { type Look, rimOf } from "./sprite.ts";

const { MIN_X, MIN_Y, MIN_Z, MAX_X, MAX_Y, MAX_Z, BOX } = boxLayout;
const { LEFT, TOP, RIGHT, BOTTOM, RECTANGLE } = rectangleLayout;
const { LOW_A, HIGH_A, LOW_B, HIGH_B, LOW_C, HIGH_C, HEXAGON } = hexagonLayout;
const { PRESENT, VISIBLE, HAS_SPRITE, HAS_OVER } = flagBits;

/** The geometry of a scene's objects, packed by slot for the loops that order them. */
export class Shapes {
  /** Screen pixels across to one pixel of x − y. */
  readonly stretch: number;
  readonly objects: (IsoObject | undefined)[] = [];
  boxes: Float64Array = new Float64Array(0);
  rectangles: Float64Array = new Float64Array(0);
  overhangs: Float64Array = new Float64Array(0);
  /** A first guess at the order, which the graph then corrects. */
  depths: Float64Array = new Float64Array(0);
  ids: Float64Array = new Float64Array(0);
  flags: Uint8Array = new Uint8Array(0);
  /** Shared by all that order these shapes, since it is as large as the scene. */
  readonly sorter: Sorter = new Sorter();
  readonly #freeSlots: number[] = [];

  constructor(stretch: number) {
    this.stretch = stretch;
  }

  /** Finds a slot for a new object, which `write` must then fill. */
  claim(object: IsoObject): number {
    const slot = this.#freeSlots.pop() ?? this.objects.length;
    this.objects[slot] = object;
    if (slot >= this.flags.length) {
      this.flags = withRoom(this.flags, slot + 1);
      const room = this.flags.length;
      this.boxes = withRoom(this.boxes, room * BOX);
      this.rectangles = withRoom(this.rectangles, room * RECTANGLE);
      this.overhangs = withRoom(this.overhangs, room * HEXAGON);
      this.depths = withRoom(this.depths, room);
      this.ids = withRoom(this.ids, room);
    }
    this.ids[slot] = object.id;
    return slot;
  }

  release(slot: number): void {
    this.objects[slot] = undefined;
    this.flags[slot] = 0;
    this.#freeSlots.push(slot);
  }

  /** The object in a slot that is known to be in use. */
  objectAt(slot: number): IsoObject {
    return this.objects[slot] as IsoObject;
  }

  /** Whether a slot comes after another by depth, and then by age. */
  isNearer(slot: number, other: number): boolean {
    const difference = this.depths[slot] - this.depths[other];
    return difference > 0 || (difference === 0 && this.ids[slot] > this.ids[other]);
  }

  write(object: IsoObject): void {
    const { slot, look } = object;
    const { boxes, rectangles, overhangs, stretch } = this;
    const minX = snap(object.x);
    const minY = snap(object.y);
    const minZ = snap(object.z);
    const maxX = snap(object.x + object.width);
    const maxY = snap(object.y + object.depth);
    const maxZ = snap(object.z + object.height);
    const box = slot * BOX;
    boxes[box + MIN_X] = minX;
    boxes[box + MIN_Y] = minY;
    boxes[box + MIN_Z] = minZ;
    boxes[box + MAX_X] = maxX;
    boxes[box + MAX_Y] = maxY;
    boxes[box + MAX_Z] = maxZ;
    // Any guess gives the same picture; a good one leaves less to correct. Squat things go early.
    const squatness = Math.max(0, Math.min(maxX - minX, maxY - minY) - 2 * (maxZ - minZ));
    this.depths[slot] = (minX + maxX + minY + maxY) / 2 + minZ - 4 * squatness;
    this.flags[slot] =
      PRESENT |
      (object.visible ? VISIBLE : 0) |
      (look ? HAS_SPRITE : 0) |
      (object.over.length > 0 ? HAS_OVER : 0);

    let left = (minX - maxY) * stretch;
    let top = (minX + minY) / 2 - maxZ;
    let right = (maxX - minY) * stretch;
    let bottom = (maxX + maxY) / 2 - minZ;
    const hexagon = slot * HEXAGON;
    for (let side = 0; side < HEXAGON; side++) overhangs[hexagon + side] = 0;
    if (look) {
      const screenX = (minX - minY) * stretch;
      const screenY = (minX + minY) / 2 - minZ;
      if (look.mask) this.#measureMask(hexagon, look, maxX - minX, maxY - minY, maxZ - minZ);
      else {
        // The corners of a frame are usually empty, so only a frame larger than the box's own
        // rectangle is evidence of overhang.
        const above = Math.max(0, top - screenY - look.top);
        const below = Math.max(0, screenY + look.bottom - bottom);
        const toLeft = Math.max(0, left - screenX - look.left) / stretch;
        const toRight = Math.max(0, screenX + look.right - right) / stretch;
        overhangs[hexagon + LOW_A] = Math.max(above, toLeft / 2);
        overhangs[hexagon + HIGH_A] = Math.max(below, toRight / 2);
        overhangs[hexagon + LOW_B] = Math.max(above, toRight / 2);
        overhangs[hexagon + HIGH_B] = Math.max(below, toLeft / 2);
        overhangs[hexagon + LOW_C] = toLeft;
        overhangs[hexagon + HIGH_C] = toRight;
      }
      left = Math.min(left, screenX + look.left);
      top = Math.min(top, screenY + look.top);
      right = Math.max(right, screenX + look.right);
      bottom = Math.max(bottom, screenY + look.bottom);
    }
    const rectangle = slot * RECTANGLE;
    rectangles[rectangle + LEFT] = left;
    rectangles[rectangle + TOP] = top;
    rectangles[rectangle + RIGHT] = right;
    rectangles[rectangle + BOTTOM] = bottom;
  }

  #measureMask(hexagon: number, look: Look, width: number, depth: number, height: number): void {
    const { overhangs } = this;
    const rim = look.mask ? rimOf(look.mask) : [];
    for (let at = 0; at < rim.length; at += 2) {
      const c = ((rim[at] - look.pivotX) * look.scaleX) / this.stretch;
      const down = (rim[at + 1] - look.pivotY) * look.scaleY;
      const a = down + c / 2;
      const b = down - c / 2;
      overhangs[hexagon + LOW_A] = Math.max(overhangs[hexagon + LOW_A], -height - a);
      overhangs[hexagon + HIGH_A] = Math.max(overhangs[hexagon + HIGH_A], a - width);
      overhangs[hexagon + LOW_B] = Math.max(overhangs[hexagon + LOW_B], -height - b);
      overhangs[hexagon + HIGH_B] = Math.max(overhangs[hexagon + HIGH_B], b - depth);
      overhangs[hexagon + LOW_C] = Math.max(overhangs[hexagon + LOW_C], -depth - c);
      overhangs[hexagon + HIGH_C] = Math.max(overhangs[hexagon + HIGH_C], c - width);
    }
  }
}
