import { Bounds, Container, Matrix, type Renderer, VERSION } from "pixi.js";
import type { Rectangle } from "../core/geometry.ts";
import { checkVersion } from "../core/versions.ts";

/** Earlier versions do not tell `onRender` which renderer calls it, and so what is on screen. */
const LEAST_VERSION = "8.7";

/** A container that fills itself, just before each render, with what is in view. */
export abstract class CulledContainer extends Container {
  /**
   * The part to show, in the container's own pixels. The default is what lies on the renderer's
   * screen; set it when rendering into a texture of another size.
   */
  view: Rectangle | undefined;
  readonly #transform = new Matrix();
  readonly #bounds = new Bounds();

  /** @internal */
  constructor() {
    checkVersion("abut/pixi", "PixiJS", VERSION, LEAST_VERSION);
    super();
    this.onRender = (renderer) => this.#refresh(renderer);
  }

  #refresh({ screen, resolution }: Renderer): void {
    // The world transform is a frame old at this point, so it is worked out afresh.
    const transform = this.getGlobalTransform(this.#transform, false);
    const scale = Math.hypot(transform.a, transform.b) * resolution;
    if (!this.visible || transform.a * transform.d === transform.b * transform.c) return;
    const bounds = this.#bounds.clear();
    bounds.addFrame(screen.left, screen.top, screen.right, screen.bottom, transform.invert());
    const { x, y, width, height } = this.view ?? bounds;
    this.show({ x, y, width, height }, scale);
  }

  /** @internal `scale` is device pixels to one of the container's own. */
  protected abstract show(view: Rectangle, scale: number): void;
}
