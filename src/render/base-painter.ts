import { finite, positive, refuse } from "../core/checks.ts";
import type { Point, Rectangle } from "../core/geometry.ts";
import { snap } from "./device-pixels.ts";
import { imageHeight, imageWidth } from "./images.ts";
import type { FillStyle, PainterImage, PaintStyle } from "./painter.ts";

export const WHITE = 0xffffff;
export const SWAP = 1;
export const MIRROR_X = 2;
export const MIRROR_Y = 4;

/** One image to draw: a box and the columns of it that show, in device pixels. */
export interface Stamp extends Rectangle, Required<PaintStyle> {
  frame: Rectangle;
}

/** Refuses what is not a canvas, such as the `null` of a selector that found none. */
export function checkCanvas<Canvas extends object>(canvas: Canvas): Canvas {
  const { getContext } = (canvas ?? {}) as { getContext?: unknown };
  return typeof getContext === "function" ? canvas : refuse("canvas", "a canvas", canvas);
}

/** Refuses a CSS colour, which would otherwise come out black. */
export function checkColor(name: string, color: number): number {
  return typeof color === "number" ? color : refuse(name, "a number, 0xRRGGBB", color);
}

/**
 * Turns the game's pixels into device pixels. Both back ends get the same whole numbers from it,
 * which is why they agree.
 */
