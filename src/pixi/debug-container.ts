import { CanvasSource, type DestroyOptions, Sprite, Texture } from "pixi.js";
import type { CollisionWorld } from "../collision/index.ts";
import type { Rectangle } from "../core/geometry.ts";
import type { IsoScene } from "../iso/index.ts";
import type { PlatformWorld } from "../platformer/index.ts";
import { CanvasPainter, CollisionOverlay, type Painter, PlatformOverlay } from "../render/index.ts";
import { drawBoxes, drawCuts } from "../render/internal.ts";
import { CulledContainer } from "./culled-container.ts";

interface Overlay {
  draw(camera: { view: Rectangle; scale: number }): void;
}

/**
 * Shows the debug overlay of any of the three worlds, with the world's pixels as its own. It paints
 * and uploads a canvas the size of the view in every frame while it is `visible`.
 */
export class DebugContainer extends CulledContainer {
  readonly #source = new CanvasSource({ width: 1, height: 1, scaleMode: "nearest" });
  readonly #painter = new CanvasPainter(this.#source.resource as HTMLCanvasElement);
  readonly #sprite = new Sprite(new Texture({ source: this.#source, dynamic: true }));
  readonly #overlay: Overlay;

  constructor(world: CollisionWorld | PlatformWorld | IsoScene) {
    super();
    this.#overlay = overlayFor(world, this.#painter);
    this.addChild(this.#sprite);
  }

  /** @internal */
  protected show({ x, y, width, height }: Rectangle, scale: number): void {
    // Whole device pixels keep the lines sharp; the spare one covers what rounding shifted out.
    const view = {
      x: Math.floor(x * scale) / scale,
      y: Math.floor(y * scale) / scale,
      width: width + 1 / scale,
      height: height + 1 / scale,
    };
    this.#source.resize(Math.round(view.width * scale), Math.round(view.height * scale));
    this.#painter.setView(view.x, view.y, scale);
    this.#painter.clear();
    this.#overlay.draw({ view, scale });
    this.#source.update();
    this.#sprite.position.set(view.x, view.y);
    this.#sprite.scale.set(1 / scale);
  }

  /** Frees its canvas and texture. */
  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return;
    this.#painter.destroy();
    this.#sprite.destroy({ texture: true, textureSource: true });
    super.destroy(options);
  }
}

// Worlds are told apart by their members, since `instanceof` would bundle all three.
function overlayFor(world: CollisionWorld | PlatformWorld | IsoScene, painter: Painter): Overlay {
  if ("terrain" in world) return new PlatformOverlay(world, painter);
  if (!("drawList" in world)) return new CollisionOverlay(world, painter);
  return {
    draw(camera) {
      const list = world.drawList(camera);
      drawBoxes(painter, world, list, 0);
      drawCuts(painter, list);
      painter.flush();
    },
  };
}
