import type { Point, Rectangle } from "abut";
import type { Camera } from "abut/render";
import type { Player } from "./stages/stage.ts";

const MOST_ZOOM = 32;
/** About how many ticks a following camera takes to cover two thirds of its way. */
const SMOOTHING = 7;
/** In CSS pixels: a pointer that strays less than this is clicking, and not dragging. */
const CLICK_SLACK = { mouse: 4, finger: 10 };

/** Moves the camera: by drag, wheel and pinch, or after a target. */
export class CameraControl {
  /** Dragging ends it, until the character is moved again. */
  following = true;
  /** Whether the latest press has panned or zoomed, and so is no click. */
  hasDragged = false;
  #camera?: Camera;
  #leastZoom = 0.05;
  readonly #pointers = new Map<number, Point>();

  constructor(canvas: HTMLCanvasElement) {
    canvas.addEventListener("pointerdown", ({ pointerId, offsetX, offsetY }) => {
      canvas.setPointerCapture(pointerId);
      this.#pointers.set(pointerId, { x: offsetX, y: offsetY });
      this.hasDragged = this.#pointers.size > 1;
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

  /** Goes after a character, once a tick. It stays within `bounds` unless the character is above. */
  follow({ feet, size }: Player, bounds: Rectangle): void {
    if (!this.following) return;
    const target = { x: feet.x - size / 2, y: feet.y - size, width: size, height: size };
    const top = Math.min(bounds.y, target.y - size);
    const within = { ...bounds, y: top, height: bounds.y + bounds.height - top };
    this.#camera?.follow(target, { smoothing: SMOOTHING, within });
  }

  /** Goes straight to a character, and follows it from there. */
  cutTo(player: Player, bounds: Rectangle): void {
    this.following = true;
    this.#camera?.centerOn(player.feet.x, player.feet.y);
    this.follow(player, bounds);
  }

  #drag({ pointerId, pointerType, offsetX, offsetY }: PointerEvent): void {
    const camera = this.#camera;
    const from = this.#pointers.get(pointerId);
    if (!camera || !from || (from.x === offsetX && from.y === offsetY)) return;
    const slack = CLICK_SLACK[pointerType === "mouse" ? "mouse" : "finger"];
    this.hasDragged ||= Math.hypot(offsetX - from.x, offsetY - from.y) >= slack;
    if (!this.hasDragged) return;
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
