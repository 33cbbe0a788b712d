import { refuse, whole } from "../../core/checks.ts";
import type { Rectangle } from "../../core/geometry.ts";
import { BasePainter, checkColor, MIRROR_X, MIRROR_Y, type Stamp, SWAP } from "../base-painter.ts";
import { cssColor } from "../images.ts";
import type { Painter, PainterImage, Surface } from "../painter.ts";
import { type Canvas2D, CanvasImages, CanvasSurface, contextOf, PADDING } from "./canvas-images.ts";

const LARGEST_SIDE = 32767;

/** Draws with Canvas2D, in a page, a worker or Node. It owns the state of the canvas's context. */
export class CanvasPainter extends BasePainter implements Painter {
  readonly #canvas: Canvas2D;
  readonly #canvasContext: CanvasRenderingContext2D;
  #images: CanvasImages;
  #target: Canvas2D;
  #context: CanvasRenderingContext2D;
  #area: Rectangle;
  #clipped = false;
  // Copies of the context's state, which is slow to set; -1 when unknown.
  #color = -1;
  #opacity = -1;

  constructor(canvas: Canvas2D) {
    super(canvas);
    this.#canvas = this.#target = canvas;
    this.#canvasContext = this.#context = contextOf(canvas);
    this.#context.imageSmoothingEnabled = false;
    this.#images = new CanvasImages(canvas);
    this.#area = this.limitTo(canvas);
  }

  setClip(clip?: Rectangle): void {
    this.followCanvas();
    if (this.#clipped) this.#context.restore();
    this.#color = this.#opacity = -1;
    this.#area = this.limitTo(this.#target, clip);
    this.#clipped = clip !== undefined;
    if (clip) this.#clip(this.#area.x, this.#area.y, this.#area.width, this.#area.height);
  }

  setTarget(surface?: Surface): void {
    if (surface && !(surface instanceof CanvasSurface)) {
      refuse("surface", "one that this painter created", surface);
    }
    this.setClip();
    if (surface) this.#images.forget(surface);
    this.#target = surface?.canvas ?? this.#canvas;
    this.#context = contextOf(this.#target);
    this.#context.imageSmoothingEnabled = false;
    this.setClip();
  }

  createSurface(width: number, height: number): Surface {
    whole("width", width, 1, LARGEST_SIDE);
    whole("height", height, 1, LARGEST_SIDE);
    return new CanvasSurface(this.#images.createCanvas(width, height));
  }

  clear(color?: number): void {
    checkColor("color", color ?? 0);
    this.followCanvas();
    const { x, y, width, height } = this.#area;
    if (color === undefined) this.#context.clearRect(x, y, width, height);
    else this.paintBox(x, y, width, height, color, 1);
  }

  flush(): void {
    // Canvas2D shows what is drawn by itself.
  }

  forget(image: PainterImage): void {
    this.#images.forget(image);
  }

  destroy(): void {
    this.setTarget();
    this.#images = new CanvasImages(this.#canvas);
  }

  /** @internal */
  protected followCanvas(): void {
    // Assigning a size, even the same one, or losing the context wipes it and turns smoothing on.
    if (!this.#canvasContext.imageSmoothingEnabled) return;
    this.#canvasContext.imageSmoothingEnabled = false;
    this.pictureLost();
    if (this.#target !== this.#canvas) return;
    this.#clipped = false;
    this.setClip();
  }

  /** @internal */
  protected paintImage(image: PainterImage, stamp: Stamp): void {
    const context = this.#context;
    const { x, y, width, height, flips, angle, cropLeft, cropRight, frame, tint } = stamp;
    this.#setOpacity(stamp.opacity);
    const cropped = angle !== 0 || cropLeft > x || cropRight < x + width;
    if (cropped) {
      const left = Math.floor(cropLeft);
      this.#clip(left, this.#area.y, Math.ceil(cropRight) - left, this.#area.height);
    }
    if (flips === 0 && angle === 0) {
      stretch(context, this.#images.sourceOf(image, tint), frame, x, y, width, height);
    } else {
      placeCenter(context, stamp);
      const across = flips & SWAP ? height : width;
      const down = flips & SWAP ? width : height;
      if (angle === 0) {
        const source = this.#images.sourceOf(image, tint);
        stretch(context, source, frame, -across / 2, -down / 2, across, down);
      } else {
        context.scale(across / frame.width, down / frame.height);
        const source = this.#images.padded(image, tint, frame);
        context.drawImage(source, -frame.width / 2 - PADDING, -frame.height / 2 - PADDING);
      }
      context.setTransform(1, 0, 0, 1, 0, 0);
    }
    if (cropped) context.restore();
  }

  /** @internal */
  protected paintBox(
    x: number,
    y: number,
    width: number,
    height: number,
    color: number,
    opacity: number,
  ): void {
    this.#setColor(color, opacity);
    this.#context.fillRect(x, y, width, height);
  }

  /** @internal */
  protected paintLine(
    x: number,
    y: number,
    toX: number,
    toY: number,
    color: number,
    opacity: number,
  ): void {
    const context = this.#context;
    this.#setColor(color, opacity);
    context.beginPath();
    context.moveTo(x, y);
    context.lineTo(toX, toY);
    context.stroke();
  }

  #clip(x: number, y: number, width: number, height: number): void {
    const context = this.#context;
    context.save();
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
  }

  #setColor(color: number, opacity: number): void {
    this.#setOpacity(opacity);
    if (color === this.#color) return;
    this.#context.fillStyle = this.#context.strokeStyle = cssColor(color);
    this.#color = color;
  }

  #setOpacity(opacity: number): void {
    if (opacity !== this.#opacity) this.#context.globalAlpha = this.#opacity = opacity;
  }
}

/** Puts the origin at the stamp's centre, with the image's own axes. */
function placeCenter(context: CanvasRenderingContext2D, stamp: Stamp): void {
  const { flips, angle } = stamp;
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  const signX = flips & MIRROR_X ? -1 : 1;
  const signY = flips & MIRROR_Y ? -1 : 1;
  const x = stamp.x + stamp.width / 2;
  const y = stamp.y + stamp.height / 2;
  if (flips & SWAP) context.setTransform(-sin * signY, cos * signY, cos * signX, sin * signX, x, y);
  else context.setTransform(cos * signX, sin * signX, -sin * signY, cos * signY, x, y);
}

function stretch(
  context: CanvasRenderingContext2D,
  source: CanvasImageSource,
  frame: Rectangle,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  const biasX = tieBias(frame.width, width);
  const biasY = tieBias(frame.height, height);
  context.drawImage(
    source,
    frame.x + biasX,
    frame.y + biasY,
    frame.width - biasX,
    frame.height - biasY,
    x,
    y,
    width,
    height,
  );
}

/**
 * When `texels` are stretched over `pixels`, a pixel's centre can fall exactly between two texels,
 * and the browser's choice then varies with the clip. Centres fall on multiples of
 * gcd / (2 × pixels), so trimming half of that off the frame settles every tie and nothing else.
 */
function tieBias(texels: number, pixels: number): number {
  if (texels === pixels || !Number.isInteger(texels) || !Number.isInteger(pixels)) return 0;
  let divisor = texels;
  for (let rest = pixels; rest > 0; ) {
    const next = divisor % rest;
    divisor = rest;
    rest = next;
  }
  return (texels / divisor) % 2 === 0 ? divisor / (4 * pixels) : 0;
}
