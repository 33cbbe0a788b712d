import { ROUNDING, TOUCH } from "../../collision/internal.ts";
import { type Cells, discard } from "./cells.ts";
import { BULGE, Clearance, type Obstacle, Ray } from "./obstacle.ts";
import { type Area, areasMeet, holds, Spot } from "./plane.ts";

/** The obstacles by cell: where the body's centre can be, and where it can go in a straight line. */
export class Floor {
  readonly cells: Cells;
  readonly bodyRadius: number;
  /** Overlaps as shallow as this are rounding. Twice as much is still less than `move` forgives. */
  readonly tolerance: number;
  readonly obstaclesIn: Obstacle[][];
  readonly #ray = new Ray();
  readonly #clearance = new Clearance();
  #visit = 0;

  constructor(cells: Cells, bodyRadius: number) {
    const { left, top, right, bottom } = cells.area;
    this.cells = cells;
    this.bodyRadius = bodyRadius;
    this.tolerance = TOUCH / 4 + ROUNDING * Math.max(-left, -top, right, bottom);
    this.obstaclesIn = cells.lists();
    this.#ray.graze = 2 * this.tolerance;
  }

  add(obstacle: Obstacle): void {
    for (const cell of this.#cellsOf(obstacle)) this.obstaclesIn[cell].push(obstacle);
  }

  remove(obstacle: Obstacle): void {
    for (const cell of this.#cellsOf(obstacle)) discard(this.obstaclesIn[cell], obstacle);
  }

  /** A number that no obstacle has as its `visit` yet. */
  newVisit(): number {
    return ++this.#visit;
  }

  /** At least the obstacles that reach into an area, in no particular order. */
  near(area: Area): Obstacle[] {
    const visit = this.newVisit();
    const found: Obstacle[] = [];
    for (const cell of this.cells.within(area)) {
      for (const obstacle of this.obstaclesIn[cell]) {
        if (obstacle.visit !== visit && areasMeet(obstacle.reach, area)) found.push(obstacle);
        obstacle.visit = visit;
      }
    }
    return found;
  }

  isFree(point: Spot): boolean {
    if (!holds(this.cells.area, point)) return false;
    const obstacles = this.obstaclesIn[this.cells.at(point)];
    const clearance = this.#clearance;
    for (let index = 0; index < obstacles.length; index++) {
      obstacles[index].measure(point, clearance);
      if (clearance.distance < -this.tolerance) return false;
    }
    return true;
  }

  /** Whether the body can go straight from one free point to another. */
  isClear(from: Spot, to: Spot): boolean {
    const { cells, obstaclesIn } = this;
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    const ray = this.#ray;
    ray.length = Math.sqrt(dx * dx + dy * dy);
    if (ray.length === 0) return true;
    ray.x = from.x;
    ray.y = from.y;
    ray.directionX = dx / ray.length;
    ray.directionY = dy / ray.length;

    const { size, columns, area } = cells;
    const column = cells.columnAt(from.x);
    const row = cells.rowAt(from.y);
    let columnsLeft = Math.abs(cells.columnAt(to.x) - column);
    let rowsLeft = Math.abs(cells.rowAt(to.y) - row);
    const toNextColumn = Math.abs(area.left + (dx > 0 ? column + 1 : column) * size - from.x);
    const toNextRow = Math.abs(area.top + (dy > 0 ? row + 1 : row) * size - from.y);
    // Negative while the ray comes to the next column before the next row.
    let lead = toNextColumn * Math.abs(dy) - toNextRow * Math.abs(dx);
    const visit = this.newVisit();
    for (let cell = row * columns + column; ; ) {
      const obstacles = obstaclesIn[cell];
      for (let index = 0; index < obstacles.length; index++) {
        const obstacle = obstacles[index];
        if (obstacle.visit === visit) continue;
        obstacle.visit = visit;
        if (obstacle.blocks(ray)) return false;
      }
      if (columnsLeft > 0 && (lead < 0 || rowsLeft === 0)) {
        columnsLeft--;
        cell += dx > 0 ? 1 : -1;
        lead += size * Math.abs(dy);
      } else if (rowsLeft > 0) {
        rowsLeft--;
        cell += dy > 0 ? columns : -columns;
        lead -= size * Math.abs(dx);
      } else return true;
    }
  }

  /** Leaves out the far cells of its box, of which a long, slanted wall has many. */
  #cellsOf(obstacle: Obstacle): number[] {
    const { cells } = this;
    const centre = new Spot();
    const farthest = obstacle.radius * (BULGE - 1) + cells.size * Math.SQRT1_2;
    return cells.within(obstacle.reach).filter((cell) => {
      cells.writeCentre(cell, centre);
      obstacle.measure(centre, this.#clearance);
      return this.#clearance.distance <= farthest;
    });
  }
}
