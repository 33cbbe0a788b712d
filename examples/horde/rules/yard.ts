import type { Point } from "abut";
import type { CollisionWorld, Hit } from "abut/collision";
import {
  type Level,
  type LevelObject,
  TileEditor,
  type TileLayer,
  toCollisionWorld,
} from "abut/levels";
import { WalkMap } from "abut/navigation";
import { middleOf } from "../../common/platform/level-objects.ts";
import { WALL } from "./categories.ts";
import type { Foe } from "./horde.ts";

export const MARKUP = { view: "topDown" } as const;
/** The ways are laid out for the commonest foe. Larger ones slide round the corners. */
const WAY_RADIUS = 5;

/** What a collider stands for. */
export type Thing = Foe | "keeper" | "heart" | LevelObject | TileLayer;

/** The map as a place: its colliders, the ways through it, and its crates. */
export class Yard {
  readonly level: Level;
  readonly world: CollisionWorld<Thing>;
  readonly ways: WalkMap<Thing>;
  readonly #editor: TileEditor;

  constructor(level: Level) {
    this.level = level;
    this.world = toCollisionWorld<Thing>(level, MARKUP);
    this.#editor = new TileEditor(level, this.world);
    const { bounds } = level;
    this.ways = new WalkMap(this.world, { bounds, radius: WAY_RADIUS, collidesWith: WALL });
  }

  canSee(from: Point, to: Point): boolean {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const maxDistance = Math.sqrt(dx * dx + dy * dy);
    if (maxDistance === 0) return true;
    return !this.world.raycast(from.x, from.y, dx, dy, { maxDistance, collidesWith: WALL });
  }

  /** If a hit met a crate, breaks that and returns where its middle was. */
  breakCrate(hit: Hit<Thing>): Point | undefined {
    const cell = this.#editor.hitTile(hit);
    if (!cell || this.level.tiles[cell.tile].class !== "crate") return undefined;
    this.#editor.set(cell.layer, cell.column, cell.row, null);
    this.ways.update(cell.bounds);
    return middleOf(cell.bounds);
  }
}
