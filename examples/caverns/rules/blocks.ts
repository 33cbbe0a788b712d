import type { Point } from "abut";
import { type Level, TileEditor, type TileInCell } from "abut/levels";
import type { PlatformWorld, Projectile } from "abut/platformer";

const CRUMBLE_TICKS = 5;
const SIDES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

/** The cracked blocks. A shot breaks one, and those that touch it follow. */
export class Blocks {
  readonly #level: Level;
  readonly #editor: TileEditor;
  #crumbling: TileInCell[] = [];

  constructor(level: Level, world: PlatformWorld) {
    this.#level = level;
    this.#editor = new TileEditor(level, world);
  }

  strike({ hit }: Projectile): void {
    const cell = hit && this.#editor.hitTile(hit);
    if (cell && this.#isCracked(cell)) this.#crumbling.push(cell);
  }

  /** Returns the middles of the blocks that broke. */
  step(tick: number): Point[] {
    if (tick % CRUMBLE_TICKS !== 0) return [];
    const { tileWidth, tileHeight } = this.#level;
    const middleOf = (column: number, row: number) => ({
      x: (column + 0.5) * tileWidth,
      y: (row + 0.5) * tileHeight,
    });
    const crackedAt = ({ x, y }: Point) =>
      this.#editor.at(x, y).filter((cell) => this.#isCracked(cell));

    const broken: Point[] = [];
    for (const { layer, column, row } of this.#crumbling.splice(0)) {
      const middle = middleOf(column, row);
      if (crackedAt(middle).length === 0) continue;
      this.#editor.set(layer, column, row, null);
      broken.push(middle);
      for (const [x, y] of SIDES) this.#crumbling.push(...crackedAt(middleOf(column + x, row + y)));
    }
    return broken;
  }

  #isCracked({ tile }: TileInCell): boolean {
    return this.#level.tiles[tile].name === "cracked";
  }
}
