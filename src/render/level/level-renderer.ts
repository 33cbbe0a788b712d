import { refuse } from "../../core/checks.ts";
import type { Layer, Level, LevelObject, MaterialOptions } from "../../levels/index.ts";
import { Camera } from "../camera.ts";
import type { Painter } from "../painter.ts";
import { type LevelMoment, LevelPictures } from "./level-pictures.ts";
import { checkFigures, type Figure, FigureSorter } from "./sorting/figure-sorter.ts";

/** What one call of {@link LevelRenderer.render} shows. */
export interface LevelRenderOptions extends LevelMoment {
  /** `0xRRGGBB` behind a level that names no colour of its own. Default: transparency. */
  background?: number;
  /** Called once the background is filled, to draw a game's own sky behind all layers. */
  beforeLayers?: () => void;
  /** Called after each layer, hidden ones too, to draw a game's sprites in the level's pixels. */
  afterLayer?: (layer: Layer) => void;
  /** A game's sprites, to be drawn among the tiles and objects of `sortLayers` by their feet. */
  figures?: Iterable<Figure>;
}

/** Draws a `Level` of any format and orientation. A frame costs by what is in view. */
export class LevelRenderer {
  /** What the canvas shows. */
  readonly camera: Camera;
  /** Layers and objects that are not drawn, such as things that the player has collected. */
  readonly hidden: Set<Layer | LevelObject>;
  readonly #level: Level;
  readonly #painter: Painter;
  readonly #pictures: LevelPictures;
  readonly #sorter: FigureSorter;

  /**
   * A layer's tiles are indexed when it is first drawn; after that, change them with a `TileEditor`.
   * `markup` tells figures' sorting the view and what blocks. Pass what the bridge had.
   */
  constructor(level: Level, painter: Painter, markup?: MaterialOptions) {
    if (typeof painter?.setView !== "function") {
      refuse("painter", "a painter, such as createPainter(canvas)", painter);
    }
    this.#level = level;
    this.#painter = painter;
    this.#pictures = new LevelPictures(level);
    this.#sorter = new FigureSorter(level, this.#pictures, markup);
    this.hidden = this.#pictures.hidden;
    this.camera = new Camera(painter);
  }

  /**
   * Draws and shows a whole frame. The painter is left with the camera's view: to add something
   * on top, draw it and call `painter.flush()`.
   */
  render(options: LevelRenderOptions = {}): void {
    const painter = this.#painter;
    const { background, layers } = this.#level;
    const figures = checkFigures(options.figures ?? []);
    const span = options.figures || options.sortLayers ? this.#sorter.choose(options) : undefined;
    const { start = layers.length, end = start } = span ?? {};
    const { scale, view } = this.camera;
    // The painter shifts by whole device pixels, and layers fixed to the screen must do the same.
    view.x = Math.round(view.x * scale) / scale;
    view.y = Math.round(view.y * scale) / scale;
    painter.setView(view.x, view.y, scale);
    painter.clear(options.background);
    if (background && !options.tilesOnly) {
      const { rgb, alpha } = background;
      painter.fillRectangle(view.x, view.y, view.width, view.height, rgb, alpha);
    }
    this.#pictures.setMoment(options);
    const resetView = (): void => painter.setView(view.x, view.y, scale);
    options.beforeLayers?.();
    resetView();
    const after = (layer: Layer): void => {
      if (!options.afterLayer) return;
      options.afterLayer(layer);
      resetView();
    };
    const drawPlainly = (layer: Layer): void => {
      this.#pictures.draw(layer, view, painter);
      after(layer);
    };
    for (const layer of layers.slice(0, start)) drawPlainly(layer);
    if (span) {
      const guarded = figures.map((figure) => ({
        y: figure.y,
        draw() {
          figure.draw();
          resetView();
        },
      }));
      this.#sorter.draw(view, painter, guarded);
    }
    for (const layer of layers.slice(start, end)) after(layer);
    for (const layer of layers.slice(end)) drawPlainly(layer);
    painter.flush();
  }
}
