import type { Point } from "abut";
import type { Finding } from "./check/findings.ts";
import { type Overlay, strokeBoldly } from "./overlay.ts";
import { byId, showState } from "./page.ts";
import type { Viewer } from "./viewer.ts";

// The flag at a goal, in CSS pixels.
const POLE = 24;
const PENNANT = 12;
const COLOR = "#ffcf5c";

/** Lets the character go by itself, to a point or through a recording, and shows that it does. */
export class Errands {
  readonly #viewer: Viewer;
  /** Those of the latest errand. They count only for as long as the character is on it. */
  #goal?: Point;
  #caption?: string;

  constructor(viewer: Viewer) {
    this.#viewer = viewer;
    byId("errand").addEventListener("click", () => this.end());
  }

  /** The camera is left as it is, so that a second click lands on the same point. */
  sendTo(point: Point): void {
    this.#viewer.stage?.player?.sendTo(point);
    this.#goal = point;
    this.#caption = undefined;
  }

  replay({ recording, caption }: Finding): void {
    this.#viewer.stage?.player?.replay?.(recording);
    this.#viewer.watchPlayer();
    this.#goal = undefined;
    this.#caption = caption;
  }

  end(): void {
    this.#viewer.stage?.player?.endErrand();
  }

  /** Call it once a frame. */
  update(overlay: Overlay): void {
    const { camera, player } = this.#viewer.stage ?? {};
    const isPlanning = player?.planAhead?.() ?? false;
    const caption = isPlanning ? "Finding a way" : player?.isOnErrand ? this.#caption : undefined;
    showState("errand", caption && `${caption} · Stop`);
    if (!camera || !player?.isOnErrand || !this.#goal) return;
    drawFlag(overlay.context(), camera.toCanvas(this.#goal.x, this.#goal.y));
  }
}

function drawFlag(context: CanvasRenderingContext2D, { x, y }: Point): void {
  context.beginPath();
  context.moveTo(x, y);
  context.lineTo(x, y - POLE);
  context.lineTo(x + PENNANT, y - POLE + PENNANT / 2);
  context.lineTo(x, y - POLE + PENNANT);
  strokeBoldly(context, COLOR);
  context.fillStyle = COLOR;
  context.fill();
}
