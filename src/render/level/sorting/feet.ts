// Finds the foot of the tree, house or post that a tile is part of. A tile follows its art down a
// column, and what overhangs takes the foot of the column beside it. Things are never grown further
// than that, so a forest or a long wall does not become one.
import type { Piece, Pieces, Side } from "./joins.ts";
import type { Obstacles } from "./obstacles.ts";
import { countRow } from "./silhouette.ts";

/** The foot of what lies under every figure. */
export const FLAT: number = -Infinity;
/** The foot of what hangs over every figure. */
const OVERHEAD = Infinity;

/** A column that is taller, or repeats a tile more often, is a wall that runs away from the viewer. */
const TALLEST = 8;
const MOST_REPEATS = 3;
/** How far a column is followed each way. */
const FARTHEST = 24;
/** Tiles by which a crown or a roof may overhang, and steps in which it may widen. */
const OVERHANG = 3;
/** The part of a tile's body that must be blocked. An opaque tile may be the floor under a post. */
const BLOCKED_SHARE = 0.2;
const BLOCKED_SHARE_OF_FULL = 0.7;

function bottomOf({ y, body }: Piece): number {
  return y + body.y + body.height;
}

/** The part of its bottom edge along which its art is cut off, from 0 to 1. */
function footingOf({ mask }: Piece): number {
  return countRow(mask, mask.height - 1) / mask.width;
}

export class Feet {
  readonly #pieces: Pieces;
  /** Absent when the caller has said which layers stand. */
  readonly #obstacles: Obstacles | undefined;
  readonly #cellHeight: number;

  constructor(pieces: Pieces, obstacles: Obstacles | undefined, cellHeight: number) {
    this.#pieces = pieces;
    this.#obstacles = obstacles;
    this.#cellHeight = cellHeight;
  }

  of(piece: Piece): number {
    piece.foot ??=
      piece.role === "flat" || piece.body.height === 0
        ? this.#ofFaint(piece)
        : this.#find(piece, OVERHANG);
    return piece.foot;
  }

  isBlocked(piece: Piece): boolean {
    const obstacles = this.#obstacles;
    if (!obstacles || piece.role === "overhead" || piece.body.height === 0) return false;
    const { x, y, body, isFull } = piece;
    piece.isBlocked ??=
      obstacles.isSolid(piece.layer, piece.tile) ||
      obstacles.shareOf({ ...body, x: x + body.x, y: y + body.y }) >=
        (isFull ? BLOCKED_SHARE_OF_FULL : BLOCKED_SHARE);
    return piece.isBlocked;
  }

