import type { Pixels } from "../../core/geometry.ts";
import type { IsoObject } from "../../iso/index.ts";
import type { Solid } from "../../iso/internal.ts";
import type { FillStyle, Painter } from "../painter.ts";
import { facesOf, LEFT_LIGHT, RIGHT_LIGHT, shade, TOP_LIGHT } from "./box-faces.ts";

/** A box of up to so many device pixels is worth a picture. Larger ones are few, and seldom alike. */
const LARGEST_PICTURE = 160 * 160;
/** Past this many pixels, 32 MB of them, all pictures are let go and made again as needed. */
const MOST_PIXELS_KEPT = 8_000_000;
/** What a picture counts for besides its own pixels, so that tiny ones cannot pile up for ever. */
const PICTURE_OVERHEAD = 1000;
/** Moves a ray off an edge to its right, which is the side that `fillPolygon` gives the pixel to. */
const NUDGE = 2 ** -20;
const BYTES_PER_PIXEL = 4;

/**
 * Draws the objects that have no sprite, covering just the pixels whose rays meet them.
 * Polygons cost a rectangle a row, so boxes of which there can be many alike share a picture.
 */
export class PlainBoxes {
  readonly #painter: Painter;
  readonly #ratio: number;
  readonly #pictures = new Map<string, Pixels>();
  #pixelsKept = 0;

  constructor(painter: Painter, ratio: number) {
    this.#painter = painter;
    this.#ratio = ratio;
  }

  draw(object: IsoObject, scale: number, style: FillStyle): void {
    const { tint, screenBounds } = object;
    const { width, depth, height, slope } = object.turned;
    const left = screenBounds.x * scale;
    const top = screenBounds.y * scale;
    // Boxes of whole sizes at whole positions fall on whole or half device pixels.
    const isRegular = [width, depth, height, 2 * left, 2 * top].every(Number.isInteger);
    const isSmall = screenBounds.width * screenBounds.height * scale * scale <= LARGEST_PICTURE;
    if (slope || !isRegular || !isSmall) {
      for (const { points, color } of facesOf(object, this.#ratio)) {
        this.#painter.fillPolygon(points, color, style);
      }
      return;
    }

    const x = Math.floor(left);
    const y = Math.floor(top);
    const key = `${width} ${depth} ${height} ${left - x} ${top - y} ${scale} ${tint}`;
    const picture = this.#pictures.get(key) ?? this.#keep(key, this.#castRays(object, scale, x, y));
    const across = picture.width / scale;
    const down = picture.height / scale;
    this.#painter.drawImage(picture, undefined, x / scale, y / scale, across, down, style);
  }

  forgetPictures(): void {
    for (const picture of this.#pictures.values()) this.#painter.forget(picture);
    this.#pictures.clear();
    this.#pixelsKept = 0;
  }

  #keep(key: string, picture: Pixels): Pixels {
    if (this.#pixelsKept > MOST_PIXELS_KEPT) this.forgetPictures();
    this.#pictures.set(key, picture);
    this.#pixelsKept += picture.width * picture.height + PICTURE_OVERHEAD;
    return picture;
  }

  /** A picture of a box, by a ray through the centre of each device pixel from (`left`, `top`). */
  #castRays(object: IsoObject, scale: number, left: number, top: number): Pixels {
    const { screenX, screenY, screenBounds, tint } = object;
    const columns = Math.ceil((screenBounds.x + screenBounds.width) * scale) - left;
    const rows = Math.ceil((screenBounds.y + screenBounds.height) * scale) - top;
    const data = new Uint8ClampedArray(columns * rows * BYTES_PER_PIXEL);
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const across = ((left + column + 0.5) / scale - screenX) / this.#ratio + NUDGE;
        const down = (top + row + 0.5) / scale - screenY;
        const light = lightSeen(object.turned, across, down);
        if (light === undefined) continue;
        const color = shade(tint, light);
        const at = (row * columns + column) * BYTES_PER_PIXEL;
        data[at] = color >> 16;
        data[at + 1] = (color >> 8) & 0xff;
        data[at + 2] = color & 0xff;
        data[at + 3] = 0xff;
      }
    }
    return { width: columns, height: rows, data };
  }
}

/**
 * The light of the face that a ray meets, if it meets one. From the box's least corner, the ray is
 * (down + across + z, down − across + z, z), and it runs from high z to low.
 */
function lightSeen(
  { width, depth, height }: Solid,
  across: number,
  down: number,
): number | undefined {
  const rightFace = width - down - across;
  const leftFace = depth - down + across;
  const entry = Math.min(rightFace, leftFace, height);
  const exit = Math.max(-down - across, across - down, 0);
  if (entry < exit) return undefined;
  if (entry === height) return TOP_LIGHT;
  return entry === rightFace ? RIGHT_LIGHT : LEFT_LIGHT;
}
