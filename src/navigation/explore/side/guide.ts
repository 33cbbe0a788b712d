// How far each place is from a target for one who could fly. It orders the search, and no more.
import type { Rectangle } from "../../../core/geometry.ts";
import { grown } from "../boxes.ts";
import type { Cells } from "../cells.ts";
import type { Stage } from "./stage.ts";

/** The distance of a place from which no target can be reached, even by flying. */
export const WALLED_OFF = -1;

export class Guide {
  /** For each cell: the pixels to the nearest target, and the index of that target. */
  readonly distances: Int32Array;
  readonly nearest: Int32Array;
  /** 1 for a cell whose middle no hull can cover. A hull always covers its own middle's cell's. */
  readonly blocked: Uint8Array;
  readonly #cells: Cells;
  readonly #queue: Int32Array;

  constructor(stage: Stage) {
    const { cells } = stage;
    this.#cells = cells;
    this.distances = new Int32Array(cells.count);
    this.nearest = new Int32Array(cells.count);
    this.#queue = new Int32Array(cells.count);
    this.blocked = new Uint8Array(cells.count);
    if (cells.size > stage.leastSide) return;
    for (let cell = 0; cell < cells.count; cell++) {
      this.blocked[cell] = +stage.isBarred(cells.middleX(cell), cells.middleY(cell));
    }
  }

  /** Measures from some targets, breadth first. */
  aim(targets: readonly Rectangle[]): void {
    const { distances, nearest, blocked } = this;
    const cells = this.#cells;
    const { columns, count, size } = cells;
    const queue = this.#queue;
    let end = 0;
    const reach = (cell: number, distance: number, target: number): void => {
      if (distances[cell] !== WALLED_OFF || blocked[cell]) return;
      distances[cell] = distance;
      nearest[cell] = target;
      queue[end++] = cell;
    };
    distances.fill(WALLED_OFF);
    targets.forEach((box, target) => {
      for (const cell of cells.within(grown(box, size))) reach(cell, 0, target);
      // One that lies above the level is in no cell.
      reach(cells.at(box.x + box.width / 2, box.y + box.height / 2), 0, target);
    });
    for (let at = 0; at < end; at++) {
      const cell = queue[at];
      const column = cell % columns;
      const distance = distances[cell] + size;
      if (column > 0) reach(cell - 1, distance, nearest[cell]);
      if (column < columns - 1) reach(cell + 1, distance, nearest[cell]);
      if (cell >= columns) reach(cell - columns, distance, nearest[cell]);
      if (cell + columns < count) reach(cell + columns, distance, nearest[cell]);
    }
  }
}
