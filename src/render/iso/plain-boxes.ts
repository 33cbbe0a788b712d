import type { Pixels, Point } from "../../core/geometry.ts";
import type { IsoObject } from "../../iso/index.ts";
import { snap } from "../../iso/internal.ts";
import type { FillStyle, Painter } from "../painter.ts";

// How brightly each face is lit.
const TOP = 0.875;
const LEFT = 0.6875;
const RIGHT = 0.5;
/** A box of up to so many device pixels is worth a picture. */
const LARGEST_PICTURE = 160 * 160;
const PIXELS_KEPT = 8_000_000;

/** A box's corners on screen: those of its top from the far one clockwise, then three below. */
export function cornersOf(object: IsoObject, ratio: number): Point[] {
  const { x, y, z, width, depth, height } = object;
  const at = (across: number, along: number, up: number): Point => ({
    x: ((snap(x + across) - snap(y + along)) * ratio) / 2,
    y: (snap(x + across) + snap(y + along)) / 2 - snap(z + up),
  });
  return [
    at(0, 0, height),
    at(width, 0, height),
    at(width, depth, height),
    at(0, depth, height),
    at(width, 0, 0),
    at(width, depth, 0),
    at(0, depth, 0),
  ];
}

/** The three faces of a plain box that are seen, each in its shade of the object's tint. */
export function facesOf(object: IsoObject, ratio: number): { points: Point[]; color: number }[] {
  const [far, right, near, left, rightFoot, nearFoot, leftFoot] = cornersOf(object, ratio);
  return [
    { points: [far, right, near, left], color: shade(object.tint, TOP) },
    { points: [left, near, nearFoot, leftFoot], color: shade(object.tint, LEFT) },
    { points: [near, right, rightFoot, nearFoot], color: shade(object.tint, RIGHT) },
  ];
}

/** Draws the objects that have no sprite, covering just the pixels whose rays meet their boxes. */
export class PlainBoxes {
  readonly #painter: Painter;
  readonly #ratio: number;
  readonly #pictures = new Map<string, Pixels>();
  #pixels = 0;

  constructor(painter: Painter, ratio: number) {
    this.#painter = painter;
    this.#ratio = ratio;
  }

  draw(object: IsoObject, scale: number, style: FillStyle): void {
    const { width, depth, height, tint } = object;
    const bounds = object.screenBounds;
    const left = bounds.x * scale;
    const top = bounds.y * scale;
    // Polygons cost a rectangle a row, so boxes of which there can be many alike get a picture.
    const common =
      [width, depth, height, 2 * left, 2 * top].every(Number.isInteger) &&
      bounds.width * bounds.height * scale * scale <= LARGEST_PICTURE;
    if (!common) {
      for (const { points, color } of facesOf(object, this.#ratio)) {
        this.#painter.fillPolygon(points, color, style);
      }
      return;
    }

    const x = Math.floor(left);
    const y = Math.floor(top);
    const key = `${width} ${depth} ${height} ${left - x} ${top - y} ${scale} ${tint}`;
    let picture = this.#pictures.get(key);
    if (!picture) {
      if (this.#pixels > PIXELS_KEPT) this.destroy();
      picture = this.#cast(object, scale, x, y);
      this.#pictures.set(key, picture);
      this.#pixels += picture.width * picture.height + 1000;
    }
    const across = picture.width / scale;
    const down = picture.height / scale;
    this.#painter.drawImage(picture, undefined, x / scale, y / scale, across, down, style);
  }

  destroy(): void {
    for (const picture of this.#pictures.values()) this.#painter.forget(picture);
    this.#pictures.clear();
    this.#pixels = 0;
  }

  /** A ray for each device pixel from (`left`, `top`). Edges go as they do in `fillPolygon`. */
  #cast(object: IsoObject, scale: number, left: number, top: number): Pixels {
    const { screenX, screenY, screenBounds, width, depth, height, tint } = object;
    const columns = Math.ceil((screenBounds.x + screenBounds.width) * scale) - left;
    const rows = Math.ceil((screenBounds.y + screenBounds.height) * scale) - top;
    const data = new Uint8ClampedArray(columns * rows * 4);
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const across = ((left + column + 0.5) / scale - screenX) / this.#ratio + 2 ** -20;
        const down = (top + row + 0.5) / scale - screenY;
        // The ray is (down + across + t, down − across + t, t), from the box's least corner.
        const rightFace = width - down - across;
        const entry = Math.min(rightFace, depth - down + across, height);
        if (entry < Math.max(-down - across, across - down, 0)) continue;
        const color = shade(tint, entry === height ? TOP : entry === rightFace ? RIGHT : LEFT);
        const at = (row * columns + column) * 4;
        data[at] = color >> 16;
        data[at + 1] = (color >> 8) & 255;
        data[at + 2] = color & 255;
        data[at + 3] = 255;
      }
    }
    return { width: columns, height: rows, data };
  }
}

function shade(color: number, light: number): number {
  const channel = (shift: number) => Math.round(((color >> shift) & 255) * light) << shift;
  return channel(16) | channel(8) | channel(0);
}
