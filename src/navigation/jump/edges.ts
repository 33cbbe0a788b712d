import type { Rectangle } from "../../core/geometry.ts";
import { meets } from "./boxes.ts";
import { NEVER } from "./trial.ts";

/** Where an edge leads if its program fails. It is kept, since an edit may change that. */
export const NOWHERE = -1;
/** Ticks between the positions that are kept of an edge's path. */
export const WAYPOINT_TICKS = 4;
/** Ticks added where only the box round two waypoints touches a goal, which the path may miss. */
const GRAZE_DOUBT = 24;

/** What one program did from a place. Positions are relative to that place. */
export interface Edge {
  readonly program: number;
  to: number;
  readonly ticks: number;
  /** Its program's toll, and the ticks that one can expect to wait until moving solids suit it. */
  delay: number;
  /** All that the hull passed through, in this try and others at different times. */
  sweep: Rectangle;
  /** Pairs of x and y: after each `WAYPOINT_TICKS`, and at the end. */
  readonly waypoints: ArrayLike<number>;
}

const TO = 0;
const PROGRAM = 1;
const TICKS = 2;
const DELAY = 3;
/** Where its part of the shapes ends. That is its sweep, and then its waypoints. */
const SHAPE_END = 4;
const EDGE_WORDS = 5;
const SWEEP_WORDS = 4;
const LARGEST_OFFSET = 0x7fff;

/** A place's edges, packed, in the order of their programs. */
export class Edges {
  readonly count: number;
  readonly #words: Int32Array;
  readonly #shapes: Int16Array;

  constructor(edges: readonly Edge[]) {
    const length = edges.reduce((sum, { waypoints }) => sum + SWEEP_WORDS + waypoints.length, 0);
    this.count = edges.length;
    this.#words = new Int32Array(edges.length * EDGE_WORDS);
    this.#shapes = new Int16Array(length);
    let end = 0;
    const add = (offset: number) => {
      this.#shapes[end++] = Math.max(-LARGEST_OFFSET, Math.min(offset, LARGEST_OFFSET));
    };
    edges.forEach(({ to, program, ticks, delay, sweep, waypoints }, edge) => {
      add(sweep.x);
      add(sweep.y);
      add(sweep.width);
      add(sweep.height);
      for (let at = 0; at < waypoints.length; at++) add(waypoints[at]);
      this.#words.set([to, program, ticks, delay, end], edge * EDGE_WORDS);
    });
  }

  to(edge: number): number {
    return this.#words[edge * EDGE_WORDS + TO];
  }

  program(edge: number): number {
    return this.#words[edge * EDGE_WORDS + PROGRAM];
  }

  ticks(edge: number): number {
    return this.#words[edge * EDGE_WORDS + TICKS];
  }

  delay(edge: number): number {
    return this.#words[edge * EDGE_WORDS + DELAY];
  }

  unpack(): Edge[] {
    return Array.from({ length: this.count }, (_, edge) => {
      const start = this.#shapeStart(edge);
      const [x, y, width, height] = this.#shapes.subarray(start, start + SWEEP_WORDS);
      return {
        program: this.program(edge),
        to: this.to(edge),
        ticks: this.ticks(edge),
        delay: this.delay(edge),
        sweep: { x, y, width, height },
        waypoints: this.#shapes.subarray(start + SWEEP_WORDS, this.#shapeStart(edge + 1)),
      };
    });
  }

  /** About when a hull that follows an edge from where it is touches a goal, or `NEVER`. */
  touchTicks(edge: number, hull: Readonly<Rectangle>, goal: Readonly<Rectangle>): number {
    const shapes = this.#shapes;
    const { x, y, width, height } = hull;
    const start = this.#shapeStart(edge);
    const sweepX = x + shapes[start];
    const sweepY = y + shapes[start + 1];
    if (!meets(goal, sweepX, sweepY, shapes[start + 2], shapes[start + 3])) return NEVER;
    const end = this.#shapeStart(edge + 1);
    let grazedAfter = NEVER;
    let lastX = x;
    let lastY = y;
    for (let at = start + SWEEP_WORDS, ticks = WAYPOINT_TICKS; at < end; at += 2) {
      const nextX = x + shapes[at];
      const nextY = y + shapes[at + 1];
      const spanX = Math.abs(nextX - lastX) + width;
      const spanY = Math.abs(nextY - lastY) + height;
      if (meets(goal, Math.min(lastX, nextX), Math.min(lastY, nextY), spanX, spanY)) {
        if (meets(goal, nextX, nextY, width, height)) return ticks;
        if (grazedAfter === NEVER) grazedAfter = ticks + GRAZE_DOUBT;
      }
      lastX = nextX;
      lastY = nextY;
      ticks += WAYPOINT_TICKS;
    }
    return grazedAfter;
  }

  #shapeStart(edge: number): number {
    return edge === 0 ? 0 : this.#words[(edge - 1) * EDGE_WORDS + SHAPE_END];
  }
}
