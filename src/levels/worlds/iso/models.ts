import type { Rectangle } from "../../../core/geometry.ts";
import type { IsoSprite } from "../../../iso/index.ts";
import type { Verdict } from "../../markup/rules.ts";
import { Flip, type LevelObject, type Tile } from "../../model/level.ts";
import { type Form, formOf, type Grid, isSized, plotAt } from "./form.ts";
import { type Silhouette, silhouetteOf } from "./silhouette.ts";
import { type Art, TileArt } from "./tile-art.ts";

/** A tile object, or a kind of tile with its flips: all that is the same wherever it is placed. */
export interface Model {
  readonly thing: Tile | LevelObject;
  readonly verdict: Verdict;
  readonly art: Art | undefined;
  readonly silhouette: Silhouette | undefined;
  readonly flips: number;
  readonly size: Size;
  /** Its box, when the picture's top-left corner is drawn at the origin. */
  readonly form: Form;
  /** The latest that was made for it, which the next can often share. */
  sprite?: IsoSprite;
}

type Size = Pick<Rectangle, "width" | "height">;

/** Makes models, and measures each picture once for each way in which it is drawn. */
export class Models {
  readonly #grid: Grid;
  readonly #art = new TileArt();
  readonly #silhouettes = new Map<Art, Map<string, Silhouette | undefined>>();

  constructor(grid: Grid) {
    this.#grid = grid;
  }

  ofTile(thing: Tile, flips: number, verdict: Verdict, isGround: boolean): Model {
    const { cell, ratio } = this.#grid;
    const [width, height] =
      flips & Flip.diagonal ? [thing.height, thing.width] : [thing.width, thing.height];
    const picture = this.#pictureOf(thing, flips, { width, height });
    const side = cell * (isSized(thing) ? 1 : Math.max(1, Math.round(width / (cell * ratio))));
    const { x, y } = thing.offset ?? { x: 0, y: 0 };
    const plot = plotAt({ x: (side * ratio) / 2 - x, y: height - y }, side, ratio);
    const fillsPlot = verdict.wholeCell;
    const role = isGround ? "floor" : "tile";
    const form = formOf({ ...picture, thing, plot, role, fillsPlot }, this.#grid);
    return { ...picture, thing, verdict, form };
  }

  ofObject(thing: LevelObject, tile: Tile, verdict: Verdict): Model {
    const { ratio } = this.#grid;
    const { width, height } = thing;
    const picture = this.#pictureOf(tile, thing.flips, { width, height });
    const { left = 0, right = width, top = 0, bottom = height } = picture.silhouette ?? {};
    const side = Math.min((right - left) / ratio, bottom - top);
    const plot = plotAt({ x: (left + right) / 2, y: bottom }, side, ratio);
    const fillsPlot = verdict.wholeCell;
    const form = formOf({ ...picture, thing, plot, role: "object", fillsPlot }, this.#grid);
    return { ...picture, thing, verdict, form };
  }

  #pictureOf(tile: Tile, flips: number, size: Size) {
    const art = size.width > 0 && size.height > 0 ? this.#art.of(tile, flips) : undefined;
    if (!art) return { art, silhouette: undefined, flips, size };
    const known = this.#silhouettes.get(art) ?? new Map<string, Silhouette | undefined>();
    this.#silhouettes.set(art, known);
    const key = `${flips} ${size.width} ${size.height}`;
    if (!known.has(key)) known.set(key, silhouetteOf(art.mask, flips, size, this.#grid.ratio));
    return { art, silhouette: known.get(key), flips, size };
  }
}
