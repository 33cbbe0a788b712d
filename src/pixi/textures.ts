import { Rectangle as Frame, ImageSource, Texture } from "pixi.js";
import type { Rectangle } from "../core/geometry.ts";
import { toCanvasSource } from "../render/internal.ts";

/** Makes and owns the textures that a container needs. The game's own are only borrowed. */
export class Textures {
  readonly #uploaded = new Map<object, Texture>();
  readonly #parts = new Map<Texture, Map<string, Texture>>();

  /** A texture as it is, or one made from an image, a canvas or RGBA pixels. */
  whole(image: object): Texture {
    if (image instanceof Texture) return image;
    let texture = this.#uploaded.get(image);
    if (!texture) {
      const source = new ImageSource({ resource: toCanvasSource(image), scaleMode: "nearest" });
      texture = new Texture({ source });
      this.#uploaded.set(image, texture);
    }
    return texture;
  }

  /** A part of a texture, kept for as long as the container. */
  part(texture: Texture, area: Rectangle): Texture {
    const { x, y, width, height } = area;
    if (x === 0 && y === 0 && width === texture.width && height === texture.height) return texture;
    const parts = this.#parts.get(texture) ?? new Map<string, Texture>();
    this.#parts.set(texture, parts);
    const key = `${x} ${y} ${width} ${height}`;
    const part = parts.get(key) ?? crop(texture, area);
    parts.set(key, part);
    return part;
  }

  destroy(): void {
    for (const parts of this.#parts.values()) for (const part of parts.values()) destroyCrop(part);
    for (const texture of this.#uploaded.values()) texture.destroy(true);
    this.#parts.clear();
    this.#uploaded.clear();
  }
}

/** A new texture of an area of one that is not rotated, measured as if it were not trimmed. */
export function crop(texture: Texture, { x, y, width, height }: Rectangle): Texture {
  const kept = texture.trim ?? new Frame(0, 0, texture.width, texture.height);
  const left = Math.max(x, kept.left);
  const top = Math.max(y, kept.top);
  const across = Math.max(Math.min(x + width, kept.right) - left, 0);
  const down = Math.max(Math.min(y + height, kept.bottom) - top, 0);
  const { frame, source } = texture;
  return new Texture({
    source,
    frame: new Frame(frame.x + left - kept.x, frame.y + top - kept.y, across, down),
    orig: new Frame(0, 0, width, height),
    trim: new Frame(left - x, top - y, across, down),
  });
}

/** Destroys what `crop` made. Early versions of PixiJS 8 would leave it listening to its source. */
export function destroyCrop(texture: Texture): void {
  texture.source?.off("resize", texture.update, texture);
  texture.destroy();
}
