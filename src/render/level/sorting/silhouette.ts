import type { Rectangle } from "../../../core/geometry.ts";
import { Mask } from "../../../core/mask.ts";
import { Flip, type Tile } from "../../../levels/index.ts";
import { measure } from "../../../levels/internal.ts";

/** Fainter pixels are shadows and glows, which stand on nothing. */
const OPAQUE = 128;

/** The opaque pixels of a tile as it is drawn. */
export interface Silhouette {
  mask: Mask;
  /** The box around them, from the tile's corner. */
  body: Rectangle;
  /** The box around all that it draws, however faint. */
  ink: Rectangle;
  /** Whether they fill the tile. */
  isFull: boolean;
  /** Whether they narrow toward the top, as a crown does and a rug does not. */
  tapers: boolean;
}

/** Works out each tile's silhouette once for each way that it is flipped. */
export class Silhouettes {
  readonly #known = new Map<Tile, Silhouette[]>();

  of(tile: Tile, flips: number): Silhouette {
    const variants = this.#known.get(tile) ?? [];
    this.#known.set(tile, variants);
    variants[flips] ??= silhouetteOf(tile, flips);
    return variants[flips];
  }
}

function silhouetteOf(tile: Tile, flips: number): Silhouette {
  const picture = tile.animation?.[0]?.picture ?? tile.picture;
  const swapped = flips & Flip.diagonal;
  const width = Math.ceil(swapped ? tile.height : tile.width);
  const height = Math.ceil(swapped ? tile.width : tile.height);
  const alphaAt = (x: number, y: number): number => {
    if (!picture) return tile.color ? 255 : 0;
    const { image, frame } = picture;
    const across = ((flips & Flip.horizontal ? width - 1 - x : x) + 0.5) / width;
    const down = ((flips & Flip.vertical ? height - 1 - y : y) + 0.5) / height;
    const column = frame.x + Math.floor((swapped ? down : across) * frame.width);
    const row = frame.y + Math.floor((swapped ? across : down) * frame.height);
    return image.data[(row * image.width + column) * 4 + 3];
  };
  const mask = Mask.from(width, height, (x, y) => alphaAt(x, y) >= OPAQUE);
  const body = measure(mask);
  const changes = tile.animation || flips >= Flip.turn60;
  const ink = changes
    ? { x: 0, y: 0, width, height }
    : measure(Mask.from(width, height, (x, y) => alphaAt(x, y) > 0));
  const isFull = body.full && body.width === width && body.height === height;
  const tapers = countRow(mask, body.y) < countRow(mask, body.y + body.height - 1) / 2;
  return { mask, body, ink, isFull, tapers };
}

export function countRow(mask: Mask, y: number): number {
  let count = 0;
  for (let x = 0; x < mask.width; x++) if (mask.get(x, y)) count++;
  return count;
}
