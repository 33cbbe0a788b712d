import { finite, refuse } from "../../../core/checks.ts";
import type { Rectangle } from "../../../core/geometry.ts";
import type { Layer, Level, MaterialOptions } from "../../../levels/index.ts";
import { isMarkedUp } from "../../../levels/internal.ts";
import type { PictureSink } from "../layer-pen.ts";
import type { Deferrer, LevelMoment, LevelPictures } from "../level-pictures.ts";
import { FLAT } from "./feet.ts";
import { FootOrder } from "./foot-order.ts";
import {
  canSort,
  checkSortLayers,
  chosenSpan,
  type SortedSpan,
  sideSpan,
  topDownSpan,
} from "./layer-roles.ts";

/** Something of a game's own that is drawn among a level's tiles and objects. */
export interface Figure {
  /** Where its feet are, in the level's pixels. It is drawn over whatever has its foot at or above that. */
  readonly y: number;
  /** Draws it, in the level's pixels. */
  draw(): void;
}

export function checkFigures(figures: Iterable<Figure>): Figure[] {
  if (!figures?.[Symbol.iterator]) refuse("figures", "a list of { y, draw }", figures);
  const list = [...figures];
  for (const figure of list) {
    finite("a figure's y", figure?.y);
    if (typeof figure.draw !== "function") refuse("a figure's draw", "a function", figure.draw);
  }
  return list;
}

/** Draws some of a level's layers together with figures, all in the order of their feet. */
export class FigureSorter {
  readonly #level: Level;
  readonly #pictures: LevelPictures;
  readonly #markup: MaterialOptions | undefined;
  #order: FootOrder | undefined;
  /** What `#order` was made for. */
  #choice: unknown[] = [];

  constructor(level: Level, pictures: LevelPictures, markup: MaterialOptions | undefined) {
    this.#level = level;
    this.#pictures = pictures;
    this.#markup = markup;
  }

  /** Chooses the layers that the next `draw` sorts, and returns them. */
  choose({ sortLayers = "auto", world }: LevelMoment): SortedSpan {
    checkSortLayers(sortLayers);
    const level = this.#level;
    const choice = [level.layers.length, ...(sortLayers === "auto" ? [!world] : sortLayers)];
    const isSame =
      choice.length === this.#choice.length && choice.every((one, at) => one === this.#choice[at]);
    if (this.#order && isSame) return this.#order.span;

    this.#order = this.#orderFor(sortLayers, world !== undefined);
    this.#choice = choice;
    return this.#order.span;
  }

  /** Gives `sink` the chosen layers' pictures in `view`, and calls the figures in between. */
  draw(view: Rectangle, sink: PictureSink, figures: readonly Figure[]): void {
    const order = this.#order as FootOrder;
    const queue: Figure[] = [];
    order.startFrame();
    // What is flat goes to the sink at once, which is in the right order and before all the rest.
    const wait = (y: number, draw: () => void): void => {
      if (y === FLAT) draw();
      else queue.push({ y, draw });
    };
    for (let at = order.span.start; at < order.span.end; at++) {
      const deferrer: Deferrer = {
        tile: (placed, draw) => wait(order.ofTile(at, placed), draw),
        object: (object, x, y, draw) => wait(order.ofObject(at, object, x, y), draw),
      };
      const layer: Layer = this.#level.layers[at];
      this.#pictures.draw(layer, view, sink, canSort(layer) ? deferrer : undefined);
    }
    // The sort is stable, so equal feet keep the level's order, with the figures last.
    const all = queue.concat(figures).sort((a, b) => (a.y < b.y ? -1 : a.y > b.y ? 1 : 0));
    for (const each of all) each.draw();
  }

  #orderFor(sortLayers: readonly (Layer | string)[] | "auto", hasPlatforms: boolean): FootOrder {
    const level = this.#level;
    const tilesOf = this.#pictures.tilesOf.bind(this.#pictures);
    if (sortLayers !== "auto") return new FootOrder(level, chosenSpan(level, sortLayers), tilesOf);
    // The guess is left to the caller, or it would be in the bundle of every game that draws a level.
    const markup = this.#markup ?? {};
    const view = markup.view ?? (hasPlatforms || !isMarkedUp(level) ? "side" : "topDown");
    if (view === "side") return new FootOrder(level, sideSpan(level), tilesOf);
    return new FootOrder(level, topDownSpan(level), tilesOf, markup);
  }
}
