import type { Rectangle } from "../core/geometry.ts";
import { IntegerList } from "./arrays.ts";
import type { IsoObject } from "./iso-object.ts";
import { rectangleLayout } from "./layout.ts";
import type { Ordering } from "./ordering.ts";
import type { Shapes } from "./shapes.ts";
import { WholeList } from "./whole-list.ts";

const { LEFT, TOP, RIGHT, BOTTOM, RECTANGLE } = rectangleLayout;
const NONE = -1;

/** One step of drawing: an object's sprite, or a vertical strip of it. */
export interface DrawPiece<Data = unknown> {
  readonly object: IsoObject<Data>;
  /** Draw the screen columns from `left` up to but not including `right`. */
  readonly left: number;
  /** See `left`. Both are multiples of 1 / `scale`. */
  readonly right: number;
  /** False if the piece is the whole sprite, which then needs no cropping. */
  readonly cut: boolean;
}

/** What `drawList` takes. */
export interface DrawListOptions {
  /** Lists only the pieces that reach into this rectangle of the screen. Default all. */
  readonly view?: Readonly<Rectangle>;
  /** Device pixels to a screen pixel, so that cuts fall between device pixels. Default 1. */
  readonly scale?: number;
}

/** Turns the ordering into lists of pieces. A list, once returned, is never changed. */
export class DrawLists {
  readonly #shapes: Shapes;
  readonly #ordering: Ordering;
  // The pieces gathered for a list, unsorted, and the leader of each.
  #gathered: DrawPiece[] = [];
  readonly #gatheredLeaders = new IntegerList();
  readonly #all = new WholeList<DrawPiece>();
  #scale = 0;

  constructor(shapes: Shapes, ordering: Ordering) {
    this.#shapes = shapes;
    this.#ordering = ordering;
  }

  /** The pieces of some slots that overlap a rectangle, back to front. */
  within(slots: IntegerList, view: Rectangle, scale: number): DrawPiece[] {
    const { rectangles } = this.#shapes;
    const { leaders } = this.#ordering;
    const right = view.x + view.width;
    const bottom = view.y + view.height;
    for (let index = 0; index < slots.length; index++) {
      const slot = slots.items[index];
      const at = slot * RECTANGLE;
      if (leaders[slot] === NONE) continue;
      if (rectangles[at + LEFT] >= right || rectangles[at + RIGHT] <= view.x) continue;
      if (rectangles[at + TOP] >= bottom || rectangles[at + BOTTOM] <= view.y) continue;
      this.#gather(slot, scale, view.x, right);
    }
    const gathered = this.#takeGathered();
    const order = this.#shapes.sorter.sort();
    return gathered.map((_, at) => gathered[order[at]]);
  }

  /** Every piece, back to front: the last such list, with the groups that changed replaced. */
  all(scale: number): DrawPiece[] {
    const shapes = this.#shapes;
    const { regrouped, leaders, nextMembers } = this.#ordering;
    if (scale !== this.#scale) {
      this.#scale = scale;
      for (let slot = 0; slot < shapes.objects.length; slot++) regrouped.add(slot);
    }
    if (regrouped.list.length === 0) return this.#all.pieces;
    // Leaders were regrouped nearest first, so this gathers them almost in order.
    for (let at = regrouped.list.length - 1; at >= 0; at--) {
      const leader = regrouped.list.items[at];
      if (leaders[leader] !== leader) continue;
      for (let slot = leader; slot !== NONE; slot = nextMembers[slot]) {
        this.#gather(slot, scale, -Infinity, Infinity);
      }
    }
    const freshLeaders = this.#gatheredLeaders.items;
    this.#all.replace(
      shapes,
      regrouped.list,
      this.#takeGathered(),
      freshLeaders,
      shapes.sorter.sort(),
    );
    regrouped.clear();
    return this.#all.pieces;
  }

  /** Gathers a slot's sprite, or those of its strips that reach between two screen x. */
  #gather(slot: number, scale: number, from: number, to: number): void {
    const { rectangles } = this.#shapes;
    const object = this.#shapes.objectAt(slot);
    // Adding 0 turns −0 into 0.
    const first = Math.floor(rectangles[slot * RECTANGLE + LEFT] * scale) / scale + 0;
    const last = Math.ceil(rectangles[slot * RECTANGLE + RIGHT] * scale) / scale + 0;
    const rank = this.#ordering.ranks[slot];
    if (rank !== NONE) {
      this.#add(slot, rank, { object, left: first, right: last, cut: false });
      return;
    }
    for (const strip of this.#ordering.strips.get(slot) ?? []) {
      // A column belongs to the strip that holds its centre.
      const left = Math.max(first, Math.ceil(strip.from * scale - 0.5) / scale) + 0;
      const right = Math.min(last, Math.ceil(strip.to * scale - 0.5) / scale) + 0;
      if (left >= right || left >= to || right <= from) continue;
      this.#add(slot, strip.rank, { object, left, right, cut: left > first || right < last });
    }
  }

  #add(slot: number, rank: number, piece: DrawPiece): void {
    const { depths, ids } = this.#shapes;
    const leader = this.#ordering.leaders[slot];
    this.#gathered.push(piece);
    this.#gatheredLeaders.push(leader);
    this.#shapes.sorter.push(depths[leader], ids[leader], rank, ids[slot]);
  }

  #takeGathered(): DrawPiece[] {
    const gathered = this.#gathered;
    this.#gathered = [];
    this.#gatheredLeaders.length = 0;
    return gathered;
  }
}
