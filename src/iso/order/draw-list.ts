import type { Rectangle } from "../../core/geometry.ts";
import type { IsoObject } from "../model/iso-object.ts";
import { BOTTOM, LEFT, NONE, RECTANGLE, RIGHT, TOP } from "../store/layout.ts";
import type { Shapes } from "../store/shapes.ts";
import { sortIndices } from "../store/sort.ts";
import type { Ordering } from "./ordering.ts";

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
  // The list of everything, its scale, and the leader of each of its pieces.
  #all: DrawPiece[] = [];
  #scale = 1;
  #leaders: number[] = [];

  constructor(shapes: Shapes, ordering: Ordering) {
    this.#shapes = shapes;
    this.#ordering = ordering;
  }

  /** The pieces of some slots that overlap a rectangle, back to front, and the leader of each. */
  within(
    slots: ArrayLike<number>,
    scale: number,
    viewLeft: number = -Infinity,
    viewTop: number = -Infinity,
    viewRight: number = Infinity,
    viewBottom: number = Infinity,
  ): [DrawPiece[], number[]] {
    const { rectangles, depths, ids, objects } = this.#shapes;
    const { leaders, ranks, strips } = this.#ordering;
    const pieces: DrawPiece[] = [];
    const pieceLeaders: number[] = [];
    const pieceRanks: number[] = [];
    for (let next = 0; next < slots.length; next++) {
      const slot = slots[next];
      const at = slot * RECTANGLE;
      if (leaders[slot] === NONE) continue;
      if (rectangles[at + TOP] >= viewBottom || rectangles[at + BOTTOM] <= viewTop) continue;
      // Adding 0 turns −0 into 0.
      const first = Math.floor(rectangles[at + LEFT] * scale) / scale + 0;
      const last = Math.ceil(rectangles[at + RIGHT] * scale) / scale + 0;
      const cuts = ranks[slot] === NONE ? strips.get(slot) : undefined;
      for (let index = 0, left = first; left < last; index++) {
        // A column belongs to the strip that holds its centre.
        const right = cuts
          ? Math.max(left, Math.min(last, Math.ceil(cuts[index].to * scale - 0.5) / scale)) + 0
          : last;
        if (left < right && left < viewRight && right > viewLeft) {
          const cut = left > first || right < last;
          pieces.push({ object: objects[slot] as IsoObject, left, right, cut });
          pieceLeaders.push(leaders[slot]);
          pieceRanks.push(cuts ? cuts[index].rank : ranks[slot]);
        }
        left = right;
      }
    }
    const order = sortIndices(
      pieceLeaders,
      depths,
      ids,
      (a, b) => pieceRanks[a] - pieceRanks[b] || pieces[a].object.id - pieces[b].object.id,
    );
    const sorted = pieces.slice();
    // The ranks have served, and their array takes the leaders.
    for (let at = 0; at < order.length; at++) {
      sorted[at] = pieces[order[at]];
      pieceRanks[at] = pieceLeaders[order[at]];
    }
    return [sorted, pieceRanks];
  }

  /** Every piece, back to front: the last such list, with the groups that changed merged in. */
  all(scale: number): DrawPiece[] {
    const { objects } = this.#shapes;
    const { regrouped, leaders, nextMembers } = this.#ordering;
    if (scale !== this.#scale)
      for (let slot = 0; slot < objects.length; slot++) regrouped.add(slot);
    this.#scale = scale;
    if (regrouped.slots.length === 0) return this.#all;
    const slots: number[] = [];
    for (let at = 0; at < regrouped.slots.length; at++) {
      const leader = regrouped.slots[at];
      if (leaders[leader] !== leader) continue;
      for (let slot = leader; slot !== NONE; slot = nextMembers[slot]) slots.push(slot);
    }
    const fresh = this.within(slots, scale);
    [this.#all, this.#leaders] = this.#all.length > 0 ? this.#merge(...fresh) : fresh;
    regrouped.take();
    return this.#all;
  }

  #merge(fresh: DrawPiece[], freshLeaders: number[]): [DrawPiece[], number[]] {
    const { depths, ids } = this.#shapes;
    const { held } = this.#ordering.regrouped;
    const old = this.#all;
    const oldLeaders = this.#leaders;
    const merged = new Array<DrawPiece>(old.length + fresh.length);
    const mergedLeaders = new Array<number>(merged.length);
    let length = 0;
    for (let at = 0, from = 0; at <= fresh.length; at++) {
      const next = at < fresh.length ? freshLeaders[at] : NONE;
      const depth = next === NONE ? Infinity : depths[next];
      for (; from < old.length; from++) {
        const leader = oldLeaders[from];
        if (held[leader]) continue;
        if (depths[leader] >= depth && (depths[leader] > depth || ids[leader] > ids[next])) break;
        mergedLeaders[length] = leader;
        merged[length++] = old[from];
      }
      if (next === NONE) merged.length = length;
      else {
        mergedLeaders[length] = next;
        merged[length++] = fresh[at];
      }
    }
    return [merged, mergedLeaders];
  }
}
