import { Container, type DestroyOptions } from "pixi.js";
import { refuse } from "../core/checks.ts";
import type { Rectangle } from "../core/geometry.ts";
import type { Layer, Level, LevelObject } from "../levels/index.ts";
import type { LevelMoment } from "../render/index.ts";
import { LevelPictures } from "../render/internal.ts";
import { CulledContainer } from "./culled-container.ts";
import { SpritePool } from "./sprite-pool.ts";
import { Textures } from "./textures.ts";

const TICKS_PER_MILLISECOND = 60 / 1000;

/**
 * Shows a `Level`, with the level's pixels as its own: scroll and zoom by moving and scaling it or
 * a parent. Children that a game adds are drawn over the level.
 */
export class LevelContainer extends CulledContainer {
  /** Layers and objects that are not drawn. */
  readonly hidden: Set<Layer | LevelObject>;
  /** What is shown. With no `time` and no `world`, animations follow the wall clock. */
  moment: LevelMoment;
  readonly #level: Level;
  readonly #pictures: LevelPictures;
  readonly #textures = new Textures();
  /** The background's, and then each layer's. */
  readonly #containers: Container[];
  readonly #pools: SpritePool[];
  readonly #startTime = performance.now();

  constructor(level: Level, moment: LevelMoment = {}) {
    super();
    this.#level = level;
    this.#pictures = new LevelPictures(level);
    this.hidden = this.#pictures.hidden;
    this.moment = moment;
    this.#containers = [{ name: "" }, ...level.layers].map(({ name }) =>
      this.addChild(new Container({ label: name })),
    );
    this.#pools = this.#containers.map((container) => new SpritePool(container, this.#textures));
  }

  /** Adds a child just in front of a layer, given as itself or by name, and behind the next. */
  addChildAfter<Child extends Container>(layer: Layer | string, child: Child): Child {
    const { layers } = this.#level;
    const index = layers.findIndex((each) => each === layer || each.name === layer);
    if (index < 0) refuse("layer", `one of ${layers.map(({ name }) => name).join(", ")}`, layer);
    child.removeFromParent();
    const next = this.#containers[index + 2];
    return next ? this.addChildAt(child, this.getChildIndex(next)) : this.addChild(child);
  }

  /** @internal */
  protected show(view: Rectangle, scale: number): void {
    for (const pool of this.#pools) pool.scale = scale;
    const { background, layers } = this.#level;
    const elapsed = (performance.now() - this.#startTime) * TICKS_PER_MILLISECOND;
    const { world, time = world?.tick ?? elapsed, tilesOnly } = this.moment;
    if (background && !tilesOnly) {
      const { x, y, width, height } = view;
      this.#pools[0].fillRectangle(x, y, width, height, background.rgb, background.alpha);
    }
    this.#pictures.setMoment({ ...this.moment, time });
    for (const [at, layer] of layers.entries())
      this.#pictures.draw(layer, view, this.#pools[at + 1]);
    for (const pool of this.#pools) pool.finish();
  }

  /** Frees the sprites and textures that it made. `options` apply to the game's own children. */
  override destroy(options?: DestroyOptions): void {
    for (const container of this.#containers) container.destroy({ children: true });
    this.#textures.destroy();
    super.destroy(options);
  }
}
