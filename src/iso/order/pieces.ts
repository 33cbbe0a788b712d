import type { Rectangle } from "../../core/geometry.ts";
import type { IsoObject } from "../model/iso-object.ts";
import { BOTTOM, LEFT, NONE, RECTANGLE, RIGHT, TOP } from "../store/layout.ts";
import type { Ordering } from "./ordering.ts";
import { CUT, type Strip } from "./ranking.ts";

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

/** Pieces from back to front, and the leader of each one's group. */
export interface PieceList {
  readonly pieces: DrawPiece[];
  readonly leaders: Int32Array;
}

/** The pieces of some slots, or just those that reach into a view. The ordering must be current. */
export function listPieces(
  ordering: Ordering,
  slots: ArrayLike<number>,
  scale: number,
  view?: Readonly<Rectangle>,
): PieceList {
  const { pieces, leaders, ranks } = cutIntoPieces(ordering, slots, scale, view);
  const order = ordering.store.shapes.sortByNearness(
    leaders,
    (a, b) => ranks[a] - ranks[b] || pieces[a].object.id - pieces[b].object.id,
  );
  const sorted = { pieces: pieces.slice(), leaders: new Int32Array(order.length) };
  for (let place = 0; place < order.length; place++) {
    sorted.pieces[place] = pieces[order[place]];
    sorted.leaders[place] = leaders[order[place]];
  }
  return sorted;
}

/** The pieces in no order, with the leader and the rank of each. */
function cutIntoPieces(
  { store, groups, ranking }: Ordering,
  slots: ArrayLike<number>,
  scale: number,
  view: Readonly<Rectangle> | undefined,
) {
  const { rectangles, objects } = store.shapes;
  const viewLeft = view ? view.x : -Infinity;
  const viewTop = view ? view.y : -Infinity;
  const viewRight = view ? view.x + view.width : Infinity;
  const viewBottom = view ? view.y + view.height : Infinity;
  const pieces: DrawPiece[] = [];
  const leaders: number[] = [];
  const ranks: number[] = [];

  for (let index = 0; index < slots.length; index++) {
    const slot = slots[index];
    const leader = groups.leaders[slot];
    const at = slot * RECTANGLE;
    if (leader === NONE) continue;
    if (rectangles[at + TOP] >= viewBottom || rectangles[at + BOTTOM] <= viewTop) continue;

    const object = objects[slot] as IsoObject;
    const spriteLeft = toScreenPixels(Math.floor(rectangles[at + LEFT] * scale), scale);
    const spriteRight = toScreenPixels(Math.ceil(rectangles[at + RIGHT] * scale), scale);
    const rank = ranking.ranks[slot];
    const strips = rank === CUT ? ranking.strips.get(slot) : undefined;
    // A whole sprite goes round once. A strip may be too thin to hold any column.
    let left = spriteLeft;
    for (let strip = 0; left < spriteRight; strip++) {
      const right = strips
        ? Math.max(left, Math.min(spriteRight, endOf(strips[strip], scale)))
        : spriteRight;
      if (left < right && left < viewRight && right > viewLeft) {
        pieces.push({ object, left, right, cut: left > spriteLeft || right < spriteRight });
        leaders.push(leader);
        ranks.push(strips ? strips[strip].rank : rank);
      }
      left = right;
    }
  }
  return { pieces, leaders, ranks };
}

/** A column of device pixels belongs to the strip that holds its centre. */
function endOf({ to }: Strip, scale: number): number {
  return toScreenPixels(Math.ceil(to * scale - 0.5), scale);
}

function toScreenPixels(devicePixels: number, scale: number): number {
  // Adding 0 turns −0 into 0.
  return devicePixels / scale + 0;
}

/** The pieces of the whole scene that reach into a view. */
export function piecesInView(
  ordering: Ordering,
  view: Readonly<Rectangle>,
  scale: number,
): DrawPiece[] {
  const { x, y, width, height } = view;
  const slots = ordering.store.grid.search(x, y, x + width, y + height);
  return listPieces(ordering, slots, scale, view).pieces;
}
