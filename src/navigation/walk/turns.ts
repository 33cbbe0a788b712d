import { NEAR } from "../../collision/internal.ts";
import { withRoom } from "../../core/arrays.ts";
import type { Point } from "../../core/geometry.ts";
import type { Bend } from "./bends.ts";
import type { Spot } from "./plane.ts";

// A turn is a bend taken one way round: its place, the normals of the sides by which it is entered
// and left, and its arc's centre. Even turns are clockwise, and `turn ^ 1` is the other way round.
export const X = 0;
export const Y = 1;
const ENTRY_X = 2;
const ENTRY_Y = 3;
const EXIT_X = 4;
const EXIT_Y = 5;
const PIVOT_X = 6;
const PIVOT_Y = 7;
export const TURN_STRIDE = 8;

/** The turns of a map, packed. The numbers of removed ones are used again. */
export class Turns {
  records: Float64Array = new Float64Array(0);
  /** All turns are below this. */
  end = 0;
  readonly #unused: number[] = [];

  /** Returns the clockwise one of the bend's two turns. */
  add({ x, y, first, last, pivot }: Bend): number {
    const turn = this.#unused.pop() ?? this.end;
    this.end = Math.max(this.end, turn + 2);
    this.records = withRoom(this.records, this.end * TURN_STRIDE);
    const clockwise = [x, y, first.x, first.y, last.x, last.y, pivot.x, pivot.y];
    const anticlockwise = [x, y, last.x, last.y, first.x, first.y, pivot.x, pivot.y];
    this.records.set(clockwise, turn * TURN_STRIDE);
    this.records.set(anticlockwise, (turn + 1) * TURN_STRIDE);
    return turn;
  }

  remove(clockwise: number): void {
    this.#unused.push(clockwise);
  }

  /** For an anticlockwise turn, `first` and `last` are swapped. */
  bendOf(turn: number): Bend {
    const { records } = this;
    const at = turn * TURN_STRIDE;
    return {
      x: records[at + X],
      y: records[at + Y],
      first: { x: records[at + ENTRY_X], y: records[at + ENTRY_Y] },
      last: { x: records[at + EXIT_X], y: records[at + EXIT_Y] },
      pivot: { x: records[at + PIVOT_X], y: records[at + PIVOT_Y] },
    };
  }

  writePlace(turn: number, out: Spot): Spot {
    out.x = this.records[turn * TURN_STRIDE + X];
    out.y = this.records[turn * TURN_STRIDE + Y];
    return out;
  }

  /** Whether the line from one turn to another passes both as they are taken, cutting into neither. */
  isTangent(from: number, to: number): boolean {
    const { records } = this;
    const start = from * TURN_STRIDE;
    const end = to * TURN_STRIDE;
    const dx = records[end + X] - records[start + X];
    const dy = records[end + Y] - records[start + Y];
    return (
      dx * records[end + ENTRY_X] + dy * records[end + ENTRY_Y] <= NEAR &&
      dx * records[end + EXIT_X] + dy * records[end + EXIT_Y] >= -NEAR &&
      dx * records[start + ENTRY_X] + dy * records[start + ENTRY_Y] <= NEAR &&
      dx * records[start + EXIT_X] + dy * records[start + EXIT_Y] >= -NEAR &&
      Math.abs(dx) + Math.abs(dy) > NEAR
    );
  }

  /** Whether a path may go on from a turn to a point, if nothing is in the way. */
  leadsTo(turn: number, point: Spot): boolean {
    const { records } = this;
    const at = turn * TURN_STRIDE;
    const dx = point.x - records[at + X];
    const dy = point.y - records[at + Y];
    if (dx * records[at + ENTRY_X] + dy * records[at + ENTRY_Y] > NEAR) return false;
    return dx * records[at + EXIT_X] + dy * records[at + EXIT_Y] >= -NEAR || this.hugs(turn, point);
  }

  /** Whether a point, if it is in sight of a turn, lies between that and its arc. */
  hugs(turn: number, point: Spot): boolean {
    const { records } = this;
    const at = turn * TURN_STRIDE;
    const dx = point.x - records[at + X];
    const dy = point.y - records[at + Y];
    const inwardX = records[at + PIVOT_X] - records[at + X];
    const inwardY = records[at + PIVOT_Y] - records[at + Y];
    return (
      dx * dx + dy * dy < inwardX * inwardX + inwardY * inwardY &&
      dx * records[at + ENTRY_X] + dy * records[at + ENTRY_Y] <= NEAR &&
      dx * records[at + EXIT_X] + dy * records[at + EXIT_Y] <= NEAR
    );
  }

  /** The direction, of no set length, in which a turn goes round its arc's centre at a point. */
  writeTangent(turn: number, point: Spot, out: Spot): void {
    const sign = turn & 1 ? -1 : 1;
    out.x = (this.records[turn * TURN_STRIDE + PIVOT_Y] - point.y) * sign;
    out.y = (point.x - this.records[turn * TURN_STRIDE + PIVOT_X]) * sign;
  }

  /** Settles ties by the turns themselves, as their numbers depend on the map's past. */
  precedes(turn: number, other: number): boolean {
    const { records } = this;
    for (let field = 0; field < TURN_STRIDE; field++) {
      const difference = records[turn * TURN_STRIDE + field] - records[other * TURN_STRIDE + field];
      if (difference !== 0) return difference < 0;
    }
    return false;
  }
}

/** The direction in which a turn goes along a side with some normal. */
export function headingOf(turn: number, { x, y }: Point): Point {
  return turn & 1 ? { x: y, y: -x } : { x: -y, y: x };
}
