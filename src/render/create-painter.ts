import { checkCanvas } from "./base-painter.ts";
import { CanvasPainter } from "./canvas/canvas-painter.ts";
import type { Painter } from "./painter.ts";
import { WebGLPainter, webGLContextOf } from "./webgl/webgl-painter.ts";

/** A `WebGLPainter` where the browser has WebGL2, and a `CanvasPainter` elsewhere. */
export function createPainter(canvas: HTMLCanvasElement | OffscreenCanvas): Painter {
  return webGLContextOf(checkCanvas(canvas)) ? new WebGLPainter(canvas) : new CanvasPainter(canvas);
}
