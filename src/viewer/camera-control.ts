import type { Point, Rectangle } from "abut";
import type { Camera } from "abut/render";

const MOST_ZOOM = 32;
/** The share of the distance to its target that a following camera covers in a frame of 60 Hz. */
const FOLLOW_RATE = 0.14;

/** Moves the camera: by drag, wheel and pinch, or after a target. */
export class CameraControl {
  /** Dragging ends it, until the character is moved again. */
  following = true;
  #camera?: Camera;
  #leastZoom = 0.05;
  readonly #pointers = new Map<number, Point>();

  constructor(canvas: HTMLCanvasElement) {
    canvas.addEventListener("pointerdown", ({ pointerId, offsetX, offsetY }) => {
      canvas.setPointerCapture(pointerId);
      this.#pointers.set(pointerId, { x: offsetX, y: offsetY });
    });
    canvas.addEventListener("pointermove", (event) => this.#drag(event));
    canvas.addEventListener("lostpointercapture", ({ pointerId }) => {
      this.#pointers.delete(pointerId);
    });
    const onWheel = (event: WheelEvent) => {
      event.preventDefault();
      const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
      // A pinch on a touch pad arrives as a slow wheel with Control held.
      const factor = Math.exp(-event.deltaY * pixels * (event.ctrlKey ? 0.01 : 0.002));
      this.zoomBy(factor, { x: event.offsetX, y: event.offsetY });
    };
    canvas.addEventListener("wheel", onWheel, { passive: false });
  }

  attach(camera: Camera, leastZoom: number): void {
    this.#camera = camera;
    this.#leastZoom = leastZoom;
  }

  /** Zooms about a point of the canvas, or its middle. */
  zoomBy(factor: number, about?: Point): void {
    const camera = this.#camera;
    if (!camera) return;
    const { width, height } = camera.view;
    const middle = { x: (width * camera.zoom) / 2, y: (height * camera.zoom) / 2 };
    const { x, y } = about ?? middle;
    camera.zoomAt(Math.min(Math.max(camera.zoom * factor, this.#leastZoom), MOST_ZOOM), x, y);
  }

  /** Shows as much of a rectangle as the least zoom allows. */
  fit(bounds: Rectangle): void {
    const camera = this.#camera;
    if (!camera) return;
    const { width, height } = camera.view;
    this.zoomBy(Math.min(width / bounds.width, (height * 0.85) / bounds.height) * 0.95 || 1);
    camera.centerOn(bounds.x + bounds.width / 2, bounds.y + bounds.height / 2);
    this.following = false;
  }

  /** Eases toward a target over `frames` frames of 60 Hz; `Infinity` goes straight there. */
  follow(target: Point, within: Rectangle | undefined, frames: number): void {
    const camera = this.#camera;
    if (!camera || !this.following) return;
    const { x, y } = camera;
    const left = (1 - FOLLOW_RATE) ** frames;
    camera.centerOn(target.x, target.y, within);
    camera.x += (x - camera.x) * left;
    camera.y += (y - camera.y) * left;
  }

  #drag({ pointerId, offsetX, offsetY }: PointerEvent): void {
    const camera = this.#camera;
    const from = this.#pointers.get(pointerId);
    if (!camera || !from || (from.x === offsetX && from.y === offsetY)) return;
    this.#pointers.set(pointerId, { x: offsetX, y: offsetY });
    this.following = false;
    const other = [...this.#pointers].find(([id]) => id !== pointerId)?.[1];
    if (other) {
      const before = Math.hypot(from.x - other.x, from.y - other.y);
      const after = Math.hypot(offsetX - other.x, offsetY - other.y);
      const between = { x: (from.x + other.x) / 2, y: (from.y + other.y) / 2 };
      if (before > 0) this.zoomBy(after / before, between);
    }
    camera.x -= (offsetX - from.x) / camera.zoom / this.#pointers.size;
    camera.y -= (offsetY - from.y) / camera.zoom / this.#pointers.size;
  }
}
