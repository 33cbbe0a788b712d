import type { Rectangle } from "../../../core/geometry.ts";
import type { Level, LevelObject, MaterialOptions, TileLayer } from "../../../levels/index.ts";
import {
  editedLayers,
  extentOf,
  holds,
  type LayerTiles,
  type OrderedTile,
  outlineOf,
} from "../../../levels/internal.ts";
import { Feet, FLAT } from "./feet.ts";
import { type Piece, Pieces } from "./joins.ts";
import type { SortedSpan } from "./layer-roles.ts";
import { Obstacles } from "./obstacles.ts";

/** A tile of this frame that is not flat, and the box of what it draws. */
interface Upright extends Rectangle {
  foot: number;
  piece: Piece;
}

/** What is known of tiles is forgotten beyond this many, so that roaming a huge map costs no more. */
const MOST_PIECES = 2 ** 18;
/** Cells are numbered by row and column. Far apart, two may share a number, which does no harm. */
const SQUARES_PER_ROW = 2 ** 14;

/** Gives each tile and object of a frame the y by which it is sorted. */
export class FootOrder {
  readonly span: SortedSpan;
  readonly #level: Level;
  readonly #pieces: Pieces;
  readonly #feet: Feet;
  /** This frame's upright tiles so far, by the cells that they touch. */
  readonly #uprights = new Map<number, Upright[]>();
  #state: unknown[] = [];

  /** Without `markup`, the span's roles must say by themselves what stands. */
  constructor(
    level: Level,
    span: SortedSpan,
    tilesOf: (layer: TileLayer) => LayerTiles,
    markup?: MaterialOptions,
  ) {
    this.span = span;
    this.#level = level;
    this.#pieces = new Pieces(level, span.roles, tilesOf);
    const obstacles = markup && new Obstacles(level, span.roles, markup, tilesOf);
    this.#feet = new Feet(this.#pieces, obstacles, level.tileHeight);
  }

  startFrame(): void {
    this.#uprights.clear();
    const state = this.#level.layers.flatMap((layer) => {
      const edits = editedLayers.get(layer as TileLayer);
      return [layer.visible, edits, edits?.revision];
    });
    const hasChanged = state.some((value, at) => value !== this.#state[at]);
    if (hasChanged || this.#pieces.count > MOST_PIECES) this.#pieces.forget();
    this.#state = state;
  }

  /**
   * Tiles must be asked for in drawing order. Each is kept in front of those that it covers, so a
   * window stays on its wall, and sorting never changes how the tiles alone look.
   */
  ofTile(layer: number, placed: OrderedTile): number {
    const piece = this.#pieces.of(layer, placed);
    const { ink } = piece;
    const { width, height } = ink;
    const own = {
      x: piece.x + ink.x,
      y: piece.y + ink.y,
      width,
      height,
      foot: this.#feet.of(piece),
      piece,
    };
    const squares = this.#squaresOf(own);
    for (const square of squares) {
      for (const under of this.#uprights.get(square) ?? []) {
        if (under.foot > own.foot && overlaps(under, own)) own.foot = under.foot;
      }
    }
    for (const square of own.foot === FLAT ? [] : squares) {
      const list = this.#uprights.get(square);
      if (list) list.push(own);
      else this.#uprights.set(square, [own]);
    }
    return own.foot;
  }

  /** `x` and `y` are where its corner is drawn. */
  ofObject(layer: number, object: LevelObject, x: number, y: number): number {
    if (this.span.roles[layer] === "flat") return FLAT;
    const box = object.angle === 0 ? object : extentOf(outlineOf(object));
    const middle = box.x + box.width / 2 + x - object.x;
    const bottom = box.y + box.height + y - object.y;
    let foot = bottom;
    // Where no one can stand, it rests on the tile, as a vase does on a table.
    const [square] = this.#squaresOf({ x: middle, y: bottom - 1, width: 1, height: 1 });
    for (const under of this.#uprights.get(square) ?? []) {
      const restsOnIt = holds(under, middle, bottom - 1) && this.#feet.isBlocked(under.piece);
      if (restsOnIt) foot = Math.max(foot, under.foot);
    }
    return foot;
  }

  #squaresOf({ x, y, width, height }: Rectangle): number[] {
    const { tileWidth, tileHeight } = this.#level;
    const squares: number[] = [];
    for (let row = Math.floor(y / tileHeight); row * tileHeight < y + height; row++) {
      for (let column = Math.floor(x / tileWidth); column * tileWidth < x + width; column++) {
        squares.push(row * SQUARES_PER_ROW + column);
      }
    }
    return squares;
  }
}

function overlaps(a: Rectangle, b: Rectangle): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
