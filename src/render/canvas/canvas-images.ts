import type { Pixels, Rectangle } from "../../core/geometry.ts";
import { WHITE } from "../base-painter.ts";
import { imageHeight, imageWidth, isPixels } from "../images.ts";
import type { PainterImage, Surface } from "../painter.ts";

/** An `HTMLCanvasElement`, an `OffscreenCanvas`, or a `Canvas` of `@napi-rs/canvas`. */
export interface Canvas2D {
  width: number;
  height: number;
  getContext(kind: "2d"): unknown;
}

const TINTS_KEPT = 32;
const FRAMES_KEPT = 512;
/** Transparent pixels round a frame that `padded` copies. */
export const PADDING = 2;

/**
 * The first call for a canvas decides `willReadFrequently`. Left undecided, a browser moves the
 * canvas off the GPU once it is read, and new pixels then round unlike those already there.
 */
export function contextOf(canvas: Canvas2D, willReadFrequently = false): CanvasRenderingContext2D {
  const context = (canvas as OffscreenCanvas).getContext("2d", { willReadFrequently });
  if (!context) throw new Error("This canvas gives no 2D context: it already has another kind.");
  return context as unknown as CanvasRenderingContext2D;
}

export class CanvasSurface implements Surface {
  readonly canvas: Canvas2D;
  readonly width: number;
  readonly height: number;

  constructor(canvas: Canvas2D) {
    this.canvas = canvas;
    this.width = canvas.width;
    this.height = canvas.height;
  }

  destroy(): void {
    this.canvas.width = 1;
    this.canvas.height = 1;
  }
}

/** Makes what Canvas2D cannot draw directly, raw pixels and tinted images, into canvases. */
export class CanvasImages {
  readonly #model: Canvas2D;
  readonly #inSoftware: boolean;
  readonly #copies = new WeakMap<PainterImage, Map<number, Canvas2D>>();
  readonly #padded = new WeakMap<PainterImage, Map<string, Canvas2D>>();

  constructor(model: Canvas2D) {
    this.#model = model;
    this.#inSoftware = contextOf(model).getContextAttributes?.().willReadFrequently === true;
  }

  /**
   * A canvas of the model's own kind. A browser draws some canvases on the GPU and some not, and
   * mixing the two is slow and rounds translucent pixels differently.
   */
  createCanvas(width: number, height: number): Canvas2D {
    const model = this.#model;
    // Outside a page, the canvas's own class makes another, so that nothing need be imported.
    const Canvas = model.constructor as new (width: number, height: number) => Canvas2D;
    const element = (model as Partial<HTMLCanvasElement>).ownerDocument?.createElement("canvas");
    const canvas = element ? Object.assign(element, { width, height }) : new Canvas(width, height);
    contextOf(canvas, this.#inSoftware);
    return canvas;
  }

  sourceOf(image: PainterImage, tint: number): CanvasImageSource {
    if (tint === WHITE && !isPixels(image)) return drawable(image);
    let copies = this.#copies.get(image);
    let copy = copies?.get(tint);
    if (!copy) {
      if (imageWidth(image) === 0) return drawable(image);
      copies ??= new Map();
      // A tint that fades would otherwise leave a copy for each step.
      if (copies.size >= TINTS_KEPT) copies.clear();
      copy = this.#copy(image, tint);
      this.#copies.set(image, copies.set(tint, copy));
    }
    return drawable(copy);
  }

  /** Canvas2D smooths the edges of a turned image. Those of a transparent margin do not show. */
  padded(image: PainterImage, tint: number, frame: Rectangle): CanvasImageSource {
    const { x, y, width, height } = frame;
    const key = `${tint} ${x} ${y} ${width} ${height}`;
    const copies = this.#padded.get(image) ?? new Map<string, Canvas2D>();
    let copy = copies.get(key);
    if (!copy) {
      if (copies.size >= FRAMES_KEPT) copies.clear();
      copy = this.createCanvas(Math.ceil(width) + 2 * PADDING, Math.ceil(height) + 2 * PADDING);
      const source = this.sourceOf(image, tint);
      contextOf(copy).drawImage(source, x, y, width, height, PADDING, PADDING, width, height);
      if (imageWidth(image) > 0) this.#padded.set(image, copies.set(key, copy));
    }
    return drawable(copy);
  }

  forget(image: PainterImage): void {
    this.#padded.delete(image);
    this.#copies.delete(image);
  }

  #copy(image: PainterImage, tint: number): Canvas2D {
    const width = imageWidth(image);
    const height = imageHeight(image);
    const canvas = this.createCanvas(width, height);
    const context = contextOf(canvas);
    let pixels: ImageData;
    if (isPixels(image)) {
      pixels = context.createImageData(width, height);
      pixels.data.set(image.data);
    } else {
      context.drawImage(drawable(image), 0, 0);
      pixels = context.getImageData(0, 0, width, height);
    }
    if (tint !== WHITE) multiply(pixels, tint);
    context.putImageData(pixels, 0, 0);
    return canvas;
  }
}

function drawable(image: PainterImage): CanvasImageSource {
  return (image instanceof CanvasSurface ? image.canvas : image) as CanvasImageSource;
}

/** Canvas2D's own "multiply" is wrong for translucent pixels. */
function multiply({ data }: Pixels, tint: number): void {
  const red = ((tint >> 16) & 255) / 255;
  const green = ((tint >> 8) & 255) / 255;
  const blue = (tint & 255) / 255;
  for (let at = 0; at < data.length; at += 4) {
    data[at] *= red;
    data[at + 1] *= green;
    data[at + 2] *= blue;
  }
}
