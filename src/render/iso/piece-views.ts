import type { DrawPiece, IsoObject } from "../../iso/index.ts";
import type { Look } from "../../iso/internal.ts";

/** How an engine shows one object: as a view of its own kind for each piece. */
export interface PieceFigure<View> {
  /** Whether it can go on showing an object that now has this look. */
  suits(look: Look | undefined): boolean;
  /** Makes the view for the object's piece with this index. */
  create(index: number): View;
  update(view: View, piece: DrawPiece): void;
  /** Ends a view. The first piece's goes last. */
  release(view: View): void;
}

/** A view, and the piece and the version of its object that it was last updated for. */
interface Entry<View> {
  readonly view: View;
  piece?: DrawPiece;
  version: number;
}

/** The views of one object. */
interface Shown<View> {
  readonly figure: PieceFigure<View>;
  readonly entries: Entry<View>[];
  /** While a list is shown: how many pieces it has of the object, and how many are done. */
  wanted: number;
  used: number;
}

/** Keeps an engine's display objects in step with draw lists, touching only what changed. */
export class PieceViews<View> {
  readonly #figureFor: (object: IsoObject) => PieceFigure<View>;
  readonly #rank: (view: View, rank: number) => void;
  readonly #shown = new Map<IsoObject, Shown<View>>();

  /** `rank` gives a view its place in the drawing order. */
  constructor(
    figureFor: (object: IsoObject) => PieceFigure<View>,
    rank: (view: View, rank: number) => void,
  ) {
    this.#figureFor = figureFor;
    this.#rank = rank;
  }

  show(list: readonly DrawPiece[]): void {
    // Releasing comes first, so that a look can pass from one object to another.
    this.#releaseSpare(list);
    for (let rank = 0; rank < list.length; rank++) {
      const piece = list[rank];
      const { version } = piece.object;
      const shown = this.#shownFor(piece.object);
      const index = shown.used++;
      shown.entries[index] ??= { view: shown.figure.create(index), version: 0 };
      const entry = shown.entries[index];
      const sameColumns = entry.piece?.left === piece.left && entry.piece.right === piece.right;
      if (!sameColumns || entry.version !== version) shown.figure.update(entry.view, piece);
      entry.piece = piece;
      entry.version = version;
      this.#rank(entry.view, rank);
    }
  }

  #shownFor(object: IsoObject): Shown<View> {
    let shown = this.#shown.get(object);
    if (!shown) {
      shown = { figure: this.#figureFor(object), entries: [], wanted: 0, used: 0 };
      this.#shown.set(object, shown);
    }
    return shown;
  }

  /** Releases the views that a list has no piece for, and those whose figure no longer suits. */
  #releaseSpare(list: readonly DrawPiece[]): void {
    for (const { object } of list) {
      const shown = this.#shown.get(object);
      if (shown?.figure.suits(object.look)) shown.wanted++;
    }
    for (const [object, shown] of this.#shown) {
      const { entries, figure, wanted } = shown;
      while (entries.length > wanted) {
        figure.release(entries[entries.length - 1].view);
        entries.pop();
      }
      if (wanted === 0) this.#shown.delete(object);
      shown.wanted = 0;
      shown.used = 0;
    }
  }
}
