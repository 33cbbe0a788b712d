import { Container } from "pixi.js";
import type { PictureSink } from "../render/internal.ts";
import { CulledContainer } from "./culled-container.ts";
import { SpritePool } from "./sprite-pool.ts";
import type { Textures } from "./textures.ts";

/**
 * Interleaves a level's pictures with some children of a container. The pictures between two
 * figures are one run, a container of its own, so only runs and figures ever change places.
 */
export class SortedRuns implements PictureSink {
  /** Device pixels to one of the container's own. */
  scale = 1;
  readonly #parent: Container;
  readonly #textures: Textures;
  readonly #pools = new Map<Container, SpritePool>();
  readonly #runs: Container[] = [];
  #used = 0;
  #current: SpritePool | undefined;
  /** This frame's runs and figures so far, back to front. */
  #sequence: Container[] = [];

  constructor(parent: Container, textures: Textures) {
    this.#parent = parent;
    this.#textures = textures;
  }

  owns(child: Container): boolean {
    return this.#pools.has(child);
  }

  drawImage(...picture: Parameters<SpritePool["drawImage"]>): void {
    this.#pool().drawImage(...picture);
  }

  fillRectangle(...rectangle: Parameters<SpritePool["fillRectangle"]>): void {
    this.#pool().fillRectangle(...rectangle);
  }

  addFigure(child: Container): void {
    this.#sequence.push(child);
    this.#current = undefined;
  }

  /** Ends a frame, and puts its runs and figures just behind a child, or else behind any overlays. */
  finish(before: Container | undefined): void {
    const parent = this.#parent;
    const sorted = new Set([...this.#sequence, ...this.#runs]);
    const rest = parent.children.filter((child) => !sorted.has(child));
    const at = before
      ? rest.indexOf(before)
      : rest.findLastIndex((child) => !(child instanceof CulledContainer)) + 1;
    [...rest.slice(0, at), ...sorted, ...rest.slice(at)].forEach((child, index) => {
      // Swapping tells no one of an addition or a removal, and leaves `zIndex` to the game.
      if (parent.children[index] !== child) parent.swapChildren(parent.children[index], child);
    });
    for (const pool of this.#pools.values()) pool.finish();
    this.#sequence = [];
    this.#used = 0;
    this.#current = undefined;
  }

  destroy(): void {
    for (const run of this.#runs) run.destroy({ children: true });
  }

  #pool(): SpritePool {
    if (this.#current) return this.#current;
    this.#runs[this.#used] ??= this.#parent.addChild(new Container({ label: "sorted" }));
    const run = this.#runs[this.#used++];
    const pool = this.#pools.get(run) ?? new SpritePool(run, this.#textures);
    this.#pools.set(run, pool);
    pool.scale = this.scale;
    this.#sequence.push(run);
    this.#current = pool;
    return pool;
  }
}
