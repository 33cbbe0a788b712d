import type { Rectangle } from "../../core/geometry.ts";
import { NONE } from "../store/layout.ts";
import type { Ordering } from "./ordering.ts";
import { type DrawPiece, listPieces, type PieceList, piecesInView } from "./pieces.ts";

/** What `drawList` takes. */
export interface DrawListOptions {
  /** Lists only the pieces that reach into this rectangle of the screen. Default all. */
  readonly view?: Readonly<Rectangle>;
  /** Device pixels to a screen pixel, so that cuts fall between device pixels. Default 1. */
  readonly scale?: number;
}

/** The list for one view, and all that it was made from. */
interface ViewList {
  readonly view: Readonly<Rectangle>;
  readonly scale: number;
  readonly revision: number;
  readonly pieces: DrawPiece[];
}

/**
 * Keeps the latest list of everything and the latest list of a view, so that asking again costs
 * little. A list, once returned, is never changed. The ordering must be current.
 */
export class DrawLists {
  readonly #ordering: Ordering;
  #all: PieceList = { pieces: [], leaders: new Int32Array(0) };
  #scaleOfAll = 1;
  #lastView: ViewList | undefined;

  constructor(ordering: Ordering) {
    this.#ordering = ordering;
  }

  /** The pieces that reach into a view, which it keeps. */
  inView(view: Readonly<Rectangle>, scale: number): DrawPiece[] {
    const { revision } = this.#ordering;
    const last = this.#lastView;
    if (last?.revision === revision && last.scale === scale && sameRectangle(last.view, view)) {
      return last.pieces;
    }
    const pieces = piecesInView(this.#ordering, view, scale);
    this.#lastView = { view, scale, revision, pieces };
    return pieces;
  }

  /** Every piece: the last such list, with the groups that have changed since listed anew. */
  all(scale: number): DrawPiece[] {
    const { store, groups } = this.#ordering;
    if (scale !== this.#scaleOfAll) {
      for (let slot = 0; slot < store.shapes.objects.length; slot++) groups.unlisted.add(slot);
      this.#scaleOfAll = scale;
    }
    if (groups.unlisted.slots.length > 0) {
      const fresh = listPieces(this.#ordering, this.#membersOfUnlisted(), scale);
      this.#all = this.#all.pieces.length > 0 ? this.#merge(this.#all, fresh) : fresh;
      groups.unlisted.take();
    }
    return this.#all.pieces;
  }

  #membersOfUnlisted(): number[] {
    const { unlisted, leaders, nextMembers } = this.#ordering.groups;
    const members: number[] = [];
    for (let index = 0; index < unlisted.slots.length; index++) {
      const leader = unlisted.slots[index];
      const stillLeads = leaders[leader] === leader;
      if (!stillLeads) continue;
      for (let member = leader; member !== NONE; member = nextMembers[member]) members.push(member);
    }
    return members;
  }

  /** Merges two lists by their leaders, leaving out the old pieces of the groups that changed. */
  #merge(old: PieceList, fresh: PieceList): PieceList {
    const { shapes } = this.#ordering.store;
    const { unlisted } = this.#ordering.groups;
    const { pieces: oldPieces, leaders: oldLeaders } = old;
    const { pieces: freshPieces, leaders: freshLeaders } = fresh;
    const pieces = new Array<DrawPiece>(oldPieces.length + freshPieces.length);
    const leaders = new Int32Array(pieces.length);
    let length = 0;
    let nextFresh = 0;
    for (let nextOld = 0; nextOld < oldPieces.length; nextOld++) {
      const leader = oldLeaders[nextOld];
      if (unlisted.has(leader)) continue;
      while (
        nextFresh < freshPieces.length &&
        shapes.compare(freshLeaders[nextFresh], leader) < 0
      ) {
        leaders[length] = freshLeaders[nextFresh];
        pieces[length++] = freshPieces[nextFresh++];
      }
      leaders[length] = leader;
      pieces[length++] = oldPieces[nextOld];
    }
    while (nextFresh < freshPieces.length) {
      leaders[length] = freshLeaders[nextFresh];
      pieces[length++] = freshPieces[nextFresh++];
    }
    pieces.length = length;
    return { pieces, leaders: leaders.subarray(0, length) };
  }
}

function sameRectangle(a: Readonly<Rectangle>, b: Readonly<Rectangle>): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}
