// Whether one tile's art goes on into its neighbour's.
import type { Rectangle } from "../../../core/geometry.ts";
import { Flip, type Level, type Tile, type TileLayer } from "../../../levels/index.ts";
import { drawnBoxOf, type LayerTiles, type OrderedTile } from "../../../levels/internal.ts";
import type { Role } from "./layer-roles.ts";
import { type Silhouette, Silhouettes } from "./silhouette.ts";

export type Side = "up" | "down" | "left" | "right";

/** A placed tile, with its drawn box, and what has been found out about it. */
export interface Piece extends Rectangle, Silhouette {
  /** The index of its layer. */
  layer: number;
  role: Role;
  tile: Tile;
  flips: number;
  /** By side, once asked; null where the art ends. */
  joins: Partial<Record<Side, Join | null>>;
  isBlocked?: boolean;
  foot?: number;
}

export interface Join {
  piece: Piece;
  /** The two are neighbours in their tileset too, or a top that was put on a higher layer. */
  isFirm: boolean;
}

/** Pixels that a tileset may leave between its tiles. */
const MOST_SPACING = 4;
/** Edges match if this part of one is met by the other. */
const MATCH = 0.6;

/** The tiles of the sorted layers, made as they are asked for. */
export class Pieces {
  readonly #level: Level;
  readonly #roles: Role[];
  readonly #tilesOf: (layer: TileLayer) => LayerTiles;
  readonly #silhouettes = new Silhouettes();
  #known: Map<number, Piece>[] = [];
  count = 0;

  constructor(level: Level, roles: Role[], tilesOf: (layer: TileLayer) => LayerTiles) {
    this.#level = level;
    this.#roles = roles;
    this.#tilesOf = tilesOf;
  }

  forget(): void {
    this.#known = [];
    this.count = 0;
  }

  of(layer: number, placed: OrderedTile): Piece {
    const tile = this.#level.tiles[placed.tile];
    const { flips, id } = placed;
    this.#known[layer] ??= new Map();
    let piece = this.#known[layer].get(id);
    if (piece?.tile !== tile || piece.flips !== flips) {
      const { x, y, width, height } = drawnBoxOf(tile, placed);
      const { mask, body, ink, isFull, tapers } = this.#silhouettes.of(tile, flips);
      const role = this.#roles[layer];
      piece = {
        x,
        y,
        width,
        height,
        mask,
        body,
        ink,
        isFull,
        tapers,
        layer,
        role,
        tile,
        flips,
        joins: {},
      };
      this.#known[layer].set(id, piece);
      this.count++;
    }
    return piece;
  }

  /** The neighbour on one side that a piece's art goes on into, if any. */
  joined(piece: Piece, side: Side): Join | undefined {
    if (piece.joins[side] === undefined) piece.joins[side] = this.#findJoin(piece, side);
    return piece.joins[side] ?? undefined;
  }

  #findJoin(piece: Piece, side: Side): Join | null {
    const isUpright = side === "up" || side === "down";
    const isFirst = side === "down" || side === "right";
    const { x, y, width, height } = piece;
    const strip = isUpright
      ? { x, y: isFirst ? y + height : y - 1, width, height: 1 }
      : { x: isFirst ? x + width : x - 1, y, width: 1, height };
    let best: Join | null = null;
    this.#level.layers.forEach((layer, at) => {
      if (layer.kind !== "tiles" || !layer.visible || this.#roles[at] === "flat") return;
      this.#tilesOf(layer).forEachIn(strip, (placed) => {
        const other = this.of(at, placed);
        const [first, second] = isFirst ? [piece, other] : [other, piece];
        const how = isUpright ? this.#joinsDown(first, second) : joinsRight(first, second);
        const join = how && { piece: other, isFirm: how === "firm" };
        if (join && (!best || rankOf(join, piece) >= rankOf(best, piece))) best = join;
      });
    });
    return best;
  }

  #joinsDown(upper: Piece, lower: Piece): "firm" | "loose" | undefined {
    if (lower.y !== upper.y + upper.height) return undefined;
    let [met, top] = [0, 0];
    for (let x = 0; x < lower.width; x++) {
      if (!lower.mask.get(x, 0)) continue;
      top++;
      if (upper.mask.get(lower.x + x - upper.x, upper.mask.height - 1)) met++;
    }
    if (met === 0) return undefined;
    if (stepInTileset(upper, lower, "y") === "next") return "firm";
    // What is wide may rest on what is narrow, as a crown on its trunk, but not the other way round.
    if (met < top * MATCH || lower.layer > upper.layer) return undefined;
    // A floor lies under everything, and so tells nothing by lying under this.
    if (lower.layer < upper.layer)
      return lower.role === "floor" && lower.isFull ? undefined : "firm";
    const isWhole = upper.height > this.#level.tileHeight && upper.tile === lower.tile;
    return isWhole || stepInTileset(upper, lower, "y") === "back" ? undefined : "loose";
  }
}

/** Of several neighbours, one from the tileset wins, and then one from the piece's own layer. */
function rankOf({ piece: other, isFirm }: Join, piece: Piece): number {
  const isNext = [stepInTileset(piece, other, "y"), stepInTileset(other, piece, "y")].includes(
    "next",
  );
  if (other.layer === piece.layer) return isFirm ? 4 : 2;
  return isNext ? 3 : 1;
}

function joinsRight(left: Piece, right: Piece): "firm" | "loose" | undefined {
  if (right.x !== left.x + left.width || right.y !== left.y) return undefined;
  let [met, either] = [0, 0];
  for (let y = 0; y < left.height; y++) {
    const [one, other] = [left.mask.get(left.mask.width - 1, y), right.mask.get(0, y)];
    if (one || other) either++;
    if (one && other) met++;
  }
  if (met === 0) return undefined;
  const isMirrored = left.flips & Flip.horizontal;
  const step = isMirrored ? stepInTileset(right, left, "x") : stepInTileset(left, right, "x");
  if (step === "next") return "firm";
  return step === "back" || met < either * MATCH || left.layer !== right.layer
    ? undefined
    : "loose";
}

/** Where the second tile lies from the first in their tileset. Going back begins another copy. */
function stepInTileset(first: Piece, second: Piece, axis: "x" | "y"): "next" | "back" | undefined {
  const [from, to] = [first.tile.picture, second.tile.picture];
  const lane = axis === "x" ? "y" : "x";
  if (!from || from.image !== to?.image || from.frame[lane] !== to.frame[lane]) return undefined;
  if (first.flips !== second.flips || first.flips & ~Flip.horizontal) return undefined;
  const size = axis === "x" ? from.frame.width : from.frame.height;
  const gap = to.frame[axis] - from.frame[axis] - size;
  if (gap >= 0 && gap <= Math.min(MOST_SPACING, size / 2)) return "next";
  return gap < -size ? "back" : undefined;
}
