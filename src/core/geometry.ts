/** A position in pixels; y points down. */
export interface Point {
  x: number;
  y: number;
}

/** A top-left corner and a size, in pixels. The right and bottom edges are exclusive. */
export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Unpremultiplied RGBA bytes, row by row. An `ImageData` is one. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray | Uint8Array;
}
