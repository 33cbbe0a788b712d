import type { Pixels, Rectangle } from "../../core/geometry.ts";
import { imageHeight, imageWidth, isPixels } from "../images.ts";
import type { PainterImage } from "../painter.ts";

/** A texture and the part of its image that it holds. An image too large for one has several. */
export interface Page {
  texture: WebGLTexture;
  x: number;
  y: number;
  width: number;
  height: number;
  framebuffer?: WebGLFramebuffer;
}

/** The textures of one context: made on first use, freed when their image is garbage. */
export class Textures {
  readonly largestSide: number;
  readonly #gl: WebGL2RenderingContext;
  readonly #pages = new WeakMap<PainterImage, Page[]>();
  readonly #alive = new Set<Page[]>();
  readonly #garbage = new FinalizationRegistry((pages: Page[]) => this.#free(pages));

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    this.largestSide = gl.getParameter(gl.MAX_TEXTURE_SIZE);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
  }

  ofImage(image: PainterImage): Page[] {
    return this.#pages.get(image) ?? this.#upload(image);
  }

  /** The page of a surface, with a framebuffer to draw into it. */
  ofSurface(surface: { width: number; height: number }): Page[] {
    const known = this.#pages.get(surface);
    if (known) return known;
    const gl = this.#gl;
    const page = this.#createPage(0, 0, surface.width, surface.height);
    page.framebuffer = gl.createFramebuffer();
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, page.framebuffer);
    const { READ_FRAMEBUFFER, COLOR_ATTACHMENT0, TEXTURE_2D } = gl;
    gl.framebufferTexture2D(READ_FRAMEBUFFER, COLOR_ATTACHMENT0, TEXTURE_2D, page.texture, 0);
    return this.#keep(surface, [page]);
  }

  forget(image: PainterImage): void {
    const pages = this.#pages.get(image);
    if (pages) this.#free(pages);
    this.#pages.delete(image);
  }

  destroy(): void {
    for (const pages of this.#alive) this.#free(pages);
  }

  #upload(image: PainterImage): Page[] {
    const gl = this.#gl;
    const { TEXTURE_2D, RGBA, UNSIGNED_BYTE } = gl;
    const fullWidth = imageWidth(image);
    const fullHeight = imageHeight(image);
    const side = this.largestSide;
    const pages: Page[] = [];
    for (let y = 0; y < fullHeight; y += side) {
      for (let x = 0; x < fullWidth; x += side) {
        const width = Math.min(side, fullWidth - x);
        const height = Math.min(side, fullHeight - y);
        const page = this.#createPage(x, y, width, height);
        pages.push(page);
        if (isPixels(image)) {
          const bytes = bytesOf(image, page);
          gl.texSubImage2D(TEXTURE_2D, 0, 0, 0, width, height, RGBA, UNSIGNED_BYTE, bytes);
        } else {
          // WebGL takes a bitmap as it is, premultiplied or not, and a bitmap does not say which.
          const isWhole = width === fullWidth && height === fullHeight;
          const isReady = isWhole && !(image instanceof ImageBitmap);
          const source = isReady ? (image as TexImageSource) : copyOf(image, page);
          gl.texSubImage2D(TEXTURE_2D, 0, 0, 0, width, height, RGBA, UNSIGNED_BYTE, source);
        }
      }
    }
    // An image that is still loading has no size yet, and is tried again.
    return pages.length > 0 ? this.#keep(image, pages) : pages;
  }

  #createPage(x: number, y: number, width: number, height: number): Page {
    const gl = this.#gl;
    const texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, width, height);
    return { texture, x, y, width, height };
  }

  #keep(image: PainterImage, pages: Page[]): Page[] {
    this.#pages.set(image, pages);
    this.#alive.add(pages);
    this.#garbage.register(image, pages, pages);
    return pages;
  }

  #free(pages: Page[]): void {
    this.#alive.delete(pages);
    this.#garbage.unregister(pages);
    for (const { texture, framebuffer } of pages) {
      this.#gl.deleteTexture(texture);
      if (framebuffer) this.#gl.deleteFramebuffer(framebuffer);
    }
  }
}

function bytesOf(image: Pixels, { x, y, width, height }: Rectangle): Uint8Array {
  const bytes = new Uint8Array(width * height * 4);
  for (let row = 0; row < height; row++) {
    const start = ((y + row) * image.width + x) * 4;
    bytes.set(image.data.subarray(start, start + width * 4), row * width * 4);
  }
  return bytes;
}

/** A part of an image on a canvas, which holds the colours that Canvas2D would draw. */
function copyOf(image: PainterImage, { x, y, width, height }: Rectangle): OffscreenCanvas {
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.drawImage(image as CanvasImageSource, -x, -y);
  return canvas;
}
