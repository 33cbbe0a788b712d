import { Container, type DestroyOptions } from "pixi.js";
import { refuse } from "../core/checks.ts";
import type { Rectangle } from "../core/geometry.ts";
import type { Layer, Level, LevelObject, MaterialOptions } from "../levels/index.ts";
import type { LevelMoment } from "../render/index.ts";
import { FigureSorter, LevelPictures } from "../render/internal.ts";
import { CulledContainer } from "./culled-container.ts";
import { SortedRuns } from "./sorted-runs.ts";
import { SpritePool } from "./sprite-pool.ts";
import { Textures } from "./textures.ts";

const TICKS_PER_MILLISECOND = 60 / 1000;

/**
 * Shows a `Level`, with the level's pixels as its own: scroll and zoom by moving and scaling it or
 * a parent. Children that a game adds are drawn over the level or, with `moment.sortLayers`, among
 * its tiles and objects, each with its `y` as its feet.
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
  readonly #sorter: FigureSorter;
  readonly #runs = new SortedRuns(this, this.#textures);
  /** The layers' containers, and the children that were put after a layer. These are not sorted. */
  readonly #pinned = new WeakSet<Container>();
  #wasSorted = false;

  /** `markup` tells the sorting the view and what blocks. Pass what the bridge had. */
  constructor(level: Level, moment: LevelMoment = {}, markup?: MaterialOptions) {
    super();
    this.#level = level;
    this.#pictures = new LevelPictures(level);
    this.#sorter = new FigureSorter(level, this.#pictures, markup);
    this.hidden = this.#pictures.hidden;
    this.moment = moment;
    this.#containers = [{ name: "" }, ...level.layers].map(({ name }) =>
      this.addChild(new Container({ label: name })),
    );
    for (const container of this.#containers) this.#pinned.add(container);
    this.#pools = this.#containers.map((container) => new SpritePool(container, this.#textures));
  }

  /** Adds a child just in front of a layer, given as itself or by name, and behind the next. It is not sorted. */
  addChildAfter<Child extends Container>(layer: Layer | string, child: Child): Child {
    const { layers } = this.#level;
    const index = layers.findIndex((each) => each === layer || each.name === layer);
    if (index < 0) refuse("layer", `one of ${layers.map(({ name }) => name).join(", ")}`, layer);
    child.removeFromParent();
    this.#pinned.add(child);
    child.once("removed", () => this.#pinned.delete(child));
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
    const span = this.moment.sortLayers && this.#sorter.choose(this.moment);
    for (const [at, layer] of layers.entries()) {
      const isSorted = span && at >= span.start && at < span.end;
      if (!isSorted) this.#pictures.draw(layer, view, this.#pools[at + 1]);
    }
    if (span) this.#sort(view, scale, this.#containers[span.start + 1]);
    else if (this.#wasSorted) {
      // Once sorting is turned off, the children are over the level again.
      for (const child of this.#figures()) this.#runs.addFigure(child);
      this.#runs.finish(undefined);
    }
    this.#wasSorted = Boolean(span);
    for (const pool of this.#pools) pool.finish();
  }

  /** An overlay has no feet. */
  #figures(): Container[] {
    return this.children.filter(
      (child) =>
        !this.#pinned.has(child) && !this.#runs.owns(child) && !(child instanceof CulledContainer),
    );
  }

  #sort(view: Rectangle, scale: number, before: Container | undefined): void {
    const runs = this.#runs;
    runs.scale = scale;
    const figures = this.#figures().map((child) => ({
      y: child.y,
      draw: () => runs.addFigure(child),
    }));
    this.#sorter.draw(view, runs, figures);
    runs.finish(before);
  }

  /** Frees the sprites and textures that it made. `options` apply to the game's own children. */
  override destroy(options?: DestroyOptions): void {
    for (const container of this.#containers) container.destroy({ children: true });
    this.#runs.destroy();
    this.#textures.destroy();
    super.destroy(options);
  }
}
