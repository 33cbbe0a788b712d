import { withRoom } from "../../core/arrays.ts";
import type { Point } from "../../core/geometry.ts";
import type { Mask } from "../../core/mask.ts";
import { STEPS_PER_PIXEL, snap } from "../model/box.ts";
import type { IsoObject } from "../model/iso-object.ts";
import { type Look, rimOf } from "../model/look.ts";
import { toScreenX, toScreenY } from "../model/projection.ts";
import { isWedge } from "../model/solid.ts";
import {
  BOTTOM,
  BOX,
  HAS_SPRITE,
  LEFT,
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
  PRESENT,
  RECTANGLE,
  RIGHT,
  TOP,
  UPPER_LEFT,
  UPPER_RIGHT,
  VISIBLE,
  WEDGE,
} from "./layout.ts";
import { type BreakTie, sortIndices } from "./sort.ts";

/** The arrays grow by half, and by this many slots, so that a small scene seldom grows them. */
const EXTRA_SLOTS = 16;
/** A box is squat if its shorter side is more than this many times its height. */
const SQUAT_PROPORTION = 2;
/** How much further away a squat box is guessed to be, for each pixel by which it is squat. */
const SQUAT_SETBACK = 4;

/** The geometry of a scene's objects, packed by slot as layout.ts describes. */
export class Shapes {
  readonly ratio: number;
  /** Its length is the number of slots ever used. */
  readonly objects: (IsoObject | undefined)[] = [];
  boxes: Float64Array = new Float64Array(0);
  rectangles: Float64Array = new Float64Array(0);
  overhangs: Float64Array = new Float64Array(0);
  /** A first guess at the order, greatest in front, which the graph then corrects. */
  nearness: Float64Array = new Float64Array(0);
  ids: Float64Array = new Float64Array(0);
  flags: Uint8Array = new Uint8Array(0);
  readonly #freeSlots: number[] = [];
  readonly #rims = new WeakMap<Mask, Point[]>();

  constructor(ratio: number) {
    this.ratio = ratio;
  }

  /** How many slots the arrays have room for. */
  get capacity(): number {
    return this.flags.length;
  }

  /** Finds a slot for a new object, which `write` must then fill. */
  claim(object: IsoObject): number {
    const slot = this.#freeSlots.pop() ?? this.objects.length;
    if (slot === this.capacity) this.#grow(slot + Math.floor(slot / 2) + EXTRA_SLOTS);
    this.objects[slot] = object;
    this.ids[slot] = object.id;
    return slot;
  }

  release(slot: number): void {
    this.objects[slot] = undefined;
    this.flags[slot] = 0;
    this.#freeSlots.push(slot);
  }

  /** Copies an object into its slot. */
  write(object: IsoObject): void {
    const { slot, look, turned } = object;
    const { boxes, rectangles, overhangs, ratio } = this;
    this.flags[slot] = PRESENT | (object.visible ? VISIBLE : 0) | (look ? HAS_SPRITE : 0);
    if (isWedge(turned)) this.flags[slot] |= WEDGE;
    if (object.isPainted) this.flags[slot] |= PAINTED;

    const minX = snap(turned.x);
    const minY = snap(turned.y);
    const minZ = snap(turned.z);
    const maxX = snap(turned.x + turned.width);
    const maxY = snap(turned.y + turned.depth);
    const maxZ = snap(turned.z + turned.height);
    boxes[slot * BOX + MIN_X] = minX;
    boxes[slot * BOX + MIN_Y] = minY;
    boxes[slot * BOX + MIN_Z] = minZ;
    boxes[slot * BOX + MAX_X] = maxX;
    boxes[slot * BOX + MAX_Y] = maxY;
    boxes[slot * BOX + MAX_Z] = maxZ;

    // The guess goes by the middle of the underside. A good one leaves less to correct, and squat
    // things such as floor tiles are nearly always under their neighbours.
    const shorterSide = Math.min(maxX - minX, maxY - minY);
    const squatness = Math.max(0, shorterSide - SQUAT_PROPORTION * (maxZ - minZ));
    this.nearness[slot] = (minX + maxX + minY + maxY) / 2 + minZ - SQUAT_SETBACK * squatness;

    rectangles[slot * RECTANGLE + LEFT] = toScreenX(minX, maxY, ratio);
    rectangles[slot * RECTANGLE + TOP] = toScreenY(minX, minY, maxZ);
    rectangles[slot * RECTANGLE + RIGHT] = toScreenX(maxX, minY, ratio);
    rectangles[slot * RECTANGLE + BOTTOM] = toScreenY(maxX, maxY, minZ);

    for (let side = 0; side < OVERHANGS; side++) overhangs[slot * OVERHANGS + side] = 0;
    if (!look) return;
    if (look.mask) this.#measureMaskOverhang(slot, look, look.mask);
    else this.#measureFrameOverhang(object, look);
    this.#widenToSprite(object, look);
  }

  /** Positive if a slot is nearer than another or, when they are as near, newer. */
  compare(slot: number, other: number): number {
    return this.nearness[slot] - this.nearness[other] || this.ids[slot] - this.ids[other];
  }

