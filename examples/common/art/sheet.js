import { mkdirSync, writeFileSync } from "node:fs";
import { encodePng } from "./png.js";

/**
 * A picture, drawn without anti-aliasing. Drawing methods return the sheet and take a paint: a
 * colour, `null` to erase, or a function of (x, y, the colour there) that gives either, or
 * `undefined` to leave the pixel alone. A paint replaces a pixel; it never blends.
 */
export class Sheet {
  constructor(width, height) {
    this.width = width;
    this.height = height;
    this.colors = new Array(width * height).fill(undefined);
  }

  /** A sprite from lines of characters. Indentation is ignored and "." is transparent. */
  static fromGrid(grid, palette) {
    const rows = grid.trim().split(/\s*\n\s*/);
    const width = Math.max(...rows.map((row) => row.length));
    return new Sheet(width, rows.length).fill((x, y) => {
      const key = rows[y][x] ?? ".";
      if (key !== "." && !palette[key]) throw new RangeError(`The palette has no "${key}".`);
      return palette[key];
    });
  }

  /** Lays frames out in rows, in cells as large as the largest. */
  static fromFrames(frames, columns = frames.length) {
    const width = Math.max(...frames.map((frame) => frame.width));
    const height = Math.max(...frames.map((frame) => frame.height));
    const sheet = new Sheet(columns * width, Math.ceil(frames.length / columns) * height);
    frames.forEach((frame, index) => {
      sheet.draw(frame, (index % columns) * width, Math.floor(index / columns) * height);
    });
    return sheet;
  }

  /** A pixel's colour, or `undefined` where it is transparent or outside. */
  get(x, y) {
    return this.#contains(x, y) ? this.colors[y * this.width + x] : undefined;
  }

  pixel(atX, atY, paint) {
    const x = Math.round(atX);
    const y = Math.round(atY);
    if (!this.#contains(x, y)) return this;
    const color = typeof paint === "function" ? paint(x, y, this.get(x, y)) : paint;
    if (color !== undefined) this.colors[y * this.width + x] = color ?? undefined;
    return this;
  }

  fill(paint) {
    return this.rectangle(0, 0, this.width, this.height, paint);
  }

  rectangle(left, top, width, height, paint) {
    return this.#shape(left, top, left + width, top + height, () => true, paint);
  }

  /** The centre lies between pixels when it is whole: a circle at (4, 4) of radius 4 fills 8 × 8. */
  ellipse(centerX, centerY, radiusX, radiusY, paint) {
    const inside = (x, y) => ((x - centerX) / radiusX) ** 2 + ((y - centerY) / radiusY) ** 2 <= 1;
    const [left, top] = [centerX - radiusX, centerY - radiusY];
    return this.#shape(left, top, centerX + radiusX, centerY + radiusY, inside, paint);
  }

  circle(centerX, centerY, radius, paint) {
    return this.ellipse(centerX, centerY, radius, radius, paint);
  }

  /** Takes corners as `[x, y]`. */
  polygon(corners, paint) {
    const inside = (x, y) =>
      corners.reduce((odd, [fromX, fromY], index) => {
        const [toX, toY] = corners[(index + 1) % corners.length];
        const crossingX = fromX + ((y - fromY) * (toX - fromX)) / (toY - fromY);
        return odd !== (fromY > y !== toY > y && x < crossingX);
      }, false);
    const xs = corners.map(([x]) => x);
    const ys = corners.map(([, y]) => y);
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    return this.#shape(left, top, Math.max(...xs), Math.max(...ys), inside, paint);
  }

  /** Includes both ends. */
  line(fromX, fromY, toX, toY, paint, thickness = 1) {
    const steps = Math.max(1, Math.round(Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY))));
    for (let step = 0; step <= steps; step++) {
      const x = fromX + ((toX - fromX) * step) / steps;
      const y = fromY + ((toY - fromY) * step) / steps;
      if (thickness === 1) this.pixel(x, y, paint);
      else this.circle(x + 0.5, y + 0.5, thickness / 2, paint);
    }
    return this;
  }

  /** Copies another sheet's visible pixels, with its top-left corner at (`left`, `top`). */
  draw(sheet, left = 0, top = 0) {
    const [fromX, fromY] = [Math.round(left), Math.round(top)];
    const paint = (x, y) => sheet.get(x - fromX, y - fromY);
    return this.rectangle(fromX, fromY, sheet.width, sheet.height, paint);
  }

  /** Paints the transparent pixels that are beside, above or below a visible one. */
  outline(paint) {
    const before = this.crop(0, 0, this.width, this.height);
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        const beside = before.get(x - 1, y) ?? before.get(x + 1, y);
        const touches = beside ?? before.get(x, y - 1) ?? before.get(x, y + 1);
        if (touches && !before.get(x, y)) this.pixel(x, y, paint);
      }
    }
    return this;
  }

  /** A copy of a part. Reaching outside adds a transparent margin. */
  crop(left, top, width, height) {
    return new Sheet(width, height).draw(this, -left, -top);
  }

  /** A copy with left and right swapped. */
  mirrored() {
    return new Sheet(this.width, this.height).fill((x, y) => this.get(this.width - 1 - x, y));
  }

  /** A copy with colours swapped, by a function from old to new. */
  recolored(swap) {
    const paint = (x, y) => this.get(x, y) && swap(this.get(x, y));
    return new Sheet(this.width, this.height).fill(paint);
  }

  /** Writes a PNG to a file URL, making its folder. */
  save(url) {
    mkdirSync(new URL(".", url), { recursive: true });
    writeFileSync(url, encodePng(this.width, this.height, this.colors));
    return this;
  }

  #contains(x, y) {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** Paints the pixels whose centres are within the limits and `inside`. */
  #shape(left, top, right, bottom, inside, paint) {
    for (let y = Math.round(top); y < Math.round(bottom); y++) {
      for (let x = Math.round(left); x < Math.round(right); x++) {
        if (inside(x + 0.5, y + 0.5)) this.pixel(x, y, paint);
      }
    }
    return this;
  }
}
