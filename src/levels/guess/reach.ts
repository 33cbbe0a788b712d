// Where a character can get to, roughly, in cells.
import type { Grid } from "./grid.ts";

/** A generous jump, in halves of a cell: rising a cell takes two, and crossing one takes one. */
const JUMP = 12;
const RISE = 2;

/** The cells that are joined to one, nearest first. They are marked in `closed`. */
export function walkFrom({ columns }: Grid, closed: Uint8Array, first: number): number[] {
  const cells = [first];
  closed[first] = 1;
  const visit = (cell: number): void => {
    // Above and below the grid there is no value at all.
    if (closed[cell] !== 0) return;
    closed[cell] = 1;
    cells.push(cell);
  };
  for (let at = 0; at < cells.length; at++) {
    const cell = cells[at];
    if (cell % columns > 0) visit(cell - 1);
    if (cell % columns < columns - 1) visit(cell + 1);
    visit(cell - columns);
    visit(cell + columns);
  }
  return cells;
}

/** The largest set of joined cells that are not closed. */
export function largestRoom(grid: Grid, closed: Uint8Array): number[] {
  const seen = closed.slice();
  let largest: number[] = [];
  for (let cell = 0; cell < grid.size; cell++) {
    const room = seen[cell] ? largest : walkFrom(grid, seen, cell);
    if (room.length > largest.length) largest = room;
  }
  return largest;
}

/** More than 0 for each cell that running, jumping and falling reach. `holds` marks footholds. */
export function jumpFrom(
  { columns, size }: Grid,
  solid: Uint8Array,
  holds: Uint8Array,
  first: number,
): Uint8Array {
  // One more than the most of a jump that was left on coming to each cell.
  const best = new Uint8Array(size);
  const queue: number[] = [];
  const visit = (cell: number, left: number): void => {
    if (left < 0 || solid[cell] !== 0) return;
    const stands = holds[cell] || holds[cell + columns];
    const value = 1 + (stands ? JUMP : left);
    if (value <= best[cell]) return;
    best[cell] = value;
    queue.push(cell);
  };
  visit(first, 0);
  for (let at = 0; at < queue.length; at++) {
    const cell = queue[at];
    const left = best[cell] - 1;
    visit(cell - columns, left - RISE);
    if (cell % columns > 0) visit(cell - 1, left - 1);
    if (cell % columns < columns - 1) visit(cell + 1, left - 1);
    // Each cell of a fall allows one sideways.
    visit(cell + columns, 1);
  }
  return best;
}
