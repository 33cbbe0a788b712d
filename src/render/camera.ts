import { finite } from "../core/checks.ts";
import type { Point, Rectangle } from "../core/geometry.ts";
import { AxisFollower } from "./follow/axis-follower.ts";
import { confine } from "./follow/confine.ts";
import { type CameraFollowOptions, optionsAlong } from "./follow/options.ts";
import { type CameraTarget, sight } from "./follow/target.ts";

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
  #followers: readonly [across: AxisFollower, down: AxisFollower] | undefined;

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

  /**
   * Puts a point in the middle, as nearly as staying `within` a rectangle allows. It ends a
   * `follow`, so that the next one cuts to its target.
   */
  centerOn(x: number, y: number, within?: Rectangle): void {
    const { width, height } = this.view;
    this.x = confine(x, width, within && { start: within.x, length: within.width }) - width / 2;
    this.y = confine(y, height, within && { start: within.y, length: within.height }) - height / 2;
    this.#followers = undefined;
  }

  /**
   * Moves after a target, and keeps it in view at any speed. Call it once a tick, after the world
   * has stepped. The first call cuts to the target, and so does one after a teleport.
   */
  follow(target: CameraTarget, options: CameraFollowOptions = {}): void {
    const [targetX, targetY] = sight(target);
    const optionsX = optionsAlong("x", options);
    const optionsY = optionsAlong("y", options);
    const { width, height } = this.view;
    this.#followers ??= [new AxisFollower(targetX, optionsX), new AxisFollower(targetY, optionsY)];
    const [across, down] = this.#followers;
    if (across.hasTeleported(targetX, width) || down.hasTeleported(targetY, height)) {
      across.cut(targetX, optionsX);
      down.cut(targetY, optionsY);
    } else {
      across.follow(targetX, optionsX, width, this.scale);
      down.follow(targetY, optionsY, height, this.scale);
    }
    this.interpolate(1);
  }

  /**
   * Goes `alpha` of the way (0 to 1) from where the `follow` before last left it to where the last
   * did. Call it before drawing a frame whose sprites are interpolated. Without `follow`, it does
   * nothing.
   */
  interpolate(alpha: number): void {
    finite("alpha", alpha);
    if (!this.#followers) return;
    const [across, down] = this.#followers;
    const { scale, view } = this;
    this.x = across.startAt(alpha, view.width, scale);
    this.y = down.startAt(alpha, view.height, scale);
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
