import type { Point, Rectangle } from "../core/geometry.ts";

/** What a canvas shows. Canvas points are in CSS pixels, as a pointer event's offsets are. */
export class Camera {
  /** The point at the canvas's top-left. */
  x = 0;
  y = 0;
  /** CSS pixels to one pixel of the game. */
  zoom = 1;
  /** Device pixels to one CSS pixel. Set it when the canvas is sized for a dense screen. */
  pixelRatio = 1;
  readonly #canvas: { readonly width: number; readonly height: number };

  /** Takes the painter, or the canvas, whose size it follows. */
  constructor(canvas: { readonly width: number; readonly height: number }) {
    this.#canvas = canvas;
  }

  /** Device pixels to one pixel of the game. */
  get scale(): number {
    return this.zoom * this.pixelRatio;
  }

  /** The part of the game that is shown. */
  get view(): Rectangle {
    const { x, y, scale } = this;
    return { x, y, width: this.#canvas.width / scale, height: this.#canvas.height / scale };
  }

  /** Puts a point in the middle, as nearly as staying `within` a rectangle allows. */
  centerOn(x: number, y: number, within?: Rectangle): void {
    const { width, height } = this.view;
    this.x = x - width / 2;
    this.y = y - height / 2;
    if (!within) return;
    this.x = confine(this.x, width, within.x, within.width);
    this.y = confine(this.y, height, within.y, within.height);
  }

  /** Changes the zoom, keeping in place what is at a point of the canvas. */
  zoomAt(zoom: number, canvasX: number, canvasY: number): void {
    const fixed = this.fromCanvas(canvasX, canvasY);
    this.zoom = zoom;
    this.x = fixed.x - canvasX / zoom;
    this.y = fixed.y - canvasY / zoom;
  }

  /** The point of the game at a point of the canvas. */
  fromCanvas(canvasX: number, canvasY: number): Point {
    return { x: this.x + canvasX / this.zoom, y: this.y + canvasY / this.zoom };
  }

  /** Where on the canvas a point of the game is. */
  toCanvas(x: number, y: number): Point {
    return { x: (x - this.x) * this.zoom, y: (y - this.y) * this.zoom };
  }
}

/** Keeps a span inside a range, or centres it on a range that is shorter. */
function confine(start: number, length: number, rangeStart: number, rangeLength: number): number {
  const slack = rangeLength - length;
  return slack < 0
    ? rangeStart + slack / 2
    : Math.min(Math.max(start, rangeStart), rangeStart + slack);
}
