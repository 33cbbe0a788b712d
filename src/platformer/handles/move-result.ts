import { opposite, UNIT_X, UNIT_Y } from "../math/directions.ts";
import type { Obstruction } from "../movement/move.ts";
import type { Space } from "../state/space.ts";
import { type Character, type Owner, ownerOf } from "./character.ts";
import type { Solid } from "./solid.ts";

/** What `move` takes. */
export interface MoveOptions<Data = unknown> {
  /** Whether to go on along what is hit. Default true. */
  readonly slide?: boolean;
  /**
   * Returns false for what a character should pass through. Terrain always blocks, and a
   * character that ends inside something is moved out. It is asked once about each blocker near
   * the path.
   */
  readonly filter?: (other: Solid<Data> | Character<Data>) => boolean;
}

/** One thing that a move ran into. */
export interface MoveHit<Data = unknown> {
  /** What was hit. */
  readonly owner: Owner<Data>;
  /** The normal, which points back at the mover along one axis. */
  readonly normalX: number;
  /** The normal, which points back at the mover along one axis. */
  readonly normalY: number;
}

/** What `move` returns. */
export interface MoveResult<Data = unknown> {
  /** In the order met, each once for each side. */
  readonly hits: MoveHit<Data>[];
}

export function toMoveResult<Data>(space: Space, obstructions: Obstruction[]): MoveResult<Data> {
  const hits = obstructions.map(({ body, direction }) => ({
    owner: ownerOf<Data>(space, body),
    normalX: UNIT_X[opposite(direction)],
    normalY: UNIT_Y[opposite(direction)],
  }));
  return { hits };
}