  #ofFaint({ role }: Piece): number {
    return role === "overhead" ? OVERHEAD : FLAT;
  }

  #find(piece: Piece, steps: number): number {
    if (piece.role === "floor" && piece.isFull && !this.isBlocked(piece)) return FLAT;
    const column = this.#columnOf(piece);
    const base = column[column.length - 1];
    const own = this.#footOfColumn(column, piece);
    // What blocks above a doorstep or a shadow ends there.
    if (base.role !== "standing" && own > FLAT && own < base.y) return own;
    const foot = Math.max(own, steps > 0 ? this.#footBeside(base, steps) : FLAT);
    return foot === FLAT && piece.role === "overhead" ? OVERHEAD : foot;
  }

  #footOfColumn(column: Piece[], piece: Piece): number {
    const base = column[column.length - 1];
    if (base.role === "standing") return bottomOf(base);
    const blocked = column.findLast((each) => this.isBlocked(each));
    if (blocked) return blocked.y >= piece.y ? bottomOf(blocked) : FLAT;
    if (base.role === "floor") return FLAT;
    if (this.#restsOnObstacle(base)) return base.y + base.height + this.#cellHeight;
    return base.role === "mixed" && this.#looksTall(column) ? bottomOf(base) : FLAT;
  }

  /** Its lower part may be painted on the floor. */
  #restsOnObstacle(base: Piece): boolean {
    if (footingOf(base) === 0 || (base.isFull && base.role !== "overhead")) return false;
    const below = {
      x: base.x,
      y: base.y + base.height,
      width: base.width,
      height: this.#cellHeight,
    };
    return (this.#obstacles?.shareOf(below) ?? 0) >= BLOCKED_SHARE;
  }

  /** Taller than a cell, and not spread over the ground as a path, a rug or a patch of earth is. */
  #looksTall(column: Piece[]): boolean {
    const [top] = column;
    const base = column[column.length - 1];
    if (base.isFull) return false;
    if (column.length === 1) return base.body.height > this.#cellHeight;
    if (top.layer > base.layer || this.#rowOf(base, false).length === 1) return true;
    // A tree is one picture in its tileset, where a patch is pieced together.
    const row = this.#rowOf(top, true);
    const isOnePicture =
      row.length === this.#rowOf(top, false).length &&
      this.#walk(top, "down", FARTHEST, true).length === column.length - 1 &&
      !this.#pieces.joined(top, "up") &&
      !this.#pieces.joined(base, "down");
    return isOnePicture && row.some(({ tapers }) => tapers);
  }

  /** A piece and those that it joins on either side. */
  #rowOf(piece: Piece, firmly: boolean): Piece[] {
    const sides = (["left", "right"] as const).map((side) =>
      this.#walk(piece, side, TALLEST, firmly),
    );
    return [...sides[0], piece, ...sides[1]];
  }

  /** An opaque tile that can be walked on may be a floor, which touches things without being part of them. */
  #mayBeFloor(piece: Piece): boolean {
    return piece.isFull && piece.role === "mixed" && !this.isBlocked(piece);
  }

  /** The tiles, from the top, of the one thing in a piece's column that it belongs to. */
  #columnOf(piece: Piece): Piece[] {
    const follow = (firmly: boolean): Piece[] => [
      ...this.#walk(piece, "up", FARTHEST, firmly).reverse(),
      piece,
      ...this.#walk(piece, "down", FARTHEST, firmly),
    ];
    if (this.#mayBeFloor(piece)) return follow(true);
    let thing: Piece[] = [];
    for (const next of follow(false)) {
      // A tile that comes round again begins the next tree.
      const recurs =
        thing.at(-1)?.tile !== next.tile && thing.some(({ tile }) => tile === next.tile);
      if (recurs && thing.includes(piece)) break;
      if (recurs) thing = [];
      thing.push(next);
    }
    const repeats = (one: Piece): number => thing.filter(({ tile }) => tile === one.tile).length;
    const most = Math.max(...thing.map(repeats));
    return thing.length > TALLEST || most > MOST_REPEATS || most === thing.length
      ? follow(true)
      : thing;
  }

  /** The foot of what holds up, from one side, a column that ends in `base`. */
  #footBeside(base: Piece, steps: number): number {
    // By a loose join, a path or a wall may merely lead up to something.
    const firmly = this.isBlocked(base) || this.#mayBeFloor(base);
    const left = this.#walk(base, "left", OVERHANG, firmly);
    const right = this.#walk(base, "right", OVERHANG, firmly);
    let foot = FLAT;
    for (const [toward, away] of [
      [left, "right"],
      [right, "left"],
    ] as const) {
      const beyond = this.#walk(base, away, OVERHANG, false).length;
      for (const other of toward.slice(0, OVERHANG - beyond)) {
        const column = this.#columnOf(other);
        const support = column[column.indexOf(other) + 1];
        if (support && this.#isWing(base, support)) break;
        const found = support ? this.#find(other, steps - 1) : this.#footOfColumn(column, other);
        if (found < OVERHEAD) foot = Math.max(foot, found);
        if (support) break;
      }
    }
    return foot;
  }

  /** A wall with a straight foot, beside a broad part that juts out, stands on its own. */
  #isWing(base: Piece, support: Piece): boolean {
    return (
      base.layer <= support.layer && footingOf(base) === 1 && this.#rowOf(support, false).length > 2
    );
  }

  #walk(from: Piece, side: Side, most: number, firmly: boolean): Piece[] {
    const found: Piece[] = [];
    for (let piece = from; found.length < most; ) {
      const join = this.#pieces.joined(piece, side);
      if (!join || (firmly && !join.isFirm)) break;
      piece = join.piece;
      found.push(piece);
    }
    return found;
  }
}
