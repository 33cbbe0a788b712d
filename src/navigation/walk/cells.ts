import type { Area, Spot } from "./plane.ts";

/** Squares over an area, numbered row by row. What lies outside belongs to the nearest. */
export class Cells {
  readonly area: Area;
  readonly size: number;
  readonly columns: number;
  readonly rows: number;
  readonly count: number;

  constructor(area: Area, size: number) {
    this.area = area;
    this.size = size;
    this.columns = Math.ceil((area.right - area.left) / size) | 0;
    this.rows = Math.ceil((area.bottom - area.top) / size) | 0;
    this.count = this.columns * this.rows;
  }

  columnAt(x: number): number {
    return Math.min(Math.max((x - this.area.left) / this.size, 0), this.columns - 1) | 0;
  }

  rowAt(y: number): number {
    return Math.min(Math.max((y - this.area.top) / this.size, 0), this.rows - 1) | 0;
  }

  at(point: Spot): number {
    return this.rowAt(point.y) * this.columns + this.columnAt(point.x);
  }

  within({ left, top, right, bottom }: Area): number[] {
    const cells: number[] = [];
    const [firstColumn, lastColumn] = [this.columnAt(left), this.columnAt(right)];
    for (let row = this.rowAt(top), lastRow = this.rowAt(bottom); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        cells.push(row * this.columns + column);
      }
    }
    return cells;
  }

  writeCentre(cell: number, out: Spot): void {
    out.x = this.area.left + ((cell % this.columns) + 0.5) * this.size;
    out.y = this.area.top + (Math.floor(cell / this.columns) + 0.5) * this.size;
  }

  /** An empty list for each cell. */
  lists<Item>(): Item[][] {
    return Array.from({ length: this.count }, () => []);
  }
}

/** Takes an item out of a list whose order has no meaning. */
export function discard<Item>(list: Item[], item: Item): void {
  list[list.indexOf(item)] = list[list.length - 1];
  list.pop();
}
