import type { Point } from "../../core/geometry.ts";
import type { Body } from "../geometry/body.ts";
import { CORNER_STRIDE, CORNER_X, CORNER_Y, NORMAL_X, NORMAL_Y } from "../geometry/hull.ts";
import { somePiece } from "../geometry/pieces.ts";
import { path, pointAt, standStill } from "../geometry/scratch.ts";
import { TOUCH } from "../geometry/tolerances.ts";
import type { Edge } from "./horizon.ts";

/** The chords that stand for an arc lie no farther inside it than this, in pixels. */
const CHORD_DEPTH = 0.05;
/** An arc is halved no more often than this, which is enough for a radius of 10,000 px. */
const MOST_HALVINGS = 8;

/** The edges that face an eye, which is outside every body, and the rim of its sight. */
export class FacingEdges {
  readonly edges: Edge[] = [];
  readonly #eye: Point;
  readonly #radius: number;

  constructor(eye: Point, radius: number) {
    this.#eye = eye;
    this.#radius = radius;
    let from = { x: 1, y: 0 };
    for (let quarter = 0; quarter < 4; quarter++) {
      const to = { x: 0 - from.y, y: from.x };
      this.#addArc(eye, radius, from, to, MOST_HALVINGS);
      from = to;
    }
  }

  /** Adds those of a body's parts that are in sight. Overwrites the geometry's scratch. */
  addBody(body: Body): void {
    standStill();
    path.padding = this.#radius;
    somePiece(pointAt(this.#eye.x, this.#eye.y), body, (hull, end) => {
      this.#addPart(hull, end, body);
      return false;
    });
  }

  #addPart(hull: Float64Array, end: number, body: Body): void {
    const { x, y, cos, sin, radius } = body;
    /** The corner at `at`, moved out by `distance` along the normal of the edge at `edge`. */
    const cornerOf = (at: number, edge: number, distance: number): Point => {
      const localX = hull[at + CORNER_X] + hull[edge + NORMAL_X] * distance;
      const localY = hull[at + CORNER_Y] + hull[edge + NORMAL_Y] * distance;
      return { x: x + (localX * cos - localY * sin), y: y + (localX * sin + localY * cos) };
    };
    if (body.isRound && radius > 0) this.#addCircle({ x, y }, radius);
    for (let at = 0; at < end; at += CORNER_STRIDE) {
      const next = (at + CORNER_STRIDE) % end;
      const hasLength =
        hull[at + CORNER_X] !== hull[next + CORNER_X] ||
        hull[at + CORNER_Y] !== hull[next + CORNER_Y];
      if (!hasLength) continue;
      // Seen from outside, a clockwise outline runs the other way.
      this.#add(cornerOf(next, at, radius), cornerOf(at, at, radius));
      if (radius === 0) continue;
      // The cut across a round end closes the crack between its chords and the straight sides.
      this.#add(cornerOf(at, at, radius), cornerOf(at, at, -radius));
      this.#addCircle(cornerOf(at, at, 0), radius);
    }
  }

  /** The arc between the two tangents from the eye, so that the circle's shadow is exact. */
  #addCircle(center: Point, radius: number): void {
    const x = this.#eye.x - center.x;
    const y = this.#eye.y - center.y;
    const distance = Math.sqrt(x * x + y * y);
    const toEye = { x: x / distance, y: y / distance };
    const cos = Math.min(radius / distance, 1);
    const sin = Math.sqrt(1 - cos * cos);
    const first = { x: toEye.x * cos - toEye.y * sin, y: toEye.y * cos + toEye.x * sin };
    const last = { x: toEye.x * cos + toEye.y * sin, y: toEye.y * cos - toEye.x * sin };
    this.#addArc(center, radius, first, toEye, MOST_HALVINGS);
    this.#addArc(center, radius, toEye, last, MOST_HALVINGS);
  }

  /** Between two unit directions from the center, which are at most a quarter turn apart. */
  #addArc(center: Point, radius: number, from: Point, to: Point, halvings: number): void {
    const x = (from.x + to.x) / 2;
    const y = (from.y + to.y) / 2;
    const length = Math.sqrt(x * x + y * y);
    if (halvings > 0 && radius * (1 - length) > CHORD_DEPTH) {
      const middle = { x: x / length, y: y / length };
      this.#addArc(center, radius, from, middle, halvings - 1);
      this.#addArc(center, radius, middle, to, halvings - 1);
    } else {
      this.#add(
        { x: center.x + from.x * radius, y: center.y + from.y * radius },
        { x: center.x + to.x * radius, y: center.y + to.y * radius },
      );
    }
  }

  /** Keeps an edge unless it faces away, or is seen end on. */
  #add(from: Point, to: Point): void {
    const { x, y } = this.#eye;
    const cross = (from.x - x) * (to.y - from.y) - (from.y - y) * (to.x - from.x);
    const length = Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
    if (cross > TOUCH * length) this.edges.push({ from, to });
  }
}
