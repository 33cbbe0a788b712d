/** In CSS pixels. */
const LINE_WIDTH = 2;
const OUTLINE = "#10121c";

/** A clear canvas over the level, for marks that keep their size at any zoom. */
export class Overlay {
  readonly #canvas: HTMLCanvasElement;
  readonly #under: HTMLCanvasElement;
  #isBlank = true;

  constructor(canvas: HTMLCanvasElement, under: HTMLCanvasElement) {
    this.#canvas = canvas;
    this.#under = under;
  }

  /** Replaces what it shows. If `draw` asks for no context, the browser has nothing to blend. */
  redraw(draw: () => void): void {
    this.#isBlank = true;
    draw();
    if (this.#canvas.hidden !== this.#isBlank) this.#canvas.hidden = this.#isBlank;
  }

  /** It draws in CSS pixels. */
  context(): CanvasRenderingContext2D {
    const canvas = this.#canvas;
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    if (!this.#isBlank) return context;
    this.#isBlank = false;
    const { width, height } = this.#under;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    context.scale(devicePixelRatio, devicePixelRatio);
    return context;
  }
}

/** Strokes the present path over a dark edge, so that it shows on any art. */
export function strokeBoldly(context: CanvasRenderingContext2D, color: string): void {
  context.strokeStyle = OUTLINE;
  context.lineWidth = 2 * LINE_WIDTH;
  context.stroke();
  context.strokeStyle = color;
  context.lineWidth = LINE_WIDTH;
  context.stroke();
}
