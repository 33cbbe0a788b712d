import type { Point } from "abut";

/** What the mouse and fingers can do. Points are in the canvas's CSS pixels. */
export interface Gestures {
  /** Returns whether there was something to take. */
  grab(point: Point): boolean;
  /** The pointer that holds something has moved or, while none does, any pointer. */
  move(point: Point): void;
  release(): void;
  /** A click, or a tap with one finger. */
  tap(point: Point): void;
  /** In steps, of which a notch of the wheel is one. */
  zoom(steps: number): void;
}

/** Spreading two fingers this many times as far apart is one step of zoom. */
const PINCH_STEP = 1.5;
const WHEEL_NOTCH = 100;
/** A pointer that strays farther than this, in CSS pixels, makes no tap. */
const TAP_SLOP = 6;

/** A drag belongs to the pointer that began it. With none under way, two fingers pinch. */
export function followPointers(canvas: HTMLCanvasElement, gestures: Gestures): void {
  const down = new Map<number, Point>();
  let holder: number | undefined;
  let tap: Point | undefined;
  const pointOf = ({ offsetX, offsetY }: PointerEvent) => ({ x: offsetX, y: offsetY });
  const spread = () => {
    const [one, other] = down.values();
    return Math.max(Math.hypot(one.x - other.x, one.y - other.y), 1);
  };

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pointOf(event));
    tap = down.size === 1 ? pointOf(event) : undefined;
    if (down.size === 1 && gestures.grab(pointOf(event))) holder = event.pointerId;
  });
  canvas.addEventListener("pointermove", (event) => {
    const { pointerId } = event;
    if (tap && Math.hypot(event.offsetX - tap.x, event.offsetY - tap.y) > TAP_SLOP) tap = undefined;
    const before = holder === undefined && down.size === 2 ? spread() : undefined;
    if (down.has(pointerId)) down.set(pointerId, pointOf(event));
    if (before) gestures.zoom(Math.log(spread() / before) / Math.log(PINCH_STEP));
    else if (holder === undefined || holder === pointerId) gestures.move(pointOf(event));
  });
  for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
    canvas.addEventListener(type, ({ pointerId }) => {
      if (tap && type === "pointerup") gestures.tap(tap);
      tap = undefined;
      down.delete(pointerId);
      if (holder !== pointerId) return;
      holder = undefined;
      gestures.release();
    });
  }
  canvas.addEventListener(
    "wheel",
    ({ deltaY }) => gestures.zoom(-Math.min(Math.max(deltaY / WHEEL_NOTCH, -1), 1)),
    { passive: true },
  );
}
