import type { Rectangle } from "abut";
import type { Camera, Painter, PaintStyle } from "abut/render";
import { type Atlas, frameAt } from "../../common/atlas.ts";
import type index from "../atlas.json";

export type SpriteName = keyof typeof index;

/** Draws the atlas's sprites by name, and skips those that are out of view. */
export class Brush {
  readonly painter: Painter;
  readonly atlas: Atlas<SpriteName>;
  /** The part of the present layer that shows. */
  view: Rectangle = { x: 0, y: 0, width: 0, height: 0 };
  readonly #camera: Camera;

  constructor(painter: Painter, camera: Camera, atlas: Atlas<SpriteName>) {
    this.painter = painter;
    this.atlas = atlas;
    this.#camera = camera;
  }

  /** Begins a layer that scrolls sideways at a share of the camera's speed. */
  layer(parallax: number): void {
    const { view, scale } = this.#camera;
    this.view = { ...view, x: view.x * parallax };
    this.painter.setView(this.view.x, this.view.y, scale);
  }

  /** `time` is counted in frames of the sprite's animation. */
  draw(name: SpriteName, x: number, y: number, time = 0, style?: PaintStyle): void {
    const { image, frame, pivotX, pivotY } = frameAt(this.atlas[name], time);
    const { view } = this;
    const left = x - pivotX;
    const top = y - pivotY;
    if (left > view.x + view.width || left + frame.width < view.x) return;
    if (top > view.y + view.height || top + frame.height < view.y) return;
    this.painter.drawImage(image, frame, left, top, frame.width, frame.height, style);
  }

  /** Repeats a sprite from one side of the view to the other. */
  tile(name: SpriteName, y: number, time = 0): void {
    const { width } = this.atlas[name][0].frame;
    const right = this.view.x + this.view.width;
    for (let x = Math.floor(this.view.x / width) * width; x < right; x += width) {
      this.draw(name, x, y, time);
    }
  }
}
