import type { Point } from "../../../core/geometry.ts";
import type { Route } from "../../model/level.ts";
import { quote } from "../../model/level-error.ts";
import type { Reading } from "../../reading/reading.ts";
import type { List } from "./s-expression.ts";
import { TICKS_PER_SECOND } from "./values.ts";

const MODES = new Map<string, Route["mode"]>([
  ["circular", "loop"],
  ["pingpong", "pingPong"],
  ["oneshot", "once"],
]);
/** Straight pieces that stand for one curved stretch. */
const CURVE_PIECES = 16;
/** Points on a sector's routes, counted for each thing that follows one. */
const MOST_POINTS = 2 ** 20;

function pointOf(node: List, prefix = "", fallback: Point = { x: 0, y: 0 }): Point {
  return { x: node.number(`${prefix}x`) ?? fallback.x, y: node.number(`${prefix}y`) ?? fallback.y };
}

/** The stretch from one node to the next, which is a cubic Bézier curve if it has handles. */
function stretch(node: List, next: List | undefined): Route["points"] {
  const from = pointOf(node);
  const ticks = Math.max(1, Math.round((node.number("time") ?? 1) * TICKS_PER_SECOND));
  if (!next) return [{ ...from, ticks }];
  const to = pointOf(next);
  const leaving = pointOf(node, "bezier_after_", from);
  const arriving = pointOf(next, "bezier_before_", to);
  const same = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;
  const pieces = same(from, leaving) && same(to, arriving) ? 1 : Math.min(CURVE_PIECES, ticks);
  const tickAt = (piece: number): number => Math.round((piece * ticks) / pieces);
  return Array.from({ length: pieces }, (_, piece) => {
    const gone = tickAt(piece) / ticks;
    const left = 1 - gone;
    const along = (axis: "x" | "y"): number =>
      left * left * (left * from[axis] + 3 * gone * leaving[axis]) +
      gone * gone * (3 * left * arriving[axis] + gone * to[axis]);
    return { x: along("x"), y: along("y"), ticks: tickAt(piece + 1) - tickAt(piece) };
  });
}

/** The paths of one sector. */
export class Routes {
  readonly #named = new Map<string | undefined, List | undefined>();
  readonly #read = new Map<List, Omit<Route, "running">>();
  readonly #reading: Reading;
  #points = 0;

  constructor(sector: List, reading: Reading) {
    this.#reading = reading;
    for (const path of sector.lists("path").reverse()) {
      this.#named.set(path.string("name"), path.list("path"));
    }
  }

  /** The route that an object names or holds, if it has any points. */
  of(object: List, running: boolean): Route | undefined {
    const name = object.string("path-ref");
    const path = name ? this.#named.get(name) : object.list("path");
    if (name && !path) this.#reading.warn(`There is no path ${quote(name)} to move along.`);
    if (!path?.list("node")) return undefined;
    if (object.number("starting-node") || object.list("handle")) {
      this.#reading.warn(
        "Things follow their paths from the first node, by their top-left corner.",
      );
    }
    const route = this.#read.get(path) ?? this.#readPath(path);
    this.#read.set(path, route);
    this.#points += route.points.length;
    if (this.#points > MOST_POINTS)
      object.fail(`the paths are over the limit of ${MOST_POINTS} points`);
    return { ...route, running };
  }

  #readPath(path: List): Omit<Route, "running"> {
    const mode = MODES.get(path.string("mode") ?? "") ?? "loop";
    const nodes = path.lists("node");
    if (nodes.some((node) => (node.string("easing") ?? "EaseNone") !== "EaseNone")) {
      this.#reading.warn("Paths are followed at an even speed, without their easing.");
    }
    const afterLast = mode === "loop" ? nodes[0] : undefined;
    return { mode, points: nodes.flatMap((node, at) => stretch(node, nodes[at + 1] ?? afterLast)) };
  }
}
