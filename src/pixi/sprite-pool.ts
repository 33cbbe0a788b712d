import { type Container, Sprite, Texture } from "pixi.js";
import type { Rectangle } from "../core/geometry.ts";
import { Flip } from "../levels/index.ts";
import type { PainterImage, PaintStyle } from "../render/index.ts";
import type { PictureSink } from "../render/internal.ts";
import type { Textures } from "./textures.ts";

/** Turns one layer's pictures into the children of a container, reusing last frame's sprites. */
export class SpritePool implements PictureSink {
  /** Device pixels to one of the container's own. */
  scale = 1;
  readonly #parent: Container;
  readonly #textures: Textures;
  readonly #sprites: Sprite[] = [];
  #used = 0;

  constructor(parent: Container, textures: Textures) {
    this.#parent = parent;
    this.#textures = textures;
  }

  drawImage(
    image: PainterImage,
    frame: Rectangle | undefined,
    x: number,
    y: number,
    width: number,
    height: number,
    style: PaintStyle = {},
  ): void {
    const whole = this.#textures.whole(image);
    this.#place(frame ? this.#textures.part(whole, frame) : whole, x, y, width, height, style);
  }

  fillRectangle(
    x: number,
    y: number,
    width: number,
    height: number,
    tint: number,
    opacity = 1,
  ): void {
    this.#place(Texture.WHITE, x, y, width, height, { tint, opacity });
  }

  /** Ends a frame, and hides the sprites that it did not need. */
  finish(): void {
    for (let at = this.#used; at < this.#sprites.length; at++) this.#sprites[at].visible = false;
    this.#used = 0;
  }

  #place(texture: Texture, x: number, y: number, width: number, height: number, style: PaintStyle) {
    const { flips = 0, angle = 0, opacity = 1, tint = 0xffffff } = style;
    this.#sprites[this.#used] ??= this.#parent.addChild(new Sprite({ anchor: 0.5 }));
    const sprite = this.#sprites[this.#used++];
    // Edges go where the painters put them, so that tiles leave no seams at any zoom.
    const snap = (edge: number) => (angle ? edge : Math.ceil(edge * this.scale - 0.5) / this.scale);
    const [left, top, right, bottom] = [x, y, x + width, y + height].map(snap);
    const across = flips & Flip.horizontal ? left - right : right - left;
    const down = flips & Flip.vertical ? top - bottom : bottom - top;
    sprite.texture = texture;
    sprite.position.set((left + right) / 2, (top + bottom) / 2);
    // Swapping x and y is a mirror followed by a quarter turn.
    if (flips & Flip.diagonal) sprite.scale.set(down / texture.width, -across / texture.height);
    else sprite.scale.set(across / texture.width, down / texture.height);
    sprite.rotation = angle + (flips & Flip.diagonal ? Math.PI / 2 : 0);
    sprite.alpha = opacity;
    sprite.tint = tint;
    sprite.visible = true;
  }
}
