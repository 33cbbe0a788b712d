import type { Point, Rectangle } from "../../../core/geometry.ts";
import type { RawGrid } from "./schemas.ts";

/** Where a map's cells lie on screen, and in what order they are drawn. */
export interface Grid {
  /** The size of the box around one cell. */
  width: number;
  height: number;
  /** The left and the bottom of that box. */
  left(column: number, row: number): number;
  bottom(column: number, row: number): number;
  /** Cells are drawn by rising `line`, and within a line by rising `rank`. */
  line(column: number, row: number): number;
  rank(column: number): number;
  /** Where a point in objects' coordinates lies on screen, if that is not the same place. */
  project?: (point: Point) => Point;
}

export function gridOf(map: RawGrid): Grid {
  if (map.orientation === "isometric") return isometric(map);
  return map.orientation === "staggered" || map.orientation === "hexagonal"
    ? staggered(map)
    : rectangular(map);
}

function rectangular(map: RawGrid): Grid {
  const { tilewidth: width, tileheight: height, renderorder = "" } = map;
  const oblique = map.orientation === "oblique";
  const { skewx = 0, skewy = 0 } = oblique ? map : {};
  const across = renderorder.startsWith("left") ? -1 : 1;
  const down = renderorder.endsWith("up") ? -1 : 1;
  return {
    width,
    height,
    left: (column, row) => column * width + row * skewx,
    bottom: (column, row) => (row + 1) * height + column * skewy,
    line: (_, row) => row * down,
    rank: (column) => column * across,
    project: oblique
      ? ({ x, y }) => ({ x: x + (y / height) * skewx, y: y + (x / width) * skewy })
      : undefined,
  };
}

function isometric({ tilewidth: width, tileheight: height, height: rows }: RawGrid): Grid {
  return {
    width,
    height,
    // Tiled rounds half an odd width down.
    left: (column, row) => ((column - row + rows) * width) / 2 - (width >> 1),
    bottom: (column, row) => ((column + row + 2) * height) / 2,
    line: (column, row) => column + row,
    rank: (column) => column,
    // For objects a cell measures its height along both axes.
    project: ({ x, y }) => ({ x: (((x - y) / height + rows) * width) / 2, y: (x + y) / 2 }),
  };
}

function staggered(map: RawGrid): Grid {
  const side = map.orientation === "hexagonal" ? (map.hexsidelength ?? 0) : 0;
  // Tiled works in whole pixels, so a cell's two slanted ends are equal, and rounded down.
  const fitted = (size: number, flat: number): number => 2 * Math.trunc((size - flat) / 2) + flat;
  const width = fitted(map.tilewidth, map.staggeraxis === "x" ? side : 0);
  const height = fitted(map.tileheight, map.staggeraxis === "x" ? 0 : side);
  const pitch = (size: number): number => (size + side) / 2;
  const parity = map.staggerindex === "even" ? 1 : 0;
  const shift = (index: number): number => (index & 1) ^ parity;
  const common = { width, height, rank: (column: number) => column };
  if (map.staggeraxis === "x") {
    return {
      ...common,
      left: (column) => column * pitch(width),
      bottom: (column, row) => (row + 1 + shift(column) / 2) * height,
      line: (column, row) => row * 2 + shift(column),
    };
  }
  return {
    ...common,
    left: (column, row) => (column + shift(row) / 2) * width,
    bottom: (_, row) => row * pitch(height) + height,
    line: (_, row) => row,
  };
}

/** Screen points whose extent is that of a rectangle of cells. */
export function cornersOf(grid: Grid, { x, y, width, height }: Rectangle): Point[] {
  if (width === 0 || height === 0) return [];
  // On a staggered grid the second row or column can reach further than the first.
  const ends = (start: number, size: number): number[] =>
    size > 1 ? [start, start + 1, start + size - 2, start + size - 1] : [start];
  return ends(x, width).flatMap((column) =>
    ends(y, height).flatMap((row) => [
      { x: grid.left(column, row), y: grid.bottom(column, row) - grid.height },
      { x: grid.left(column, row) + grid.width, y: grid.bottom(column, row) },
    ]),
  );
}
