import { refuse, whole } from "../../core/checks.ts";
import type { Rectangle } from "../../core/geometry.ts";
import { BasePainter, checkColor, type Stamp } from "../base-painter.ts";
import type { Painter, PainterImage, Surface } from "../painter.ts";
import { Batch } from "./batch.ts";
import { Textures } from "./textures.ts";

/** The context that `WebGLPainter` needs, or null where there is none. */
export function webGLContextOf(
  canvas: HTMLCanvasElement | OffscreenCanvas,
): WebGL2RenderingContext | null {
  const attributes = { antialias: false, depth: false };
  return canvas.getContext("webgl2", attributes) as WebGL2RenderingContext | null;
}

/** Draws with WebGL2, in batches of thousands of sprites. It owns the canvas's context. */
export class WebGLPainter extends BasePainter implements Painter {
  readonly #gl: WebGL2RenderingContext;
  readonly #surfaces = new WeakSet<PainterImage>();
  readonly #listening = new AbortController();
  /** Absent while the context is lost. */
  #device?: { batch: Batch; textures: Textures };
  /** A canvas forgets its picture once shown, so the picture is kept here and copied to it. */
  #picture = { width: 0, height: 0 };
  #surface?: Surface;
  readonly #plain: Stamp = {
    x: 0,
    y: 0,
    width: 0,
    height: 0,
    frame: { x: 0, y: 0, width: 1, height: 1 },
    cropLeft: -1e9,
    cropRight: 1e9,
    opacity: 1,
    tint: 0,
    flips: 0,
    angle: 0,
  };

  /** Throws where WebGL2 is not available; `createPainter` falls back instead. */
  constructor(canvas: HTMLCanvasElement | OffscreenCanvas) {
    super(canvas);
    const gl = webGLContextOf(canvas);
    if (!gl) throw new Error("This canvas gives no WebGL2. Use createPainter to fall back to 2D.");
    this.#gl = gl;
    const { signal } = this.#listening;
    const onLost = (event: Event) => {
      // Without this the browser never restores the context.
      event.preventDefault();
      this.#device = undefined;
    };
    canvas.addEventListener("webglcontextlost", onLost, { signal });
    canvas.addEventListener("webglcontextrestored", () => this.#start(), { signal });
    this.#start();
  }

  setClip(clip?: Rectangle): void {
    this.followCanvas();
    this.#device?.batch.draw();
    const { x, y, width, height } = this.limitTo(this.#surface ?? this.#picture, clip);
    this.#gl.scissor(x, y, width, height);
  }

  setTarget(surface?: Surface): void {
    if (surface && !this.#surfaces.has(surface)) {
      refuse("surface", "one that this painter created", surface);
    }
    this.#device?.batch.draw();
    this.#surface = surface;
    this.setClip();
    this.#bindTarget();
  }

  createSurface(width: number, height: number): Surface {
    const largest = this.#device?.textures.largestSide ?? Infinity;
    const surface: Surface = {
      width: whole("width", width, 1, largest),
      height: whole("height", height, 1, largest),
      destroy: () => {
        if (surface === this.#surface) this.setTarget();
        this.#device?.batch.draw();
        this.#device?.textures.forget(surface);
      },
    };
    this.#surfaces.add(surface);
    return surface;
  }

  clear(color?: number): void {
    checkColor("color", color ?? 0);
    this.followCanvas();
    this.#device?.batch.draw();
    const gl = this.#gl;
    const channel = (shift: number) => (((color ?? 0) >> shift) & 255) / 255;
    gl.clearColor(channel(16), channel(8), channel(0), color === undefined ? 0 : 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
  }

  flush(): void {
    this.followCanvas();
    if (!this.#device) return;
    const gl = this.#gl;
    const { width, height } = this.#picture;
    this.#device.batch.draw();
    const [{ framebuffer = null }] = this.#device.textures.ofSurface(this.#picture);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null);
    gl.disable(gl.SCISSOR_TEST);
    // Textures have their first row on top here, and the canvas has it at the bottom.
    // A browser may give a huge canvas fewer pixels than it asked for, and stretch them.
    const { drawingBufferWidth: right, drawingBufferHeight: top } = gl;
    gl.blitFramebuffer(0, 0, width, height, 0, top, right, 0, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    this.#bindTarget();
  }

  forget(image: PainterImage): void {
    if (this.#surfaces.has(image)) return;
    this.#device?.batch.draw();
    this.#device?.textures.forget(image);
  }

  destroy(): void {
    this.#listening.abort();
    this.#device?.batch.destroy();
    this.#device?.textures.destroy();
    this.#device = undefined;
  }

  /** @internal */
  protected followCanvas(): void {
    const width = Math.max(this.width, 1);
    const height = Math.max(this.height, 1);
    if (width === this.#picture.width && height === this.#picture.height) return;
    const largest = this.#device?.textures.largestSide ?? Infinity;
    if (Math.max(width, height) > largest) {
      throw new RangeError(
        `A canvas of ${width} × ${height} pixels is over this device's WebGL limit of ${largest} ` +
          "a side. Make it smaller, or give a CanvasPainter a canvas of its own.",
      );
    }
    this.forget(this.#picture);
    this.#picture = { width, height };
    this.pictureLost();
    this.setTarget(this.#surface);
  }

  /** @internal */
  protected paintImage(image: PainterImage, stamp: Stamp): void {
    if (!this.#device) return;
    const { batch, textures } = this.#device;
    const { frame } = stamp;
    const pages = this.#surfaces.has(image)
      ? textures.ofSurface(image as Surface)
      : textures.ofImage(image);
    for (const { texture, x, y, width, height } of pages) {
      if (frame.x >= x + width || frame.x + frame.width <= x) continue;
      if (frame.y < y + height && frame.y + frame.height > y) batch.add(stamp, texture, x, y);
    }
  }

  /** @internal */
  protected paintBox(
    x: number,
    y: number,
    width: number,
    height: number,
    color: number,
    opacity: number,
    angle = 0,
  ): void {
    const plain = this.#plain;
    plain.x = x;
    plain.y = y;
    plain.width = width;
    plain.height = height;
    plain.tint = color;
    plain.opacity = opacity;
    plain.angle = angle;
    this.#device?.batch.add(plain);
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
    const length = Math.hypot(toX - x, toY - y) + 1;
    const angle = Math.atan2(toY - y, toX - x);
    this.paintBox((x + toX - length) / 2, (y + toY - 1) / 2, length, 1, color, opacity, angle);
  }

  #start(): void {
    const gl = this.#gl;
    if (gl.isContextLost()) return;
    this.#device = { batch: new Batch(gl), textures: new Textures(gl) };
    this.pictureLost();
    this.setTarget(this.#surface);
  }

  #bindTarget(): void {
    if (!this.#device) return;
    const gl = this.#gl;
    const [page] = this.#device.textures.ofSurface(this.#surface ?? this.#picture);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, page.framebuffer ?? null);
    gl.enable(gl.SCISSOR_TEST);
    this.#device.batch.setTargetSize(page.width, page.height);
  }
}
