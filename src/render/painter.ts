import type { Pixels, Point, Rectangle } from "../core/geometry.ts";

/** Pictures are taken to be immutable: after changing one, tell the painter to `forget` it. */
export type PainterImage = CanvasImageSource | Pixels | Surface | NodeImage;

/** An `Image` or a `Canvas` of `@napi-rs/canvas`. */
interface NodeImage {
  readonly width: number;
  readonly height: number;
}

/** A picture that its painter can also draw into. */
export interface Surface {
  /** In device pixels. */
  readonly width: number;
  /** In device pixels. */
  readonly height: number;
  /** Frees its memory. */
  destroy(): void;
}

/** How much of a shape or an image shows. */
export interface FillStyle {
  /** From 0 to 1. Default 1. */
  opacity?: number;
  /** Nothing is drawn left of this x, in the game's pixels. Default `-Infinity`. */
  cropLeft?: number;
  /** Nothing is drawn from this x on. Strips that share an x join exactly. Default `Infinity`. */
  cropRight?: number;
}

/** How `drawImage` places and colours an image. */
export interface PaintStyle extends FillStyle {
  /** `0xRRGGBB`, multiplied in. Default white, which changes nothing. */
  tint?: number;
  /** Bits: 1 swaps the image's x and y, then 2 mirrors it left to right and 4 top to bottom. */
  flips?: number;
  /** Radians clockwise, about the centre of the box drawn. Default 0. */
  angle?: number;
}

/**
 * What the renderers draw with. A canvas has its own device pixels; `setView` maps the pixels of
 * a game onto them. A box covers the device pixels whose centres it holds, so boxes that touch
 * leave no seam at any scale. Images are sampled nearest-neighbour, so pixel art stays crisp.
 */
export interface Painter {
  /** The canvas's size in device pixels. */
  readonly width: number;
  /** See `width`. */
  readonly height: number;
  /** Changes when a resize or a lost context means that the picture and surfaces need redrawing. */
  readonly generation: number;

  /**
   * Draws the point (`x`, `y`) at the target's top-left, and `scale` device pixels to a pixel.
   * The shift is rounded to whole device pixels, so scrolling never changes how anything looks.
   */
  setView(x: number, y: number, scale: number): void;
  /** Limits drawing and clearing to whole device pixels; with no argument, lifts the limit. */
  setClip(clip?: Rectangle): void;
  /** Draws into a surface or, with no argument, the canvas. It lifts the clip. */
  setTarget(surface?: Surface): void;
  /** A transparent picture of that many device pixels. */
  createSurface(width: number, height: number): Surface;

  /** Replaces what is inside the clip with a `0xRRGGBB` colour, or with transparency. */
  clear(color?: number): void;
  /** Stretches the `frame` of an image, or all of it, over a box. */
  drawImage(
    image: PainterImage,
    frame: Rectangle | undefined,
    x: number,
    y: number,
    width: number,
    height: number,
    style?: PaintStyle,
  ): void;
  /** Fills a box with a `0xRRGGBB` colour. */
  fillRectangle(
    x: number,
    y: number,
    width: number,
    height: number,
    color: number,
    opacity?: number,
  ): void;
  /** Fills a convex polygon, without smoothing. It costs a rectangle for each row of pixels. */
  fillPolygon(points: readonly Point[], color: number, style?: FillStyle): void;
  /** A line one device pixel wide. */
  drawLine(x: number, y: number, toX: number, toY: number, color: number, opacity?: number): void;
  /** Shows what was drawn. The picture stays, so the next frame may repaint only a part. */
  flush(): void;

  /** Drops what the painter keeps for an image that has changed or is no longer needed. */
  forget(image: PainterImage): void;
  /** Frees everything that the painter holds. */
  destroy(): void;
}