export abstract class BasePainter {
  readonly #canvas: { readonly width: number; readonly height: number };
  #generation = 0;
  #scale = 1;
  #shiftX = 0;
  #shiftY = 0;
  // What can be drawn on: the target, cut to the clip.
  #left = 0;
  #top = 0;
  #right = 0;
  #bottom = 0;
  readonly #wholeImage: Rectangle = { x: 0, y: 0, width: 0, height: 0 };
  readonly #stamp: Stamp = {
    ...this.#wholeImage,
    frame: this.#wholeImage,
    cropLeft: 0,
    cropRight: 0,
    opacity: 1,
    tint: WHITE,
    flips: 0,
    angle: 0,
  };

  constructor(canvas: { readonly width: number; readonly height: number }) {
    this.#canvas = checkCanvas(canvas);
  }

  get width(): number {
    return this.#canvas.width;
  }

  get height(): number {
    return this.#canvas.height;
  }

  get generation(): number {
    this.followCanvas();
    return this.#generation;
  }

  setView(x: number, y: number, scale: number): void {
    finite("x", x);
    finite("y", y);
    this.#scale = positive("scale", scale);
    this.#shiftX = Math.round(x * scale);
    this.#shiftY = Math.round(y * scale);
    this.followCanvas();
  }

  drawImage(
    image: PainterImage,
    frame: Rectangle | undefined,
    x: number,
    y: number,
    width: number,
    height: number,
    style?: PaintStyle,
  ): void {
    if (typeof image !== "object" || !image) refuse("image", "an image or pixels", image);
    const stamp = this.#stamp;
    stamp.angle = style?.angle ?? 0;
    let reachX = 0;
    let reachY = 0;
    if (stamp.angle === 0) {
      stamp.x = this.#column(x);
      stamp.y = this.#row(y);
      stamp.width = this.#column(x + width) - stamp.x;
      stamp.height = this.#row(y + height) - stamp.y;
    } else {
      stamp.x = x * this.#scale - this.#shiftX;
      stamp.y = y * this.#scale - this.#shiftY;
      stamp.width = width * this.#scale;
      stamp.height = height * this.#scale;
      reachX = stamp.height / 2;
      reachY = stamp.width / 2;
    }
    stamp.cropLeft = Math.max(this.#column(style?.cropLeft ?? -Infinity), stamp.x - reachX);
    stamp.cropRight = Math.min(
      this.#column(style?.cropRight ?? Infinity),
      stamp.x + stamp.width + reachX,
    );
    const shows =
      stamp.width > 0 &&
      stamp.height > 0 &&
      Math.max(stamp.cropLeft, this.#left) < Math.min(stamp.cropRight, this.#right) &&
      stamp.y - reachY < this.#bottom &&
      stamp.y + stamp.height + reachY > this.#top;
    if (!shows) return;

    if (!frame) {
      this.#wholeImage.width = imageWidth(image);
      this.#wholeImage.height = imageHeight(image);
    }
    stamp.frame = frame ?? this.#wholeImage;
    stamp.opacity = Math.min(style?.opacity ?? 1, 1);
    stamp.tint = checkColor("tint", style?.tint ?? WHITE);
    stamp.flips = style?.flips ?? 0;
    if (stamp.opacity > 0 && stamp.frame.width > 0 && stamp.frame.height > 0) {
      this.paintImage(image, stamp);
    }
  }

  fillRectangle(
    x: number,
    y: number,
    width: number,
    height: number,
    color: number,
    opacity = 1,
  ): void {
    const right = this.#column(x + width);
    this.#fill(this.#column(x), this.#row(y), right, this.#row(y + height), color, opacity);
  }

  fillPolygon(points: readonly Point[], color: number, style?: FillStyle): void {
    const scale = this.#scale;
    const cropLeft = this.#column(style?.cropLeft ?? -Infinity);
    const cropRight = this.#column(style?.cropRight ?? Infinity);
    let top = Infinity;
    let bottom = -Infinity;
    for (const { y } of points) {
      top = Math.min(top, this.#row(y));
      bottom = Math.max(bottom, this.#row(y));
    }
    bottom = Math.min(bottom, this.#bottom);
    for (let row = Math.max(top, this.#top); row < bottom; row++) {
      const y = (row + this.#shiftY + 0.5) / scale;
      let left = cropRight;
      let right = cropLeft;
      let previous = points[points.length - 1];
      for (const point of points) {
        // Always from the upper end, so that two polygons find the same x on an edge they share.
        const upper = point.y < previous.y ? point : previous;
        const lower = upper === point ? previous : point;
        previous = point;
        if (row < this.#row(upper.y) || row >= this.#row(lower.y)) continue;
        const x = upper.x + ((y - upper.y) * (lower.x - upper.x)) / (lower.y - upper.y);
        left = Math.min(left, this.#column(x));
        right = Math.max(right, this.#column(x));
      }
      left = Math.max(left, cropLeft);
      this.#fill(left, row, Math.min(right, cropRight), row + 1, color, style?.opacity ?? 1);
    }
  }

  drawLine(x: number, y: number, toX: number, toY: number, color: number, opacity = 1): void {
    checkColor("color", color);
    const startX = this.#column(x);
    const startY = this.#row(y);
    const endX = this.#column(toX);
    const endY = this.#row(toY);
    const left = Math.min(startX, endX);
    const top = Math.min(startY, endY);
    const right = Math.max(startX, endX) + 1;
    const bottom = Math.max(startY, endY) + 1;
    if (startX === endX || startY === endY) {
      this.#fill(left, top, right, bottom, color, opacity);
    } else if (left < this.#right && right > this.#left && top < this.#bottom) {
      if (bottom <= this.#top || opacity <= 0) return;
      this.paintLine(startX + 0.5, startY + 0.5, endX + 0.5, endY + 0.5, color, opacity);
    }
  }

  #column(x: number): number {
    return snap(x * this.#scale) - this.#shiftX;
  }

  #row(y: number): number {
    return snap(y * this.#scale) - this.#shiftY;
  }

  #fill(left: number, top: number, right: number, bottom: number, color: number, opacity: number) {
    checkColor("color", color);
    const x = Math.max(left, this.#left);
    const y = Math.max(top, this.#top);
    const width = Math.min(right, this.#right) - x;
    const height = Math.min(bottom, this.#bottom) - y;
    if (width > 0 && height > 0 && opacity > 0) {
      this.paintBox(x, y, width, height, color, Math.min(opacity, 1));
    }
  }

  /** @internal */
  protected pictureLost(): void {
    this.#generation++;
  }

  /**
   * Sets what can be drawn on, and returns it.
   * @internal
   */
  protected limitTo(target: { width: number; height: number }, clip?: Rectangle): Rectangle {
    const { x, y, width, height } = clip ?? { x: 0, y: 0, width: Infinity, height: Infinity };
    this.#left = Math.max(snap(x), 0);
    this.#top = Math.max(snap(y), 0);
    this.#right = Math.max(Math.min(snap(x + width), target.width), this.#left);
    this.#bottom = Math.max(Math.min(snap(y + height), target.height), this.#top);
    return {
      x: this.#left,
      y: this.#top,
      width: this.#right - this.#left,
      height: this.#bottom - this.#top,
    };
  }

  /**
   * Catches up with a canvas that was resized.
   * @internal
   */
  protected abstract followCanvas(): void;
  /** @internal */
  protected abstract paintImage(image: PainterImage, stamp: Stamp): void;
  /** @internal */
  protected abstract paintBox(
    x: number,
    y: number,
    width: number,
    height: number,
    color: number,
    opacity: number,
  ): void;
  /** @internal */
  protected abstract paintLine(
    x: number,
    y: number,
    toX: number,
    toY: number,
    color: number,
    opacity: number,
  ): void;
}
