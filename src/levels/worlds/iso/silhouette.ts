import type { Point } from "../../../core/geometry.ts";
import type { Mask } from "../../../core/mask.ts";
import { Flip } from "../../model/level.ts";

/** A rectangle of the ground. */
export interface Footprint extends Point {
  width: number;
  depth: number;
}

/**
 * What the opaque pixels of a picture tell of the solid that it shows. The picture's top-left
 * corner is the origin, both of the screen and of the ground.
 */
export interface Silhouette {
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** How high it reaches at its left end, which on a block is a corner of the top. */
  leftShoulder: number;
  rightShoulder: number;
  /** The ground that it hides. */
  hidden: Footprint;
  /** The ground that it stands on: all of a crate, but only the trunk of a tree. */
  base: Footprint;
  /** Whether it has empty rows in it, as strewn pebbles do. */
  isScattered: boolean;
}

/** The middles of the first and last opaque pixel of a column. */
interface Column {
  x: number;
  top: number;
  bottom: number;
}

/** Drawn lines wobble by this part of the picture's width, or by `LEAST_WOBBLE` pixels. */
const WOBBLE = 1 / 16;
const LEAST_WOBBLE = 1.5;
/** A picture with a larger share of empty rows is scattered. */
const EMPTY_ROWS = 1 / 8;

/** Measures a mask as it is drawn: mirrored, and stretched to a size. An empty one has none. */
export function silhouetteOf(
  mask: Mask,
  flips: number,
  size: { width: number; height: number },
  ratio: number,
): Silhouette | undefined {
  const pixel = { x: size.width / mask.width, y: size.height / mask.height };
  const { columns, filledRows } = scan(mask, flips, pixel);
  if (columns.length === 0) return undefined;
  const left = columns[0].x - pixel.x / 2;
  const right = columns[columns.length - 1].x + pixel.x / 2;
  const top = least(columns, (column) => column.top) - pixel.y / 2;
  const bottom = most(columns, (column) => column.bottom) + pixel.y / 2;
  const wobble = Math.max((right - left) * WOBBLE, LEAST_WOBBLE * pixel.x);
  const shoulderAt = (end: number) =>
    least(
      columns.filter(({ x }) => Math.abs(x - end) <= wobble),
      ({ x, top }) => top + Math.abs(x - end) / ratio,
    );
  const x = least(columns, (column) => column.top + column.x / ratio);
  const y = least(columns, (column) => column.top - column.x / ratio);
  const near = nearCorner(columns, ratio);
  return {
    left,
    right,
    top,
    bottom,
    leftShoulder: shoulderAt(left),
    rightShoulder: shoulderAt(right),
    hidden: { x, y, width: near.x - x, depth: near.y - y },
    base: baseOf(columns, pixel.x, wobble, ratio),
    isScattered: filledRows * pixel.y < (bottom - top) * (1 - EMPTY_ROWS),
  };
}

function scan(mask: Mask, flips: number, pixel: Point): { columns: Column[]; filledRows: number } {
  const { width, height } = mask;
  const columns: Column[] = [];
  const isFilled = new Uint8Array(height);
  for (let x = 0; x < width; x++) {
    const sourceX = flips & Flip.horizontal ? width - 1 - x : x;
    let column: Column | undefined;
    for (let y = 0; y < height; y++) {
      if (!mask.get(sourceX, flips & Flip.vertical ? height - 1 - y : y)) continue;
      const middle = (y + 0.5) * pixel.y;
      column ??= { x: (x + 0.5) * pixel.x, top: middle, bottom: middle };
      column.bottom = middle;
      isFilled[y] = 1;
    }
    if (column) columns.push(column);
  }
  return { columns, filledRows: isFilled.reduce((sum, filled) => sum + filled, 0) };
}

/**
 * From the lowest point, the ground runs back to the left and to the right. The columns that come
 * down to those two lines stand on it, and the others hang over it.
 */
function baseOf(columns: Column[], pixelWidth: number, wobble: number, ratio: number): Footprint {
  const lowest = most(columns, ({ bottom }) => bottom);
  const feet = columns.filter(({ bottom }) => bottom === lowest);
  const footX = (feet[0].x + feet[feet.length - 1].x) / 2;
  const standing = columns.filter(
    ({ x, bottom }) => lowest - bottom <= Math.abs(x - footX) / ratio + wobble,
  );
  const near = nearCorner(standing, ratio);
  // A column of the screen is a line of the ground on which x − y is constant.
  const x = near.y + (2 * standing[0].x - pixelWidth) / ratio;
  const y = near.x - (2 * standing[standing.length - 1].x + pixelWidth) / ratio;
  return { x, y, width: near.x - x, depth: near.y - y };
}

/** The greatest x and y of the ground behind some columns. Whole, as pixels tell no more. */
function nearCorner(columns: Column[], ratio: number): Point {
  return {
    x: Math.ceil(most(columns, ({ x, bottom }) => bottom + x / ratio)),
    y: Math.ceil(most(columns, ({ x, bottom }) => bottom - x / ratio)),
  };
}

function least(columns: Column[], measure: (column: Column) => number): number {
  return columns.reduce((found, column) => Math.min(found, measure(column)), Infinity);
}

function most(columns: Column[], measure: (column: Column) => number): number {
  return -least(columns, (column) => -measure(column));
}
