import type { Rectangle } from "../../../core/geometry.ts";
import type { CharacterBody } from "../../../platformer/internal.ts";
import { grown } from "../boxes.ts";
import { Cells } from "../cells.ts";
import type { Mark } from "../targets.ts";

/** In the hull's longest sides. */
const CELL_SIDES = 2;

export function touches(mark: Mark, hull: Rectangle, plane: number): boolean {
  const { bounds, mask } = mark;
  const left = Math.max(hull.x, bounds.x);
  const right = Math.min(hull.x + hull.width, bounds.x + bounds.width);
  const top = Math.max(hull.y, bounds.y);
  const bottom = Math.min(hull.y + hull.height, bounds.y + bounds.height);
  if (left >= right || top >= bottom || (mark.plane ?? plane) !== plane) return false;
  if (!mask) return true;
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) if (mask.get(x - bounds.x, y - bounds.y)) return true;
  }
  return false;
}

/** Finds the marks that a hull has a pixel in. */
export class MarkIndex {
  readonly #marks: readonly Mark[];
  readonly #cells: Cells;
  /** For each cell, the marks that a hull with its corner there might touch. */
  readonly #lists: (number[] | undefined)[];

  constructor(marks: readonly Mark[], bounds: Rectangle, longestSide: number) {
    const cells = new Cells(bounds, CELL_SIDES * longestSide);
    this.#marks = marks;
    this.#cells = cells;
    this.#lists = Array.from({ length: cells.count });
    marks.forEach((mark, index) => {
      const { x, y, width, height } = grown(mark.bounds, longestSide);
      const first = cells.at(x, y);
      const last = cells.at(x + width, y + height);
      const span = (last - first) % cells.columns;
      for (let row = first; row <= last; row += cells.columns) {
        for (let cell = row; cell <= row + span; cell++) {
          this.#lists[cell] ??= [];
          this.#lists[cell]?.push(index);
        }
      }
    });
  }

  /** Writes their indexes into `found`, and returns how many they are. */
  find(hull: CharacterBody, found: number[]): number {
    const list = this.#lists[this.#cells.at(hull.x, hull.y)];
    let count = 0;
    for (let at = 0; list && at < list.length; at++) {
      if (touches(this.#marks[list[at]], hull, hull.plane)) found[count++] = list[at];
    }
    return count;
  }
}