  /** The indices of `slots`, in the order of `compare`. `breakTie` orders repeats of one slot. */
  sortByNearness(slots: readonly number[], breakTie?: BreakTie): Int32Array {
    const { nearness, ids } = this;
    const keys = new Float64Array(slots.length);
    for (let index = 0; index < slots.length; index++) keys[index] = nearness[slots[index]];
    return sortIndices(
      keys,
      (index, other) => ids[slots[index]] - ids[slots[other]] || (breakTie?.(index, other) ?? 0),
    );
  }

  /** A power of two that just holds the width of a typical rectangle: their geometric mean. */
  typicalWidth(): number {
    const { rectangles, objects } = this;
    let exponents = 0;
    for (let slot = 0; slot < objects.length; slot++) {
      const width = rectangles[slot * RECTANGLE + RIGHT] - rectangles[slot * RECTANGLE + LEFT];
      // Taking off a step lets a width of exactly 32 count as 32, and not as 64.
      exponents += bitLength(width - 1 / STEPS_PER_PIXEL);
    }
    return 2 ** Math.round(exponents / Math.max(objects.length, 1));
  }

  #grow(capacity: number): void {
    this.flags = withRoom(this.flags, capacity);
    this.boxes = withRoom(this.boxes, capacity * BOX);
    this.rectangles = withRoom(this.rectangles, capacity * RECTANGLE);
    this.overhangs = withRoom(this.overhangs, capacity * OVERHANGS);
    this.nearness = withRoom(this.nearness, capacity);
    this.ids = withRoom(this.ids, capacity);
  }

  /** Finds how far the solid pixels of a mask pass each slanted side of the box's outline. */
  #measureMaskOverhang(slot: number, look: Look, mask: Mask): void {
    const { boxes, overhangs, ratio } = this;
    const width = boxes[slot * BOX + MAX_X] - boxes[slot * BOX + MIN_X];
    const depth = boxes[slot * BOX + MAX_Y] - boxes[slot * BOX + MIN_Y];
    const height = boxes[slot * BOX + MAX_Z] - boxes[slot * BOX + MIN_Z];
    const at = slot * OVERHANGS;
    for (const { x, y } of this.#rimOf(mask)) {
      // From the pivot. The slanted sides run one pixel down for each that `across` counts.
      const across = ((x - look.pivotX) * look.scaleX) / ratio;
      const down = (y - look.pivotY) * look.scaleY;
      overhangs[at + UPPER_LEFT] = Math.max(overhangs[at + UPPER_LEFT], -height - down - across);
      overhangs[at + UPPER_RIGHT] = Math.max(overhangs[at + UPPER_RIGHT], -height - down + across);
      overhangs[at + LOWER_RIGHT] = Math.max(overhangs[at + LOWER_RIGHT], down - width + across);
      overhangs[at + LOWER_LEFT] = Math.max(overhangs[at + LOWER_LEFT], down - depth - across);
    }
  }

  /**
   * The corners of a frame are usually empty, so without a mask the only evidence of overhang is a
   * frame that passes the top or the bottom of the box's own rectangle. What it passes on all four
   * sides alike is padding, which does not reach up over anything as tall grass does.
   */
  #measureFrameOverhang({ slot, screenX, screenY }: IsoObject, look: Look): void {
    const { rectangles, overhangs } = this;
    const above = Math.max(0, rectangles[slot * RECTANGLE + TOP] - screenY - look.top);
    const below = Math.max(0, screenY + look.bottom - rectangles[slot * RECTANGLE + BOTTOM]);
    const left = Math.max(0, rectangles[slot * RECTANGLE + LEFT] - screenX - look.left);
    const right = Math.max(0, screenX + look.right - rectangles[slot * RECTANGLE + RIGHT]);
    const padding = Math.min(above, below, left, right);
    overhangs[slot * OVERHANGS + UPPER_LEFT] = above - padding;
    overhangs[slot * OVERHANGS + UPPER_RIGHT] = above - padding;
    overhangs[slot * OVERHANGS + LOWER_RIGHT] = below;
    overhangs[slot * OVERHANGS + LOWER_LEFT] = below;
  }

  #widenToSprite({ slot, screenX, screenY }: IsoObject, look: Look): void {
    const { rectangles } = this;
    const at = slot * RECTANGLE;
    rectangles[at + LEFT] = Math.min(rectangles[at + LEFT], screenX + look.left);
    rectangles[at + TOP] = Math.min(rectangles[at + TOP], screenY + look.top);
    rectangles[at + RIGHT] = Math.max(rectangles[at + RIGHT], screenX + look.right);
    rectangles[at + BOTTOM] = Math.max(rectangles[at + BOTTOM], screenY + look.bottom);
  }

  #rimOf(mask: Mask): Point[] {
    let rim = this.#rims.get(mask);
    if (!rim) {
      rim = rimOf(mask);
      this.#rims.set(mask, rim);
    }
    return rim;
  }
}

/** How many binary digits the whole part of a number has, of the 32 that are looked at. */
function bitLength(value: number): number {
  return 32 - Math.clz32(value);
}
