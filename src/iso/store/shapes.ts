import { snap } from "../model/box.ts";
import type { IsoObject } from "../model/iso-object.ts";
import { rimOf } from "../model/sprite.ts";
import { withRoom } from "./arrays.ts";
import {
  BOTTOM,
  BOX,
  HAS_SPRITE,
  HIGH_A,
  HIGH_B,
  LEFT,
  LOW_A,
  LOW_B,
  MAX_X,
  MAX_Y,
  MAX_Z,
  MIN_X,
  MIN_Y,
  MIN_Z,
  OVERHANGS,
  PRESENT,
  RECTANGLE,
  RIGHT,
  TOP,
  VISIBLE,
} from "./layout.ts";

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
  readonly #freeSlots: number[] = [];

  constructor(stretch: number) {
    this.stretch = stretch;
  }

  /** Finds a slot for a new object, which `write` must then fill. */
  claim(object: IsoObject): number {
    const slot = this.#freeSlots.pop() ?? this.objects.length;
    this.objects[slot] = object;
    if (slot === this.flags.length) {
      const room = 16 + slot + (slot >> 1);
      this.flags = withRoom(this.flags, room);
      this.boxes = withRoom(this.boxes, room * BOX);
      this.rectangles = withRoom(this.rectangles, room * RECTANGLE);
      this.overhangs = withRoom(this.overhangs, room * OVERHANGS);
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

  /** Positive if a slot comes after another, by depth and then by age. */
  compare(slot: number, other: number): number {
    return this.depths[slot] - this.depths[other] || this.ids[slot] - this.ids[other];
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
    boxes[slot * BOX + MIN_X] = minX;
    boxes[slot * BOX + MIN_Y] = minY;
    boxes[slot * BOX + MIN_Z] = minZ;
    boxes[slot * BOX + MAX_X] = maxX;
    boxes[slot * BOX + MAX_Y] = maxY;
    boxes[slot * BOX + MAX_Z] = maxZ;
    // Any guess gives the same picture; a good one leaves less to correct. Squat things go early.
    const squatness = Math.max(0, Math.min(maxX - minX, maxY - minY) - 2 * (maxZ - minZ));
    this.depths[slot] = (minX + maxX + minY + maxY) / 2 + minZ - 4 * squatness;
    this.flags[slot] = PRESENT | (object.visible ? VISIBLE : 0) | (look ? HAS_SPRITE : 0);

    let left = (minX - maxY) * stretch;
    let top = (minX + minY) / 2 - maxZ;
    let right = (maxX - minY) * stretch;
    let bottom = (maxX + maxY) / 2 - minZ;
    let lowA = 0;
    let lowB = 0;
    let highA = 0;
    let highB = 0;
    if (look) {
      const { screenX, screenY } = object;
      if (look.mask) {
        for (const [x, y] of rimOf(look.mask)) {
          const across = ((x - look.pivotX) * look.scaleX) / stretch / 2;
          const down = (y - look.pivotY) * look.scaleY;
          lowA = Math.max(lowA, minZ - maxZ - down - across);
          lowB = Math.max(lowB, minZ - maxZ - down + across);
          highA = Math.max(highA, minX - maxX + down + across);
          highB = Math.max(highB, minY - maxY + down - across);
        }
      } else {
        // The corners of a frame are usually empty, so only a frame that is taller than the box's
        // own rectangle is evidence of overhang.
        lowA = lowB = Math.max(0, top - screenY - look.top);
        highA = highB = Math.max(0, screenY + look.bottom - bottom);
      }
      left = Math.min(left, screenX + look.left);
      top = Math.min(top, screenY + look.top);
      right = Math.max(right, screenX + look.right);
      bottom = Math.max(bottom, screenY + look.bottom);
    }
    overhangs[slot * OVERHANGS + LOW_A] = lowA;
    overhangs[slot * OVERHANGS + LOW_B] = lowB;
    overhangs[slot * OVERHANGS + HIGH_A] = highA;
    overhangs[slot * OVERHANGS + HIGH_B] = highB;
    rectangles[slot * RECTANGLE + LEFT] = left;
    rectangles[slot * RECTANGLE + TOP] = top;
    rectangles[slot * RECTANGLE + RIGHT] = right;
    rectangles[slot * RECTANGLE + BOTTOM] = bottom;
  }

  /** A power of two that just holds the width of a typical rectangle. */
  typicalSize(): number {
    const { rectangles, objects } = this;
    let logarithms = 0;
    for (let slot = 0; slot < objects.length; slot++) {
      const width = rectangles[slot * RECTANGLE + RIGHT] - rectangles[slot * RECTANGLE + LEFT];
      logarithms += 32 - Math.clz32(width - 1 / 256);
    }
    return 2 ** Math.round(logarithms / (objects.length || 1));
  }
}
