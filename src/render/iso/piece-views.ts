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

interface Shown<View> {
  readonly figure: PieceFigure<View>;
  readonly slots: { view: View; piece?: DrawPiece; version: number }[];
  /** How many pieces the latest list has of the object. */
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
      const { object } = piece;
      let shown = this.#shown.get(object);
      if (!shown) {
        shown = { figure: this.#figureFor(object), slots: [], wanted: 0, used: 0 };
        this.#shown.set(object, shown);
      }
      const index = shown.used++;
      shown.slots[index] ??= { view: shown.figure.create(index), version: 0 };
      const slot = shown.slots[index];
      const sameCut = slot.piece?.left === piece.left && slot.piece.right === piece.right;
      if (!sameCut || slot.version !== object.version) shown.figure.update(slot.view, piece);
      slot.piece = piece;
      slot.version = object.version;
      this.#rank(slot.view, rank);
    }
  }

  #releaseSpare(list: readonly DrawPiece[]): void {
    for (const { object } of list) {
      const shown = this.#shown.get(object);
      if (shown?.figure.suits(object.look)) shown.wanted++;
    }
    for (const [object, shown] of this.#shown) {
      const { slots, figure, wanted } = shown;
      for (; slots.length > wanted; slots.pop()) figure.release(slots[slots.length - 1].view);
      if (wanted === 0) this.#shown.delete(object);
      shown.wanted = 0;
      shown.used = 0;
    }
  }
}
