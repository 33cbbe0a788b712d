// Finds the foot of the tree, house or post that a tile is part of. A tile follows its art down a
// column, and what overhangs takes the foot of the column beside it. Things are never grown further
// than that, so a forest or a long wall does not become one.
import type { Piece, Pieces, Side } from "./joins.ts";
import type { Obstacles } from "./obstacles.ts";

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

/** Whether its art is cut off by its bottom edge, along at least some part of it. */
function reachesBottom({ mask, body }: Piece, part: number): boolean {
  let count = 0;
  for (let x = 0; x < mask.width; x++) if (mask.get(x, mask.height - 1)) count++;
  return body.height > 0 && count > 0 && count >= mask.width * part;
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
    if (!reachesBottom(base, 0) || (base.isFull && base.role !== "overhead")) return false;
    const below = {
      x: base.x,
      y: base.y + base.height,
      width: base.width,
      height: this.#cellHeight,
    };
    return (this.#obstacles?.shareOf(below) ?? 0) >= BLOCKED_SHARE;
  }

  /** Taller than a cell, on a base that is not part of something wide, as a patch of earth is. */
  #looksTall(column: Piece[]): boolean {
    const base = column[column.length - 1];
    if (column.length === 1) return !base.isFull && base.body.height > this.#cellHeight;
    if (column[0].layer > base.layer) return !base.isFull;
    return (
      !base.isFull && !this.#pieces.joined(base, "left") && !this.#pieces.joined(base, "right")
    );
  }

  /** The tiles, from the top, of the one thing in a piece's column that it belongs to. */
  #columnOf(piece: Piece): Piece[] {
    const follow = (firmly: boolean): Piece[] => [
      ...this.#walk(piece, "up", FARTHEST, firmly).reverse(),
      piece,
      ...this.#walk(piece, "down", FARTHEST, firmly),
    ];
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
    const firmly = this.isBlocked(base) || (base.isFull && base.role === "mixed");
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
    if (base.layer > support.layer || !reachesBottom(base, 1)) return false;
    const sides = (["left", "right"] as const).flatMap((side) =>
      this.#walk(support, side, 2, false),
    );
    return sides.length > 1;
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
