import type { Container, DestroyOptions } from "pixi.js";
import type { Rectangle } from "../core/geometry.ts";
import type { IsoScene } from "../iso/index.ts";
import { PieceViews } from "../render/internal.ts";
import { CulledContainer } from "./culled-container.ts";
import { figureFor } from "./figures.ts";
import { Textures } from "./textures.ts";

/**
 * Shows an `IsoScene`, with the scene's screen pixels as its own. A sprite's `image` may be a
 * `Texture`, any `Container`, or what the painters draw. It manages its own children.
 */
export class IsoContainer extends CulledContainer {
  readonly #scene: IsoScene;
  readonly #textures = new Textures();
  readonly #views: PieceViews<Container>;

  constructor(scene: IsoScene) {
    super();
    this.#scene = scene;
    this.sortableChildren = true;
    this.#views = new PieceViews(
      (object) => figureFor(object, this.#textures, scene.ratio),
      (child, rank) => {
        if (!child.parent) this.addChild(child);
        child.zIndex = rank;
      },
    );
  }

  /** @internal */
  protected show(view: Rectangle, scale: number): void {
    this.#views.show(this.#scene.drawList({ view, scale }));
  }

  /** Frees all that it made. The scene, and the textures and containers in it, stay the game's. */
  override destroy(options?: DestroyOptions): void {
    this.#views.show([]);
    this.#textures.destroy();
    super.destroy(options);
  }
}
