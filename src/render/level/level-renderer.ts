import { refuse } from "../../core/checks.ts";
import type { Layer, Level, LevelObject } from "../../levels/index.ts";
import { Camera } from "../camera.ts";
import type { Painter } from "../painter.ts";
import { type LevelMoment, LevelPictures } from "./level-pictures.ts";

/** What one call of {@link LevelRenderer.render} shows. */
export interface LevelRenderOptions extends LevelMoment {
  /** `0xRRGGBB` behind a level that names no colour of its own. Default: transparency. */
  background?: number;
  /** Called after each layer, hidden ones too, to draw a game's sprites in the level's pixels. */
  afterLayer?: (layer: Layer) => void;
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

  /** A layer's tiles are indexed when it is first drawn, and must not move after that. */
  constructor(level: Level, painter: Painter) {
    if (typeof painter?.setView !== "function") {
      refuse("painter", "a painter, such as createPainter(canvas)", painter);
    }
    this.#level = level;
    this.#painter = painter;
    this.#pictures = new LevelPictures(level);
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
    for (const layer of layers) {
      this.#pictures.draw(layer, view, painter);
      if (!options.afterLayer) continue;
      options.afterLayer(layer);
      painter.setView(view.x, view.y, scale);
    }
    painter.flush();
  }
}
