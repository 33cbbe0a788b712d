import type { Rectangle } from "../../core/geometry.ts";

/** A larger level gets larger cells. */
const MOST_CELLS = 2 ** 22;

/** Square cells over a level, numbered row by row. */
export class Cells {
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly columns: number;
  readonly rows: number;
  readonly count: number;

  constructor({ x, y, width, height }: Rectangle, wantedSize: number) {
    let size = wantedSize;
    while (Math.ceil(width / size) * Math.ceil(height / size) > MOST_CELLS) size *= 2;
    this.x = x;
    this.y = y;
    this.size = size;
    this.columns = Math.max(1, Math.ceil(width / size));
    this.rows = Math.max(1, Math.ceil(height / size));
    this.count = this.columns * this.rows;
  }

  /** The cell that holds a point, or else the nearest. */
  at(x: number, y: number): number {
    const column = Math.min(Math.max(((x - this.x) / this.size) | 0, 0), this.columns - 1);
    const row = Math.min(Math.max(((y - this.y) / this.size) | 0, 0), this.rows - 1);
    return row * this.columns + column;
  }

  middleX(cell: number): number {
    return this.x + ((cell % this.columns) + 0.5) * this.size;
  }

  middleY(cell: number): number {
    return this.y + (Math.floor(cell / this.columns) + 0.5) * this.size;
  }

  /** The cells whose middles lie in a box, or on its edge. */
  within({ x, y, width, height }: Rectangle): number[] {
    const { size, columns, rows } = this;
    const left = Math.max(Math.ceil((x - this.x) / size - 0.5), 0);
    const right = Math.min(Math.floor((x + width - this.x) / size - 0.5), columns - 1);
    const top = Math.max(Math.ceil((y - this.y) / size - 0.5), 0);
    const bottom = Math.min(Math.floor((y + height - this.y) / size - 0.5), rows - 1);
    const cells: number[] = [];
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) cells.push(row * columns + column);
    }
    return cells;
  }

  /** The marked cells as rectangles: runs along rows, each joined to an equal run above it. */
  rectanglesOf(marks: Uint8Array): Rectangle[] {
    const { size, columns, rows } = this;
    const rectangles: Rectangle[] = [];
    const lastFrom: (Rectangle | undefined)[] = [];
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const first = column;
        while (column < columns && marks[row * columns + column]) column++;
        if (column === first) continue;
        const y = this.y + row * size;
        const width = (column - first) * size;
        const above = lastFrom[first];
        if (above?.width === width && above.y + above.height === y) {
          above.height += size;
        } else {
          lastFrom[first] = { x: this.x + first * size, y, width, height: size };
          rectangles.push(lastFrom[first] as Rectangle);
        }
      }
    }
    return rectangles;
  }
}
